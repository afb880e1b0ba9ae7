"""Which of the instructor's cells each submitted cell is, even when its marks are gone."""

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
    """A submitted cell. `place` is that of the master's cell which it is, if it is one."""

    cell: Json
    place: int | None = None
    guessed: bool = False

    @property
    def text(self) -> str:
        return without_whitespace(self.cell["source"])


def match(cells: list[Json], master: Master) -> list[Entry]:
    """The surest sign goes first. Only an answer is ever guessed, as only that is not replaced."""
    places = {
        grade_id(cell): place for place, cell in enumerate(master.cells) if is_nbgrader_cell(cell)
    }
    entries = [Entry(cell, places.get(grade_id(cell))) for cell in cells]
    by_id = {entry.cell["id"]: entry for entry in reversed(entries)}
    for place, wanted in _missing(entries, master):
        entry = by_id.get(id := wanted.get("id", ""))
        if entry and entry.place is None and id and not id.isdigit():  # some tools renumber them
            entry.place, entry.guessed = place, is_nbgrader_cell(wanted)
    for place, wanted in _missing(entries, master):
        if not is_answer(wanted):
            texts = wanted["source"], master.released.get(grade_id(wanted), "")
            _match_text(
                entries, place, set(map(without_whitespace, texts)) - {""}, is_nbgrader_cell(wanted)
            )
    for by_name in (True, False):
        for place, wanted in _missing(entries, master):
            if is_answer(wanted) and (entry := _answer(entries, place, wanted, by_name)):
                entry.place, entry.guessed = place, True
    return entries


def similarity(cells: list[Json], master: Master) -> float:
    """The share of the master's cells that are surely there, or whose answers are."""
    entries = match(cells, master)
    names = {name for cell in cells for name in defined_names(cell)}
    there = {
        entry.place
        for entry in entries
        if entry.place is not None and not (entry.guessed and is_answer(master.cells[entry.place]))
    }
    there |= {
        n for n, cell in enumerate(master.cells) if is_answer(cell) and defined_names(cell) & names
    }
    return len(there) / max(1, len(master.cells))


def answers(cells: list[Json], master: Master) -> list[str]:
    """All that the student wrote."""
    given = {without_whitespace(text) for text in master.released.values()}
    given |= {without_whitespace(cell["source"]) for cell in master.cells} | {""}
    return [
        entry.text
        for entry in match(cells, master)
        if entry.text not in given and (entry.place is None or is_answer(master.cells[entry.place]))
    ]


def _missing(entries: list[Entry], master: Master) -> list[tuple[int, Json]]:
    found = {entry.place for entry in entries}
    return [(place, cell) for place, cell in enumerate(master.cells) if place not in found]


def _match_text(entries: list[Entry], place: int, texts: set[str], marked: bool) -> None:
    for entry in entries:
        if entry.place is None and entry.text in texts:
            entry.place, entry.guessed = place, marked
            return


def _answer(entries: list[Entry], place: int, stub: Json, by_name: bool) -> Entry | None:
    def is_free(entry: Entry) -> bool:
        is_alike = entry.cell["cell_type"] == stub["cell_type"]
        return entry.place is None and is_alike and bool(entry.text)

    known = [(at, entry.place) for at, entry in enumerate(entries) if entry.place is not None]
    start = max(((p, at) for at, p in known if p < place), default=(0, -1))[1] + 1
    end = next((at for at, _ in known if at >= start), len(entries))
    between = list(filter(is_free, entries[start:end]))
    if not by_name:
        return between[0] if between and known else None
    names = defined_names(stub)
    named = (e for e in [*between, *filter(is_free, entries)] if names & defined_names(e.cell))
    return next(named, None)
