"""A class list that has been read: its people, and notes on the rows that were skipped."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from autograder._parsing.tables import Row
from autograder._roster.columns import Header
from autograder._roster.person import Person
from looplab.errors import LooplabError


@dataclass
class ClassList:
    path: Path
    header: Header = field(default_factory=lambda: Header(Row(0, [])))
    people: list[Person] = field(default_factory=list)
    points: Row | None = None  # Canvas's row of points possible
    ids_from: str = "the list"
    notes: list[str] = field(default_factory=list)

    def value(self, person: Person, field: str) -> str:
        return self.header.value(person.row, field)

    def pass_over(self, row: Row, why: str) -> None:
        self.notes.append(f"Row {row.number} was passed over, as {why}: {row}.")

    def refuse(self, faults: list[str], fix: str = "Mend the file.") -> None:
        if faults:
            more = [f"and {len(faults) - 10} more."] * (len(faults) > 10)
            cause = "\n".join([f"{self.path}, {fault}" for fault in faults[:10]] + more)
            raise LooplabError(cause, f"{fix} Nothing was changed.")

    def refuse_subheadings(self, rows: list[Row]) -> None:
        self.refuse(
            [f"row {row.number}: {row} could be a heading or an id." for row in rows],
            "Delete a heading, and write an id in lower case.",
        )
