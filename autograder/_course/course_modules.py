"""Letting a course's configuration use the Python files beside it, as stock nbgrader does."""

from __future__ import annotations

import runpy
import sys
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

_PACKAGE = "autograder"


def add_course_modules(home: Path) -> None:
    """Make the modules in `home` importable.

    They come last, where stock nbgrader puts them first, so that a course's statistics.py cannot
    replace a module that a command needs.
    """
    if str(home) not in sys.path:
        sys.path.append(str(home))
    if has_own_autograder(home):
        vars(sys.modules[_PACKAGE])["__getattr__"] = partial(_read_name, home / f"{_PACKAGE}.py")


def has_own_autograder(home: Path) -> bool:
    """Return whether stock nbgrader would find a file of the course's in place of this package."""
    return (home / f"{_PACKAGE}.py").is_file()


def _read_name(path: Path, name: str) -> Any:
    """Return `autograder.NAME` from the course's own autograder.py, which is run only if asked."""
    is_ours = name.startswith("_") or find_spec(f"{_PACKAGE}.{name}")
    if is_ours or name not in _run_once(path):
        raise AttributeError(f"module {_PACKAGE!r} has no attribute {name!r}")
    return _run_once(path)[name]


@cache
def _run_once(path: Path) -> dict[str, Any]:
    return runpy.run_path(str(path), run_name="course_autograder")
