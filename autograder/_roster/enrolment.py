"""Reading from a class list whether each student is still in the class.

Only words are read. A registrar's codes differ between schools: W is withdrawn at one, and
waitlisted at another.
"""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from autograder._parsing.tables import Row, normalize_name
from autograder._roster.columns import Header

State = Literal["enrolled", "waiting", "unknown", "left", "not given"]

_STATUS_HEADING = re.compile(
    r"(student|course|class|section|user|account|current)?"
    r"((enroll?ment|enrl|enroll?|registration|reg|roster)(stat|state|status)?|status)"
    r"(notes?|code|desc|description|reason)?"
)
# Columns of yes and no, such as Moodle's Suspended and Blackboard's Availability.
_YES_IF_LEFT = {"suspended", "dropped", "withdrawn", "inactive"}
_YES_IF_ENROLLED = {"availability", "available", "active", "enrolled", "registered"}
_YES, _NO = {"yes", "y", "true", "1", "x"}, {"no", "n", "false", "0"}
_DATE_HEADING = re.compile(
    r"(drop|dropped|withdrawal|withdrawn?)(date|dt|on)|date(dropped|withdrawn)"
)
_WORDS: dict[State, re.Pattern[str]] = {
    "left": re.compile(
        r"(drop(ped)?(out)?|withdr(awn?|awal|ew)|inactive|suspended|cancell?ed|deleted?|removed"
        r"|left|disabled|unavailable|(un|de|dis)(enroll?ed|registered)"
        r"|(not|nolonger)(enroll?ed|registered|current|active))+"
    ),
    "enrolled": re.compile(
        r"((re)?(enroll?ed|registered)|active|current|available|added|invited|reinstated"
        r"|audit(ing|or)?|fulltime|parttime)+"
    ),
    "waiting": re.compile(r"wait(ing)?(list(ed)?)?"),
}
# Words that change nothing, as in "**Web Registered**" and "Dropped (was enrolled)".
_FILLER = re.compile(
    r"\(was [^)]*\)|\b(web|course|class|students?|admin|administrative(ly)?|officially|late|by|on"
    r"|from|the|(with|without) record)\b|(?<=[a-z)] )\(?w\)?$"
)


@dataclass(frozen=True)
class Status:
    """What a row says of a student's enrolment. `text` is in the file's own words."""

    state: State = "not given"
    text: str = ""


def read_status(header: Header, row: Row) -> Status:
    """Return the row's status. If one of several columns says that they left, they did."""
    found = [
        _read_cell(heading, row[i])
        for i, heading in enumerate(header.row.cells)
        # The Status of Moodle's worksheet is that of the submission.
        if not (header.system == "worksheet" and normalize_name(heading) == "status")
    ]
    return _choose(found, ["left", "unknown", "waiting", "enrolled"])


def merge_statuses(one: Status, other: Status) -> Status:
    """Return the status of a student with two rows. Leaving one section for another is staying."""
    return _choose([one, other], ["enrolled", "waiting", "unknown", "not given", "left"])


def says_left(text: str) -> bool:
    return _read_words(text) == "left"


def describe_unclear(statuses: dict[str, Status]) -> list[str]:
    """Return a note for each status that is a waiting list's, or is not known."""
    ids: dict[Status, list[str]] = defaultdict(list)
    for id, status in statuses.items():
        if status.state in ("waiting", "unknown"):
            ids[status].append(id)
    notes = []
    for status, students in ids.items():
        who = ", ".join(students[:10]) + (
            f" and {len(students) - 10} more" if students[10:] else ""
        )
        if status.state == "waiting":
            notes.append(f"On the roster, though their status is {status.text!r}: {who}.")
        else:
            notes.append(
                f"The status {status.text!r} is not known, so it was ignored for {who}. If they "
                "have left the class, write `Dropped` in a column `Status`."
            )
    return notes


def _choose(statuses: list[Status], order: list[State]) -> Status:
    return next((s for state in order for s in statuses if s.state == state), Status())


def _read_cell(heading: str, cell: str) -> Status:
    key, value = normalize_name(heading), normalize_name(cell)
    if value in ("", "na"):
        return Status()
    if key in _YES_IF_LEFT | _YES_IF_ENROLLED and value in _YES | _NO:
        has_left = (key in _YES_IF_LEFT) == (value in _YES)
        return Status("left" if has_left else "enrolled", f"{heading}: {cell}")
    if key in _YES_IF_LEFT | _YES_IF_ENROLLED or _STATUS_HEADING.fullmatch(key):
        return Status(_read_words(cell), cell)
    if _DATE_HEADING.fullmatch(key):  # the day that they left, or the last day on which they may
        return Status("unknown", f"a date under {heading}")
    return Status()


def _read_words(text: str) -> State:
    letters = "".join(filter(str.isalpha, _FILLER.sub("", text.casefold())))
    return next((state for state, words in _WORDS.items() if words.fullmatch(letters)), "unknown")
