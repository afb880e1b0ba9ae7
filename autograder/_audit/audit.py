"""One assignment's audit from start to finish, and its findings as text."""

from __future__ import annotations

import textwrap
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from pathlib import Path

from nbgrader.preprocessors import ClearSolutions

from autograder._audit import trials
from autograder._audit.mutants import Mutant
from autograder._audit.run_mutants import generate_mutants, hunt
from autograder._audit.runner import AuditRunner
from autograder._audit.survivors import NAME, read_survivors
from autograder._course.assignment import Assignment
from autograder._course.course import Course
from autograder._notebooks.answer_files import ANSWERS_FOLDER, read_answers
from looplab.errors import LooplabError

_PROMISES = {
    "reference": "seeds give the reference full marks",
    "release": "seeds give the release zero",
    "right": "right answers get full marks",
    "wrong": "wrong answers are caught as they say",
}


@dataclass(frozen=True)
class Survivor:
    id: str
    kind: str
    line: int
    diff: str
    reason: str


@dataclass
class Findings:
    """`mutants` is None if none were tried. `stale` are explanations that match no survivor."""

    assignment: str
    points: float
    trials: list[trials.Trial] = field(default_factory=list)
    mutants: int | None = None
    survivors: list[Survivor] = field(default_factory=list)
    stale: list[str] = field(default_factory=list)

    @property
    def caught(self) -> int:
        return (self.mutants or 0) - len(self.survivors)

    def is_sound(self, target: float) -> bool:
        return (
            not any(trial.fault for trial in self.trials)
            and all(survivor.reason for survivor in self.survivors)
            and 100 * self.caught >= target * (self.mutants or 0)
        )

    def __str__(self) -> str:
        lines = [f"{self.assignment}, with {self.points:g} points from tests"]
        for kind, promise in _PROMISES.items():
            if held := [trial for trial in self.trials if trial.kind == kind]:
                faults = sorted(f"    FAULT {t.name} {t.fault}" for t in held if t.fault)
                lines += [f"  {len(held) - len(faults)} of {len(held)} {promise}", *faults]
        if self.mutants:
            share = 100 * self.caught // self.mutants  # rounded down, so that 94.9 is not 95
            lines.append(f"  {self.caught} of {self.mutants} mutants are caught ({share}%)")
        for each in self.survivors:
            lines += ["", f"  {each.id}, line {each.line}: {each.kind}"]
            reason = textwrap.fill(each.reason or "UNEXPLAINED", 92)
            lines.append(textwrap.indent(f"{each.diff}\n{reason}", "    "))
        lines += [f"  {id} is explained, but is no longer a survivor." for id in self.stale]
        return "\n".join(lines)


def every_assignment() -> list[Assignment]:
    course = Course.find()
    names = sorted({path.parent.name for path in course.folder("source").glob("[!.]*/*.ipynb")})
    if not names:
        raise LooplabError(f"{course.home} has no assignments in source/.", "Write one first.")
    return [Assignment(course, name) for name in names]


def audit(
    assignment: Assignment,
    *,
    seeds: int,
    mutate: bool,
    only: Collection[str] = (),
    jobs: int,
    sandbox: bool = True,
    progress: Callable[[str], None],
) -> Findings:
    """With `only`, the ids of some mutants or of their cells, nothing else is tried."""
    root, name = Path(assignment.course.coursedir.root), assignment.name
    right, wrong = ({} if only else read_answers(root, name, kind) for kind in ("right", "wrong"))
    reasons = read_survivors(root / ANSWERS_FOLDER / name / NAME)
    bench = AuditRunner(assignment, jobs=jobs, sandbox=sandbox)
    found = Findings(name, bench.points)
    total = 2 * seeds + len(right) + len(wrong)
    for trial in trials.hold(bench, right, wrong, seeds):
        found.trials.append(trial)
        progress(f"{name} [{len(found.trials)}/{total}] {trial.kind}: {trial.name}")
    if not mutate or any(trial.fault for trial in found.trials if trial.kind == "reference"):
        return found  # beside a failing reference, every mutant would seem to be caught
    step = ClearSolutions(config=assignment.course.config)
    bred = generate_mutants(bench, (step.begin_solution_delimeter, step.end_solution_delimeter))
    prey = [(at, each) for at, each in bred if not only or {each.id, each.cell} & {*only}]
    free: set[Mutant] = set()
    for done, (mutant, is_caught) in enumerate(hunt(bench, prey), 1):
        free.update([] if is_caught else [mutant])
        progress(
            f"{name} [{done}/{len(prey)}] {mutant.id}: {'caught' if is_caught else 'SURVIVES'}"
        )
    found.mutants = len(prey)
    found.survivors = [
        Survivor(each.id, each.kind, each.line, each.diff, reasons.get(each.id, ""))
        for _, each in prey
        if each in free
    ]
    found.stale = [] if only else sorted({*reasons} - {each.id for each in free})
    return found
