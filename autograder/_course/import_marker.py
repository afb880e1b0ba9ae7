"""The note that `import` leaves in a student's folder, of where the work came from."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from looplab._shared.versioned import require_format

IMPORT_MARKER, FORMAT, VERSION = ".imported.json", "looplab.imported", 1


def read_import_marker(folder: Path) -> dict[str, Any]:
    """Empty if the folder came another way."""
    path = folder / IMPORT_MARKER
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored: dict[str, Any] = json.loads(path.read_bytes())
        if not (folder / "submission_secret.txt").exists():  # or else a student wrote it
            require_format(stored, FORMAT, VERSION, path)
            problems, serial = list(map(str, stored["problems"])), int(stored.get("serial", 0))
            return {**stored, "problems": problems, "serial": serial}
    return {}


def encode_import_marker(**about: object) -> bytes:
    """A grade depends on these bytes, so the same work has to go on giving the same ones."""
    return json.dumps({"format": FORMAT, "version": VERSION, **about}).encode()
