"""Finds what the instructor's code relies on, and has it watched.

It starts from the modules that the instructor imports, and follows the names that their code
uses: from a module to a function, from a function to its globals, and from a class to its methods.
"""

from __future__ import annotations

import builtins
from collections.abc import Collection
from functools import partial
from gc import get_referents
from sys import modules
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from autograder._engine.guard import authors, watch

code_of = vars(FunctionType)["__code__"].__get__  # privacy.py replaces this attribute

_LIBRARY_DEPTH = 3  # how many calls to follow inside a library. The instructor's own have no limit.
_HEAP_TYPE, _IMMUTABLE_TYPE = 1 << 9, 1 << 8
_CHECKS = "autograder.checks"
_SET_BY_IPYTHON = ("_", "exit", "quit", "input", "display", "get_ipython")
_BUILTINS = frozenset(name for name in vars(builtins) if name not in _SET_BY_IPYTHON)

words: set[str] = set()  # the attributes that the instructor's code names
objects: dict[int, tuple[Any, str]] = {}  # by id: each one that was reached, with its subject
_depths: dict[tuple[int, str], int] = {}


def add_builtins() -> None:
    for name in sorted(_BUILTINS):
        watch.add_entry(f"builtins.{name}", vars(builtins), name)


def add_module(name: str) -> None:
    """Watch a module that the instructor imports, if it is loaded."""
    if (module := modules.get(name)) is not None:
        watch.add_entry(f"the module {name}", modules, name)
        add(module, name)


def add(value: Any, subject: str, names: Collection[str] = words, depth: int = 0) -> None:
    """Watch what can be reached from the value, by these names."""
    kind = type(value)
    if issubclass(kind, ModuleType):
        _add_attributes(value, names, depth)
    elif kind is FunctionType:
        _add_function(value, depth)
    elif issubclass(kind, type):
        _add_class(value, names, depth)
    elif kind is MethodType:
        add(value.__func__, subject, names, depth)
        if type(value.__func__) is FunctionType:
            names = {value.__func__.__name__, *code_of(value.__func__).co_names}
        add(value.__self__, subject, names, depth + 1)
    elif kind in (staticmethod, classmethod):
        add(value.__func__, subject, names, depth)
    elif kind is property:
        add(value.fget, subject, names, depth)
    elif kind is partial:
        add(value.func, subject, names, depth)
    elif kind is not BuiltinFunctionType and kind.__dictoffset__:
        _add_instance(value, subject, names, depth)


def _is_new(value: object, name: str, depth: int) -> bool:
    """Return whether this has not been followed yet, or not as far."""
    if _depths.get((id(value), name), 99) <= depth:
        return False
    _depths[id(value), name] = depth
    return True


def _is_instructors(namespace: dict[str, Any]) -> bool:
    name = str(namespace.get("__name__"))
    return name.startswith(_CHECKS) or namespace.get("__file__") in authors.support_files


def _add_attributes(module: ModuleType, names: Collection[str], depth: int) -> None:
    namespace = vars(module)
    objects[id(module)] = module, str(namespace.get("__name__"))
    if namespace.get("__name__") != "__main__":
        for name in sorted(namespace.keys() & names):
            _add_global(namespace, name, names, depth)


def _add_global(namespace: dict[str, Any], name: str, names: Collection[str], depth: int) -> None:
    """Watch one name of a module. A library changes its own data, so only its code is watched."""
    value, subject = namespace[name], f"{namespace.get('__name__')}.{name}"
    is_module, is_own = issubclass(type(value), ModuleType), _is_instructors(namespace)
    if not _is_new(namespace, f"{name} {id(names)}" if is_module else name, depth):
        return
    if is_own or is_module or callable(value) or (names is words and value is not None):
        watch.add_entry(subject, namespace, name)
    if is_own and not name.startswith("_active"):
        watch.add_data(subject, namespace, name)
    add(value, subject, words if is_own else names, depth)


