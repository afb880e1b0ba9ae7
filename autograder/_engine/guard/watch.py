"""Notices when something that the tests rely on has been changed, and can put it back.

Most of what is watched are entries of the dicts of modules and classes. Anything else has a
function that reads it. Each has a subject, which names it to people.
"""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from marshal import dumps
from typing import Any

from autograder._engine.guard import findings, versions

_MAX_DATA_BYTES, _MAX_ITEMS = 100_000, 1000

_numbers: dict[int, int] = {}  # by a dict's id: its place in the next two lists
_dicts: list[dict[str, Any]] = []
_entries: list[dict[str, list[Any]]] = []  # by key: its value, or None if absent, and its subject
_classes: dict[int, tuple[type, str, set[str]]] = {}  # by number: with its subject and its keys
_places: dict[str, tuple[dict[str, Any], str]] = {}  # by subject
# By subject: a function that reads it, the last reading, and a function that puts it back.
_others: dict[str, list[Any]] = {}
_slow_others: dict[str, list[Any]] = {}  # these are read only between cells
_copies: dict[str, Any] = {}  # of data, by subject


def _find_number(names: dict[str, Any]) -> int:
    if (key := id(names)) not in _numbers:
        _numbers[key] = len(_dicts)
        _dicts.append(names)
        _entries.append({})
        versions.add(names)
    return _numbers[key]


def add_entry(subject: str, names: dict[str, Any], key: str) -> None:
    """Watch `names[key]`, or watch that it stays absent."""
    _entries[_find_number(names)].setdefault(key, [names.get(key), subject])
    _places[subject] = names, key


def add_class(subject: str, cls: type, names: dict[str, Any]) -> None:
    """Watch for methods that are added to a class. `names` is its dict."""
    _classes[_find_number(names)] = cls, subject, {*names}
    _places[subject] = names, ""


def add_other(
    subject: str, read: Callable[[], Any], undo: Callable[[], Any] | None, *, is_slow: bool = False
) -> None:
    """Watch what `read` returns, which must be plain data. Without `undo`, a change fails tests."""
    others = _slow_others if is_slow else _others
    if subject not in others:
        others[subject] = [read, read(), undo]


def add_data(subject: str, names: dict[str, Any], key: str) -> None:
    """Watch the contents of a list, a dict, a set or an array. Its entry is watched already."""
    if subject not in _slow_others and read_contents(names[key]) is not None:
        _copies[subject] = copy_data(names[key]) if findings.mode == "strict" else None
        undo = partial(_restore_data, subject, names, key)
        add_other(subject, lambda: read_contents(names.get(key)), undo, is_slow=True)


def start() -> None:
    """Take things as they are now to be right. A fork changes some, as does the guard itself."""
    for number in versions.find_written():
        for key, entry in _entries[number].items():
            entry[0] = _dicts[number].get(key)
        if number in _classes:
            _classes[number][2].update(_dicts[number])
    for subject in _copies if findings.mode == "strict" else ():
        _copy_again(subject)


def _copy_again(subject: str) -> None:
    names, key = _places[subject]
    _copies[subject] = copy_data(names.get(key))


def copy_data(value: Any) -> Any:
    try:
        dumps(value, 2)
    except ValueError:  # it holds objects, of which only the identities are watched
        return value.copy() if type(value) in (list, dict, set) else value
    return deepcopy(value)


def read_contents(value: Any) -> object:
    """Return something that differs once the value is changed in place, or None if it can't be."""
    kind = type(value)
    if kind in (list, dict, set):
        if len(value) > _MAX_ITEMS:
            return len(value)
    elif kind.__name__ != "ndarray" or kind.__module__ != "numpy" or value.nbytes > _MAX_DATA_BYTES:
        return None
    try:
        return dumps(value, 2)
    except ValueError:
        if kind in (list, dict, set):
            return [*map(id, value), *map(id, value.values() if kind is dict else ())]
        return None


def _restore_data(subject: str, names: dict[str, Any], key: str) -> None:
    """Bind a copy. The student's answer may be the old object, which so stays as they left it."""
    _entries[_find_number(names)][key][0] = names[key] = copy_data(_copies[subject])


def check(*, is_between_cells: bool = False) -> None:
    """Record each change since the last check. In a strict run, undo it."""
    for number in versions.find_written():
        names = _dicts[number]
        if number in _classes:
            _add_new_methods(number)
        for key, entry in list(_entries[number].items()):
            if names.get(key) is not entry[0]:
                _handle_entry(number, key, entry)
    for others in (_others, _slow_others) if is_between_cells else (_others,):
        for subject, other in list(others.items()):
            if (reading := other[0]()) != other[1]:
                _handle_other(subject, other, reading)


def _add_new_methods(number: int) -> None:
    """A new method matters if it hides an inherited one, or if Python calls it by itself."""
    names, (cls, subject, keys) = _dicts[number], _classes[number]
    for key in sorted(names.keys() - keys):
        keys.add(key)
        is_used = key.startswith("__") or any(key in vars(base) for base in cls.__mro__[1:])
        if is_used and is_method(names[key]):
            _entries[number][key] = [None, f"{subject}.{key}"]


def _handle_entry(number: int, key: str, entry: list[Any]) -> None:
    names, (old, subject) = _dicts[number], entry
    if not findings.should_undo("changes", subject):
        entry[0] = names.get(key)
    elif number in _classes and old is None:  # a class caches its attributes
        type.__delattr__(_classes[number][0], key)
    elif number in _classes:
        type.__setattr__(_classes[number][0], key, old)
    elif old is None:
        del names[key]
    else:
        names[key] = old


def _handle_other(subject: str, other: list[Any], reading: object) -> None:
    if not findings.should_undo("changes", subject):
        other[1] = reading
        if subject in _copies and findings.mode == "strict":
            _copy_again(subject)
    elif other[2] is None:
        findings.spoil_test()
    else:
        other[2]()
        other[1] = other[0]()


def is_method(value: object) -> bool:
    return callable(value) or hasattr(type(value), "__get__")


def read(subject: str) -> object:
    """Return something that differs once the subject has been changed."""
    owner, _, method = subject.rpartition(".")
    names, key = _places.get(subject) or (_places.get(owner, ({}, ""))[0], method)
    other = _others.get(subject) or _slow_others.get(subject)
    return id(names.get(key)), other[0]() if other else None
