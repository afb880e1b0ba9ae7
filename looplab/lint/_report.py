"""The linter's report, as data, as text for a terminal, and as Markdown."""

from __future__ import annotations

import re
import textwrap
from collections import Counter
from dataclasses import asdict, dataclass
from itertools import groupby
from typing import Any

from looplab._shared.text import legible, plural
from looplab.lint._findings import Finding, Severity

_LABELS = ("Fix first", "Should fix", "Consider")


@dataclass(frozen=True, repr=False)
class Report:
    """The linter's findings, most severe first. `unused_answers` matched no finding."""

    tools: tuple[str, ...]
    findings: tuple[Finding, ...]
    tokens: int
    unused_answers: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        """Whether there is no "Fix first" finding. One that has an answer still counts."""
        return not self.of(Severity.FIX_FIRST)

    def of(self, severity: str) -> list[Finding]:
        """Return the findings of one severity."""
        return [finding for finding in self.findings if finding.severity == Severity(severity)]

    def markdown(self) -> str:
        return _format_markdown(self)

    def as_dict(self) -> dict[str, Any]:
        findings = [asdict(finding) | {"tools": list(finding.tools)} for finding in self.findings]
        return {
            "format": "looplab.lint",
            "version": 1,
            "findings": findings,
            "tools": list(self.tools),
            "tokens": self.tokens,
            "unused_answers": list(self.unused_answers),
        }

    def __str__(self) -> str:
        return _format_text(self)

    def __repr__(self) -> str:
        return _format_summary(self)


def _format_summary(report: Report) -> str:
    counts = Counter(finding.severity.label for finding in report.findings)
    tally = ", ".join(f"{label}: {counts[label]}" for label in _LABELS)
    answered = sum(bool(finding.answer) for finding in report.findings)
    summary = f"{plural(len(report.tools), 'tool')}, about {report.tokens:,} tokens. {tally}."
    return f"{summary} Answered: {answered}." if answered else summary


def _format_text(report: Report) -> str:
    lines = []
    for severity, findings in groupby(report.findings, lambda finding: finding.severity):
        lines += [severity.label, ""]
        for finding in findings:
            lines.append(
                _wrap(f"{finding.rule}{_format_set_name(finding)}: {', '.join(finding.tools)}", 2)
            )
            lines += [_wrap(finding.message, 4), _wrap(f"Fix: {finding.fix}", 4)]
            lines += [_wrap(f"Answered: {finding.answer}", 4), ""] if finding.answer else [""]
    lines += [f"The answer for {key} matches no finding." for key in report.unused_answers]
    return legible("\n".join([*lines, _format_summary(report)]))


def _format_markdown(report: Report) -> str:
    lines = ["# Tool contract report", "", _format_summary(report), ""]
    lines += ["Tools: " + ", ".join(map(_format_code, report.tools)), ""]
    for severity, findings in groupby(report.findings, lambda finding: finding.severity):
        lines += [f"## {severity.label}", ""]
        for finding in findings:
            tools = ", ".join(map(_format_code, finding.tools))
            lines += [f"- **{finding.rule}**{_escape_markdown(_format_set_name(finding))}: {tools}"]
            lines += [
                f"  - {_escape_markdown(finding.message)}",
                f"  - *Fix:* {_escape_markdown(finding.fix)}",
            ]
            if finding.answer:
                lines.append(f"  - *Answered:* {_escape_markdown(finding.answer)}")
        lines.append("")
    for key in report.unused_answers:
        lines += [f"The answer for {_format_code(key)} matches no finding.", ""]
    return "\n".join(lines)


def _format_set_name(finding: Finding) -> str:
    return f" (in {finding.set})" if finding.set else ""


def _wrap(line: str, indent: int) -> str:
    margin = " " * indent
    return textwrap.fill(
        line, 96, initial_indent=margin, subsequent_indent=" " * 4, break_on_hyphens=False
    )


def _format_code(name: str) -> str:
    return "`" + (legible(name).replace("\n", " ").replace("`", "'") or " ") + "`"


def _escape_markdown(line: str) -> str:
    """Return the line with all markup escaped, except inside code spans."""
    parts = re.split(r"(`[^`]+`)", legible(line).replace("\n", " "))
    parts[::2] = [re.sub(r"([\\`*_\[\]<>&|~$#@])", r"\\\1", part) for part in parts[::2]]
    return "".join(parts)
