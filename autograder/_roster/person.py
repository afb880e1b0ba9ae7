"""A person in a class list, and how ids, names and addresses are written."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from autograder._parsing.tables import Row, normalize_name
from autograder._roster.enrolment import Status

# An id is the name of a folder, and nbgrader puts it in glob patterns.
STUDENT_ID = re.compile(r"\w(?:[\w.@+\\-]{0,98}[\w-])?")
EMAIL = re.compile(r"""\w[^\s@<>()\[\],;:"/]*@[\w-]+(?:\.[\w-]+)+""")
_NO_VALUE = re.compile(r"|-+|(?i:#?n/a)|NULL|None|NaN")
_SUFFIX = re.compile(r",? ((?:[JS]r|II|III|IV|Ph\.?D)\.?)(?=,|$)")


@dataclass
class Person:
    """The person on one row of a class list.

    `lms` is Canvas's number for them, and `number` is the school's. `is_id_from_email` says that
    the id is only the part of the e-mail address before the @.
    """

    row: Row
    id: str
    first: str = ""
    last: str = ""
    email: str = ""
    lms: str = ""
    number: str = ""
    is_id_from_email: bool = False
    status: Status = field(default_factory=Status)

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}".strip()

    def find_problem(self) -> str | None:
        """Return why this person cannot go in the gradebook, or None if they can."""
        if any("\n" in text for text in (self.id, self.name, self.email)):
            return "a value runs over several lines, so an extra quotation mark may hide students"
        if _NO_VALUE.fullmatch(self.id):
            return f"{self.row} has no {'e-mail address' if self.is_id_from_email else 'id'}"
        if re.fullmatch(r"\d([.,]\d+)?[eE]\+\d+|\d+\.0+", self.id):
            return f"a spreadsheet has turned the id into the number {self.id}"
        if re.fullmatch(r"\d\d?-(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)", self.id):
            return f"a spreadsheet has turned the id into the date {self.id}"
        if not STUDENT_ID.fullmatch(self.id):
            return f"{self.id!r} cannot be an id, which has only letters, digits and . _ - @ + \\"
        if max(len(self.first), len(self.last), len(self.email)) > 128:
            return "a name or address is longer than the gradebook's 128 characters"
        return None


def make_id_from_email(email: str) -> str:
    """Return the part before the @, without the characters ' and + that an id cannot have."""
    return re.sub(r"['’]", "", email.partition("@")[0]).replace("+", "-") if "@" in email else ""


def split_name(name: str) -> tuple[str, str]:
    """Return the first and the last name. "Jr." goes with the last, wherever it was written."""
    suffixes, name = _SUFFIX.findall(name), _SUFFIX.sub("", name)
    if "," in name:
        last, _, first = name.partition(",")
    else:
        first, _, last = name.rpartition(" ")
    return first.strip(), " ".join([last.strip(), *suffixes])


def remove_name_part(name: str, part: str) -> str:
    """Return the name without a part that another column gives. "Name" may or may not hold it."""
    return re.sub(rf"(?i)(^|,? ){re.escape(part)}(,? |$)", " ", name, count=1).strip() or name


def split_name_words(name: str) -> set[str]:
    """Return the normalized words of a name, to compare it with another."""
    return set(map(normalize_name, re.split(r"[\s,-]", name))) - {""}
