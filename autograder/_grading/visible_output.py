"""Telling what a test's visible lines printed from what its hidden lines printed.

A cell's outputs do not say which line made them. So the guard shows a divider before the first
statement that has a hidden line.
"""

from __future__ import annotations

from collections.abc import Mapping

from autograder._engine.guard.compiler import DIVIDER
from autograder._notebooks.cells import read_printed
from looplab._shared.files import Json


def remove_dividers(notebooks: Mapping[str, Json]) -> None:
    """Take out each divider, and keep the text above it in the cell's metadata, for feedback."""
    for cell in (cell for book in notebooks.values() for cell in book["cells"]):
        outputs = cell.get("outputs", [])
        if dividers := [n for n, each in enumerate(outputs) if DIVIDER in each.get("data", {})]:
            if printed := read_printed(outputs[: dividers[0]]):
                cell["metadata"].setdefault("looplab", {})["printed"] = printed
            cell["outputs"] = [each for n, each in enumerate(outputs) if n not in dividers]
