"""The people in a class list. Every row becomes a person, a note or a refusal."""

from __future__ import annotations

import re
from pathlib import Path

from autograder._parsing.tables import Row, normalize_name, read_table
from autograder._roster.class_list import ClassList
from autograder._roster.columns import Header, count_headings
from autograder._roster.person import (
    EMAIL,
    Person,
    id_from_email,
    rest_of_name,
    split_name,
)
from autograder._roster.read_plain import read_plain_list
from autograder._roster.skipped_rows import (
    is_a_students_line,
    is_like_a_student,
    is_plain_word,
    skip_reason,
)
from looplab.errors import LooplabError


def read_class_list(
    path: Path,
    *,
    id_column: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> ClassList:
    listing = ClassList(path)
    rows = read_table(path, count_headings, listing.notes, encoding=encoding, sheet=sheet)
    top = max(rows[:50], key=count_headings)
    if id_column and not count_headings(top):
        top = next(
            (
                row
                for row in rows[:50]
                if normalize_name(id_column) in map(normalize_name, row.cells)
            ),
            top,
        )
    named = id_column and normalize_name(id_column) in map(normalize_name, top.cells)
    if named or (count_headings(top) and not _is_an_id_in_a_list(top, rows)):
        _read_table(listing, Header(top), rows, id_column)
    else:
        read_plain_list(listing, rows, whole_address=id_column is not None)
    listing.refuse(
        [f"row {p.row.number}: {why}." for p in listing.people if (why := p.fault)],
        "Mend the file, or take the ids from another column with --id-column.",
    )
    if not listing.people:
        raise LooplabError(f"{path} lists no students.", "Save or download it again.")
    return listing


def _is_an_id_in_a_list(top: Row, rows: list[Row]) -> bool:
    """Somebody may well be called sid."""
    return len(top.cells) == 1 and any(map(is_a_students_line, rows[: rows.index(top)]))


def _read_table(listing: ClassList, header: Header, rows: list[Row], wanted: str | None) -> None:
    listing.header = header
    if not (body := _students_rows(listing, rows)):
        return
    _refuse_other_tables(listing, rows, body)
    try:
        column = header.id_column(body, wanted)
    except LooplabError as error:
        listing.refuse([error.cause[0].lower() + error.cause[1:]], error.fix)
    listing.ids_from = (
        "the e-mail addresses" if column is None else f"the column {header.row[column]!r}"
    )
    unread = dict.fromkeys(header.repeats, "repeats a heading")
    unread |= dict.fromkeys(header.counters(body), "only numbers the rows")
    listing.notes += [
        f"Column {i + 1}, {header.row[i]!r}, was passed over, as it {why}."
        for i, why in unread.items()
        if i != column
    ]
    number = header.number_column(body)
    listing.people = [_person(listing, row, column, number) for row in body]
    if all(person.id.startswith("#") for person in listing.people):  # as Brightspace writes them
        for person in listing.people:
            person.id = person.id[1:]


def _students_rows(listing: ClassList, rows: list[Row]) -> list[Row]:
    header, body, faults = listing.header, list[Row](), []
    for row in rows:
        if row.number < header.row.number:
            if is_like_a_student(row, header):
                faults.append(f"row {row.number}: {row} is above the headings.")
            listing.pass_over(row, "a title")
        elif list(map(normalize_name, row.cells)) == list(map(normalize_name, header.row.cells)):
            continue
        elif "pointspossible" in map(normalize_name, row.cells):
            listing.points = row
        elif why := skip_reason(row, header, body, is_near_end=row in rows[-3:]):
            listing.pass_over(row, why)
        elif len(row.cells) > len(header.row.cells):
            faults.append(
                f"row {row.number}: {len(row.cells)} values under {len(header.row.cells)} "
                "headings. A value that holds the separator needs quotation marks."
            )
        else:
            body.append(row)
    listing.refuse(faults)
    return body


def _refuse_other_tables(listing: ClassList, rows: list[Row], body: list[Row]) -> None:
    header = listing.header
    above = rows[: rows.index(header.row)][:-1]  # the last may be the headings' upper storey
    faults = [
        f"row {row.number}: {row} heads another table than row {header.row.number} does."
        for row in above + body
        if header.is_rivalled_by(row)
    ]
    if header.is_side_by_side(body):
        faults.append(f"row {header.row.number}: the headings repeat, so a row has several people.")
    listing.refuse(faults, "Make it one table, with one student on a row.")
    alone = [row for row in body[:-1] if len(row.cells) == 1 < len(header.row.cells)]
    used = {row.number for row in rows}
    listing.refuse_subheadings(
        [row for row in alone if is_plain_word(row[0]) and row.number - 1 not in used]
    )


def _person(listing: ClassList, row: Row, column: int | None, number: int | None) -> Person:
    header = listing.header
    id, lms = row[column], re.sub(r"(?<=\d)[.,]0+$", "", header.value(row, "lms"))
    if not id and header.system == "canvas" and lms:
        listing.notes.append(f"Row {row.number} has no login, so its id is Canvas's number, {lms}.")
        id = lms
    email = _address(listing, row, gives_id=column is None) or (id if EMAIL.fullmatch(id) else "")
    if column is None:
        id = id_from_email(email)
    # "0", "TBD" and a spreadsheet's "1.2E+08" are the same for many students.
    real = re.fullmatch(r"#?([\w/-]*[1-9][\w/-]*)", row[number])
    first, last = _names(header, row, column)
    return Person(row, id, first, last, email, lms, real[1] if real else "", column is None)


def _names(header: Header, row: Row, id_column: int | None) -> tuple[str, str]:
    first, last, name = (header.value(row, field) for field in ("first", "last", "name"))
    if not name or id_column in header.columns("name"):
        return first, last
    if not (first or last):
        return split_name(name)
    return first or rest_of_name(name, last), last or rest_of_name(name, first)


def _address(listing: ClassList, row: Row, *, gives_id: bool) -> str:
    cell = listing.header.value(row, "email")
    found = EMAIL.findall(cell)
    if len({address.casefold() for address in found}) > 1:
        if gives_id:
            listing.refuse(
                [f"row {row.number}: {cell!r} is several addresses, and may be several people."],
                "Give each student a row, with one address.",
            )
        listing.notes.append(f"Row {row.number} has several addresses, and {found[0]} was kept.")
    return str(found[0]) if found else cell
