"""Giving a team one piece of work, in a way that stock nbgrader understands.

Each member's folder in submitted/ gets a copy of the team's latest work, so each is graded like
any other student. The member's own work is kept in their archive meanwhile.
"""

from __future__ import annotations

import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from nbgrader.api import Gradebook, MissingEntry

from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._course.folder_swap import replace_folder
from autograder._course.import_marker import read_import_marker
from autograder._course.student_folders import (
    EXCHANGE_FILES,
    SECRET_FILE,
    archive_folder,
    archive_work,
    read_timestamp,
    read_work,
    write_work,
)
from autograder._notebooks.cells import read_notebook
from autograder._policies.due_dates import Policies
from looplab._shared.versioned import dump_versioned, load_versioned
from looplab.errors import LooplabError

TEAM_MARKER = ".team.json"
FORMAT, VERSION = "looplab.team", 1


@dataclass(frozen=True)
class _Work:
    """What one member handed in. `content` is what is compared, for each file."""

    student: str
    folder: Path
    when: datetime | None
    serial: int  # Canvas's number for the file, which rises with time
    content: list[tuple[str, object]]

    @property
    def has_notebook(self) -> bool:
        return any(isinstance(content, list) for _, content in self.content)

    def is_before(self, other: _Work) -> bool:
        """Return whether this was certainly handed in before the other."""
        if self.when and other.when and self.when != other.when:
            return self.when < other.when
        return 0 < self.serial < other.serial


def share_team_work(assignment: Assignment) -> dict[str, str]:
    """Give each member the team's work. Return a flag for each whose team's latest is unclear."""
    course, name = assignment.course, assignment.name
    if not course.has_gradebook():
        return {}
    with course.gradebook() as gradebook:
        policies = Policies.read(gradebook, name, course.timezone)
        if not (policies.teams or archive_folder(assignment, "").is_dir()):
            return {}
        have_copies, times, flags = set(), {}, dict[str, str]()
        for members in policies.members.values():
            works = [work for member in members if (work := _read_own_work(assignment, member))]
            if not works:
                continue
            latest, flag = _choose_latest(works)
            if flag:
                flags |= dict.fromkeys(members, flag)
            same = {w.student: w for w in works if w.content == latest.content}
            first = min(same.values(), key=lambda w: w.when or datetime.min)
            for member in members:
                if member not in same:
                    if team_author(assignment, member) not in (None, *members):  # an earlier team
                        _restore_own_work(assignment, gradebook, member)
                    _copy_work(assignment, latest, member)
                    have_copies.add(member)
                stamp = same.get(member, latest).when
                if stamp and first.when and stamp != first.when:
                    times[member] = [stamp.isoformat(), first.when.isoformat()]
        table = ClassTable(gradebook)
        table.team_times(name).replace(times)
        table.team_flags(name).replace(flags)
        gradebook.db.commit()
        for student in assignment.students("submitted"):
            if student not in have_copies and team_author(assignment, student):
                _restore_own_work(assignment, gradebook, student)
    return flags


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


def _choose_latest(works: list[_Work]) -> tuple[_Work, str]:
    """Return the work that counts for the team, and a flag if different work may be later."""
    works = [work for work in works if work.has_notebook] or works
    last = [work for work in works if not any(map(work.is_before, works))] or works
    chosen = max(last, key=lambda work: work.when or datetime.min)
    if not (others := [work.student for work in last if work.content != chosen.content]):
        return chosen, ""
    return chosen, (
        f"the team has the work of {chosen.student}, but that of {' and '.join(others)} differs "
        "and may be later, so give the times with `import --worksheet`"
    )


def _read_own_work(assignment: Assignment, student: str) -> _Work | None:
    folder = own_folder(assignment, student)
    content: list[tuple[str, object]] = []
    for name, data in read_work(folder, assignment).items():
        if name.endswith(".ipynb"):
            with suppress(LooplabError):  # running a notebook again does not make it new work
                cells = read_notebook(folder / name)["cells"]
                content.append((name, [cell["source"] for cell in cells if cell["source"]]))
                continue
        if name not in EXCHANGE_FILES and not name.startswith("."):
            content.append((name, data))
    serial = read_import_marker(folder).serial
    return _Work(student, folder, read_timestamp(folder), serial, content) if content else None


def _copy_work(assignment: Assignment, work: _Work, member: str) -> None:
    folder, archived = assignment.folder("submitted", member), _own_archive(assignment, member)
    files = read_work(work.folder, assignment)
    files.pop(SECRET_FILE, None)
    own = read_work(own_folder(assignment, member), assignment)
    if SECRET_FILE in own:  # the exchange needs it to return the member's feedback
        files[SECRET_FILE] = own[SECRET_FILE]
    files[TEAM_MARKER] = dump_versioned({"from": work.student}, FORMAT, VERSION)
    if not team_author(assignment, member):
        if folder.is_dir():
            archive_work(archived, assignment, member)
            shutil.copytree(folder, archived, symlinks=True)
        archived.parent.mkdir(parents=True, exist_ok=True)
        _proof_file(assignment, member).touch()
    if read_work(folder, assignment) != files:
        write_work(folder, files)


def _restore_own_work(assignment: Assignment, gradebook: Gradebook, student: str) -> None:
    """Undo `_copy_work`: the student has left the team, or their own work is the one to count."""
    archived = _own_archive(assignment, student)
    if read_work(archived, assignment):
        with replace_folder(assignment.folder("submitted", student)) as draft:
            shutil.copytree(archived, draft, symlinks=True, dirs_exist_ok=True)
    else:
        with suppress(MissingEntry):
            gradebook.remove_submission(assignment.name, student)
        for step in ("feedback", "autograded", "submitted"):
            shutil.rmtree(assignment.folder(step, student), ignore_errors=True)
    _proof_file(assignment, student).unlink()
    shutil.rmtree(archived, ignore_errors=True)
