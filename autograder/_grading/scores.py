"""Writing a graded notebook's scores into the gradebook, as nbgrader would."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from datetime import datetime
from typing import Any

from nbformat import from_dict
from nbgrader import api, utils
from sqlalchemy import bindparam, select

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
    """Writes one assignment's scores. The caller commits, so a submission is saved whole.

    It writes to the tables directly, because nbgrader's ORM objects are several times slower.
    """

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
        self._save_row(api.Student, {"id": student}, {})
        keys = {"assignment_id": self._id, "student_id": student}
        submission_id = self._save_row(
            api.SubmittedAssignment, keys, _without_none(timestamp=timestamp)
        )
        for name, notebook in notebooks.items():
            keys = {"assignment_id": submission_id, "notebook_id": self._notebooks[name]}
            values = {"late_submission_penalty": None, **_without_none(flagged=flagged)}
            notebook_id = self._save_row(api.SubmittedNotebook, keys, values)
            cells = {grade_id(cell): cell for cell in notebook["cells"]}
            scores = {id: cell_score(cells[key]) for key, id in self._graded[name].items()}
            self._save_grades(notebook_id, scores, is_lost=name in lost, is_new_work=is_new_work)
            comments = {
                id: {"auto_comment": "No response." if _is_blank(cells[key]) else None}
                for key, id in self._answers[name].items()
            }
            old = self._read_cell_rows(api.Comment, notebook_id, comments)
            self._save_cell_rows(api.Comment, notebook_id, comments, old)

    def _save_grades(
        self, notebook_id: str, scores: dict[str, float | None], *, is_lost: bool, is_new_work: bool
    ) -> None:
        old, new = self._read_cell_rows(api.Grade, notebook_id, scores), {}
        for id, score in scores.items():
            if (row := old.get(id)) is None or row.manual_score is None:
                needs_marking = score is None or is_lost
            else:  # a marker looks again only if there is something new to see
                needs_marking = row.needs_manual_grade or is_new_work or score != row.auto_score
            new[id] = {"auto_score": score, "needs_manual_grade": needs_marking}
        self._save_cell_rows(api.Grade, notebook_id, new, old)

    def _save_row(self, model: Any, keys: dict[str, str], values: Json) -> str:
        """Insert or update the row that has these keys, and return its id."""
        table = model.__table__
        id: str | None = self._db.scalar(select(table.c.id).filter_by(**keys))
        if id is None:
            id = keys.get("id") or api.new_uuid()
            self._db.execute(table.insert(), {"id": id, **keys, **values})
        elif values:
            self._db.execute(table.update().filter_by(id=id), values)
        return id

    def _read_cell_rows(self, model: Any, notebook_id: str, cell_ids: Iterable[str]) -> Json:
        """Return a submitted notebook's grades or comments, by the ids of their cells."""
        table = model.__table__
        # The query names the cells too, because only then can it use an index.
        wanted = table.c.cell_id.in_(list(cell_ids)), table.c.notebook_id == notebook_id
        return {row.cell_id: row for row in self._db.execute(select(table).where(*wanted))}

    def _save_cell_rows(
        self, model: Any, notebook_id: str, new: dict[str, Json], old: Json
    ) -> None:
        """Store the `new` values for each cell: in its `old` row, or in a new one."""
        table, inserts, updates = model.__table__, [], []
        for id, values in new.items():
            if id in old:
                updates.append({"row_id": old[id].id, **values})
            else:
                inserts.append({"cell_id": id, "notebook_id": notebook_id, **values})
        if inserts:
            self._db.execute(table.insert(), inserts)
        if updates:
            self._db.execute(table.update().where(table.c.id == bindparam("row_id")), updates)


def _without_none(**values: object) -> Json:
    return {name: value for name, value in values.items() if value is not None}


def _ids_by_name(*cells: Any) -> dict[str, str]:
    return {cell.name: cell.id for cell in cells}


def _is_blank(cell: Json) -> bool:
    is_untouched = nbgrader_metadata(cell).get("checksum") == utils.compute_checksum(
        from_dict(cell)
    )
    return bool(is_untouched and not nbgrader_metadata(cell).get("task"))
