"""Bringing the gradebook into line with the class's extensions, teams and late policy."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from nbgrader.api import Assignment as AssignmentRow
from nbgrader.api import Grade, Gradebook, Notebook, SubmittedAssignment
from nbgrader.preprocessors import AssignLatePenalties
from sqlalchemy import func
from sqlalchemy.orm import selectinload

from autograder._course import config
from autograder._course.assignment import Assignment, _Log
from autograder._policies.due_dates import Policies
from autograder._policies.publish import publish_due_dates
from autograder._policies.team_marks import share_team_marks


def apply_policies(assignment: Assignment) -> None:
    """Write extensions, teams' marks and penalties. With none of those, nothing changes."""
    if not assignment.has_gradebook():
        return
    with assignment.gradebook() as gradebook:
        write_policies(assignment, gradebook)
        gradebook.db.commit()
        with suppress(OSError):  # the grades stand, whether or not the exchange is in reach
            publish_due_dates(assignment, gradebook)


def write_policies(
    assignment: Assignment, gradebook: Gradebook, *, changed: bool = False
) -> Policies:
    """As `apply`, without committing. `changed` says that a date or the policy has just changed,
    so that penalties which came from elsewhere are out of date too."""
    terms = Policies.read(gradebook, assignment.name, config.zone(assignment.config))
    if not (changed or terms.policy or terms.extensions or terms.teams):
        return terms
    share_team_marks(gradebook, assignment.name, terms)
    query = gradebook.db.query
    submissions = query(SubmittedAssignment).join(AssignmentRow).filter_by(name=assignment.name)
    # nbgrader's own sums have no index, and slow down with the square of the class.
    scores = dict(query(Grade.notebook_id, func.sum(Grade.score)).group_by(Grade.notebook_id).all())
    points = dict(query(Notebook.id, Notebook.max_score).all())
    plugin = _own_plugin(assignment)
    for submission in submissions.options(selectinload(SubmittedAssignment.notebooks)):
        student = submission.student_id
        if not (terms.write_extension(submission) or changed or terms.policy):
            continue
        late = terms.lateness(student, submission.timestamp)
        for book in submission.notebooks:
            score, penalty = scores.get(book.id, 0), None
            if late and terms.policy:
                penalty = terms.policy.penalty(late, score, points[book.notebook_id])
            elif late:
                penalty = plugin.late_submission_penalty(student, score, late.total_seconds())
            book.late_submission_penalty = max(0, min(score, penalty or 0)) or None
    gradebook.db.flush()
    return terms


def _own_plugin(assignment: Assignment) -> Any:
    """What the course has told nbgrader to do about lateness, which by default is nothing."""
    step = AssignLatePenalties(config=assignment.config, log=_Log())
    step.init_plugin()
    return step.plugin_inst
