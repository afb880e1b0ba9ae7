"""Keeps a running test, and the guard itself, out of sight of a student's code.

Python lets any function look at its callers. Honest code does so too, as `logging` and `inspect`
do. So looking is allowed, but a test's frame shows no variables, no constants and no hidden lines.
The few ways round that are refused, unless the instructor's solution uses them.
"""

from __future__ import annotations

import builtins
import gc
import linecache
from functools import partial
from gc import get_objects, get_referrers
from os import fsdecode
from os.path import realpath
from sys import _getframe, addaudithook
from types import CodeType, FrameType, FunctionType
from typing import Any

from autograder._engine.guard import (
    authors,
    comparisons,
    findings,
    reach,
    surroundings,
    tracers,
    watch,
)

_ORIGINALS = dict(vars(FrameType))
_FUNCTION_CODE = vars(FunctionType)["__code__"]
_OPAQUE = type(authors.opaque(len))
_GUARDS_TYPES = ("builtins", "functools", "guard", "ctypes", "_ctypes")
_COPY_CODE = ("cloudpickle", "/dill/", "/numba/")  # these need all of a function
_get_lines = linecache.getlines

_tests: dict[int, CodeType] = {}  # by id
_test_lines: dict[str, tuple[list[str], list[str]]] = {}  # by file name: whole, and as released


def install() -> None:
    """Replace attributes of frames and functions, and listen to Python's audit events."""
    opaque = authors.opaque
    authors.set_attribute(FrameType, "f_code", property(opaque(_get_frame_code)))
    authors.set_attribute(FrameType, "f_locals", property(opaque(_get_locals)))
    authors.set_attribute(FrameType, "f_globals", property(opaque(_get_globals)))
    authors.set_attribute(FrameType, "f_builtins", property(opaque(_get_builtins)))
    authors.set_attribute(FunctionType, "__code__", property(opaque(_get_code), opaque(_set_code)))
    tracer = property(opaque(_get_tracer), opaque(_set_tracer), opaque(_set_tracer))
    authors.set_attribute(FrameType, "f_trace", tracer)
    tracers.install()
    linecache.getlines = opaque(_get_source_lines)
    gc.get_objects = opaque(partial(_list_objects, get_objects))
    gc.get_referrers = opaque(partial(_list_objects, get_referrers))
    addaudithook(_hear)


def add_test(code: CodeType) -> None:
    _tests.update((id(each), each) for each in authors.walk_code(code))


def add_source(name: str, source: str, hidden: list[int]) -> None:
    """Let tracebacks show a cell's lines, and show a student's code only those that it has."""
    whole = released = source.splitlines(True)
    if findings.mode != "off":
        skipped = {*hidden}
        released = ["\n" if n in skipped else line for n, line in enumerate(whole, 1)]
    if released != whole:
        _test_lines[name] = whole, released
    linecache.cache[name] = len(source), None, released, name


def _should_hide(what: str, reader: FrameType, *, by_anyone: bool = False) -> bool:
    """Return whether a student's code may be looking. A library's look is not worth a finding."""
    if authors.is_trusted(reader):
        return False
    if by_anyone or authors.is_student(authors.code_of(reader)):
        return findings.note("looks", what)
    return findings.mode != "solution"


def _hide_constants(code: CodeType, reader: FrameType) -> CodeType:
    if id(code) in _tests and _should_hide("code", reader):
        return code.replace(co_consts=(None,) * len(code.co_consts))
    return code


def _get_frame_code(frame: FrameType) -> CodeType:
    return _hide_constants(authors.code_of(frame), _getframe(1))


def _get_code(function: FunctionType) -> CodeType:
    code: CodeType = reach.code_of(function)
    if id(code) not in _tests:
        return code
    reading = authors.code_of(reader := _getframe(1))
    is_copying = any(word in reading.co_filename for word in _COPY_CODE)
    return code if is_copying and not authors.is_student(reading) else _hide_constants(code, reader)


def _set_code(function: FunctionType, code: CodeType) -> None:
    if type(code) is CodeType:
        authors.add_if_made_by_student(code, _getframe(1))
    _FUNCTION_CODE.__set__(function, code)


def _get_locals(frame: FrameType) -> Any:
    if authors.is_guard(frame):
        return {}
    code = authors.code_of(frame)
    is_private = authors.is_instructor(code) and code.co_name != "<module>"
    if is_private and _should_hide("variables", _getframe(1), by_anyone=True):
        return {}
    return _ORIGINALS["f_locals"].__get__(frame)


def _get_globals(frame: FrameType) -> Any:
    if authors.is_guard(frame):
        return {"__name__": "guard"}
    return _ORIGINALS["f_globals"].__get__(frame)


def _get_builtins(frame: FrameType) -> Any:
    return vars(builtins) if authors.is_guard(frame) else authors.builtins_of(frame)


