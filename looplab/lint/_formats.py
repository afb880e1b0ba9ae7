"""A report in words: for a terminal, and as Markdown."""

from __future__ import annotations

import re
import textwrap
from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING

from looplab._shared.text import legible

if TYPE_CHECKING:
    from looplab.lint._findings import Finding, Report

_LABELS = ("Fix first", "Should fix", "Consider")


def summary(report: Report) -> str:
    counts = Counter(finding.severity.label for finding in report.findings)
    tally = ", ".join(f"{label}: {counts[label]}" for label in _LABELS)
    answered = sum(bool(finding.answer) for finding in report.findings)
    tools = f"{len(report.tools)} tool{'s' * (len(report.tools) != 1)}"
    return f"{tools}, about {report.tokens:,} tokens. {tally}." + f" Answered: {answered}." * bool(
        answered
    )


def text(report: Report) -> str:
    lines = []
    for severity, findings in groupby(report.findings, lambda finding: finding.severity):
        lines += [severity.label, ""]
        for finding in findings:
            lines.append(_wrap(f"{finding.rule}{_of_set(finding)}: {', '.join(finding.tools)}", 2))
            lines += [_wrap(finding.message, 4), _wrap(f"Fix: {finding.fix}", 4)]
            lines += [_wrap(f"Answered: {finding.answer}", 4), ""] if finding.answer else [""]
    lines += [f"The answer for {key} matches no finding." for key in report.unused_answers]
    return legible("\n".join([*lines, summary(report)]))


def markdown(report: Report) -> str:
    lines = ["# Tool contract report", "", summary(report), ""]
    lines += ["Tools: " + ", ".join(map(_code, report.tools)), ""]
    for severity, findings in groupby(report.findings, lambda finding: finding.severity):
        lines += [f"## {severity.label}", ""]
        for finding in findings:
            tools = ", ".join(map(_code, finding.tools))
            lines += [f"- **{finding.rule}**{_prose(_of_set(finding))}: {tools}"]
            lines += [f"  - {_prose(finding.message)}", f"  - *Fix:* {_prose(finding.fix)}"]
            lines += [f"  - *Answered:* {_prose(finding.answer)}"] * bool(finding.answer)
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
