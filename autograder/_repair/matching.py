"""Matching each submitted cell to the instructor's cell, even if its metadata is lost."""

from __future__ import annotations

from dataclasses import dataclass

from autograder._notebooks.cells import grade_id
from autograder._notebooks.master import (
    Master,
    defined_names,
    is_answer,
    is_nbgrader_cell,
    without_whitespace,
)
from looplab._shared.files import Json


@dataclass(eq=False)
class Entry:
    """A submitted cell, and the index of the master's cell that it matches, if any.

    `is_guessed` marks an nbgrader cell that was matched without its grade id. `is_placeholder`
    marks a stub that was inserted because the answer cell is missing.
    """

    cell: Json
    index: int | None = None
    is_guessed: bool = False
    is_placeholder: bool = False

    @property
    def text(self) -> str:
        """The source without white space, for comparing."""
        return without_whitespace(self.cell["source"])


def match_cells(cells: list[Json], master: Master) -> list[Entry]:
    """Return an entry for each cell, matched by the most reliable evidence that it has.

    That is the grade id, then Jupyter's cell id, then the text. Only an answer is matched by its
    names or position, because any other matched cell is replaced by the original.
    """
    indexes = {grade_id(cell): n for n, cell in enumerate(master.cells) if is_nbgrader_cell(cell)}
    entries = [Entry(cell, indexes.get(grade_id(cell))) for cell in cells]
    _match_by_cell_id(entries, master)
    _match_by_text(entries, master)
    for by_name in (True, False):
        for index, stub in _find_unmatched(entries, master):
            if is_answer(stub) and (entry := _guess_answer(entries, index, stub, by_name=by_name)):
                entry.index, entry.is_guessed = index, True
    return entries


def similarity(cells: list[Json], master: Master) -> float:
    """Return the fraction of the master's cells that are certainly among `cells`.

    An answer cell also counts if any of `cells` defines one of its names.
    """
    names = {name for cell in cells for name in defined_names(cell)}
    present = {
        entry.index
        for entry in match_cells(cells, master)
        if entry.index is not None
        if not (entry.is_guessed and is_answer(master.cells[entry.index]))
    }
    present |= {
        n for n, cell in enumerate(master.cells) if is_answer(cell) and defined_names(cell) & names
    }
    return len(present) / max(1, len(master.cells))


def find_student_texts(cells: list[Json], master: Master) -> list[str]:
    """Return the text of each cell that the student wrote, without white space."""
    given = {without_whitespace(text) for text in master.released.values()}
    given |= {without_whitespace(cell["source"]) for cell in master.cells} | {""}
    return [
        entry.text
        for entry in match_cells(cells, master)
        if entry.text not in given and (entry.index is None or is_answer(master.cells[entry.index]))
    ]


def _find_unmatched(entries: list[Entry], master: Master) -> list[tuple[int, Json]]:
    """Return the master's cells that no entry matches yet, with their indexes."""
    matched = {entry.index for entry in entries}
    return [(index, cell) for index, cell in enumerate(master.cells) if index not in matched]


def _match_by_cell_id(entries: list[Entry], master: Master) -> None:
    by_id = {entry.cell["id"]: entry for entry in reversed(entries)}
    for index, original in _find_unmatched(entries, master):
        entry = by_id.get(id := original.get("id", ""))
        if entry and entry.index is None and id and not id.isdigit():  # some tools renumber cells
            entry.index, entry.is_guessed = index, is_nbgrader_cell(original)


def _match_by_text(entries: list[Entry], master: Master) -> None:
    for index, original in _find_unmatched(entries, master):
        if is_answer(original):
            continue
        versions = original["source"], master.released.get(grade_id(original), "")
        texts = set(map(without_whitespace, versions)) - {""}
        if entry := next((e for e in entries if e.index is None and e.text in texts), None):
            entry.index, entry.is_guessed = index, is_nbgrader_cell(original)


def _guess_answer(entries: list[Entry], index: int, stub: Json, *, by_name: bool) -> Entry | None:
    """Return an unmatched entry that defines the stub's names, or that is in the stub's place."""

    def is_candidate(entry: Entry) -> bool:
        has_same_type = entry.cell["cell_type"] == stub["cell_type"]
        return entry.index is None and has_same_type and bool(entry.text)

    matched = {position: e.index for position, e in enumerate(entries) if e.index is not None}
    earlier = [(other, position) for position, other in matched.items() if other < index]
    start = max(earlier)[1] + 1 if earlier else 0
    end = next((position for position in matched if position >= start), len(entries))
    in_place = list(filter(is_candidate, entries[start:end]))
    if not by_name:
        return in_place[0] if in_place and matched else None
    names, candidates = defined_names(stub), [*in_place, *filter(is_candidate, entries)]
    return next((entry for entry in candidates if names & defined_names(entry.cell)), None)
