"""What an author is told at release about bonus questions, hidden files and linked pictures."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any
from urllib.parse import unquote

from autograder._course.assignment import Assignment
from autograder._course.hidden_files import HIDDEN_FOLDER, find_hidden_files
from autograder._notebooks.cells import grade_id, has_bonus_tag, is_bonus, read_notebook

_PICTURE = re.compile(r"""!\[[^\]]*\]\(\s*(?:\./)?([^)\s]+)|<img[^>]*src=["'](?:\./)?([^"']+)""")


def describe_release(
    assignment: Assignment, files: Mapping[str, bytes], notebooks: Mapping[str, Any]
) -> Iterator[str]:
    """Yield a line for each thing that the author should know. `files` are the students'."""
    yield from _describe_bonus(notebooks)
    yield from _describe_hidden_files(assignment)
    yield from _describe_answer_pictures(assignment, files)


def _describe_bonus(notebooks: Mapping[str, Any]) -> Iterator[str]:
    for name, notebook in notebooks.items():
        if bonus := [grade_id(cell) for cell in notebook.cells if is_bonus(cell)]:
            yield f"Bonus questions in {name}.ipynb, outside its total: {', '.join(bonus)}."
        for cell in notebook.cells:
            if grade_id(cell) and has_bonus_tag(cell) and not is_bonus(cell):
                yield (
                    f"Warning: {name}.ipynb, cell {grade_id(cell)}: the tag bonus does nothing "
                    "here. Put it on the cell that has the points."
                )


def _describe_hidden_files(assignment: Assignment) -> Iterator[str]:
    if not (hidden := find_hidden_files(assignment)):
        return
    yield f"Kept back for hidden tests: {', '.join(hidden)}."
    if (assignment.folder("release") / HIDDEN_FOLDER).exists():
        yield (
            f"Warning: the last release gave students {HIDDEN_FOLDER}/. Those who have fetched it "
            "still have those files."
        )
    if "exporter_class" not in assignment.course.config.Autograde:
        yield (
            f"Warning: stock `nbgrader autograde` and Formgrader's Autograde button will not have "
            f"{HIDDEN_FOLDER}/, so the tests that read it would fail. Use `autograder grade`, or "
            'set c.Autograde.exporter_class = "autograder.formgrader.Engine".'
        )


def _describe_answer_pictures(assignment: Assignment, files: Mapping[str, bytes]) -> Iterator[str]:
    """Warn of a released picture file that is shown only by text which the release removes."""
    for path in sorted(assignment.folder("source").glob("*.ipynb")):
        texts = (c["source"] for c in read_notebook(path)["cells"] if c["cell_type"] == "markdown")
        for link in {a or b for text in texts for a, b in _PICTURE.findall(text)}:
            mentions = (link.encode() in data for n, data in files.items() if n.endswith(".ipynb"))
            if unquote(link) in files and not any(mentions):
                yield (
                    f"Warning: students get {unquote(link)}, which only a model answer in "
                    f"{path.name} shows. Paste the picture into that cell, and delete the file."
                )
