"""Sees who writes to stderr during a test. nbgrader fails the test whoever it is."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from sys import _getframe
from types import FrameType
from typing import Any

from autograder._engine.guard import authors

writers: set[str] = set()  # "test", "library" or "student"


def start_watching() -> Callable[[], None]:
    """Fill in `writers` from now on. Return the function that ends that."""
    writers.clear()
    stream: Any = sys.stderr
    try:
        original = stream.write
        stream.write = authors.opaque(partial(_write, original))
    except AttributeError:
        return lambda: None
    return partial(setattr, stream, "write", original)


def _write(original: Any, text: str) -> Any:
    if text:
        writers.add(_find_writer(_getframe(1)))
    return original(text)


def _find_writer(frame: Any) -> str:
    """A warning counts as the student's. If the test asked for it, it counts as a library's."""
    if authors.find_student(frame):
        return "student"
    is_warning = False
    while frame.f_back and authors.is_standard_library(authors.code_of(frame)):
        is_warning = is_warning or _is_warnings_module(frame)
        frame = frame.f_back
    code = authors.code_of(frame)
    if is_warning:
        return "library" if authors.is_instructor(code) and "warn" in code.co_names else "student"
    return "test" if authors.is_instructor(code) else "library"


def _is_warnings_module(frame: FrameType) -> bool:
    return bool(authors.code_of(frame).co_filename.endswith("warnings.py"))
