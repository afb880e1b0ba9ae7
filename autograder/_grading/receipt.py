"""The receipt beside a student's autograded work, which says how its last grading ended."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Literal

from autograder._course.assignment import Assignment
from looplab._shared.versioned import DamagedFile, dump_versioned, load_versioned

RECEIPT_FILE = ".graded.json"
FORMAT, VERSION = "looplab.receipt", 2


@dataclass(frozen=True)
class Receipt:
    """How grading ended. A person should look at a flagged score. A failed one cannot be trusted.

    `cause` says why it is flagged or failed, and `notes` list the repairs. The rest are digests:
    of all that the grade depends on, of the student's files alone, and of the settings.
    """

    status: Literal["graded", "flagged", "failed"] = "graded"
    cause: str = ""
    notes: tuple[str, ...] = ()
    digest: str = ""
    work: str = ""
    settings: str = ""

    def __bytes__(self) -> bytes:
        return dump_versioned(asdict(self), FORMAT, VERSION)


UNFINISHED = Receipt("failed", "Its last grading did not finish.")


def read_receipt(assignment: Assignment, student: str) -> Receipt | None:
    """Return the receipt, or None if the work was never graded, or only by stock nbgrader."""
    path = assignment.folder("autograded", student) / RECEIPT_FILE
    handed_in = assignment.folder("submitted", student) / RECEIPT_FILE
    # Stock nbgrader copies a student's own file of this name to autograded/.
    if not path.exists() or _is_copy(handed_in, path):
        return None
    try:
        return load_versioned(path, Receipt, FORMAT, VERSION)
    except DamagedFile:  # version 1 left the file empty when grading failed
        return UNFINISHED


def _is_copy(one: Path, other: Path) -> bool:
    is_same_size = one.is_file() and one.stat().st_size == other.stat().st_size
    return is_same_size and one.read_bytes() == other.read_bytes()
