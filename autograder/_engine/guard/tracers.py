"""Lets a student trace and profile their own code, and nothing else.

A tracer is shown every value that a function returns, and can skip its lines.
"""

from __future__ import annotations

import sys
from _lsprof import Profiler
from functools import partial
from sys import _getframe, setprofile, settrace
from types import FrameType
from typing import Any

from autograder._engine.guard import authors

_installed: dict[Any, Any] = {}  # by `settrace` or `setprofile`: the function that it was given
_profilers: list[Any] = []  # cProfile's, that a student has started
_enable, _disable = Profiler.enable, Profiler.disable


def install() -> None:
    opaque = authors.opaque
    sys.settrace = opaque(partial(_set_function, settrace))
    sys.setprofile = opaque(partial(_set_function, setprofile))
    sys.gettrace = opaque(lambda: _installed.get(settrace))
    sys.getprofile = opaque(lambda: _installed.get(setprofile))
    authors.set_attribute(Profiler, "enable", opaque(_start_profiler))
    authors.set_attribute(Profiler, "disable", opaque(lambda profiler: _disable(profiler)))


def _set_function(setter: Any, function: Any) -> None:
    _installed[setter] = function
    is_trusted = authors.is_trusted(_getframe(1))
    setter(function and authors.opaque(partial(_pass_event, function, is_trusted)))


def _pass_event(function: Any, is_trusted: bool, frame: FrameType, event: str, value: Any) -> Any:
    if authors.is_guard(frame) or not (is_trusted or authors.find_student(frame)):
        return None
    return function(frame, event, value)


def _start_profiler(profiler: Any, *arguments: Any, **options: Any) -> None:
    if not authors.is_trusted(_getframe(1)):
        _profilers.append(profiler)
    _enable(profiler, *arguments, **options)


def stop_profilers() -> None:
    """Stop those that were left running, since they list the code that they have seen."""
    while _profilers:
        _disable(_profilers.pop())
