"""From an LMS's download of submissions to submitted/."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

from autograder._course import config as settings
from autograder._course import import_marker as provenance
from autograder._course import student_folders as folders
from autograder._course.assignment import Assignment, Outcome
from autograder._course.class_table import Records, transaction
from autograder._lms import archives
from autograder._lms import file_names as downloads
from autograder._lms import submission_times as timesheets
from autograder._lms.attempts import STAMP, Reader, Work
from autograder._lms.file_names import Download
from autograder._policies import formatting as wording
from autograder._policies import team_work as teams
from autograder._roster import read as listing
from autograder._roster.lms_columns import worksheet_rows
from autograder._roster.update import Roster
from looplab.errors import LooplabError

_UNTIMED = "no time given"


@dataclass
class Imported:
    system: str
    students: list[Outcome] = field(default_factory=list)
    strays: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def run(
    assignment: Assignment, path: Path, *, worksheet: Path | None, most_bytes: int, dry_run: bool
) -> Imported:
    zone, times, notes = settings.zone(assignment.config), dict[str, datetime](), list[str]()
    with archives.open_download(path) as archive:
        with transaction(assignment, dry_run=dry_run) as gradebook:
            roster, records = Roster(assignment, gradebook), Records(gradebook)
            rows = records.get("worksheet", assignment.name)
            if worksheet:
                sheet = listing.read(worksheet)
                matched = timesheets.students(sheet, roster)
                times, notes = timesheets.times(sheet, matched, zone), sheet.notes
                if sheet.header.system == "worksheet":
                    rows = worksheet_rows(sheet, matched)
            download = downloads.sort_out(list(archives.entries(archive)), roster, rows, zone)
            if download is None:
                raise _not_a_download(path, archive)
            reader = Reader(assignment, download.title, most_bytes)
            _refuse_another_assignments(assignment, path, download, reader)
            if worksheet and len(download.misnumbered) > len(download.attempts):
                raise LooplabError(
                    f"{worksheet} and {path} are not of one assignment.",
                    f"{min(download.misnumbered)}. Nothing was changed.",
                )
            records.replace("worksheet", assignment.name, rows)  # for next time, and for `export`
        result = Imported(download.system, [], download.strays, notes + download.notes)
        for student, attempts in sorted(download.attempts.items()):
            work = reader.choose(list(attempts.values()))
            if student in times:
                _take_time(assignment, student, work, times[student], reader)
            result.students.append(
                _store(assignment, student, work, reader, download.system, dry_run)
            )
    result.notes += _untimed(result, worksheet)
    doubts = {} if dry_run else teams.share(assignment)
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
                f"{wording.count(votes.total(), 'student')} handed in its notebook.",
                f"Import it as {other}, or give {assignment.name}'s download. Nothing was changed.",
            )


def _take_time(
    assignment: Assignment, student: str, work: Work, when: datetime, reader: Reader
) -> None:
    """A sheet that is older than the download would give new work the time of the old."""
    places = {teams.own_folder(assignment, student), *folders.store(assignment, student).glob("*")}
    for old in (reader.stored(place) for place in places if folders.timestamp(place) == when):
        if not (old.is_void or old.left_out) and {*work.files.values()} - {*old.files.values()}:
            work.problems.append(
                "the work has changed and its time in the sheet has not, so give a newer sheet"
            )
            return
    work.when = when


def _store(
    assignment: Assignment, student: str, work: Work, reader: Reader, system: str, dry_run: bool
) -> Outcome:
    own = teams.own_folder(assignment, student)
    old = reader.stored(own)
    is_same = work.files == old.files
    if not is_same and (why := _why_it_stays(old, work)):
        return Outcome(student, "unchanged", why)
    when = work.when or (old.when if is_same else None)
    marker = provenance.encode(
        system=system, late=work.late, serial=work.serial, problems=work.problems, notes=work.notes
    )
    files, present = {**work.files, provenance.MARKER: marker}, folders.contents(own, assignment)
    if when:
        files[STAMP] = f"{when:%Y-%m-%d %H:%M:%S.%f} UTC".encode()
    status = "unchanged" if files == present else "updated" if present else "imported"
    if status != "unchanged" and not dry_run:
        if not is_same:
            folders.retire(own, assignment, student)
        folders.fill(assignment.folder("submitted", student), files)
    timing = _UNTIMED + ", marked late" * work.late
    if when:
        timing = f"handed in {wording.moment(when, settings.zone(assignment.config))}"
    detail = "; ".join([timing, *work.problems, *work.notes])
    return Outcome(student, "flagged" if work.problems else status, detail)


def _why_it_stays(old: Work, new: Work) -> str:
    """Work with the assignment's notebook beats work without, and otherwise the later counts."""
    if old.is_void != new.is_void:
        return f"this attempt {new.lack}, so the work in submitted/ stays" * new.is_void
    is_older = bool(old.when and new.when and new.when < old.when) or 0 < new.serial < old.serial
    return "submitted/ already has later work" * is_older


def _untimed(result: Imported, worksheet: Path | None) -> list[str]:
    ids = [o.student for o in result.students if o.detail.startswith(_UNTIMED)]
    if worksheet:
        note = f"{worksheet.name} has no time for the work of {', '.join(ids)}, so no late "
        note += "penalty is taken. Check that it is as new as the download."
    else:
        note = f"{result.system.title()}'s download does not say when work was handed in, so no "
        note += "late penalty is taken. Give the times with --worksheet, or leave lateness to "
        note += "the LMS."
    return [note] * bool(ids)
