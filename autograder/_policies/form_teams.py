"""Forming an assignment's teams, from a file or at random."""

from __future__ import annotations

import hashlib
import itertools
import math
from collections import Counter
from pathlib import Path

from nbgrader.api import Grade, Gradebook

from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._policies.apply import apply_policies
from autograder._policies.edit import PolicyChange, change_policies
from autograder._policies.place_work import place_work
from autograder._policies.team_files import read_team_file
from autograder._roster.lookup import Roster
from looplab.errors import LooplabError


def form_teams(assignment: Assignment, source: Path | int | None, *, dry_run: bool) -> PolicyChange:
    """Set the teams. `source` is a file of teams, the size of random teams, or None for none."""
    course, name = assignment.course, assignment.name
    with change_policies(course, name, dry_run=dry_run) as (gradebook, change):
        roster, stored = Roster(course, gradebook), ClassTable(gradebook).teams(name)
        before, students = stored.read(), {*roster.students} - course.excluded_students
        students -= ClassTable(gradebook).left_class().read().keys()
        if isinstance(source, Path):
            after = read_team_file(source, roster, change.notes)
        else:
            after = _random_teams(name, students, before, source) if source else {}
        stored.replace(after)
        _reopen_marks(gradebook, name, before, after)
        if after and (alone := sorted(students - {*after})):
            change.notes.append(f"In no team, and so graded alone: {', '.join(alone)}.")
    if not dry_run:
        place_work(assignment)
        apply_policies(assignment)
    return change


def _reopen_marks(
    gradebook: Gradebook, name: str, before: dict[str, str], after: dict[str, str]
) -> None:
    """Ask the marker to confirm a mark given before a student joined a team, for other work."""
    joined = {
        student
        for student, team in after.items()
        if team != before.get(student) and _team_of(student, after) != _team_of(student, before)
    }
    for grade in gradebook.db.query(Grade).filter(Grade.manual_score.is_not(None)):
        if grade.assignment.name == name and grade.assignment.student_id in joined:
            grade.needs_manual_grade = True


def _team_of(student: str, teams: dict[str, str]) -> set[str]:
    return {other for other, team in teams.items() if team == teams.get(student)}


def _random_teams(
    seed: str, students: set[str], before: dict[str, str], size: int
) -> dict[str, str]:
    """Return each student's team. Teams that exist keep their members.

    No team is larger than `size`, unless that would leave somebody alone.
    """
    if not students:
        raise LooplabError("The roster is empty.", "Run `autograder roster FILE` first.")
    after, sizes = dict(before), Counter(before.values())
    waiting = sorted(
        students - {*before}, key=lambda s: hashlib.sha256(f"{seed} {s}".encode()).digest()
    )
    needed = min(math.ceil(len(waiting) / size), len(waiting) // 2)
    if not (needed or before):
        needed = 1
    unused = (name for n in itertools.count(1) if (name := f"Team {n}") not in sizes)
    open_teams = list(itertools.islice(unused, needed)) or sorted(sizes)
    for student in waiting:
        after[student] = min(open_teams, key=lambda name: sizes[name])
        sizes[after[student]] += 1
    return after
