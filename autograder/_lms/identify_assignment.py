"""Finding out which of the course's assignments a submitted notebook belongs to."""

from __future__ import annotations

import re
from dataclasses import dataclass

from autograder._course.assignment import Assignment
from autograder._parsing.tables import normalize_name

_ENDING = re.compile(r"(?i)\.ipynb(\.txt|\.json)?$")  # as a browser may save it
_COPY_NUMBER = re.compile(r"( ?\(\d+\)|-\d+)+(?=\.ipynb$)")  # "lab (1)" or "lab-1"


@dataclass(frozen=True)
class _Source:
    """The file names and the cell ids of one assignment's notebooks."""

    assignment: str
    names: set[str]
    cell_ids: set[bytes]


def find_notebooks(files: dict[str, bytes]) -> list[str]:
    """Return the names of the files that are notebooks, by their ending or their content."""
    return [
        name
        for name, data in files.items()
        if _ENDING.search(name) or (b'"cell_type"' in data[:4096] and b'"nbformat"' in data)
    ]


class SourceNotebooks:
    """The notebooks in source/: those of one assignment, and those of all the others."""

    def __init__(self, assignment: Assignment) -> None:
        own_folder, sources = assignment.folder("source"), {}
        for folder in sorted({own_folder, *own_folder.parent.glob("[!.]*")}):
            paths = [path for path in folder.glob("*.ipynb") if path.is_file()]
            cell_ids = {id for path in paths for id in _find_cell_ids(path.read_bytes())}
            sources[folder] = _Source(folder.name, {path.name for path in paths}, cell_ids)
        self._own = sources.pop(own_folder)
        self._others = list(sources.values())

    def find_other_assignment(self, files: dict[str, bytes], title: str = "") -> str | None:
        """Return the other assignment that the work is for, or None if any of it is for this one.

        `title` is the LMS's name for the assignment.
        """
        matches = [
            self._find_better_match(name, _find_cell_ids(files[name]), title)
            for name in find_notebooks(files)
        ]
        return matches[0] if matches and all(matches) else None

    def restore_names(self, files: dict[str, bytes]) -> list[str]:
        """Give the notebooks in `files` their original names, and return a note for each change.

        An LMS renames a file that is handed in twice, and stock nbgrader finds a notebook by name.
        """
        wanted = self._own.names
        others = {name for other in self._others for name in other.names} - wanted
        new_names = {name: _COPY_NUMBER.sub("", name) for name in files if _ENDING.search(name)}
        if len(wanted) == len(new_names) == 1 and not {*new_names, *new_names.values()} & others:
            new_names = dict.fromkeys(new_names, min(wanted))
        notes = []
        for old, new in new_names.items():
            is_unique = list(new_names.values()).count(new) == 1
            if is_unique and old not in wanted and new in wanted and new not in files:
                files[new] = files.pop(old)
                notes.append(f"{old} is filed as {new}")
        return notes

    def _find_better_match(self, path: str, cell_ids: set[bytes], title: str) -> str | None:
        """Return another assignment that fits the notebook better than this one does, or None."""
        name = _ENDING.sub(".ipynb", path.rpartition("/")[2])

        def score(source: _Source) -> tuple[int, tuple[bool, bool]]:
            has_name = bool({name, _COPY_NUMBER.sub("", name)} & source.names)
            has_title = normalize_name(title) == normalize_name(source.assignment)
            return len(cell_ids & source.cell_ids), (has_name, has_title)

        best = max(self._others, key=score, default=self._own)
        own_cells, own_labels = score(self._own)
        best_cells, best_labels = score(best)
        scores_higher = (best_cells, best_labels) > (own_cells, own_labels)
        # Two assignments may both have a cell "q1", so a few more cells in common prove nothing.
        is_certain = not own_cells or best_labels > own_labels
        return best.assignment if scores_higher and is_certain else None


def _find_cell_ids(notebook: bytes) -> set[bytes]:
    """Return the grade ids. A pattern finds them even in a file that is cut off."""
    return set(re.findall(rb'"grade_id": ?"([^"]+)"', notebook))
