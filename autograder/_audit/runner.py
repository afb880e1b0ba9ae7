"""Grading any version of an assignment's answers against its current tests in source/."""

from __future__ import annotations

import json
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from autograder._course.assignment import Assignment
from autograder._course.hidden_files import find_hidden_files
from autograder._engine import pool
from autograder._engine.job import EngineError, Job, Result
from autograder._grading.scores import cell_score
from autograder._grading.settings import make_setup
from autograder._notebooks.answer_files import Answer, replace_solutions, solution_cells
from autograder._notebooks.cells import (
    grade_id,
    is_test,
    nbgrader_metadata,
    read_notebook,
    record_for_score,
)
from autograder._notebooks.master import Master
from autograder._release.release import build_release
from autograder.checks import Record
from looplab._shared.files import Json
from looplab.errors import LooplabError

Key = TypeVar("Key")
CellKey = tuple[str, str]  # a notebook's name, and a cell's id
Sources = Mapping[CellKey, str]  # the text of each answer cell


@dataclass(frozen=True)
class Verdict:
    """The result of the tests that were run.

    `lost` has the ids of the tests that lost points. `failed` has the records of those tests, and
    also of failed tests that are worth no points.
    """

    score: float
    lost: list[str]
    failed: dict[str, Record]


class AuditRunner:
    """A grader for one assignment that writes nothing: no gradebook, and no release.

    `cells` has every cell with its notebook's name. `reference` has the author's solutions.
    """

    def __init__(self, assignment: Assignment, *, jobs: int, sandbox: bool) -> None:
        files, notebooks = build_release(assignment)
        self._blank: dict[str, Json] = json.loads(json.dumps(notebooks))
        self._files, self._jobs = files, jobs
        self._hidden = {n: path.read_bytes() for n, path in find_hidden_files(assignment).items()}
        masters = [Master(name, b["cells"], b["metadata"]) for name, b in self._blank.items()]
        support = {name: data for name, data in files.items() if not name.endswith(".ipynb")}
        self._setup = make_setup(assignment, masters, support | self._hidden, sandbox=sandbox)
        self.cells = [(name, c) for name, book in self._blank.items() for c in book["cells"]]
        tests = [cell for _, cell in self.cells if has_points(cell)]
        self.points = sum(nbgrader_metadata(cell)["points"] for cell in tests)
        self.reference: dict[CellKey, str] = {}
        for name in self._blank:
            notebook = read_notebook(assignment.folder("source") / f"{name}.ipynb")
            self.reference |= {(name, id): text for id, text in solution_cells(notebook).items()}

    def read_released(self) -> Iterator[str]:
        """Yield all the text that a student is given."""
        for name, data in self._files.items():
            if name.removesuffix(".ipynb") in self._blank:
                yield from ("".join(cell["source"]) for cell in json.loads(data)["cells"])
            else:
                yield data.decode(errors="ignore")

    def apply_answer(self, answer: Answer) -> Sources:
        """Return the reference solutions, with the answer's cells replacing those that it names."""
        by_id = {id: text for (_, id), text in self.reference.items()}
        replaced = replace_solutions(by_id, answer.cells)
        changed = {id.lstrip("+") for id in answer.cells}
        return {
            (name, id): replaced[id] if id in changed else text
            for (name, id), text in self.reference.items()
        }

    def make_job(
        self,
        sources: Sources,
        *,
        seed: int | None = None,
        skip: Container[int] = (),
        fail_fast: bool = False,
    ) -> Job:
        """Return a job with `sources` in the answer cells. `skip` has indexes into `cells`."""
        notebooks = {
            name: notebook | {"cells": _make_seed_cells(seed)}
            for name, notebook in self._blank.items()
        }
        for index, (name, cell) in enumerate(self.cells):
            if index not in skip:
                source = sources.get((name, grade_id(cell)), cell["source"])
                notebooks[name]["cells"].append(cell | {"source": source})
        return Job(notebooks, fail_fast=fail_fast)

    def run(self, jobs: Iterable[tuple[Key, Job]]) -> Iterator[tuple[Key, Verdict]]:
        """Run the jobs, and yield each one's key and verdict as it finishes."""
        for key, result in pool.run_all(self._setup, jobs, self._files | self._hidden, self._jobs):
            if isinstance(result, EngineError):
                raise LooplabError(f"The grader failed. {result}", "Run the audit again.")
            yield key, _make_verdict(result)


def has_points(cell: Json) -> bool:
    return is_test(cell) and cell["cell_type"] == "code" and nbgrader_metadata(cell)["points"] > 0


def _make_seed_cells(seed: int | None) -> list[Json]:
    """Return a cell that sets the seed, or no cells if there is no seed.

    An environment variable in the setup would need a new preloaded process for each seed.
    """
    source = f"__import__('os').environ['AUTOGRADER_SEED'] = '{seed}'"
    return [] if seed is None else [{"cell_type": "code", "metadata": {}, "source": source}]


def _make_verdict(result: Result) -> Verdict:
    cells = (cell for notebook in result.notebooks.values() for cell in notebook["cells"])
    tests = (cell for cell in cells if is_test(cell) and cell["cell_type"] == "code")
    score, lost, failed = 0.0, [], {}
    for cell in tests:
        if not (cell["execution_count"] or cell["outputs"]):
            continue  # it was not run
        score += (earned := cell_score(cell) or 0.0)
        if has_lost_points := earned < nbgrader_metadata(cell)["points"]:
            lost.append(grade_id(cell))
        if has_lost_points or any(output["output_type"] == "error" for output in cell["outputs"]):
            failed[grade_id(cell)] = record_for_score(cell, passed=False)
    return Verdict(score, lost, failed)
