"""The notebook that is being repaired, which every repair of cells reads and changes."""

from __future__ import annotations

from itertools import takewhile

from autograder._notebooks.master import Master, is_nbgrader_cell
from autograder._repair.matching import Entry, match_cells
from looplab._shared.files import Json


class Draft:
    """The student's cells, matched to the master's, with the notes and flags so far.

    An `index` counts cells in the master, and a `position` counts them in `entries`. `originals`
    has the master's nbgrader cells by index. The notes and flags are as in `Rebuilt`.
    """

    def __init__(self, cells: list[Json], master: Master) -> None:
        self.master, self.entries = master, match_cells(cells, master)
        self.originals = {n: cell for n, cell in enumerate(master.cells) if is_nbgrader_cell(cell)}
        self.notes: list[str] = []
        self.flags: list[str] = []
        self.flags_if_points_lost: list[str] = []

    def find_entry(self, index: int) -> Entry | None:
        """Return the first entry that matches the master's cell at `index`."""
        return next((entry for entry in self.entries if entry.index == index), None)

    def original_of(self, entry: Entry) -> Json:
        """Return the master's cell for an entry that matches one."""
        return self.master.cells[entry.index or 0]

    def position_of(self, entry: Entry) -> int:
        return self.entries.index(entry)

    def earliest_position(self, index: int) -> int:
        """Return the first position after all the nbgrader cells that belong before `index`."""
        before = (
            position
            for position, entry in enumerate(self.entries)
            if entry.index in self.originals and (entry.index or 0) < index
        )
        return max(before, default=-1) + 1

    def find_neighbours(self, entry: Entry) -> tuple[list[Entry], list[Entry]]:
        """Return the student's own cells above and below it, up to the nearest master's cell."""
        position = self.position_of(entry)
        above, below = (
            list(takewhile(lambda each: each.index is None, side))
            for side in (self.entries[:position][::-1], self.entries[position + 1 :])
        )
        return above[::-1], below

    def merge_into(self, entry: Entry, parts: list[Entry], separator: str = "\n\n") -> None:
        """Replace the entry's text with that of `parts`, and remove the other parts.

        The entry itself may be one of the parts.
        """
        pictures = {k: v for part in parts for k, v in part.cell.get("attachments", {}).items()}
        text = separator.join(part.cell["source"] for part in parts)
        entry.cell = entry.cell | {"source": text, "attachments": pictures}
        self.entries = [each for each in self.entries if each is entry or each not in parts]
