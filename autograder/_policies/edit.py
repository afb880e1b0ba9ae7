"""Changing a due date, an extension or the late policy. Penalties follow at once."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from nbgrader.api import Assignment as AssignmentRow
from nbgrader.api import Gradebook, SubmittedAssignment, SubmittedNotebook
from nbgrader.plugins import LateSubmissionPlugin
from nbgrader.preprocessors import AssignLatePenalties
from sqlalchemy import func

from autograder._course import config
from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable, transaction
from autograder._parsing.datetimes import parse_datetime, parse_duration
from autograder._policies.due_dates import Extension, LateRule, Policies
from autograder._policies.formatting import format_datetime
from autograder._policies.penalties import write_policies
from autograder._policies.publish import publish_due_dates
from autograder._roster.lookup import Roster
from looplab.errors import LooplabError

PLUGIN = "autograder.deadlines.LatePolicy"
NONE = ("none", "never", "off", "clear")


@dataclass
class PolicyChange:
    """`penalties` lists those that moved. `terms` are as they now stand, by assignment."""

    terms: dict[str, Policies] = field(default_factory=dict)
    penalties: list[dict[str, Any]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_policies(course: Assignment) -> dict[str, Policies]:
    """The terms of this assignment, or of all of them if it has no name."""
    zone, sources = config.zone(course.config), course.folder("source")
    names = [course.name] if course.name else [p.name for p in sources.glob("[!.]*") if p.is_dir()]
    if not course.has_gradebook():
        return {name: Policies(zone) for name in sorted(names)}
    with course.gradebook() as gradebook:
        return {name: Policies.read(gradebook, name, zone) for name in sorted(names)}


@contextmanager
def change_policies(
    course: Assignment, *, dry_run: bool
) -> Iterator[tuple[Gradebook, PolicyChange]]:
    """Make a change inside this, to one assignment or to all, and everything else follows."""
    effect, zone = PolicyChange(), config.zone(course.config)
    with transaction(course, dry_run=dry_run) as gradebook:
        names = [course.name] if course.name else [a.name for a in gradebook.assignments]
        before = {name: Policies.read(gradebook, name, zone) for name in names}
        penalties = _penalties(gradebook)
        yield gradebook, effect
        for name in names:
            now = Policies.read(gradebook, name, zone)
            for submission in gradebook.assignment_submissions(name):
                team = before[name].team_of(submission.student_id)
                if now.due is None or any(s in before[name].extensions for s in team):
                    submission.extension = None  # and written again below, if it still holds
            gradebook.db.flush()
            changed = now != before[name]
            effect.terms[name] = write_policies(
                config.named(course, name), gradebook, changed=changed
            )
        for (name, student), after in sorted(_penalties(gradebook).items()):
            if after != (was := penalties.get((name, student), 0)):
                moved = {"assignment": name, "student": student, "before": was, "after": after}
                effect.penalties.append(moved)
    if not dry_run:
        effect.notes += publish_or_warn(course)


def publish_or_warn(course: Assignment) -> list[str]:
    """Publish the dates. Returns a warning if that fails."""
    try:
        if course.has_gradebook():
            with course.gradebook() as gradebook:
                publish_due_dates(course, gradebook)
    except OSError as error:
        return [f"Students cannot see the change yet: {error.filename}: {error.strerror}."]
    return []


def set_due(assignment: Assignment, typed: str, *, dry_run: bool) -> PolicyChange:
    zone = config.zone(assignment.config)
    due = None if typed.strip().lower() in NONE else parse_datetime(typed, zone)
    with change_policies(assignment, dry_run=dry_run) as (gradebook, effect):
        row = gradebook.db.query(AssignmentRow).filter_by(name=assignment.name).one_or_none()
        if row is None:
            gradebook.db.add(row := AssignmentRow(assignment.name, course_id=gradebook.course_id))
        row.duedate = due
    return effect


def set_extension(
    assignment: Assignment, who: str, typed: str, *, dry_run: bool
) -> tuple[str, PolicyChange]:
    """Set a student's extension, in place of any earlier one. Also returns their id."""
    zone, name = config.zone(assignment.config), assignment.name
    with change_policies(assignment, dry_run=dry_run) as (gradebook, effect):
        student, terms = (
            Roster(assignment, gradebook).find(who),
            Policies.read(gradebook, name, zone),
        )
        extension = (
            None if typed.strip().lower() in (*NONE, "0") else _extension(typed, terms, name)
        )
        ClassTable(gradebook).put("extension", name, student, extension and asdict(extension))
        for submission in gradebook.assignment_submissions(name):
            if submission.student_id == student:
                submission.extension = None
    if not dry_run and extension and not _has_own_plugin(assignment):
        config.save(assignment, "AssignLatePenalties", "plugin_class", PLUGIN)
    return student, effect


