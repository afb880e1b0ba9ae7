"""Notices when something that the tests rely on has been changed, and can put it back.

Most of what is watched are entries of modules and classes. They are kept in flat lists, so that
one loop in C compares them all. Anything else has a function that reads it.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from itertools import compress, count
from marshal import dumps
from operator import is_not
from typing import Any

from autograder._engine.guard import findings

_MAX_DATA_BYTES = 100_000
_get = dict.get

_dicts: list[dict[str, Any]] = []
_keys: list[str] = []
_values: list[Any] = []  # None also stands for a key that must stay absent
_owners: list[Any] = []  # a class, which has to be changed through setattr, or None
_subjects: list[str] = []
_entries: dict[tuple[int, str], int] = {}
_classes: list[tuple[type, str]] = []
_class_dicts: list[dict[str, Any]] = []
_class_sizes: list[int] = []
_class_keys: list[set[str]] = []
# By subject: a function that reads it, the last reading, and a function that puts it back.
_others: dict[str, list[Any]] = {}
_slow_others: dict[str, list[Any]] = {}  # these are read only between cells
_data: list[tuple[str, dict[str, Any], str]] = []
_copies: dict[str, Any] = {}


def add_entry(subject: str, names: dict[str, Any], key: str, owner: type | None = None) -> bool:
    """Watch `names[key]`. Return whether it was not watched before."""
    if (id(names), key) in _entries:
        return False
    _entries[id(names), key] = len(_keys)
    _dicts.append(names)
    _keys.append(key)
    _values.append(names.get(key))
    _owners.append(owner)
    _subjects.append(subject)
    return True


def add_class(subject: str, cls: type, names: dict[str, Any]) -> None:
    """Watch for methods that are added to a class."""
    _classes.append((cls, subject))
    _class_dicts.append(names)
    _class_sizes.append(len(names))
    _class_keys.append({*names})


def add_other(
    subject: str, read: Callable[[], Any], undo: Callable[[], Any] | None, *, is_slow: bool = False
) -> None:
    """Watch what `read` returns, which must be plain data. Without `undo`, a change fails tests."""
    others = _slow_others if is_slow else _others
    if subject not in others:
        others[subject] = [read, read(), undo]


def add_data(subject: str, names: dict[str, Any], key: str) -> None:
    """Watch the contents of a list, a dict, a set or an array."""
    if subject not in _others and read_contents(names[key]) is not None:
        _data.append((subject, names, key))
        add_other(subject, lambda: read_contents(names.get(key)), partial(_restore, *_data[-1]))
        if findings.mode == "strict":
            _copies[subject] = copy_data(names[key])


def keep_copies() -> None:
    """Copy the data that is watched so far. Only a strict run needs the copies."""
    _copies.update((subject, copy_data(names[key])) for subject, names, key in _data)


def copy_data(value: Any) -> Any:
    try:
        dumps(value, 2)
    except ValueError:  # it holds objects, of which only the identities are watched
        return value.copy()
    return deepcopy(value)


def read_contents(value: Any) -> object:
    """Return something that differs once the value is changed in place, or None if it can't be."""
    kind = type(value)
    if kind in (list, dict, set):
        if len(value) > _MAX_DATA_BYTES // 100:
            return len(value)
    elif kind.__name__ != "ndarray" or kind.__module__ != "numpy" or value.nbytes > _MAX_DATA_BYTES:
        return None
    try:
        return dumps(value, 2)
    except ValueError:
        if kind in (list, dict, set):
            return [*map(id, value), *map(id, value.values() if kind is dict else ())]
        return None


def _restore(subject: str, names: dict[str, Any], key: str) -> None:
    """Bind a copy. The student's answer may be the old object, which so stays as they left it."""
    names[key] = copy_data(_copies[subject])
    if (index := _entries.get((id(names), key))) is not None:
        _values[index] = names[key]


def accept_all() -> None:
    """Take things as they are now to be right. A fork changes some, as does the guard itself."""
    _values[:] = map(_get, _dicts, _keys)
    _class_sizes[:] = map(len, _class_dicts)


def check(*, is_between_cells: bool = False) -> None:
    """Record each change since the last check. In a strict run, undo it."""
    for index in list(compress(count(), map(is_not, map(_get, _dicts, _keys), _values))):
        _handle_entry(index)
    if list(map(len, _class_dicts)) != _class_sizes:
        _handle_new_methods()
    for others in (_others, _slow_others) if is_between_cells else (_others,):
        for subject, other in list(others.items()):
            if (reading := other[0]()) != other[1]:
                _handle_other(subject, other, reading)


def _handle_entry(index: int) -> None:
    names, key, old, owner = _dicts[index], _keys[index], _values[index], _owners[index]
    if not findings.should_undo("changes", _subjects[index]):
        _values[index] = names.get(key)
    elif owner is not None and old is None:
        type.__delattr__(owner, key)
    elif owner is not None:
        type.__setattr__(owner, key, old)
    elif old is None:
        del names[key]
    else:
        names[key] = old


def _handle_new_methods() -> None:
    """A new method matters if it hides an inherited one, or if Python calls it by itself."""
    for index, (cls, subject) in enumerate(_classes):
        names = _class_dicts[index]
        if len(names) == _class_sizes[index]:
            continue
        for key in sorted(names.keys() - _class_keys[index]):
            value = names[key]
            is_used = key.startswith("__") or any(key in vars(base) for base in cls.__mro__[1:])
            if is_used and is_method(value) and add_entry(f"{subject}.{key}", names, key, cls):
                _values[-1] = None
                _handle_entry(len(_values) - 1)
        _class_sizes[index] = len(names)


def _handle_other(subject: str, other: list[Any], reading: object) -> None:
    if not findings.should_undo("changes", subject):
        other[1] = reading
        for _, names, key in (each for each in _data if each[0] == subject in _copies):
            _copies[subject] = copy_data(names[key])
    elif other[2] is None:
        findings.spoil_test()
    else:
        other[2]()
        other[1] = other[0]()


def is_method(value: object) -> bool:
    return callable(value) or hasattr(type(value), "__get__")


def read(subject: str) -> object:
    """Return something that differs once the subject has been changed."""
    owner, _, key = subject.rpartition(".")
    found = [id(_dicts[i].get(_keys[i])) for i in _find(subject, _subjects)]
    if not found and key:  # a method that its class did not have
        found = [id(_class_dicts[i].get(key)) for i in _find(owner, _classes)]
    other = _others.get(subject) or _slow_others.get(subject)
    return found, other[0]() if other else None


_found: dict[tuple[str, int, int], list[int]] = {}


def _find(subject: str, among: list[Any]) -> list[int]:
    key = subject, id(among), len(among)
    if key not in _found:
        named = (each if among is _subjects else each[1] for each in among)
        _found[key] = [index for index, name in enumerate(named) if name == subject]
    return _found[key]
