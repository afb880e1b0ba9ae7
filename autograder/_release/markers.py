"""Refusing a release whose solutions or hidden tests would not be taken out."""

from __future__ import annotations

import difflib
import re
from collections.abc import Mapping

from nbgrader.preprocessors import ClearHiddenTests, ClearMarkScheme, ClearSolutions

from autograder._course.assignment import Assignment
from autograder._notebooks.cells import grade_id, read_notebook
from looplab.errors import LooplabError


def check_source_markers(assignment: Assignment) -> None:
    """Refuse a misspelt or unpaired marker. nbgrader skips it, and releases what it should hide."""
    markers = _read_markers(assignment)
    for path in sorted(assignment.folder("source").glob("*.ipynb")):
        for number, cell in enumerate(read_notebook(path)["cells"], 1):
            _check_cell(cell["source"], markers, f"{path.name}, cell {grade_id(cell) or number}")


def check_released_files(assignment: Assignment, files: Mapping[str, bytes]) -> None:
    """Refuse a file that still has a marker, as a solution in a support file would."""
    markers = _read_markers(assignment)
    for name, data in files.items():
        if any(marker.encode() in data for marker in markers):
            raise LooplabError(
                f"{name} holds a solution or a hidden test, and would be released as it is.",
                f"Move it out of {assignment.folder('source')}.",
            )


def _read_markers(assignment: Assignment) -> list[str]:
    """Return the course's markers, each beginning followed by its end."""
    config = assignment.course.config
    tests = ClearHiddenTests(config=config)
    solutions = ClearSolutions(config=config)
    scheme = ClearMarkScheme(config=config)
    return [
        tests.begin_test_delimeter,
        tests.end_test_delimeter,
        solutions.begin_solution_delimeter,
        solutions.end_solution_delimeter,
        scheme.begin_mark_scheme_delimeter,
        scheme.end_mark_scheme_delimeter,
    ]


def _check_cell(source: str, markers: list[str], where: str) -> None:
    by_capitals = {marker.upper(): marker for marker in markers}
    for comment in re.findall(r"^ *(?:#|===)[#= ]*(.+?)[#= ]*$", source, re.M):
        is_clearly_a_marker = re.match(r"(BEGIN|START|END)\W+(HID|SOL|MARK)", comment)
        cutoff = 0 if is_clearly_a_marker else 0.87
        close = difflib.get_close_matches(comment.upper(), by_capitals, 1, cutoff)
        if close and not any(marker in comment for marker in markers):
            raise LooplabError(
                f"{where}: nbgrader will not recognise {comment!r}.",
                f"Write {by_capitals[close[0]]!r}, or students will see what it hides.",
            )
    for begin, end in zip(markers[::2], markers[1::2], strict=True):
        if source.count(end) > source.count(begin):
            raise LooplabError(
                f"{where}: {end!r} has no beginning.",
                f"Write {begin!r} above it, or students will see what it hides.",
            )
