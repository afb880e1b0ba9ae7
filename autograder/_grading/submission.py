"""A student's folder in submitted/, read with no trust in what it holds."""

from __future__ import annotations

import fnmatch
import hashlib
import os
import stat
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from nbgrader.utils import parse_utc

from autograder._course.assignment import Assignment
from autograder._engine.job import LONGEST_PATH, MB

MOST_FILES = 10_000


@dataclass
class Submission:
    """`refused` says why, for each file that was not opened."""

    student: str
    files: dict[str, bytes] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)

    def digests(self) -> list[tuple[str, str]]:
        hashed = [(name, hashlib.sha256(data).hexdigest()) for name, data in self.files.items()]
        return hashed + sorted(self.refused.items())

    def timestamp(self) -> datetime | None:
        """Raises ValueError if there is one that cannot be read."""
        text = self.files.get("timestamp.txt", b"").decode("utf-8-sig").strip()
        try:
            when: datetime | None = parse_utc(text) if text else None
        except OverflowError as error:
            raise ValueError(error) from None
        return when


def read_submission(
    assignment: Assignment, student: str, notebook_mb: float, files_mb: float
) -> Submission:
    folder, found = assignment.folder("submitted", student), Submission(student)
    top = Path(str(assignment.folder("submitted", "\0")).partition("\0")[0])
    inside = top.resolve() / os.path.relpath(folder, top)
    if folder.resolve() != inside:
        found.refused[f"{assignment.name}.ipynb"] = "is in a folder that is a link to elsewhere"
        return found
    room = {True: 2 * notebook_mb * MB, False: files_mb * MB}  # for notebooks, and for the rest
    for count, path in enumerate(_paths(inside, assignment.coursedir.ignore)):
        name = path.relative_to(inside).as_posix().encode(errors="replace").decode()
        is_notebook = ".ipynb" in name.lower()
        if count == MOST_FILES:
            found.refused[name] = f"comes after {MOST_FILES:,} other files, like all that follow"
            break
        if len(name) > LONGEST_PATH:
            found.refused[name[:60]] = "has too long a path"
            continue
        most = min(room[is_notebook], (notebook_mb if is_notebook else files_mb) * MB)
        try:
            found.files[name] = _read(path, inside, most)
            room[is_notebook] -= len(found.files[name])
        except _TooBig:
            limit = notebook_mb if is_notebook else files_mb
            found.refused[name] = f"is over the limit of {limit:g} MB"
        except OSError as error:
            found.refused[name] = str(error) if error.errno is None else "cannot be read"
    return found


class _TooBig(Exception):
    pass


def _paths(folder: Path, ignored: list[str]) -> Iterator[Path]:
    """In the order that a receipt's digest has always had."""
    found: list[Path] = []
    waiting = [folder]
    while waiting and len(found) <= MOST_FILES:
        try:
            listing = list(os.scandir(parent := waiting.pop()))
        except OSError:
            found += [parent] * (parent != folder)
            continue
        if parent != folder and any(entry.name == "pyvenv.cfg" for entry in listing):
            continue  # a virtual environment
        for entry in listing:
            if not any(fnmatch.fnmatch(entry.name, pattern) for pattern in ignored):
                (waiting if entry.is_dir(follow_symlinks=False) else found).append(Path(entry.path))
    is_cut = len(found) > MOST_FILES  # then what is nearest the top goes first
    return iter(sorted(found, key=lambda path: (is_cut * len(path.parts), path)))


def _read(path: Path, folder: Path, most: float) -> bytes:
    if not (real := Path(os.path.realpath(path))).is_relative_to(folder):
        raise OSError("is a link that leads out of the submission")
    facts = real.stat()
    if not stat.S_ISREG(facts.st_mode):  # reading a pipe would wait for ever
        raise OSError("is not a plain file")
    if facts.st_size > most:
        raise _TooBig
    return real.read_bytes()
