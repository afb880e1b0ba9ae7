"""Defines cases, and runs an agent on them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from looplab.clients import ModelError
from looplab.evaluation._report import Report
from looplab.evaluation._results import Result, Score
from looplab.trace import Trace


@dataclass(frozen=True)
class Case:
    """One situation to try an agent in, with the scorers that judge it.

    `play(agent)` sets up a fresh world, lets the agent work, and returns the episode.
    Each scorer takes the episode and returns a Score. `kind` is the class of case. An episode that
    is a Trace, or has `.traces`, leaves them in the result.
    """

    id: str
    kind: str
    play: Callable[[Any], Any]
    scorers: Sequence[Callable[[Any], Score]]

    def __post_init__(self) -> None:
        if not isinstance(self.scorers, Sequence) or not self.scorers:
            raise ValueError(f"The case {self.id} needs a list of scorers, or it could not fail.")

    def run(self, agent: Any) -> Result:
        """Play the case, and return its scores.

        An agent that crashes fails the case. A broken scorer or an unreachable model raises.
        """
        try:
            episode = self.play(agent)
        except (ModelError, NotImplementedError):
            raise
        except Exception as error:
            crash = Score("crash", False, f"{type(error).__name__}: {error}")
            return Result(self.id, self.kind, (crash,))
        scores = tuple(scorer(episode) for scorer in self.scorers)
        for score in scores:
            if not isinstance(score, Score):
                raise TypeError(f"A scorer of {self.id} returned {score!r}, and not a Score.")
        traces = [episode] if isinstance(episode, Trace) else getattr(episode, "traces", ())
        return Result(self.id, self.kind, scores, tuple(traces), episode)


def evaluate(agent: Any, cases: Iterable[Case], *, repeats: int = 1, label: str = "") -> Report:
    """Run every case `repeats` times. `label` says which version this is, and on what model."""
    cases = list(cases)
    if not cases or repeats < 1:
        raise ValueError("An evaluation needs at least one case, and at least one repeat.")
    [(commonest, times)] = Counter(case.id for case in cases).most_common(1)
    if times > 1:
        raise ValueError(f"{times} cases have the id {commonest!r}. Give each its own.")
    return Report(tuple(case.run(agent) for case in cases for _ in range(repeats)), label)
