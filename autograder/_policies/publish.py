"""Putting each student's due dates in the exchange, since students cannot read the gradebook."""

from __future__ import annotations

import json
import os
import struct
import sys
from contextlib import suppress
from pathlib import Path

from nbgrader.api import Gradebook, Student
from nbgrader.exchange.default import Exchange

from autograder._course import config
from autograder._course.assignment import Assignment
from autograder._course.inbound import ExchangeRecord
from autograder._policies.due_dates import Policies
from autograder._policies.due_file import DUE_FOLDER, EVERYONE, FORMAT, VERSION
from autograder._policies.formatting import format_datetime, format_iso, format_late_rule
from looplab._shared.files import write_whole
from looplab.errors import LooplabError


def publish_due_dates(course: Assignment, gradebook: Gradebook) -> bool:
    """Returns False if nothing has been released through the exchange, so nobody is told."""
    shared = course.home / Exchange(config=course.config).root / course.coursedir.course_id
    if not (course.coursedir.course_id and shared.is_dir()):
        return False
    zone, folder = config.zone(course.config), shared / DUE_FOLDER
    dated = {
        a.name: Policies.read(gradebook, a.name, zone) for a in gradebook.assignments if a.duedate
    }
    if not folder.is_dir():
        if not dated:
            return True
        folder.mkdir(exist_ok=True)
        folder.chmod(0o2771 if course.coursedir.groupshared else 0o711)
        _hand_over(folder)
    students = {id for (id,) in gradebook.db.query(Student.id) if Path(id).name == id}
    accounts = {}
    with suppress(LooplabError, OSError):  # a hub names its accounts otherwise
        accounts = {id: account for account, id in ExchangeRecord.of(shared).students.items()}
    # Everyone has a file, so that having one does not give away an extension.
    for student in (EVERYONE, *students):
        path, data = folder / f"{student}.json", _notice(dated, student)
        if not path.is_file() or path.read_bytes() != data:
            write_whole(path, data)
            path.chmod(0o644)
            _hand_over(path)
        _keep_to(accounts.get(student, student), path)
    for path in folder.glob("*.json"):
        if path.stem not in students and path.stem != EVERYONE:
            path.unlink(missing_ok=True)
    return True


def _notice(dated: dict[str, Policies], student: str) -> bytes:
    assignments = {}
    for name, terms in dated.items():
        if due := terms.due_for(student):
            when = format_datetime(due, terms.zone) + ", with your extension" * (due != terms.due)
            late = format_late_rule(terms.policy)
            assignments[name] = {"due": format_iso(due), "when": when, "late": late}
    header = {"format": FORMAT, "version": VERSION}
    return json.dumps({**header, "assignments": assignments}).encode()


def _hand_over(path: Path) -> None:
    """What root writes must stay in reach of the account that owns the course."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = path.parent.stat()
        os.chown(path, owner.st_uid, owner.st_gid)


def _keep_to(account: str, path: Path) -> None:
    """An extension is private. An access list lets one account read a file that it does not own."""
    if sys.platform == "linux":
        import pwd

        with suppress(KeyError, OSError):  # no such account, or no access lists on this disk
            uid, nobody = pwd.getpwnam(account).pw_uid, 0xFFFFFFFF
            owner, user, group, mask, other = 0x01, 0x02, 0x04, 0x10, 0x20
            rights = [(owner, 6, nobody), (user, 4, uid), (group, 0, nobody), (mask, 4, nobody)]
            entries = [struct.pack("<HHI", *entry) for entry in (*rights, (other, 0, nobody))]
            os.setxattr(path, "system.posix_acl_access", struct.pack("<I", 2) + b"".join(entries))
