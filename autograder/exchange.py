"""Steps for nbgrader's exchange on a machine that students share."""

from __future__ import annotations

import shutil
import tempfile
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from nbgrader.api import Gradebook, MissingEntry
from nbgrader.exchange.default import ExchangeCollect
from traitlets import Bool

from autograder import deadlines
from autograder._collect.verify import SubmissionVerifier, VerifiedSubmission, digest_files
from autograder._course.assignment import Assignment, Outcome
from autograder._course.inbound import TIMESTAMP_FILE, InboundFolder, read_inbound
from autograder._policies.team_work import own_folder

__all__ = ["Collect", "Submit"]


class Submit(deadlines.Submit):
    """For a student's `ExchangeFactory.submit`: keeps the work to them and the instructor.

    nbgrader's own lets anyone who learns the folder's name read it, and write in it.
    """

    def copy_files(self) -> None:
        import pwd  # late, since Windows has none

        super().copy_files()
        folder = Path(self.inbound_path, self.assignment_filename)
        with suppress(KeyError):
            if folder.stat().st_gid == pwd.getpwuid(folder.parent.stat().st_uid).pw_gid:
                folder.chmod(0o770)


class Collect(ExchangeCollect):  # type: ignore[misc]  # nbgrader has no types
    """For `ExchangeFactory.collect`, which gives it to Formgrader and `nbgrader collect`.

    Work in another's name is left where it is, and work with a false date gets its true one.
    No link is followed, and one bad folder holds up nobody else.
    """

    check_time = Bool(True, help="Compare a submission's date with when it was written.").tag(
        config=True
    )
    dry_run = False
    assignment: Assignment | None = None  # given by `autograder collect`, which knows of teams

    def start(self) -> list[Outcome]:
        self._outcomes: list[Outcome] = []
        super().start()
        return self._outcomes

    def init_src(self) -> None:
        if not self.coursedir.course_id:
            self.fail("No course id specified. Re-run with --course flag.")
        self._inbound = Path(self.root, self.coursedir.course_id, "inbound").absolute()
        if not self._inbound.is_dir():
            self.fail(f"Course not found: {self._inbound}")

    def copy_files(self) -> None:
        roster, due = self._roster_and_due_date()
        examiner = SubmissionVerifier(self._inbound, self, roster)
        if not self.dry_run:
            with suppress(OSError):  # an exchange that is only readable can still be collected
                examiner.witness.keep(self._inbound.parent)
        claims = defaultdict(list)
        pattern = f"{self.coursedir.student_id or '*'}+{self.coursedir.assignment_id}+*"
        for folder in sorted(self._inbound.glob(pattern)):
            claim = examiner.examine(folder)
            claims[claim.student].append(claim)
        for student in sorted(claims):
            outcome = self._settle(student, claims[student], due)
            self._outcomes.append(outcome)
            report = self.log.warning if outcome.status == "flagged" else self.log.info
            report("%s: %s, %s", student, outcome.status, outcome.detail)
        if not claims:
            self.log.warning("No submissions of '%s' to collect", self.coursedir.assignment_id)

    def _roster_and_due_date(self) -> tuple[set[str], datetime | None]:
        url = self.coursedir.db_url
        if url.startswith("sqlite:///") and not Path(url.removeprefix("sqlite:///")).exists():
            return set(), None  # opening it would create it
        with Gradebook(url, self.coursedir.course_id) as gradebook:
            roster = {student.id for student in gradebook.students}
            try:
                return roster, gradebook.find_assignment(self.coursedir.assignment_id).duedate
            except MissingEntry:
                return roster, None

    def _settle(
        self, student: str, claims: list[VerifiedSubmission], due: datetime | None
    ) -> Outcome:
        dated = {claim.when: claim for claim in claims if claim.when}
        in_time = [when for when in dated if self.before_duedate and due and when <= due]
        outcome, notes = Outcome(student, "waiting"), [c.note for c in claims if not c.when]
        if dated:
            when = max(in_time or dated)
            outcome = self._take(dated[when], when)
            notes.append(dated[when].note)
        faults = [claim.fault for claim in claims if claim.fault]
        detail = "; ".join(filter(None, [outcome.detail, *faults, *notes]))
        return replace(outcome, status="flagged" if faults else outcome.status, detail=detail)

    def _take(self, claim: VerifiedSubmission, when: datetime) -> Outcome:
        rules = self.coursedir
        target = Path(
            rules.format_path(rules.submitted_directory, claim.student, rules.assignment_id)
        )
        own = own_folder(self.assignment, claim.student) if self.assignment else target
        known, is_there = rules.get_existing_timestamp(str(own)), any(own.glob("*"))
        is_newer = self.update and (known is None or when > known)
        status = "updated" if is_there else "collected"
        if is_there and not (is_newer or (self.before_duedate and when != known)):
            status = "unchanged"
        elif not self.dry_run:
            try:
                contents = read_inbound(claim.folder, claim.owner, rules)
            except OSError:
                contents = InboundFolder()
            if digest_files(contents.files) != claim.digest:
                return Outcome(claim.student, "flagged", "changed while it was being collected")
            contents.files[TIMESTAMP_FILE] = claim.stamp.encode()
            _replace(target, contents)
        return Outcome(claim.student, status, f"handed in {when:%Y-%m-%d %H:%M} UTC")


def _replace(target: Path, contents: InboundFolder) -> None:
    """Build beside the target and then rename, so that nobody grades half a submission."""
    target.parent.mkdir(parents=True, exist_ok=True)
    scratch = Path(tempfile.mkdtemp(prefix=".collecting-", dir=target.parent))
    try:
        for name, data in contents.files.items():
            path = scratch / "new" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            if name in contents.executable:
                path.chmod(path.stat().st_mode | 0o111)
        if target.exists():
            target.rename(scratch / "old")
        (scratch / "new").rename(target)
    finally:
        shutil.rmtree(scratch)
