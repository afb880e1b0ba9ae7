"""Small faults, each made by one change to the text of a solution."""

from __future__ import annotations

import ast
import difflib
import hashlib
import re
from collections import Counter
from collections.abc import Container, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from autograder._notebooks.master import Markers, hidden_lines

Change = tuple[str, Any, str]  # its kind, the node, and the text to put in its place
_PAIRS: list[tuple[type, type]] = [
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.And, ast.Or),
    (ast.Add, ast.Sub),
]
_PAIRS += [(ast.Eq, ast.NotEq), (ast.Is, ast.IsNot), (ast.In, ast.NotIn)]
_OTHER: dict[type, type] = {**dict(_PAIRS), **{b: a for a, b in _PAIRS}}
_OTHER |= {ast.Mult: ast.Add, ast.Div: ast.Mult, ast.FloorDiv: ast.Div, ast.Mod: ast.FloorDiv}
_EXACT = (ast.Eq, ast.NotEq, ast.Is, ast.IsNot, ast.In, ast.NotIn)  # whose other is their negation
_DROPPABLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.Raise, ast.Break, ast.Continue, ast.Delete)


@dataclass(frozen=True)
class Mutant:
    """`id` stays the same for as long as the changed lines do."""

    id: str
    kind: str
    cell: str
    line: int
    source: str
    diff: str


def quoted(text: str) -> set[str]:
    """The words that a text gives as code: between backticks, or alone between quotes."""
    words = re.findall(r"[\w-]+", " ".join(re.findall(r"`+([^`]+)`+", text)))
    return {*words, *re.findall(r"""(?<=["'])[\w-]+(?=["'])""", text)}


def mutants(cell: str, source: str, markers: Markers, names: Container[str]) -> list[Mutant]:
    """Of what lies between the solution's markers, or of the whole cell if it has none.

    A string is changed only if it is among `names`. Any other is the student's to choose.
    """
    try:
        tree = ast.parse(_as_python(source))
    except (SyntaxError, ValueError):  # such as a cell that writes a YAML file
        return []
    solution, data = hidden_lines(source, markers), source.encode()
    starts = [0, *accumulate(len(line) + 1 for line in data.split(b"\n"))]
    found, seen, repeats = [], {ast.dump(tree)}, Counter[str]()
    changes = sorted(_changes(tree, names), key=lambda c: (c[1].lineno, c[1].col_offset))
    for kind, node, text in changes:
        if solution and node.lineno not in solution:
            continue
        start = starts[node.lineno - 1] + node.col_offset
        end = starts[node.end_lineno - 1] + node.end_col_offset
        changed = (data[:start] + text.encode() + data[end:]).decode()
        if (shape := _shape(changed)) and shape not in seen:
            seen.add(shape)
            diff = _diff(source, changed)
            repeats[diff] += 1
            digest = hashlib.sha256(f"{cell}\n{diff}\n{repeats[diff]}".encode()).hexdigest()
            found.append(Mutant(f"{cell}-{digest[:6]}", kind, cell, node.lineno, changed, diff))
    return found


def _as_python(source: str) -> str:
    """With magics and shell lines put out of the way, and every position as it was."""
    try:
        ast.parse(source)
    except SyntaxError:
        return re.sub(r"(?m)^([ \t]*)(?:%%?[a-z]|!\w).*", r"\1pass", source)
    return source


def _shape(source: str) -> str:
    try:
        return ast.dump(ast.parse(_as_python(source)))
    except SyntaxError:
        return ""


def _diff(before: str, after: str) -> str:
    lines = difflib.unified_diff(before.split("\n"), after.split("\n"), n=0, lineterm="")
    return "\n".join(line for line in list(lines)[2:] if not line.startswith("@@"))


def _changes(node: ast.AST, names: Container[str]) -> Iterator[Change]:
    yield from _changes_to(node, names)
    if not isinstance(node, ast.JoinedStr):  # positions inside one differ from Python to Python
        for child in ast.iter_child_nodes(node):
            yield from _changes(child, names)


def _changes_to(node: Any, names: Container[str]) -> Iterator[Change]:
    match node:
        case ast.Compare():
            for place, operator in enumerate(node.ops):
                ops = [*node.ops[:place], _OTHER[type(operator)](), *node.ops[place + 1 :]]
                yield "comparison", node, _text(ast.Compare(node.left, ops, node.comparators))
        case ast.BoolOp():
            yield "condition", node, _text(ast.BoolOp(_OTHER[type(node.op)](), node.values))
        case ast.BinOp() if type(node.op) in _OTHER:
            yield (
                "arithmetic",
                node,
                _text(ast.BinOp(node.left, _OTHER[type(node.op)](), node.right)),
            )
        case ast.Constant(value=bool(value)):
            yield "constant", node, repr(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield "constant", node, repr(value + 1)
        case ast.Constant(value=str(value)) if value in names:
            yield "constant", node, repr(f"X{value}")
        case ast.Return(value=value) if value and ast.unparse(value) != "None":
            yield "return", node, "return None"
        case ast.If() | ast.IfExp() | ast.While():
            yield "condition", node.test, _negated(node.test)
        case ast.comprehension():
            yield from (("condition", test, "True") for test in node.ifs)
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if isinstance(node, _DROPPABLE) and not is_docstring:
        yield "dropped statement", node, "pass"


def _negated(test: ast.expr) -> str:
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return _text(test.operand)
    if isinstance(test, ast.Compare) and isinstance(test.ops[0], _EXACT) and len(test.ops) == 1:
        other = _OTHER[type(test.ops[0])]  # the same as its own mutant, so counted once
        return _text(ast.Compare(test.left, [other()], test.comparators))
    return _text(ast.UnaryOp(ast.Not(), test))


def _text(node: ast.expr) -> str:
    return f"({ast.unparse(node)})"
