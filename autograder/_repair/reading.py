"""The cells of a submitted file, however it was saved."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass

from looplab._shared.files import Json

_TEXT_TYPES = {"markdown": "markdown", "heading": "markdown", "raw": "raw", "code": "code"}


class Unreadable(Exception):
    """Says what is wrong, in words that can follow the file's name."""


@dataclass(frozen=True)
class ParsedNotebook:
    """Each cell has `cell_type`, one string as `source`, and `metadata`, but no outputs."""

    cells: list[Json]
    notes: list[str]
    metadata: Json


def parse_notebook(data: bytes) -> ParsedNotebook:
    text, notes = _decode(data)
    if not (text := text.strip(" \t\r\n\0\x1a\ufeff")):
        raise Unreadable("is empty")
    try:
        notebook, end = json.JSONDecoder(strict=False).raw_decode(text)
    except json.JSONDecodeError as error:
        raise Unreadable(_what_it_is(text, error)) from None
    except (RecursionError, ValueError):
        raise Unreadable("is not a notebook") from None
    rest = _cells_in(text[end:])
    if rest:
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
    kernel = {"kernelspec": _dict(_dict(notebook.get("metadata")).get("kernelspec"))}
    return ParsedNotebook(
        [_cell(cell) for cell in cells + rest if isinstance(cell, dict)], notes, kernel
    )


def _cells_in(text: str) -> list[object]:
    """Of the notebooks that follow the first, when a file was added to and not replaced."""
    cells: list[object] = []
    decoder, start = json.JSONDecoder(strict=False), text.find("{")
    with suppress(ValueError, RecursionError):
        while start >= 0:
            notebook, end = decoder.raw_decode(text, start)
            cells += more if isinstance(more := notebook.get("cells"), list) else []
            start = text.find("{", end)
    return cells


def _decode(data: bytes) -> tuple[str, list[str]]:
    if data.startswith((b"PK\3\4", b"%PDF", b"\x1f\x8b")):
        raise Unreadable(f"is {'a PDF' if data[0] == 37 else 'an archive'}, and not a notebook")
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


def _what_it_is(text: str, error: json.JSONDecodeError) -> str:
    if "\n<<<<<<< " in f"\n{text}":
        return "holds an unresolved merge conflict"
    if text.startswith("<"):
        return "is a web page, and not a notebook"
    if not text.startswith("{"):
        return "is plain text, and not a notebook"
    return f"is not a whole notebook: it breaks at line {error.lineno}, column {error.colno}"


def _cell(cell: Json) -> Json:
    source = cell.get("source", cell.get("input"))
    parts = source if isinstance(source, list) else [source]
    text = "".join(part for part in parts if isinstance(part, str)).replace("\r\n", "\n")
    metadata = _dict(cell.get("metadata"))
    tags = metadata.get("tags")
    tidy: Json = {
        "cell_type": _TEXT_TYPES.get(str(cell.get("cell_type")), "code"),
        "source": text.encode(errors="replace").decode(),  # half an emoji cannot be written
        "metadata": {"nbgrader": _dict(metadata.get("nbgrader"))},
        "id": str(cell.get("id", "")),
    }
    if isinstance(tags, list) and "skip-execution" in tags:
        tidy["metadata"]["tags"] = ["skip-execution"]
    pictures = {
        name: {kind: data for kind, data in _dict(bundle).items() if _is_text(data)}
        for name, bundle in _dict(cell.get("attachments")).items()
    }
    return tidy | ({"attachments": pictures} if pictures else {})


def _dict(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def _is_text(value: object) -> bool:
    return all(isinstance(part, str) for part in (value if isinstance(value, list) else [value]))
