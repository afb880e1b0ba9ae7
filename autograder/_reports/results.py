"""Where each student stands on an assignment. Only work that was marked has a score."""

from __future__ import annotations

import os
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from nbgrader.api import Assignment as AssignmentRow
from nbgrader.api import BaseCell, Grade, Gradebook, Notebook, Student, SubmittedNotebook
from nbgrader.api import SubmittedAssignment as Submission
from nbgrader.exchange.default import Exchange

from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._course.config import named
from autograder._course.import_marker import read_import_marker
from autograder._course.student_folders import read_timestamp
from autograder._grading.receipt import GradingInputs, read_receipt
from autograder._notebooks.cells import grade_id, read_notebook
from autograder._policies.due_dates import Policies
from autograder._policies.formatting import format_datetime
from autograder._policies.penalties import write_policies
from autograder._policies.team_work import team_author
from looplab.errors import LooplabError

Status = Literal["graded", "not yet marked", "flagged", "not yet graded", "missing", "not due yet"]
CellKey = tuple[str, str]  # a notebook, and a cell in it


@dataclass(frozen=True)
class Question:
    key: CellKey
    label: str
    points: float
    is_test: bool


@dataclass
class Mark:
    """A mark is None while it waits for a person. `marks` is empty if nothing was graded."""

    student: str
    first_name: str = ""
    last_name: str = ""
    email: str = ""
    status: Status = "missing"
    notes: list[str] = field(default_factory=list)
    marks: dict[CellKey, float | None] = field(default_factory=dict)
    to_confirm: list[str] = field(default_factory=list)  # marked before the work last changed
    penalty: float = 0
    handed_in: datetime | None = None
    due: datetime | None = None
    late: timedelta = timedelta()
    marked_late: bool = False  # by an LMS that does not say how late
    team: str = ""

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    @property
    def earned(self) -> float:
        return round(sum(mark or 0 for mark in self.marks.values()), 6)

    @property
    def so_far(self) -> float:
        return max(0, round(self.earned - self.penalty, 6))

    @property
    def score(self) -> float | None:
        return self.so_far if self.status == "graded" else None


@dataclass
class ClassMarks:
    assignment: Assignment
    terms: Policies
    questions: list[Question]
    students: list[Mark]

    @property
    def points(self) -> float:
        return sum(question.points for question in self.questions)


def read_marks(assignment: Assignment, gradebook: Gradebook) -> ClassMarks:
    """Penalties and teams' marks are brought up to date first, for the caller to commit."""
    basis = GradingInputs(assignment)
    terms, query = write_policies(assignment, gradebook), gradebook.db.query
    everyone = {
        s.id: Mark(s.id, s.first_name or "", s.last_name or "", s.email or "")
        for s in query(Student)
    }
    handed_in = set(assignment.students("submitted"))
    for id in handed_in - {*everyone}:
        everyone[id] = Mark(id, notes=["not on the roster"] * bool(everyone))
    flagged = _read_marks(gradebook, assignment.name, everyone)
    waiting = _in_exchange(assignment)
    doubts = ClassTable(gradebook).get("team doubt", assignment.name)
    excluded = assignment.coursedir.student_id_exclude.split(",")
    students = [everyone[id] for id in sorted(everyone) if id not in excluded]
    for one in students:
        one.due, one.team = terms.due_for(one.student), terms.teams.get(one.student, "")
        team = terms.team_of(one.student)
        if one.student in handed_in or one.marks:
            _judge(assignment, basis, one, one.student in flagged, doubts.get(one.student))
            one.late = terms.lateness(one.student, one.handed_in)
        elif waiting.intersection(team) or handed_in.intersection(team):
            one.status = "not yet graded"
            one.notes.append("not collected yet" if waiting.intersection(team) else "a team's work")
        elif one.due and one.due > datetime.now(UTC).replace(tzinfo=None):
            one.status = "not due yet"
        if one.due and one.due != terms.due:
            one.notes.append(f"extension to {format_datetime(one.due, terms.zone)}")
    for members in terms.members.values():
        graded = [everyone[id] for id in members if id in everyone and everyone[id].marks]
        if len({one.earned for one in graded}) > 1:
            for one in graded:
                one.notes.append("the team's members have different marks")
    return ClassMarks(assignment, terms, _questions(assignment, gradebook), students)


