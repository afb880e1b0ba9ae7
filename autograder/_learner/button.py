"""`autograder check --full`, as a button in the notebook."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path

from autograder._templates.render import FOLDER
from looplab.widgets._core.widget import View, Widget, script


class CheckButton(Widget):
    _esm = script(FOLDER / "button.js")
    _shown = View("", "Run this cell for the button that marks your answers.")

    def __init__(self, notebook: str) -> None:
        super().__init__()
        self._notebook = Path(notebook).resolve()
        self.on_msg(self._check)

    def _check(self, *_: object) -> None:
        command = [sys.executable, "-X", "utf8", "-P", "-m", "autograder", "check", "--full"]
        done = subprocess.run(
            [*command, self._notebook], stdin=subprocess.DEVNULL, capture_output=True,
            encoding="utf-8", errors="replace",
        )  # fmt: skip
        advice = [line for line in done.stderr.split("\n") if not line.startswith("Checking ")]
        self.send({"text": "\n".join([*advice, done.stdout]).strip()})
