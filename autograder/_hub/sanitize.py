"""Formgrader's marking page, with nothing of the student's left in it that a browser would run.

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

_ROLE = ("grade", "solution", "task", "locked")


def markdown(source: str) -> str:
    renderer = IPythonRenderer(escape=False, exclude_anchor_links=True)
    return _clean(MarkdownWithMath(renderer=renderer).render(source))


def _clean(html: str) -> str:
    def keep(tag: str, attribute: str, value: str) -> str | None:
        if attribute == "src":  # it would be fetched with the instructor's cookies
            return value if is_picture(value) else None
        return None if attribute == "href" else value  # it could lead to the student's own server

    return nh3.clean(html, attribute_filter=keep, url_schemes={"data"})


class Inert(Preprocessor):
    """Rebuilds each cell from the parts that are known to be safe."""

    def preprocess(self, nb: NotebookNode, resources: Any) -> tuple[NotebookNode, Any]:
        nb.metadata = from_dict({"language_info": {"name": "python", "pygments_lexer": "ipython3"}})
        for cell in nb.cells:
            cell.metadata = from_dict(_metadata(cell.metadata.get("nbgrader")))
            cell.pop("attachments", None)
            if cell.cell_type == "raw":
                cell.cell_type = "markdown"
            elif cell.cell_type == "code":
                cell.execution_count = _count(cell.get("execution_count"))
                cell.outputs = [from_dict(_output(output)) for output in cell.outputs]
        return nb, resources


def _metadata(role: Any) -> dict[str, Any]:
    if not isinstance(role, dict):
        return {}
    id = re.sub(r"[^\w-]", "", str(role.get("grade_id", "")))
    kept = {name: bool(role.get(name)) for name in _ROLE}
    return {"nbgrader": kept | {"grade_id": id, "points": role.get("points", 0)}}


def _count(value: object) -> int | None:
    return value if isinstance(value, int) else None


def _output(output: NotebookNode) -> dict[str, Any]:
    if output.output_type in ("stream", "error"):
        return dict(output)  # the template escapes these
    data = output.get("data", {})
    html = str(data.get("text/html", ""))
    pictures = find_pictures(data)
    shown = {"text/plain": str(data.get("text/plain", ""))}
    if pictures:
        shown["text/html"] = "".join(f'<img src="{each}" alt="Output">' for each in pictures)
    elif html and re.fullmatch(r"(<.*>)?", shown["text/plain"]):  # it has no useful text form
        shown["text/html"] = _clean(html)
    return {"output_type": "display_data", "data": shown, "metadata": {}}
