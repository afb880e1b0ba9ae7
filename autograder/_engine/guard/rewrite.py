"""Adds calls of the guard's hooks to the syntax tree of the instructor's code.

Each hook is a constant, which `compiler.link` fills in, so that no variable leads to it.
"""

from __future__ import annotations

import ast
import re
from typing import Any

from autograder._engine.guard.scopes import (
    COMPREHENSIONS,
    FUNCTIONS,
    find_bound,
    find_locals,
    walk_scope,
)

HOOK = "\0guard "
_SHALLOW, _DEEP = 1, 6  # how far inside a value to look
_ASSERTION = re.compile(r"^(assert|expect|compare)|(close|equal|equals)$", re.I)
_GIVE_PLAIN_VALUES = frozenset(
    "len isinstance issubclass callable hasattr bool int float type range repr print super".split()  # noqa: SIM905
)

# The options, which come from plan.py:
#   look       whether values and changes are looked at
#   is_module  whether this is other than a test, so that less is looked at
#   private    variables that are kept where a student's code cannot read them
#   picked     names for which the instructor's value is used
#   shadowed   built-ins that a student's variable hides
#   students   the names that students define
#   secret     hidden functions that no test hands to a student's code
#   has_checks whether `check` is that of autograder.checks
Options = dict[str, Any]


def add_hooks(node: Any, options: Options, local: frozenset[str]) -> Any:
    """Return the node with hooks added. `local` are the names that are not global here."""
    if isinstance(node, ast.Name):
        return node if node.id in local else _rewrite_name(node, options)
    if type(node).__name__.startswith("Match") and not hasattr(node, "cases"):
        return node  # a pattern is not an expression
    if isinstance(node, (*FUNCTIONS, *COMPREHENSIONS, ast.ClassDef)):
        return _rewrite_scope(node, options, local)
    is_call = isinstance(node, ast.Call) and options["look"]
    may_run_student = is_call and _may_run_student(node, options, local)
    is_assertion = is_call and _ASSERTION.search(_find_last_name(node.func))
    is_check = isinstance(node, ast.With) and options.get("has_checks") and _is_check(node)
    if isinstance(node, ast.Assert):
        options = {**options, "is_module": False}
    if options.get("shadowed"):
        _unshadow(node, {*options["shadowed"]} - local)
    _rewrite_fields(node, node._fields, options, local)
    is_module = options.get("is_module")  # it may have long loops, so only its asserts count
    if isinstance(node, ast.Compare) and options["look"] and _is_worth_a_look(node, is_module):
        node.left, *node.comparators = map(_look_at, [node.left, *node.comparators])
    elif is_assertion:
        count = 1 if _find_last_name(node.func) == "expect" else 2  # ours has the answer first
        node.args[:count] = map(_look_at, node.args[:count])
    elif is_check:
        _report_failure(node)
    if may_run_student:  # a test's own comparisons look deeper
        site = node.lineno * 1000 + node.col_offset
        return _call("see", node, node, site, _DEEP if is_module else _SHALLOW)
    return node


def _rewrite_fields(node: Any, fields: Any, options: Options, local: frozenset[str]) -> None:
    for field in fields:
        value = getattr(node, field, None)
        if field in ("annotation", "returns"):
            continue  # with `from __future__ import annotations`, its text is kept
        if isinstance(value, list):
            value[:] = [
                add_hooks(v, options, local) if isinstance(v, ast.AST) else v for v in value
            ]
        elif isinstance(value, ast.AST):
            setattr(node, field, add_hooks(value, options, local))


def _rewrite_scope(node: Any, options: Options, local: frozenset[str]) -> Any:
    """Defaults, decorators, bases and the first iterable belong to the scope outside."""
    inner = local | find_locals(node)
    if isinstance(node, COMPREHENSIONS):
        first = node.generators[0]
        iterable, first.iter = add_hooks(first.iter, options, local), None  # type: ignore[assignment]
        _rewrite_fields(node, node._fields, options, inner)
        first.iter = iterable
        return node
    _rewrite_fields(node, [field for field in node._fields if field != "body"], options, local)
    body = node.body if isinstance(node.body, list) else []
    imports = (p for each in body for p in walk_scope(each) if isinstance(p, ast.alias))
    imported = {name for alias in imports for name in find_bound(alias)}
    options = {**options, "imported": imported | options.get("imported", frozenset())}
    if not options.get("look_in_functions", True):
        options = {**options, "look": False}
    _rewrite_fields(node, ["body"], options, inner)
    if isinstance(node, ast.FunctionDef) and not local and node.name in options.get("secret", ()):
        call = ast.copy_location(ast.Expr(_call("called", node.body[0], node.name)), node.body[0])
        node.body.insert(int(ast.get_docstring(node) is not None), call)
    return node