def _extension(typed: str, terms: Policies, name: str) -> Extension:
    if terms.due is None:
        raise LooplabError(f"{name} has no due date.", f"Set one: `autograder due {name} WHEN`.")
    if span := parse_duration(typed):
        return Extension(*span)
    if re.fullmatch(r"\s*\+?[\d.]{1,4}\s*", typed):
        raise LooplabError(f"{typed!r} has no unit.", f'Write "{typed} days" or "{typed} hours".')
    until = parse_datetime(typed, terms.zone)
    if until <= terms.due:
        raise LooplabError(
            f"{format_datetime(until, terms.zone)} is not after the class's due date, "
            f"{format_datetime(terms.due, terms.zone)}.",
            "Give a later time, or `none` to take an extension away.",
        )
    return Extension(until=until.isoformat())


def read_late_rule(course: Assignment) -> LateRule | None:
    if not course.has_gradebook():
        return None
    with course.gradebook() as gradebook:
        records = ClassTable(gradebook)
        stored = records.get("late", course.name).get("") or records.get("late").get("")
    return LateRule(**stored) if stored else None


def parse_late_rule(
    old: LateRule | None, per_day: str | None, grace: str | None, cap: str | None
) -> LateRule:
    """What is not given stays as it was."""
    if old is None and per_day is None:
        raise LooplabError("There is no late policy yet.", "Start with a rate: --per-day 10%.")
    policy = old or LateRule()
    if per_day is not None:
        policy = replace(policy, per_day=_percent(per_day, "--per-day"))
    if cap is not None:
        cap = "100%" if cap.strip().lower() in NONE else cap
        policy = replace(policy, cap=_percent(cap, "--cap"))
    if grace is not None:
        span = (0, 0) if grace.strip().lower() in (*NONE, "0") else parse_duration(grace)
        if span is None:
            raise LooplabError(f"--grace {grace!r} is not a length of time.", "Try 15m, or 2h.")
        policy = replace(policy, grace_seconds=span[0] * 86400 + span[1])
    return policy


def set_late_rule(course: Assignment, policy: LateRule | None, *, dry_run: bool) -> PolicyChange:
    """For the course, or for one assignment. None removes what was set at that level."""
    with change_policies(course, dry_run=dry_run) as (gradebook, effect):
        ClassTable(gradebook).put("late", course.name, "", policy and asdict(policy))
    if policy and _has_own_plugin(course):
        effect.notes.append(
            f"This replaces the course's own late plugin, by a line in {config.FILE}."
        )
    if policy and not dry_run:
        config.save(course, "AssignLatePenalties", "plugin_class", PLUGIN)
    return effect


def _percent(typed: str, option: str) -> float:
    text = typed.strip().replace(",", ".")
    try:
        value = float(text.removesuffix("%"))
    except ValueError:
        value = math.nan
    if not 0 <= value <= 100:
        raise LooplabError(f"{option} {typed!r} is not a percentage from 0 to 100.", "Try 10%.")
    if 0 < value <= 1 and not text.endswith("%"):
        raise LooplabError(
            f"{option} {typed} could be {value:g}% or {value * 100:g}%.",
            "Write it with the % sign.",
        )
    return value


def _has_own_plugin(course: Assignment) -> bool:
    from autograder.deadlines import LatePolicy

    plugin = AssignLatePenalties(config=course.config).plugin_class
    return plugin not in (LateSubmissionPlugin, LatePolicy)


def _penalties(gradebook: Gradebook) -> dict[tuple[str, str], float]:
    whose = AssignmentRow.name, SubmittedAssignment.student_id
    query = gradebook.db.query(*whose, func.sum(SubmittedNotebook.late_submission_penalty))
    rows = query.select_from(SubmittedNotebook).join(SubmittedAssignment).join(AssignmentRow)
    return {(name, id): penalty or 0 for name, id, penalty in rows.group_by(*whose)}
