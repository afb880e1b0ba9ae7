"""Reporting the cells that were deleted, and replacing deleted answer cells and given code.

A deleted locked cell is inserted by moved_cells.py, which knows where it belongs.
"""

from __future__ import annotations

from autograder._notebooks.cells import grade_id, is_bonus, nbgrader_metadata
from autograder._notebooks.master import is_answer, is_nbgrader_cell, without_whitespace
from autograder._repair.draft import Draft
from autograder._repair.matching import Entry
from autograder._repair.static_analysis import find_bound_names, find_top_level_names, find_words
from looplab._shared.files import Json


def report_missing(draft: Draft, originals: list[Json], *, has_metadata: bool) -> None:
    """Add a note or a flag for each missing cell.

    If the notebook has no metadata, a locked cell may be there but not recognised, so it gets none.
    """
    for cell in originals:
        name = grade_id(cell)
        if is_answer(cell) and is_bonus(cell):
            draft.notes.append(f"The bonus cell {name} is missing, so it counts as not answered.")
        elif is_answer(cell) and nbgrader_metadata(cell).get("grade"):
            draft.flags.append(f"The cell {name} is missing, so its answer was not found.")
        elif is_answer(cell):
            draft.notes.append(
                f"The cell {name} is missing. Its tests are run on the code above them."
            )
        elif has_metadata:
            draft.notes.append(f"The cell {name} is missing. Grading adds it.")


def add_placeholder(draft: Draft, index: int) -> None:
    """Insert the stub of a missing answer cell.

    It is never run, because it would replace an answer that is somewhere else in the notebook.
    """
    placeholder = Entry(draft.originals[index], index, is_placeholder=True)
    draft.entries.insert(draft.earliest_position(index), placeholder)


def restore_given_code(draft: Draft) -> None:
    """Restore an unlocked given cell if it defined a name that is still used.

    Otherwise the student is free to change or delete such a cell.
    """
    entries = draft.entries
    code = {entry.text for entry in entries if entry.cell["cell_type"] == "code"}
    missing = [
        (index, cell)
        for index, cell in enumerate(draft.master.cells)
        if cell["cell_type"] == "code" and not is_nbgrader_cell(cell)
        if without_whitespace(cell["source"]) not in code
    ]
    if not missing:
        return
    cells = [_get_cell_to_run(draft, entry) for entry in entries]
    undefined = set().union(*map(find_words, cells)) - set().union(*map(find_bound_names, cells))
    for index, cell in missing:
        if names := sorted(find_top_level_names(cell) & undefined):
            later = (n for n, e in enumerate(entries) if e.index is not None and e.index >= index)
            entries.insert(next(later, len(entries)), Entry({"id": "", **cell}))
            draft.notes.append(
                f"The given code that defines {', '.join(names[:4])} is missing. Grading adds it."
            )


def _get_cell_to_run(draft: Draft, entry: Entry) -> Json:
    """Return the cell with the type and the text that grading will give it."""
    if entry.index not in draft.originals:
        return entry.cell
    original = draft.original_of(entry)
    return entry.cell | {"cell_type": original["cell_type"]} if is_answer(original) else original
