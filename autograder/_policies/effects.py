"""Telling the instructor whose work counts, or no longer counts, after a change of dates."""

from __future__ import annotations

from nbgrader.api import Gradebook

from autograder._course.assignment import Assignment
from autograder._course.student_folders import read_timestamp
from autograder._policies.choose_work import WorkChooser
from autograder._policies.due_dates import Policies


def describe_effects(
    assignment: Assignment, gradebook: Gradebook, before: Policies, after: Policies
) -> list[str]:
    """Return a note for each way in which the change affects the work that is handed in."""
    has_limit = before.cut_off or after.cut_off or after.prefers_on_time
    if not has_limit or before.teams != after.teams:
        return []
    name, students = assignment.name, assignment.students("submitted")
    choices = WorkChooser(assignment, gradebook, after).choose(students)
    moved = [s for s, choice in choices.items() if not choice.is_in_place(assignment, s)]
    times = {s: read_timestamp(assignment.folder("submitted", s)) for s in students}
    was, now = (
        {s for s in students if s not in moved and policies.is_cut_off(s, times[s])}
        for policies in (before, after)
    )
    groups = {
        f"Other work now counts on {name}, so run `autograder grade {name}`": moved,
        f"Their work on {name} came after the cut-off, and does not count": now - was,
        f"Their work on {name} is no longer after the cut-off, and counts": was - now,
    }
    return [f"{text}: {', '.join(sorted(ids))}." for text, ids in groups.items() if ids]
