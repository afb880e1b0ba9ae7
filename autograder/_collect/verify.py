"""Checking the name and the time that a submission gives itself."""

from __future__ import annotations

import hashlib
import re
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from dateutil import parser, tz
from nbgrader.utils import parse_utc

from autograder._collect.inbound import InboundFolder, read_inbound
from autograder._course.exchange_record import ExchangeRecord
from autograder._course.student_folders import TIMESTAMP_FILE, format_timestamp
from autograder._parsing.utc import to_utc

COPY_SECONDS = 60  # how long an honest submission may take to be copied


@dataclass
class VerifiedSubmission:
    """A folder in inbound/, with its true sender and time.

    `when` is in UTC, or None if the work cannot be collected. A `flag` needs the instructor, and a
    `note` does not.
    """

    folder: Path
    student: str
    when: datetime | None = None
    flag: str = ""
    note: str = ""
    stamp: str = ""
    digest: bytes = b""
    owner: int = 0


class SubmissionVerifier:
    """Checks the folders in one inbound/. `step` is nbgrader's collect step, for its settings."""

    def __init__(self, inbound: Path, step: Any, roster: set[str]) -> None:
        self.step, self.roster = step, roster
        self.record = ExchangeRecord.load(inbound.parent)
        self.staff = {0, inbound.stat().st_uid}

    def verify(self, folder: Path) -> VerifiedSubmission:
        named, _, rest = folder.name.rpartition(f"+{self.step.coursedir.assignment_id}+")
        owner = folder.lstat().st_uid
        sender, note = self._find_sender(named, owner)
        submission = VerifiedSubmission(folder, sender, note=note, owner=owner)
        try:
            if sender != named:
                raise ValueError(f"it is in the name of {named}")
            if named.startswith(".") or not re.fullmatch(r"[^*]+", named):
                submission.student = _account(owner)
                raise ValueError("its name holds no student's id")
            submission.stamp = _extract_stamp(rest)
            contents = read_inbound(folder, owner, self.step.coursedir)
            self._check_time(submission, contents)
        except (OSError, ValueError) as error:
            submission.flag = f"not collected, since {_describe_error(error)}: {folder}"
        return submission

    def _find_sender(self, named: str, owner: int) -> tuple[str, str]:
        """Return who handed the work in, and a note if that is unsure."""
        account = _account(owner)
        if owner in self.staff or not self.step.check_owner:
            return named, ""
        if self.record.students:
            return self.record.students.get(account, account), ""
        if account.lower() == named.lower():
            return named, ""
        if account in self.roster or _is_account(named):
            return account, ""
        return named, f"handed in from the account {account}, which is not on the roster"

    def _check_time(self, submission: VerifiedSubmission, contents: InboundFolder) -> None:
        claimed = self._parse_stamp(submission.stamp)
        is_from_staff = submission.owner in self.staff and not self.record.one_account
        is_whole = TIMESTAMP_FILE in contents.files or time.time() - contents.changed > COPY_SECONDS
        if not (is_whole or is_from_staff):
            submission.note = "still being handed in; collect again in a minute"
            return
        submission.when, submission.digest = claimed, digest_files(contents.files)
        if parse_utc(submission.stamp) != claimed:
            submission.stamp = format_timestamp(claimed)
        changed = to_utc(datetime.fromtimestamp(contents.changed, UTC))
        inside = contents.files.get(TIMESTAMP_FILE, b"").decode(errors="replace").strip()
        notes = [submission.note]
        if abs((changed - claimed).total_seconds()) > COPY_SECONDS and self.step.check_time:
            mismatch = (
                f"dated {claimed:%Y-%m-%d %H:%M}, but last written {changed:%Y-%m-%d %H:%M} UTC"
            )
            if contents.changed < self.record.since and claimed < changed:
                notes.append("its time cannot be checked, since the exchange has been copied")
            elif is_from_staff:
                notes.append(f"{mismatch}, from your own account or root's, so its date stands")
            elif not self._is_collected(submission):
                submission.when, submission.stamp = changed, format_timestamp(changed)
                submission.flag = f"{mismatch}, which is the time that counts"
        if not submission.flag and inside and not self._is_close(inside, claimed):
            submission.flag = (
                f"its {TIMESTAMP_FILE} says {inside[:40]!r}, which is false and was replaced"
            )
        if contents.left_out:
            notes.append(f"left out, as links or too big: {', '.join(contents.left_out[:5])}")
        submission.note = "; ".join(filter(None, notes))

    def _is_collected(self, submission: VerifiedSubmission) -> bool:
        """Return whether this same work was collected before, so that only its ctime is new."""
        coursedir = self.step.coursedir
        collected = coursedir.format_path(
            coursedir.submitted_directory, submission.student, coursedir.assignment_id
        )
        if (
            not Path(collected).is_dir()
            or coursedir.get_existing_timestamp(collected) != submission.when
        ):
            return False
        return (
            digest_files(read_inbound(Path(collected), submission.owner, coursedir).files)
            == submission.digest
        )

    def _is_close(self, stamp: str, when: datetime) -> bool:
        try:
            return abs((self._parse_stamp(stamp) - when).total_seconds()) <= COPY_SECONDS
        except ValueError:
            return False

    def _parse_stamp(self, stamp: str) -> datetime:
        try:
            # nbgrader writes a zone as PDT or -03, and then reads either as UTC or nearly.
            local, _, name = stamp.rpartition(" ")
            if name.startswith(("+", "-")):
                return to_utc(parser.parse(stamp))
            if name.isalpha() and name != "UTC":
                when = parser.parse(local).replace(tzinfo=tz.gettz(self.step.timezone))
                if when.tzname() == name:
                    return to_utc(when)
            read: datetime = parse_utc(stamp)
        except (ValueError, OverflowError, TypeError):
            raise ValueError("its name holds no time") from None
        return read


def digest_files(files: dict[str, bytes]) -> bytes:
    """Return the SHA-256 of the files, leaving out timestamp.txt."""
    parts = [
        (name, hashlib.sha256(files[name]).digest()) for name in sorted({*files} - {TIMESTAMP_FILE})
    ]
    return hashlib.sha256(ascii(parts).encode()).digest()


def _extract_stamp(rest: str) -> str:
    """Return the time without the random string after it. An offset such as +0100 is kept."""
    match = re.match(r"[^+]*(?:(?<=[ \d])\+\d\d(?::?\d\d)?(?=\+|$))?", rest)
    return match[0] if match else ""


def _describe_error(error: Exception) -> str:
    reason = getattr(error, "strerror", None)
    return f"it cannot be read ({reason})" if reason else str(error)


def _account(uid: int) -> str:
    import pwd  # imported here, because Windows has no pwd

    try:
        return pwd.getpwuid(uid).pw_name
    except KeyError:
        return f"uid {uid}"


def _is_account(name: str) -> bool:
    import pwd

    try:
        return bool(pwd.getpwnam(name))
    except (KeyError, ValueError):
        return False
