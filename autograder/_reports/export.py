"""From the gradebook to a file. Work without a settled score is left blank, never zero."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from autograder._course.assignment import Assignment
from autograder._course.class_table import transaction
from autograder._reports.grade_tables import (
    table_by_assignment,
    table_by_question,
    to_csv,
    to_workbook,
)
from autograder._reports.lms_tables import Layout, table_for_lms
from autograder._reports.results import Mark, read_course_marks
from looplab.errors import LooplabError


@dataclass
class Export:
    """`blank` is by status, and `left_out` are students whom the LMS would not know. `kept` are
    the grades that the LMS held, and that are written back as they were."""

    format: str
    data: bytes = b""
    scores: int = 0
    blank: dict[str, list[str]] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)
    kept: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def export_grades(
    course: Assignment,
    format: str | None,
    *,
    template: Path | None = None,
    column: str | None = None,
    include: Collection[str] = (),
    dry_run: bool = False,
) -> Export:
    """`include` names the unsettled statuses that are to get a score all the same."""
    if not course.has_gradebook():
        raise LooplabError("There is no gradebook yet.", "Run `autograder grade` first.")
    export, layout = Export(format or "csv"), None
    with transaction(course, dry_run=dry_run) as gradebook:
        if template:
            layout = Layout.of(template, course, gradebook, export.notes)
            export.format = layout.system.replace("worksheet", "moodle")
            if format not in (None, export.format):
                raise LooplabError(f"{template} is from {export.format.title()}.", "Omit --format.")
        elif export.format not in ("csv", "xlsx"):
            layout = Layout.stored(export.format, course, gradebook)
        if column and not (layout and course.name):
            raise LooplabError("--column is for one assignment in an LMS.", "Name both.")
        everything = read_course_marks(course, gradebook)
    scores = [{one.student: _score(one, include) for one in r.students} for r in everything]
    kept: dict[tuple[str, str], str] = {}
    if layout:
        upload = table_for_lms(layout, everything, scores, column, export.notes)
        table, export.left_out, kept = upload.rows, upload.unknown, upload.kept
        if "missing" in include and not template:
            export.notes.append(
                "A 0 for missing work replaces whatever the LMS holds, even an excuse. "
                "To keep those, give a fresh export with --template."
            )
    elif course.name:
        table = table_by_question(everything[0], scores[0])
    else:
        table = table_by_assignment(everything, scores)
    if export.format == "xlsx":
        export.data = to_workbook(table)
    else:
        is_blackboard = export.format == "blackboard"
        export.data = to_csv(table, quote_all=is_blackboard, mark=is_blackboard or not layout)
    for results, given in zip(everything, scores, strict=True):
        for one in (one for one in results.students if one.student not in export.left_out):
            who = one.student + f" ({results.assignment.name})" * (not course.name)
            if held := kept.get((results.assignment.name, one.student)):
                export.kept[who] = held
            if given[one.student] is None:
                export.blank.setdefault(one.status, []).append(who)
            elif not held:
                export.scores += 1
    return export


def _score(one: Mark, include: Collection[str]) -> float | None:
    if one.status not in include:
        return one.score
    return one.so_far if one.marks or one.status == "missing" else None
