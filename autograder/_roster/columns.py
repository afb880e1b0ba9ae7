"""Finding out what each column of a class list means, from its heading.

The guessing is frozen. Add no heading: refuse a new oddity, and name the cause and --id-column.
"""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cache, cached_property

from autograder._parsing.tables import Row, normalize_name

# Each field, and the headings that mean it, as `normalize_name` writes them.
_HEADINGS = {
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
_FIELD_OF = {heading: field for field, words in _HEADINGS.items() for heading in words.split()}
IDENTIFYING_FIELDS = {"login", "id", "email", "name", "first", "last"}
_HEADING_OR_VALUE = {"student", "students", "participant", "sid", "user"}  # a role or an id too
_HEADING_PREFIX = r"^(?:students?|university|school|campus|institutional|primary)(?=.)"


@cache
def identify_field(heading: str) -> str | None:
    """Return the field that a heading means, such as "email", or None."""
    if "@" in heading or heading == "Sid":
        return None
    key = normalize_name(heading)
    if field := _FIELD_OF.get(key) or _FIELD_OF.get(re.sub(_HEADING_PREFIX, "", key)):
        return field
    if re.search(r"\d", heading):  # "Team (1234)" and "Name [Total Pts: 5]" are columns of grades
        return None
    return _FIELD_OF.get(_normalize_heading(heading))


@cache
def _normalize_heading(heading: str) -> str:
    return normalize_name(re.sub(r"\(.*\)|\[.*\]", "", heading))  # as in "Username (required)"


def count_headings(row: Row) -> int:
    """Count the known headings in a row.

    Return 0 if none of them identifies a student, or if the row holds an e-mail address.
    """
    fields = [field for cell in row.cells if len(cell) < 60 and (field := identify_field(cell))]
    has_address = any(re.fullmatch(r"\S+@\S+", cell) for cell in row.cells)
    return len(fields) if IDENTIFYING_FIELDS.intersection(fields) and not has_address else 0


@dataclass(frozen=True)
class Header:
    """A table's row of headings. `system` is the kind of LMS file that it is from, or None.

    Columns are given by their index, from 0.
    """

    row: Row
    system: str | None

    @property
    def is_microsoft_form(self) -> bool:
        return {"id", "starttime", "completiontime"} <= {*map(normalize_name, self.row.cells)}

    @cached_property
    def identifying_columns(self) -> list[int]:
        cells = enumerate(self.row.cells)
        return [i for i, cell in cells if identify_field(cell) in IDENTIFYING_FIELDS]

    @cached_property
    def repeated_columns(self) -> list[int]:
        """The identifying columns whose heading is also further left."""
        headings = {i: _normalize_heading(self.row[i]) for i in self.identifying_columns}
        return [i for i in headings if any(headings[j] == headings[i] for j in headings if j < i)]

    def has_tables_side_by_side(self, rows: list[Row]) -> bool:
        """Return whether several headings repeat, or all do. Just one may be an advisor's."""
        repeated = {
            normalize_name(self.row[i])
            for i in self.repeated_columns
            if self._differs_from_first(i, rows)
        }
        identifying = {normalize_name(self.row[i]) for i in self.identifying_columns}
        return len(repeated) > 1 or (bool(repeated) and repeated == identifying)

    def _differs_from_first(self, column: int, rows: list[Row]) -> bool:
        first = self.find_column(self.row[column])
        return any(row[column].casefold() not in ("", row[first].casefold()) for row in rows)

    def is_another_header(self, row: Row) -> bool:
        """Return whether the row holds the headings of another table."""
        headings = {normalize_name(c) for c in row.cells if len(c) < 60 and identify_field(c)}
        likely_values = _HEADING_OR_VALUE - {*map(normalize_name, self.row.cells)}
        return len(headings - likely_values) > 1 and count_headings(row) > 0

    def get_value(self, row: Row, field: str) -> str:
        """Return the row's first value for a field, or "". A dash or N/A is no value."""
        cells = (row[i] for i in self.find_columns(field) if i not in self.repeated_columns)
        # A line break with no separator beside it was typed in the cell, and hides no row.
        values = (re.sub(r"^([^,;|\n]*)\n([^,;|\n]*)$", r"\1 \2", cell) for cell in cells)
        return next((v for v in values if v and not re.fullmatch("-+|#?N/A", v)), "")

    def find_columns(self, field: str) -> list[int]:
        """Return the columns whose headings mean this field."""
        columns = [i for i, cell in enumerate(self.row.cells) if identify_field(cell) == field]
        if self.system == "canvas" and field in ("id", "lms"):
            canvas_id = self.find_column("ID")  # Canvas's own number, and not the school's
            return [i for i in columns if i != canvas_id] if field == "id" else [canvas_id or 0]
        return columns

    def find_column(self, heading: str) -> int | None:
        """Return the first column with this heading, ignoring case and punctuation, or None."""
        key = normalize_name(heading)
        return next((i for i, c in enumerate(self.row.cells) if normalize_name(c) == key), None)

    def find_filled_columns(self, field: str, rows: list[Row]) -> list[int]:
        """Return the field's columns that have a value in at least one of the rows."""
        return [i for i in self.find_columns(field) if any(row[i] for row in rows)]

    def find_counter_columns(self, rows: list[Row]) -> list[int]:
        """Return the columns with an id's heading that only number the rows or form responses."""
        columns = self.find_columns("id")
        if self.is_microsoft_form:
            return [i for i in columns if i == self.find_column("ID")]
        if self.system:
            return []
        one_to_n = {str(n) for n in range(1, len(rows) + 1)}
        return [i for i in columns if {row[i] for row in rows} == one_to_n]

    def find_student_number_column(self, rows: list[Row]) -> int | None:
        """Return the column of the school's student numbers. Just "ID" could be any system's."""
        excluded = [*self.find_counter_columns(rows), self.find_column("ID")]
        return next((i for i in self.find_filled_columns("id", rows) if i not in excluded), None)
