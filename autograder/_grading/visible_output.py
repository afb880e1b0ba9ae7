"""Telling what a test's visible lines printed from what its hidden lines printed.

A cell's outputs do not say which line made them. So for the run, the line with the first marker
gets a statement that shows a divider. Afterwards the statement and the divider are taken out.
"""

from __future__ import annotations

import ast
import re
from collections.abc import Mapping

from autograder._notebooks.cells import grade_id, is_test, read_printed
from autograder._notebooks.master import Markers, hidden_lines
from looplab._shared.files import Json

_DIVIDER = "application/vnd.looplab.divider"
_SHOW = (
    "try:\n from IPython.display import publish_display_data\n"
    f" publish_display_data({{{_DIVIDER!r}: ''}})\nexcept Exception: pass"
)
# One line, so that no line's number changes. It leaves no name behind, and cannot fail the test.
_STATEMENT = f"__import__('builtins').exec({_SHOW!r}, {{}})  "


def add_dividers(notebook: Json, markers: Markers) -> Json:
    """Return a copy to run, with a divider in each test that needs one and has a place for it."""
    cells = []
    for cell in notebook["cells"]:
        is_code_test = is_test(cell) and cell["cell_type"] == "code"
        if is_code_test and (number := _find_place(cell["source"], markers)):
            lines = cell["source"].split("\n")
            lines[number - 1] = _STATEMENT + lines[number - 1]
            cell = cell | {"source": "\n".join(lines)}
        cells.append(cell)
    return notebook | {"cells": cells}


def remove_dividers(notebooks: Mapping[str, Json]) -> None:
    """Undo `add_dividers` after the run, and keep in each test what it printed before its own."""
    for cell in (cell for book in notebooks.values() for cell in book["cells"]):
        before, found, after = cell["source"].partition(_STATEMENT)
        if not (found and grade_id(cell) and is_test(cell)):
            continue
        outputs, about = cell["outputs"], cell["metadata"].get("looplab", {})
        dividers = [n for n, output in enumerate(outputs) if _DIVIDER in output.get("data", {})]
        failed_at, visible = about.get("failed_at"), []
        if dividers:
            visible = outputs[: dividers[0]]
        elif failed_at and max(failed_at) <= before.count("\n"):
            visible = outputs
        if printed := read_printed(visible):
            cell["metadata"]["looplab"] = about | {"printed": printed}
        cell["source"] = before + after
        cell["outputs"] = [output for n, output in enumerate(outputs) if n not in dividers]


def _find_place(source: str, markers: Markers) -> int | None:
    """Return the number of the first marker's line, if it is a comment between whole statements."""
    if not (hidden := hidden_lines(source, markers)) or source.lstrip().startswith("%%"):
        return None
    first = min(hidden)
    try:
        statements = ast.parse(re.sub(r"(?m)^( *)[%!].*", r"\1pass", source)).body
    except (SyntaxError, ValueError):
        return None
    above = [s for s in statements if (s.end_lineno or s.lineno) < first]
    below = [s for s in statements if _first_line(s) > first]
    is_between = len(above) + len(below) == len(statements)
    is_comment = hidden[first].lstrip().startswith("#")
    return first if above and below and is_between and is_comment else None


def _first_line(statement: ast.stmt) -> int:
    return min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))