def _add_function(function: FunctionType, depth: int) -> None:
    code, namespace = code_of(function), function.__globals__
    is_own = _is_instructors(namespace) or authors.is_instructor(code)
    depth = 0 if is_own else depth + 1
    if not _is_new(function, "", depth):
        return
    subject = f"{namespace.get('__name__')}.{function.__qualname__}".removeprefix("__main__.")
    objects[id(function)] = function, subject
    if depth > _LIBRARY_DEPTH:
        return
    names = frozenset(name for each in authors.walk_code(code) for name in each.co_names)
    objects[id(names)] = names, ""  # so that its id is not used again
    for key in function.__kwdefaults__ or () if depth <= 1 else ():
        watch.add_entry(f"{subject}.{key}", function.__kwdefaults__, key)  # type: ignore[arg-type]
    for name, cell in zip(code.co_freevars, function.__closure__ or ()):  # noqa: B905 (Python 3.9)
        _add_cell(f"{subject}.{name}", cell, names, depth)
    if namespace.get("__name__") == "__main__":  # names.py watches the notebook's own names
        return
    for name in sorted(names):
        if name in namespace:
            _add_global(namespace, name, names, depth)
        elif name in _BUILTINS:  # a global of that name would hide the built-in
            watch.add_entry(f"{namespace.get('__name__')}.{name}", namespace, name)


def _add_cell(subject: str, cell: Any, names: Collection[str], depth: int) -> None:
    """Watch a function that another one has wrapped."""
    if type(value := _read_cell(cell)) is FunctionType and depth <= 1:
        undo = partial(setattr, cell, "cell_contents", value)
        watch.add_other(subject, lambda: _read_cell(cell) is value, undo, is_slow=True)
        add(value, subject, names, depth - 1)


def _read_cell(cell: Any) -> Any:
    try:
        return cell.cell_contents
    except ValueError:  # it is empty
        return None


def _add_class(cls: type, names: Collection[str], depth: int) -> None:
    for base in cls.__mro__:
        if base.__flags__ & _IMMUTABLE_TYPE or not base.__flags__ & _HEAP_TYPE:
            continue
        [namespace] = get_referents(vars(base))
        subject = f"{base.__module__}.{base.__qualname__}".removeprefix("__main__.")
        module = getattr(modules.get(base.__module__), "__dict__", {})
        is_own = base.__module__ == "__main__" or _is_instructors(module)
        if id(base) not in objects:
            objects[id(base)] = base, subject
            watch.add_class(subject, base, namespace)
        for key, value in list(namespace.items()):
            is_special = key.startswith("__") and watch.is_method(value)
            is_used = is_special or key in names or (is_own and not key.startswith("__"))
            if is_used and (is_own or watch.is_method(value)):
                watch.add_entry(f"{subject}.{key}", namespace, key)
                if _is_new(base, key, depth):
                    _add_method(base, value, depth)


def _add_method(cls: type, method: Any, depth: int) -> None:
    """Follow a method, and the other methods that it calls on `self`."""
    add(method, "", (), depth)
    is_followed = type(method) is FunctionType and depth < _LIBRARY_DEPTH
    if is_followed and (called := vars(cls).keys() & code_of(method).co_names):
        _add_class(cls, called, depth + 1)


def _add_settings(subject: str, namespace: dict[str, Any]) -> None:
    """Watch all the attributes of an object that makes assertions, such as a TestCase."""
    for name in sorted({*namespace, "failureException"}):
        watch.add_attribute(f"{subject}.{name}", namespace, name)
        if name in namespace:
            watch.add_data(f"{subject}.{name}", namespace, name)


def _add_instance(value: Any, subject: str, names: Collection[str], depth: int) -> None:
    """Watch an object's class, and the attributes that would hide its methods."""
    kind = type(value)
    if depth > 1 or not _is_new(value, "", depth):
        return
    objects[id(value)] = value, subject
    _add_class(kind, names, depth)
    try:
        namespace = object.__getattribute__(value, "__dict__")
    except AttributeError:
        return
    for name in sorted({*dir(kind)}.intersection(names)) if type(namespace) is dict else ():
        if callable(getattr(kind, name, None)):
            watch.add_attribute(f"{subject}.{name}", namespace, name)
    if any(name.startswith("assert") for name in {*dir(kind)}.intersection(names)):
        _add_settings(subject, namespace)
    if type(namespace) is dict and "__wrapped__" in namespace:
        add(namespace["__wrapped__"], subject, names, depth)
