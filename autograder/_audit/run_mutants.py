"""Grading the mutants, each on as few cells as will do, and only until a test fails."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from autograder._audit.mutants import Mutant, mutants, quoted
from autograder._audit.runner import AuditRunner, Place, has_points
from autograder._notebooks.cells import grade_id, nbgrader_metadata
from autograder._notebooks.master import Markers, is_nbgrader_cell

Keep = Callable[[int], bool]


def generate_mutants(bench: AuditRunner, markers: Markers) -> Iterator[tuple[Place, Mutant]]:
    """From each answer cell of code, but for those that a person marks."""
    is_alone = len({name for name, _ in bench.cells}) == 1
    names = {word for text in bench.released() for word in quoted(text)}
    for name, cell in bench.cells:
        if (
            cell["cell_type"] == "code"
            and nbgrader_metadata(cell).get("solution")
            and not nbgrader_metadata(cell).get("grade")
        ):
            place = name, grade_id(cell)
            label = place[1] if is_alone else "/".join(place)
            for each in mutants(label, bench.reference[place], markers, names):
                yield place, each


def hunt(bench: AuditRunner, prey: Iterable[tuple[Place, Mutant]]) -> Iterator[tuple[Mutant, bool]]:
    """Each mutant, and whether it is caught. The reference must have full marks."""
    prey = list(prey)
    keep = _shortcuts(bench, {place for place, _ in prey})
    jobs = (
        (each, bench.job({**bench.reference, place: each.source}, keep=keep[place], fail_fast=True))
        for place, each in prey
    )
    for mutant, verdict in bench.run(jobs):
        yield mutant, bool(verdict.lost)


def _shortcuts(bench: AuditRunner, places: set[Place]) -> dict[Place, Keep]:
    """A test above an answer cannot catch it, and a cell that only shows something catches nothing.

    But either may define what a later test needs, so they go only if the reference can do without.
    """

    def short(place: Place) -> Keep:
        start = [(name, grade_id(cell)) for name, cell in bench.cells].index(place)
        needed = {
            number
            for number, (_, cell) in enumerate(bench.cells)
            if is_nbgrader_cell(cell) and (number > start or not has_points(cell))
        }
        return needed.__contains__

    jobs = (
        (place, bench.job(bench.reference, keep=short(place), fail_fast=True)) for place in places
    )
    return {
        place: (lambda number: True) if verdict.lost else short(place)
        for place, verdict in bench.run(jobs)
    }
