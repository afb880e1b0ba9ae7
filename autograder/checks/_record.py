"""The result of one check: as data for the grader, and as text for the learner."""

from __future__ import annotations

import html
import sys
import textwrap
from dataclasses import asdict, dataclass, fields
from typing import Literal

MIME, VERSION = "application/vnd.looplab.check+json", 1
WIDTH = 80  # `nbgrader validate` cuts longer lines
Status = Literal["passed", "failed", "not_started"]
HEADINGS = {"passed": "✓ Passed", "failed": "✗ Not yet", "not_started": "○ Not started"}


@dataclass(frozen=True)
class Record:
    """The result of a check. `hidden` means that it failed on a case that was not released."""

    id: str
    title: str
    status: Status
    scenario: str = ""
    expected: str = ""
    observed: str = ""
    hint: str = ""
    lesson: str = ""
    hidden: bool = False
    why: str = ""  # an explanation, given whether the check passed or failed
    form_only: bool = False  # it asked only whether there is an answer

    @property
    def heading(self) -> str:
        return "✓ Answered" if self.form_only and self.status == "passed" else HEADINGS[self.status]

    def __str__(self) -> str:
        lines = textwrap.wrap(f"{self.heading}: {self.title}", WIDTH)
        for label, text in rows(self):
            wrapped = [row for line in text.split("\n") for row in textwrap.wrap(line, WIDTH - 12)]
            lines += [f"  {label if i == 0 else '':<10}{row}" for i, row in enumerate(wrapped)]
        return "\n".join(lines)


class CheckFailed(AssertionError):
    """The error that ends a test cell that has not earned its points."""

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.record = record

    def _render_traceback_(self) -> list[str]:
        """Return the lines that IPython shows in place of a traceback, which could leak a test."""
        return str(self.record).split("\n")


def rows(record: Record) -> list[tuple[str, str]]:
    """Return the label and text of each part of the record that the learner is shown."""
    labelled = {
        "Scenario": f"(A hidden case.) {record.scenario}" if record.hidden else record.scenario,
        "Expected": record.expected,
        "Observed": record.observed,
        "Hint": record.hint,
        "Why": record.why if record.status != "not_started" else "",
        "Revisit": record.lesson if record.status == "failed" else "",
    }
    return [(label, text) for label, text in labelled.items() if text]


def publish(record: Record, *, visible: bool) -> None:
    """Store the record in the cell's output. With `visible`, also show it to the learner."""
    ipython = sys.modules.get("IPython")
    if ipython is None or not hasattr(ipython.get_ipython(), "kernel"):
        if visible:
            print(record)
        return
    bundle: dict[str, object] = {MIME: {"version": VERSION, **asdict(record)}}
    bundle["text/plain"] = str(record) if visible else ""
    if visible and record.status == "passed":
        heading = f'<b style="color: var(--jp-success-color0, green)">{record.heading}:</b>'
        bundle["text/html"] = f"<p>{heading} {html.escape(record.title)}</p>"
    ipython.display.display(bundle, raw=True)


def parse(data: object) -> Record | None:
    """Return the record in a cell's output, or None if it is malformed or of a later version."""
    if not isinstance(data, dict) or data.get("version") != VERSION:
        return None
    flags = {name: bool(data.get(name)) for name in ("hidden", "form_only")}
    texts = {f.name: data.get(f.name) for f in fields(Record) if f.name not in flags}
    texts["why"] = data.get("why", "")
    if not all(isinstance(text, str) for text in texts.values()) or texts["status"] not in HEADINGS:
        return None
    return Record(**texts, **flags)  # type: ignore[arg-type]
