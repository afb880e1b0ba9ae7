"""When work is due, and what lateness costs."""

from __future__ import annotations

from dataclasses import asdict
from datetime import UTC, datetime, time, timedelta
from typing import TYPE_CHECKING, Annotated, Any

import typer

from autograder.cli._printing import AnyName, Name, find, finish, penalty_lines
from looplab._shared.commands import AsJson, DryRun
from looplab.errors import LooplabError

if TYPE_CHECKING:
    from autograder._policies.due_dates import Policies


def timezone(
    zone: Annotated[
        list[str] | None, typer.Argument(metavar="[ZONE]", help="Such as Europe/London.")
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Set the time zone in which dates are typed and shown, or show it. Until then it is UTC.

    Run this once, before any due date. Dates already set stay at the same instant. Next:
    `autograder due`.
    """
    from autograder._course import config
    from autograder._parsing.timezones import parse_timezone
    from autograder._policies.edit import publish_or_warn, read_policies
    from autograder._policies.formatting import format_datetime

    course, notes = find(None), []
    if zone and dry_run:
        course.config.NbGraderAPI.timezone = parse_timezone(" ".join(zone))
    elif zone:
        config.save(course, "NbGraderAPI", "timezone", parse_timezone(" ".join(zone)))
        notes = publish_or_warn(course)
    name, now = config.zone_name(course.config), datetime.now(UTC).replace(second=0)
    local = format_datetime(now.replace(tzinfo=None), config.zone(course.config))
    lines = [f"The course's time zone is {name}, where it is now {local}."]
    lines += [_due(n, terms) for n, terms in read_policies(course).items() if terms.due]
    finish({"timezone": name}, lines, notes, dry_run, as_json)


def due(
    name: AnyName = None,
    when: Annotated[
        list[str] | None,
        typer.Argument(metavar="[WHEN]", help='Such as "friday 5pm", or `none` for no date.'),
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Set when an assignment is due. With no WHEN, show the dates and extensions.

    WHEN is in the course's time zone unless it names another, and a day alone ends at 23:59.
    Students see it in their Assignment List. Next: `autograder late`, `autograder release`.
    """
    from autograder._course import config
    from autograder._policies.edit import PolicyChange, read_policies, set_due
    from autograder._policies.formatting import format_datetime, format_iso

    course = find(name)
    if when:
        effect = set_due(course, " ".join(when), dry_run=dry_run)
        effect.notes += _doubts(effect.terms[course.name])
        if "timezone" not in course.config.NbGraderAPI and effect.terms[course.name].due:
            effect.notes.append("The course keeps UTC until you run `autograder timezone ZONE`.")
    else:
        effect = PolicyChange(read_policies(course))
    lines, entries = [], []
    for assignment, terms in effect.terms.items():
        own = {
            s: terms.due_for(s) for s in sorted({*terms.extensions, *terms.granted, *terms.teams})
        }
        later = {student: date for student, date in own.items() if date and date != terms.due}
        lines.append(_due(assignment, terms))
        lines += [f"  {s} has until {format_datetime(d, terms.zone)}." for s, d in later.items()]
        extensions = {student: format_iso(date) for student, date in later.items()}
        entry = {"assignment": assignment, "due": format_iso(terms.due), "extensions": extensions}
        entries.append(entry)
    data: dict[str, Any] = entries[0] if name else {"assignments": entries}
    data |= {"timezone": config.zone_name(course.config), "penalties": effect.penalties}
    finish(data, lines + penalty_lines(effect), effect.notes, dry_run, as_json)


def extend(
    name: Name,
    student: Annotated[str, typer.Argument(metavar="STUDENT", help="An id, address or name.")],
    when: Annotated[
        list[str],
        typer.Argument(metavar="WHEN", help='A length such as "2 days", a date, or `none`.'),
    ],
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Give one student longer, before or after they hand in.

    It replaces any extension that they had, and their penalty follows with no regrade. Next:
    `autograder feedback`, if theirs has gone out.
    """
    from autograder._policies.edit import set_extension
    from autograder._policies.formatting import format_datetime, format_iso

    assignment = find(name)
    id, effect = set_extension(assignment, student, " ".join(when), dry_run=dry_run)
    terms = effect.terms[assignment.name]
    date, team = terms.due_for(id), terms.team_of(id)
    line = f"{id} has no extension on {assignment.name}."
    if date and terms.due and date != terms.due:
        theirs, ours = (format_datetime(d, terms.zone) for d in (date, terms.due))
        line = f"For {', '.join(team)}, {assignment.name} is due {theirs}, in place of {ours}."
    data = {"assignment": assignment.name, "student": id, "due": format_iso(date)}
    lines = [line, *penalty_lines(effect)]
    finish(data | {"penalties": effect.penalties}, lines, effect.notes, dry_run, as_json)


def late(
    name: AnyName = None,
    per_day: Annotated[
        str | None, typer.Option(metavar="PERCENT", help="Of the points available: 10%, say.")
    ] = None,
    grace: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="Lateness that is free: 15m, say.")
    ] = None,
    cap: Annotated[
        str | None,
        typer.Option(metavar="PERCENT", help="The most that lateness can cost, or `none`."),
    ] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Remove the policy.")] = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Set the late policy of the course or of one assignment, or show it.

    Run this at any time: work that is already graded gets its new penalty with no regrade. Next:
    `autograder feedback`, if it has gone out.
    """
    from autograder._policies.edit import (
        PolicyChange,
        parse_late_rule,
        read_late_rule,
        read_policies,
        set_late_rule,
    )
    from autograder._policies.formatting import format_late_rule

    given = any(value is not None for value in (per_day, grace, cap))
    if clear and given:
        raise LooplabError("--clear removes the whole policy.", "Give it alone.")
    course, effect = find(name), PolicyChange()
    policy = read_late_rule(course)
    if given or clear:
        policy = None if clear else parse_late_rule(policy, per_day, grace, cap)
        effect = set_late_rule(course, policy, dry_run=dry_run)
    terms = effect.terms or read_policies(course)
    policy = terms[course.name].policy if name else policy
    free = "Late work loses nothing."
    lines = [format_late_rule(policy) or free]
    own = {n: t.policy for n, t in terms.items() if t.policy != policy}
    lines += [f"  {n} has its own: {format_late_rule(rule) or free}" for n, rule in own.items()]
    data = {"policy": policy and asdict(policy), "penalties": effect.penalties}
    finish(data, lines + penalty_lines(effect), effect.notes, dry_run, as_json)


def _due(name: str, terms: Policies) -> str:
    from autograder._policies.formatting import format_datetime

    if terms.due is None:
        return f"{name} has no due date."
    local, utc = format_datetime(terms.due, terms.zone), f" ({terms.due:%Y-%m-%d %H:%M} UTC)"
    return f"{name} is due {local}{utc}."


def _doubts(terms: Policies) -> list[str]:
    """What is possible, but more often a slip."""
    from autograder._parsing import datetimes

    if terms.due is None:
        return []
    local = terms.due.replace(tzinfo=UTC).astimezone(terms.zone)
    ahead = local - datetime.now(UTC)
    is_nearly_noon = datetimes.is_nearly_noon(local.hour, local.minute)
    doubts = {
        "That time has passed.": ahead < timedelta(),
        "That is more than a year away.": ahead > timedelta(days=366),
        "That is the start of the day. Its end is 23:59.": local.time() == time(),
        f"That is in the morning. The evening is 23:{local:%M}.": is_nearly_noon,
    }
    return [doubt for doubt, applies in doubts.items() if applies]