def _rewrite_name(node: ast.Name, options: Options) -> Any:
    if node.id in options.get("private", ()):
        vault = ast.copy_location(ast.Constant(f"{HOOK}vault"), node)
        return ast.copy_location(ast.Attribute(vault, node.id, node.ctx), node)
    if node.id in options.get("picked", ()) and isinstance(node.ctx, ast.Load):
        return _call("pick", node, node, node.id)
    return node


def _may_run_student(call: ast.Call, options: Options, local: frozenset[str]) -> bool:
    """Return whether the call names something of the student's, or calls a variable."""
    name = getattr(call.func, "id", "")
    if name in _GIVE_PLAIN_VALUES and name not in local:
        return False
    if name in local - {"self", "cls"} - options.get("imported", frozenset()):
        return True
    roots = map(_find_root, [call.func, *call.args, *(each.value for each in call.keywords)])
    return any(root in options.get("students", ()) for root in roots)


def _find_root(node: Any) -> str:
    while isinstance(node, (ast.Attribute, ast.Subscript, ast.Call)):
        node = node.func if isinstance(node, ast.Call) else node.value
    return node.id if isinstance(node, ast.Name) else ""


def _find_last_name(node: Any) -> str:
    return str(getattr(node, "attr", getattr(node, "id", "")))


def _is_worth_a_look(node: ast.Compare, is_module: bool | None) -> bool:
    return not (is_module or {*map(type, node.ops)} <= {ast.Is, ast.IsNot})


def _look_at(node: Any) -> Any:
    """Return the node with a look at its value, unless that is sure to be plain."""
    is_plain_call = isinstance(node, ast.Call) and _find_last_name(node.func) in _GIVE_PLAIN_VALUES
    has_names = any(isinstance(part, (ast.Name, ast.Attribute)) for part in ast.walk(node))
    if is_plain_call or not has_names or isinstance(node, (ast.JoinedStr, ast.Starred)):
        return node
    return _call("see", node, node, 0, _DEEP)


def _unshadow(node: Any, shadowed: set[str]) -> None:
    """After a student's `sum = 0` or `list = []`, `sum(x)` or `isinstance(x, list)` would fail."""

    def replace(use: Any, attribute: str = "") -> Any:
        if isinstance(use, ast.Tuple):
            use.elts = [*map(replace, use.elts)]
        is_shadowed = isinstance(use, ast.Name) and use.id in shadowed
        return _call("unshadow", use, use, use.id, attribute) if is_shadowed else use

    if isinstance(node, ast.Attribute):
        node.value = replace(node.value, node.attr)
    elif isinstance(node, ast.Call):
        if getattr(node.func, "id", "") == "isinstance":
            node.args[1:2] = map(replace, node.args[1:2])
        node.func = replace(node.func)


def _is_check(node: ast.With) -> bool:
    function = getattr(node.items[0].context_expr, "func", None)
    return _find_last_name(function) in ("check", "answered")


def _report_failure(node: ast.With) -> None:
    """Tell the guard of an exception before the check sees it. Then no check can swallow it."""
    report = ast.copy_location(ast.Expr(_call("failed", node)), node)
    again = ast.copy_location(ast.Raise(), node)
    handler = ast.copy_location(ast.ExceptHandler(None, None, [report, again]), node)
    node.body = [ast.copy_location(ast.Try(node.body, [handler], [], []), node)]


def _call(hook: str, place: Any, *arguments: Any) -> Any:
    """Return a call of a hook. Python warns of calling a constant, but not `x or None`."""

    def make(value: Any) -> Any:
        return (
            value if isinstance(value, ast.AST) else ast.copy_location(ast.Constant(value), place)
        )

    function = ast.copy_location(ast.BoolOp(ast.Or(), [make(HOOK + hook), make(None)]), place)
    return ast.copy_location(ast.Call(function, [*map(make, arguments)], []), place)
