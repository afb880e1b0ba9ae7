"""A class list that has been read: its people, and notes on the rows that were skipped."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from autograder._parsing.tables import Row
from autograder._roster.columns import Header
from autograder._roster.person import Person
from looplab.errors import LooplabError

_MAX_PROBLEMS_SHOWN = 10


@dataclass
class ClassList:
    """The people in one file. `ids_from` says where their ids came from, for the instructor.

    `has_options` says whether the command has --id-column, --encoding and --sheet. Only `roster`
    does, and a message must not suggest an option that the command lacks.
    """

    path: Path
    has_options: bool
    header: Header = field(default_factory=lambda: Header(Row(0, []), None))
    people: list[Person] = field(default_factory=list)
    points_row: Row | None = None  # Canvas's row "Points Possible"
    ids_from: str = "the list"
    notes: list[str] = field(default_factory=list)

    def get_value(self, person: Person, field: str) -> str:
        return self.header.get_value(person.row, field)

    def note_skipped_row(self, row: Row, what_it_is: str) -> None:
        self.notes.append(f"Row {row.number} was skipped, as {what_it_is}: {row}.")

    def make_error(self, problems: list[str], fix: str) -> LooplabError:
        """Return one error that lists the problems, each after the file's name."""
        lines = [f"{self.path}, {problem}" for problem in problems[:_MAX_PROBLEMS_SHOWN]]
        if len(problems) > _MAX_PROBLEMS_SHOWN:
            lines.append(f"and {len(problems) - _MAX_PROBLEMS_SHOWN} more.")
        return LooplabError("\n".join(lines), f"{fix} Nothing was changed.")

    def refuse_if_any(self, problems: list[str], fix: str) -> None:
        if problems:
            raise self.make_error(problems, fix)

    def refuse_row(self, row: Row, problem: str, fix: str) -> NoReturn:
        raise self.make_error([f"row {row.number}: {problem}"], fix)

    def refuse_possible_subheadings(self, rows: list[Row]) -> None:
        self.refuse_if_any(
            [f"row {row.number}: {row} could be a heading or an id." for row in rows],
            "If it is a heading, delete it. If it is an id, write it in lower case.",
        )

    def suggest_id_column(self, fix: str) -> str:
        """Return the fix, and then suggest --id-column if the command has it."""
        return f"{fix} Or name the column of ids with --id-column." if self.has_options else fix
