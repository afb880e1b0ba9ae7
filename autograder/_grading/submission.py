"""A student's folder in submitted/, read for grading."""

from __future__ import annotations

import hashlib
import os
from dataclasses import dataclass, field
from datetime import datetime

from nbgrader.utils import parse_utc

from autograder._course.assignment import Assignment
from autograder._course.read_folder import read_folder
from autograder._course.student_folders import TIMESTAMP_FILE


@dataclass
class Submission:
    """A student's files. `refused` says why each other file was not read."""

    student: str
    files: dict[str, bytes] = field(default_factory=dict)
    refused: dict[str, str] = field(default_factory=dict)

    def digests(self) -> list[tuple[str, str]]:
        """Return each file's name with its SHA-256, or with the reason that it was refused."""
        hashed = [(name, hashlib.sha256(data).hexdigest()) for name, data in self.files.items()]
        return hashed + sorted(self.refused.items())

    def timestamp(self) -> datetime | None:
        """Return when it was handed in, if it says. Raise ValueError if that cannot be read."""
        text = self.files.get(TIMESTAMP_FILE, b"").decode("utf-8-sig").strip()
        try:
            when: datetime | None = parse_utc(text) if text else None
        except OverflowError as error:
            raise ValueError(error) from None
        return when


def read_submission(
    assignment: Assignment, student: str, notebook_mb: float, files_mb: float
) -> Submission:
    folder, top = assignment.folder("submitted", student), assignment.class_folder("submitted")
    if folder.resolve() != top.resolve() / os.path.relpath(folder, top):
        why = "is in a folder that is a link to elsewhere"
        return Submission(student, refused={f"{assignment.name}.ipynb": why})
    ignore = assignment.course.coursedir.ignore
    found = read_folder(folder, ignore, notebook_mb=notebook_mb, files_mb=files_mb, skip_venvs=True)
    return Submission(student, found.files, found.refused)
