"""Runs a job's notebooks once, and marks their plain answers outside."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import partial

from autograder._engine import outside
from autograder._engine.guard_link import FindingKey, GuardLink, Protection
from autograder._engine.job import LONGEST_PATH, Bounds, EngineError, Files, Job, Result
from autograder._engine.kernels import KernelSource, read_kernel_name
from autograder._engine.scoring import loses_points, read_score
from autograder._engine.session import Session
from autograder._notebooks.cells import grade_id, is_test
from looplab._shared.files import Json
from looplab.sandbox._backend import read_files

TestKey = tuple[str, str]  # a notebook's name, and the id of a test in it
Protections = Mapping[str, Protection]  # by the notebook's name
_REMEMBERED = 2000  # results of tests that were marked outside


@dataclass
class Attempt:
    """One run of a job. `doubtful` are the tests that lost points which the machine may have cost.

    `findings` and `reports` are the guard's. `plain` are the tests of plain data.
    """

    result: Result
    scores: dict[TestKey, float] = field(default_factory=dict)
    lost: set[TestKey] = field(default_factory=set)
    doubtful: set[TestKey] = field(default_factory=set)
    plain: set[TestKey] = field(default_factory=set)
    findings: dict[str, dict[FindingKey, str]] = field(default_factory=dict)
    reports: dict[str, dict[str, Json]] = field(default_factory=dict)
    was_paused: bool = False

    @property
    def total(self) -> float:
        return sum(self.scores.values())


@dataclass
class Workplace:
    """What jobs are run with. Many students give the same answer, so its mark is remembered."""

    get_source: Callable[[str], KernelSource]
    bounds: Bounds
    halt: threading.Event
    keeps_files: bool
    marked: dict[tuple[str, str, str], Json] = field(default_factory=dict)

    def run(self, job: Job, shared: Files, protections: Protections) -> Attempt:
        copies = {name: _copy_without_outputs(book) for name, book in job.notebooks.items()}
        attempt, failed_fast = Attempt(Result(copies)), False
        for name, notebook in copies.items():
            files = {**job.files, **shared, **attempt.result.made}
            protection = protections.get(name, Protection())
            session, link = self._make_session(notebook, protection, job, files, shared)
            session.failed_fast = failed_fast
            session.run(notebook, fail_fast=job.fail_fast)
            failed_fast = session.failed_fast
            if session.has_run and self.keeps_files:
                self._keep_files(notebook, files, attempt.result)
            self._mark_outside(notebook, session, link, job, shared)
            _add_to_attempt(attempt, name, session, link)
        return attempt

    def _make_session(
        self, notebook: Json, protection: Protection, job: Job, files: Files, shared: Files
    ) -> tuple[Session, GuardLink]:
        source = self.get_source(read_kernel_name(notebook))
        hidden = {name: data for name, data in shared.items() if name in job.hidden_files}
        support = {name: data for name, data in shared.items() if name not in hidden}
        link = GuardLink(
            notebook, protection, support, hidden, is_same_python=source.is_same_python
        )
        on_disk = {name: data for name, data in files.items() if name not in hidden}
        reset_files = partial(_reset_files, source, on_disk)
        return Session(source, self.bounds, reset_files, self.halt, link), link

    def _keep_files(self, notebook: Json, given: Files, result: Result) -> None:
        folder = self.get_source(read_kernel_name(notebook)).folder
        for path, data in read_files(folder, self.bounds.files + sum(map(len, given.values()))):
            is_junk = "__pycache__" in path or len(path) > LONGEST_PATH
            if given.get(path) != data and not is_junk:
                result.made[path] = data

    def _mark_outside(
        self, notebook: Json, session: Session, link: GuardLink, job: Job, shared: Files
    ) -> None:
        """Fill in the tests that the session has left, from a new kernel or from memory."""
        tests = [c for c in notebook["cells"] if is_test(c) and grade_id(c) in session.answers]
        keys = [(grade_id(c), c["source"], session.answers[grade_id(c)].code) for c in tests]
        marked = {key: self.marked[key] for key in keys if key in self.marked}
        if new := {key: c for key, c in zip(keys, tests, strict=True) if key not in marked}:
            cells = [
                each
                for key, cell in new.items()
                for each in outside.make_cells(cell, link.plan_for(cell), key[2])
            ]
            book = {**notebook, "cells": cells}
            protection = replace(link.protection, mode="off", outside=frozenset())
            other, _ = self._make_session(book, protection, job, shared, shared)
            other.run(book)
            marked.update(zip(new, cells[2::3], strict=True))
            session.doubtful |= other.doubtful
            session.was_paused |= other.was_paused
            session.notes += other.notes
            session.flags += other.flags
            is_usual = not (other.doubtful or other.notes or other.flags)
            if is_usual and protection.endings is not None and len(self.marked) < _REMEMBERED:
                self.marked |= marked
        for key, cell in zip(keys, tests, strict=True):
            cell.update(deepcopy({part: marked[key][part] for part in ("outputs", "metadata")}))
            session.flags += _flag_odd_answers(cell, session.answers[key[0]])


def _flag_odd_answers(cell: Json, answers: outside.Answers) -> list[str]:
    return [
        f"The answer {name} is an object of the class {kind}, where the solution has plain data. "
        f"The nearest plain value was marked, and it loses points in {grade_id(cell)}."
        for name, kind in answers.odd
        if loses_points(cell)
    ]


def _add_to_attempt(attempt: Attempt, name: str, session: Session, link: GuardLink) -> None:
    result = attempt.result
    prefix = f"{name}.ipynb: " if len(result.notebooks) > 1 else ""
    result.notes.extend(prefix + note for note in session.notes[:20])
    result.flags.extend(prefix + flag for flag in session.flags)
    for cell in result.notebooks[name]["cells"]:
        if is_test(cell) and cell["cell_type"] == "code":
            attempt.scores[name, grade_id(cell)] = read_score(cell)
            if loses_points(cell):
                attempt.lost.add((name, grade_id(cell)))
    attempt.doubtful |= attempt.lost & {(name, id) for id in session.doubtful}
    attempt.plain |= {(name, id) for id in session.plain}
    attempt.findings[name], attempt.reports[name] = link.findings, session.reports
    attempt.was_paused |= session.was_paused


def _copy_without_outputs(notebook: Json) -> Json:
    """Return a copy without saved outputs, so that none is mistaken for a new one."""
    cells = [{**cell, "metadata": dict(cell["metadata"])} for cell in notebook["cells"]]
    for cell in cells:
        cell["metadata"].pop("looplab", None)
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return {**notebook, "cells": cells}


def _reset_files(source: KernelSource, files: Files) -> None:
    source.clear()
    for name, data in files.items():
        path = source.folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            path.chmod(0o700 if data.startswith((b"#!", b"\x7fELF")) else 0o600)
        except OSError as error:
            raise EngineError(f"{name} could not be written: {error.strerror}.") from None
