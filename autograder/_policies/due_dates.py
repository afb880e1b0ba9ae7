"""When each student's work is due, and how late it is. Times are in UTC, with no zone attached."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta, tzinfo
from typing import Any

from nbgrader.api import Assignment as AssignmentRow
from nbgrader.api import Gradebook, SubmittedAssignment

from autograder._course.class_table import ClassTable
from autograder._parsing.utc import to_local, to_utc
from autograder._policies.penalties import LateRule


@dataclass(frozen=True)
class Extension:
    """Either a length of time, which moves with the class's due date, or a fixed time, `until`."""

    days: int = 0
    seconds: float = 0
    until: str | None = None

    def extend(self, due: datetime, zone: tzinfo) -> datetime:
        """Return the student's due date, given the class's."""
        if self.until:
            return max(due, datetime.fromisoformat(self.until))
        # Days are counted in local time, so that 23:59 stays 23:59 when the clocks change.
        later = to_local(due, zone) + timedelta(days=self.days)
        return to_utc(later) + timedelta(seconds=self.seconds)


@dataclass
class Policies:
    """One assignment's due date, late rule, extensions and teams.

    `nbgrader_extensions` are those in nbgrader's own column. `teams` gives each student's team,
    and `members` gives each team's students.
    """

    zone: tzinfo
    due: datetime | None = None
    late_rule: LateRule | None = None
    extensions: dict[str, Extension] = field(default_factory=dict)
    nbgrader_extensions: dict[str, timedelta] = field(default_factory=dict)
    teams: dict[str, str] = field(default_factory=dict)
    # By student: the time of the team's chosen copy, and the earlier time that it counts as.
    team_times: dict[str, list[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.members: dict[str, list[str]] = defaultdict(list)
        for student, team in sorted(self.teams.items()):
            self.members[team].append(student)

    @classmethod
    def read(cls, gradebook: Gradebook, name: str, zone: tzinfo) -> Policies:
        table, query, rows = ClassTable(gradebook), gradebook.db.query, SubmittedAssignment
        extended = query(rows.student_id, rows.extension).join(AssignmentRow)
        return cls(
            zone,
            query(AssignmentRow.duedate).filter_by(name=name).scalar(),
            stored_late_rule(table, name),
            {s: Extension(**value) for s, value in table.extensions(name).read().items()},
            dict(extended.filter(AssignmentRow.name == name, rows.extension.is_not(None)).all()),
            table.teams(name).read(),
            table.team_times(name).read(),
        )

    def team_of(self, student: str) -> list[str]:
        """Return the members of the student's team, or only the student if they have none."""
        return self.members[self.teams[student]] if student in self.teams else [student]

    def due_for(self, student: str) -> datetime | None:
        """Return the student's due date. A team has the longest of its members' extensions."""
        if self.due is None:
            return None
        extensions = [self.extensions[s] for s in self.team_of(student) if s in self.extensions]
        if not extensions:
            return self.due + self.nbgrader_extensions.get(student, timedelta())
        return max(extension.extend(self.due, self.zone) for extension in extensions)

    def lateness(self, student: str, handed_in: datetime | None) -> timedelta:
        """Return how late the work is. It is zero if it is on time, or if that is not known."""
        due = self.due_for(student)
        if due is None or handed_in is None:
            return timedelta()
        stamp, counts_as = self.team_times.get(student, ("", ""))
        if student in self.teams and stamp == handed_in.isoformat():  # the same work came earlier
            handed_in = datetime.fromisoformat(counts_as)
        late = max(timedelta(), handed_in - due)
        # Everyone takes 23:59 to mean the end of the day.
        is_end_of_day = to_local(due, self.zone).time() == time(23, 59)
        return timedelta() if is_end_of_day and late < timedelta(minutes=1) else late

    def write_extension(self, submission: Any) -> bool:
        """Put the extension in nbgrader's column, and return whether that changed the column."""
        student = submission.student_id
        if not any(member in self.extensions for member in self.team_of(student)):
            return False
        due = self.due_for(student)
        wanted = (due - self.due or None) if due and self.due else None
        changed, submission.extension = submission.extension != wanted, wanted
        return bool(changed)


def stored_late_rule(table: ClassTable, assignment: str = "") -> LateRule | None:
    """Return the assignment's own late rule, or else the course's."""
    stored = table.late_rule(assignment).read().get("") or table.late_rule().read().get("")
    return LateRule(**stored) if stored else None
