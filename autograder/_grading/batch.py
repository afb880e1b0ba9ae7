"""Preparing each submission for the engine, and recording its result."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import PurePosixPath

from nbgrader.api import Gradebook

from autograder._course.assignment import Assignment
from autograder._course.folder_swap import replace_folder, write_results
from autograder._course.hidden_files import find_hidden_files
from autograder._course.import_marker import IMPORT_MARKER
from autograder._course.released_tests import load_masters
from autograder._course.student_folders import EXCHANGE_FILES, SECRET_FILE
from autograder._engine.job import Job, Result
from autograder._engine.scoring import fail_cell
from autograder._grading.course_hooks import CourseHooks
from autograder._grading.inputs import GradingInputs, digest_json, find_support_files
from autograder._grading.receipt import RECEIPT_FILE, UNFINISHED, Receipt, read_receipt
from autograder._grading.scores import ScoreWriter, cell_score
from autograder._grading.settings import describe_setup, make_setup
from autograder._grading.submission import Submission
from autograder._grading.visible_output import remove_dividers
from autograder._notebooks.cells import grade_id, is_bonus, is_test, nbgrader_metadata
from autograder._policies.team_work import TEAM_MARKER
from autograder._repair.find import FoundWork, find_work
from looplab._shared.files import Json, write_whole

# A change to one of these is not new work, so a marker need not look again.
_NOT_WORK = (*EXCHANGE_FILES, IMPORT_MARKER, TEAM_MARKER)


@dataclass(frozen=True)
class PreparedSubmission:
    """A repaired submission. `files` are those beside the notebooks. `receipt` has only digests."""

    student: str
    found: FoundWork
    files: dict[str, bytes]
    timestamp: datetime | None
    receipt: Receipt


class Batch:
    """What all of an assignment's submissions share during one grading.

    `hidden_files` are the paths in `support` that only hidden tests may read.
    """

    def __init__(self, assignment: Assignment, gradebook: Gradebook, *, sandbox: bool) -> None:
        self.assignment, self._gradebook = assignment, gradebook
        self.inputs, self.hooks = GradingInputs(assignment), CourseHooks(assignment)
        self.masters = load_masters(assignment, gradebook)
        self.scores = ScoreWriter(assignment, gradebook)
        excluded = self.hooks.converter.exclude_overwriting.get(assignment.name, [])
        paths = find_support_files(assignment).items()
        self.support = {name: path.read_bytes() for name, path in paths if name not in excluded}
        self.hidden_files = frozenset(self.support.keys() & find_hidden_files(assignment).keys())
        self.setup = make_setup(assignment, self.masters, self.support, sandbox=sandbox)
        self.settings_digest = digest_json(describe_setup(self.setup))

    def prepare(self, work: Submission) -> tuple[PreparedSubmission, Job]:
        """Repair the work. Return it with the job that runs it."""
        found = find_work(work.files, work.refused, self.masters, self.support, work.checkpoints)
        timestamp = None
        try:
            timestamp = work.timestamp()
        except ValueError:
            found.flags.append("timestamp.txt cannot be read, so lateness is not known.")
        files = self._other_files(work.files, found.folder)
        receipt = Receipt(
            digest=self.inputs.digest(work),
            work=digest_json([each for each in work.digests() if each[0] not in _NOT_WORK]),
            settings=self.settings_digest,
        )
        self.hooks.preprocess(self.hooks.before_run, work.student, found.notebooks)
        to_run = {name: book for name, book in found.notebooks.items() if name not in found.lost}
        given = {name: data for name, data in files.items() if name != SECRET_FILE}
        for master in self.masters:  # for a test that reads the notebook, or a %run of it
            notebook = found.notebooks[master.name]
            given[f"{master.name}.ipynb"] = _dump_as_released(notebook, master.released)
        prepared = PreparedSubmission(work.student, found, files, timestamp, receipt)
        return prepared, Job(to_run, given)

    def _other_files(self, files: dict[str, bytes], folder: str) -> dict[str, bytes]:
        """Return the student's other files, by their paths from the notebook's folder.

        A file that would replace or shadow one of the instructor's is left out.
        """
        paths = {PurePosixPath(name): data for name, data in files.items()}
        inside = {p.relative_to(folder): d for p, d in paths.items() if p.is_relative_to(folder)}
        outside = {p: d for p, d in paths.items() if not p.is_relative_to(folder)}
        given = {PurePosixPath(name) for name in self.support}
        given |= {PurePosixPath(f"{master.name}.ipynb") for master in self.masters}
        # A folder kit/ would be imported in place of kit.py.
        not_folders = given | {path.with_suffix("") for path in given if path.suffix == ".py"}
        not_files = given | {parent for path in given for parent in path.parents}
        kept = {
            path: data
            for path, data in (outside | inside).items()
            if not (path in not_files or not_folders.intersection(path.parents))
            and path.suffix != ".ipynb"
        }
        return {str(p): data for p, data in kept.items() if not kept.keys() & set(p.parents)}

    def record(self, work: PreparedSubmission, result: Result) -> Receipt:
        """Write autograded/ and the gradebook, and return the receipt.

        If this is stopped at any point, the receipt is either true of both or says "failed".
        """
        remove_dividers(result.notebooks)
        student, notebooks = work.student, work.found.notebooks | result.notebooks
        for cell in (cell for name in work.found.lost for cell in notebooks[name]["cells"]):
            if is_test(cell) and cell["cell_type"] == "code":
                fail_cell(cell, "NotRun", "The notebook could not be read.")
        self.hooks.preprocess(self.hooks.after_run, student, notebooks)
        receipt = _complete_receipt(work, result, notebooks)
        for notebook in notebooks.values():
            _add_notes(notebook, receipt)
        files = {RECEIPT_FILE: bytes(receipt)}
        files |= {f"{name}.ipynb": _dump(notebook) for name, notebook in notebooks.items()}
        made = {n: d for n, d in result.made.items() if not n.endswith((".ipynb", *EXCHANGE_FILES))}
        for name, data in (*self.support.items(), *made.items(), *work.files.items()):
            if name not in self.hidden_files:
                files.setdefault(name, data)
        mode = int(str(self.hooks.converter.permissions), 8)
        with replace_folder(self.assignment.folder("autograded", student)) as draft:
            write_results(draft, files, mode, shared=self.assignment.course.coursedir.groupshared)
            self._save_scores(work, notebooks, receipt)
        self.hooks.preprocess(self.hooks.after_save, student, notebooks)
        self.hooks.call_hook("post", student, notebooks)
        return receipt

    def _save_scores(
        self, work: PreparedSubmission, notebooks: dict[str, Json], receipt: Receipt
    ) -> None:
        student, earlier = work.student, self.last_receipt(work.student)
        self.mark_failed(student, replace(UNFINISHED, work=earlier.work))
        is_new_work = earlier.work != receipt.work and earlier.digest != receipt.digest
        try:
            self.scores.write(
                student, work.timestamp, notebooks, lost=work.found.lost,
                is_new_work=is_new_work, flagged=_formgrader_flag(earlier, receipt, is_new_work),
            )  # fmt: skip
            self.hooks.late_plugin.write_penalties(self._gradebook, self.assignment.name, student)
            self._gradebook.db.commit()
        except BaseException:
            self._gradebook.db.rollback()
            raise

    def last_receipt(self, student: str) -> Receipt:
        return read_receipt(self.assignment, student) or UNFINISHED

    def mark_failed(self, student: str, receipt: Receipt) -> None:
        """Store a failed receipt, but make no folder for it: stock nbgrader would skip the work."""
        if (folder := self.assignment.folder("autograded", student)).exists():
            write_whole(folder / RECEIPT_FILE, bytes(receipt))


def _complete_receipt(
    work: PreparedSubmission, result: Result, notebooks: dict[str, Json]
) -> Receipt:
    """Return the receipt with its status, its cause and its notes."""
    found, cells = work.found, [cell for book in notebooks.values() for cell in book["cells"]]
    graded = [cell for cell in cells if nbgrader_metadata(cell).get("grade")]
    required = [cell for cell in graded if not is_bonus(cell)] or graded
    has_full_marks = any(map(is_test, graded)) and all(
        cell_score(cell) in (nbgrader_metadata(cell)["points"], None) for cell in required
    )
    flags, notes = [*found.flags, *result.flags], [*found.notes]
    if has_full_marks:
        notes += found.flags_if_points_lost
    else:
        flags += [*found.flags_if_points_lost, *_missing_modules(cells)]
    notes += result.notes
    return replace(
        work.receipt,
        status="flagged" if flags else "graded",
        cause=" ".join(list(dict.fromkeys(flags))[:10]),
        notes=tuple(note for note in dict.fromkeys(notes) if note not in flags)[:100],
    )


def _missing_modules(cells: list[Json]) -> Iterator[str]:
    """Yield a flag for each failed import. It may have worked where it was written, as on Colab."""
    for cell in (cell for cell in cells if nbgrader_metadata(cell).get("solution")):
        if any(o.get("ename") == "ModuleNotFoundError" for o in cell.get("outputs", [])):
            yield f"The cell {grade_id(cell)} imports a module that grading does not have."


def _formgrader_flag(earlier: Receipt, receipt: Receipt, is_new_work: bool) -> bool | None:
    """Return the new value of Formgrader's flag, or None to leave it as a marker has set it."""
    if receipt.status == "flagged":
        return True if is_new_work or earlier.cause != receipt.cause else None
    return False if earlier.status == "flagged" else None


