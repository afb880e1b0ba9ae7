"""Reading the people in a class list. Every row becomes a person, a note or a refusal.

The guessing is frozen. Add no pattern: refuse a new oddity, and name the cause and the option.
"""

from __future__ import annotations

import re
from pathlib import Path

from autograder._parsing.tables import TOP_ROWS, Row, normalize_name, read_table
from autograder._roster.class_list import ClassList
from autograder._roster.columns import Header, count_headings
from autograder._roster.enrolment import read_status, says_left
from autograder._roster.id_column import find_named_id_column, guess_id_column
from autograder._roster.lms_columns import identify_system
from autograder._roster.misreads import (
    note_formula_errors,
    refuse_formula_errors,
    refuse_shifted_values,
    refuse_transposed_table,
)
from autograder._roster.person import (
    EMAIL,
    Person,
    make_id_from_email,
    remove_name_part,
    split_name,
)
from autograder._roster.read_plain import read_plain_list
from autograder._roster.skipped_rows import (
    is_capitalized_word,
    is_student_line,
    looks_like_student,
    skip_reason,
)
from looplab._shared.text import plural
from looplab.errors import LooplabError


def read_class_list(
    path: Path,
    *,
    id_column: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    has_options: bool = True,
) -> ClassList:
    """Return the people in a file.

    A command with no --id-column, --encoding or --sheet passes `has_options=False`.
    """
    class_list = ClassList(path, has_options)
    notes = class_list.notes
    rows = read_table(
        path, count_headings, notes, encoding=encoding, sheet=sheet, has_options=has_options
    )
    _refuse_blind_worksheet(path, rows)
    _refuse_heading_of_leavers(class_list, rows)
    if headings := _find_headings(rows, id_column):
        class_list.header = Header(headings, identify_system(headings))
        _read_people(class_list, rows, id_column)
        fix = class_list.suggest_id_column("Correct those rows, and store ids as text.")
    else:
        read_plain_list(class_list, rows, whole_address=id_column is not None)
        fix = "Write one id or address per line, or add a first row such as `id,name,email`."
    problems = [(person.row, person.find_problem()) for person in class_list.people]
    class_list.refuse_if_any([f"row {row.number}: {text}." for row, text in problems if text], fix)
    if not class_list.people:
        raise LooplabError(f"{path} lists no students.", "Save or download it again.")
    return class_list


def _refuse_blind_worksheet(path: Path, rows: list[Row]) -> None:
    headings = {*map(normalize_name, rows[0].cells)}
    if {"identifier", "lastmodifiedgrade"} <= headings and not count_headings(rows[0]):
        raise LooplabError(
            f"{path} is Moodle's worksheet for anonymous submissions, and names no student.",
            "Choose Reveal student identities in Moodle, and download it again.",
        )


def _refuse_heading_of_leavers(class_list: ClassList, rows: list[Row]) -> None:
    """Refuse a line such as "Dropped", which would be read as an id above more students."""
    for row in rows[:-1]:
        cells = list(filter(None, row.cells))
        if len(cells) == 1 and re.fullmatch(r"[A-Z][A-Za-z ]+:?", cells[0]) and says_left(cells[0]):
            class_list.refuse_row(
                row,
                f"{row} seems to head a list of students who have left.",
                "Delete those rows, or write each student's status in a column `Status`.",
            )


def _find_headings(rows: list[Row], id_column: str | None) -> Row | None:
    """Return the row of headings, or None if the file is a plain list."""
    best = max(rows[:TOP_ROWS], key=count_headings)
    if not count_headings(best):
        return next((row for row in rows[:TOP_ROWS] if _has_heading(row, id_column)), None)
    # In a list of ids, a line such as "sid" is one more student.
    is_an_id = len(best.cells) == 1 and any(map(is_student_line, rows[: rows.index(best)]))
    return best if _has_heading(best, id_column) or not is_an_id else None


def _has_heading(row: Row, heading: str | None) -> bool:
    return bool(heading and normalize_name(heading) in map(normalize_name, row.cells))


def _read_people(class_list: ClassList, rows: list[Row], id_heading: str | None) -> None:
    """Fill in `class_list` from the rows of a table that has headings."""
    header = class_list.header
    if not (body := _find_student_rows(class_list, rows)):
        return
    _refuse_other_tables(class_list, rows, body)
    refuse_transposed_table(class_list, body)
    if id_heading is None:
        id_column = guess_id_column(class_list, body)
    else:
        id_column = find_named_id_column(class_list, id_heading)
    columns = [i for i in header.identifying_columns if i not in header.repeated_columns]
    ids = header.find_columns("email") if id_column is None else [id_column]
    refuse_formula_errors(class_list, body, ids)
    note_formula_errors(class_list, body, columns)
    refuse_shifted_values(class_list, body, id_column)
    if id_column is None:
        class_list.ids_from = "the e-mail addresses"
    else:
        class_list.ids_from = f"the column {header.row[id_column]!r}"
    skipped = dict.fromkeys(header.repeated_columns, "repeats a heading")
    skipped |= dict.fromkeys(header.find_counter_columns(body), "only numbers the rows")
    class_list.notes += [
        f"Column {i + 1}, {header.row[i]!r}, was skipped, as it {reason}."
        for i, reason in skipped.items()
        if i != id_column
    ]
    number_column = header.find_student_number_column(body)
    class_list.people = [_read_person(class_list, row, id_column, number_column) for row in body]
    if all(person.id.startswith("#") for person in class_list.people):  # as Brightspace writes ids
        for person in class_list.people:
            person.id = person.id[1:]


