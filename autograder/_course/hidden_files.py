"""The files that only hidden tests get: those in source/ASSIGNMENT/hidden_files/.

The folder is hidden only in a course that lists it in `CourseDirectory.ignore`. That one setting
keeps it out of all that stock nbgrader and Formgrader copy: releases, submissions and feedback.
"""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from nbgrader.utils import find_all_files

from autograder._course.assignment import Assignment
from autograder._course.read_folder import is_ignored

HIDDEN_FOLDER = "hidden_files"


def find_hidden_files(assignment: Assignment) -> dict[str, Path]:
    """Return the hidden files, by their paths from the notebook's folder."""
    ignore = assignment.course.coursedir.ignore
    if not is_ignored(HIDDEN_FOLDER, ignore):
        return {}
    return list_hidden_folder(assignment.folder("source"), ignore)


def list_hidden_folder(parent: Path, ignore: Sequence[str]) -> dict[str, Path]:
    """Return the files in `parent`'s hidden_files/, whether or not the course hides them."""
    others = [pattern for pattern in ignore if not is_ignored(HIDDEN_FOLDER, [pattern])]
    paths = map(Path, find_all_files(str(parent / HIDDEN_FOLDER), others))
    return {path.relative_to(parent).as_posix(): path for path in sorted(paths)}
