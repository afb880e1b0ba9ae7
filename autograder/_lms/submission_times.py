"""When each student handed in, by Moodle's grading worksheet or any list with a column of times."""

from __future__ import annotations

from datetime import UTC, datetime, timedelta, tzinfo

from autograder._parsing.datetimes import parse_datetime
from autograder._roster.class_list import ClassList
from autograder._roster.lookup import Roster
from autograder._roster.person import Person
from looplab.errors import LooplabError


def match_students(sheet: ClassList, roster: Roster) -> list[tuple[str, Person]]:
    """The rows of those on the roster. Any other row with a time gets a note."""
    matched = []
    for id, person in roster.match(sheet):
        if id in roster.ids:
            matched.append((id, person))
        elif sheet.value(person, "time"):
            sheet.notes.append(
                f"Row {person.row.number} of {sheet.path.name} was passed over, as {person.id} is "
                "not on the roster."
            )
    if not matched:
        raise LooplabError(
            f"Nobody in {sheet.path} is on the roster.", f"Run `autograder roster {sheet.path}`."
        )
    return matched


def read_times(
    sheet: ClassList, matched: list[tuple[str, Person]], zone: tzinfo
) -> dict[str, datetime]:
    """Of several rows for one student the latest counts, since the download has their last work."""
    if sheet.header.system != "worksheet" and not sheet.header.columns("time"):
        raise LooplabError(f"{sheet.path} has no column of times.", "Head it `submitted`.")
    order = _order({sheet.value(person, "time") for person in sheet.people} - {""}, zone)
    found: dict[str, datetime] = {}
    faults = []
    for id, person in matched:
        if typed := sheet.value(person, "time"):
            try:
                when = parse_datetime(typed, zone, recorded=True, order=order)
                found[id] = max(when, found.get(id, when))
            except LooplabError as error:
                faults.append(f"row {person.row.number}: {error.cause}")
    sheet.refuse(faults, 'Write times as in "2027-03-01 23:59".')
    tomorrow = datetime.now(UTC).replace(tzinfo=None) + timedelta(days=1)
    if ahead := [id for id, when in found.items() if when > tomorrow]:
        sheet.notes.append(f"{sheet.path.name} gives a time in the future for {', '.join(ahead)}.")
    return found


def _order(column: set[str], zone: tzinfo) -> str:
    """Whether the day or the month comes first, if the whole column reads in only one way."""

    def reads(order: str) -> bool:
        try:
            return all(parse_datetime(typed, zone, recorded=True, order=order) for typed in column)
        except LooplabError:
            return False

    fitting = list(filter(reads, ["dm", "md"]))
    return fitting[0] if len(fitting) == 1 else ""
