"""The student's cells in the student's order, and the instructor's as they were written."""

from __future__ import annotations

import re
from copy import deepcopy
from dataclasses import dataclass, field

from nbformat import from_dict
from nbgrader.utils import compute_checksum

from autograder._notebooks.cells import grade_id, is_test, nbgrader_metadata
from autograder._notebooks.master import (
    Master,
    defined_names,
    is_answer,
    is_nbgrader_cell,
    without_whitespace,
)
from autograder._repair import misplaced_answers
from autograder._repair.code import bound_in, debris_in, words_in
from autograder._repair.matching import Entry, match, similarity
from looplab._shared.files import Json


@dataclass
class Rebuilt:
    """`flags` always need a person. The other flags do only if the work has lost points."""

    notebook: Json
    notes: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    flags_if_points_lost: list[str] = field(default_factory=list)


def rebuild_notebook(cells: list[Json], master: Master) -> Rebuilt:
    return _Rebuilder(cells, master).mend()


class _Rebuilder:
    def __init__(self, cells: list[Json], master: Master) -> None:
        self._cells, self._master, self._entries = cells, master, match(cells, master)
        self._marked = {n: cell for n, cell in enumerate(master.cells) if is_nbgrader_cell(cell)}
        self._out = Rebuilt({"metadata": master.metadata, "nbformat": 4, "nbformat_minor": 5})
        self._stand_ins: list[Entry] = []

    def mend(self) -> Rebuilt:
        guessed = [self._name(entry.place) for entry in self._entries if entry.guessed]
        is_stripped = not any(map(grade_id, self._cells))
        if is_stripped and self._marked:
            self._note("The notebook has lost its cell metadata. Cells are known by their text.")
        elif guessed:
            self._note(f"Cell metadata is lost from {_some(guessed)}, known by text and place.")
        self._out.notes += misplaced_answers.rejoin_halves(self._entries, self._master)
        for place in self._marked:
            self._keep_one(place)
        missing = [place for place in self._marked if not self._entry(place)]
        for place, wanted in self._marked.items():
            if entry := self._entry(place):
                self._compare(entry, wanted)
        for place, wanted in self._marked.items():
            if is_answer(wanted):
                self._find_answer(place, wanted)
            else:
                self._put_in_order(place, wanted)
        self._tell_missing([self._marked[place] for place in missing], is_stripped)
        if missing and not similarity(self._cells, self._master):
            self._out.flags_if_points_lost.append(
                "The notebook has none of this assignment's cells."
            )
        self._out.notes += misplaced_answers.restore_given(self._entries, self._master)
        self._out.notebook["cells"] = _with_ids(list(map(self._build, self._entries)))
        return self._out

    def _keep_one(self, place: int) -> None:
        """A copy with something of its own in it stays, as an ordinary cell."""
        copies = [entry for entry in self._entries if entry.place == place]
        if len(copies) < 2:
            return
        wanted, name = self._marked[place], self._name(place)
        given = {
            without_whitespace(wanted["source"]),
            without_whitespace(self._master.released.get(name, "")),
            "",
        }
        changed = [entry for entry in copies if entry.text not in given]
        fit = changed if is_answer(wanted) else [entry for entry in copies if entry not in changed]
        alike = [entry for entry in fit if entry.cell["cell_type"] == wanted["cell_type"]]
        kept = self._best_placed(alike or fit or copies, place)
        if is_answer(wanted) and wanted["cell_type"] != "code" and changed:  # a marker reads all
            misplaced_answers.join(self._entries, kept, list({e.text: e for e in changed}.values()))
            copies, changed = [entry for entry in copies if entry in self._entries], []
        for entry in copies:
            if entry is not kept:
                entry.place = None
                if entry.text in given:
                    self._entries.remove(entry)
        self._note(f"The cell {name} has been copied. It counts once.")
        if is_answer(wanted) and len({entry.text for entry in changed}) > 1:
            self._out.flags_if_points_lost.append(
                f"The copies of the cell {name} differ. All were run, in order."
            )

    def _best_placed(self, copies: list[Entry], place: int) -> Entry:
        """The last one before the cell that should follow it."""
        later = (self._entry(after) for after in self._marked if after > place)
        end = self._at(next(filter(None, later), None), len(self._entries))
        return next((entry for entry in reversed(copies) if self._at(entry) < end), copies[0])

    def _compare(self, entry: Entry, wanted: Json) -> None:
        name, theirs = grade_id(wanted), nbgrader_metadata(entry.cell)
        if entry.cell["cell_type"] != wanted["cell_type"]:
            kinds = f"{entry.cell['cell_type']}. It is taken as {wanted['cell_type']}"
            self._note(f"The cell {name} was changed to {kinds}.")
        elif not is_answer(wanted) and self._is_edited(entry, wanted):
            self._note(f"The cell {name} was edited. Grading uses the original.")
            if self._holds_an_answer(entry, wanted):
                self._entries.insert(self._at(entry), Entry(entry.cell))
                self._note(f"The cell {name} holds an answer, or code for one, which is run first.")
        elif not entry.guessed and any(
            bool(theirs.get(key)) != bool(nbgrader_metadata(wanted).get(key))
            for key in ("grade", "solution")
        ) | (
            "points" in nbgrader_metadata(wanted)
            and not isinstance(theirs.get("points"), int | float)
        ):
            self._note(f"The cell {name} has damaged metadata. Grading uses the original's.")
        if "tags" in entry.cell["metadata"] and is_test(wanted):
            self._note(f"The cell {name} is tagged skip-execution. It is run regardless.")

    def _is_edited(self, entry: Entry, wanted: Json) -> bool:
        """Not if it is as an earlier release had it, which its own checksum tells."""
        released, theirs = (
            self._master.released.get(grade_id(wanted)),
            nbgrader_metadata(entry.cell),
        )
        if released is not None and entry.text in map(
            without_whitespace, (released, wanted["source"])
        ):
            return False
        if "checksum" not in theirs:
            return released is not None
        points = {"points": p} if isinstance(p := theirs.get("points"), float | int) else {}
        cell = entry.cell | {"metadata": {"nbgrader": nbgrader_metadata(wanted) | points}}
        return bool(theirs["checksum"] != compute_checksum(from_dict(cell)))

    def _holds_an_answer(self, entry: Entry, wanted: Json) -> bool:
        """As when it was merged with the answer above it, or has an import that one needs."""
        stubs = (cell for cell in self._marked.values() if is_answer(cell))
        added = defined_names(entry.cell) - defined_names(wanted)
        is_swallowed = any(
            is_answer(cell) and not self._entry(place)
            for place, cell in self._marked.items()
            if abs(place - (entry.place or 0)) == 1
        )
        theirs = (e for e in self._entries if e.place is None or is_answer(self._wanted(e)))
        new = bound_in(entry.cell) - bound_in(wanted)
        is_needed = any(new & (words_in(e.cell) - bound_in(e.cell)) for e in theirs)
        return is_swallowed or is_needed or any(added & defined_names(stub) for stub in stubs)

    def _find_answer(self, place: int, stub: Json) -> None:
        entry, name = self._entry(place), grade_id(stub)
        entries, out = self._entries, self._out
        if entry is None:  # never run, since it would replace an answer that is somewhere else
            _tell(
                out.flags_if_points_lost,
                misplaced_answers.code_in_text(entries, stub, self._master),
            )
            self._stand_ins.append(entry := Entry(stub, place))
            entries.insert(self._after(place), entry)
        elif entry.text in (without_whitespace(stub["source"]), "") and nbgrader_metadata(stub).get(
            "grade"
        ):
            _tell(out.notes, note := misplaced_answers.gather_writing(entries, entry, stub))
            if not note:
                _tell(
                    out.flags, misplaced_answers.written_in_question(entries, place, self._master)
                )
        elif entry.text == without_whitespace(stub["source"]):
            _tell(out.flags_if_points_lost, misplaced_answers.borrow_code(entries, entry, stub))
        elif entry.guessed and stub["cell_type"] != "code":  # so may the cells beside it be
            below, above = misplaced_answers.neighbours(entries, entry)
            texts = [e for e in (*above, entry, *below) if e.cell["cell_type"] != "code"]
            misplaced_answers.join(entries, entry, texts or [entry])
        elif debris := debris_in(entry.cell):
            out.flags_if_points_lost.append(f"The cell {name} holds {debris}, and cannot run.")

    def _put_in_order(self, place: int, wanted: Json) -> None:
        """A test must come after all that the instructor put before it."""
        entry, earliest = self._entry(place), self._after(place)
        is_scored = is_test(wanted) and bool(nbgrader_metadata(wanted).get("points"))
        follow = (
            at
            for at, other in enumerate(self._entries)
            if at >= earliest and self._must_follow(other, place, is_scored and bool(entry))
        )
        latest = next(follow, len(self._entries))
        if entry and earliest <= self._at(entry) < latest:
            return
        if entry and is_scored and self._must_stay(entry, earliest):
            return
        earlier = [cell for at, cell in self._marked.items() if at < place]
        is_about_an_answer = is_scored or (earlier and is_answer(earlier[-1]))
        target = latest if is_about_an_answer else earliest  # after the student's own cells
        self._entries.insert(target, Entry(entry.cell if entry else wanted, place))
        if entry:
            self._entries.remove(entry)
            self._note(f"The cell {grade_id(wanted)} is out of order. It is run in its place.")

    def _must_follow(self, other: Entry, place: int, only_locked: bool) -> bool:
        if other.place is None or other.place <= place:
            return False
        cell = self._master.cells[other.place]
        if only_locked:  # an answer may have been moved up because an earlier one needs it
            return is_nbgrader_cell(cell) and not is_answer(cell)
        return is_nbgrader_cell(cell) or cell["cell_type"] == "code"

    def _must_stay(self, test: Entry, target: int) -> bool:
        """Whole questions were swapped, and they use the same names."""
        before = [at for at, c in self._marked.items() if at < (test.place or 0) and is_answer(c)]
        answer = self._entry(before[-1]) if before else None
        if not answer or self._at(answer) > self._at(test):
            return False
        passed = self._entries[self._at(test) : target]
        return any(defined_names(other.cell) & defined_names(answer.cell) for other in passed)

    def _tell_missing(self, cells: list[Json], is_stripped: bool) -> None:
        for cell in cells:
            name = grade_id(cell)
            if is_answer(cell) and nbgrader_metadata(cell).get("grade"):
                self._out.flags.append(f"The cell {name} is missing, so its answer was not found.")
            elif is_answer(cell):
                self._note(f"The cell {name} is missing. Its tests are run on the code above them.")
            elif not is_stripped:
                self._note(f"The cell {name} is missing. Grading adds it.")

    def _build(self, entry: Entry) -> Json:
        theirs, wanted = entry.cell, self._marked.get(-1 if entry.place is None else entry.place)
        cell: Json = {key: theirs.get(key, "") for key in ("cell_type", "id", "source")}
        cell["metadata"] = {k: v for k, v in theirs["metadata"].items() if k == "tags"}
        if wanted:
            cell |= {"cell_type": wanted["cell_type"], "metadata": deepcopy(wanted["metadata"])}
            if not is_answer(wanted) or entry.text in (without_whitespace(wanted["source"]), ""):
                is_emptied = (
                    is_answer(wanted)
                    and not entry.text
                    and not nbgrader_metadata(wanted).get("grade")
                )
                cell["source"] = "" if is_emptied else wanted["source"]
            if entry in self._stand_ins:
                cell["metadata"]["tags"] = ["skip-execution"]
        pictures = (wanted if wanted and not is_answer(wanted) else theirs).get("attachments")
        if cell["cell_type"] == "code":
            return cell | {"outputs": [], "execution_count": None}
        return cell | ({"attachments": pictures} if pictures else {})

    def _after(self, place: int) -> int:
        """The first position that follows every marked cell which should come before."""
        before = (
            at
            for at, entry in enumerate(self._entries)
            if entry.place in self._marked and (entry.place or 0) < place
        )
        return max(before, default=-1) + 1

    def _entry(self, place: int) -> Entry | None:
        return next((entry for entry in self._entries if entry.place == place), None)

    def _at(self, entry: Entry | None, otherwise: int = 0) -> int:
        return self._entries.index(entry) if entry else otherwise

    def _wanted(self, entry: Entry) -> Json:
        return self._master.cells[entry.place or 0]

    def _name(self, place: int | None) -> str:
        return grade_id(self._master.cells[place or 0])

    def _note(self, text: str) -> None:
        self._out.notes.append(text)


def _tell(told: list[str], text: str) -> None:
    if text:
        told.append(text)


def _some(names: list[str]) -> str:
    more = f" and {len(names) - 4} more" if len(names) > 4 else ""
    return f"the cell{'s' * (len(names) > 1)} {', '.join(names[:4])}{more}"


def _with_ids(cells: list[Json]) -> list[Json]:
    taken = set()
    for number, cell in enumerate(cells):
        while cell["id"] in taken or not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", cell["id"]):
            cell["id"] = f"cell-{number}"
            number += len(cells)
        taken.add(cell["id"])
    return cells
