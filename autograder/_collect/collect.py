"""From the exchange to submitted/."""

from __future__ import annotations

from datetime import datetime
from typing import Any

from nbgrader.exchange import ExchangeFactory
from nbgrader.exchange.default import ExchangeCollect
from nbgrader.utils import parse_utc

from autograder._course.assignment import Assignment, Outcome, StepFailed
from autograder._policies.team_work import own_folder, share_team_work
from autograder.exchange import Collect
from looplab.errors import LooplabError


def collect(assignment: Assignment, *, dry_run: bool) -> tuple[list[Outcome], list[str]]:
    """Take each student's latest submission. Also returns nbgrader's warnings."""
    step = ExchangeFactory(config=assignment.config).collect
    try:
        if step is ExchangeCollect:
            step = assignment.config.ExchangeFactory.collect = Collect
        if issubclass(step, Collect):
            options: dict[str, Any] = {"update": True, "dry_run": dry_run, "assignment": assignment}
            outcomes, warnings = assignment.exchange("Collect", **options)[0], list[str]()
        else:
            outcomes, warnings = _collect_by_plugin(assignment, dry_run)
    except StepFailed as error:
        raise LooplabError(
            f"The exchange cannot be read: {error}",
            f"Run `autograder release {assignment.name}` first, or check Exchange.root.",
        ) from None
    if not dry_run:
        share_team_work(assignment)
    return outcomes, warnings


def _collect_by_plugin(assignment: Assignment, dry_run: bool) -> tuple[list[Outcome], list[str]]:
    """A course with an exchange of its own kind, which must vouch for names and times itself."""
    before, warnings = _collected(assignment), list[str]()
    handed_in, _ = assignment.exchange("List", inbound=True)
    after = {
        entry["student_id"]: max(parse_utc(s["timestamp"]) for s in entry["submissions"])
        for entry in handed_in
    }
    if not dry_run:
        _, warnings = assignment.exchange("Collect", update=True)
        after = {student: _collected(assignment, student)[student] for student in after}
    outcomes = []
    for student, when in sorted(after.items()):
        known = before.get(student)
        status = "unchanged" if known and known >= when else "updated"
        status = status if student in before else "collected"
        outcomes.append(Outcome(student, status, f"handed in {when:%Y-%m-%d %H:%M} UTC"))
    return outcomes, warnings if outcomes else []


def _collected(assignment: Assignment, only: str | None = None) -> dict[str, datetime | None]:
    timestamp = assignment.coursedir.get_existing_timestamp
    students = [only] if only else assignment.students("submitted")
    return {s: timestamp(str(own_folder(assignment, s))) for s in students}
