"""Recording a release's cells in the gradebook, all at once.

nbgrader commits cell by cell, so an interruption leaves half the tests, and it refuses any new or
removed cell once work has been graded.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from nbgrader import api, utils

from autograder._course.assignment import Assignment
from looplab.errors import LooplabError

_KINDS = {"grade": api.GradeCell, "solution": api.SolutionCell, "task": api.TaskCell}


def record_cells(
    assignment: Assignment, notebooks: Mapping[str, Any], *, commit: bool = True
) -> None:
    """Store the notebooks' cells in place of the last release's. Cells that stay keep marks."""
    with assignment.course.gradebook() as gradebook:
        db = gradebook.db
        row = db.query(api.Assignment).filter_by(name=assignment.name).first()
        if row is None:
            if not assignment.course.config.GenerateAssignment.get("create_assignment", True):
                raise LooplabError(
                    f"The gradebook has no {assignment.name}, and create_assignment is off.",
                    f"Run `nbgrader db assignment add {assignment.name}`.",
                )
            db.add(row := api.Assignment(assignment.name, course_id=gradebook.course_id))
        books = {book.name: book for book in row.notebooks}
        for name in books.keys() - notebooks.keys():
            _update_notebook(db, books[name], [])
            for gone in (*books[name].submissions, books[name]):
                db.delete(gone)
        for name, notebook in notebooks.items():
            if name not in books:
                db.add(book := api.Notebook(name=name, assignment=row))
                db.add_all(
                    api.SubmittedNotebook(notebook=book, assignment=s) for s in row.submissions
                )
                books[name] = book
            books[name].kernelspec = json.dumps(notebook.metadata.get("kernelspec", {}))
            _update_notebook(db, books[name], notebook.cells)
        (db.commit if commit else db.rollback)()


def _update_notebook(db: Any, book: Any, cells: list[Any]) -> None:
    marked = {
        cell.metadata.nbgrader.grade_id: cell
        for cell in cells
        if utils.is_locked(cell) or any(cell.metadata.get("nbgrader", {}).get(k) for k in _KINDS)
    }
    for kind, table in _KINDS.items():
        rows = {row.name: row for row in getattr(book, f"{kind}_cells")}
        wanted = {id: cell for id, cell in marked.items() if cell.metadata.nbgrader.get(kind)}
        for id in rows.keys() - wanted.keys():
            _remove_cell(db, rows[id])
        for id, cell in wanted.items():
            fields = {"max_score": float(cell.metadata.nbgrader.get("points", 0))}
            fields = {} if kind == "solution" else fields | {"cell_type": cell.cell_type}
            if id in rows:
                _set_fields(rows[id], fields)
            else:
                _add_cell(
                    db, book, kind, table(id=api.new_uuid(), name=id, notebook=book, **fields)
                )
    sources = {row.name: row for row in book.source_cells}
    for id in sources.keys() - marked.keys():
        db.delete(sources[id])
    for id, cell in marked.items():
        texts = {"cell_type": cell.cell_type, "source": cell.source}
        texts |= {
            "locked": utils.is_locked(cell),
            "checksum": cell.metadata.nbgrader.get("checksum"),
        }
        if id in sources:
            _set_fields(sources[id], texts)
        else:
            db.add(api.SourceCell(name=id, notebook=book, **texts))


def _set_fields(row: Any, fields: Mapping[str, object]) -> None:
    for name, value in fields.items():
        setattr(row, name, value)


def _add_cell(db: Any, book: Any, kind: str, cell: Any) -> None:
    """Add a cell. Work that is already graded gets an empty grade for it, still to be marked."""
    db.add(cell)
    for submitted in book.submissions:
        if kind != "solution":
            db.add(api.Grade(cell=cell, notebook=submitted))
        if kind != "grade":
            db.add(api.Comment(cell=cell, notebook=submitted))


def _remove_cell(db: Any, cell: Any) -> None:
    grades = db.query(api.Grade).filter_by(cell_id=cell.id).all()
    comments = db.query(api.Comment).filter_by(cell_id=cell.id).all()
    is_marked = any(grade.manual_score is not None or grade.extra_credit for grade in grades)
    if is_marked or any(comment.manual_comment for comment in comments):
        raise LooplabError(
            f"The cell {cell.name} has gone from {cell.notebook.name}.ipynb, or changed its kind, "
            "but it has your marks or comments. Nothing was released.",
            "Put it back, with 0 points if it should not count, or clear them in Formgrader.",
        )
    for row in (*grades, *comments, cell):
        db.delete(row)
