"""Self-consistency: the answer that most samples reach."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from looplab.reasoning._answers import parse_number


@dataclass(frozen=True)
class Tally:
    """The result of a vote. `counts` go from most votes to fewest, and ties keep their order."""

    counts: Mapping[str, int]
    abstentions: int = 0

    @property
    def winner(self) -> str | None:
        """The answer with the most votes, or None if no sample gave an answer."""
        return next(iter(self.counts), None)

    @property
    def lead(self) -> int:
        """The winner's votes minus the votes of the answer in second place."""
        first, second, *_ = *self.counts.values(), 0, 0
        return first - second

    @property
    def tie(self) -> bool:
        return bool(self.counts) and not self.lead

    @property
    def samples(self) -> int:
        return sum(self.counts.values()) + self.abstentions

    @property
    def agreement(self) -> float:
        """The winner's share of all the samples, including those that gave no answer."""
        return max(self.counts.values(), default=0) / (self.samples or 1)


def vote(answers: Iterable[str | None]) -> Tally:
    """Count the answers. None does not vote, and equal numbers such as 1/2 and 0.5 are merged."""
    if isinstance(answers, str):
        raise TypeError("vote takes a list of answers, not one text.")
    groups: dict[object, list[str]] = {}
    every = list(answers)
    for answer in every:
        if answer is not None:
            value = parse_number(answer) if isinstance(answer, str) else None
            groups.setdefault(answer if value is None else value, []).append(answer)
    ranked = sorted(groups.values(), key=len, reverse=True)  # a stable sort, so ties keep order
    return Tally({group[0]: len(group) for group in ranked}, every.count(None))


def vote_until(answers: Iterable[str | None], *, lead: int = 3, most: int = 40) -> Tally:
    """Take answers one by one, until one leads by `lead` or `most` are taken.

    If `answers` is a generator, it makes no more samples than are needed.
    """
    if lead < 1 or most < 1:
        raise ValueError("vote_until needs a `lead` and a `most` of at least 1.")
    taken = []
    for answer in islice(answers, most):
        taken.append(answer)
        if vote(taken).lead >= lead:
            break
    return vote(taken)
