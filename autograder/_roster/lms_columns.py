"""The files that each LMS exports: how to recognize one, and what its columns hold."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from autograder._parsing.tables import Row, normalize_name
from autograder._roster.class_list import ClassList
from autograder._roster.person import Person


@dataclass(frozen=True)
class LmsFile:
    """One kind of file that an LMS exports.

    `matches` is given a file's headings, as `normalize_name` writes them. `identity_columns` are
    stored, for `export` to write back. `grade_pattern` finds the headings of the grade columns.
    """

    matches: Callable[[set[str]], bool]
    identity_columns: list[str]
    grade_pattern: str | None

    @property
    def is_gradebook(self) -> bool:
        return self.grade_pattern is not None


def _is_canvas(keys: set[str]) -> bool:
    has_sis_column = bool(keys & {"sisloginid", "sisuserid"})
    return "id" in keys and ({"student", "section"} <= keys or has_sis_column)


def _is_moodle_worksheet(keys: set[str]) -> bool:
    return {"identifier", "fullname"} <= keys


def _is_blackboard(keys: set[str]) -> bool:
    has_grades = any("totalpts" in key for key in keys)
    return "username" in keys and (bool(keys & {"lastaccess", "availability"}) or has_grades)


def _is_moodle(keys: set[str]) -> bool:
    return {"idnumber", "emailaddress"} <= keys or "lastdownloadedfromthiscourse" in keys


# The first match wins. The keys are stored in the gradebook, and `roster --json` prints them.
LMS_FILES = {
    "canvas": LmsFile(_is_canvas, ["ID", "SIS User ID", "SIS Login ID", "Section"], r"\(\d+\)$"),
    "worksheet": LmsFile(
        _is_moodle_worksheet,
        [
            *("Identifier", "Full name", "Email address", "Group"),
            *("Maximum Grade", "Scale", "Grade can be changed", "Last modified (grade)"),
        ],
        grade_pattern=None,
    ),
    "blackboard": LmsFile(_is_blackboard, ["Username", "Student ID"], r"\|\s*\d+$"),
    "moodle": LmsFile(_is_moodle, ["ID number", "Email address"], r": .*\(Real\)$"),
}


def identify_system(headings: Row) -> str | None:
    """Return the key in `LMS_FILES` of the file that has these headings, or None."""
    keys = set(map(normalize_name, headings.cells))
    return next((system for system, file in LMS_FILES.items() if file.matches(keys)), None)


def grade_columns(class_list: ClassList) -> dict[str, float | None]:
    """Return the title of each grade column in a gradebook, with its points if they are given."""
    system, points_row = class_list.header.system, class_list.points_row
    pattern = LMS_FILES[system].grade_pattern if system else None
    columns = {}
    for i, title in enumerate(class_list.header.row.cells):
        if pattern and re.search(pattern, unicodedata.normalize("NFKC", title), re.I):
            in_title = re.search(r"(?i)Total Pts: (?:up to )?([\d.,]+)", title)
            points = points_row[i] if points_row else in_title[1] if in_title else ""
            columns[title] = parse_number(points)
    return columns


def parse_number(text: str) -> float | None:
    """Return the number, or None. An LMS writes decimals, so they follow the last . or comma."""
    try:
        value = float(re.sub(r"[., ](?=.*[.,])|,(?=\d{3}$)", "", text).replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def identity_cells(class_list: ClassList, person: Person) -> dict[str, str]:
    """Return the cells by which the LMS will recognize this student, by heading."""
    header = class_list.header
    headings = LMS_FILES[header.system].identity_columns if header.system else []
    return {heading: person.row[header.find_column(heading)] for heading in headings}


def worksheet_rows(
    worksheet: ClassList, matched: list[tuple[str, Person]]
) -> dict[str, dict[str, str]]:
    """Return the cells to keep from Moodle's grading worksheet, by student id and heading."""
    return {id: identity_cells(worksheet, person) for id, person in matched}
