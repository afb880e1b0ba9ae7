"""What the columns of a class list mean, and which system wrote it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, cached_property

from autograder._parsing.tables import Row, normalize_name
from looplab.errors import LooplabError

_SPELLINGS = {
    "login": "sisloginid username login loginid loginname netid user account accountname "
    "hubusername benutzername anmeldename nomdutilisateur nombredeusuario usuario usernames netids "
    "loginids loginnames",
    "id": "id ids studentid studentids userid uid sid idnumber studentnumber studentno studentnum "
    "studentidnumber sisuserid sisid matriculationnumber matrikelnummer idnummer rollno rollnumber "
    "registrationnumber numerodidentification numerodeid userids studentnumbers idnumbers",
    "first": "firstname firstnames first givenname givennames given forename forenames fname "
    "vorname prenom nombre",
    "last": "lastname last surname familyname family lname nachname nomdefamille nom apellido "
    "apellidos",
    "name": "name names fullname student students studentname displayname sortablename "
    "participant participants",
    "email": "email emails emailaddress emailaddresses mail emailid emailadresse adressedecourriel "
    "courriel correo correoelectronico direcciondecorreo",
    "lms": "lmsuserid canvasuserid canvasid",
    "participant": "identifier",
    "team": "team teams group groups teamname groupname teamnumber groupnumber",
    "time": "lastmodifiedsubmission submitted submittedat submissiontime handedin timestamp time",
    "role": "role roles",
}
_MEANINGS = {word: field for field, words in _SPELLINGS.items() for word in words.split()}
IDENTIFYING = {"login", "id", "email", "name", "first", "last"}
_ALSO_VALUES = {"student", "students", "participant", "sid", "user"}
_OF_A_STUDENT = r"^(?:students?|university|school|campus|institutional|primary)(?=.)"


@cache
def heading_meaning(heading: str) -> str | None:
    if "@" in heading or heading == "Sid":
        return None
    plain = normalize_name(heading)
    found = _MEANINGS.get(plain) or _MEANINGS.get(re.sub(_OF_A_STUDENT, "", plain))
    # "Team (1234)" and "Name [Total Pts: 5]" are an LMS's columns of grades.
    return found or (None if re.search(r"\d", heading) else _MEANINGS.get(_bare(heading)))


@cache
def _bare(heading: str) -> str:
    return normalize_name(re.sub(r"\(.*\)|\[.*\]", "", heading))  # as in "Username (required)"


def count_headings(row: Row) -> int:
    """How many headings a row holds. None, unless one of them would identify a student."""
    fields = [field for cell in row.cells if len(cell) < 60 and (field := heading_meaning(cell))]
    has_address = any(re.fullmatch(r"\S+@\S+", cell) for cell in row.cells)
    return len(fields) if IDENTIFYING.intersection(fields) and not has_address else 0


@dataclass(frozen=True)
class Header:
    row: Row

    @cached_property
    def system(self) -> str | None:
        keys = set(map(normalize_name, self.row.cells))
        if "id" in keys and ({"student", "section"} <= keys or keys & {"sisloginid", "sisuserid"}):
            return "canvas"
        if {"identifier", "fullname"} <= keys:
            return "worksheet"
        if "username" in keys and (
            keys & {"lastaccess", "availability"} or any("totalpts" in k for k in keys)
        ):
            return "blackboard"
        if {"idnumber", "emailaddress"} <= keys or "lastdownloadedfromthiscourse" in keys:
            return "moodle"
        return None

    @property
    def is_form(self) -> bool:
        """Whether Microsoft Forms wrote it."""
        return {"id", "starttime", "completiontime"} <= {*map(normalize_name, self.row.cells)}

    @cached_property
    def repeats(self) -> list[int]:
        """The columns that identify somebody under a heading that has been used already."""
        cells = self.row.cells
        people = [i for i, cell in enumerate(cells) if heading_meaning(cell) in IDENTIFYING]
        return [
            i for i in people if any(_bare(cells[j]) == _bare(cells[i]) for j in people if j < i)
        ]

    def is_side_by_side(self, rows: list[Row]) -> bool:
        """One heading used again may be an advisor's. More are a second table."""
        cells = self.row.cells
        again = {
            normalize_name(cells[i]) for i in self.repeats if self._differs_from_first(i, rows)
        }
        identifying = {
            normalize_name(cell) for cell in cells if heading_meaning(cell) in IDENTIFYING
        }
        return len(again) > 1 or (bool(again) and again == identifying)

    def _differs_from_first(self, column: int, rows: list[Row]) -> bool:
        first = self.named(self.row[column])
        return any(row[column].casefold() not in ("", row[first].casefold()) for row in rows)

    def is_rivalled_by(self, row: Row) -> bool:
        """Whether the row is the headings of another table."""
        found = {
            normalize_name(cell) for cell in row.cells if len(cell) < 60 and heading_meaning(cell)
        }
        return (
            len(found - (_ALSO_VALUES - {*map(normalize_name, self.row.cells)})) > 1
            and count_headings(row) > 0
        )

    def value(self, row: Row, field: str) -> str:
        cells = (row[i] for i in self.columns(field) if i not in self.repeats)
        # A line break with no separator beside it was typed in the cell, and hides no row.
        found = (re.sub(r"^([^,;|\n]*)\n([^,;|\n]*)$", r"\1 \2", cell) for cell in cells)
        return next((value for value in found if value and not re.fullmatch("-+|#?N/A", value)), "")

    def columns(self, field: str) -> list[int]:
        found = [i for i, cell in enumerate(self.row.cells) if heading_meaning(cell) == field]
        if self.system == "canvas" and field in ("id", "lms"):  # its ID is Canvas's own number
            own = self.named("ID")
            return [i for i in found if i != own] if field == "id" else [own or 0]
        return found

    def named(self, heading: str) -> int | None:
        return next(
            (
                i
                for i, cell in enumerate(self.row.cells)
                if normalize_name(cell) == normalize_name(heading)
            ),
            None,
        )

    def filled(self, field: str, rows: list[Row]) -> list[int]:
        return [i for i in self.columns(field) if any(row[i] for row in rows)]

    def counters(self, rows: list[Row]) -> list[int]:
        """The columns that are headed like ids, but only number the rows or a form's responses."""
        if self.is_form:
            return [i for i in self.columns("id") if i == self.named("ID")]
        places = {str(n) for n in range(1, len(rows) + 1)}
        counting = [i for i in self.columns("id") if {row[i] for row in rows} == places]
        return [] if self.system else counting

    def number_column(self, rows: list[Row]) -> int | None:
        """The school's number for a student. A bare "ID" could be any system's."""
        doubtful = [*self.counters(rows), self.named("ID")]
        return next((i for i in self.filled("id", rows) if i not in doubtful), None)

    def id_column(self, rows: list[Row], wanted: str | None) -> int | None:
        """The name that students log in with, or else their number. None for their address."""
        if wanted is not None:
            same = self.columns("email") if heading_meaning(wanted) == "email" else []
            if (column := self.named(wanted)) is None and not same:
                listed = ", ".join(self.row.cells[:12])
                raise LooplabError(f"There is no column {wanted!r}.", f"There are: {listed}.")
            return same[0] if column is None else column
        counters = self.counters(rows)
        if not self.is_form and self.filled("id", rows) == counters:
            counters = []  # 1, 2, 3 may well be the ids, and no other column says that it is
        for field in ("login", "id"):
            columns = [i for i in self.filled(field, rows) if i not in counters]
            if self.system in ("moodle", "worksheet"):  # where an ID number is optional
                columns = [i for i in columns if all(row[i] for row in rows)]
            if len({tuple(row[i].casefold() for row in rows) for i in columns}) > 1:
                rivals = " and ".join(repr(self.row[i]) for i in columns)
                raise LooplabError(
                    f"Row {self.row.number}: {rivals} could each be the student's id.",
                    "Choose with --id-column.",
                )
            if columns:
                return columns[0]
        if self.system == "canvas":
            return self.named("ID")
        names = self.filled("name", rows)
        if self.filled("email", rows):
            return None
        if names and (len(self.row.cells) == 1 or normalize_name(self.row[names[0]]) == "student"):
            return names[0]
        raise LooplabError(
            f"Row {self.row.number}: no column gives an id or an e-mail address: {self.row}.",
            "Head one of them `id`, `username` or `email`, or name it with --id-column.",
        )