def _dump_as_released(notebook: Json, released: Mapping[str, str]) -> bytes:
    """Return the notebook's file without its hidden tests."""
    cells = [c | {"source": released.get(grade_id(c), c["source"])} for c in notebook["cells"]]
    return json.dumps(notebook | {"cells": cells}).encode()


def _add_notes(notebook: Json, receipt: Receipt) -> None:
    """Put the grader's notes in the metadata for our feedback, and in a cell for Formgrader."""
    about = {"version": 1, "cause": receipt.cause, "notes": receipt.notes}
    notebook["metadata"] = {**notebook["metadata"], "looplab": about}
    if lines := [line for line in (receipt.cause, *receipt.notes) if line]:
        wrapped = [row for line in lines for row in textwrap.wrap(line, 90, subsequent_indent="  ")]
        # Indented as code, so that a file's name is never read as Markdown or HTML.
        text = "**Notes from the grader**\n\n" + "\n".join(f"    {row}" for row in wrapped)
        note = {"cell_type": "markdown", "id": "looplab-notes", "metadata": {}, "source": text}
        notebook["cells"] = [note, *(c for c in notebook["cells"] if c["id"] != note["id"])]


def _dump(notebook: Json) -> bytes:
    """Return the notebook's file, with a line for each cell. Indenting is ten times slower."""
    cells = ",\n".join(json.dumps(cell, ensure_ascii=False) for cell in notebook["cells"])
    rest = json.dumps({key: value for key, value in notebook.items() if key != "cells"})
    return f'{{"cells": [\n{cells}\n], {rest[1:]}\n'.encode(errors="replace")