def _find_student_rows(class_list: ClassList, rows: list[Row]) -> list[Row]:
    """Return the rows that hold students, and add a note for each row that is skipped."""
    header = class_list.header
    body: list[Row] = []
    above_headings, too_long = [], []
    for row in rows:
        if row.number < header.row.number:
            if looks_like_student(row, header):
                above_headings.append(f"row {row.number}: {row} is above the headings.")
            class_list.note_skipped_row(row, "a title")
        elif list(map(normalize_name, row.cells)) == list(map(normalize_name, header.row.cells)):
            continue
        elif "pointspossible" in map(normalize_name, row.cells):
            class_list.points_row = row
        elif reason := skip_reason(row, header, body, is_near_end=row in rows[-3:]):
            class_list.note_skipped_row(row, reason)
        elif len(row.cells) > len(header.row.cells):
            headings = plural(len(header.row.cells), "heading")
            too_long.append(f"row {row.number}: {len(row.cells)} values under {headings}.")
        else:
            body.append(row)
    class_list.refuse_if_any(above_headings, "Move the headings to the first row.")
    class_list.refuse_if_any(
        too_long, "Put quotation marks around a value that holds the separator, or add a heading."
    )
    return body


def _refuse_other_tables(class_list: ClassList, rows: list[Row], body: list[Row]) -> None:
    """Refuse a second table above, below or beside the first, and a word that may start one."""
    header = class_list.header
    above = rows[: rows.index(header.row)][:-1]  # the last may be the top half of the headings
    problems = [
        f"row {row.number}: {row} heads another table than row {header.row.number} does."
        for row in above + body
        if header.is_another_header(row)
    ]
    if header.has_tables_side_by_side(body):
        number = header.row.number
        problems.append(f"row {number}: the headings repeat, so a row has several people.")
    class_list.refuse_if_any(problems, "Make it one table, with one student on a row.")
    numbers = {row.number for row in rows}
    one_cell = [row for row in body[:-1] if len(row.cells) == 1 < len(header.row.cells)]
    after_blank = [row for row in one_cell if row.number - 1 not in numbers]
    class_list.refuse_possible_subheadings([r for r in after_blank if is_capitalized_word(r[0])])


def _read_person(
    class_list: ClassList, row: Row, id_column: int | None, number_column: int | None
) -> Person:
    header, id = class_list.header, row[id_column]
    lms = re.sub(r"(?<=\d)[.,]0+$", "", header.get_value(row, "lms"))
    if not id and header.system == "canvas" and lms:
        note = f"Row {row.number} has no login, so its id is Canvas's number, {lms}."
        class_list.notes.append(note)
        id = lms
    is_id_from_email = id_column is None
    email = _read_email(class_list, row, is_id_from_email)
    if is_id_from_email:
        id = make_id_from_email(email)
    elif not email and EMAIL.fullmatch(id):
        email = id
    # "0", "TBD" and a spreadsheet's "1.2E+08" are the same for many students.
    number = re.fullmatch(r"#?([\w/-]*[1-9][\w/-]*)", row[number_column])
    first, last = _read_names(header, row, id_column)
    person = Person(row, id, first, last, email, lms, number[1] if number else "", is_id_from_email)
    person.status = read_status(header, row)
    return person


def _read_names(header: Header, row: Row, id_column: int | None) -> tuple[str, str]:
    """Return the first and the last name."""
    first, last, name = (header.get_value(row, field) for field in ("first", "last", "name"))
    if not name or id_column in header.find_columns("name"):
        return first, last
    if not (first or last):
        return split_name(name)
    return first or remove_name_part(name, last), last or remove_name_part(name, first)


def _read_email(class_list: ClassList, row: Row, is_id_from_email: bool) -> str:
    """Return the first address in the row's e-mail cell, or the whole cell if it has none."""
    cell = class_list.header.get_value(row, "email")
    addresses: list[str] = EMAIL.findall(cell)
    if len({address.casefold() for address in addresses}) > 1:
        if is_id_from_email:
            class_list.refuse_row(
                row,
                f"{cell!r} is several addresses, and may be several people.",
                "Give each student a row, with one address.",
            )
        note = f"Row {row.number} has several addresses, and {addresses[0]} was kept."
        class_list.notes.append(note)
    return addresses[0] if addresses else cell
