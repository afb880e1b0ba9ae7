"""A logger to give to nbgrader, which keeps its messages and prints nothing."""

from __future__ import annotations

import logging
import re


class NbgraderLog(logging.Logger):
    """Collects nbgrader's warnings, and the `cause` of its first error.

    nbgrader logs the cause of a failure, and then raises an exception that says less.
    """

    def __init__(self) -> None:
        super().__init__("nbgrader", logging.WARNING)
        self.warnings: list[str] = []
        self.cause = ""

    def handle(self, record: logging.LogRecord) -> None:
        text = record.getMessage().strip()
        if record.levelno == logging.WARNING:
            self.warnings.append(" ".join(text.split()))
        elif text.startswith("Traceback"):
            raised = re.findall(r"^(?:\w+\.)*(\w+(?:Error|Exception): .*)", text, re.MULTILINE)
            self.cause = self.cause or (raised or text.splitlines())[-1][:300]
        elif not text.startswith("There was an error processing"):
            self.cause = self.cause or text.splitlines()[0][:300]
