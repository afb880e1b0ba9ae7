"""Finding out what a cell's Python code defines and uses, without running it."""

from __future__ import annotations

import ast
import re
import warnings

from autograder._notebooks.master import defined_names
from looplab._shared.files import Json

_MAGIC = re.compile(r"^([ \t]*)[%!].*", re.M)


def parse_code(source: str) -> ast.AST | None:
    """Return the syntax tree, or None if the code cannot run. Magics and shell lines are valid."""
    source, flags = _MAGIC.sub(r"\1pass", source), ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
    with warnings.catch_warnings(action="ignore"):
        try:
            # Unlike ast.parse, compile rejects a `return` that is outside a function.
            compile(source, "<cell>", "exec", flags, dont_inherit=True)
            return ast.parse(source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None


def find_bound_names(cell: Json) -> set[str]:
    """Return every name that the cell may assign, including imports and names inside functions."""
    names = defined_names(cell)
    tree = parse_code(cell["source"]) if cell["cell_type"] == "code" else None
    if tree is None:
        return names
    for node in ast.walk(tree):
        if isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.add(node.name)
    return names


def find_top_level_names(cell: Json) -> set[str]:
    """Return the names that the cell defines or imports on lines that are not indented."""
    lines = cell["source"].split("\n")
    imports = "\n".join(line for line in lines if line.startswith(("import ", "from ")))
    return defined_names(cell) | find_bound_names(cell | {"source": imports})


def find_words(cell: Json) -> set[str]:
    """Return every word in a code cell. They include all the names that it uses."""
    return set(re.findall(r"\w+", cell["source"])) if cell["cell_type"] == "code" else set()
