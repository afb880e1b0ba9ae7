"""When each student's work is due, and what lateness costs. Times are UTC with no zone attached,
as in nbgrader's gradebook."""

from __future__ import annotations

import math
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import UTC, datetime, time, timedelta, tzinfo
from typing import Any

from nbgrader.api import Assignment as AssignmentRow
from nbgrader.api import Gradebook, SubmittedAssignment

from autograder._course.class_table import ClassTable

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


@dataclass(frozen=True)
class LateRule:
    """`per_day` and `cap` are percentages of the points available."""

    per_day: float = 0
    grace_seconds: float = 0
    cap: float = 100

    def days(self, late: timedelta) -> int:
        """Each day or part of one, from the end of the grace period."""
        return max(0, math.ceil((late - timedelta(seconds=self.grace_seconds)) / DAY))

    def penalty(self, late: timedelta, score: float, points: float) -> float:
        percent = min(self.days(late) * self.per_day, self.cap)
        return max(0, min(score, round(points * percent / 100, 6)))


@dataclass(frozen=True)
class Extension:
    """Either a length, which moves with the class's due date, or a time, which stays."""

    days: int = 0
    seconds: float = 0
    until: str | None = None

    def after(self, due: datetime, zone: tzinfo) -> datetime:
        if self.until:
            return max(due, datetime.fromisoformat(self.until))
        # Days go by the wall clock, so that 23:59 stays 23:59 when the clocks change.
        later = due.replace(tzinfo=UTC).astimezone(zone) + self.days * DAY
        return later.astimezone(UTC).replace(tzinfo=None) + timedelta(seconds=self.seconds)


@dataclass
class Policies:
    """One assignment's. `granted` holds the extensions that are in nbgrader's own column."""

    zone: tzinfo
    due: datetime | None = None
    policy: LateRule | None = None
    extensions: dict[str, Extension] = field(default_factory=dict)
    granted: dict[str, timedelta] = field(default_factory=dict)
    teams: dict[str, str] = field(default_factory=dict)
    team_times: dict[str, list[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.members: dict[str, list[str]] = defaultdict(list)
        for student, team in sorted(self.teams.items()):
            self.members[team].append(student)

    @classmethod
    def read(cls, gradebook: Gradebook, name: str, zone: tzinfo) -> Policies:
        records, query, rows = ClassTable(gradebook), gradebook.db.query, SubmittedAssignment
        policy = records.get("late", name).get("") or records.get("late").get("")
        granted = query(rows.student_id, rows.extension).join(AssignmentRow)
        return cls(
            zone,
            query(AssignmentRow.duedate).filter_by(name=name).scalar(),
            LateRule(**policy) if policy else None,
            {s: Extension(**value) for s, value in records.get("extension", name).items()},
            dict(granted.filter(AssignmentRow.name == name, rows.extension.is_not(None)).all()),
            records.get("team", name),
            records.get("team time", name),
        )

    def team_of(self, student: str) -> list[str]:
        return self.members[self.teams[student]] if student in self.teams else [student]

    def due_for(self, student: str) -> datetime | None:
        """A team hands in one piece of work, so it has the longest of its members' extensions."""
        if self.due is None:
            return None
        ours = [self.extensions[s] for s in self.team_of(student) if s in self.extensions]
        if not ours:
            return self.due + self.granted.get(student, timedelta())
        return max(extension.after(self.due, self.zone) for extension in ours)

    def lateness(self, student: str, handed_in: datetime | None) -> timedelta:
        due = self.due_for(student)
        if due is None or handed_in is None:
            return timedelta()
        stamp, counts_as = self.team_times.get(student, ("", ""))
        if student in self.teams and stamp == handed_in.isoformat():  # the same work came earlier
            handed_in = datetime.fromisoformat(counts_as)
        late = max(timedelta(), handed_in - due)
        local = due.replace(tzinfo=UTC).astimezone(self.zone)
        # Everyone takes 23:59 to mean the end of the day.
        return timedelta() if local.time() == time(23, 59) and late < MINUTE else late

    def write_extension(self, submission: Any) -> bool:
        """Put the extension in nbgrader's column. Returns whether that changed it."""
        student = submission.student_id
        if not any(member in self.extensions for member in self.team_of(student)):
            return False
        due = self.due_for(student)
        wanted = (due - self.due or None) if due and self.due else None
        changed, submission.extension = submission.extension != wanted, wanted
        return bool(changed)
