"""Drawing the page that a student gets back."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from typing import Any

import jinja2
from markupsafe import Markup
from nbgrader import api
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
from sqlalchemy.orm import load_only
from traitlets.config import Config

from autograder._course import config as settings
from autograder._course.released_tests import hidden_test_markers
from autograder._feedback.redact import Redactor
from autograder._grading.settings import read_settings
from autograder._notebooks.cells import CellMark, grade_id, is_test, nbgrader_metadata, strip_ansi
from autograder._notebooks.master import without_hidden_tests
from autograder._policies.due_dates import Policies
from autograder.checks import Record
from autograder.checks._record import rows
from looplab._shared.files import Json

_LONGEST_OUTPUT, _LONGEST_COLOURED = 5_000, 20_000
_PICTURE = re.compile(r"data:image/(?:png|jpeg|svg\+xml);base64,[A-Za-z0-9+/=]+")
_FORMATTER, _LEXER = HtmlFormatter(), PythonLexer()


class PageRenderer:
    """For one assignment. A page shows no test, loads nothing, and has students' words as text."""

    def __init__(self, gradebook: api.Gradebook, config: Config, assignment: str) -> None:
        self._gradebook, self._assignment = gradebook, assignment
        self._markers, self._values = hidden_test_markers(config), read_settings(config)
        self._terms = Policies.read(gradebook, assignment, settings.zone(config))
        self._books = {book.name: book for book in gradebook.find_assignment(assignment).notebooks}
        templates = jinja2.Environment(loader=jinja2.PackageLoader("autograder"), autoescape=True)
        self._template = templates.get_template("feedback.html")
        self._style = Markup(_FORMATTER.get_style_defs(".highlight"))

    def draw(self, notebook: Json, name: str, student: str, author: str | None = None) -> str:
        """`author` is the teammate who handed the work in."""
        book, cells = self._books[name], notebook["cells"]
        handed = self._gradebook.find_submission(self._assignment, student)
        mine = self._gradebook.db.query(api.SubmittedNotebook)
        mine = mine.filter_by(notebook_id=book.id, assignment_id=handed.id).one()
        shown = Redactor.of(cells, self._markers, values=self._values.show_hidden_values)
        graded = {cell.id: cell for cell in (*book.grade_cells, *book.task_cells)}
        answers = {cell.id: cell.name for cell in (*book.solution_cells, *book.task_cells)}
        by_id = {grade_id(cell): cell for cell in cells}
        order = {id: position for position, id in enumerate(by_id)}
        fields = api.Grade.cell_id, api.Grade.score, api.Grade.auto_score, api.Grade.manual_score
        grades = self._rows(api.Grade, mine, graded).options(load_only(*fields)).all()
        marks = [_mark(g, graded[g.cell_id], by_id, shown) for g in grades]
        marks = [m for m in marks if m.points or (m.record and m.record.status != "passed")]
        said = {
            answers[c.cell_id]: c.manual_comment for c in self._rows(api.Comment, mine, answers)
        }
        penalty = mine.late_submission_penalty or 0
        page = self._template.render(
            about={"notebook": name, "student": student, "author": author},
            score=sum(grade.score for grade in grades) - penalty,
            max_score=sum(cell.max_score for cell in graded.values()),
            late=_in_words(self._terms.lateness(student, handed.timestamp)),
            penalty=penalty,
            flagged=mine.flagged,
            told=notebook.get("metadata", {}).get("looplab", {}),
            marks=sorted(marks, key=lambda mark: order.get(mark.id, len(order))),
            comments=[
                (id, said[id]) for id in sorted(said, key=lambda id: order.get(id, 0)) if said[id]
            ],
            work=[_Work.of(cell, shown) for cell in cells if _is_students(cell)],
            rows=rows,
            code_style=self._style,
        )
        return page.encode(errors="replace").decode()

    def _rows(self, table: Any, book: Any, cells: Any) -> Any:
        """Named by cell too, because only then is there an index."""
        query = self._gradebook.db.query(table)
        return query.filter(table.cell_id.in_(list(cells)), table.notebook_id == book.id)


def _mark(grade: Any, row: Any, cells: dict[str, Json], shown: Redactor) -> CellMark:
    """One for each grade in the gradebook, so that a cell which was deleted is listed too."""
    name, points = row.name, row.max_score
    if (cell := cells.get(name)) is None:
        lost = Record(name, name, "failed", observed="Your notebook lacks this cell.")
        return CellMark(name, grade.score, points, lost)
    if is_test(cell) and cell["cell_type"] == "code":
        raised = any(output["output_type"] == "error" for output in cell["outputs"])
        record = shown.record(cell, passed=grade.auto_score == points and not raised)
        return CellMark(name, grade.score, points, record)
    unmarked = grade.auto_score is None and grade.manual_score is None
    return CellMark(name, None if unmarked else grade.score, points)


def _in_words(late: timedelta) -> str:
    minutes = -int(-late.total_seconds() // 60)
    parts = {"day": minutes // 1440, "hour": minutes // 60 % 24, "minute": minutes % 60}
    return " ".join(f"{n} {unit}{'s' * (n != 1)}" for unit, n in parts.items() if n)


def _is_students(cell: Json) -> bool:
    if nbgrader_metadata(cell).get("solution") or nbgrader_metadata(cell).get("task"):
        return True
    has_code = cell["cell_type"] == "code" and cell["source"].strip()
    return bool(has_code and not is_test(cell))


@lru_cache(256)  # much of a class's code is the same
def _coloured(code: str) -> Markup:
    return Markup(highlight(code, _LEXER, _FORMATTER))


@dataclass(frozen=True)
class _Work:
    id: str
    source: Markup
    texts: list[str]
    pictures: list[str]

    @classmethod
    def of(cls, cell: Json, shown: Redactor) -> _Work:
        text = (
            cell["source"]
            if nbgrader_metadata(cell).get("solution")
            else without_hidden_tests(cell["source"], shown.markers)
        )
        source = Markup("<pre>{}</pre>").format(text)
        if cell["cell_type"] == "code" and len(text) < _LONGEST_COLOURED:
            source = _coloured(text)
        texts, pictures = [], []
        for output in cell.get("outputs", []):
            data = {
                kind: "".join(map(str, v)) if isinstance(v, list) else v
                for kind, v in output.get("data", {}).items()
            }
            inline = [
                f"data:{kind};base64,{''.join(str(data.get(kind, '')).split())}"
                for kind in ("image/png", "image/jpeg")
            ]
            found = _PICTURE.findall(" ".join([*inline, str(data.get("text/html", ""))]))
            pictures += found
            if output["output_type"] == "error":
                texts.append(f"{output['ename']}: {output['evalue']}")
            elif not found:
                texts.append(output.get("text") or data.get("text/plain", ""))
        cut = [shown.scrub(strip_ansi(text))[:_LONGEST_OUTPUT] for text in texts if text]
        return cls(grade_id(cell), source, cut, pictures)
