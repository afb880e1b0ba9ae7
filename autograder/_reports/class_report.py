"""One page on how the class did. It loads nothing and runs nothing."""

from __future__ import annotations

from datetime import UTC, datetime

import jinja2

from autograder._course import config as settings
from autograder._course.assignment import Assignment
from autograder._course.class_table import transaction
from autograder._policies import formatting as wording
from autograder._reports import results as standing
from autograder._reports import statistics as findings
from looplab._shared.files import Json
from looplab.errors import LooplabError


def gather(course: Assignment, *, dry_run: bool) -> Json:
    if not course.has_gradebook():
        raise LooplabError("There is no gradebook yet.", "Run `autograder grade` first.")
    with transaction(course, dry_run=dry_run) as gradebook:
        everything = standing.assignments(course, gradebook)
    now = datetime.now(UTC).replace(second=0, tzinfo=None)
    return {
        "format": "looplab.report",
        "version": 1,
        "course": course.coursedir.course_id,
        "invented": (course.home / settings.DEMO).exists(),
        "written": wording.moment(now, settings.zone(course.config)),
        "assignments": [findings.of(results) for results in everything],
    }


def page(report: Json) -> bytes:
    templates = jinja2.Environment(loader=jinja2.PackageLoader("autograder"), autoescape=True)
    templates.filters["number"] = lambda value: f"{round(value, 2):g}"
    return templates.get_template("report.html").render(report).encode(errors="replace")
