"""Scores into the gradebook and out again, as nbgrader would have them."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from datetime import datetime
from typing import Any

from nbformat import from_dict
from nbgrader import api, utils
from sqlalchemy import select

from autograder._course.assignment import Assignment, Outcome
from autograder._notebooks.cells import grade_id, nbgrader_metadata
from looplab._shared.files import Json


def cell_score(cell: Json) -> float | None:
    """By nbgrader's own rule. None is for a person to mark."""
    if not nbgrader_metadata(cell).get("grade"):
        return None
    score: float | None = utils.determine_grade(from_dict(cell))[0]
    return score


class ScoreWriter:
    """Writes one assignment's scores. The caller commits, so a submission goes in whole or not."""

    def __init__(self, assignment: Assignment, gradebook: api.Gradebook) -> None:
        self._db = gradebook.db
        row = gradebook.find_assignment(assignment.name)
        self._id: str = row.id
        self._notebooks = {book.name: book.id for book in row.notebooks}
        self._graded = {b.name: _ids(*b.grade_cells, *b.task_cells) for b in row.notebooks}
        self._answers = {b.name: _ids(*b.solution_cells, *b.task_cells) for b in row.notebooks}

    def knows(self, student: str) -> bool:
        return self._db.get(api.Student, student) is not None

    def students(self) -> set[str]:
        """Who has a submission."""
        handed = api.SubmittedAssignment
        return set(self._db.scalars(select(handed.student_id).filter_by(assignment_id=self._id)))

    def never_passed(self) -> set[tuple[str, str]]:
        """The notebook and id of each cell with points on which nobody has scored."""
        grade, cell = api.Grade, api.GradeCell
        scored = select(grade.id).where(grade.cell_id == cell.id, grade.auto_score > 0).exists()
        ours = cell.notebook_id.in_(list(self._notebooks.values())), cell.max_score > 0
        rows = self._db.scalars(select(cell).where(*ours, ~scored))
        return {(row.notebook.name, row.name) for row in rows}

    def flagged(self) -> set[str]:
        """Whose work is flagged in Formgrader, where a marker can clear it."""
        book, handed = api.SubmittedNotebook, api.SubmittedAssignment
        rows = select(handed.student_id).join(book).where(handed.assignment_id == self._id)
        return set(self._db.scalars(rows.where(book.flagged)))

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
        """Manual marks and comments stay. With `flagged` None, so does a flag of the marker's."""
        if not self.knows(student):
            self._db.add(api.Student(id=student))
        handed = self._row(api.SubmittedAssignment, assignment_id=self._id, student_id=student)
        handed.timestamp = timestamp or handed.timestamp
        for name, notebook in notebooks.items():
            keys = {"assignment_id": handed.id, "notebook_id": self._notebooks[name]}
            book = self._row(api.SubmittedNotebook, **keys)
            book.late_submission_penalty = None
            book.flagged = bool(book.flagged) if flagged is None else flagged
            cells = {grade_id(cell): cell for cell in notebook["cells"]}
            for id, grade in self._rows(api.Grade, book, self._graded[name]).items():
                score, was = cell_score(cells[id]), (grade.auto_score, grade.needs_manual_grade)
                if grade.manual_score is None:
                    grade.needs_manual_grade = score is None or name in lost
                else:  # a marker looks again only if there is something new to see
                    grade.needs_manual_grade = is_new_work or score != was[0] or was[1]
                grade.auto_score = score
            for id, comment in self._rows(api.Comment, book, self._answers[name]).items():
                comment.auto_comment = "No response." if _is_blank(cells[id]) else None
        self._db.flush()

    def _row(self, table: Any, **keys: str) -> Any:
        if (row := self._db.scalars(select(table).filter_by(**keys)).first()) is None:
            self._db.add(row := table(id=api.new_uuid(), **keys))
            self._db.flush()
        return row

    def _rows(self, table: Any, book: Any, cells: dict[str, str]) -> dict[str, Any]:
        with self._db.no_autoflush:
            # Named by cell too, because only then is there an index.
            mine = table.cell_id.in_(list(cells.values())), table.notebook_id == book.id
            rows = {row.cell_id: row for row in self._db.scalars(select(table).where(*mine))}
        for id in {*cells.values()} - {*rows}:
            rows[id] = table(id=api.new_uuid(), cell_id=id, notebook_id=book.id)
            self._db.add(rows[id])
        return {name: rows[id] for name, id in cells.items()}


def _ids(*cells: Any) -> dict[str, str]:
    return {cell.name: cell.id for cell in cells}


def _is_blank(cell: Json) -> bool:
    is_untouched = nbgrader_metadata(cell).get("checksum") == utils.compute_checksum(
        from_dict(cell)
    )
    return bool(is_untouched and not nbgrader_metadata(cell).get("task"))


def outcomes(assignment: Assignment) -> dict[str, Outcome]:
    """Each student's score after penalties, with no status yet."""
    book, grade, handed = api.SubmittedNotebook, api.Grade, api.SubmittedAssignment
    scores: dict[str, float] = {}
    waiting = set()
    with assignment.gradebook() as gradebook:
        row = gradebook.find_assignment(assignment.name)
        # nbgrader's own sums have no index to use, and so slow down with the square of the class.
        books = gradebook.db.query(book.id, handed.student_id, book.late_submission_penalty)
        owners = {}
        for id, student, penalty in books.join(handed).filter(handed.assignment_id == row.id):
            owners[id], scores[student] = student, scores.get(student, 0.0) - (penalty or 0)
        grades = gradebook.db.query(grade.notebook_id, grade.score, grade.needs_manual_grade)
        for id, score, is_waiting in grades.yield_per(5000):
            if id in owners:
                scores[owners[id]] += score
                waiting.update([owners[id]] * is_waiting)
        most = row.max_score
    detail = "has answers to mark in Formgrader"
    return {s: Outcome(s, "", detail * (s in waiting), n, most) for s, n in scores.items()}
