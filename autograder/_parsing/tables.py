"""Reading rows of text from a list, a CSV file or a workbook, however it was saved.

The guessing is frozen. Add no pattern: refuse a new oddity, and name the cause and the option.
"""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from autograder._parsing.decoding import decode_text
from autograder._parsing.workbooks import read_workbook
from looplab.errors import LooplabError

BULLET = re.compile(r"^([-*•]|\d+[.)]),?\s+")
TOP_ROWS = 50  # how many rows are searched for the headings
_MAX_BYTES = 50_000_000
_OTHER_FORMATS = {
    "a web page or XML": r"<(!doctype|\?xml|html|table)\b(?![^<>\s]*@)",
    "a rich text document": r"\{\\rtf",
    "JSON": r'[\[{][\s\[{]*"',
}


@dataclass(frozen=True)
class Row:
    """A row of a table. `number` starts at 1. A missing cell, or the column None, gives ""."""

    number: int
    cells: list[str]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def __str__(self) -> str:
        text = ", ".join(filter(None, self.cells))
        return repr(text if len(text) <= 60 else text[:57] + "...")


def read_table(
    path: Path,
    count_headings: Callable[[Row], int],
    notes: list[str],
    *,
    encoding: str | None = None,
    sheet: str | None = None,
    has_options: bool,
) -> list[Row]:
    """Return the rows that are not empty.

    The separator and the sheet are the ones in which `count_headings` finds headings.
    `has_options` says whether the command has --encoding and --sheet, for messages to suggest.
    """
    data = _read_bytes(path)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise LooplabError(
            f"{path} is a PDF, an old Excel workbook or a locked one.", "Save it as .xlsx or CSV."
        )
    if data.startswith(b"PK\x03\x04"):
        sheets = {name: _make_rows(cells) for name, cells in read_workbook(path, data).items()}
        rows = _choose_sheet(path, sheets, count_headings, sheet, notes, has_options)
        if rows and _is_one_column(rows):  # a CSV file that was opened into one column
            rows = _parse_text(path, _join_lines(rows), count_headings)
    else:
        text = decode_text(path, data, encoding, notes, has_options=has_options)
        _refuse_other_formats(path, text)
        rows = _parse_text(path, text, count_headings)
    if not rows:
        raise LooplabError(f"{path} is empty.", "Save or download it again.")
    return rows


def normalize_name(text: str) -> str:
    """Return a heading or a name in lower case, without accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def _read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > _MAX_BYTES:
            raise LooplabError(
                f"{path} is over {_MAX_BYTES // 10**6} MB.", "Give a file with only this class."
            )
        return path.read_bytes()
    except OSError as error:
        raise LooplabError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from None


def _refuse_other_formats(path: Path, text: str) -> None:
    for name, start in _OTHER_FORMATS.items():
        if re.match(rf"\s*{start}", text, re.I):
            raise LooplabError(f"{path} is {name}, not a table.", "Save the table as .xlsx or CSV.")


def _parse_text(path: Path, text: str, count_headings: Callable[[Row], int]) -> list[Row]:
    """Return the rows, split at the separator that fits best."""
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", "")).rstrip("\x1a")
    text = re.sub(r'(?i)\A"?sep=.?"?(?=\n)', "", text)  # Excel's hint, which is not a row
    text = re.sub(r'"([^"\n]+)"(?= *<\S+@)', r"\1", text)  # as pasted from a mail program
    parsed = {separator: _parse_csv(text, separator) for separator in ",;\t|"}

    def score(separator: str) -> tuple[int, bool, int]:
        top = parsed[separator][0][:TOP_ROWS]
        widths = [len(row.cells) for row in top]
        # A comma may be part of a value, but a tab on every line is not.
        has_tab_on_every_line = separator == "\t" and min(widths, default=0) > 1
        return max(map(count_headings, top), default=0), has_tab_on_every_line, sum(widths)

    rows, bad_row = parsed[max(parsed, key=score)]
    if bad_row is not None:
        raise LooplabError(
            f"{path}, row {bad_row}: a quotation mark is not closed, or has text right after it.",
            "Close or remove the quotation mark. In the last row, the file may have been cut off.",
        )
    if _is_one_column(rows):  # columns lined up with spaces, or one list
        for gap in (r" {2,}", " "):
            spaced = _make_rows([re.split(gap, line.strip()) for line in text.split("\n")])
            if any(1 < count_headings(row) == len(row.cells) for row in spaced[:5]):
                return spaced
    return rows


def _parse_csv(text: str, separator: str) -> tuple[list[Row], int | None]:
    """Return the rows, and the number of the first row that could not be read, or None."""
    text = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.M)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    csv.field_size_limit(_MAX_BYTES)
    table: list[list[str]] = []
    try:
        for cells in reader:
            table.append(cells)
    except csv.Error:
        return _make_rows(table), len(table) + 1
    return _make_rows(table), None


def _choose_sheet(
    path: Path,
    sheets: dict[str, list[Row]],
    count_headings: Callable[[Row], int],
    wanted: str | None,
    notes: list[str],
    has_options: bool,
) -> list[Row]:
    """Return the rows of the `wanted` sheet, or else of the only sheet that has headings."""
    names = [name for name, rows in sheets.items() if rows]
    if not names:
        return []
    if wanted is not None:
        matching = [name for name in names if normalize_name(name) == normalize_name(wanted)]
    else:
        matching = [n for n in names if any(map(count_headings, sheets[n][:TOP_ROWS]))] or names
    if len(matching) != 1:
        cause = f"has no sheet called {wanted!r}" if wanted else "has students on several sheets"
        fix = "Choose with --sheet" if has_options else "Save one of them as a CSV file"
        raise LooplabError(f"{path} {cause}.", f"{fix}: {', '.join(matching or names)}.")
    [chosen] = matching
    if others := [name for name in names if name != chosen]:
        notes.append(f"The sheet {chosen!r} was read, and not: {', '.join(others)}.")
    return sheets[chosen]


def _is_one_column(rows: list[Row]) -> bool:
    return all(len(row.cells) == 1 for row in rows)


def _join_lines(rows: list[Row]) -> str:
    """Return the first column as text. Blank lines keep the rows' numbers the same."""
    by_number = {row.number: row[0] for row in rows}
    return "\n".join(by_number.get(number, "") for number in range(1, rows[-1].number + 1))


def _make_rows(table: list[list[str]]) -> list[Row]:
    """Return the rows that are not empty, numbered, and without empty cells at the end."""
    rows = []
    for number, raw_cells in enumerate(table, 1):
        cells = list(map(_clean_cell, raw_cells))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, cells))
    return rows


def _clean_cell(cell: str) -> str:
    """Remove extra spaces, and the marks with which a spreadsheet keeps a value as text."""
    cell = re.sub("[\u200b\u200e\u200f\u2060\ufeff]", "", unicodedata.normalize("NFC", cell))
    cell = re.sub(r"[^\S\n]+", " ", cell).strip()
    return re.sub(r"""^="(.*)"$|^'([-=+@\d].*)""", lambda m: m[1] or m[2] or "", cell)
