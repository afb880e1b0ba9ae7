"""One submission's way in and out of the engine: mend it, and record what came of it."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import PurePosixPath

from nbgrader.api import Gradebook

from autograder._course.assignment import Assignment
from autograder._course.folder_swap import replacing
from autograder._course.released_tests import load_masters
from autograder._engine.evidence import fail
from autograder._engine.job import Job, Result
from autograder._grading.course_hooks import CourseHooks
from autograder._grading.receipt import (
    RECEIPT_FILE,
    UNFINISHED,
    GradingInputs,
    Receipt,
    digest_json,
    read_receipt,
    support_files,
)
from autograder._grading.scores import ScoreWriter, cell_score
from autograder._grading.settings import describe_setup, make_setup
from autograder._grading.submission import Submission
from autograder._notebooks.cells import grade_id, is_test, nbgrader_metadata
from autograder._repair.find import FoundWork, find_work
from looplab._shared.files import Json, write_whole

_EXCHANGES = ("timestamp.txt", "submission_secret.txt")
_ABOUT_THE_WORK = (*_EXCHANGES, ".imported.json", ".team.json")  # a marker need not look again


@dataclass(frozen=True)
class PreparedSubmission:
    """A submission that is ready to run."""

    student: str
    found: FoundWork
    files: dict[str, bytes]
    timestamp: datetime | None
    receipt: Receipt


class Batch:
    def __init__(self, assignment: Assignment, gradebook: Gradebook, *, sandbox: bool) -> None:
        self._assignment, self._gradebook = assignment, gradebook
        self.basis, self.customs = GradingInputs(assignment), CourseHooks(assignment)
        self.masters = load_masters(assignment, gradebook)
        self.ledger = ScoreWriter(assignment, gradebook)
        theirs = self.customs.converter.exclude_overwriting.get(assignment.name, [])
        paths = support_files(assignment).items()
        self.support = {name: path.read_bytes() for name, path in paths if name not in theirs}
        self.setup = make_setup(assignment, self.masters, self.support, sandbox=sandbox)
        self.settings = digest_json(describe_setup(self.setup))

    def prepare(self, work: Submission) -> tuple[PreparedSubmission, Job]:
        found, timestamp = find_work(work.files, work.refused, self.masters, self.support), None
        try:
            timestamp = work.timestamp()
        except ValueError:
            found.flags.append("timestamp.txt cannot be read, so lateness is not known.")
        files = self._beside(work.files, found.folder)
        written = [each for each in work.digests() if each[0] not in _ABOUT_THE_WORK]
        digests = self.basis.digest(work), digest_json(written), self.settings
        case = PreparedSubmission(
            work.student, found, files, timestamp, Receipt("graded", "", (), *digests)
        )
        self.customs.apply(self.customs.before, work.student, found.notebooks)
        to_run = {name: book for name, book in found.notebooks.items() if name not in found.lost}
        given = {name: data for name, data in files.items() if name not in _EXCHANGES[1:]}
        for master in self.masters:  # for a test that reads the notebook, or a %run of it
            given[f"{master.name}.ipynb"] = _as_released(
                found.notebooks[master.name], master.released
            )
        return case, Job(to_run, given)

    def _beside(self, files: dict[str, bytes], folder: str) -> dict[str, bytes]:
        """The student's other files, as seen from the notebook. None may stand in for ours."""
        paths = {PurePosixPath(name): data for name, data in files.items()}
        moved = {p.relative_to(folder): d for p, d in paths.items() if p.is_relative_to(folder)}
        outside = {p: d for p, d in paths.items() if not p.is_relative_to(folder)}
        ours = {PurePosixPath(name) for name in self.support}
        ours |= {PurePosixPath(f"{master.name}.ipynb") for master in self.masters}
        taken = ours | {path.with_suffix("") for path in ours if path.suffix == ".py"}
        above = {parent for path in ours for parent in path.parents}
        kept = {
            path: data
            for path, data in (outside | moved).items()
            if not (path in ours | above or taken.intersection(path.parents))
            and path.suffix != ".ipynb"
        }
        return {str(p): data for p, data in kept.items() if not kept.keys() & set(p.parents)}

    def record(self, case: PreparedSubmission, result: Result) -> Receipt:
        """At every moment the receipt is either true of the folder and the gradebook, or failed."""
        student, found = case.student, case.found
        notebooks = found.notebooks | result.notebooks
        for cell in (cell for name in found.lost for cell in notebooks[name]["cells"]):
            if is_test(cell) and cell["cell_type"] == "code":
                fail(cell, "NotRun", "The notebook could not be read.")
        self.customs.apply(self.customs.after, student, notebooks)
        receipt = self._judge(case, result, notebooks)
        for notebook in notebooks.values():
            _annotate(notebook, receipt)
        files = {RECEIPT_FILE: bytes(receipt)}
        files |= {f"{name}.ipynb": _dump(notebook) for name, notebook in notebooks.items()}
        made = {n: d for n, d in result.made.items() if not n.endswith((".ipynb", *_EXCHANGES))}
        for name, data in (*self.support.items(), *made.items(), *case.files.items()):
            files.setdefault(name, data)
        earlier, folder = self.earlier(student), self._assignment.folder("autograded", student)
        mode = int(str(self.customs.converter.permissions), 8)
        with replacing(folder, files, mode, self._assignment.coursedir.groupshared):
            self.mark_failed(student, replace(UNFINISHED, work=earlier.work))
            is_new_work = earlier.work != receipt.work and earlier.digest != receipt.digest
            try:
                self.ledger.write(
                    student, case.timestamp, notebooks, lost=found.lost,
                    is_new_work=is_new_work, flagged=_flag(earlier, receipt, is_new_work),
                )  # fmt: skip
                self.customs.penalise(self._gradebook, student)
                self._gradebook.db.commit()
            except BaseException:
                self._gradebook.db.rollback()
                raise
        self.customs.apply(self.customs.last, student, notebooks)
        self.customs.hook("post", student, notebooks)
        return receipt

    def _judge(
        self, case: PreparedSubmission, result: Result, notebooks: dict[str, Json]
    ) -> Receipt:
        found, cells = case.found, [cell for book in notebooks.values() for cell in book["cells"]]
        graded = [cell for cell in cells if nbgrader_metadata(cell).get("grade")]
        full = [cell_score(cell) in (nbgrader_metadata(cell)["points"], None) for cell in graded]
        has_lost_points = not (any(map(is_test, graded)) and all(full))
        flags_if_points_lost = (
            [*found.flags_if_points_lost, *_missing_modules(cells)] if has_lost_points else []
        )
        flags = [*found.flags, *result.flags, *flags_if_points_lost]
        notes = [
            *found.notes,
            *(() if has_lost_points else found.flags_if_points_lost),
            *result.notes,
        ]
        return replace(
            case.receipt,
            status="flagged" if flags else "graded",
            cause=" ".join(list(dict.fromkeys(flags))[:10]),
            notes=tuple(note for note in dict.fromkeys(notes) if note not in flags)[:100],
        )

    def earlier(self, student: str) -> Receipt:
        return read_receipt(self._assignment, student) or UNFINISHED

    def mark_failed(self, student: str, receipt: Receipt) -> None:
        """Only beside earlier work, because stock nbgrader would skip a new folder as done."""
        if (folder := self._assignment.folder("autograded", student)).exists():
            write_whole(folder / RECEIPT_FILE, bytes(receipt))


