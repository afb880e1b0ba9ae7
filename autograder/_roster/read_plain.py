"""The people in a list with no headings: ids, addresses, or text pasted from a mail program."""

from __future__ import annotations

import re

from autograder._parsing.tables import BULLET, Row
from autograder._roster.class_list import ClassList
from autograder._roster.columns import heading_meaning
from autograder._roster.person import EMAIL, STUDENT_ID, Person, id_from_email, split_name
from autograder._roster.skipped_rows import (
    is_contact,
    is_footer,
    is_plain_word,
    is_subheading,
    is_title,
)

_RECIPIENT = rf"""(?:([^<>@:]*)<({EMAIL.pattern})>|['"]?({EMAIL.pattern})['".]?)[\s,;]*"""
_COMMENT = re.compile(r"(^|\s)#.*")
_FIELD = re.compile(r"(?i)^(to|b?cc|an|à|para) ?:,? *")


def read_plain_list(listing: ClassList, rows: list[Row], *, whole_address: bool) -> None:
    for row in rows:
        if not (text := _text(row)):
            continue
        if not listing.people and heading_meaning(text) in ("team", "time", "role"):
            listing.refuse([f"row {row.number}: the column {text!r} does not hold students."])
        if is_contact(text) or (not listing.people and is_title(text)):
            listing.pass_over(row, "a title")
        elif addressed := _recipients(text) or _name_and_address(row):
            for name, email in addressed:
                id = email if whole_address else id_from_email(email)
                person = Person(row, id, *split_name(name), email, derived=not whole_address)
                listing.people.append(person)
        elif row is not rows[-1] and is_subheading(text):
            listing.pass_over(row, "a subheading")
        elif row is rows[-1] and not STUDENT_ID.fullmatch(text) and is_footer(text):
            listing.pass_over(row, "a footer")
        elif len(list(filter(None, row.cells))) > 1 and "," in text:
            listing.refuse(
                [f"row {row.number}: {row} has several values, and no heading says what they are."],
                "Add a first row such as `id,first_name,last_name,email`, or put one id on a line.",
            )
        elif EMAIL.search(text):
            listing.refuse(
                [f"row {row.number}: {row} has an address, and text that may not be a name."],
                "Write `Name <address>`, and put a # before a remark.",
            )
        else:
            listing.people.append(Person(row, text))
    _refuse_odd_words(listing)


def _text(row: Row) -> str:
    text = _COMMENT.sub("", ", ".join(filter(None, row.cells))).strip(" ,;")
    return _FIELD.sub("", BULLET.sub("", text))


def _recipients(text: str) -> list[tuple[str, str]]:
    """As in "Ada Alder <ada@u.edu>; bo@u.edu"."""
    found = re.findall(_RECIPIENT, text) if re.fullmatch(f"(?>{_RECIPIENT})+", text) else []
    return [(name.strip("\"' "), bracketed or bare) for name, bracketed, bare in found]


def _name_and_address(row: Row) -> list[tuple[str, str]]:
    """One address and one full name. A single word beside an address could be an id."""
    cells = [_COMMENT.sub("", BULLET.sub("", f"{cell} ")).strip() for cell in row.cells]
    addresses = EMAIL.findall(" ".join(cells))
    rest = (re.sub(rf"\(?{EMAIL.pattern}\)?$", "", cell) for cell in cells)
    names = [name for text in rest if (name := text.strip(" -–:"))]
    if len(addresses) != 1 or len(names) != 1:
        return []
    parts = names[0].split()
    is_name = re.fullmatch(r"(?:[^\W\d_]|[ .,'’-])+", names[0]) and len(parts) > 1
    if not is_name or parts[0].islower() or parts[-1].islower():
        return []
    return [(names[0], addresses[0])]


def _refuse_odd_words(listing: ClassList) -> None:
    """A word among addresses or numbers is more likely to head them than to be an id."""
    words = [p for p in listing.people if not (p.email or re.search(r"\d", p.id))]
    if len(words) <= len(listing.people) / 2 and all(is_plain_word(p.id) for p in words):
        listing.refuse_subheadings([person.row for person in words])
