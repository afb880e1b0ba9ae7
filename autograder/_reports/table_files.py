"""Writing a table as CSV or as a workbook, in which text can never become a formula."""

from __future__ import annotations

import csv
import io

from looplab._shared.text import legible

Cell = str | float | None
Table = list[list[Cell]]


def to_csv(table: Table, *, quote_all: bool = False, bom: bool = False) -> bytes:
    """Return the file. With `bom`, it starts with the byte order mark that tells Excel UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
    writer.writerows([_as_text(cell) for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig" if bom else "utf-8")


def to_workbook(table: Table) -> bytes:
    import openpyxl

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for r, row in enumerate(table, 1):
        for c, value in enumerate(row, 1):
            cell = sheet.cell(r, c, _one_line(value) if isinstance(value, str) else value)
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"  # or a leading = makes a formula
    sheet.freeze_panes = "B2"
    book.save(file := io.BytesIO())
    return file.getvalue()


def _as_text(cell: Cell) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else f"{cell:.4f}".rstrip("0").rstrip(".")
    text = _one_line(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) and text != "-" else text


def _one_line(text: str) -> str:
    joiners = "\u200c\u200d"  # some writing systems need these
    return "".join(c if c in joiners else legible(c) for c in text).replace("\n", " ")
