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
    """`findings` come gravest first. `unused_answers` are the keys that matched none of them."""

    tools: tuple[str, ...]
    findings: tuple[Finding, ...]
    tokens: int
    unused_answers: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        """No "Fix first". An answer does not excuse one."""
        return not self.of(Severity.FIX_FIRST)

    def of(self, severity: str) -> list[Finding]:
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
            lines.append(_wrap(f"{finding.rule}{_of_set(finding)}: {', '.join(finding.tools)}", 2))
            lines += [_wrap(finding.message, 4), _wrap(f"Fix: {finding.fix}", 4)]
            lines += [_wrap(f"Answered: {finding.answer}", 4), ""] if finding.answer else [""]
    lines += [f"The answer for {key} matches no finding." for key in report.unused_answers]
    return legible("\n".join([*lines, _format_summary(report)]))


def _format_markdown(report: Report) -> str:
    lines = ["# Tool contract report", "", _format_summary(report), ""]
    lines += ["Tools: " + ", ".join(map(_code, report.tools)), ""]
    for severity, findings in groupby(report.findings, lambda finding: finding.severity):
        lines += [f"## {severity.label}", ""]
        for finding in findings:
            tools = ", ".join(map(_code, finding.tools))
            lines += [f"- **{finding.rule}**{_prose(_of_set(finding))}: {tools}"]
            lines += [f"  - {_prose(finding.message)}", f"  - *Fix:* {_prose(finding.fix)}"]
            if finding.answer:
                lines.append(f"  - *Answered:* {_prose(finding.answer)}")
        lines.append("")
    for key in report.unused_answers:
        lines += [f"The answer for {_code(key)} matches no finding.", ""]
    return "\n".join(lines)


def _of_set(finding: Finding) -> str:
    return f" (in {finding.set})" if finding.set else ""


def _wrap(line: str, indent: int) -> str:
    margin = " " * indent
    return textwrap.fill(
        line, 96, initial_indent=margin, subsequent_indent=" " * 4, break_on_hyphens=False
    )


def _code(name: str) -> str:
    return "`" + (legible(name).replace("\n", " ").replace("`", "'") or " ") + "`"


def _prose(line: str) -> str:
    """An author's words stay words: outside our own code spans, all markup is escaped."""
    parts = re.split(r"(`[^`]+`)", legible(line).replace("\n", " "))
    parts[::2] = [re.sub(r"([\\`*_\[\]<>&|~$#@])", r"\\\1", part) for part in parts[::2]]
    return "".join(parts)
