"""Working out students' marks. Every command, page, export and plugin takes them from here."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from nbgrader.api import Assignment as AssignmentRow
from nbgrader.api import BaseCell, Grade, Gradebook, Notebook, Student, SubmittedNotebook
from nbgrader.api import SubmittedAssignment as Submission

from autograder._collect.waiting import find_waiting
from autograder._course.assignment import Assignment
from autograder._course.bonus import read_bonus_cells
from autograder._course.class_table import ClassTable
from autograder._course.course import Course
from autograder._grading.inputs import GradingInputs
from autograder._grading.mark import ClassMarks, Mark, NotebookMark, Question
from autograder._grading.other_copies import CopyComparer
from autograder._grading.status import (
    note_other_work,
    read_work,
    set_status_of_work,
    set_status_without_work,
)
from autograder._notebooks.cells import grade_id, read_notebook
from autograder._policies.apply import write_policies
from autograder._policies.choose_work import (
    Choice,
    WorkChooser,
    store_first_times,
)
from autograder._policies.due_dates import Policies
from autograder._policies.formatting import format_datetime
from looplab.errors import LooplabError


def read_marks(
    assignment: Assignment,
    gradebook: Gradebook,
    students: Collection[str] | None = None,
    *,
    inputs: GradingInputs | None = None,
) -> ClassMarks:
    """Return the mark of each of `students`, or of the whole class, with its status and penalty.

    Penalties and teams' marks are first brought up to date in the gradebook. The caller commits.
    Pass `inputs` if they have already read the submissions, so that none is read twice.
    """
    inputs = inputs or GradingInputs(assignment)
    policies, choices = _choose_work(assignment, gradebook, students)
    everyone = {
        s.id: Mark(s.id, s.first_name or "", s.last_name or "", s.email or "")
        for s in gradebook.db.query(Student)
    }
    has_roster, collected = bool(everyone), {*assignment.students("submitted")}
    for id in {*collected, *(students or ())} - {*everyone}:
        everyone[id] = Mark(id, notes=["not on the roster"] if has_roster else [])
    _read_gradebook(gradebook, assignment.name, policies, everyone)
    questions = _read_questions(assignment, gradebook)
    for mark in everyone.values():
        _set_points_and_bonus(mark, questions)
    if students is None:
        students = {*everyone} - assignment.course.excluded_students
        without_work = _note_who_left(gradebook, everyone) - collected
        students -= without_work - {*find_waiting(assignment, gradebook, policies, without_work)}
    marks = {id: everyone[id] for id in sorted(students)}
    teammates = {member for id in marks for member in policies.team_of(id)}
    waiting = find_waiting(assignment, gradebook, policies, teammates)
    comparer = CopyComparer(assignment, gradebook, policies, questions, inputs)
    for id, mark in marks.items():
        mark.due, mark.team = policies.due_for(id), policies.teams.get(id, "")
        choice = choices.get(id)
        note_other_work(mark, assignment, policies, choice, waiting)
        if id in collected or mark.notebooks:
            read_work(mark, assignment, policies, inputs)
            if mark.cells and mark.receipt:
                team = [everyone[member] for member in policies.team_of(id) if member in everyone]
                comparer.compare(mark, choice, team)
            set_status_of_work(mark, assignment, policies, choice.doubt if choice else "")
        else:
            set_status_without_work(mark)
        mark.notes += mark.passed_over
        if mark.due and mark.due != policies.due:
            mark.notes.append(f"extension to {format_datetime(mark.due, policies.zone)}")
    _note_unequal_teams(policies, everyone)
    return ClassMarks(assignment, policies, questions, marks)


def read_course_marks(course: Course, gradebook: Gradebook, name: str | None) -> list[ClassMarks]:
    """Return the marks on the named assignment, or on each that has a due date or any work."""
    if name:
        return [read_marks(Assignment(course, name), gradebook)]
    started = [
        row.name
        for row in gradebook.assignments
        if row.duedate or row.num_submissions or Assignment(course, row.name).students("submitted")
    ]
    if not started:
        raise LooplabError("No work is due or handed in yet.", "Try it with `autograder demo`.")
    return [read_marks(Assignment(course, each), gradebook) for each in sorted(started)]


def _note_who_left(gradebook: Gradebook, everyone: dict[str, Mark]) -> set[str]:
    """Add a note for each student who has left the class. Return those with no graded work."""
    left = ClassTable(gradebook).left_class().read()
    for id in left.keys() & everyone.keys():
        everyone[id].notes.append(f"left the class ({left[id]})")
    return {id for id in left if id in everyone and not everyone[id].notebooks}


def _read_gradebook(
    gradebook: Gradebook, name: str, policies: Policies, everyone: dict[str, Mark]
) -> None:
    """Fill in each mark's `notebooks` and `handed_in`.

    It adds up rows itself. nbgrader's sums have no index, and are slow for a large class.
    """
    handed = SubmittedNotebook

    def query(*columns: Any) -> Any:
        rows = gradebook.db.query(Submission.student_id, Notebook.name, *columns)
        rows = rows.select_from(Submission).join(AssignmentRow).filter(AssignmentRow.name == name)
        rows = rows.join(handed, handed.assignment_id == Submission.id)
        return rows.join(Notebook, Notebook.id == handed.notebook_id)

    notebooks = query(Submission.timestamp, handed.late_submission_penalty, handed.flagged)
    for id, notebook, when, penalty, flagged in notebooks:
        everyone[id].handed_in = when
        everyone[id].notebooks[notebook] = NotebookMark(
            late=policies.lateness(id, when), penalty=penalty or 0, is_flagged=bool(flagged)
        )
    grades = query(BaseCell.name, Grade.needs_manual_grade, Grade.manual_score, Grade.score)
    grades = grades.add_columns(Grade.auto_score)
    grades = grades.join(Grade, Grade.notebook_id == handed.id)
    grades = grades.join(BaseCell, BaseCell.id == Grade.cell_id)
    for id, notebook, cell, needs_marking, manual_score, score, auto_score in grades.yield_per(
        5000
    ):
        mark = everyone[id].notebooks[notebook]
        mark.cells[cell] = None if needs_marking and manual_score is None else score
        mark.auto_scores[cell] = auto_score
        if needs_marking and manual_score is not None:
            mark.to_confirm.append(cell)


def _set_points_and_bonus(mark: Mark, questions: list[Question]) -> None:
    """Say what each notebook is out of, and keep a bonus task from holding the mark back.

    A task has no cell for its answer, so nothing tells whether it was done.
    """
    for name, notebook in mark.notebooks.items():
        own = [question for question in questions if question.key[0] == name]
        notebook.points = sum(question.points for question in own if not question.is_bonus)
        notebook.bonus = frozenset(question.key[1] for question in own if question.is_bonus)
        for id in (q.key[1] for q in own if q.is_bonus and q.is_task):
            if notebook.cells.get(id, 0) is None:
                notebook.cells[id] = 0
                mark.notes.append(f"the bonus task {id} has no mark")


def _choose_work(
    assignment: Assignment, gradebook: Gradebook, students: Collection[str] | None
) -> tuple[Policies, dict[str, Choice]]:
    """Return the policies and the work that counts, after writing what follows from them."""
    policies = Policies.read(gradebook, assignment.name, assignment.course.timezone)
    if students is None:
        students = {*assignment.students("submitted"), *policies.teams, *policies.first_times}
    choices = WorkChooser(assignment, gradebook, policies).choose(students)
    changed = store_first_times(assignment, gradebook, students, choices)
    return write_policies(assignment, gradebook, changed=changed), choices


def _note_unequal_teams(policies: Policies, everyone: dict[str, Mark]) -> None:
    for members in policies.members.values():
        graded = [everyone[id] for id in members if id in everyone and everyone[id].cells]
        if len({mark.earned for mark in graded}) > 1:
            for mark in graded:
                mark.notes.append("the team's members have different marks")


def _read_questions(assignment: Assignment, gradebook: Gradebook) -> list[Question]:
    """Return the gradebook's graded cells, in the order that they have in source/."""
    row = gradebook.db.query(AssignmentRow).filter_by(name=assignment.name).one_or_none()
    notebooks, questions = row.notebooks if row else [], []
    bonus = read_bonus_cells(assignment, gradebook)
    for notebook in notebooks:
        order = {}
        with suppress(LooplabError):
            cells = read_notebook(assignment.folder("source") / f"{notebook.name}.ipynb")["cells"]
            order = {grade_id(cell): position for position, cell in enumerate(cells)}
        written = {cell.name for cell in (*notebook.solution_cells, *notebook.task_cells)}
        graded = (*notebook.grade_cells, *notebook.task_cells)
        for cell in sorted(graded, key=lambda cell: order.get(cell.name, 10**6)):
            label = f"{notebook.name}: {cell.name}" if len(notebooks) > 1 else cell.name
            key = (notebook.name, cell.name)
            is_test, is_task = cell.name not in written, cell in notebook.task_cells
            questions.append(Question(key, label, cell.max_score, is_test, is_task, key in bonus))
    return questions
