"""Giving a team one piece of work, in a way that stock nbgrader understands.

Each member's folder in submitted/ gets a copy of the team's work, so each is graded like
any other student. The member's own work is kept in their archive meanwhile.
"""

from __future__ import annotations

import shutil
from contextlib import suppress
from pathlib import Path

from nbgrader.api import Gradebook, MissingEntry

from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._course.folder_swap import replace_folder
from autograder._course.student_folders import (
    SECRET_FILE,
    archive_folder,
    archive_work,
    read_work,
    write_work,
)
from looplab._shared.versioned import dump_versioned, load_versioned
from looplab.errors import LooplabError

TEAM_MARKER = ".team.json"
FORMAT, VERSION = "looplab.team", 1


def team_author(assignment: Assignment, student: str) -> str | None:
    """Return the teammate whose work is in this student's folder, or None if it is their own."""
    # A student can hand in a marker, but cannot make the file in the archive.
    if _proof_file(assignment, student).exists():
        with suppress(LooplabError, KeyError):
            path = assignment.folder("submitted", student) / TEAM_MARKER
            return str(load_versioned(path, dict, FORMAT, VERSION)["from"])
    return None


def own_folder(assignment: Assignment, student: str) -> Path:
    """Return the folder of the work that this student handed in themselves."""
    if team_author(assignment, student):
        return _own_archive(assignment, student)
    return assignment.folder("submitted", student)


def _own_archive(assignment: Assignment, student: str) -> Path:
    return archive_folder(assignment, student) / "own"


def _proof_file(assignment: Assignment, student: str) -> Path:
    """Return the file that says the student has a copy. A backup may drop an empty folder."""
    return archive_folder(assignment, student) / "has-team-work"


def holds_copy(assignment: Assignment, source: Path, member: str) -> bool:
    """Return whether the member's folder has the same files as `source`."""
    folders = source, assignment.folder("submitted", member)
    original, copy = (read_work(folder, assignment) for folder in folders)
    names = {*original, *copy} - {SECRET_FILE, TEAM_MARKER}
    return all(original.get(name) == copy.get(name) for name in names)


def copy_work(assignment: Assignment, source: Path, author: str, member: str) -> None:
    folder, archived = assignment.folder("submitted", member), _own_archive(assignment, member)
    files = read_work(source, assignment)
    files.pop(SECRET_FILE, None)
    own = read_work(own_folder(assignment, member), assignment)
    if SECRET_FILE in own:  # the exchange needs it to return the member's feedback
        files[SECRET_FILE] = own[SECRET_FILE]
    files[TEAM_MARKER] = dump_versioned({"from": author}, FORMAT, VERSION)
    if not team_author(assignment, member):
        if folder.is_dir():
            archive_work(archived, assignment, member)
            shutil.copytree(folder, archived, symlinks=True)
        archived.parent.mkdir(parents=True, exist_ok=True)
        _proof_file(assignment, member).touch()
    if read_work(folder, assignment) != files:
        write_work(folder, files)


def restore_own_work(assignment: Assignment, gradebook: Gradebook, student: str) -> None:
    """Undo `copy_work`: the student has left the team, or their own work is the one to count."""
    archived = _own_archive(assignment, student)
    if read_work(archived, assignment):
        with replace_folder(assignment.folder("submitted", student)) as draft:
            shutil.copytree(archived, draft, symlinks=True, dirs_exist_ok=True)
    else:
        with suppress(MissingEntry):
            gradebook.remove_submission(assignment.name, student)
        ClassTable(gradebook).copy_flags(assignment.name).put(student, None)
        for step in ("feedback", "autograded", "submitted"):
            shutil.rmtree(assignment.folder(step, student), ignore_errors=True)
    _proof_file(assignment, student).unlink()
    shutil.rmtree(archived, ignore_errors=True)
