"""Finding a course's folder. It imports nothing heavy, because every command uses it."""

from __future__ import annotations

from pathlib import Path

CONFIG_FILE = "nbgrader_config.py"


def find_course_root(start: Path) -> Path | None:
    """Return the nearest folder, at or above `start`, that holds a course's configuration."""
    return next((p for p in (start, *start.parents) if (p / CONFIG_FILE).is_file()), None)
