"""The instructor's master copy of a notebook, with its hidden tests and with blank answers."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from autograder._notebooks.cells import grade_id, is_bonus, nbgrader_metadata
from looplab._shared.files import Json

Markers = tuple[str, str]
MARKERS: Markers = ("BEGIN HIDDEN TESTS", "END HIDDEN TESTS")
_DEFINITION = re.compile(r"^(?:(?:async +)?def +|class +)(\w+)|^(\w+) *(?::[^=\n]+)?=(?!=)", re.M)


@dataclass(frozen=True)
class Master:
    """One notebook. `released` has the students' text of each cell that they may not edit."""

    name: str
    cells: list[Json]
    metadata: Json
    released: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def marked(self) -> dict[str, Json]:
        """The cells that nbgrader knows, in order."""
        return {grade_id(cell): cell for cell in self.cells if is_nbgrader_cell(cell)}

    @property
    def is_all_bonus(self) -> bool:
        """Whether the notebook has points, and only in bonus questions."""
        questions = [cell for cell in self.cells if nbgrader_metadata(cell).get("points")]
        return bool(questions) and all(map(is_bonus, questions))


def is_nbgrader_cell(cell: Json) -> bool:
    kinds = ("grade", "solution", "locked", "task")
    return bool(grade_id(cell) and any(nbgrader_metadata(cell).get(kind) for kind in kinds))


def is_answer(cell: Json) -> bool:
    return bool(nbgrader_metadata(cell).get("solution"))


def hidden_lines(source: str, markers: Markers = MARKERS) -> dict[int, str]:
    """Return the lines that a release leaves out, by their numbers from 1."""
    hidden, inside = {}, False
    for number, line in enumerate(source.split("\n"), 1):
        if inside or markers[0] in line:
            hidden[number], inside = line, markers[1] not in line
    return hidden


def without_hidden_tests(source: str, markers: Markers = MARKERS) -> str:
    hidden = hidden_lines(source, markers)
    return "\n".join(line for n, line in enumerate(source.split("\n"), 1) if n not in hidden)


def without_whitespace(text: str) -> str:
    """Return the text in a form for comparing, since editors add and remove white space."""
    return "".join(text.split())


def defined_names(cell: Json) -> set[str]:
    found = _DEFINITION.findall(cell["source"]) if cell["cell_type"] == "code" else []
    return {a or b for a, b in found}
