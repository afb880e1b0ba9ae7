"""A person in a class list, and how ids, names and addresses are written."""

from __future__ import annotations

import re
from dataclasses import dataclass

from autograder._parsing.tables import Row, normalize_name

STUDENT_ID = re.compile(
    r"\w(?:[\w.@-]{0,98}[\w-])?"
)  # it names a folder, and nbgrader globs with it
EMAIL = re.compile(r"""\w[^\s@<>()\[\],;:"/]*@[\w-]+(?:\.[\w-]+)+""")
_NOTHING = re.compile(r"|-+|(?i:#?n/a)|NULL|None|NaN")
_SUFFIX = re.compile(r",? ((?:[JS]r|II|III|IV|Ph\.?D)\.?)(?=,|$)")


@dataclass
class Person:
    """`derived` says that the id is only the first part of the e-mail address. `lms` is Canvas's
    number for them, and `number` is the school's."""

    row: Row
    id: str
    first: str = ""
    last: str = ""
    email: str = ""
    lms: str = ""
    number: str = ""
    derived: bool = False

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}".strip()

    @property
    def fault(self) -> str:
        """Why they cannot go in the gradebook, if they cannot."""
        if any("\n" in text for text in (self.id, self.name, self.email)):
            return "a value runs over several lines, so a stray quotation mark may hide students"
        if _NOTHING.fullmatch(self.id):
            return f"{self.row} has no {'e-mail address' if self.derived else 'id'}"
        if re.fullmatch(r"\d([.,]\d+)?[eE]\+\d+|\d+\.0+", self.id):
            return f"a spreadsheet has turned the id into the number {self.id}"
        if not STUDENT_ID.fullmatch(self.id):
            return f"{self.id!r} cannot be an id, which has only letters, digits and . _ - @"
        if max(len(self.first), len(self.last), len(self.email)) > 128:
            return "a name or address is longer than the gradebook's 128 characters"
        return ""


def id_from_email(email: str) -> str:
    return re.sub(r"['’]", "", email.partition("@")[0]).replace("+", "-") if "@" in email else ""


def split_name(name: str) -> tuple[str, str]:
    """The first and the last name. A "Jr." goes with the last, wherever it was written."""
    suffixes, name = _SUFFIX.findall(name), _SUFFIX.sub("", name)
    if "," in name:
        last, _, first = name.partition(",")
    else:
        first, _, last = name.rpartition(" ")
    return first.strip(), " ".join([last.strip(), *suffixes])


def rest_of_name(name: str, part: str) -> str:
    """Beside a column of first or last names, "Name" holds the other part or the whole."""
    return re.sub(rf"(?i)(^|,? ){re.escape(part)}(,? |$)", " ", name, count=1).strip() or name


def name_words(name: str) -> set[str]:
    return set(map(normalize_name, re.split(r"[\s,-]", name))) - {""}
