"""Removing what nbgrader leaves of a solution in a released notebook, apart from its text."""

from __future__ import annotations

import html
import re
from typing import Any
from urllib.parse import unquote

from nbgrader.preprocessors import NbGraderPreprocessor

from autograder._notebooks.cells import nbgrader_metadata

# Where python-markdown and MyST keep the values of the expressions in a Markdown cell.
_STORED_VALUES = ("variables", "user_expressions")


class RemoveLeftovers(NbGraderPreprocessor):  # type: ignore[misc]  # nbgrader has no types
    """The last of `GenerateAssignment.preprocessors`.

    It removes the pictures that the released text does not use, the widgets' saved state, and the
    outputs of answers and tests.
    """

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        nb.metadata.pop("widgets", None)
        for cell in nb.cells:
            for key in _STORED_VALUES:
                cell.metadata.pop(key, None)
            role = nbgrader_metadata(cell)
            if cell.cell_type != "code":
                cell.pop("outputs", None)
            elif role.get("solution") or role.get("grade") or role.get("task"):
                cell.update(outputs=[], execution_count=None)
            if pictures := cell.get("attachments"):
                used = {n: p for n, p in pictures.items() if _is_used(n, cell.source)}
                cell["attachments"] = used
                if not used:
                    del cell["attachments"]
        return nb, resources


def _is_used(name: str, source: str) -> bool:
    """Return whether the text refers to the attachment, in Markdown or HTML, escaped or not."""
    plain = re.sub(r"\\(\W|_)", r"\1", html.unescape(source))
    names = "|".join(map(re.escape, {name, unquote(name)}))
    reference = re.compile(rf"attachment:(?:{names})(?![\w-]|\.\w)")
    return any(map(reference.search, (source, plain, unquote(plain))))
