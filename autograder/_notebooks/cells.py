"""Reading a notebook, its cells' nbgrader metadata, and the results saved in its test cells."""

from __future__ import annotations

import json
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from autograder.checks._record import MIME, Record, parse
from looplab._shared.files import Json, read_json_text
from looplab.errors import LooplabError

BONUS_TAG = "bonus"
_MAX_PRINTED = 5_000  # characters


@dataclass(frozen=True)
class CellMark:
    """One graded cell. `score` is None while it waits for a marker.

    `printed` is what a test printed, as far as the student may see it.
    """

    id: str
    score: float | None
    points: float
    record: Record | None = None
    explanation: str = ""
    is_bonus: bool = False
    printed: str = ""


def read_notebook(path: Path) -> Json:
    """Return a notebook's JSON, with each cell's source as one string."""
    text = read_json_text(path)
    fix = "Save it again from JupyterLab, or go back to a copy in .ipynb_checkpoints."
    if not text.strip():
        raise LooplabError(f"{path} is empty.", fix)
    try:
        notebook: Json = json.loads(text)
        for cell in notebook["cells"]:
            cell["source"] = "".join(cell["source"]).replace("\r\n", "\n")
            cell["cell_type"], cell["metadata"].get("nbgrader", {}).get("grade_id")
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise LooplabError(f"{path} is not a whole notebook: it breaks at {where}.", fix) from None
    except (KeyError, TypeError, AttributeError, RecursionError):
        raise LooplabError(f"{path} is JSON, but not a notebook.", "Give an .ipynb file.") from None
    return notebook


def nbgrader_metadata(cell: Json) -> Json:
    found: Json = cell["metadata"].get("nbgrader", {})
    return found


def grade_id(cell: Json) -> str:
    return str(nbgrader_metadata(cell).get("grade_id", ""))


def is_test(cell: Json) -> bool:
    return bool(
        nbgrader_metadata(cell).get("grade") and not nbgrader_metadata(cell).get("solution")
    )


def has_bonus_tag(cell: Json) -> bool:
    tags = cell["metadata"].get("tags")
    return isinstance(tags, list) and any(str(tag).lower() == BONUS_TAG for tag in tags)


def is_bonus(cell: Json) -> bool:
    """Return whether the cell's points add to the score, but not to the points available."""
    role = nbgrader_metadata(cell)
    return bool(role.get("grade") or role.get("task")) and has_bonus_tag(cell)


def is_all_hidden(cell: Json) -> bool:
    """Return whether a released test has no code left in it, so that passing it means nothing."""
    return is_test(cell) and not re.search(r"^\s*[^#\s]", cell["source"], re.MULTILINE)


def duplicate_ids(cells: list[Json]) -> list[str]:
    """Return the ids that several cells have, as after a cell is copied and pasted."""
    return [id for id, count in Counter(map(grade_id, cells)).items() if id and count > 1]


def last_record(cell: Json) -> Record | None:
    """Return the record of the cell's last check, from its saved outputs."""
    outputs = reversed(cell.get("outputs", []))
    return next(filter(None, (parse(output.get("data", {}).get(MIME)) for output in outputs)), None)


def record_for_score(cell: Json, *, passed: bool) -> Record:
    """Return the cell's record, or a new one if it has none or if the score contradicts it."""
    record = last_record(cell)
    if record and (record.status == "passed") == passed:
        return record
    title = record.title if record else grade_id(cell)
    if passed:
        return Record(grade_id(cell), title, "passed")
    errors = [output for output in cell.get("outputs", []) if output["output_type"] == "error"]
    if errors and errors[-1]["ename"] == "NotImplementedError":
        return Record(grade_id(cell), title, "not_started")
    return Record(grade_id(cell), title, "failed", observed=_describe_failure(cell, errors))


def _describe_failure(cell: Json, errors: list[Json]) -> str:
    if errors:  # its name and message only: the traceback would quote hidden tests
        return strip_ansi(f"{errors[-1]['ename']}: {errors[-1]['evalue']}".removesuffix(": "))[:500]
    if any(output.get("name") == "stderr" for output in cell.get("outputs", [])):
        return "The cell wrote to stderr, which nbgrader counts as a failure."
    return "Some of its tests failed." if cell.get("execution_count") else "The cell did not run."


def read_printed(outputs: list[Json]) -> str:
    """Return the text that the outputs show, without errors, checks' records and the score."""
    texts = []
    for output in outputs:
        data = output.get("data", {})
        if output["output_type"] == "stream":
            texts.append("".join(output["text"]))
        elif output["output_type"] == "display_data" and MIME not in data:
            texts.append("".join(data.get("text/markdown") or data.get("text/plain", "")) + "\n")
    return strip_ansi(texts).strip("\n")[:_MAX_PRINTED]


def strip_ansi(text: str | list[str]) -> str:
    """Return output without its terminal colour codes."""
    return re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", "".join(text))
