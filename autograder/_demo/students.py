"""Inventing students, and the work that they hand in."""

from __future__ import annotations

import json
import random
from dataclasses import dataclass
from datetime import timedelta

from autograder._course.assignment import Assignment
from autograder._course.course import Course
from autograder._notebooks.answer_files import (
    fill_notebook,
    read_answers,
    replace_solutions,
    solution_cells,
)
from autograder._notebooks.cells import grade_id, read_notebook
from autograder._reports.similarity import Reference
from looplab._shared.files import Json

_FIRST_NAMES = (
    "Ada Bo Chidi Dalia Émile Farah Goran Hana Ivo Jun Kira Luis Mei Noor Omar Pia Ravi Sol Tam Zoë"
)
_LAST_NAMES = (
    "Alder Birch Cedar Damson Elm Fir Gorse Hazel Ilex Juniper Kapok Larch Maple Nettle Oak Pine "
    "Quince Rowan Spruce Teak"
)
_ESSAY = "An invented answer, which is here to be marked in Formgrader."
# The first students each show one thing that an instructor will meet. The rest make mistakes.
_SCENARIOS = [
    "right",
    "wrong",
    "late",
    "missing",
    "wrong",
    "extension",
    "cut off",
    "copied",
    "grace",
    "unfinished",
    "alike",
    "alike",
]
_HOURS_AFTER_DUE = {"late": 30, "extension": 40, "grace": 0.1}

_Cells = dict[str, str]  # the text of each cell, by its id


@dataclass(frozen=True)
class Student:
    """An invented student. `number` starts at 0, and decides the id and the scenario."""

    number: int
    first: str
    last: str

    @property
    def id(self) -> str:
        return f"demo{self.number + 1:02}"

    @property
    def scenario(self) -> str:
        return _SCENARIOS[self.number] if self.number < len(_SCENARIOS) else "wrong"

    @property
    def after_due(self) -> timedelta:
        """How long after the due date the work is handed in. It is negative for early work."""
        return timedelta(hours=_HOURS_AFTER_DUE.get(self.scenario, -1 - self.number * 1.25 % 40))


def invent_students(count: int) -> list[Student]:
    first, last = _FIRST_NAMES.split(), _LAST_NAMES.split()
    return [Student(n, first[n % 20], last[(n + n // 20) % 20]) for n in range(count)]


class InventedWork:
    """One released notebook, to fill in with the right and wrong answers that the course keeps."""

    def __init__(self, assignment: Assignment, name: str, real: Course) -> None:
        source = read_notebook(assignment.folder("source") / name)
        self._blank = read_notebook(assignment.folder("release") / name)
        self._reference = solution_cells(source)
        right = self._read_answers(real, assignment, "right")
        wrong = self._read_answers(real, assignment, "wrong")
        essays = {grade_id(c) for c in source["cells"] if c["cell_type"] == "markdown"}
        self._right_cells = replace_solutions(self._reference, max(right, key=len, default={}))
        self._right_cells |= dict.fromkeys(essays & {*self._reference}, _ESSAY)
        self._other_right = max(
            (c for c in right if c is not max(right, key=len)), key=len, default={}
        )
        # Many wrong answers are the reference with one change, and would look like copies.
        original = Reference.from_notebook(source, assignment)
        distinct = [cells for cells in wrong if not original.close_answers(self._fill(cells))]
        blanks = [{id: text} for id, text in solution_cells(self._blank).items()]
        pool = distinct or wrong or blanks
        shuffled = random.Random(name).sample(pool, len(pool))
        self._mistakes = list({tuple(cells): cells for cells in shuffled}.values())[:7]

    def make_notebook(self, student: Student) -> bytes:
        """Return the file that this student hands in."""
        cells: _Cells = {}
        if student.scenario == "copied":
            cells = self._reference
        elif student.scenario == "alike":
            cells = self._other_right
        elif student.scenario == "unfinished":
            blanks = list(solution_cells(self._blank).items())
            cells = dict(blanks[len(blanks) // 2 :])
        elif student.scenario != "right" and self._mistakes:
            weights = [1 / rank for rank in range(1, len(self._mistakes) + 1)]
            rng = random.Random(student.number)
            for mistake in rng.choices(self._mistakes, weights, k=1 + student.number % 4):
                cells |= mistake
        data = json.dumps(self._fill(cells), indent=1).encode()
        return data[:200] if student.scenario == "cut off" else data

    def _read_answers(self, real: Course, assignment: Assignment, kind: str) -> list[_Cells]:
        """Return the right or the wrong answers that belong to this notebook."""
        return [
            answer.cells
            for answer in read_answers(real.home, assignment.name, kind).values()
            if all(id.lstrip("+") in self._reference for id in answer.cells)
        ]

    def _fill(self, cells: _Cells) -> Json:
        """Return the notebook with right answers, except in these cells."""
        texts = replace_solutions(self._right_cells, cells)
        without_markers = {
            id: "\n".join(line for line in text.split("\n") if "SOLUTION" not in line)
            for id, text in texts.items()
        }
        return fill_notebook(self._blank, without_markers)
