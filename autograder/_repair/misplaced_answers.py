"""Work that is in the notebook, but not in the cell that was meant for it.

Each function changes the entries if it can mend something, and returns what there is to tell.
"""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from itertools import pairwise, takewhile

from autograder._notebooks.cells import grade_id
from autograder._notebooks.master import (
    Master,
    defined_names,
    is_answer,
    is_nbgrader_cell,
    without_whitespace,
)
from autograder._repair.code import bound_in, parsed, words_in
from autograder._repair.matching import Entry
from looplab._shared.files import Json


def gather_writing(entries: list[Entry], entry: Entry, stub: Json) -> str:
    """For a blank answer that a person marks: the student's new cells below it, or else above."""
    for where, cells in zip(("below", "above"), neighbours(entries, entry), strict=True):
        if found := [each for each in cells if _is_writing(each, stub)]:
            nearest = found[:1] if where == "below" else found[-1:]  # code cells run one by one
            join(entries, entry, nearest if stub["cell_type"] == "code" else found)
            return f"The cell {grade_id(stub)} is blank. The cell {where} is taken as the answer."
    return ""


def neighbours(entries: list[Entry], entry: Entry) -> tuple[list[Entry], list[Entry]]:
    """The student's own cells below and above it, as far as the next of the instructor's."""
    at = entries.index(entry)
    below, above = (
        list(takewhile(lambda each: each.place is None, side))
        for side in (entries[at + 1 :], entries[:at][::-1])
    )
    return below, above[::-1]


def join(entries: list[Entry], entry: Entry, parts: list[Entry], gap: str = "\n\n") -> None:
    """Make the parts the whole text of this entry, which may be one of them."""
    pictures = {k: v for part in parts for k, v in part.cell.get("attachments", {}).items()}
    text = gap.join(part.cell["source"] for part in parts)
    entry.cell = entry.cell | {"source": text, "attachments": pictures}
    entries[:] = [each for each in entries if each is entry or each not in parts]


def _is_writing(entry: Entry, stub: Json) -> bool:
    kind, lines = entry.cell["cell_type"], entry.cell["source"].split("\n")
    is_prose = kind != "code" or all(line.strip()[:1] in ("", "#") for line in lines)
    return bool(entry.text) and (kind == "code" if stub["cell_type"] == "code" else is_prose)


def written_in_question(entries: list[Entry], place: int, master: Master) -> str:
    """For a blank answer that a person marks, under a question that has grown."""
    question = master.cells[place - 1] if place else None
    if question is None or question["cell_type"] != "markdown":
        return ""
    asked = without_whitespace(question["source"])
    if any(e.place == place - 1 and asked in e.text and asked != e.text for e in entries):
        name = grade_id(master.cells[place])
        return f"The cell {name} is blank, but something is written in the question above it."
    return ""


def borrow_code(entries: list[Entry], entry: Entry, stub: Json) -> str:
    """For an untouched stub. What answers it elsewhere is run after it, and in its own place."""
    names = defined_names(stub)
    found = [each for each in entries if each.place is None and names & defined_names(each.cell)]
    below, _ = neighbours(entries, entry)
    if not found or any(each in below for each in found):
        return ""
    entries.insert(entries.index(entry) + 1, Entry(found[-1].cell))
    return f"The cell {grade_id(stub)} is blank. An answer from another cell is run in its place."


def code_in_text(entries: list[Entry], stub: Json, master: Master) -> str:
    """For an answer cell that is gone, as when it was merged into the text above it."""
    given = {without_whitespace(cell["source"]) for cell in master.cells}
    texts = (e.cell for e in entries if e.cell["cell_type"] != "code" and e.text not in given)
    if any(defined_names(stub) & defined_names(cell | {"cell_type": "code"}) for cell in texts):
        return f"The code of the cell {grade_id(stub)} is in a text cell, where it is not run."
    return ""


def rejoin_halves(entries: list[Entry], master: Master) -> Iterator[str]:
    """An answer that was split inside a block, so that only the whole of it can run."""
    for first, second in reversed(list(pairwise(entries))):
        is_code = first.cell["cell_type"] == second.cell["cell_type"] == "code"
        if not is_code or first.place is None or not is_answer(master.cells[first.place]):
            continue
        top, rest = first.cell["source"].rstrip(), second.cell["source"].strip("\n")
        if second.place not in (None, first.place) or not rest[:1].isspace():
            continue
        if not (parsed(top) and parsed(textwrap.dedent(rest))) and parsed(f"{top}\n{rest}"):
            join(entries, first, [first, second], "\n")
            name = grade_id(master.cells[first.place])
            yield f"The cell {name} is split inside a block. Its halves are run as one."


def restore_given(entries: list[Entry], master: Master) -> Iterator[str]:
    """A given cell that is not locked is the student's, unless a name that is used went with it."""
    code = {entry.text for entry in entries if entry.cell["cell_type"] == "code"}
    gone = [
        (place, cell)
        for place, cell in enumerate(master.cells)
        if cell["cell_type"] == "code" and not is_nbgrader_cell(cell)
        if without_whitespace(cell["source"]) not in code
    ]
    if not gone:
        return
    cells = [_as_run(entry, master) for entry in entries]
    undefined = set().union(*map(words_in, cells)) - set().union(*map(bound_in, cells))
    for place, cell in gone:
        if names := sorted(_top_level(cell) & undefined):
            later = (at for at, e in enumerate(entries) if e.place is not None and e.place >= place)
            entries.insert(next(later, len(entries)), Entry({"id": "", **cell}))
            yield f"The given code that defines {', '.join(names[:4])} is missing. Grading adds it."


def _as_run(entry: Entry, master: Master) -> Json:
    wanted = master.cells[entry.place] if entry.place is not None else None
    if wanted is None or not is_nbgrader_cell(wanted):
        return entry.cell
    return entry.cell | {"cell_type": wanted["cell_type"]} if is_answer(wanted) else wanted


def _top_level(cell: Json) -> set[str]:
    lines = cell["source"].split("\n")
    imports = "\n".join(line for line in lines if line.startswith(("import ", "from ")))
    return defined_names(cell) | bound_in(cell | {"source": imports})
