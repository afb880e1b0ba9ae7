"""An assignment as it stands in source/, ready to grade any version of its answers."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeVar

from autograder._course.assignment import Assignment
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
Place = tuple[str, str]  # a notebook's name, and a cell's id
Texts = Mapping[Place, str]


@dataclass(frozen=True)
class Verdict:
    """Of the tests that were run. `failed` adds to `lost` those that carry no points."""

    score: float
    lost: list[str]
    failed: dict[str, Record]


class AuditRunner:
    """It writes nothing: no gradebook, and no release."""

    def __init__(self, assignment: Assignment, *, jobs: int, sandbox: bool) -> None:
        files, notebooks = build_release(assignment)
        self._blank: dict[str, Json] = json.loads(json.dumps(notebooks))
        self._files, self._jobs = files, jobs
        masters = [Master(name, b["cells"], b["metadata"]) for name, b in self._blank.items()]
        support = {name: data for name, data in files.items() if not name.endswith(".ipynb")}
        self._setup = make_setup(assignment, masters, support, sandbox=sandbox)
        self.cells = [(name, c) for name, book in self._blank.items() for c in book["cells"]]
        self.points = sum(
            nbgrader_metadata(cell)["points"] for _, cell in self.cells if has_points(cell)
        )
        self.reference = {
            (name, id): text
            for name in self._blank
            for id, text in solution_cells(
                read_notebook(assignment.folder("source") / f"{name}.ipynb")
            ).items()
        }

    def released(self) -> Iterator[str]:
        """All the text that a student is given."""
        for name, data in self._files.items():
            if name.removesuffix(".ipynb") in self._blank:
                yield from ("".join(cell["source"]) for cell in json.loads(data)["cells"])
            else:
                yield data.decode(errors="ignore")

    def answered(self, answer: Answer) -> Texts:
        """The reference, with the answer's cells in place of its own."""
        plain = {id: text for (_, id), text in self.reference.items()}
        given = replace_solutions(plain, answer.cells)
        changed = {id.lstrip("+") for id in answer.cells}
        return {p: given[p[1]] if p[1] in changed else text for p, text in self.reference.items()}

    def job(
        self,
        texts: Texts,
        *,
        seed: int | None = None,
        keep: Callable[[int], bool] = lambda number: True,
        fail_fast: bool = False,
    ) -> Job:
        """`texts` fill the answer cells. `keep` chooses cells by their place in `cells`."""
        notebooks = {name: book | {"cells": _seeding(seed)} for name, book in self._blank.items()}
        for number, (name, cell) in enumerate(self.cells):
            if keep(number):
                source = texts.get((name, grade_id(cell)), cell["source"])
                notebooks[name]["cells"].append(cell | {"source": source})
        return Job(notebooks, fail_fast=fail_fast)

    def run(self, jobs: Iterable[tuple[Key, Job]]) -> Iterator[tuple[Key, Verdict]]:
        """In the order that they finish."""
        for key, result in pool.run_all(self._setup, jobs, self._files, self._jobs):
            if isinstance(result, EngineError):
                raise LooplabError(f"The grader failed. {result}", "Run the audit again.")
            yield key, _verdict(result)


def has_points(cell: Json) -> bool:
    return is_test(cell) and cell["cell_type"] == "code" and nbgrader_metadata(cell)["points"] > 0


def _seeding(seed: int | None) -> list[Json]:
    """In a cell, since a variable in the set-up would need a new warm process for each seed."""
    source = f"__import__('os').environ['AUTOGRADER_SEED'] = '{seed}'"
    return [] if seed is None else [{"cell_type": "code", "metadata": {}, "source": source}]


def _verdict(result: Result) -> Verdict:
    cells = (cell for notebook in result.notebooks.values() for cell in notebook["cells"])
    tests = (cell for cell in cells if is_test(cell) and cell["cell_type"] == "code")
    score, lost, failed = 0.0, [], {}
    for cell in (cell for cell in tests if cell["execution_count"] or cell["outputs"]):
        score += (earned := cell_score(cell) or 0.0)
        if is_short := earned < nbgrader_metadata(cell)["points"]:
            lost.append(grade_id(cell))
        if is_short or any(output["output_type"] == "error" for output in cell["outputs"]):
            failed[grade_id(cell)] = record_for_score(cell, passed=False)
    return Verdict(score, lost, failed)
