"""Putting a test, or another locked cell, back in its place in the notebook."""

from __future__ import annotations

from autograder._notebooks.cells import grade_id, is_test, nbgrader_metadata
from autograder._notebooks.master import defined_names, is_answer, is_nbgrader_cell
from autograder._repair.draft import Draft
from autograder._repair.matching import Entry
from looplab._shared.files import Json


def put_in_order(draft: Draft, index: int) -> None:
    """Move the cell below all that the instructor put before it. Insert it if it is missing."""
    entry, original = draft.find_entry(index), draft.originals[index]
    has_points = is_test(original) and bool(nbgrader_metadata(original).get("points"))
    earliest = draft.earliest_position(index)
    latest = _find_latest_position(draft, index, earliest, locked_only=has_points and bool(entry))
    if entry and earliest <= draft.position_of(entry) < latest:
        return
    if entry and has_points and _would_test_wrong_answer(draft, entry, earliest):
        return
    earlier = [cell for n, cell in draft.originals.items() if n < index]
    uses_an_answer = has_points or (earlier and is_answer(earlier[-1]))
    target = latest if uses_an_answer else earliest  # latest is below the student's own cells
    draft.entries.insert(target, Entry(entry.cell if entry else original, index))
    if entry:
        draft.entries.remove(entry)
        name = grade_id(original)
        draft.notes.append(f"The cell {name} is out of order. It is run in its place.")


def _find_latest_position(draft: Draft, index: int, start: int, *, locked_only: bool) -> int:
    """Return the position of the first cell, from `start`, that must stay below `index`."""

    def must_stay_below(cell: Json) -> bool:
        if locked_only:  # an answer may have been moved up because an earlier answer needs it
            return is_nbgrader_cell(cell) and not is_answer(cell)
        return is_nbgrader_cell(cell) or cell["cell_type"] == "code"

    for position, other in enumerate(draft.entries[start:], start):
        is_later = other.index is not None and other.index > index
        if is_later and must_stay_below(draft.original_of(other)):
            return position
    return len(draft.entries)


def _would_test_wrong_answer(draft: Draft, test: Entry, target: int) -> bool:
    """Return whether moving the test down would put it below code that redefines its answer.

    That happens when whole questions were swapped, and they use the same names.
    """
    before = [n for n, cell in draft.originals.items() if n < (test.index or 0) and is_answer(cell)]
    answer = draft.find_entry(before[-1]) if before else None
    if not answer or draft.position_of(answer) > draft.position_of(test):
        return False
    between = draft.entries[draft.position_of(test) : target]
    return any(defined_names(other.cell) & defined_names(answer.cell) for other in between)
