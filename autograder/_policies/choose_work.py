"""Choosing which attempt counts for a student or a team. No file is changed.

The latest attempt counts, among those that pass as many as possible of the tests in `_narrow`.
If the same work came earlier, it counts from then.
"""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from nbgrader.api import Gradebook

from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._policies.attempts import Attempt, AttemptReader, list_attempts
from autograder._policies.due_dates import Policies
from autograder._policies.formatting import format_datetime
from autograder._policies.team_work import holds_copy, own_folder, team_author


@dataclass(frozen=True)
class Choice:
    """The `work` that counts for these `members`, and the time from which it counts.

    `own` has the attempt that belongs in each member's own folder. `rivals` are the different
    attempts that could have counted, and `unreadable` the later ones with no notebook to run.
    `notes` say why later attempts do not count, and `doubt` why the latest is not known.
    """

    members: list[str]
    work: Attempt
    handed_in: datetime | None
    own: dict[str, Attempt]
    rivals: list[Attempt]
    unreadable: list[Attempt]
    notes: list[str]
    doubt: str

    def needs_copy(self, member: str) -> bool:
        return member not in self.own or self.own[member].content != self.work.content

    def is_in_place(self, assignment: Assignment, member: str) -> bool:
        """Return whether the member's folder in submitted/ holds the work that counts."""
        if not self.needs_copy(member):
            return self.own[member].folder == assignment.folder("submitted", member)
        is_authors = team_author(assignment, member) == self.work.student
        return is_authors and holds_copy(assignment, self.work.folder, member)


class WorkChooser:
    """Chooses among one assignment's attempts. The caller commits what it stores."""

    def __init__(
        self, assignment: Assignment, gradebook: Gradebook | None, policies: Policies
    ) -> None:
        # Each attempt is judged by its own time. `first_times` follow from the choice.
        self._assignment, self._policies = assignment, replace(policies, first_times={})
        self._reader = AttemptReader(assignment, gradebook)
        self._table = ClassTable(gradebook) if gradebook else None
        # An instructor may fix a file. A repeat of it, as it was before, is still the same work.
        self._first_seen = self._table.first_contents(assignment.name).read() if self._table else {}

    def choose(self, students: Collection[str]) -> dict[str, Choice]:
        """Return the choice for each of these students and their teammates, if there is one."""
        choices: dict[str, Choice] = {}
        for members in sorted({tuple(self._policies.team_of(student)) for student in students}):
            folders = [
                (m, folder) for m in members for folder in list_attempts(self._assignment, m)
            ]
            if len(folders) > 1 or (folders and len(members) > 1):
                attempts = [self._read(member, folder) for member, folder in folders]
                choices |= dict.fromkeys(members, self._choose_among(attempts, list(members)))
        return choices

    def _read(self, student: str, folder: Path) -> Attempt:
        attempt = self._reader.read(student, folder)
        if self._table and (key := _key(attempt)) and key not in self._first_seen:
            self._first_seen[key] = attempt.content
            self._table.first_contents(self._assignment.name).put(key, attempt.content)
        return attempt

    def _choose_among(self, attempts: list[Attempt], members: list[str]) -> Choice:
        by_member = {
            m: found for m in members if (found := [a for a in attempts if a.student == m])
        }
        pool = self._narrow(attempts)
        each_latest = [
            self._latest(in_pool)
            for each in by_member.values()
            if (in_pool := [attempt for attempt in each if attempt in pool])
        ]
        last = _last(each_latest)
        latest = max(last, key=lambda attempt: attempt.when or datetime.min)
        work = self._first_of(latest, pool)
        own = {m: self._choose_own(each) for m, each in by_member.items()} | {work.student: work}
        same = [a for a in attempts if self._is_same(a, work) or self._is_same(a, latest)]
        times = [attempt.when for attempt in same if attempt.when]
        different = [attempt for attempt in attempts if attempt not in same]
        allowed = [a for a in different if not self._is_cut_off(a)]
        if self._is_on_time(work):
            allowed = [attempt for attempt in allowed if self._is_on_time(attempt)]
        latest_first = sorted(allowed, key=lambda a: a.when or datetime.min, reverse=True)
        passed_over = [a for a in attempts if a not in pool and not a.is_before(latest)]
        notes = [self._explain(attempt, work) for attempt in passed_over if attempt not in same]
        if work.when and not self._is_cut_off(work) and any(map(work.is_before, same)):
            when = format_datetime(min(times), self._policies.zone)
            notes.append(f"the same work was handed in again, and counts from {when}")
        return Choice(
            members, work, min(times) if work.when else None, own,
            rivals=list({a.content: a for a in latest_first if a.has_notebook}.values()),
            unreadable=[a for a in passed_over if a in allowed and not a.has_notebook],
            notes=list(dict.fromkeys(notes)),
            doubt=_describe_doubt(work, [attempt for attempt in last if attempt not in same]),
        )  # fmt: skip

    def _choose_own(self, attempts: list[Attempt]) -> Attempt:
        pool = self._narrow(attempts)
        return self._first_of(self._latest(pool), pool)

    def _narrow(self, attempts: list[Attempt]) -> list[Attempt]:
        """Keep the attempts that pass each test in turn. A test that none passes is skipped."""
        tests: list[Callable[[Attempt], bool]] = [
            lambda attempt: not self._is_cut_off(attempt),
            lambda attempt: attempt.has_notebook,
            lambda attempt: not attempt.is_blank,
            lambda attempt: not any(p.startswith("it has ") for p in attempt.imported.problems),
            self._is_on_time,
        ]
        for test in tests:
            attempts = list(filter(test, attempts)) or attempts
        return attempts

    def _is_cut_off(self, attempt: Attempt) -> bool:
        return self._policies.is_cut_off(attempt.student, attempt.when)

    def _is_on_time(self, attempt: Attempt) -> bool:
        """Return False only for late work, and only if the course prefers work that is on time."""
        policies = self._policies
        return not (policies.prefers_on_time and policies.is_late(attempt.student, attempt.when))

    def _latest(self, attempts: list[Attempt]) -> Attempt:
        """Return one student's latest attempt. If that is not known, it is the last one stored."""
        last = _last(attempts)
        own = own_folder(self._assignment, last[0].student)
        return max(reversed(last), key=lambda a: (a.folder == own, a.when or datetime.min))

    def _first_of(self, latest: Attempt, pool: list[Attempt]) -> Attempt:
        """Return the earliest attempt with this same work, so that nothing is graded again."""
        first = latest
        for attempt in reversed(pool):
            is_whole = not attempt.imported.problems
            if is_whole and self._is_same(attempt, latest) and attempt.is_before(first):
                first = attempt
        return first

    def _is_same(self, one: Attempt, other: Attempt) -> bool:
        if one.student != other.student:
            return one.content == other.content
        ones, others = ({a.content, self._first_seen.get(_key(a), a.content)} for a in (one, other))
        return bool(ones & others)

    def _explain(self, attempt: Attempt, work: Attempt) -> str:
        if self._is_cut_off(attempt):
            why = "came after the cut-off"
        elif work.has_notebook and not attempt.has_notebook:
            why = "has no notebook that can be read"
        elif attempt.is_blank and not work.is_blank:
            why = "has no answers"
        elif not self._is_on_time(attempt):
            why = "came after the due date"
        else:
            why = "lacks the assignment's notebook"
        return f"{describe_attempt(attempt, self._policies)} {why}, and does not count"


