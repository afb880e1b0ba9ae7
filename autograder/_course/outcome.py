"""What a command did for one student."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Outcome:
    """One row of a command's result. `detail` explains the status, where that is not obvious."""

    student: str
    status: str
    detail: str = ""
    score: float | None = None
    max_score: float | None = None
    notes: tuple[str, ...] = ()
