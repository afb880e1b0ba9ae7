"""Putting each student's due dates in the exchange, because students cannot read the gradebook."""

from __future__ import annotations

import os
import struct
import sys
from contextlib import suppress
from pathlib import Path

from nbgrader.api import Gradebook, Student

from autograder._course.course import Course
from autograder._course.exchange_record import ExchangeRecord
from autograder._policies.due_dates import Policies
from autograder._policies.due_file import DUE_FOLDER, EVERYONE, FORMAT, VERSION
from autograder._policies.formatting import format_datetime, format_iso
from autograder._policies.penalties import format_late_rule
from looplab._shared.files import write_whole
from looplab._shared.versioned import dump_versioned
from looplab.errors import LooplabError


def publish_or_warn(course: Course) -> list[str]:
    """Publish the due dates. Return a warning, in a list, if the exchange cannot be written."""
    try:
        publish_due_dates(course)
    except OSError as error:
        return [f"Students cannot see the change yet: {error.filename}: {error.strerror}."]
    return []


def publish_due_dates(course: Course) -> None:
    """Write a file for each student, unless nothing has been released through the exchange."""
    if course.id and course.has_gradebook() and course.exchange_folder.is_dir():
        with course.gradebook() as gradebook:
            _write_due_files(course, gradebook)


def _write_due_files(course: Course, gradebook: Gradebook) -> None:
    zone, folder = course.timezone, course.exchange_folder / DUE_FOLDER
    dated = {
        a.name: Policies.read(gradebook, a.name, zone) for a in gradebook.assignments if a.duedate
    }
    if not folder.is_dir():
        if not dated:
            return
        folder.mkdir(exist_ok=True)
        folder.chmod(0o2771 if course.coursedir.groupshared else 0o711)
        _copy_owner_from_parent(folder)
    students = {id for (id,) in gradebook.db.query(Student.id) if Path(id).name == id}
    accounts = {}
    with suppress(LooplabError, OSError):  # on a hub, an account is not named by the student's id
        record = ExchangeRecord.load(folder.parent)
        accounts = {id: account for account, id in record.students.items()}
    # Everyone has a file, so that having one does not reveal an extension.
    for student in (EVERYONE, *students):
        path, data = folder / f"{student}.json", _encode(dated, student)
        if not path.is_file() or path.read_bytes() != data:
            write_whole(path, data)
            path.chmod(0o644)
            _copy_owner_from_parent(path)
        _restrict_to(accounts.get(student, student), path)
    for path in folder.glob("*.json"):
        if path.stem not in students and path.stem != EVERYONE:
            path.unlink(missing_ok=True)


def _encode(dated: dict[str, Policies], student: str) -> bytes:
    assignments = {}
    for name, policies in dated.items():
        if due := policies.due_for(student):
            when = format_datetime(due, policies.zone)
            if due != policies.due:
                when += ", with your extension"
            late = format_late_rule(policies.late_rule)
            assignments[name] = {"due": format_iso(due), "when": when, "late": late}
            if cut_off := policies.cut_off_for(student):
                in_words = format_datetime(cut_off, policies.zone)
                assignments[name] |= {
                    "when": f"{when}, cut-off {in_words}",
                    "late": f"{late} Work after the cut-off does not count.".strip(),
                    "cut_off": in_words,
                    "too_late": format_iso(policies.first_moment_too_late(student)),
                }
    return dump_versioned({"assignments": assignments}, FORMAT, VERSION)


def _copy_owner_from_parent(path: Path) -> None:
    """Keep what root writes writable by the account that owns the course."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = path.parent.stat()
        os.chown(path, owner.st_uid, owner.st_gid)


def _restrict_to(account: str, path: Path) -> None:
    """Let only the owner and one account read a file, by an ACL. An extension is private."""
    if sys.platform == "linux":
        import pwd

        with suppress(KeyError, OSError):  # no such account, or no ACLs on this disk
            uid, nobody = pwd.getpwnam(account).pw_uid, 0xFFFFFFFF
            owner, user, group, mask, other = 0x01, 0x02, 0x04, 0x10, 0x20
            rights = [(owner, 6, nobody), (user, 4, uid), (group, 0, nobody), (mask, 4, nobody)]
            entries = [struct.pack("<HHI", *entry) for entry in (*rights, (other, 0, nobody))]
            os.setxattr(path, "system.posix_acl_access", struct.pack("<I", 2) + b"".join(entries))