def describe_attempt(attempt: Attempt, policies: Policies) -> str:
    """Return text such as "ada's copy of Mon 1 Mar 2027, 23:59 EST"."""
    if attempt.when is None:
        return f"another copy from {attempt.student}"
    return f"{attempt.student}'s copy of {format_datetime(attempt.when, policies.zone)}"


def store_first_times(
    assignment: Assignment,
    gradebook: Gradebook,
    students: Collection[str],
    choices: dict[str, Choice],
) -> bool:
    """Store the earlier time that a student's timestamp counts as. Return whether any changed."""
    section = ClassTable(gradebook).first_times(assignment.name)
    before = section.read()
    after = {student: times for student, times in before.items() if student not in students}
    for student, choice in choices.items():
        stamp = (choice.work if choice.needs_copy(student) else choice.own[student]).when
        after.pop(student, None)
        if stamp and choice.handed_in and choice.handed_in < stamp:
            after[student] = [stamp.isoformat(), choice.handed_in.isoformat()]
    section.replace(after)
    return after != before


def _key(attempt: Attempt) -> str:
    order = attempt.when or attempt.imported.serial
    return f"{attempt.student} {order}" if order else ""


def _last(attempts: list[Attempt]) -> list[Attempt]:
    """Return those that no other certainly came after."""
    return [each for each in attempts if not any(map(each.is_before, attempts))] or attempts


def _describe_doubt(work: Attempt, others: list[Attempt]) -> str:
    if not others:
        return ""
    return (
        f"the team has the work of {work.student}, but that of "
        f"{' and '.join(other.student for other in others)} differs "
        "and may be later, so give the times with `import --worksheet`"
    )
