"""Reading the visible sheets of an Excel or OpenDocument workbook, as the text that they show."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from looplab.errors import LooplabError

_MAX_UNPACKED_BYTES = 200_000_000
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
Sheets = dict[str, list[list[str]]]


def read_workbook(path: Path, data: bytes) -> Sheets:
    """Return the rows of each sheet, by the sheet's name. `data` is the content of `path`."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _MAX_UNPACKED_BYTES:
                raise ValueError("it is too large")
            if "content.xml" in archive.namelist():
                return _read_open_document(archive.read("content.xml"))
        with warnings.catch_warnings(action="ignore"):  # openpyxl warns about styles
            return _read_excel(data)
    except Exception as error:  # openpyxl passes on whatever its parsers raise
        raise LooplabError(
            f"{path} cannot be read as a workbook: {error}",
            "Save the table as .xlsx or CSV. If this is a zip file, unpack it first.",
        ) from None


def _read_excel(data: bytes) -> Sheets:
    import openpyxl

    sheets = {}
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=data_only)
        for data_only in (True, False)
    )
    for sheet, formula_sheet in zip(values.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state == "visible":
            for view in (sheet, formula_sheet):
                view.reset_dimensions()  # some programs store the wrong size
            rows = zip(sheet.iter_rows(), formula_sheet.iter_rows(), strict=True)
            sheets[sheet.title] = [list(map(_format_cell, *pair)) for pair in rows]
    return sheets


def _format_cell(cell: Any, formula_cell: Any) -> str:
    """Return the text that a cell shows, with its leading zeros."""
    value = cell.value
    if value is None:  # a formula that was never calculated must not look like an empty cell
        return "" if cell.data_type == "str" else str(formula_cell.value or "")
    if isinstance(value, int | float) and not isinstance(value, bool) and value == int(value):
        zeros = re.fullmatch(r"0+", cell.number_format or "")
        return str(int(value)).zfill(len(zeros[0]) if zeros else 0)
    return str(value)


def _read_open_document(content: bytes) -> Sheets:
    sheets: Sheets = {}
    for table in ElementTree.fromstring(content).iter(f"{_TABLE}table"):
        rows = sheets[table.get(f"{_TABLE}name", "")] = []
        for row in table.iter(f"{_TABLE}table-row"):
            cells = []
            for cell in row:
                text = "\n".join("".join(p.itertext()) for p in cell.findall(f"{_TEXT}p"))
                cells += [text] * _count_repeats(cell, "columns")
            rows += [cells] * _count_repeats(row, "rows")
    return sheets


def _count_repeats(element: ElementTree.Element, direction: str) -> int:
    """Return the repeat count, up to 100: a sheet ends in an empty row repeated a million times."""
    return min(int(element.get(f"{_TABLE}number-{direction}-repeated", 1)), 100)
