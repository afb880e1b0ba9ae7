"""What can be told of a cell's Python without running it."""

from __future__ import annotations

import ast
import re
import warnings

from autograder._notebooks.master import defined_names
from looplab._shared.files import Json

_MAGIC = re.compile(r"^([ \t]*)[%!].*", re.M)
_DEBRIS = {
    "an unresolved merge conflict": re.compile(r"^<{7} ", re.M),
    "a Markdown code fence": re.compile(r"\A\s*```"),
    "curly quotes or invisible characters": re.compile(
        "[\xa0\u200b\ufeff\u2018\u2019\u201c\u201d]"
    ),
}


def parsed(source: str) -> ast.AST | None:
    """None if it cannot run. A magic or a shell escape counts as a statement."""
    source, flags = _MAGIC.sub(r"\1pass", source), ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    with warnings.catch_warnings(action="ignore"):
        try:
            compile(source, "<cell>", "exec", flags, dont_inherit=True)  # sees a stray `return`
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def bound_in(cell: Json) -> set[str]:
    """Every name that it may give a value, imports and the names inside functions included."""
    names = defined_names(cell)
    tree = parsed(cell["source"]) if cell["cell_type"] == "code" else None
    for node in ast.walk(tree) if tree else ():
        if isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(node.name)
    return names


def words_in(cell: Json) -> set[str]:
    return set(re.findall(r"\w+", cell["source"])) if cell["cell_type"] == "code" else set()


def debris_in(cell: Json) -> str:
    """What pasting or merging left in a cell that cannot run."""
    source = cell["source"] if cell["cell_type"] == "code" else ""
    what = next((what for what, pattern in _DEBRIS.items() if pattern.search(source)), "")
    return what if what and not parsed(source) else ""
