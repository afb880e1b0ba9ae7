"""One piece of work and one grade for a team, in terms that stock nbgrader understands.

Each member's folder in submitted/ gets the team's latest work, so each is graded like anyone else.
"""

from __future__ import annotations

import json
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from nbgrader.api import Gradebook, MissingEntry

from autograder._course import config
from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._course.import_marker import read_import_marker
from autograder._course.student_folders import (
    archive_folder,
    archive_work,
    read_timestamp,
    read_work,
    write_folder,
)
from autograder._notebooks.cells import read_notebook
from autograder._policies.due_dates import Policies
from looplab._shared.versioned import require_format
from looplab.errors import LooplabError

MARKER, FORMAT, VERSION = ".team.json", "looplab.team", 1
_PERSONAL = ("submission_secret.txt", "timestamp.txt", MARKER)


@dataclass(frozen=True)
class _Work:
    student: str
    folder: Path
    when: datetime | None
    serial: int  # Canvas's number for the file, which rises with time
    writing: list[tuple[str, object]]

    @property
    def is_readable(self) -> bool:
        return any(isinstance(content, list) for _, content in self.writing)

    def is_before(self, other: _Work) -> bool:
        """False where that cannot be told."""
        if self.when and other.when and self.when != other.when:
            return self.when < other.when
        return 0 < self.serial < other.serial


def share_team_work(assignment: Assignment) -> dict[str, str]:
    """Give each member the team's work. Returns, by student, any doubt of which work that is."""
    if not assignment.has_gradebook():
        return {}
    with assignment.gradebook() as gradebook:
        terms = Policies.read(gradebook, assignment.name, config.zone(assignment.config))
        shared, times, doubts = set(), {}, dict[str, str]()
        if not (terms.teams or archive_folder(assignment, "").is_dir()):
            return {}
        for members in terms.members.values():
            works = [work for member in members if (work := _own_work(assignment, member))]
            if not works:
                continue
            latest, doubt = _latest(works)
            doubts |= dict.fromkeys(members, doubt) if doubt else {}
            same = {w.student: w for w in works if w.writing == latest.writing}
            first = min(same.values(), key=lambda w: w.when or datetime.min)
            for member in members:
                if member not in same:
                    if team_author(assignment, member) not in (
                        None,
                        *members,
                    ):  # from an earlier team
                        _take_back(assignment, gradebook, member)
                    _give(assignment, latest, member)
                    shared.add(member)
                stamp = same.get(member, latest).when
                if stamp and first.when and stamp != first.when:
                    times[member] = [stamp.isoformat(), first.when.isoformat()]
        ClassTable(gradebook).replace("team time", assignment.name, times)
        ClassTable(gradebook).replace("team doubt", assignment.name, doubts)
        gradebook.db.commit()
        for student in assignment.students("submitted"):
            if student not in shared and team_author(assignment, student):
                _take_back(assignment, gradebook, student)
    return doubts


def team_author(assignment: Assignment, student: str) -> str | None:
    """The teammate whose work is in this student's folder. None if it is their own."""
    path = assignment.folder("submitted", student) / MARKER
    with suppress(OSError, ValueError, KeyError, LooplabError):
        stored = json.loads(path.read_bytes())
        require_format(stored, FORMAT, VERSION, path)
        # A student can hand in a file of this name, but cannot make the one in the store.
        return str(stored["from"]) if _proof(assignment, student).exists() else None
    return None


def own_folder(assignment: Assignment, student: str) -> Path:
    """Where the work is that this student handed in themselves."""
    borrowed = team_author(assignment, student)
    return _aside(assignment, student) if borrowed else assignment.folder("submitted", student)


def _aside(assignment: Assignment, student: str) -> Path:
    return archive_folder(assignment, student) / "own"


def _proof(assignment: Assignment, student: str) -> Path:
    """A file, because a backup or git may drop an empty folder."""
    return archive_folder(assignment, student) / "has-team-work"


def _latest(works: list[_Work]) -> tuple[_Work, str]:
    """The team's work, and a doubt if other work may be later."""
    works = [work for work in works if work.is_readable] or works
    last = [work for work in works if not any(map(work.is_before, works))] or works
    chosen = max(last, key=lambda work: work.when or datetime.min)
    rivals = " and ".join(work.student for work in last if work.writing != chosen.writing)
    doubt = (
        f"the team has the work of {chosen.student}, but that of {rivals} differs and may be "
        "later, so give the times with `import --worksheet`"
    )
    return chosen, doubt * bool(rivals)


def _own_work(assignment: Assignment, student: str) -> _Work | None:
    folder = own_folder(assignment, student)
    writing: list[tuple[str, object]] = []
    for name, data in read_work(folder, assignment).items():
        if name.endswith(".ipynb"):
            with suppress(LooplabError):  # running a notebook again does not make it new work
                cells = read_notebook(folder / name)["cells"]
                writing.append((name, [cell["source"] for cell in cells if cell["source"]]))
                continue
        if name not in _PERSONAL and not name.startswith("."):
            writing.append((name, data))
    serial = read_import_marker(folder).get("serial", 0)
    return _Work(student, folder, read_timestamp(folder), serial, writing) if writing else None


def _give(assignment: Assignment, work: _Work, member: str) -> None:
    folder, aside = assignment.folder("submitted", member), _aside(assignment, member)
    files = read_work(work.folder, assignment)
    files.pop("submission_secret.txt", None)
    own = read_work(own_folder(assignment, member), assignment)
    if "submission_secret.txt" in own:  # feedback finds its way back by this
        files["submission_secret.txt"] = own["submission_secret.txt"]
    marker = {"format": FORMAT, "version": VERSION, "from": work.student}
    files[MARKER] = json.dumps(marker).encode()
    if not team_author(assignment, member):
        if folder.is_dir():
            archive_work(aside, assignment, member)
            shutil.copytree(folder, aside, symlinks=True)
        aside.parent.mkdir(parents=True, exist_ok=True)
        _proof(assignment, member).touch()
    if read_work(folder, assignment) != files:
        write_folder(folder, files)


def _take_back(assignment: Assignment, gradebook: Gradebook, student: str) -> None:
    """The student has left the team, or turns out to have handed in its work."""
    folder, aside = assignment.folder("submitted", student), _aside(assignment, student)
    own = read_work(aside, assignment)
    if own:
        write_folder(folder, own)
    else:
        with suppress(MissingEntry):
            gradebook.remove_submission(assignment.name, student)
        for step in ("feedback", "autograded", "submitted"):
            shutil.rmtree(assignment.folder(step, student), ignore_errors=True)
    _proof(assignment, student).unlink()
    shutil.rmtree(aside, ignore_errors=True)
