"""A logger to give to nbgrader, which keeps its messages and prints nothing."""

from __future__ import annotations

import logging
import re

_SAYS_NOTHING = ("There was an error processing", "Please see the")
# A traceback's last frame, and all that follows it: the exception, which may have many lines.
_RAISED = re.compile(r".*^  File [^\n]*\n(?: [^\n]*\n)*(?:\w+\.)*(.*)", re.MULTILINE | re.DOTALL)


class NbgraderLog(logging.Logger):
    """Collects nbgrader's warnings, and its errors as one `cause`.

    nbgrader logs the cause of a failure and its fix, and then raises an exception that says less.
    """

    def __init__(self) -> None:
        super().__init__("nbgrader", logging.WARNING)
        self.warnings: list[str] = []
        self._errors: list[str] = []

    @property
    def cause(self) -> str:
        return "\n".join(self._errors)

    def handle(self, record: logging.LogRecord) -> None:
        text = record.getMessage().strip()
        if record.levelno == logging.WARNING:
            self.warnings.append(" ".join(text.split()))
            return
        if text.startswith("Traceback") and (raised := _RAISED.match(text)):
            text = raised[1].partition("\n\nFailed validating")[0]  # the rest is a JSON schema
            text = "\n".join(line.strip() for line in text.split("\n") if line.strip())
        is_repeat = any(text.partition(": ")[2] == earlier for earlier in self._errors)
        if not (text.startswith(_SAYS_NOTHING) or is_repeat or text in self._errors):
            self._errors.append(text)
