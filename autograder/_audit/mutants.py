"""Making mutants: copies of a solution that each have one small bug."""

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
    (ast.Eq, ast.NotEq),
    (ast.Is, ast.IsNot),
    (ast.In, ast.NotIn),
]
# The operator that a mutant uses in place of each one.
_SWAPS: dict[type, type] = {**dict(_PAIRS), **{b: a for a, b in _PAIRS}}
_SWAPS |= {ast.Mult: ast.Add, ast.Div: ast.Mult, ast.FloorDiv: ast.Div, ast.Mod: ast.FloorDiv}
_NEGATED_BY_SWAP = (ast.Eq, ast.NotEq, ast.Is, ast.IsNot, ast.In, ast.NotIn)
_DROPPABLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.Raise, ast.Break, ast.Continue, ast.Delete)


@dataclass(frozen=True)
class Mutant:
    """A cell's source with one change. `id` stays the same as long as the changed lines do."""

    id: str
    kind: str
    cell: str
    line: int
    source: str
    diff: str


def find_quoted_words(text: str) -> set[str]:
    """Return the words that a text shows as code: between backticks, or alone between quotes."""
    words = re.findall(r"[\w-]+", " ".join(re.findall(r"`+([^`]+)`+", text)))
    return {*words, *re.findall(r"""(?<=["'])[\w-]+(?=["'])""", text)}


def make_mutants(
    cell: str, source: str, markers: Markers, quoted_words: Container[str]
) -> list[Mutant]:
    """Return the mutants of the code between the markers, or of the whole cell if it has none.

    A string is changed only if it is in `quoted_words`. Students may choose any other string.
    """
    try:
        tree = ast.parse(_strip_magics(source))
    except (SyntaxError, ValueError):  # such as a cell that writes a YAML file
        return []
    solution, data = hidden_lines(source, markers), source.encode()
    starts = [0, *accumulate(len(line) + 1 for line in data.split(b"\n"))]
    found, seen, repeats = [], {ast.dump(tree)}, Counter[str]()
    changes = list(_walk_changes(tree, quoted_words))
    changes.sort(key=lambda change: (change[1].lineno, change[1].col_offset))
    for kind, node, text in changes:
        if solution and node.lineno not in solution:
            continue
        start = starts[node.lineno - 1] + node.col_offset
        end = starts[node.end_lineno - 1] + node.end_col_offset
        changed = (data[:start] + text.encode() + data[end:]).decode()
        if (dump := _dump_tree(changed)) and dump not in seen:
            seen.add(dump)
            diff = _make_diff(source, changed)
            repeats[diff] += 1
            digest = hashlib.sha256(f"{cell}\n{diff}\n{repeats[diff]}".encode()).hexdigest()
            found.append(Mutant(f"{cell}-{digest[:6]}", kind, cell, node.lineno, changed, diff))
    return found


def _strip_magics(source: str) -> str:
    """Return the source with `pass` for its magics and shell lines, keeping the line numbers."""
    try:
        ast.parse(source)
    except SyntaxError:
        return re.sub(r"(?m)^([ \t]*)(?:%%?[a-z]|!\w).*", r"\1pass", source)
    return source


def _dump_tree(source: str) -> str:
    """Return the syntax tree as text, to compare code whatever its layout, or "" if invalid."""
    try:
        return ast.dump(ast.parse(_strip_magics(source)))
    except SyntaxError:
        return ""


def _make_diff(before: str, after: str) -> str:
    lines = difflib.unified_diff(before.split("\n"), after.split("\n"), n=0, lineterm="")
    return "\n".join(line for line in list(lines)[2:] if not line.startswith("@@"))


def _walk_changes(node: ast.AST, quoted_words: Container[str]) -> Iterator[Change]:
    yield from _mutate_node(node, quoted_words)
    if not isinstance(node, ast.JoinedStr):  # positions in an f-string vary by Python version
        for child in ast.iter_child_nodes(node):
            yield from _walk_changes(child, quoted_words)


def _mutate_node(node: Any, quoted_words: Container[str]) -> Iterator[Change]:
    match node:
        case ast.Compare():
            for index, operator in enumerate(node.ops):
                ops = [*node.ops[:index], _SWAPS[type(operator)](), *node.ops[index + 1 :]]
                yield "comparison", node, _unparse(ast.Compare(node.left, ops, node.comparators))
        case ast.BoolOp():
            yield "condition", node, _unparse(ast.BoolOp(_SWAPS[type(node.op)](), node.values))
        case ast.BinOp() if type(node.op) in _SWAPS:
            swapped = ast.BinOp(node.left, _SWAPS[type(node.op)](), node.right)
            yield "arithmetic", node, _unparse(swapped)
        case ast.Constant(value=bool(value)):
            yield "constant", node, repr(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield "constant", node, repr(value + 1)
        case ast.Constant(value=str(value)) if value in quoted_words:
            yield "constant", node, repr(f"X{value}")
        case ast.Return(value=value) if value and ast.unparse(value) != "None":
            yield "return", node, "return None"
        case ast.If() | ast.IfExp() | ast.While():
            yield "condition", node.test, _negate(node.test)
        case ast.comprehension():
            yield from (("condition", test, "True") for test in node.ifs)
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    if isinstance(node, _DROPPABLE) and not is_docstring:
        yield "dropped statement", node, "pass"


def _negate(test: ast.expr) -> str:
    match test:
        case ast.UnaryOp(op=ast.Not()):
            return _unparse(test.operand)
        case ast.Compare(ops=[operator]) if isinstance(operator, _NEGATED_BY_SWAP):
            # This gives the same code as the comparison's own mutant, so it is counted once.
            return _unparse(ast.Compare(test.left, [_SWAPS[type(operator)]()], test.comparators))
    return _unparse(ast.UnaryOp(ast.Not(), test))


def _unparse(node: ast.expr) -> str:
    return f"({ast.unparse(node)})"
