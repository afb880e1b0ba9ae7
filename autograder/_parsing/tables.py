"""Rows of text from a list, a CSV file or a workbook, however it was saved."""

from __future__ import annotations

import codecs
import csv
import io
import json
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import charset_normalizer

from autograder._parsing.workbooks import read_workbook
from looplab.errors import LooplabError

LARGEST = 50_000_000
BULLET = re.compile(r"^([-*•]|\d+[.)]),?\s+")
_LEGACY = ["cp1252", "mac_roman", "cp1250", "cp1251", "cp1253", "cp932", "gb18030", "cp949"]


@dataclass(frozen=True)
class Row:
    number: int
    cells: list[str]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def __str__(self) -> str:
        text = ", ".join(filter(None, self.cells))
        return repr(text if len(text) <= 60 else text[:57] + "...")


def read_table(
    path: Path,
    headings: Callable[[Row], int],
    notes: list[str],
    *,
    encoding: str | None = None,
    sheet: str | None = None,
) -> list[Row]:
    """The rows that are not empty. `headings` counts the headings that a row seems to hold, which
    is how the separator and the sheet are found."""
    try:
        if path.stat().st_size > LARGEST:
            raise LooplabError(f"{path} is over {LARGEST // 10**6} MB.", "Give the class's list.")
        data = path.read_bytes()
    except OSError as error:
        raise LooplabError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from None
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise LooplabError(
            f"{path} is a PDF, an old Excel workbook or a locked one.", "Save it as .xlsx or CSV."
        )
    if data.startswith(b"PK\x03\x04"):
        rows = _from_workbook(path, data, headings, sheet, notes)
    else:
        rows = _from_text(path, _decode(path, data, encoding, notes), headings)
    if not rows:
        raise LooplabError(f"{path} is empty.", "Save or download it again.")
    return rows


def normalize_name(text: str) -> str:
    """What is left of a heading or a name without its case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text).casefold()))


def _decode(path: Path, data: bytes, encoding: str | None, notes: list[str]) -> str:
    try:
        text = data.decode(codecs.lookup(encoding or json.detect_encoding(data)).name)
    except LookupError:
        raise LooplabError(f"There is no encoding called {encoding!r}.", "Try cp1252.") from None
    except UnicodeDecodeError:
        guess = None if encoding else _guess(data)
        if guess is None:
            raise LooplabError(
                f"{path} is not text in {encoding or 'any usual encoding'}.",
                "Save it as CSV UTF-8.",
            ) from None
        notes.append(f"{path.name} was read as {guess}. If names look wrong, give --encoding.")
        text = data.decode(guess)
    if "\0" in text:
        raise LooplabError(f"{path} is not a text file or a workbook.", "Save it as CSV UTF-8.")
    return text


def _guess(data: bytes) -> str | None:
    """A few names are too little for a detector, so Excel's two defaults get the first try."""
    for encoding in ("cp1252", "mac_roman"):
        with suppress(UnicodeDecodeError):
            text = re.sub(r"’|\xa0|[“”]| [–—·] ", " ", data.decode(encoding))
            strange = re.search(
                r"[^\x00-\x7fÀ-ÖØ-öø-ÿŠšŽžŒœ€ªº°]|[^\x00-\x7f]{4}|[a-z][À-ÞŠŽŒ]", text
            )
            if not strange:
                return encoding
    best = charset_normalizer.from_bytes(data, cp_isolation=_LEGACY).best()
    return best.encoding if best else None


def _from_text(path: Path, text: str, headings: Callable[[Row], int]) -> list[Row]:
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", "")).rstrip("\x1a")
    text = re.sub(r'(?i)\A"?sep=.?"?(?=\n)', "", text)  # Excel's hint, which is not a row
    text = re.sub(r'"([^"\n]+)"(?= *<\S+@)', r"\1", text)  # as pasted from a mail program
    readings = {separator: _split(text, separator) for separator in ",;\t|"}

    def merit(separator: str) -> tuple[int, bool, int]:
        top = readings[separator][0][:50]
        # A comma may be part of a value, but a tab on every line is not.
        tabbed = separator == "\t" and min((len(row.cells) for row in top), default=0) > 1
        return max(map(headings, top), default=0), tabbed, sum(len(row.cells) for row in top)

    rows, broken = readings[max(readings, key=merit)]
    if broken is not None:
        raise LooplabError(
            f"{path}, row {broken}: a quotation mark is not closed, or has text straight after it.",
            "Mend that row. If it is the last, the file may have been cut off.",
        )
    if all(len(row.cells) == 1 for row in rows):  # columns lined up with spaces, or one list
        for gap in (r" {2,}", " "):
            spaced = _rows([re.split(gap, line.strip()) for line in text.split("\n")])
            if any(1 < headings(row) == len(row.cells) for row in spaced[:5]):
                return spaced
    return rows


def _split(text: str, separator: str) -> tuple[list[Row], int | None]:
    """The rows, and the number of the one that could not be read."""
    text = re.sub(rf'" +(?={re.escape(separator)}|$)', '"', text, flags=re.M)
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    csv.field_size_limit(LARGEST)
    found: list[list[str]] = []
    try:
        for cells in reader:
            found.append(cells)
    except csv.Error:
        return _rows(found), len(found) + 1
    return _rows(found), None


def _from_workbook(
    path: Path, data: bytes, headings: Callable[[Row], int], wanted: str | None, notes: list[str]
) -> list[Row]:
    sheets = {name: r for name, cells in read_workbook(path, data).items() if (r := _rows(cells))}
    if wanted is not None:
        fit = [name for name in sheets if normalize_name(name) == normalize_name(wanted)]
    else:
        fit = [name for name in sheets if any(map(headings, sheets[name][:50]))] or list(sheets)
    if not sheets:
        return []
    if len(fit) != 1:
        cause = f"has no sheet called {wanted!r}" if wanted else "has students on several sheets"
        raise LooplabError(f"{path} {cause}.", f"Choose with --sheet: {', '.join(fit or sheets)}.")
    if others := [name for name in sheets if name != fit[0]]:
        notes.append(f"The sheet {fit[0]!r} was read, and not: {', '.join(others)}.")
    rows = sheets[fit[0]]
    if all(len(row.cells) == 1 for row in rows):  # a CSV file that was opened into one column
        return _from_text(path, "\n".join(_lines(rows)), headings)
    return rows


def _lines(rows: list[Row]) -> list[str]:
    by_number = {row.number: row[0] for row in rows}
    return [by_number.get(number, "") for number in range(1, rows[-1].number + 1)]


def _rows(table: list[list[str]]) -> list[Row]:
    rows = []
    for number, raw in enumerate(table, 1):
        cells = list(map(_clean, raw))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, cells))
    return rows


def _clean(cell: str) -> str:
    """Without stray spaces, or the marks by which spreadsheets keep a value as text."""
    cell = re.sub("[\u200b\u200e\u200f\u2060\ufeff]", "", unicodedata.normalize("NFC", cell))
    cell = re.sub(r"[^\S\n]+", " ", cell).strip()
    return re.sub(r"""^="(.*)"$|^'([-=+@\d].*)""", lambda m: m[1] or m[2] or "", cell)
