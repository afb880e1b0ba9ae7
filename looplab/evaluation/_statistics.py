"""Reduces repeated runs to one figure. `cases` holds, for each case, whether each run passed."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import comb
from statistics import fmean


def pass_at_k(cases: Iterable[Sequence[bool]], k: int) -> float:
    """Return the chance that at least one of k runs of a case passes."""
    return 1 - pass_hat_k(([not passed for passed in runs] for runs in cases), k)


def pass_hat_k(cases: Iterable[Sequence[bool]], k: int) -> float:
    """Return pass^k: the chance that all of k runs of a case pass."""
    counts = [(sum(map(bool, runs)), len(runs)) for runs in cases]
    fewest = min((runs for _, runs in counts), default=0)
    if not 1 <= k <= fewest:
        raise ValueError(f"k is {k}, but must be from 1 to the fewest runs of a case, {fewest}.")
    # Of all the ways to pick k of a case's runs, the share that picks only passes.
    return fmean(comb(passes, k) / comb(runs, k) for passes, runs in counts)


def sign_test(better: int, worse: int) -> float:
    """Return the chance of so uneven a split, either way, if each change were a coin toss."""
    tail = sum(comb(better + worse, n) for n in range(min(better, worse) + 1))
    return min(1.0, 2 * tail / (1 << (better + worse)))
