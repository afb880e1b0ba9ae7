"""What late work costs. Every penalty is decided by `late_penalty`."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

from autograder._policies.formatting import format_duration

# A course's nbgrader late plugin. It is given the student, the score and the seconds late.
LatePlugin = Callable[[str, float, float], float | None]


@dataclass(frozen=True)
class LateRule:
    """What `autograder late` sets. `per_day` and `cap` are percentages of the points available."""

    per_day: float = 0
    grace_seconds: float = 0
    cap: float = 100

    def count_days(self, late: timedelta) -> int:
        """Count each day or part of one, from the end of the grace period."""
        return max(0, math.ceil((late - timedelta(seconds=self.grace_seconds)) / timedelta(days=1)))

    def cost(self, late: timedelta, points: float) -> float:
        percent = min(self.count_days(late) * self.per_day, self.cap)
        return round(points * percent / 100, 6)


def late_penalty(
    rule: LateRule | None,
    plugin: LatePlugin,
    *,
    student: str,
    late: timedelta,
    score: float,
    points: float,
    is_cut_off: bool = False,
) -> float | None:
    """Return the points that one notebook loses, or None. It never loses more than its score.

    The class's rule decides. Without one, the course's own plugin does. After the cut-off it loses
    everything, so that nbgrader's own export does not count it either.
    """
    if is_cut_off:
        return score or None
    if not late:
        return None
    cost = rule.cost(late, points) if rule else plugin(student, score, late.total_seconds())
    return max(0, min(score, cost or 0)) or None


def format_late_rule(rule: LateRule | None) -> str:
    """Return the rule as a sentence, or "" if late work loses nothing."""
    if rule is None or not rule.per_day:
        return ""
    text = f"Late work loses {rule.per_day:g}% of the points available for each day or part of one"
    if rule.grace_seconds:
        grace = format_duration(timedelta(seconds=rule.grace_seconds))
        text += f", after a grace period of {grace}"
    if rule.cap < 100:
        text += f", up to {rule.cap:g}%"
    return f"{text}."
