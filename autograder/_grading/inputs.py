"""All that a grade depends on, as digests, to tell whether work must be graded again."""

from __future__ import annotations

import hashlib
import json
from functools import cache, cached_property
from pathlib import Path

from nbgrader.api import Assignment as AssignmentRow
from nbgrader.api import Notebook, SourceCell
from nbgrader.utils import find_all_files

from autograder._course.assignment import Assignment
from autograder._course.hidden_files import find_hidden_files
from autograder._course.read_folder import read_folder
from autograder._grading.receipt import Receipt
from autograder._grading.settings import read_settings
from autograder._grading.submission import Submission, read_submission


class GradingInputs:
    """An assignment's tests and support files as they are now, and the submissions read since.

    `tests` are the checksums of the cells that grading uses, or None if none were released.
    """

    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._settings = assignment, read_settings(assignment.course.config)
        self.tests = _read_checksums(assignment)
        self._support = [
            (name, _digest_file(path, path.stat().st_ctime_ns, path.stat().st_size))
            for name, path in find_support_files(assignment).items()
        ]
        self._digests: dict[str, str] = {}

    @cached_property
    def tests_digest(self) -> str:
        return digest_json([self.tests, self._support])

    def read_submission(self, student: str) -> Submission:
        limits = self._settings
        return read_submission(self._assignment, student, limits.notebook_mb, limits.files_mb)

    def read_copy(self, student: str, folder: Path) -> Submission:
        """Return an attempt other than the one that counts."""
        found = read_folder(
            folder, self._assignment.course.coursedir.ignore, skip_venvs=True,
            notebook_mb=self._settings.notebook_mb, files_mb=self._settings.files_mb,
        )  # fmt: skip
        return Submission(student, found.files, found.refused, is_other_copy=True)

    def digest(self, work: Submission) -> str:
        """Return the digest of the tests, the support files and the work, and remember it."""
        digest = digest_json([self.tests, work.digests() + self._support])
        if not work.is_other_copy:
            self._digests[work.student] = digest
        return digest

    def is_out_of_date(self, student: str, receipt: Receipt | None) -> bool:
        """Return whether the work or its tests have changed since it was graded."""
        assignment = self._assignment
        submitted, graded = (assignment.folder(s, student) for s in ("submitted", "autograded"))
        if not submitted.exists():
            return False
        if receipt:
            digest = self._digests.get(student) or self.digest(self.read_submission(student))
            return receipt.digest != digest
        timestamp = assignment.course.coursedir.get_existing_timestamp  # stock nbgrader graded it
        return bool(timestamp(str(submitted)) != timestamp(str(graded)))


def digest_json(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def find_support_files(assignment: Assignment) -> dict[str, Path]:
    """Return the files in source/ other than notebooks, and the hidden files, by their paths."""
    folder, ignore = assignment.folder("source"), assignment.course.coursedir.ignore
    paths = map(Path, find_all_files(str(folder), [*ignore, "*.ipynb"]))
    given = {path.relative_to(folder).as_posix(): path for path in sorted(paths)}
    return given | find_hidden_files(assignment)


@cache
def _digest_file(path: Path, *_cache_key: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _read_checksums(assignment: Assignment) -> list[str] | None:
    if not assignment.course.has_gradebook():
        return None
    with assignment.course.gradebook() as gradebook:
        cells = gradebook.db.query(SourceCell.checksum).join(Notebook).join(AssignmentRow)
        return sorted(row[0] for row in cells.filter(AssignmentRow.name == assignment.name)) or None
