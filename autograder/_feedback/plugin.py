"""The exporter that gives stock nbgrader and Formgrader our feedback page."""

from __future__ import annotations

from typing import Any

from nbconvert.exporters.exporter import Exporter
from nbformat import NotebookNode
from nbgrader.coursedir import CourseDirectory
from traitlets import default

from autograder._course.assignment import Assignment
from autograder._course.course import Course
from autograder._feedback.page import PageRenderer
from autograder._grading.read_marks import read_marks

PUBLIC_NAME = "autograder.feedback.FeedbackPage"


class FeedbackPage(Exporter):
    """An nbconvert exporter, for `GenerateFeedback.exporter_class`.

    The page starts with the score and what went wrong. Unlike nbgrader's own page, it shows no
    test cell, loads nothing, and treats all that the student wrote or printed as text.
    """

    @default("file_extension")
    def _html(self) -> str:
        return ".html"

    def from_notebook_node(  # type: ignore[override]  # every text exporter returns str
        self, nb: NotebookNode, resources: Any = None, **kw: Any
    ) -> tuple[str, Any]:
        nb, resources = super().from_notebook_node(nb, resources, **kw)
        about = resources["nbgrader"]
        coursedir = getattr(self.parent, "coursedir", None)
        coursedir = coursedir or CourseDirectory(config=self.config, db_url=about["db_url"])
        assignment = Assignment(Course.from_nbgrader(self.config, coursedir), about["assignment"])
        with assignment.course.gradebook() as gradebook:
            [mark] = read_marks(assignment, gradebook, [about["student"]]).marks.values()
            gradebook.db.commit()
            page = PageRenderer(assignment, gradebook).render(nb, about["notebook"], mark)
        return page, resources
