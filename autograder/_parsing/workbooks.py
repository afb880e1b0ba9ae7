"""The visible sheets of an Excel or OpenDocument workbook, as the text that they show."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from looplab.errors import LooplabError

_UNPACKED = 200_000_000
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
Sheets = dict[str, list[list[str]]]


def read_workbook(path: Path, data: bytes) -> Sheets:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _UNPACKED:
                raise ValueError("it is too large")
            if "content.xml" in archive.namelist():
                return _open_document(archive.read("content.xml"))
        with warnings.catch_warnings(action="ignore"):  # about styles, which are of no concern
            return _excel(data)
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise LooplabError(
            f"{path} cannot be read as a workbook: {error}", "Save it again as .xlsx or CSV."
        ) from None


def _excel(data: bytes) -> Sheets:
    import openpyxl

    sheets = {}
    values, formulas = (
        openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only)
        for only in (True, False)
    )
    for sheet, written in zip(values.worksheets, formulas.worksheets, strict=True):
        if sheet.sheet_state == "visible":
            for view in (sheet, written):
                view.reset_dimensions()  # exporters misstate the size
            rows = zip(sheet.iter_rows(), written.iter_rows(), strict=True)
            sheets[sheet.title] = [list(map(_shown, *pair)) for pair in rows]
    return sheets


def _shown(cell: Any, written: Any) -> str:
    value = cell.value
    if value is None:  # a formula that was never worked out must not pass for an empty cell
        return "" if cell.data_type == "str" else str(written.value or "")
    if isinstance(value, int | float) and not isinstance(value, bool) and value == int(value):
        zeros = re.fullmatch(r"0+", cell.number_format or "")
        return str(int(value)).zfill(len(zeros[0]) if zeros else 0)
    return str(value)


def _open_document(content: bytes) -> Sheets:
    sheets: Sheets = {}
    for table in ElementTree.fromstring(content).iter(f"{_TABLE}table"):
        rows = sheets[table.get(f"{_TABLE}name", "")] = []
        for row in table.iter(f"{_TABLE}table-row"):
            cells = []
            for cell in row:
                text = "\n".join("".join(p.itertext()) for p in cell.findall(f"{_TEXT}p"))
                cells += [text] * _repeats(cell, "columns")
            rows += [cells] * _repeats(row, "rows")
    return sheets


def _repeats(element: ElementTree.Element, what: str) -> int:
    """A sheet ends in one empty row, repeated a million times."""
    return min(int(element.get(f"{_TABLE}number-{what}-repeated", 1)), 100)
