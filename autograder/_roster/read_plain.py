"""Reading a list with no headings: ids, addresses, or text pasted from a mail program.

The guessing is frozen. Add no pattern: refuse a new oddity, and name the cause and the option.
"""

from __future__ import annotations

import re

from autograder._parsing.tables import BULLET, Row
from autograder._roster.class_list import ClassList
from autograder._roster.columns import identify_field
from autograder._roster.misreads import refuse_formula_errors
from autograder._roster.person import EMAIL, STUDENT_ID, Person, make_id_from_email, split_name
from autograder._roster.skipped_rows import (
    is_capitalized_word,
    is_contact,
    is_footer,
    is_subheading,
    is_title,
)

_RECIPIENT = rf"""(?:([^<>@:]*)<({EMAIL.pattern})>|['"]?({EMAIL.pattern})['".]?)[\s,;]*"""
_COMMENT = re.compile(r"(^|\s)#.*")
_MAIL_LABEL = re.compile(r"(?i)^(to|b?cc|an|à|para) ?:,? *")


def read_plain_list(class_list: ClassList, rows: list[Row], *, whole_address: bool) -> None:
    """Add the people in the rows to `class_list`. `whole_address` makes an address the id."""
    refuse_formula_errors(class_list, rows, [0])  # #REF! would be skipped as a comment
    for row in rows:
        if not (text := _clean_line(row)):
            continue
        if not class_list.people and identify_field(text) in ("team", "time", "role"):
            class_list.refuse_row(
                row,
                f"the column {text!r} does not hold students.",
                "Add a column with the heading `id`, `username` or `email`.",
            )
        if is_contact(text) or (not class_list.people and is_title(text)):
            class_list.note_skipped_row(row, "a title")
        elif recipients := _parse_recipients(text) or _parse_name_and_address(row):
            for name, email in recipients:
                id = email if whole_address else make_id_from_email(email)
                first, last = split_name(name)
                person = Person(row, id, first, last, email, is_id_from_email=not whole_address)
                class_list.people.append(person)
        elif row is not rows[-1] and is_subheading(text):
            class_list.note_skipped_row(row, "a subheading")
        elif row is rows[-1] and not STUDENT_ID.fullmatch(text) and is_footer(text):
            class_list.note_skipped_row(row, "a footer")
        elif len(list(filter(None, row.cells))) > 1 and "," in text:
            fix = "Add a first row such as `id,first_name,last_name,email`, or use one id per line."
            class_list.refuse_row(
                row,
                f"{row} has several values, and no heading says what they are.",
                class_list.suggest_id_column(fix),
            )
        elif EMAIL.search(text):
            class_list.refuse_row(
                row,
                f"{row} has an address, and text that may not be a name.",
                "Write `Name <address>`, and put a # before a remark.",
            )
        else:
            class_list.people.append(Person(row, text))
    _refuse_lone_words(class_list)


def _clean_line(row: Row) -> str:
    """Return the row as one line, without a comment, a bullet or a label such as "To:"."""
    text = _COMMENT.sub("", ", ".join(filter(None, row.cells))).strip(" ,;")
    return _MAIL_LABEL.sub("", BULLET.sub("", text))


def _parse_recipients(text: str) -> list[tuple[str, str]]:
    """Return each name and address in a line such as "Ada Alder <ada@u.edu>; bo@u.edu"."""
    found = re.findall(_RECIPIENT, text) if re.fullmatch(f"(?>{_RECIPIENT})+", text) else []
    return [(name.strip("\"' "), bracketed or bare) for name, bracketed, bare in found]


def _parse_name_and_address(row: Row) -> list[tuple[str, str]]:
    """Return the row's one full name and one address, or []. A single word could be an id."""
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


def _refuse_lone_words(class_list: ClassList) -> None:
    """Refuse a few words among addresses or numbers: they are more likely headings than ids."""
    words = [p for p in class_list.people if not (p.email or re.search(r"\d", p.id))]
    if len(words) <= len(class_list.people) / 2 and all(is_capitalized_word(p.id) for p in words):
        class_list.refuse_possible_subheadings([person.row for person in words])
