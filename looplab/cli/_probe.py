"""`looplab probe`: check how well a command-line program works for an agent."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from looplab._shared.commands import AsJson, report, say


def probe(
    description: Annotated[Path, typer.Argument(help="The program's commands, in YAML or JSON.")],
    as_json: AsJson = False,
) -> None:
    """Run a command-line program as an agent would, and report what would make it fail.

    Use this before you give a program to an agent. It runs as you, in a scratch folder, so do not
    point it at live data. It exits with 1 if it finds faults. Next: fix them, and probe again.

    ```yaml
    program: python notes.py
    files: [notes.py]
    setup: [note add Milk]
    commands:
      - run: note list --json
      - {run: note add Eggs --json, effect: write, dry_run: --dry-run}
      - {run: note delete 1 --json, effect: destroy, confirm: --yes}
      - {run: note delete 99 --yes, effect: fail}
    ```

    A command may also have `stdin`, `output: text` and `exit: [0, 1]`. The description may also
    have `ignore` (files), `state` (a command), `env` and `seconds`.
    """
    from looplab import probe as library  # late, since pydantic is slow to import

    found = library.probe(description, on_command=lambda words: say(f"Trying {words}"))
    report(found.as_dict(), str(found), as_json=as_json)
    raise typer.Exit(not found.ok)
