"""Which questions are bonus questions. `read_marks` works out what they do to a mark."""

from __future__ import annotations

from nbgrader.api import Gradebook

from autograder._course.assignment import Assignment
from autograder._course.released_tests import load_masters, notebook_rows
from autograder._notebooks.cells import is_bonus


def read_bonus_cells(assignment: Assignment, gradebook: Gradebook) -> set[tuple[str, str]]:
    """Return the notebook and the id of each bonus question, as it was last released.

    The tag is read from the released notebook, since Formgrader's Generate button keeps it too.
    """
    masters = load_masters(assignment, gradebook)
    return {(m.name, id) for m in masters for id, cell in m.marked.items() if is_bonus(cell)}


def read_points_available(assignment: Assignment, gradebook: Gradebook) -> dict[str, float]:
    """Return what each notebook is out of. nbgrader's own `max_score` counts the bonus too."""
    bonus = read_bonus_cells(assignment, gradebook)
    return {
        notebook.name: sum(
            cell.max_score
            for cell in (*notebook.grade_cells, *notebook.task_cells)
            if (notebook.name, cell.name) not in bonus
        )
        for notebook in notebook_rows(assignment, gradebook)
    }
