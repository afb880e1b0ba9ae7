"""One page on how the class did. It loads nothing and runs nothing."""

from __future__ import annotations

from datetime import UTC, datetime

import jinja2

from autograder._course import config
from autograder._course.assignment import Assignment
from autograder._course.class_table import transaction
from autograder._policies.formatting import format_datetime
from autograder._reports.results import read_course_marks
from autograder._reports.statistics import assignment_statistics
from looplab._shared.files import Json
from looplab.errors import LooplabError


def build_report(course: Assignment, *, dry_run: bool) -> Json:
    if not course.has_gradebook():
        raise LooplabError("There is no gradebook yet.", "Run `autograder grade` first.")
    with transaction(course, dry_run=dry_run) as gradebook:
        everything = read_course_marks(course, gradebook)
    now = datetime.now(UTC).replace(second=0, tzinfo=None)
    return {
        "format": "looplab.report",
        "version": 1,
        "course": course.coursedir.course_id,
        "invented": (course.home / config.DEMO).exists(),
        "written": format_datetime(now, config.zone(course.config)),
        "assignments": [assignment_statistics(results) for results in everything],
    }


def render_report(report: Json) -> bytes:
    templates = jinja2.Environment(loader=jinja2.PackageLoader("autograder"), autoescape=True)
    templates.filters["number"] = lambda value: f"{round(value, 2):g}"
    return templates.get_template("report.html").render(report).encode(errors="replace")
