"""Confidence intervals for a measured success rate."""

from __future__ import annotations

from collections.abc import Iterable
from math import sqrt

Z = 1.959964  # for 95%


def wilson(share: float, cases: int) -> tuple[float, float]:
    """Return the 95% Wilson score interval.

    Unlike the normal approximation, it is valid for few cases, and for a share of 0 or 1.
    """
    centre, scale = share + Z**2 / (2 * cases), 1 + Z**2 / cases
    half = Z * sqrt(share * (1 - share) / cases + Z**2 / (4 * cases**2))
    return max(0.0, (centre - half) / scale), min(1.0, (centre + half) / scale)


def rate(outcomes: Iterable[bool], cases: int | None = None) -> str:
    """Return the success rate and its 95% interval as text: "8 of 40, 20% (10% to 35%)".

    Repeats of one case are not independent, so with repeats, give the number of `cases` too.
    """
    seen = list(outcomes)
    if not seen:
        return "no cases"
    share = sum(seen) / len(seen)
    low, high = wilson(share, cases or len(seen))
    return f"{sum(seen)} of {len(seen)}, {share:.0%} ({low:.0%} to {high:.0%})"
