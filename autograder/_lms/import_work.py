"""From an LMS's download of submissions to submitted/."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._course.import_marker import IMPORT_MARKER, ImportMarker
from autograder._course.outcome import Outcome
from autograder._course.student_folders import (
    archive_folder,
    archive_work,
    format_timestamp,
    read_timestamp,
    read_work,
    write_work,
)
from autograder._lms import archives
from autograder._lms.attempts import STAMP, Reader, Work
from autograder._lms.file_names import Download, group_by_student
from autograder._lms.submission_times import match_students, read_times
from autograder._policies.formatting import format_datetime
from autograder._policies.team_work import own_folder, share_team_work
from autograder._roster.lms_columns import worksheet_rows
from autograder._roster.lookup import Roster
from autograder._roster.read import read_class_list
from looplab._shared.text import plural
from looplab.errors import LooplabError

_UNTIMED = "no time given"


@dataclass
class ImportResult:
    system: str
    students: list[Outcome] = field(default_factory=list)
    strays: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def import_download(
    assignment: Assignment, path: Path, *, worksheet: Path | None, most_bytes: int, dry_run: bool
) -> ImportResult:
    zone, times, notes = assignment.course.timezone, dict[str, datetime](), list[str]()
    with archives.open_download(path) as archive:
        with assignment.course.transaction(dry_run=dry_run) as gradebook:
            roster, stored_rows = (
                Roster(assignment.course, gradebook),
                ClassTable(gradebook).worksheet(assignment.name),
            )
            rows = stored_rows.read()
            if worksheet:
                sheet = read_class_list(worksheet)
                matched = match_students(sheet, roster)
                times, notes = read_times(sheet, matched, zone), sheet.notes
                if sheet.header.system == "worksheet":
                    rows = worksheet_rows(sheet, matched)
            download = group_by_student(list(archives.entries(archive)), roster, rows, zone)
            if download is None:
                raise _not_a_download(path, archive)
            reader = Reader(assignment, download.title, most_bytes)
            _refuse_another_assignments(assignment, path, download, reader)
            if worksheet and len(download.misnumbered) > len(download.attempts):
                raise LooplabError(
                    f"{worksheet} and {path} are not of one assignment.",
                    f"{min(download.misnumbered)}. Nothing was changed.",
                )
            stored_rows.replace(rows)  # for next time, and for `export`
        result = ImportResult(download.system, [], download.strays, notes + download.notes)
        for student, attempts in sorted(download.attempts.items()):
            work = reader.choose(list(attempts.values()))
            if student in times:
                _take_time(assignment, student, work, times[student], reader)
            result.students.append(
                _store(assignment, student, work, reader, download.system, dry_run)
            )
    result.notes += _untimed(result, worksheet)
    doubts = {} if dry_run else share_team_work(assignment)
    result.students = [
        replace(o, status="flagged", detail=f"{o.detail}; {doubts[o.student]}")
        if o.student in doubts
        else o
        for o in result.students
    ]
    return result


def _not_a_download(path: Path, archive: ZipFile) -> LooplabError:
    first = next((f"It starts with {name!r}." for name in archive.namelist()), "It is empty.")
    return LooplabError(
        f"{path} is not a download from Canvas, Moodle or Blackboard. {first}",
        "Give the zip of all submissions, with the names that the LMS gave them.",
    )


def _refuse_another_assignments(
    assignment: Assignment, path: Path, download: Download, reader: Reader
) -> None:
    """The work is unpacked once for this and once to be stored, as it may not fit in memory."""
    works = (reader.choose(list(attempts.values())) for attempts in download.attempts.values())
    votes = Counter(work.meant_for for work in works if work.meant_for or not work.lack)
    for other, count in votes.items():
        if other and count > votes.total() / 2:
            raise LooplabError(
                f"{path} holds work for {other}, not for {assignment.name}: {count} of "
                f"{plural(votes.total(), 'student')} handed in its notebook.",
                f"Import it as {other}, or give {assignment.name}'s download. Nothing was changed.",
            )


def _take_time(
    assignment: Assignment, student: str, work: Work, when: datetime, reader: Reader
) -> None:
    """A sheet that is older than the download would give new work the time of the old."""
    places = {own_folder(assignment, student), *archive_folder(assignment, student).glob("*")}
    for old in (reader.stored(place) for place in places if read_timestamp(place) == when):
        if not (old.is_void or old.left_out) and {*work.files.values()} - {*old.files.values()}:
            work.problems.append(
                "the work has changed and its time in the sheet has not, so give a newer sheet"
            )
            return
    work.when = when


def _store(
    assignment: Assignment, student: str, work: Work, reader: Reader, system: str, dry_run: bool
) -> Outcome:
    own = own_folder(assignment, student)
    old = reader.stored(own)
    is_same = work.files == old.files
    if not is_same and (why := _why_it_stays(old, work)):
        return Outcome(student, "unchanged", why)
    when = work.when or (old.when if is_same else None)
    marker = bytes(ImportMarker(system, work.late, work.serial, work.problems, work.notes))
    files, present = {**work.files, IMPORT_MARKER: marker}, read_work(own, assignment)
    if when:
        files[STAMP] = format_timestamp(when).encode()
    status = "unchanged" if files == present else "updated" if present else "imported"
    if status != "unchanged" and not dry_run:
        if not is_same:
            archive_work(own, assignment, student)
        write_work(assignment.folder("submitted", student), files)
    timing = _UNTIMED + ", marked late" * work.late
    if when:
        timing = f"handed in {format_datetime(when, assignment.course.timezone)}"
    detail = "; ".join([timing, *work.problems, *work.notes])
    return Outcome(student, "flagged" if work.problems else status, detail)


def _why_it_stays(old: Work, new: Work) -> str:
    """Work with the assignment's notebook beats work without, and otherwise the later counts."""
    if old.is_void != new.is_void:
        return f"this attempt {new.lack}, so the work in submitted/ stays" * new.is_void
    is_older = bool(old.when and new.when and new.when < old.when) or 0 < new.serial < old.serial
    return "submitted/ already has later work" * is_older


def _untimed(result: ImportResult, worksheet: Path | None) -> list[str]:
    ids = [o.student for o in result.students if o.detail.startswith(_UNTIMED)]
    if worksheet:
        note = f"{worksheet.name} has no time for the work of {', '.join(ids)}, so no late "
        note += "penalty is taken. Check that it is as new as the download."
    else:
        note = f"{result.system.title()}'s download does not say when work was handed in, so no "
        note += "late penalty is taken. Give the times with --worksheet, or leave lateness to "
        note += "the LMS."
    return [note] * bool(ids)
