"""Choosing the column of a class list that gives the students' ids.

The guessing is frozen. Add no rule: refuse a new oddity, and name the cause and --id-column.
"""

from __future__ import annotations

from autograder._parsing.tables import Row, normalize_name
from autograder._roster.class_list import ClassList
from autograder._roster.columns import identify_field


def find_named_id_column(class_list: ClassList, heading: str) -> int:
    """Return the column that --id-column names. "email" fits any heading for an address."""
    header = class_list.header
    if (column := header.find_column(heading)) is not None:
        return column
    if identify_field(heading) == "email" and (columns := header.find_columns("email")):
        return columns[0]
    raise class_list.make_error(
        [f"there is no column {heading!r}."],
        f"Give --id-column one of these: {', '.join(header.row.cells[:12])}.",
    )


def guess_id_column(class_list: ClassList, rows: list[Row]) -> int | None:
    """Return the column of logins, or else of student numbers. None means: use the addresses."""
    header = class_list.header
    counters = header.find_counter_columns(rows)
    if not header.is_microsoft_form and header.find_filled_columns("id", rows) == counters:
        counters = []  # with no other column of ids, 1, 2, 3 may be the real ids
    for field in ("login", "id"):
        columns = [i for i in header.find_filled_columns(field, rows) if i not in counters]
        if header.system in ("moodle", "worksheet"):  # in Moodle, an ID number is optional
            columns = [i for i in columns if all(row[i] for row in rows)]
        if columns:
            _refuse_different_ids(class_list, columns, rows)
            return columns[0]
    if header.system == "canvas":
        return header.find_column("ID")
    if header.find_filled_columns("email", rows):
        return None
    names = header.find_filled_columns("name", rows)
    if names and (len(header.row.cells) == 1 or normalize_name(header.row[names[0]]) == "student"):
        return names[0]
    class_list.refuse_row(
        header.row,
        f"no column gives an id or an e-mail address: {header.row}.",
        class_list.suggest_id_column("Give one column the heading `id`, `username` or `email`."),
    )


def _refuse_different_ids(class_list: ClassList, columns: list[int], rows: list[Row]) -> None:
    if len({tuple(row[i].casefold() for row in rows) for i in columns}) > 1:
        header = class_list.header
        headings = " and ".join(repr(header.row[i]) for i in columns)
        fix = "Choose with --id-column." if class_list.has_options else "Keep only one of them."
        class_list.refuse_row(header.row, f"{headings} could each be the student's id.", fix)
