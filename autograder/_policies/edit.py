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

from autograder._course import config as settings
from autograder._course.assignment import Assignment
from autograder._course.class_table import Records, transaction
from autograder._parsing import datetimes as dates
from autograder._policies import formatting as wording
from autograder._policies import penalties as _late
from autograder._policies import publish as publishing
from autograder._policies.due_dates import Extension, Policy, Terms
from autograder._roster.update import Roster
from looplab.errors import LooplabError

PLUGIN = "autograder.deadlines.LatePolicy"
NONE = ("none", "never", "off", "clear")


@dataclass
class Effect:
    """`penalties` lists those that moved. `terms` are as they now stand, by assignment."""

    terms: dict[str, Terms] = field(default_factory=dict)
    penalties: list[dict[str, Any]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def look(course: Assignment) -> dict[str, Terms]:
    """The terms of this assignment, or of all of them if it has no name."""
    zone, sources = settings.zone(course.config), course.folder("source")
    names = [course.name] if course.name else [p.name for p in sources.glob("[!.]*") if p.is_dir()]
    if not course.has_gradebook():
        return {name: Terms(zone) for name in sorted(names)}
    with course.gradebook() as gradebook:
        return {name: Terms.read(gradebook, name, zone) for name in sorted(names)}


@contextmanager
def changing(course: Assignment, *, dry_run: bool) -> Iterator[tuple[Gradebook, Effect]]:
    """Make a change inside this, to one assignment or to all, and everything else follows."""
    effect, zone = Effect(), settings.zone(course.config)
    with transaction(course, dry_run=dry_run) as gradebook:
        names = [course.name] if course.name else [a.name for a in gradebook.assignments]
        before = {name: Terms.read(gradebook, name, zone) for name in names}
        penalties = _penalties(gradebook)
        yield gradebook, effect
        for name in names:
            now = Terms.read(gradebook, name, zone)
            for submission in gradebook.assignment_submissions(name):
                team = before[name].team_of(submission.student_id)
                if now.due is None or any(s in before[name].extensions for s in team):
                    submission.extension = None  # and written again below, if it still holds
            gradebook.db.flush()
            changed = now != before[name]
            effect.terms[name] = _late.settle(
                settings.named(course, name), gradebook, changed=changed
            )
        for (name, student), after in sorted(_penalties(gradebook).items()):
            if after != (was := penalties.get((name, student), 0)):
                moved = {"assignment": name, "student": student, "before": was, "after": after}
                effect.penalties.append(moved)
    if not dry_run:
        effect.notes += tell_students(course)


def tell_students(course: Assignment) -> list[str]:
    """Publish the dates. Returns a warning if that fails."""
    try:
        if course.has_gradebook():
            with course.gradebook() as gradebook:
                publishing.publish(course, gradebook)
    except OSError as error:
        return [f"Students cannot see the change yet: {error.filename}: {error.strerror}."]
    return []


def set_due(assignment: Assignment, typed: str, *, dry_run: bool) -> Effect:
    zone = settings.zone(assignment.config)
    due = None if typed.strip().lower() in NONE else dates.moment(typed, zone)
    with changing(assignment, dry_run=dry_run) as (gradebook, effect):
        row = gradebook.db.query(AssignmentRow).filter_by(name=assignment.name).one_or_none()
        if row is None:
            gradebook.db.add(row := AssignmentRow(assignment.name, course_id=gradebook.course_id))
        row.duedate = due
    return effect


def extend(assignment: Assignment, who: str, typed: str, *, dry_run: bool) -> tuple[str, Effect]:
    """Set a student's extension, in place of any earlier one. Also returns their id."""
    zone, name = settings.zone(assignment.config), assignment.name
    with changing(assignment, dry_run=dry_run) as (gradebook, effect):
        student, terms = Roster(assignment, gradebook).find(who), Terms.read(gradebook, name, zone)
        extension = (
            None if typed.strip().lower() in (*NONE, "0") else _extension(typed, terms, name)
        )
        Records(gradebook).put("extension", name, student, extension and asdict(extension))
        for submission in gradebook.assignment_submissions(name):
            if submission.student_id == student:
                submission.extension = None
    if not dry_run and extension and not _has_own_plugin(assignment):
        settings.save(assignment, "AssignLatePenalties", "plugin_class", PLUGIN)
    return student, effect


def _extension(typed: str, terms: Terms, name: str) -> Extension:
    if terms.due is None:
        raise LooplabError(f"{name} has no due date.", f"Set one: `autograder due {name} WHEN`.")
    if span := dates.length(typed):
        return Extension(*span)
    if re.fullmatch(r"\s*\+?[\d.]{1,4}\s*", typed):
        raise LooplabError(f"{typed!r} has no unit.", f'Write "{typed} days" or "{typed} hours".')
    until = dates.moment(typed, terms.zone)
    if until <= terms.due:
        raise LooplabError(
            f"{wording.moment(until, terms.zone)} is not after the class's due date, "
            f"{wording.moment(terms.due, terms.zone)}.",
            "Give a later time, or `none` to take an extension away.",
        )
    return Extension(until=until.isoformat())


def policy_of(course: Assignment) -> Policy | None:
    if not course.has_gradebook():
        return None
    with course.gradebook() as gradebook:
        records = Records(gradebook)
        stored = records.get("late", course.name).get("") or records.get("late").get("")
    return Policy(**stored) if stored else None


def new_policy(
    old: Policy | None, per_day: str | None, grace: str | None, cap: str | None
) -> Policy:
    """What is not given stays as it was."""
    if old is None and per_day is None:
        raise LooplabError("There is no late policy yet.", "Start with a rate: --per-day 10%.")
    policy = old or Policy()
    if per_day is not None:
        policy = replace(policy, per_day=_percent(per_day, "--per-day"))
    if cap is not None:
        cap = "100%" if cap.strip().lower() in NONE else cap
        policy = replace(policy, cap=_percent(cap, "--cap"))
    if grace is not None:
        span = (0, 0) if grace.strip().lower() in (*NONE, "0") else dates.length(grace)
        if span is None:
            raise LooplabError(f"--grace {grace!r} is not a length of time.", "Try 15m, or 2h.")
        policy = replace(policy, grace_seconds=span[0] * 86400 + span[1])
    return policy


def set_policy(course: Assignment, policy: Policy | None, *, dry_run: bool) -> Effect:
    """For the course, or for one assignment. None removes what was set at that level."""
    with changing(course, dry_run=dry_run) as (gradebook, effect):
        Records(gradebook).put("late", course.name, "", policy and asdict(policy))
    if policy and _has_own_plugin(course):
        effect.notes.append(
            f"This replaces the course's own late plugin, by a line in {settings.FILE}."
        )
    if policy and not dry_run:
        settings.save(course, "AssignLatePenalties", "plugin_class", PLUGIN)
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
