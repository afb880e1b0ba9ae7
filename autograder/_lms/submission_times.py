"""Reading submission times from Moodle's grading worksheet, or any list with a column of times.

The guessing is frozen. Add no pattern: refuse a new oddity, name the cause, and show the ISO form.
"""

from __future__ import annotations

from datetime import datetime, timedelta, tzinfo

from autograder._parsing.datetimes import parse_datetime
from autograder._parsing.utc import utc_now
from autograder._roster.class_list import ClassList
from autograder._roster.lookup import Roster
from autograder._roster.person import Person
from looplab.errors import LooplabError


def match_students(sheet: ClassList, roster: Roster) -> list[tuple[str, Person]]:
    """Return the people who are on the roster, with their ids. Note any other row with a time."""
    matched = []
    for id, person in roster.match(sheet):
        if id in roster.ids:
            matched.append((id, person))
        elif sheet.get_value(person, "time"):
            sheet.notes.append(
                f"Row {person.row.number} of {sheet.path.name} was skipped, as {person.id} is not "
                "on the roster."
            )
    if not matched:
        raise LooplabError(
            f"Nobody in {sheet.path} is on the roster.", f"Run `autograder roster {sheet.path}`."
        )
    return matched


def read_times(
    sheet: ClassList, matched: list[tuple[str, Person]], zone: tzinfo
) -> dict[str, datetime]:
    """Return each student's time in naive UTC, by id.

    If a student has several rows, the latest counts, because the download has their last work.
    """
    if sheet.header.system != "worksheet" and not sheet.header.find_columns("time"):
        raise LooplabError(
            f"{sheet.path} has no column of times.", "Give that column the heading `submitted`."
        )
    column = {sheet.get_value(person, "time") for person in sheet.people} - {""}
    order = _find_date_order(column, zone)
    times: dict[str, datetime] = {}
    problems = []
    for id, person in matched:
        if typed := sheet.get_value(person, "time"):
            try:
                when = parse_datetime(typed, zone, recorded=True, order=order)
                times[id] = max(when, times.get(id, when))
            except LooplabError as error:
                problems.append(f"row {person.row.number}: {error.cause}")
    sheet.refuse_if_any(problems, 'Write times as in "2027-03-01 23:59".')
    tomorrow = utc_now() + timedelta(days=1)
    if future := [id for id, when in times.items() if when > tomorrow]:
        sheet.notes.append(f"{sheet.path.name} gives a time in the future for {', '.join(future)}.")
    return times


def _find_date_order(column: set[str], zone: tzinfo) -> str:
    """Return "dm" or "md" if every time parses in only that order of day and month, or ""."""

    def all_parse(order: str) -> bool:
        try:
            return all(parse_datetime(typed, zone, recorded=True, order=order) for typed in column)
        except LooplabError:
            return False

    orders = list(filter(all_parse, ["dm", "md"]))
    return orders[0] if len(orders) == 1 else ""