def _read_marks(gradebook: Gradebook, name: str, everyone: dict[str, Mark]) -> set[str]:
    """Fills in marks, times and penalties. Returns who is flagged in Formgrader."""

    def rows(*columns: Any) -> Any:
        joined = gradebook.db.query(Submission.student_id, *columns).select_from(Submission)
        joined = joined.join(AssignmentRow).filter(AssignmentRow.name == name)
        return joined.join(SubmittedNotebook, SubmittedNotebook.assignment_id == Submission.id)

    flagged, book = set(), SubmittedNotebook
    for id, when, penalty, flag in rows(
        Submission.timestamp, book.late_submission_penalty, book.flagged
    ):
        everyone[id].handed_in = when
        everyone[id].penalty += penalty or 0
        flagged |= {id} if flag else set()
    grades = (
        rows(
            Notebook.name, BaseCell.name, Grade.needs_manual_grade, Grade.manual_score, Grade.score
        )
        .join(Notebook, Notebook.id == book.notebook_id)
        .join(Grade, Grade.notebook_id == book.id)
        .join(BaseCell, BaseCell.id == Grade.cell_id)
    )
    for id, notebook, cell, waits, manual, score in grades:
        everyone[id].marks[notebook, cell] = None if waits and manual is None else score
        if waits and manual is not None:
            everyone[id].to_confirm.append(cell)
    return flagged


def _judge(
    assignment: Assignment,
    basis: GradingInputs,
    one: Mark,
    is_flagged: bool,
    doubt: str | None,
) -> None:
    folder = assignment.folder("submitted", one.student)
    receipt, imported = read_receipt(assignment, one.student), read_import_marker(folder)
    is_stale = bool(receipt or one.marks) and basis.is_out_of_date(one.student)
    causes = imported.get("problems", []) + [doubt] * bool(doubt)
    has_failed = bool(receipt and receipt.status == "failed")
    # Grading raises Formgrader's flag, so lowering it there says that a person has looked.
    if has_failed or (is_flagged and not is_stale):
        causes.append((receipt and receipt.cause) or "flagged in Formgrader")
    if is_stale or has_failed or not one.marks:
        one.marks, one.penalty, one.handed_in = {}, 0, read_timestamp(folder)
    if causes:
        one.status, one.notes = "flagged", causes + one.notes
    elif not one.marks:
        one.status = "not yet graded"
        one.notes += ["the work or its tests changed after grading"] * is_stale
    else:
        one.status = "not yet marked" if one.to_confirm or None in one.marks.values() else "graded"
        one.notes += [f"the mark for {cell} is older than the grading" for cell in one.to_confirm]
    one.marked_late = bool(imported.get("late")) and one.handed_in is None
    if author := team_author(assignment, one.student):
        one.notes.append(f"handed in by {author}")


def _in_exchange(assignment: Assignment) -> set[str]:
    """Who has handed in there. Work that is merely uncollected must not be called missing."""
    root = assignment.home / Exchange(config=assignment.config).root
    with suppress(OSError):
        names = os.listdir(root / assignment.coursedir.course_id / "inbound")  # noqa: PTH208
        return {n.split("+")[0] for n in names if n.split("+")[1:2] == [assignment.name]}
    return set()


def _questions(assignment: Assignment, gradebook: Gradebook) -> list[Question]:
    """As the gradebook has them, in the order of the notebooks."""
    row = gradebook.db.query(AssignmentRow).filter_by(name=assignment.name).one_or_none()
    books, questions = row.notebooks if row else [], []
    for book in books:
        order: dict[str, int] = defaultdict(lambda: 10**6)
        with suppress(LooplabError):
            cells = read_notebook(assignment.folder("source") / f"{book.name}.ipynb")["cells"]
            order.update({grade_id(cell): n for n, cell in enumerate(cells)})
        written = {cell.name for cell in (*book.solution_cells, *book.task_cells)}
        for cell in sorted((*book.grade_cells, *book.task_cells), key=lambda c: order[c.name]):
            label = f"{book.name}: {cell.name}" if len(books) > 1 else cell.name
            key = (book.name, cell.name)
            questions.append(Question(key, label, cell.max_score, cell.name not in written))
    return questions


def read_course_marks(course: Assignment, gradebook: Gradebook) -> list[ClassMarks]:
    """The named assignment, or else each one that has a due date or work handed in."""
    if course.name:
        return [read_marks(course, gradebook)]
    begun = [
        named(course, row.name)
        for row in sorted(gradebook.assignments, key=lambda row: row.name)
        if row.duedate or row.num_submissions or named(course, row.name).students("submitted")
    ]
    if not begun:
        raise LooplabError("No work is due or handed in yet.", "Try it with `autograder demo`.")
    return [read_marks(assignment, gradebook) for assignment in begun]
