"""Which of the course's assignments a notebook that was handed in belongs to."""

from __future__ import annotations

import re
from dataclasses import dataclass

from autograder._course.assignment import Assignment
from autograder._parsing.tables import normalize_name

_ENDING = re.compile(r"(?i)\.ipynb(\.txt|\.json)?$")  # as a browser may save it
_COPY = re.compile(r"( ?\(\d+\)|-\d+)+(?=\.ipynb$)")


@dataclass(frozen=True)
class _Handout:
    assignment: str
    names: set[str]
    cells: set[bytes]


def notebooks(files: dict[str, bytes]) -> list[str]:
    return [
        name
        for name, data in files.items()
        if _ENDING.search(name) or (b'"cell_type"' in data[:4096] and b'"nbformat"' in data)
    ]


class Handouts:
    """The notebooks in source/, seen from one assignment."""

    def __init__(self, assignment: Assignment) -> None:
        source, found = assignment.folder("source"), {}
        for folder in sorted({source, *source.parent.glob("[!.]*")}):
            books = [path for path in folder.glob("*.ipynb") if path.is_file()]
            cells = {cell for path in books for cell in _cells(path.read_bytes())}
            found[folder] = _Handout(folder.name, {path.name for path in books}, cells)
        self._ours, self._others = found.pop(source), list(found.values())

    def elsewhere(self, files: dict[str, bytes], title: str = "") -> str | None:
        """The other assignment that this is work for, if none of it is for ours. `title` is the
        LMS's name for the assignment."""
        rivals = [self._rival(name, _cells(files[name]), title) for name in notebooks(files)]
        return rivals[0] if rivals and all(rivals) else None

    def restore_names(self, files: dict[str, bytes]) -> list[str]:
        """An LMS renames what is handed in twice, and stock nbgrader knows a notebook by name."""
        wanted = self._ours.names
        others = {name for other in self._others for name in other.names} - wanted
        plain = {name: _COPY.sub("", name) for name in files if _ENDING.search(name)}
        if len(wanted) == len(plain) == 1 and not {*plain, *plain.values()} & others:
            plain = dict.fromkeys(plain, min(wanted))
        notes = []
        for old, new in plain.items():
            is_only = list(plain.values()).count(new) == 1
            if is_only and old not in wanted and new in wanted and new not in files:
                files[new] = files.pop(old)
                notes.append(f"{old} is filed as {new}")
        return notes

    def _rival(self, path: str, cells: set[bytes], title: str) -> str | None:
        name = _ENDING.sub(".ipynb", path.rpartition("/")[2])

        def fit(handout: _Handout) -> tuple[int, tuple[bool, bool]]:
            is_named = bool({name, _COPY.sub("", name)} & handout.names)
            return len(cells & handout.cells), (
                is_named,
                normalize_name(title) == normalize_name(handout.assignment),
            )

        shared, labels = fit(self._ours)
        best = max(self._others, key=fit, default=self._ours)
        # Two assignments may both have a cell "q1", so a few more in common prove nothing.
        is_theirs = fit(best) > (shared, labels) and (not shared or fit(best)[1] > labels)
        return best.assignment if is_theirs else None


def _cells(notebook: bytes) -> set[bytes]:
    """By pattern, so that a file which is cut off still tells."""
    return set(re.findall(rb'"grade_id": ?"([^"]+)"', notebook))
