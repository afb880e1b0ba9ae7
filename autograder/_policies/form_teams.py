"""Forming an assignment's teams, from a file or by lot."""

from __future__ import annotations

import hashlib
import itertools
import math
from collections import Counter
from pathlib import Path

from nbgrader.api import Grade, Gradebook

from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._policies.edit import PolicyChange, change_policies
from autograder._policies.penalties import apply_policies
from autograder._policies.team_files import read_team_file
from autograder._policies.team_work import share_team_work
from autograder._roster.lookup import Roster
from looplab.errors import LooplabError


def form_teams(assignment: Assignment, source: Path | int | None, *, dry_run: bool) -> PolicyChange:
    """`source` is a file of teams, the size of team to draw, or None for no teams."""
    with change_policies(assignment, dry_run=dry_run) as (gradebook, effect):
        roster, records = Roster(assignment, gradebook), ClassTable(gradebook)
        before = records.get("team", assignment.name)
        students = {*roster.students} - {*assignment.coursedir.student_id_exclude.split(",")}
        if isinstance(source, Path):
            after = read_team_file(source, roster, effect.notes)
        else:
            after = _draw(assignment.name, students, before, source) if source else {}
        records.replace("team", assignment.name, after)
        _reopen_marks(gradebook, assignment.name, before, after)
        if after and (alone := sorted(students - {*after})):
            effect.notes.append(f"In no team, and so graded alone: {', '.join(alone)}.")
    if not dry_run:
        share_team_work(assignment)
        apply_policies(assignment)
    return effect


def _reopen_marks(
    gradebook: Gradebook, name: str, before: dict[str, str], after: dict[str, str]
) -> None:
    """A mark given before a student joined a team may be for other work than the team's."""
    joined = {
        student
        for student, team in after.items()
        if team != before.get(student) and _team_of(student, after) != _team_of(student, before)
    }
    for grade in gradebook.db.query(Grade).filter(Grade.manual_score.is_not(None)):
        if grade.assignment.name == name and grade.assignment.student_id in joined:
            grade.needs_manual_grade = True


def _team_of(student: str, names: dict[str, str]) -> set[str]:
    return {other for other, team in names.items() if team == names.get(student)}


def _draw(seed: str, students: set[str], before: dict[str, str], size: int) -> dict[str, str]:
    """Teams that exist stay as they are. No team is larger than `size`, unless that would leave
    somebody alone."""
    if not students:
        raise LooplabError("The roster is empty.", "Run `autograder roster FILE` first.")
    after, sizes = dict(before), Counter(before.values())
    waiting = sorted(
        students - {*before}, key=lambda s: hashlib.sha256(f"{seed} {s}".encode()).digest()
    )
    needed = min(math.ceil(len(waiting) / size), len(waiting) // 2) or int(not before)
    unused = (name for n in itertools.count(1) if (name := f"Team {n}") not in sizes)
    places = list(itertools.islice(unused, needed)) or sorted(sizes)
    for student in waiting:
        after[student] = min(places, key=lambda name: sizes[name])
        sizes[after[student]] += 1
    return after
