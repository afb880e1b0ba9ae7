"""Presents an evaluation's results: as figures, as a table, and as a baseline on disk."""

from __future__ import annotations

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from looplab._intervals import wilson
from looplab._shared.text import align_columns, legible
from looplab.evaluation import _baseline
from looplab.evaluation._results import Result
from looplab.evaluation._statistics import pass_at_k, pass_hat_k


@dataclass(frozen=True, repr=False)
class Report:
    """The result of every run of every case. `label` names the version that was run."""

    results: tuple[Result, ...]
    label: str = ""

    @property
    def outcomes(self) -> dict[str, list[bool]]:
        """For each case, whether each of its runs passed."""
        outcomes: dict[str, list[bool]] = {}
        for result in self.results:
            outcomes.setdefault(result.case, []).append(result.passed)
        return outcomes

    @property
    def failures(self) -> list[Result]:
        return [result for result in self.results if not result.passed]

    @property
    def interval(self) -> tuple[float, float]:
        """The pass rate's 95% interval. It counts cases, since repeats are not independent."""
        return wilson(self.pass_hat(1), len(self.outcomes))

    def pass_at(self, k: int) -> float:
        return pass_at_k(self.outcomes.values(), k)

    def pass_hat(self, k: int) -> float:
        return pass_hat_k(self.outcomes.values(), k)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the scores and traces as JSON, to serve as a baseline."""
        _baseline.write(Path(path), self.results, self.label)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Report:
        return cls(*_baseline.read(Path(path)))

    def __repr__(self) -> str:
        lines = [self.label, *self._format_kinds(), *self._format_totals()]
        return legible("\n".join(filter(None, lines)))

    def _format_kinds(self) -> list[str]:
        kinds: dict[str, list[bool]] = {}
        for result in self.results:
            kinds.setdefault(result.kind, []).append(result.passed)
        rows = [(kind, f"{sum(runs)} of {len(runs)}") for kind, runs in kinds.items()]
        return [f"  {line}" for line in align_columns(rows)]

    def _format_totals(self) -> list[str]:
        (low, high), runs = self.interval, len(self.results)
        lines = [
            f"{runs - len(self.failures)} of {runs} runs pass: {self.pass_hat(1):.0%} "
            f"({low:.0%} to {high:.0%}, on {len(self.outcomes)} cases)"
        ]
        if (k := min(map(len, self.outcomes.values()))) > 1:
            lines.append(
                f"pass@{k} is {self.pass_at(k):.0%}, and pass^{k} is {self.pass_hat(k):.0%}"
            )
        return lines
