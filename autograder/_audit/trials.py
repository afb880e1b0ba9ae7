"""The reference, the release and the kept answers, each held to the score that it should get."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from autograder._audit.runner import AuditRunner, Verdict
from autograder._engine.job import Job
from autograder._notebooks.answer_files import Answer

Judge = Callable[[Verdict], str]  # returns the fault, or nothing


@dataclass(frozen=True)
class Trial:
    """`kind` is reference, release, right or wrong. `fault` is empty if it went as it should."""

    kind: str
    name: str
    fault: str


def hold(
    bench: AuditRunner, right: Mapping[str, Answer], wrong: Mapping[str, Answer], seeds: int
) -> Iterator[Trial]:
    """The first seed is the assignment's own."""

    def planned() -> Iterator[tuple[tuple[str, str, Judge], Job]]:
        for seed in [None, *range(1, seeds)]:
            name = "its own seed" if seed is None else f"seed {seed}"
            yield ("reference", name, _full_marks), bench.job(bench.reference, seed=seed)
            yield ("release", name, _no_marks), bench.job({}, seed=seed)
        for name, answer in right.items():
            yield ("right", name, _full_marks), bench.job(bench.answered(answer))
        for name, answer in wrong.items():
            yield ("wrong", name, partial(_caught, answer)), bench.job(bench.answered(answer))

    for (kind, name, judge), verdict in bench.run(planned()):
        yield Trial(kind, name, judge(verdict))


def _full_marks(verdict: Verdict) -> str:
    if not verdict.lost:
        return ""
    first = verdict.failed[verdict.lost[0]]
    return f"loses points in {', '.join(verdict.lost)}: {first.observed or first.hint}"


def _no_marks(verdict: Verdict) -> str:
    return f"scores {verdict.score:g} with nothing answered." if verdict.score else ""


def _caught(answer: Answer, verdict: Verdict) -> str:
    if not verdict.lost:
        return "scores full marks."
    if set(verdict.failed) != set(answer.caught_by):
        named = ", ".join(answer.caught_by) or "no check"
        return f"names {named}, but is caught by {', '.join(verdict.failed)}."
    record = verdict.failed[answer.caught_by[0]]
    said = record.hint or record.why or record.observed  # a plain assert has only its message
    if " ".join((answer.hint or "").split()) not in " ".join(said.split()):
        return f"should draw the hint {answer.hint!r}, but draws {said!r}."
    return ""
