"""Removing anything that a browser would run from a student's work on Formgrader's page.

A script there would act as the instructor, whose server can read the whole course.
"""

from __future__ import annotations

import re
from typing import Any

import nh3
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from nbconvert.preprocessors.base import Preprocessor
from nbformat import NotebookNode, from_dict

from autograder._notebooks.pictures import find_pictures, is_picture

_NBGRADER_FLAGS = ("grade", "solution", "task", "locked")


def render_markdown(source: str) -> str:
    """Return the Markdown as sanitized HTML."""
    renderer = IPythonRenderer(escape=False, exclude_anchor_links=True)
    return _sanitize_html(MarkdownWithMath(renderer=renderer).render(source))


def _sanitize_html(html: str) -> str:
    def filter_attribute(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "src":  # it would be fetched with the instructor's cookies
            return value if is_picture(value) else None
        return None if attribute == "href" else value  # a link could go to the student's server

    return nh3.clean(html, attribute_filter=filter_attribute, url_schemes={"data"})


class SanitizeCells(Preprocessor):
    """A preprocessor that rebuilds each cell from the parts that are known to be safe."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        nb.metadata = from_dict({"language_info": {"name": "python", "pygments_lexer": "ipython3"}})
        for cell in nb.cells:
            cell.metadata = from_dict(_sanitize_metadata(cell.metadata.get("nbgrader")))
            cell.pop("attachments", None)
            if cell.cell_type == "raw":
                cell.cell_type = "markdown"
            elif cell.cell_type == "code":
                count = cell.get("execution_count")
                cell.execution_count = count if isinstance(count, int) else None
                cell.outputs = [from_dict(_sanitize_output(output)) for output in cell.outputs]
        return nb, resources


def _sanitize_metadata(nbgrader: Any) -> dict[str, Any]:
    if not isinstance(nbgrader, dict):
        return {}
    id = re.sub(r"[^\w-]", "", str(nbgrader.get("grade_id", "")))
    kept = {name: bool(nbgrader.get(name)) for name in _NBGRADER_FLAGS}
    return {"nbgrader": kept | {"grade_id": id, "points": nbgrader.get("points", 0)}}


def _sanitize_output(output: NotebookNode) -> dict[str, Any]:
    if output.output_type in ("stream", "error"):
        return dict(output)  # the template escapes these
    data = output.get("data", {})
    html = str(data.get("text/html", ""))
    pictures = find_pictures(data)
    shown = {"text/plain": str(data.get("text/plain", ""))}
    if pictures:
        shown["text/html"] = "".join(f'<img src="{each}" alt="Output">' for each in pictures)
    elif html and re.fullmatch(r"(<.*>)?", shown["text/plain"]):  # it has no useful text form
        shown["text/html"] = _sanitize_html(html)
    return {"output_type": "display_data", "data": shown, "metadata": {}}
