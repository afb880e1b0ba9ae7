"""What a student's attempts hold, and which of them counts."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from autograder._course.assignment import Assignment
from autograder._course.import_marker import IMPORT_MARKER, read_import_marker
from autograder._course.read_folder import is_ignored
from autograder._course.student_folders import read_timestamp, read_work
from autograder._lms import archives
from autograder._lms.file_names import Attempt
from autograder._lms.identify_assignment import Handouts, notebooks

STAMP = "timestamp.txt"


@dataclass
class Work:
    """`meant_for` is the other assignment whose notebook it holds in place of this one's."""

    files: dict[str, bytes]
    when: datetime | None
    serial: int
    problems: list[str]
    meant_for: str | None = None
    late: bool = False
    notes: list[str] = field(default_factory=list)

    @property
    def lack(self) -> str:
        """Why there is nothing in it to grade, if that is so."""
        if self.meant_for:
            return f"has the notebook of {self.meant_for}"
        return "" if notebooks(self.files) else "has no notebook"

    @property
    def left_out(self) -> list[str]:
        return [problem for problem in self.problems if problem.endswith(archives.LEFT_OUT)]

    @property
    def is_void(self) -> bool:
        """Whether it is sure to be no attempt at the assignment, and so must displace none."""
        may_have_had_one = re.search(r"(?i)\.(ipynb|zip) ", " ".join(self.left_out))
        return bool(self.lack) and not may_have_had_one


class Reader:
    def __init__(self, assignment: Assignment, title: str, most_bytes: int) -> None:
        self._assignment, self._title, self._most_bytes = assignment, title, most_bytes
        self._handouts = Handouts(assignment)

    def choose(self, attempts: list[Attempt]) -> Work:
        """The latest attempt, unless it lacks the notebook that an earlier one has."""
        attempts = [attempt for attempt in attempts if attempt.files] or attempts
        attempts.sort(key=lambda attempt: attempt.when or datetime.min, reverse=True)
        last = self._unpack(attempts[0])
        if last.is_void:
            for work in map(self._unpack, attempts[1:]):
                if not work.is_void:
                    work.notes.append(f"a later attempt {last.lack}")
                    return work
        last.notes += [f"the last of {len(attempts)} attempts"] * (len(attempts) > 1)
        return last

    def stored(self, folder: Path) -> Work:
        files, about = read_work(folder, self._assignment), read_import_marker(folder)
        files = {n: data for n, data in files.items() if n not in (STAMP, IMPORT_MARKER)}
        serial, problems = about.serial, about.problems
        meant_for = self._handouts.elsewhere(files)
        return Work(files, read_timestamp(folder), serial, problems, meant_for)

    def _unpack(self, attempt: Attempt) -> Work:
        unpacked = archives.Unpacked(self._most_bytes)
        # Notebooks first, so that they are the last to be left out for size.
        for name, entry in sorted(attempt.files, key=lambda file: ".ipynb" not in file[0]):
            unpacked.add(name, entry)
        files = {
            name: data
            for name, data in unpacked.files.items()
            if name.split("/")[0].casefold() not in (STAMP, "submission_secret.txt")
            and not name.startswith(".")
            and not any(
                is_ignored(part, self._assignment.course.coursedir.ignore)
                for part in name.split("/")
            )
        }
        work = Work(files, attempt.when, attempt.serial, unpacked.problems[:20], late=attempt.late)
        work.meant_for = self._handouts.elsewhere(files, self._title)
        work.notes = [] if work.meant_for else self._handouts.restore_names(files)
        work.problems += [f"it {work.lack}"] * bool(work.lack)
        return work
