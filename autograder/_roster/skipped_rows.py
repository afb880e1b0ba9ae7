"""Recognizing the rows of a class list that are not students: titles, footers, staff and so on.

The guessing is frozen. Add no pattern: refuse a new oddity, and name the cause and the option.
"""

from __future__ import annotations

import re

from autograder._parsing.tables import Row, normalize_name
from autograder._roster.columns import IDENTIFYING_FIELDS, Header, count_headings, identify_field
from autograder._roster.person import EMAIL, STUDENT_ID

_TITLE = re.compile(
    r"(?i):$|\b(roster|class|list|course|section|students|export(ed)?|report|generated|term"
    r"|semester|20\d\d)\b"
)
_SEASON = re.compile(r"(?i)\b(spring|summer|autumn|fall|winter)\b")  # also people's names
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
    """Return whether a line is a title. A line with an address is not, whatever its words."""
    if "@" in text or STUDENT_ID.fullmatch(text):
        return normalize_name(text) in ("roster", "class", "logins", "users", "accounts", "github")
    return bool(_TITLE.search(text) or _SEASON.search(text))


def is_contact(text: str) -> bool:
    """Return whether a line is like "Instructor: x@u.edu" or "Exported by x@u.edu"."""
    return bool(_CONTACT.search(text))


def is_subheading(text: str) -> bool:
    return bool(_SUBHEADING.fullmatch(text))


def is_footer(text: str) -> bool:
    return "@" not in text and bool(_FOOTER.match(text))


def is_capitalized_word(text: str) -> bool:
    """Return whether the text is one word like "Owls". Few ids are."""
    return text.isalpha() and text.istitle()


def is_student_line(row: Row) -> bool:
    """Return whether a line, in a file of one column, is a student's id or address."""
    text = row[0]
    if EMAIL.search(text):
        return not is_contact(text)
    return bool(STUDENT_ID.fullmatch(text)) and not (_TITLE.search(text) or _SEASON.search(text))


def looks_like_student(row: Row, header: Header) -> bool:
    """Return whether a row above the headings looks like a student, and not like a title."""
    label = EMAIL.sub("", row[0])
    if len(row.cells) < max(2, len(header.row.cells)) or is_contact(", ".join(row.cells)):
        return False
    if _TITLE.search(label) or _STAFF.search(label):
        return False
    has_address = any(map(EMAIL.fullmatch, row.cells))
    return has_address or (count_headings(header.row) == 1 and not _SEASON.search(label))


def skip_reason(row: Row, header: Header, students: list[Row], *, is_near_end: bool) -> str | None:
    """Return what a row below the headings is, such as "a footer", or None if it is a student.

    `students` are the students' rows above it.
    """
    first, *others = filter(None, row.cells)
    if first.startswith("# ") or not any(map(normalize_name, row.cells)):
        return "a comment"
    if all(re.fullmatch(r"(?i)|muted|(manual|automatic) posting.*", cell) for cell in row.cells):
        return "Canvas's posting policy"
    name = "".join(header.get_value(row, field) for field in ("name", "first", "last"))
    if header.system == "canvas" and is_canvas_test_student(name):
        return "Canvas's test student"
    if header.get_value(row, "login").endswith("_previewuser"):
        return "Blackboard's preview user"
    if _STAFF.search(role := header.get_value(row, "role")) and "student" not in role.casefold():
        return "staff"
    if not others and is_subheading(first):
        return "a subheading"
    words = [cell for cell in row.cells if re.search(r"[^\W\d]", cell)]
    may_be_footer = is_near_end and len(words) == 1
    if may_be_footer and (is_footer(first) or _is_student_count(row, header, students)):
        return "a footer"
    return None


def is_canvas_test_student(name: str) -> bool:
    return normalize_name(name) in ("studenttest", "teststudent")


def _is_student_count(row: Row, header: Header, students: list[Row]) -> bool:
    """Return whether the row is a label and the class size, in a column that holds text above."""
    last = len(row.cells) - 1
    return (
        list(filter(None, row.cells))[1:] == [str(len(students))]
        and identify_field(header.row[last]) in IDENTIFYING_FIELDS
        and all(re.search(r"[^\W\d]", student[last]) for student in students)
        and bool(students)
    )
