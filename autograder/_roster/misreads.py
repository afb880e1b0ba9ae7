"""Catching a class list that would be read without an error, but wrongly."""

from __future__ import annotations

import re

from autograder._parsing.tables import Row
from autograder._roster.class_list import ClassList
from autograder._roster.columns import count_headings, identify_field
from autograder._roster.person import EMAIL

# #N/A is not here: a lookup that finds nothing gives it, and it is read as an empty cell.
_FORMULA_ERROR = re.compile(r"#(REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!)")


def refuse_formula_errors(class_list: ClassList, rows: list[Row], columns: list[int]) -> None:
    """Refuse a value such as #REF! in these columns."""
    problems = _find_formula_errors(rows, columns)
    class_list.refuse_if_any(problems, "Correct the formula, and save the file again.")


def note_formula_errors(class_list: ClassList, rows: list[Row], columns: list[int]) -> None:
    """Warn of a value such as #REF! in columns that do not decide who a student is."""
    for problem in _find_formula_errors(rows, columns):
        class_list.notes.append(f"In {class_list.path.name}, {problem} Correct the formula.")


def _find_formula_errors(rows: list[Row], columns: list[int]) -> list[str]:
    return [
        f"row {row.number}: {row[i]} is a spreadsheet's error, not a value."
        for row in rows
        for i in columns
        if _FORMULA_ERROR.fullmatch(row[i])
    ]


def refuse_transposed_table(class_list: ClassList, rows: list[Row]) -> None:
    """Refuse a table whose headings are in its first column, with a student in each column."""
    headings = class_list.header.row
    if len(headings.cells) < 2 or count_headings(headings) > 1 or not identify_field(headings[0]):
        return
    labels = [row for row in rows if identify_field(row[0])]
    if len(labels) > len(rows) / 2:
        class_list.refuse_row(
            labels[0],
            f"{labels[0][0]!r} looks like a heading, so the table may be on its side.",
            "Put the headings in the first row, and one student in each row below.",
        )


def refuse_shifted_values(class_list: ClassList, rows: list[Row], id_column: int | None) -> None:
    """Refuse a row whose address is under a name's heading, and not under its own."""
    header = class_list.header
    if not header.find_columns("email"):
        return
    problems = [
        f"row {row.number}: {name} is under the heading of a name, not of an address."
        for row in rows
        for field in ("first", "last", "name")
        if EMAIL.fullmatch(name := header.get_value(row, field))
        and name != row[id_column]
        and not EMAIL.search(email := header.get_value(row, "email"))
        and (email or field != "name")  # an LMS shows an address for a student with no name yet
    ]
    class_list.refuse_if_any(problems, "Put each value under its heading. One may be missing.")
