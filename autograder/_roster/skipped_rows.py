"""The rows of a class list that are not students: titles, subheadings, footers and staff."""

from __future__ import annotations

import re

from autograder._parsing.tables import Row, normalize_name
from autograder._roster.columns import IDENTIFYING, Header, count_headings, heading_meaning
from autograder._roster.person import EMAIL, STUDENT_ID

_TITLE = re.compile(
    r"(?i):$|\b(roster|class|list|course|section|students|export(ed)?|report|generated|term"
    r"|semester|20\d\d)\b"
)
_SEASON = re.compile(r"(?i)\b(spring|summer|autumn|fall|winter)\b")  # which are names too
_SUBHEADING = re.compile(
    r"(?=[A-Z])(?i:(mon|tues|wednes|thurs|fri|satur|sun)day|morning|afternoon|evening|enrolled"
    r"|wait(ing)?[ -]?list(ed)?|auditors|(section|group|lab|tutorial) \w+):?"
)
_FOOTER = re.compile(
    r"(?i)(grand )?(totals?|count|average|enrolled|number of|generated|exported|printed|end of"
    r"|page \d|\d+ students|\d+ rows)\b"
)
_ROLES = (
    r"teacher|instructor|lecturer|professor|tutor|demonstrator|faculty|staff|assistant|observer"
    r"|designer|grader|administrator|course builder"
)
_STAFF = re.compile(rf"(?i){_ROLES}|^ta$")
_CONTACT = re.compile(
    rf"(?i)^((course|class|teaching) )?(contact|from|ta|{_ROLES})s?( e-?mail)?(:|,? \S+@\S+$)"
    r"|\b(by|from|contact):? \S+@\S+$|^(roster|class|course) [^@:,]*@[^@]*$"
)


def is_title(text: str) -> bool:
    """A line with an address is somebody's, whatever words are in it."""
    if "@" in text or STUDENT_ID.fullmatch(text):
        return normalize_name(text) in ("roster", "class", "logins", "users", "accounts", "github")
    return bool(_TITLE.search(text) or _SEASON.search(text))


def is_contact(text: str) -> bool:
    """As in "Instructor: x@u.edu" or "Exported by x@u.edu"."""
    return bool(_CONTACT.search(text))


def is_subheading(text: str) -> bool:
    return bool(_SUBHEADING.fullmatch(text))


def is_footer(text: str) -> bool:
    return "@" not in text and bool(_FOOTER.match(text))


def is_plain_word(text: str) -> bool:
    """As "Owls" is, and as few ids are."""
    return text.isalpha() and text.istitle()


def is_a_students_line(row: Row) -> bool:
    """In a file of one column."""
    text = row[0]
    if EMAIL.search(text):
        return not is_contact(text)
    return bool(STUDENT_ID.fullmatch(text)) and not (_TITLE.search(text) or _SEASON.search(text))


def is_like_a_student(row: Row, header: Header) -> bool:
    """For a row above the headings."""
    label = EMAIL.sub("", row[0])
    if len(row.cells) < max(2, len(header.row.cells)) or is_contact(", ".join(row.cells)):
        return False
    if _TITLE.search(label) or _STAFF.search(label):
        return False
    has_address = any(map(EMAIL.fullmatch, row.cells))
    return has_address or (count_headings(header.row) == 1 and not _SEASON.search(label))


def skip_reason(row: Row, header: Header, students: list[Row], *, is_near_end: bool) -> str:
    """What a row below the headings is, if it is not one more of the `students`."""
    first, *others = filter(None, row.cells)
    if first.startswith("# ") or not any(map(normalize_name, row.cells)):
        return "a comment"
    if all(re.fullmatch(r"(?i)|muted|(manual|automatic) posting.*", cell) for cell in row.cells):
        return "Canvas's posting policy"
    name = normalize_name("".join(header.value(row, field) for field in ("name", "first", "last")))
    if header.system == "canvas" and name in ("studenttest", "teststudent"):
        return "Canvas's test student"
    if header.value(row, "login").endswith("_previewuser"):
        return "Blackboard's preview user"
    if _STAFF.search(role := header.value(row, "role")) and "student" not in role.casefold():
        return "staff"
    if not others and is_subheading(first):
        return "a subheading"
    words = [cell for cell in row.cells if re.search(r"[^\W\d]", cell)]
    if is_near_end and len(words) == 1 and (is_footer(first) or _counts(row, header, students)):
        return "a footer"
    return ""


def _counts(row: Row, header: Header, students: list[Row]) -> bool:
    """Any label and the number of students, where the others have a name, login or address."""
    last = len(row.cells) - 1
    return (
        list(filter(None, row.cells))[1:] == [str(len(students))]
        and heading_meaning(header.row[last]) in IDENTIFYING
        and all(re.search(r"[^\W\d]", student[last]) for student in students)
        and bool(students)
    )
