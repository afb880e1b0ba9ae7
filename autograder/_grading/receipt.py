"""What became of a submission when it was last graded. It is kept beside the autograded work."""

from __future__ import annotations

import hashlib
import json
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Literal

from nbgrader.api import Assignment as AssignmentRow
from nbgrader.api import Notebook, SourceCell
from nbgrader.utils import find_all_files

from autograder._course.assignment import Assignment
from autograder._grading.settings import read_settings
from autograder._grading.submission import Submission, read_submission
from looplab._shared.versioned import require_format

RECEIPT_FILE, FORMAT, VERSION = ".graded.json", "looplab.receipt", 2
Status = Literal["graded", "flagged", "failed"]


@dataclass(frozen=True)
class Receipt:
    """A flagged score is one that a person should look at. A failed one cannot be trusted at all.

    `cause` says why, for those two, and `notes` are the repairs. The rest are digests: of all that
    the grade depends on, of the student's files alone, and of the settings.
    """

    status: Status
    cause: str = ""
    notes: tuple[str, ...] = ()
    digest: str = ""
    work: str = ""
    settings: str = ""

    def __bytes__(self) -> bytes:
        return json.dumps({"format": FORMAT, "version": VERSION, **asdict(self)}).encode()


UNFINISHED = Receipt("failed", "Its last grading did not finish.")


def read_receipt(assignment: Assignment, student: str) -> Receipt | None:
    """None if this student's work was never graded, or only by stock nbgrader."""
    path = assignment.folder("autograded", student) / RECEIPT_FILE
    try:
        data, theirs = path.read_bytes(), assignment.folder("submitted", student) / RECEIPT_FILE
        if theirs.is_file() and theirs.stat().st_size == len(data) and theirs.read_bytes() == data:
            return None  # handed in, and copied here by stock nbgrader
        stored = json.loads(data)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except ValueError:  # version 1 left it empty when grading failed
        return UNFINISHED
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        return UNFINISHED
    require_format(stored, FORMAT, VERSION, path)
    texts = {name: stored.get(name, "") for name in ("cause", "digest", "work", "settings")}
    return Receipt(stored.get("status", "graded"), notes=tuple(stored.get("notes", ())), **texts)


def is_out_of_date(assignment: Assignment, student: str) -> bool:
    """Whether the work or its tests have changed since. For many students, use one Basis."""
    return GradingInputs(assignment).is_out_of_date(student)


def digest_json(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def support_files(assignment: Assignment) -> dict[str, Path]:
    """What is in source/ beside the notebooks."""
    folder = assignment.folder("source")
    paths = map(Path, find_all_files(str(folder), [*assignment.coursedir.ignore, "*.ipynb"]))
    return {path.relative_to(folder).as_posix(): path for path in sorted(paths)}


class GradingInputs:
    """The instructor's side of what a grade depends on, as it is now."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment, self._limits = assignment, read_settings(assignment.config)
        self.tests = _tests(assignment)
        self._support = [
            (name, _hash(path, path.stat().st_ctime_ns, path.stat().st_size))
            for name, path in support_files(assignment).items()
        ]

    def load(self, student: str) -> Submission:
        limits = self._limits
        return read_submission(self._assignment, student, limits.notebook_mb, limits.files_mb)

    def digest(self, work: Submission) -> str:
        return digest_json([self.tests, work.digests() + self._support])

    def is_out_of_date(self, student: str) -> bool:
        assignment = self._assignment
        submitted, graded = (assignment.folder(s, student) for s in ("submitted", "autograded"))
        if not submitted.exists():
            return False
        if receipt := read_receipt(assignment, student):
            return receipt.digest != self.digest(self.load(student))
        when = assignment.coursedir.get_existing_timestamp  # stock nbgrader graded it
        return bool(when(str(submitted)) != when(str(graded)))


@cache
def _hash(path: Path, *_: int) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _tests(assignment: Assignment) -> list[str] | None:
    """The checksums of the cells that grading will use. None if the gradebook lacks them."""
    if not assignment.has_gradebook():
        return None
    with assignment.gradebook() as gradebook:
        cells = gradebook.db.query(SourceCell.checksum).join(Notebook).join(AssignmentRow)
        return sorted(row[0] for row in cells.filter(AssignmentRow.name == assignment.name)) or None
