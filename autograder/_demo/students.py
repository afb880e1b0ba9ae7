"""Students who do not exist, and the work that they hand in."""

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

_FIRST = "Ada Bo Chidi Dalia Émile Farah Goran Hana Ivo Jun Kira Luis Mei Noor Omar"
_FIRST += " Pia Ravi Sol Tam Zoë"
_LAST = "Alder Birch Cedar Damson Elm Fir Gorse Hazel Ilex Juniper Kapok Larch Maple Nettle"
_LAST += " Oak Pine Quince Rowan Spruce Teak"
_ESSAY = "An invented answer, which is here to be marked in Formgrader."
# The first students each show one thing that an instructor will meet. The rest make mistakes.
PARTS = ["right", "wrong", "late", "missing", "wrong", "extension", "cut off", "copied", "grace"]
PARTS += ["unfinished"]
_AFTER_DUE = {"late": 30, "extension": 40, "grace": 0.1}


@dataclass(frozen=True)
class Student:
    number: int
    first: str
    last: str

    @property
    def id(self) -> str:
        return f"demo{self.number + 1:02}"

    @property
    def part(self) -> str:
        return PARTS[self.number] if self.number < len(PARTS) else "wrong"

    @property
    def after_due(self) -> timedelta:
        return timedelta(hours=_AFTER_DUE.get(self.part, -1 - self.number * 1.25 % 40))


def invent_students(how_many: int) -> list[Student]:
    first, last = _FIRST.split(), _LAST.split()
    return [Student(n, first[n % 20], last[(n + n // 20) % 20]) for n in range(how_many)]


class InventedWork:
    """A notebook of a released assignment, filled in from the answers that its course keeps."""

    def __init__(self, assignment: Assignment, name: str, real: Course) -> None:
        source = read_notebook(assignment.folder("source") / name)
        self._blank = read_notebook(assignment.folder("release") / name)
        self._reference = solution_cells(source)
        right, wrong = (
            [
                answer.cells
                for answer in read_answers(real.home, assignment.name, kind).values()
                if all(id.lstrip("+") in self._reference for id in answer.cells)
            ]
            for kind in ("right", "wrong")
        )
        essays = {grade_id(c) for c in source["cells"] if c["cell_type"] == "markdown"}
        self._own = replace_solutions(self._reference, max(right, key=len, default={}))
        self._own |= dict.fromkeys(essays & {*self._reference}, _ESSAY)
        # Many wrong answers are the reference with one change, and would pass for copies.
        original = Reference.from_notebook(source, assignment)
        unlike = [cells for cells in wrong if not original.close_answers(self._with(cells))]
        blanks = [{id: text} for id, text in solution_cells(self._blank).items()]
        pool = unlike or wrong or blanks
        shuffled = random.Random(name).sample(pool, len(pool))
        self._mistakes = list({tuple(cells): cells for cells in shuffled}.values())[:7]

    def by(self, student: Student) -> bytes:
        cells: dict[str, str] = {}
        if student.part == "copied":
            cells = self._reference
        elif student.part == "unfinished":
            blanks = list(solution_cells(self._blank).items())
            cells = dict(blanks[len(blanks) // 2 :])
        elif student.part != "right" and self._mistakes:
            weights = [1 / rank for rank in range(1, len(self._mistakes) + 1)]
            draw = random.Random(student.number)
            for mistake in draw.choices(self._mistakes, weights, k=1 + student.number % 4):
                cells |= mistake
        data = json.dumps(self._with(cells), indent=1).encode()
        return data[:200] if student.part == "cut off" else data

    def _with(self, cells: dict[str, str]) -> Json:
        texts = replace_solutions(self._own, cells)
        plain = {
            id: "\n".join(line for line in text.split("\n") if "SOLUTION" not in line)
            for id, text in texts.items()
        }
        return fill_notebook(self._blank, plain)
