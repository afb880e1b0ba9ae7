"""The linter's findings, and their severities."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum


class Severity(StrEnum):
    FIX_FIRST = "fix-first"
    SHOULD_FIX = "should-fix"
    CONSIDER = "consider"

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


@dataclass(frozen=True)
class Finding:
    """One fault, in each of `tools`. `answer` is the author's reason for leaving it."""

    rule: str
    severity: Severity
    tools: tuple[str, ...]
    message: str
    fix: str
    answer: str = ""
    set: str = ""  # the set's name, if a document holds several sets of tools
