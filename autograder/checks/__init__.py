"""The functions that test cells are written with. docs/authoring/checks.md shows them in use."""

from autograder.checks._expectations import attempt, expect, require
from autograder.checks._record import CheckFailed, Record
from autograder.checks._running import (
    answered,
    check,
    explain,
    fresh_cases,
    given,
    practice,
    use_seed,
)

__all__ = [
    "CheckFailed",
    "Record",
    "answered",
    "attempt",
    "check",
    "expect",
    "explain",
    "fresh_cases",
    "given",
    "practice",
    "require",
    "use_seed",
]
