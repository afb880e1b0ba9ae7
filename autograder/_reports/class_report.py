"""One page on how the class did. It loads nothing and runs no script."""

from __future__ import annotations

from autograder._course.course import Course
from autograder._grading.read_marks import read_course_marks
from autograder._parsing.utc import utc_now
from autograder._policies.formatting import format_datetime
from autograder._reports.statistics import assignment_statistics
from autograder._templates.render import render
from looplab._shared.files import Json
from looplab.errors import LooplabError


def build_report(course: Course, name: str | None, *, dry_run: bool) -> Json:
    """Return the report's data, for the named assignment or for all."""
    if not course.has_gradebook():
        raise LooplabError("There is no gradebook yet.", "Run `autograder grade` first.")
    with course.transaction(dry_run=dry_run) as gradebook:
        assignments = read_course_marks(course, gradebook, name)
    return {
        "format": "looplab.report",
        "version": 1,
        "course": course.id,
        "invented": course.is_demo,
        "written": format_datetime(utc_now().replace(second=0), course.timezone),
        "assignments": [assignment_statistics(results) for results in assignments],
    }


def render_report(report: Json) -> bytes:
    return render("report.html", **report).encode()
