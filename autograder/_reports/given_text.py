"""The code and text that every student was given, and that proves nothing when two share it."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from autograder._course.assignment import Assignment
from autograder._notebooks.cells import nbgrader_metadata, read_notebook
from autograder._reports.ngrams import NGrams, find_ngrams
from looplab.errors import LooplabError

LESSONS_FOLDER = "notebooks"
_KINDS = {".py": "code", ".md": "markdown", ".txt": "markdown"}
_CODE_BLOCK = re.compile(r"(?s)```\w*\n(.*?)```")


def read_given(assignment: Assignment) -> NGrams:
    """Return the n-grams of the assignment without its solutions, its files, and the lessons."""
    given: NGrams = set()
    source, lessons = assignment.folder("source"), assignment.course.home / LESSONS_FOLDER
    for folder in source, assignment.folder("release"), lessons:
        for path in folder.rglob("*"):
            is_hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
            if path.suffix in (".ipynb", *_KINDS) and path.is_file() and not is_hidden:
                given |= _read_file(path, path.stat().st_mtime_ns, has_solutions=folder == source)
    return given


@lru_cache(maxsize=100)  # a report on the whole course needs the lessons for each assignment
def _read_file(path: Path, _modified: int, *, has_solutions: bool) -> NGrams:
    texts = []
    with suppress(LooplabError, OSError):
        if path.suffix == ".ipynb":
            texts = [
                (cell["source"], cell["cell_type"])
                for cell in read_notebook(path)["cells"]
                if not (has_solutions and nbgrader_metadata(cell).get("solution"))
            ]
        else:
            texts = [(path.read_text("utf-8", "replace"), _KINDS[path.suffix])]
    texts += [(code, "code") for text, _ in texts for code in _CODE_BLOCK.findall(text)]
    return set().union(*(find_ngrams(text, kind) for text, kind in texts))
