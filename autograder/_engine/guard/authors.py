"""Tells whose code a frame is running: the student's, the instructor's, a library's or ours."""

from __future__ import annotations

import sys
from ctypes import py_object, pythonapi
from functools import lru_cache
from gc import get_referents
from sys import _getframe
from sysconfig import get_path
from types import CodeType, FrameType
from typing import Any

# privacy.py replaces these attributes of frames. The guard reads them through the originals.
code_of = vars(FrameType)["f_code"].__get__
builtins_of = vars(FrameType)["f_builtins"].__get__

_OWN_BUILTINS = builtins_of(_getframe())
_IMPORT_SYSTEM = "<frozen importlib._bootstrap>"
_STANDARD_LIBRARY = get_path("stdlib")
_libraries = tuple(f"{path}/" for path in sys.path if path.startswith("/"))

support_files: set[str] = set()  # the instructor's modules beside the notebook
_folder = ""  # the notebook's
_outermost: CodeType | None = None  # what calls this is the kernel
_cells: dict[str, tuple[str, int]] = {}  # by file name: its name, and the blank lines at its top
_instructors: dict[int, CodeType] = {}  # by id. Keeping the code stops its id from being reused.
_students: dict[int, tuple[CodeType, str]] = {}  # code made from text, and the line that made it


def opaque(function: Any) -> Any:
    """Return a wrapper, written in C, that has no attribute which leads back to the function."""
    wrapper = lru_cache(maxsize=0)(function)
    vars(wrapper).clear()
    return wrapper


def set_attribute(cls: type, name: str, value: object) -> None:
    """Set an attribute of a built-in type, which `setattr` refuses to do."""
    get_referents(vars(cls))[0][name] = value
    pythonapi.PyType_Modified(py_object(cls))


def start(folder: str, support: list[str], libraries: list[str], outermost: CodeType) -> None:
    global _folder, _libraries, _outermost
    _folder, _outermost = f"{folder}/", outermost
    _libraries += tuple(f"{path}/" for path in libraries)
    support_files.update(_folder + name for name in support)


def walk_code(code: CodeType) -> list[CodeType]:
    """Return the code, and that of every function and class inside it."""
    found = [code]
    for each in found:
        found += [inner for inner in each.co_consts if type(inner) is CodeType]
    return found


def add_instructors(code: CodeType) -> None:
    _instructors.update((id(each), each) for each in walk_code(code))


def add_students_cell(code: CodeType, name: str, blank_lines: int) -> None:
    if not is_library_file(code.co_filename):
        _cells[code.co_filename] = name, blank_lines


def add_if_made_by_student(code: CodeType, maker: FrameType) -> None:
    """Remember code that a student made from text, since its file name could be anything."""
    if id(code) in _instructors or code_of(maker).co_filename == _IMPORT_SYSTEM:
        return
    student = find_student(maker)
    if student and not is_student(code):
        place = describe_line(student)
        _students.update((id(each), (each, place)) for each in walk_code(code))


def is_guard(frame: FrameType) -> bool:
    return builtins_of(frame) is _OWN_BUILTINS


def is_instructor(code: CodeType) -> bool:
    if id(code) in _instructors:
        return True
    return code.co_filename in support_files and id(code) not in _students


def is_library_file(name: str) -> bool:
    return name.startswith(_libraries) and not (_folder and name.startswith(_folder))


def is_standard_library(code: CodeType) -> bool:
    name = code.co_filename
    return name.startswith(("<frozen", _STANDARD_LIBRARY)) and "site-packages" not in name


def is_student(code: CodeType) -> bool:
    name = code.co_filename
    if id(code) in _students or name in _cells:
        return id(code) not in _instructors
    return not (name.startswith("<") or is_library_file(name) or is_instructor(code))


def find_student(frame: FrameType | None) -> FrameType | None:
    """Return the nearest frame of a student's code, from this one outwards.

    What a library does while it is being imported is not the student's doing.
    """
    while frame is not None:
        code = code_of(frame)
        if is_student(code):
            return frame
        if code.co_filename == _IMPORT_SYSTEM or code is _outermost:
            return None
        frame = frame.f_back
    return None


def is_trusted(frame: FrameType | None) -> bool:
    """Return whether this frame and all its callers are known to be no student's.

    That is never so in another thread, or for code made from text, since anyone may start those.
    """
    while frame is not None and (code := code_of(frame)) is not _outermost:
        is_text = code.co_filename.startswith("<") and not code.co_filename.startswith("<frozen")
        if is_student(code) or (is_text and not is_instructor(code) and not is_guard(frame)):
            return False
        frame = frame.f_back
    return frame is not None


def describe_line(frame: FrameType) -> str:
    return describe_place(code_of(frame), frame.f_lineno)


def describe_place(code: CodeType, line: int) -> str:
    """Return where a line of a student's code is, as in "the cell q1, line 3"."""
    if id(code) in _students:
        return _students[id(code)][1]
    other = f"the file {code.co_filename.removeprefix(_folder)}", 0
    name, blank_lines = _cells.get(code.co_filename, other)
    return f"{name}, line {line + blank_lines}"
