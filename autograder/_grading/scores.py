"""Writing a graded notebook's scores into the gradebook, as nbgrader would."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

from nbformat import from_dict
from nbgrader import api, utils
from sqlalchemy import select

from autograder._course.assignment import Assignment
from autograder._notebooks.cells import grade_id, nbgrader_metadata
from looplab._shared.files import Json


def cell_score(cell: Json) -> float | None:
    """Return the cell's score by nbgrader's own rule, or None if a person must mark it."""
    if not nbgrader_metadata(cell).get("grade"):
        return None
    score: float | None = utils.determine_grade(from_dict(cell))[0]
    return score


class ScoreWriter:
    """Writes one assignment's scores. The caller commits, so a submission is saved whole."""

    def __init__(self, assignment: Assignment, gradebook: api.Gradebook) -> None:
        self._db = gradebook.db
        row = gradebook.find_assignment(assignment.name)
        self._id: str = row.id
        self._notebooks = {book.name: book.id for book in row.notebooks}
        self._graded = {b.name: _ids_by_name(*b.grade_cells, *b.task_cells) for b in row.notebooks}
        self._answers = {
            b.name: _ids_by_name(*b.solution_cells, *b.task_cells) for b in row.notebooks
        }

    def has_student(self, student: str) -> bool:
        return self._db.get(api.Student, student) is not None

    def graded_students(self) -> set[str]:
        """Return the students who have a submission in the gradebook."""
        handed = api.SubmittedAssignment
        return set(self._db.scalars(select(handed.student_id).filter_by(assignment_id=self._id)))

    def cells_nobody_passes(self) -> set[tuple[str, str]]:
        """Return the notebook and id of each cell with points on which nobody has scored."""
        grade, cell = api.Grade, api.GradeCell
        scored = select(grade.id).where(grade.cell_id == cell.id, grade.auto_score > 0).exists()
        in_assignment = cell.notebook_id.in_(list(self._notebooks.values())), cell.max_score > 0
        rows = self._db.scalars(select(cell).where(*in_assignment, ~scored))
        return {(row.notebook.name, row.name) for row in rows}

    def write(
        self,
        student: str,
        timestamp: datetime | None,
        notebooks: Mapping[str, Json],
        *,
        lost: Collection[str],
        is_new_work: bool,
        flagged: bool | None,
    ) -> None:
        """Store the scores. Manual marks and comments stay, and so does the flag if it is None."""
        if not self.has_student(student):
            self._db.add(api.Student(id=student))
        handed = self._get_or_add(
            api.SubmittedAssignment, assignment_id=self._id, student_id=student
        )
        handed.timestamp = timestamp or handed.timestamp
        for name, notebook in notebooks.items():
            keys = {"assignment_id": handed.id, "notebook_id": self._notebooks[name]}
            book = self._get_or_add(api.SubmittedNotebook, **keys)
            book.late_submission_penalty = None
            book.flagged = bool(book.flagged) if flagged is None else flagged
            cells = {grade_id(cell): cell for cell in notebook["cells"]}
            for id, grade in self._get_or_add_rows(api.Grade, book, self._graded[name]).items():
                score = cell_score(cells[id])
                if grade.manual_score is None:
                    grade.needs_manual_grade = score is None or name in lost
                else:  # a marker looks again only if there is something new to see
                    grade.needs_manual_grade |= is_new_work or score != grade.auto_score
                grade.auto_score = score
            comments = self._get_or_add_rows(api.Comment, book, self._answers[name])
            for id, comment in comments.items():
                comment.auto_comment = "No response." if _is_blank(cells[id]) else None
        self._db.flush()

    def _get_or_add(self, table: Any, **keys: str) -> Any:
        if (row := self._db.scalars(select(table).filter_by(**keys)).first()) is None:
            self._db.add(row := table(id=api.new_uuid(), **keys))
            self._db.flush()
        return row

    def _get_or_add_rows(self, table: Any, book: Any, cells: dict[str, str]) -> dict[str, Any]:
        with self._db.no_autoflush:
            # The query names the cells too, because only then can it use an index.
            mine = table.cell_id.in_(list(cells.values())), table.notebook_id == book.id
            rows = {row.cell_id: row for row in self._db.scalars(select(table).where(*mine))}
        for id in {*cells.values()} - {*rows}:
            rows[id] = table(id=api.new_uuid(), cell_id=id, notebook_id=book.id)
            self._db.add(rows[id])
        return {name: rows[id] for name, id in cells.items()}


def _ids_by_name(*cells: Any) -> dict[str, str]:
    return {cell.name: cell.id for cell in cells}


def _is_blank(cell: Json) -> bool:
    is_untouched = nbgrader_metadata(cell).get("checksum") == utils.compute_checksum(
        from_dict(cell)
    )
    return bool(is_untouched and not nbgrader_metadata(cell).get("task"))
