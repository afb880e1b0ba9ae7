"""The page that a student gets back, for stock nbgrader and Formgrader."""

from __future__ import annotations

from typing import Any

from nbconvert.exporters.exporter import Exporter
from nbformat import NotebookNode
from nbgrader.api import Gradebook
from traitlets import default

from autograder._feedback.page import PageRenderer

__all__ = ["FeedbackPage"]


class FeedbackPage(Exporter):
    """An nbconvert exporter, for `GenerateFeedback.exporter_class`.

    The page leads with the score and what went wrong. Unlike nbgrader's own, it shows no test
    cell, loads nothing, and treats all that the student wrote or printed as text.
    """

    @default("file_extension")
    def _html(self) -> str:
        return ".html"

    def from_notebook_node(  # type: ignore[override]  # every text exporter returns str
        self, nb: NotebookNode, resources: Any = None, **kw: Any
    ) -> tuple[str, Any]:
        nb, resources = super().from_notebook_node(nb, resources, **kw)
        about = resources["nbgrader"]
        with Gradebook(about["db_url"]) as gradebook:
            pages = PageRenderer(gradebook, self.config, about["assignment"])
            return pages.draw(nb, about["notebook"], about["student"]), resources
