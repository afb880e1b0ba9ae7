"""Setting an assignment's teams from the groups in a download, or saying that they are needed."""

from __future__ import annotations

from collections import defaultdict

from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._lms.file_names import Download
from autograder._lms.sheet import Sheet
from looplab._shared.text import plural


def update_teams(
    assignment: Assignment, table: ClassTable, download: Download, sheet: Sheet
) -> dict[str, str]:
    """Make the groups of a group assignment its teams, and return each student's team."""
    stored = table.teams(assignment.name)
    before = stored.read()
    if not download.is_by_groups:
        return before
    stored.replace(after := sheet.groups.add_to_teams(before, download.attempts, assignment.name))
    without = sheet.groups.group_of.keys() - download.attempts.keys() - after.keys()
    if earlier := sorted(without.intersection(assignment.students("submitted"))):
        download.notes.append(
            f"The download has no work from the group of {', '.join(earlier)}, so what they had "
            "in submitted/ stays. Check that it is theirs."
        )
    if joined := len(after) - len(before):
        download.notes.append(
            f"The sheet's groups are now the teams of {plural(joined, 'student')}, so a group is "
            f"marked once. `autograder teams {assignment.name}` lists them."
        )
    return after


def describe_canvas_groups(
    assignment: Assignment, download: Download, teams: dict[str, str]
) -> list[str]:
    """Return a note for the work that seems to be a group's, and whose student has no team."""
    notes, fix = [], f"give the groups with `autograder teams {assignment.name} FILE`"
    if named := [f"{id} ({name})" for id, name in download.other_names.items() if id not in teams]:
        notes.append(
            f"The files of {', '.join(named)} have another name than the student's. Canvas gives "
            f"a group's work to one member, so if these are groups, the others are missing until "
            f"you {fix}."
        )
    by_file = defaultdict(list)
    for id, attempts in sorted(download.attempts.items()):
        if id not in teams and (serial := max(attempt.serial for attempt in attempts.values())):
            by_file[serial].append(id)
    if shared := [" and ".join(ids) for ids in by_file.values() if len(ids) > 1]:
        notes.append(
            f"Canvas has one file for {'; '.join(shared)}, as it does for a group. To mark a group "
            f"once, and not have the report list its answers as close, {fix}."
        )
    return notes
