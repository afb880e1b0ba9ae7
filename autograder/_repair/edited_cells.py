"""Handling an nbgrader cell whose type, metadata or locked text was changed.

rebuild.py always restores the original. This file reports the change, and keeps any of the
student's code that restoring would lose.
"""

from __future__ import annotations

from nbformat import from_dict
from nbgrader.utils import compute_checksum

from autograder._notebooks.cells import grade_id, is_test, nbgrader_metadata
from autograder._notebooks.master import defined_names, is_answer, without_whitespace
from autograder._repair.draft import Draft
from autograder._repair.matching import Entry
from autograder._repair.static_analysis import find_bound_names, find_words
from looplab._shared.files import Json


def handle_edits(draft: Draft, index: int) -> None:
    """Compare the student's cell with the original at `index`, and note what differs."""
    entry, original = draft.find_entry(index), draft.originals[index]
    if entry is None:
        return
    name, notes = grade_id(original), draft.notes
    new_type, old_type = entry.cell["cell_type"], original["cell_type"]
    if new_type != old_type:
        notes.append(f"The cell {name} was changed to {new_type}. It is taken as {old_type}.")
    elif not is_answer(original) and _is_edited(entry, original, draft.master.released.get(name)):
        notes.append(f"The cell {name} was edited. Grading uses the original.")
        if _has_answer_code(draft, entry, index):
            draft.entries.insert(draft.position_of(entry), Entry(entry.cell))
            notes.append(f"The cell {name} holds an answer, or code for one, which is run first.")
    elif not entry.is_guessed and _has_damaged_metadata(entry.cell, original):
        notes.append(f"The cell {name} has damaged metadata. Grading uses the original's.")
    if "skip-execution" in entry.cell["metadata"].get("tags", ()) and is_test(original):
        notes.append(f"The cell {name} is tagged skip-execution. It is run regardless.")


def _is_edited(entry: Entry, original: Json, released: str | None) -> bool:
    """Return whether the student changed the text.

    A cell from an earlier release differs too, but it still matches its own checksum.
    """
    if released is not None:
        unedited = without_whitespace(released), without_whitespace(original["source"])
        if entry.text in unedited:
            return False
    submitted = nbgrader_metadata(entry.cell)
    if "checksum" not in submitted:
        return released is not None
    metadata = dict(nbgrader_metadata(original))
    if isinstance(submitted.get("points"), float | int):
        metadata["points"] = submitted["points"]
    cell = entry.cell | {"metadata": {"nbgrader": metadata}}
    return bool(submitted["checksum"] != compute_checksum(from_dict(cell)))


def _has_answer_code(draft: Draft, entry: Entry, index: int) -> bool:
    """Return whether a locked cell has an answer in it, or code (such as an import) for one."""
    original = draft.originals[index]
    stubs = {n: cell for n, cell in draft.originals.items() if is_answer(cell)}
    if any(n in stubs and not draft.find_entry(n) for n in (index - 1, index + 1)):
        return True  # the answer beside it is gone, so the two cells were probably merged
    newly_defined = defined_names(entry.cell) - defined_names(original)
    if any(newly_defined & defined_names(stub) for stub in stubs.values()):
        return True
    newly_bound = find_bound_names(entry.cell) - find_bound_names(original)
    work = (e.cell for e in draft.entries if e.index is None or is_answer(draft.original_of(e)))
    return any(newly_bound & (find_words(cell) - find_bound_names(cell)) for cell in work)


def _has_damaged_metadata(cell: Json, original: Json) -> bool:
    submitted, expected = nbgrader_metadata(cell), nbgrader_metadata(original)
    if "points" in expected and not isinstance(submitted.get("points"), int | float):
        return True
    return any(bool(submitted.get(key)) != bool(expected.get(key)) for key in ("grade", "solution"))
