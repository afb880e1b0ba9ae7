"""The exchange's collect step, which checks who handed work in and when."""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from nbgrader.api import MissingEntry
from nbgrader.exchange.default import ExchangeCollect
from traitlets import Bool

from autograder._collect.inbound import InboundFolder, read_inbound
from autograder._collect.verify import SubmissionVerifier, VerifiedSubmission, digest_files
from autograder._course.assignment import Assignment
from autograder._course.course import Course
from autograder._course.folder_swap import replace_folder, write_files
from autograder._course.outcome import Outcome
from autograder._course.student_folders import TIMESTAMP_FILE
from autograder._policies.team_work import own_folder


class Collect(ExchangeCollect):  # type: ignore[misc]  # nbgrader has no types
    """For `ExchangeFactory.collect`, which gives it to Formgrader and `nbgrader collect`.

    Work in another student's name is left where it is, and work with a false date gets its true
    one. No link is followed, and one bad folder does not stop the others from being collected.
    """

    check_time = Bool(True, help="Compare a submission's date with when it was written.").tag(
        config=True
    )
    dry_run = False
    assignment: Assignment | None = None  # set by `autograder collect`, which knows of teams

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
        roster, due = self._read_roster_and_due_date()
        verifier = SubmissionVerifier(self._inbound, self, roster)
        if not self.dry_run:
            with suppress(OSError):  # a read-only exchange can still be collected
                verifier.record.save_if_changed(self._inbound.parent)
        by_student = defaultdict(list)
        pattern = f"{self.coursedir.student_id or '*'}+{self.coursedir.assignment_id}+*"
        for folder in sorted(self._inbound.glob(pattern)):
            submission = verifier.verify(folder)
            by_student[submission.student].append(submission)
        for student in sorted(by_student):
            outcome = self._collect_student(student, by_student[student], due)
            self._outcomes.append(outcome)
            report = self.log.warning if outcome.status == "flagged" else self.log.info
            report("%s: %s, %s", student, outcome.status, outcome.detail)
        if not by_student:
            self.log.warning("No submissions of '%s' to collect", self.coursedir.assignment_id)

    def _read_roster_and_due_date(self) -> tuple[set[str], datetime | None]:
        course = Course.from_nbgrader(self.config, self.coursedir)
        if not course.has_gradebook():
            return set(), None
        with course.gradebook() as gradebook:
            roster = {student.id for student in gradebook.students}
            try:
                return roster, gradebook.find_assignment(self.coursedir.assignment_id).duedate
            except MissingEntry:
                return roster, None

    def _collect_student(
        self, student: str, submissions: list[VerifiedSubmission], due: datetime | None
    ) -> Outcome:
        """Choose which of a student's submissions counts, and copy it."""
        dated = {each.when: each for each in submissions if each.when}
        on_time = [when for when in dated if self.before_duedate and due and when <= due]
        outcome = Outcome(student, "waiting")
        notes = [each.note for each in submissions if not each.when]
        if dated:
            when = max(on_time or dated)
            outcome = self._copy_submission(dated[when], when)
            notes.append(dated[when].note)
        flags = [each.flag for each in submissions if each.flag]
        detail = "; ".join(filter(None, [outcome.detail, *flags, *notes]))
        return replace(outcome, status="flagged" if flags else outcome.status, detail=detail)

    def _copy_submission(self, submission: VerifiedSubmission, when: datetime) -> Outcome:
        coursedir, student = self.coursedir, submission.student
        target = Path(
            coursedir.format_path(coursedir.submitted_directory, student, coursedir.assignment_id)
        )
        own = own_folder(self.assignment, student) if self.assignment else target
        known, exists = coursedir.get_existing_timestamp(str(own)), any(own.glob("*"))
        is_newer = self.update and (known is None or when > known)
        status = "updated" if exists else "collected"
        if exists and not (is_newer or (self.before_duedate and when != known)):
            status = "unchanged"
        elif not self.dry_run:
            try:
                contents = read_inbound(submission.folder, submission.owner, coursedir)
            except OSError:
                contents = InboundFolder()
            if digest_files(contents.files) != submission.digest:
                return Outcome(student, "flagged", "changed while it was being collected")
            with replace_folder(target) as draft:
                write_files(draft, contents.files | {TIMESTAMP_FILE: submission.stamp.encode()})
                for path in (draft / name for name in contents.executable):
                    path.chmod(path.stat().st_mode | 0o111)
        return Outcome(student, status, f"handed in {when:%Y-%m-%d %H:%M} UTC")
