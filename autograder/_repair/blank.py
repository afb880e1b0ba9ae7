"""Telling a notebook that holds answers from one that is as it was released."""

from __future__ import annotations

import re

from autograder._notebooks.cells import grade_id, nbgrader_metadata
from autograder._notebooks.master import Master, defined_names, is_answer, without_whitespace
from autograder._repair.matching import match_cells
from looplab._shared.files import Json

_STUB_LINES = re.compile(r"#YOURCODEHERE|raiseNotImplementedError(\(\))?|YOURANSWERHERE")


def find_answered(cells: list[Json], master: Master) -> set[str]:
    """Return the ids of the answer cells that the student wrote in."""
    return {
        grade_id(stub)
        for entry in match_cells(cells, master)
        if entry.index is not None and is_answer(stub := master.cells[entry.index])
        if _written(entry.cell) not in ("", _written(stub))
    }


def has_answers(cells: list[Json], master: Master) -> bool:
    """Return whether anything in the notebook could be an answer.

    Where answers have cells of their own, a name in the heading is none, and nor is a scratch cell
    that defines nothing.
    """
    if find_answered(cells, master):
        return True
    given = {without_whitespace(text) for text in master.released.values()}
    given |= {without_whitespace(cell["source"]) for cell in master.cells} | {""}
    changed = [entry for entry in match_cells(cells, master) if entry.text not in given]
    has_task = any(nbgrader_metadata(cell).get("task") for cell in master.cells)
    if has_task or not any(map(is_answer, master.cells)):
        return bool(changed)
    stub_names = {name for c in master.cells if is_answer(c) for name in defined_names(c)}
    return any(
        _may_be_answer(entry.cell)
        if entry.index is None
        else stub_names & defined_names(entry.cell)
        for entry in changed
    )


def _written(cell: Json) -> str:
    return _STUB_LINES.sub("", without_whitespace(cell["source"]))


def _may_be_answer(cell: Json) -> bool:
    is_prose = all(line.strip()[:1] in ("", "#") for line in cell["source"].split("\n"))
    if cell["cell_type"] != "code" or is_prose:
        return True
    return bool(re.search(r"=|\b(def|class|import)\b|^\s*%", cell["source"], re.MULTILINE))
