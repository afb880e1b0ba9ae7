"""Grading the mutants, each with as few cells as possible, and only until a test fails."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from autograder._audit.mutants import Mutant, find_quoted_words, make_mutants
from autograder._audit.runner import AuditRunner, CellKey, has_points
from autograder._engine.job import Job
from autograder._notebooks.cells import grade_id, nbgrader_metadata
from autograder._notebooks.master import Markers, is_answer, is_nbgrader_cell


def generate_mutants(runner: AuditRunner, markers: Markers) -> Iterator[tuple[CellKey, Mutant]]:
    """Yield the mutants of each code answer, leaving out answers that are graded manually."""
    has_one_notebook = len({name for name, _ in runner.cells}) == 1
    quoted_words = {word for text in runner.read_released() for word in find_quoted_words(text)}
    for name, cell in runner.cells:
        is_manually_graded = nbgrader_metadata(cell).get("grade")
        if cell["cell_type"] == "code" and is_answer(cell) and not is_manually_graded:
            key = name, grade_id(cell)
            label = grade_id(cell) if has_one_notebook else "/".join(key)
            for mutant in make_mutants(label, runner.reference[key], markers, quoted_words):
                yield key, mutant


def run_mutants(
    runner: AuditRunner, mutants: Sequence[tuple[CellKey, Mutant]]
) -> Iterator[tuple[Mutant, bool]]:
    """Yield each mutant, and whether a test catches it. The reference must get full marks."""
    skips = _find_safe_skips(runner, {key for key, _ in mutants})

    def make_job(key: CellKey, mutant: Mutant) -> Job:
        sources = {**runner.reference, key: mutant.source}
        return runner.make_job(sources, skip=skips[key], fail_fast=True)

    for mutant, verdict in runner.run((mutant, make_job(key, mutant)) for key, mutant in mutants):
        yield mutant, bool(verdict.lost)


def _find_safe_skips(runner: AuditRunner, answers: set[CellKey]) -> dict[CellKey, set[int]]:
    """Return, for each answer, the indexes of the cells that its mutants can be graded without.

    A cell that catches nothing may still define what a later test needs. So cells are skipped only
    if the reference gets full marks without them.
    """
    skips = {key: _find_irrelevant_cells(runner, key) for key in answers}
    jobs = (
        (key, runner.make_job(runner.reference, skip=skips[key], fail_fast=True)) for key in answers
    )
    return {key: set() if verdict.lost else skips[key] for key, verdict in runner.run(jobs)}


def _find_irrelevant_cells(runner: AuditRunner, answer: CellKey) -> set[int]:
    """Return the indexes of the tests above the answer, and of the cells that nbgrader ignores."""
    answer_index = [(name, grade_id(cell)) for name, cell in runner.cells].index(answer)
    return {
        index
        for index, (_, cell) in enumerate(runner.cells)
        if not is_nbgrader_cell(cell) or (index <= answer_index and has_points(cell))
    }
