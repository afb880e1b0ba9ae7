"""Whether a submission is from whom it says, and from when it says."""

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

from autograder._course.inbound import TIMESTAMP_FILE, ExchangeRecord, InboundFolder, read_inbound

SLACK = 60  # seconds that an honest submission may take to be copied


@dataclass
class VerifiedSubmission:
    """`when` is the time that counts, in UTC, or None if the work cannot be taken.

    `student` is whoever really handed it in. A `fault` needs the instructor; a `note` does not.
    """

    folder: Path
    student: str
    when: datetime | None = None
    fault: str = ""
    note: str = ""
    stamp: str = ""
    digest: bytes = b""
    owner: int = 0


class SubmissionVerifier:
    """Judges the folders in one inbound/. `step` is nbgrader's collect step, for its settings."""

    def __init__(self, inbound: Path, step: Any, roster: set[str]) -> None:
        self.step, self.roster = step, roster
        self.witness = ExchangeRecord.of(inbound.parent)
        self.staff = {0, inbound.stat().st_uid}

    def examine(self, folder: Path) -> VerifiedSubmission:
        named, _, rest = folder.name.partition(f"+{self.step.coursedir.assignment_id}+")
        owner = folder.lstat().st_uid
        sender, doubt = self._sender(named, owner)
        claim = VerifiedSubmission(folder, sender, note=doubt, owner=owner)
        try:
            if sender != named:
                raise ValueError(f"it is in the name of {named}")
            if named.startswith(".") or not re.fullmatch(r"[^+*\\]+", named):
                claim.student = _account(owner)
                raise ValueError("its name holds no student's id")
            claim.stamp = _stamp_in(rest)
            contents = read_inbound(folder, owner, self.step.coursedir)
            self._date(claim, contents)
        except (OSError, ValueError) as error:
            claim.fault = f"not collected, since {_clause(error)}: {folder}"
        return claim

    def _sender(self, named: str, owner: int) -> tuple[str, str]:
        """Who handed it in, and any doubt about that."""
        account = _account(owner)
        if owner in self.staff or not self.step.check_owner:
            return named, ""
        if self.witness.students:
            return self.witness.students.get(account, account), ""
        if account.lower() == named.lower():
            return named, ""
        if account in self.roster or _is_account(named):
            return account, ""
        return named, f"handed in from the account {account}, which is not on the roster"

    def _date(self, claim: VerifiedSubmission, contents: InboundFolder) -> None:
        said = self._utc(claim.stamp)
        is_staffs = claim.owner in self.staff and not self.witness.one_account
        is_whole = TIMESTAMP_FILE in contents.files or time.time() - contents.changed > SLACK
        if not (is_whole or is_staffs):
            claim.note = "still being handed in; collect again in a minute"
            return
        claim.when, claim.digest = said, digest_files(contents.files)
        if parse_utc(claim.stamp) != said:
            claim.stamp = _as_stamp(said)
        changed = datetime.fromtimestamp(contents.changed, UTC).replace(tzinfo=None)
        inside = contents.files.get(TIMESTAMP_FILE, b"").decode(errors="replace").strip()
        notes = [claim.note]
        if abs((changed - said).total_seconds()) > SLACK and self.step.check_time:
            clash = f"dated {said:%Y-%m-%d %H:%M}, but last written {changed:%Y-%m-%d %H:%M} UTC"
            if contents.changed < self.witness.since and said < changed:
                notes.append("its time cannot be checked, since the exchange has been copied")
            elif is_staffs:
                notes.append(f"{clash}, from your own account or root's, so its date stands")
            elif not self._is_collected(claim):
                claim.when, claim.stamp = changed, _as_stamp(changed)
                claim.fault = f"{clash}, which is the time that counts"
        if not claim.fault and inside and not self._agree(inside, said):
            claim.fault = (
                f"its {TIMESTAMP_FILE} says {inside[:40]!r}, which is false and was replaced"
            )
        if contents.left_out:
            notes.append(f"left out, as links or too big: {', '.join(contents.left_out[:5])}")
        claim.note = "; ".join(filter(None, notes))

    def _is_collected(self, claim: VerifiedSubmission) -> bool:
        """The very same work was taken at its date before, so only its ctime has moved since."""
        rules = self.step.coursedir
        taken = rules.format_path(rules.submitted_directory, claim.student, rules.assignment_id)
        if not Path(taken).is_dir() or rules.get_existing_timestamp(taken) != claim.when:
            return False
        return digest_files(read_inbound(Path(taken), claim.owner, rules).files) == claim.digest

    def _agree(self, stamp: str, when: datetime) -> bool:
        try:
            return abs((self._utc(stamp) - when).total_seconds()) <= SLACK
        except ValueError:
            return False

    def _utc(self, stamp: str) -> datetime:
        try:
            # nbgrader writes a zone as PDT or -03, and then reads either as UTC or nearly.
            local, _, name = stamp.rpartition(" ")
            if name.startswith(("+", "-")):
                return parser.parse(stamp).astimezone(UTC).replace(tzinfo=None)
            if name.isalpha() and name != "UTC":
                when = parser.parse(local).replace(tzinfo=tz.gettz(self.step.timezone))
                if when.tzname() == name:
                    return when.astimezone(UTC).replace(tzinfo=None)
            read: datetime = parse_utc(stamp)
        except (ValueError, OverflowError, TypeError):
            raise ValueError("its name holds no time") from None
        return read


def digest_files(files: dict[str, bytes]) -> bytes:
    """Of the work, whatever its date."""
    parts = [
        (name, hashlib.sha256(files[name]).digest()) for name in sorted({*files} - {TIMESTAMP_FILE})
    ]
    return hashlib.sha256(ascii(parts).encode()).digest()


def _as_stamp(when: datetime) -> str:
    return f"{when:%Y-%m-%d %H:%M:%S.%f} UTC"


def _stamp_in(rest: str) -> str:
    """The time, without the random string after it. An offset such as +0100 is part of the time."""
    match = re.match(r"[^+]*(?:(?<=[ \d])\+\d\d(?::?\d\d)?(?=\+|$))?", rest)
    return match[0] if match else ""


def _clause(error: Exception) -> str:
    reason = getattr(error, "strerror", None)
    return f"it cannot be read ({reason})" if reason else str(error)


def _account(uid: int) -> str:
    import pwd  # late, since Windows has none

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
