"""Compares a change with its baseline case by case, because a total can hide what broke."""

from __future__ import annotations

from dataclasses import dataclass
from statistics import fmean

from looplab._shared.text import legible
from looplab.evaluation._report import Report
from looplab.evaluation._statistics import sign_test


@dataclass(frozen=True, repr=False)
class Comparison:
    """The ids of the cases that pass less often and more often, and of those in only one report."""

    worse: tuple[str, ...]
    better: tuple[str, ...]
    dropped: tuple[str, ...]
    added: tuple[str, ...]

    @property
    def holds(self) -> bool:
        """Whether nothing got worse, and no case was left out."""
        return not (self.worse or self.dropped)

    @property
    def chance(self) -> float:
        """How often luck alone would split the changed cases so unevenly, by the sign test."""
        return sign_test(len(self.better), len(self.worse))

    def __repr__(self) -> str:
        groups = {"Worse": self.worse, "Better": self.better}
        groups |= {"No longer run": self.dropped, "New": self.added}
        lines = [f"{name} ({len(ids)}): {', '.join(ids)}" for name, ids in groups.items() if ids]
        return legible("\n".join(lines)) or "No case has changed."


def compare(baseline: Report, change: Report) -> Comparison:
    """Return the cases whose pass rate differs between the two reports."""
    before, after = (
        {case: fmean(runs) for case, runs in report.outcomes.items()}
        for report in (baseline, change)
    )
    return Comparison(
        worse=tuple(case for case in after if case in before and after[case] < before[case]),
        better=tuple(case for case in after if case in before and after[case] > before[case]),
        dropped=tuple(case for case in before if case not in after),
        added=tuple(case for case in after if case not in before),
    )
