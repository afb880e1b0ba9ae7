"""Plugins that bring the class's due dates and late policy to stock nbgrader."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from nbgrader.exchange import default
from nbgrader.plugins import LateSubmissionPlugin
from nbgrader.utils import get_username

from autograder._course import config
from autograder._policies.due_dates import Policies
from autograder._policies.due_file import read_due_file

__all__ = ["Fetch", "LatePolicy", "List", "Submit"]

_BEFORE_DATE = " · due "


class LatePolicy(LateSubmissionPlugin):  # type: ignore[misc]
    """For `AssignLatePenalties.plugin_class`: the penalty that `autograder grade` would give."""

    def late_submission_penalty(
        self, student_id: str, score: float, total_seconds_late: float
    ) -> Any:
        step = self.parent
        if gradebook := getattr(step, "gradebook", None):
            terms = Policies.read(gradebook, step.assignment_id, config.zone(self.config))
            submission = gradebook.find_submission(step.assignment_id, student_id)
            terms.write_extension(submission)
            if not (late := terms.lateness(student_id, submission.timestamp)):
                return None
            if terms.policy:
                points = gradebook.find_notebook(step.notebook_id, step.assignment_id).max_score
                return terms.policy.penalty(late, score, points) or None
            total_seconds_late = late.total_seconds()
        return super().late_submission_penalty(student_id, score, total_seconds_late)


class List(default.ExchangeList):  # type: ignore[misc]
    """For a student's `ExchangeFactory.list`: shows their due date in the Assignment List.

    That page has no column for one, so it follows the name. `Fetch` and `Submit` take it off again.
    """

    def list_files(self) -> Any:
        entries = super().list_files()
        if not (self.inbound or self.cached):
            student = self.coursedir.student_id
            student = get_username() if student in ("*", "") else student
            for entry in entries:
                dates = read_due_file(Path(self.root, entry["course_id"]), student)
                if due := dates.get(entry["assignment_id"]):
                    when = due["when"].replace("+", " plus ")  # which nbgrader bans from a name
                    self.log.info("%s is due %s. %s", entry["assignment_id"], when, due["late"])
                    entry["assignment_id"] += _BEFORE_DATE + when
        return entries


class _WithoutDate:
    coursedir: Any

    def start(self) -> Any:
        self.coursedir.assignment_id = self.coursedir.assignment_id.partition(_BEFORE_DATE)[0]
        return super().start()  # type: ignore[misc]


class Fetch(_WithoutDate, default.ExchangeFetchAssignment):  # type: ignore[misc]
    """For `ExchangeFactory.fetch_assignment`, beside `List`."""


class Submit(_WithoutDate, default.ExchangeSubmit):  # type: ignore[misc]
    """For `ExchangeFactory.submit`, beside `List`."""
