"""Everything that a student has handed in. Each time is an attempt, and each attempt is kept.

One is the student's own folder in submitted/. The rest are numbered folders in their archive.
"""

from __future__ import annotations

import hashlib
import itertools
import json
import shutil
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path, PurePosixPath

from nbgrader.api import Gradebook

from autograder._course.assignment import Assignment
from autograder._course.folder_swap import replace_folder
from autograder._course.import_marker import ImportMarker, read_import_marker
from autograder._course.released_tests import load_masters
from autograder._course.student_folders import (
    EXCHANGE_FILES,
    archive_folder,
    next_archive_folder,
    read_timestamp,
    read_work,
)
from autograder._notebooks.master import Master
from autograder._policies.team_work import own_folder
from autograder._repair.blank import find_answered, has_answers
from autograder._repair.find import find_closest_master, parse_notebooks
from looplab._shared.files import Json, remove_folder


@dataclass(frozen=True, eq=False)
class Attempt:
    """What a student handed in at one time.

    `content` is a digest of the work, which running or saving a notebook again does not change.
    `answered` has the notebook and id of each answer cell that is filled in.
    """

    student: str
    folder: Path
    when: datetime | None
    imported: ImportMarker
    content: str
    has_notebook: bool
    is_blank: bool
    answered: frozenset[tuple[str, str]]

    def is_before(self, other: Attempt) -> bool:
        """Return whether this was certainly handed in before the other."""
        if self.when and other.when and self.when != other.when:
            return self.when < other.when
        return 0 < self.imported.serial < other.imported.serial


class AttemptReader:
    """Reads one assignment's attempts. With no gradebook, it cannot tell which are blank."""

    def __init__(self, assignment: Assignment, gradebook: Gradebook | None) -> None:
        self._assignment, self._gradebook = assignment, gradebook

    @cached_property
    def _masters(self) -> list[Master]:
        return load_masters(self._assignment, self._gradebook) if self._gradebook else []

    @cached_property
    def _released(self) -> dict[str, bytes]:
        return read_work(self._assignment.folder("release"), self._assignment)

    def read(self, student: str, folder: Path) -> Attempt:
        files, imported = read_work(folder, self._assignment), read_import_marker(folder)
        files = {name: data for name, data in files.items() if _is_work(name)}
        notebooks = {name: book.cells for name, book in parse_notebooks(files)[0].items()}
        other_files = [
            (name, hashlib.sha256(data).hexdigest())
            for name, data in files.items()
            if name not in notebooks and data != self._released.get(name)
        ]
        texts = sorted({_describe_cells(cells) for cells in notebooks.values()} - {"[]"})
        content = hashlib.sha256(json.dumps([texts, other_files]).encode()).hexdigest()
        masters = {name: self._find_master(name, cells) for name, cells in notebooks.items()}
        known = [(notebooks[name], master) for name, master in masters.items() if master]
        has_work = other_files or any(
            _holds_work(cells, masters[name])
            for name, cells in notebooks.items()
            if files[name] != self._released.get(name)
        )
        is_misplaced = any(p.startswith("it has the notebook of") for p in imported.problems)
        return Attempt(
            student, folder, read_timestamp(folder), imported, content,
            has_notebook=bool(known if self._masters else notebooks) and not is_misplaced,
            is_blank=bool(known) and not has_work,
            answered=frozenset((m.name, id) for c, m in known for id in find_answered(c, m)),
        )  # fmt: skip

    def _find_master(self, name: str, cells: list[Json]) -> Master | None:
        for master in self._masters:
            if name == f"{master.name}.ipynb":
                return master
        return find_closest_master(cells, self._masters) if self._masters else None


def list_attempts(assignment: Assignment, student: str) -> list[Path]:
    """Return the folder of each attempt, with the student's own folder last.

    If the instructor has deleted that folder, there are none.
    """
    own = own_folder(assignment, student)
    if own.is_symlink() or not any(own.glob("*")):
        return []
    archived = [p for p in archive_folder(assignment, student).glob("[!.]*") if p.is_dir()]
    archived = [folder for folder in archived if folder != own and any(folder.iterdir())]
    return [*sorted(archived, key=lambda path: (len(path.name), path.name)), own]


def keep_own_work(assignment: Assignment, student: str) -> None:
    """Copy the student's own folder to their archive, unless that work is there already."""
    if not (folders := list_attempts(assignment, student)):
        return
    *archived, own = folders
    files, when = read_work(own, assignment), read_timestamp(own)
    if not any(read_timestamp(f) == when and read_work(f, assignment) == files for f in archived):
        _copy_folder(own, next_archive_folder(assignment, student))


def make_own(assignment: Assignment, attempt: Attempt) -> None:
    """Put an attempt from the archive in the student's own folder, and archive what was there."""
    own = own_folder(assignment, attempt.student)
    if attempt.folder != own:
        keep_own_work(assignment, attempt.student)
        _copy_folder(attempt.folder, own)
        remove_folder(attempt.folder)


def withdraw_attempt(assignment: Assignment, student: str, folder: Path) -> None:
    """Move work that is not theirs to a hidden folder, where it is kept and cannot count."""
    withdrawn = archive_folder(assignment, student) / ".withdrawn"
    withdrawn.mkdir(parents=True, exist_ok=True)
    paths = (withdrawn / str(n) for n in itertools.count(1))
    folder.rename(next(path for path in paths if not path.exists()))


def _copy_folder(source: Path, target: Path) -> None:
    with replace_folder(target) as draft:
        shutil.copytree(source, draft, symlinks=True, dirs_exist_ok=True)


def _holds_work(cells: list[Json], master: Master | None) -> bool:
    return has_answers(cells, master) if master else any(c["source"].strip() for c in cells)


def _is_work(name: str) -> bool:
    is_hidden = any(part.startswith(".") for part in PurePosixPath(name).parts)
    return not (is_hidden or name in EXCHANGE_FILES)


def _describe_cells(cells: list[Json]) -> str:
    """Return what a student can write in the cells, as text."""
    written = [
        (c["cell_type"], c["source"].rstrip(), c.get("attachments"), c["metadata"].get("tags"))
        for c in cells
        if c["source"].strip()
    ]
    return json.dumps(written, sort_keys=True)