def _missing_modules(cells: list[Json]) -> Iterator[str]:
    """An answer may have run well where it was written, as on Colab."""
    for cell in (cell for cell in cells if nbgrader_metadata(cell).get("solution")):
        if any(o.get("ename") == "ModuleNotFoundError" for o in cell.get("outputs", [])):
            yield f"The cell {grade_id(cell)} imports a module that grading does not have."


def _flag(earlier: Receipt, receipt: Receipt, is_new_work: bool) -> bool | None:
    """None leaves Formgrader's flag as a marker has set or cleared it."""
    if receipt.status == "flagged":
        return True if is_new_work or earlier.cause != receipt.cause else None
    return False if earlier.status == "flagged" else None


def _as_released(notebook: Json, released: Mapping[str, str]) -> bytes:
    cells = [c | {"source": released.get(grade_id(c), c["source"])} for c in notebook["cells"]]
    return json.dumps(notebook | {"cells": cells}).encode()


def _annotate(notebook: Json, receipt: Receipt) -> None:
    """In the metadata for our feedback page, and in a cell for Formgrader and nbgrader's page."""
    told = {"version": 1, "cause": receipt.cause, "notes": receipt.notes}
    notebook["metadata"] = {**notebook["metadata"], "looplab": told}
    if lines := [line for line in (receipt.cause, *receipt.notes) if line]:
        wrapped = [row for line in lines for row in textwrap.wrap(line, 90, subsequent_indent="  ")]
        # Indented, so that a file's name is shown as text whatever it holds.
        text = "**Notes from the grader**\n\n" + "\n".join(f"    {row}" for row in wrapped)
        note = {"cell_type": "markdown", "id": "looplab-notes", "metadata": {}, "source": text}
        notebook["cells"] = [note, *(c for c in notebook["cells"] if c["id"] != note["id"])]


def _dump(notebook: Json) -> bytes:
    """A cell to a line. Python indents JSON ten times more slowly than it writes it."""
    cells = ",\n".join(json.dumps(cell, ensure_ascii=False) for cell in notebook["cells"])
    rest = json.dumps({key: value for key, value in notebook.items() if key != "cells"})
    return f'{{"cells": [\n{cells}\n], {rest[1:]}\n'.encode(errors="replace")
