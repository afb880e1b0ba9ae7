"""Reading and replacing a student's folder in submitted/, without losing what was there."""

from __future__ import annotations

import itertools
import os
import secrets
import shutil
from datetime import datetime
from fnmatch import fnmatch
from pathlib import Path

from nbgrader.utils import parse_utc

from autograder._course.assignment import Assignment


def archive_folder(assignment: Assignment, student: str) -> Path:
    """For a student's earlier work. It is hidden, so that nbgrader takes it for nobody's."""
    submitted = Path(assignment.coursedir.root, assignment.coursedir.submitted_directory)
    return submitted / ".earlier" / assignment.name / student


def read_work(folder: Path, assignment: Assignment) -> dict[str, bytes]:
    """The plain files below a folder that the course does not ignore. Links are not followed."""
    found: dict[str, bytes] = {}
    if folder.is_symlink():
        return found
    for parent, children, names in os.walk(folder):
        children[:] = [name for name in children if not is_ignored(name, assignment)]
        for path in (Path(parent, name) for name in names if not is_ignored(name, assignment)):
            if path.is_file() and not path.is_symlink():
                found[path.relative_to(folder).as_posix()] = path.read_bytes()
    return dict(sorted(found.items()))


def is_ignored(name: str, assignment: Assignment) -> bool:
    return any(fnmatch(name, pattern) for pattern in assignment.coursedir.ignore)


def read_timestamp(folder: Path) -> datetime | None:
    try:
        when: datetime = parse_utc((folder / "timestamp.txt").read_text("utf-8-sig").strip())
    except (OSError, ValueError, OverflowError):
        return None
    return when


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Build the new folder beside the old and swap them, so that it is never half written."""
    draft, old = (folder.with_name(f".{secrets.token_hex(4)}.draft") for _ in range(2))
    try:
        draft.mkdir(parents=True)
        for name, data in files.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).write_bytes(data)
        if folder.exists():
            folder.rename(old)
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    shutil.rmtree(old, ignore_errors=True)


def archive_work(folder: Path, assignment: Assignment, student: str) -> Path | None:
    """Move a folder to the next free number in the student's store."""
    if not folder.is_dir():
        return None
    if not any(folder.iterdir()):
        folder.rmdir()
        return None
    places = (archive_folder(assignment, student) / str(n) for n in itertools.count(1))
    place = next(place for place in places if not place.exists())
    place.parent.mkdir(parents=True, exist_ok=True)
    return folder.rename(place)
