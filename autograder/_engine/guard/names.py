"""Watches the notebook's names that are the instructor's: imports, helpers, data and built-ins.

A student may use such a name for something of their own. So it is never put back. In a strict run
the instructor's code asks `pick` for it instead, and the student's code keeps its own.
"""

from __future__ import annotations

import builtins
from collections.abc import Iterable
from marshal import dumps
from types import FunctionType
from typing import Any

from autograder._engine.guard import authors, findings, reach, watch

_BUILTINS = dict(vars(builtins))

notebook: dict[str, Any] = {}
_watched: set[str] = set()
_statements: dict[str, str] = {}  # for a name that no unchanged cell of the instructor's binds
_given: dict[str, Any] = {}
_contents: dict[str, object] = {}
_copies: dict[str, Any] = {}
_replaced: dict[str, Any] = {}  # what the student has put in its place


def start(namespace: dict[str, Any], settings: dict[str, Any]) -> None:
    global notebook
    notebook = namespace
    _watched.update(settings["watched_names"])
    _statements.update(settings["statements"])


def remember(names: Iterable[str]) -> None:
    """Take these names' values as the right ones. The instructor's code has just bound them."""
    for name in _watched.intersection(names):
        _replaced.pop(name, None)
        _given.pop(name, None)
        if name in notebook:
            _keep(name, notebook[name])


def _keep(name: str, value: Any) -> None:
    _given[name], _contents[name] = value, watch.read_contents(value)
    if findings.mode == "strict":
        _copies[name] = value if _contents[name] is None else watch.copy_data(value)
    if type(value) is FunctionType and value.__globals__ is notebook:
        reach.objects[id(value)] = value, name
    else:
        reach.add(value, name)


def check(names: Iterable[str], *, with_contents: bool = True) -> None:
    """Record each of these names whose value is no longer the instructor's."""
    for name in notebook.keys() & _watched.intersection(names):
        value = notebook[name]
        if _given.get(name) is value and not (with_contents and _contents.get(name)):
            continue
        if name in _statements and name not in _given:
            _run_statement(name, value)
        if name in _given:
            is_same = value is _given[name] and watch.read_contents(value) == _contents[name]
        else:  # `sum = 0` cannot pass a test, and rewrite.py deals with it
            is_same = name not in _BUILTINS or value is _BUILTINS[name] or not callable(value)
        if is_same or (name in _replaced and _replaced[name] is value):
            continue
        if findings.note("changes", name):
            _replaced[name] = value
            if findings.mode == "strict" and name not in (each[1] for each in findings.suspects):
                findings.spoil_test()  # the first run left it alone, so no test asks `pick` for it
        else:
            _keep(name, value)


def _run_statement(name: str, value: Any) -> None:
    """Find the instructor's value for a name that a student's cell has bound."""
    made: dict[str, Any] = {}
    try:
        code = compile(_statements.pop(name), "<given>", "exec", dont_inherit=True)
        authors.add_instructors(code)
        exec(code, notebook, made)
        _keep(name, value if _is_alike(made[name], value) else made[name])
    except Exception:  # then there is nothing to compare it with
        return


def _is_alike(given: Any, value: Any) -> bool:
    if type(given) is FunctionType and type(value) is FunctionType:
        return value.__globals__ is given.__globals__ and _describe(given) == _describe(value)
    try:
        return given is value or dumps(given, 2) == dumps(value, 2)
    except ValueError:
        return False


def _describe(function: FunctionType) -> list[object]:
    """Return what a function does, without where it was written."""
    found: list[object] = [repr(function.__defaults__), repr(function.__kwdefaults__)]
    for code in authors.walk_code(reach.code_of(function)):
        constants = [repr(each) for each in code.co_consts if type(each) is not type(code)]
        found += [code.co_code, code.co_names, constants]
    return found


def pick(value: Any, name: str) -> Any:
    """Return the instructor's value of a name, given the value that the notebook has for it."""
    check([name])
    if name not in _replaced or _replaced[name] is not value:
        return value
    return _copies[name] if name in _given else _BUILTINS[name]


def unshadow(value: Any, name: str, attribute: str) -> Any:
    """Return the built-in, if a student's variable of that name cannot be what the test means."""
    if callable(value) or (attribute and hasattr(value, attribute)):
        return value
    findings.note("shadows", name)
    return _BUILTINS[name]


def find_shadowed() -> list[str]:
    """Return the built-ins that are hidden by a variable, as after `sum = 0`."""
    found = (name for name in _BUILTINS.keys() & notebook.keys() if type(name) is str)
    return sorted(name for name in found if name[0] != "_" and not callable(notebook[name]))


def read(name: str) -> object:
    """Return something that differs once the name has been changed."""
    return id(notebook.get(name)), watch.read_contents(notebook.get(name))
