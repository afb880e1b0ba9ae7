"""Repairing an nbgrader cell that was copied, so that it counts only once."""

from __future__ import annotations

from autograder._notebooks.cells import grade_id
from autograder._notebooks.master import is_answer, without_whitespace
from autograder._repair.draft import Draft
from autograder._repair.matching import Entry


def keep_one_copy(draft: Draft, index: int) -> None:
    """Choose the copy that counts. Another copy stays as an ordinary cell if it was changed."""
    copies = [entry for entry in draft.entries if entry.index == index]
    if len(copies) < 2:
        return
    original = draft.originals[index]
    name = grade_id(original)
    given = {
        *map(without_whitespace, (original["source"], draft.master.released.get(name, ""), ""))
    }
    changed = [entry for entry in copies if entry.text not in given]
    preferred = changed if is_answer(original) else [e for e in copies if e not in changed]
    same_type = [entry for entry in preferred if entry.cell["cell_type"] == original["cell_type"]]
    kept = _choose_by_position(draft, same_type or preferred or copies, index)
    if is_answer(original) and original["cell_type"] != "code" and changed:
        # The person who marks a written answer must see every version of it.
        draft.merge_into(kept, list({entry.text: entry for entry in changed}.values()))
        copies, changed = [entry for entry in copies if entry in draft.entries], []
    for entry in copies:
        if entry is not kept:
            entry.index = None
            if entry.text in given:
                draft.entries.remove(entry)
    draft.notes.append(f"The cell {name} has been copied. It counts once.")
    if is_answer(original) and len({entry.text for entry in changed}) > 1:
        draft.flags_if_points_lost.append(
            f"The copies of the cell {name} differ. All were run, in order."
        )


def _choose_by_position(draft: Draft, copies: list[Entry], index: int) -> Entry:
    """Return the last copy above the cell that should come next, or else the first copy."""
    later = (draft.find_entry(other) for other in draft.originals if other > index)
    following = next(filter(None, later), None)
    end = draft.position_of(following) if following else len(draft.entries)
    return next((entry for entry in reversed(copies) if draft.position_of(entry) < end), copies[0])
