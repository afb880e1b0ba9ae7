"""A loop that makes some work, checks it, and tries again a limited number of times."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Attempt:
    """One try at the work. `fault` is the checker's report, or None if it found nothing."""

    work: str
    fault: str | None


@dataclass(frozen=True)
class Repair:
    """The attempts that `repair` made, in order."""

    attempts: tuple[Attempt, ...]

    @property
    def work(self) -> str | None:
        """The work that passed the check. None if none did."""
        last = self.attempts[-1]
        return last.work if last.fault is None else None


def repair(
    make: Callable[[Sequence[Attempt]], str], check: Callable[[str], object], *, rounds: int = 3
) -> Repair:
    """Call `make` with the failed attempts so far, until `check` returns None or `rounds` run out.

    Whatever else `check` returns is its report, as text.
    """
    if rounds < 1:
        raise ValueError("repair needs at least one round.")
    attempts: list[Attempt] = []
    while len(attempts) < rounds and (not attempts or attempts[-1].fault is not None):
        work = make(tuple(attempts))
        if isinstance(fault := check(work), bool):
            raise TypeError(
                "`check` returns None for correct work, and otherwise says what is wrong."
            )
        attempts.append(Attempt(work, None if fault is None else str(fault)))
    return Repair(tuple(attempts))
