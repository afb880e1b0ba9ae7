"""Reading submission times from Moodle's grading worksheet, or any list with a column of times.

The guessing is frozen. Add no pattern: refuse a new oddity, name the cause, and show the ISO form.
"""

from __future__ import annotations

import re
from datetime import datetime, timedelta, tzinfo

from autograder._parsing.datetimes import parse_datetime
from autograder._parsing.tables import Row
from autograder._parsing.utc import utc_now
from autograder._roster.class_list import ClassList
from autograder._roster.columns import Header
from autograder._roster.lookup import Roster
from autograder._roster.person import Person
from looplab.errors import LooplabError

_DATE_OR_TIME = re.compile(r"\d:\d\d|\d[./-]\d+[./-]\d")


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
    _refuse_two_times(sheet, [person.row for _, person in matched])
    column = {sheet.get_value(person, "time") for person in sheet.people} - {""}
    order = _find_date_order(column, zone)
    times: dict[str, datetime] = {}
    problems = []
    for id, person in matched:
        if sheet.get_value(person, "time"):
            try:
                when = _parse_time(sheet.header, person.row, zone, order)
                times[id] = max(when, times.get(id, when))
            except LooplabError as error:
                problems.append(f"row {person.row.number}: {error.cause}")
    sheet.refuse_if_any(problems, 'Write times as in "2027-03-01 23:59".')
    tomorrow = utc_now() + timedelta(days=1)
    if future := [id for id, when in times.items() if when > tomorrow]:
        sheet.notes.append(f"{sheet.path.name} gives a time in the future for {', '.join(future)}.")
    return times


def _refuse_two_times(sheet: ClassList, rows: list[Row]) -> None:
    """Refuse a row with two different times, or with the date and the time in separate columns."""
    columns = sheet.header.find_columns("time")
    for row in rows:
        filled = [i for i in columns if _DATE_OR_TIME.search(row[i])]
        if len({row[i] for i in filled}) > 1:
            headings = " and ".join(repr(sheet.header.row[i]) for i in filled)
            sheet.refuse_row(
                row,
                f"{headings} could each be the time of the submission.",
                'Keep one column, with the date and the time as in "2027-03-01 23:59".',
            )


def _parse_time(header: Header, row: Row, zone: tzinfo, order: str) -> datetime:
    """Return the row's time. Refuse it if a zone that is given elsewhere would change it."""
    typed = header.get_value(row, "time")
    when = parse_datetime(typed, zone, recorded=True, order=order)
    if when.year == 1970:
        raise LooplabError(f"{typed!r} is what programs write for no time. Empty the cell.")
    for label in _find_zone_labels(header, row):
        try:
            labelled = parse_datetime(f"{typed} {label}", zone, recorded=True, order=order)
        except LooplabError:  # the label is not a zone, or the time has a zone of its own
            continue
        if labelled != when:
            raise LooplabError(
                f"{typed!r} would be read in the course's time zone, but the sheet says {label}. "
                f"Write {label} after each time."
            )
    return when


def _find_zone_labels(header: Header, row: Row) -> list[str]:
    """Return the text that may name a zone: as in "Submitted (UTC)", or in a column "Zone"."""
    headings = " ".join(header.row[i] for i in header.find_columns("time"))
    labels: list[str] = re.findall(r"[(\[]([A-Za-z][^)\]]*)", headings)
    return labels + [row[header.find_column(heading)] for heading in ("Time zone", "Zone", "TZ")]


def _find_date_order(column: set[str], zone: tzinfo) -> str:
    """Return "dm" or "md" if every time parses in only that order of day and month, or ""."""

    def all_parse(order: str) -> bool:
        try:
            return all(parse_datetime(typed, zone, recorded=True, order=order) for typed in column)
        except LooplabError:
            return False

    orders = list(filter(all_parse, ["dm", "md"]))
    return orders[0] if len(orders) == 1 else ""
