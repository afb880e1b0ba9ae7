"""Giving Formgrader's Autograde button, and `nbgrader autograde`, the engine of `autograder grade`.

c.Autograde.exporter_class = "autograder.formgrader.Engine"
"""

from __future__ import annotations

import fnmatch
import glob
import re
from functools import partial
from pathlib import Path
from typing import Any

from nbconvert.exporters.notebook import NotebookExporter
from nbgrader.converters import Autograde, NbGraderException

from autograder._course.assignment import Assignment
from autograder._course.course import Course
from autograder._grading.grade import grade_assignment
from looplab.errors import LooplabError

__all__ = ["Engine"]


class Engine(NotebookExporter):
    """For `Autograde.exporter_class`: replaces the grading of the converter that creates it.

    Preprocessors would come too late: by then nbgrader has given up on a renamed or unreadable
    notebook, followed a submission's links, and deleted the last grading.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)  # type: ignore[no-untyped-call]
        if isinstance(self.parent, Autograde):
            self.parent.convert_notebooks = self._grade

    def _grade(self) -> None:
        converter: Any = self.parent
        coursedir, log, failed = converter.coursedir, converter.log, []
        for name in _match_assignments(coursedir):
            assignment = Assignment(Course.from_nbgrader(converter.config, coursedir), name)
            assignment.course.config.Autograde.create_student = converter.create_student
            everyone = assignment.students("submitted")
            wanted = {coursedir.student_id} & {*everyone}
            try:
                outcomes = grade_assignment(
                    assignment, student=wanted or fnmatch.filter(everyone, coursedir.student_id),
                    jobs=None, force=converter.force, dry_run=False,
                    progress=partial(log.info, "%s"), warn=partial(log.warning, "%s"),
                )  # fmt: skip
            except LooplabError as error:
                log.error("%s", error)
                raise NbGraderException(str(error)) from None
            for each in outcomes:
                say = {"failed": log.error, "flagged": log.warning}.get(each.status, log.info)
                say("%s", f"{each.student}: {each.status}. {each.detail}".strip())
                for note in each.notes:
                    log.warning("%s: %s", each.student, note)
            failed += [each.student for each in outcomes if each.status == "failed"]
        if failed:
            raise NbGraderException(f"Not graded: {', '.join(failed)}.")


def _match_assignments(coursedir: Any) -> list[str]:
    """Return the assignments to grade. nbgrader accepts a glob pattern in place of a name."""
    if not re.search(r"[*?[]", coursedir.assignment_id):
        return [coursedir.assignment_id]
    pattern = coursedir.format_path(coursedir.source_directory, ".", coursedir.assignment_id)
    return sorted(Path(path).name for path in glob.glob(pattern))  # noqa: PTH207
