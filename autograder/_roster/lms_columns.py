"""What an LMS's own file calls its students and its columns of grades."""

from __future__ import annotations

import math
import re
import unicodedata

from autograder._roster.class_list import ClassList
from autograder._roster.person import Person


def grade_columns(listing: ClassList) -> dict[str, float | None]:
    """The columns of grades in an LMS's gradebook, with the points that each is out of."""
    patterns = {"canvas": r"\(\d+\)$", "blackboard": r"\|\s*\d+$", "moodle": r": .*\(Real\)$"}
    columns = {}
    for i, title in enumerate(listing.header.row.cells):
        pattern = patterns.get(listing.header.system or "")
        if pattern and re.search(pattern, unicodedata.normalize("NFKC", title), re.I):
            stated = re.search(r"(?i)Total Pts: (?:up to )?([\d.,]+)", title)
            points = listing.points[i] if listing.points else stated[1] if stated else ""
            columns[title] = parse_number(points)
    return columns


def parse_number(text: str) -> float | None:
    """An LMS gives points with decimals, so the last comma or stop is the decimal sign."""
    try:
        value = float(re.sub(r"[., ](?=.*[.,])|,(?=\d{3}$)", "", text).replace(",", "."))
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def identity_cells(listing: ClassList, person: Person) -> dict[str, str]:
    """The cells by which the LMS will know this student again."""
    wanted = {
        "canvas": ["ID", "SIS User ID", "SIS Login ID", "Section"],
        "blackboard": ["Username", "Student ID"],
        "moodle": ["ID number", "Email address"],
    }
    names = wanted.get(listing.header.system or "", [])
    return {name: person.row[listing.header.named(name)] for name in names}


def worksheet_rows(
    sheet: ClassList, matched: list[tuple[str, Person]]
) -> dict[str, dict[str, str]]:
    names = ["Identifier", "Full name", "Email address", "Maximum Grade", "Last modified (grade)"]
    return {id: {n: person.row[sheet.header.named(n)] for n in names} for id, person in matched}
