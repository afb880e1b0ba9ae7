"""Refusing a release whose solutions or hidden tests would not be taken out."""

from __future__ import annotations

import shlex
from collections.abc import Collection, Mapping

from nbgrader.preprocessors import ClearHiddenTests, ClearMarkScheme, ClearSolutions

from autograder._course.assignment import Assignment
from autograder._course.hidden_files import HIDDEN_FOLDER
from autograder._notebooks.cells import grade_id, read_notebook
from autograder._release.misspelt import find_misspelt_markers
from looplab.errors import LooplabError


def check_source_markers(assignment: Assignment, allowed: Collection[str]) -> None:
    """Refuse a misspelt or unpaired marker. nbgrader skips it, and releases what it should hide."""
    markers = _read_markers(assignment)
    for path in sorted(assignment.folder("source").glob("*.ipynb")):
        for number, cell in enumerate(read_notebook(path)["cells"], 1):
            where = f"{path.name}, cell {grade_id(cell) or number}"
            _check_cell(cell["source"], markers, where, allowed)


def check_released_files(
    assignment: Assignment, files: Mapping[str, bytes], allowed: Collection[str]
) -> None:
    """Refuse hidden files, and a file that still has a marker, as a solution in one would."""
    has_hidden = any(name.startswith(f"{HIDDEN_FOLDER}/") for name in files)
    if has_hidden and not {HIDDEN_FOLDER, f"{HIDDEN_FOLDER}/"} & {*allowed}:
        ignore = [*assignment.course.coursedir.ignore, HIDDEN_FOLDER]
        raise LooplabError(
            f"{HIDDEN_FOLDER}/ would be released, because this course does not hide it yet.",
            f"To keep it for hidden tests, put this in nbgrader_config.py:\n"
            f"    c.CourseDirectory.ignore = {ignore!r}\n"
            f"If students are meant to get it, {_to_allow(HIDDEN_FOLDER)}",
        )
    markers = _read_markers(assignment)
    for name, data in files.items():
        if name not in allowed and any(marker.encode() in data for marker in markers):
            raise LooplabError(
                f"{name} holds a solution or a hidden test, and would be released as it is.",
                f"Move it out of {assignment.folder('source')}. If it holds no secret, "
                f"{_to_allow(name)}",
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


def _check_cell(source: str, markers: list[str], where: str, allowed: Collection[str]) -> None:
    for comment, marker in find_misspelt_markers(source, markers):
        if comment not in (text.strip("#= ") for text in allowed):
            raise LooplabError(
                f"{where}: nbgrader will not recognise {comment!r}.",
                f"Write {marker!r}, or students will see what it hides. If it is only a comment, "
                f"{_to_allow(comment)}",
            )
    for begin, end in zip(markers[::2], markers[1::2], strict=True):
        if source.count(end) > source.count(begin) and end not in allowed:
            raise LooplabError(
                f"{where}: {end!r} has no beginning.",
                f"Write {begin!r} above it, or students will see what it hides. If it hides "
                f"nothing, {_to_allow(end)}",
            )


def _to_allow(text: str) -> str:
    return f"run `autograder release` with --allow {shlex.quote(text)}"