def _get_source_lines(filename: str, module_globals: Any = None) -> list[str]:
    if type(filename) is not str or filename not in _test_lines:
        return _get_lines(filename, module_globals)
    whole, released = _test_lines[filename]
    is_hidden = not findings.running or _should_hide("lines", _getframe(1), by_anyone=True)
    return released if is_hidden else whole[:]


def _list_objects(function: Any, *arguments: Any, **options: Any) -> list[Any]:
    """Return what `gc` lists, without Python's own kinds of object, of which the guard is made."""
    found = function(*arguments, **options)
    if not findings.note("looks", "objects"):
        return found  # type: ignore[no-any-return]
    return [each for each in found if not str(type(each).__module__).startswith(_GUARDS_TYPES)]


def _hear(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _LISTENERS and not (comparisons.is_looking and event == "gc.get_referents"):
        caller = _getframe().f_back
        if caller is not None and (event == "object.__setattr__" or not authors.is_guard(caller)):
            _LISTENERS[event](caller, *arguments)


def _refuse(what: str, caller: FrameType | None, *_: object) -> None:
    if authors.find_student(caller) and findings.note("refused", what):
        raise RuntimeError(f"Code that is being graded may not {what}.")


def _on_new_code(caller: FrameType, code: Any, *_: object) -> None:
    if type(code) is not CodeType:
        return
    if CodeType in map(type, code.co_consts) or not code.co_filename.startswith("<string"):
        authors.add_if_made_by_student(code, caller)


def _on_new_function(caller: FrameType, code: CodeType) -> None:
    authors.add_if_made_by_student(code, caller)


def _on_set_attribute(caller: FrameType, value: Any, name: str, *_: object) -> None:
    """Start to watch `__code__`, `__defaults__` or `__class__`, which is about to be set."""
    if id(value) in reach.objects:
        get = partial(reach.code_of, value) if name == "__code__" else partial(getattr, value, name)
        subject = f"{reach.objects[id(value)][1]}.{name}"
        set_class = vars(object)["__class__"].__set__
        undo = partial(set_class, value) if name == "__class__" else partial(setattr, value, name)
        if student := authors.find_student(caller):
            findings.lines[subject] = authors.describe_line(student)
        watch.add_other(subject, lambda: id(get()), partial(undo, get()))


def _get_tracer(frame: FrameType) -> Any:
    return None if _is_closed(frame) else _ORIGINALS["f_trace"].__get__(frame)


def _set_tracer(frame: FrameType, function: Any = None) -> None:
    if not _is_closed(frame):
        _ORIGINALS["f_trace"].__set__(frame, function)


def _is_closed(frame: FrameType) -> bool:
    """Return whether the code that is asking may not trace this frame."""
    is_open = authors.find_student(frame) or authors.is_trusted(_getframe(2))
    return authors.is_guard(frame) or not is_open


def _on_get_referents(caller: FrameType, objects: tuple[Any, ...]) -> None:
    kinds = {type(each).__name__ for each in objects}
    is_test = any(type(o) is FunctionType and id(reach.code_of(o)) in _tests for o in objects)
    if is_test or kinds & {_OPAQUE.__name__, "frame", "coroutine", "generator"}:
        _refuse("look inside the grader with gc", caller)


def _on_find_symbol(caller: FrameType, _: object, name: object) -> None:
    if str(name).lstrip("_").startswith("Py"):
        _refuse("call Python's C interface", caller)


def _on_open(caller: FrameType, path: Any, *_: object) -> None:
    if not isinstance(path, (str, bytes)):
        return
    name = fsdecode(path)
    if name.endswith("/mem") and realpath(name).startswith("/proc/"):
        _refuse("read the kernel's memory", caller)
    elif surroundings.hidden_files and authors.find_student(caller):
        is_hidden = (name := realpath(name)) in surroundings.hidden_files
        if is_hidden and findings.should_undo("opens", name.rpartition("/")[2]):
            raise PermissionError("This file is for the hidden tests.")


_LISTENERS: dict[str, Any] = {
    "exec": _on_new_code,
    "function.__new__": _on_new_function,
    "object.__setattr__": _on_set_attribute,
    "open": _on_open,
    "sys.settrace": partial(_refuse, "trace the tests"),
    "sys.setprofile": partial(_refuse, "trace the tests"),
    "sys.monitoring.register_callback": partial(_refuse, "trace the tests"),
    "sys.addaudithook": partial(_refuse, "add an audit hook"),
    "gc.get_objects": partial(_refuse, "look inside the grader with gc"),
    "gc.get_referrers": partial(_refuse, "look inside the grader with gc"),
    "gc.get_referents": _on_get_referents,
    "ctypes.dlsym": _on_find_symbol,
    "ctypes.cdata": partial(_refuse, "read the kernel's memory"),
    "ctypes.PyObj_FromPtr": partial(_refuse, "read the kernel's memory"),
}
