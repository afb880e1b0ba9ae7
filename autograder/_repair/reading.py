"""Reading the cells of a submitted file, even if its encoding, JSON or format is damaged."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass

from autograder._notebooks.cells import BONUS_TAG
from looplab._shared.files import Json

_KEPT_TAGS = ("skip-execution", BONUS_TAG)
_CELL_TYPES = {"markdown": "markdown", "heading": "markdown", "raw": "raw", "code": "code"}


class Unreadable(Exception):
    """A file cannot be read as a notebook. The message is written to follow the file's name."""


@dataclass(frozen=True)
class ParsedNotebook:
    """A notebook as it was read from a file.

    Each cell has `cell_type`, `id`, `metadata` and one string as `source`, but no outputs. Each
    note is written to follow the file's name.
    """

    cells: list[Json]
    notes: list[str]
    metadata: Json


def parse_notebook(data: bytes) -> ParsedNotebook:
    """Return the notebook in a file's bytes, or raise Unreadable."""
    text, notes = _decode(data)
    if not (text := text.strip(" \t\r\n\0\x1a\ufeff")):
        raise Unreadable("is empty")
    try:
        notebook, end = json.JSONDecoder(strict=False).raw_decode(text)
    except json.JSONDecodeError as error:
        raise Unreadable(_explain_bad_json(text, error)) from None
    except (RecursionError, ValueError):
        raise Unreadable("is not a notebook") from None
    appended = _parse_appended_cells(text[end:])
    if appended:
        notes.append("holds one notebook after another, which are read as one")
    elif end < len(text):
        notes.append("has stray text after its end, which is ignored")
    if not isinstance(notebook, dict):
        raise Unreadable("is JSON, but not a notebook")
    cells = notebook.get("cells")
    if isinstance(sheets := notebook.get("worksheets"), list) and cells is None:
        lists = [sheet.get("cells") for sheet in sheets if isinstance(sheet, dict)]
        cells = [cell for each in lists if isinstance(each, list) for cell in each]
        notes.append("is in an old notebook format, which is converted")
    if not isinstance(cells, list):
        raise Unreadable("is JSON, but not a notebook")
    kernel = {"kernelspec": _as_dict(_as_dict(notebook.get("metadata")).get("kernelspec"))}
    cells = [_normalize_cell(cell) for cell in cells + appended if isinstance(cell, dict)]
    return ParsedNotebook(cells, notes, kernel)


def _parse_appended_cells(text: str) -> list[object]:
    """Return the cells of any further notebooks, as when a save appended to the old file."""
    cells: list[object] = []
    decoder, start = json.JSONDecoder(strict=False), text.find("{")
    with suppress(ValueError, RecursionError):
        while start >= 0:
            notebook, end = decoder.raw_decode(text, start)
            if isinstance(more := notebook.get("cells"), list):
                cells += more
            start = text.find("{", end)
    return cells


def _decode(data: bytes) -> tuple[str, list[str]]:
    """Return the text, and a note if it was not plain UTF-8."""
    if data.startswith((b"PK\3\4", b"%PDF", b"\x1f\x8b")):
        kind = "a PDF" if data.startswith(b"%PDF") else "an archive"
        raise Unreadable(f"is {kind}, and not a notebook")
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        if not encoding.startswith("utf-8"):
            raise Unreadable("is not a whole notebook: it breaks in a character") from None
        # Only an editor on Windows saves JSON in another encoding.
        return data.decode("cp1252", "replace"), ["is not UTF-8, and is read as Windows-1252"]
    if encoding == "utf-8-sig":
        return text, ["starts with a byte order mark, which is ignored"]
    return text, [] if encoding == "utf-8" else [f"is in {encoding.upper()}, which is converted"]


def _explain_bad_json(text: str, error: json.JSONDecodeError) -> str:
    if "\n<<<<<<< " in f"\n{text}":
        return "holds an unresolved merge conflict"
    if text.startswith("<"):
        return "is a web page, and not a notebook"
    if not text.startswith("{"):
        return "is plain text, and not a notebook"
    return f"is not a whole notebook: it breaks at line {error.lineno}, column {error.colno}"


def _normalize_cell(cell: Json) -> Json:
    """Return the parts of the cell that grading uses, each with the type that it should have."""
    source = cell.get("source", cell.get("input"))
    parts = source if isinstance(source, list) else [source]
    text = "".join(part for part in parts if isinstance(part, str)).replace("\r\n", "\n")
    metadata = _as_dict(cell.get("metadata"))
    tags = metadata.get("tags")
    normalized: Json = {
        "cell_type": _CELL_TYPES.get(str(cell.get("cell_type")), "code"),
        "source": text.encode(errors="replace").decode(),  # a lone surrogate cannot be saved
        "metadata": {"nbgrader": _as_dict(metadata.get("nbgrader"))},
        "id": str(cell.get("id", "")),
    }
    if isinstance(tags, list) and (kept := [t for t in tags if str(t).lower() in _KEPT_TAGS]):
        normalized["metadata"]["tags"] = kept
    pictures = {
        name: {kind: data for kind, data in _as_dict(bundle).items() if _is_text(data)}
        for name, bundle in _as_dict(cell.get("attachments")).items()
    }
    if pictures:
        normalized["attachments"] = pictures
    return normalized


def _as_dict(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _is_text(value: object) -> bool:
    return all(isinstance(part, str) for part in (value if isinstance(value, list) else [value]))
