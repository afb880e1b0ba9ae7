"""Where a course is. It imports nothing heavy, since every command asks."""

from __future__ import annotations

from pathlib import Path

CONFIG_FILE = "nbgrader_config.py"


def find_course_root(place: Path) -> Path | None:
    """The nearest folder, at or above `place`, that holds a course's configuration."""
    return next((p for p in (place, *place.parents) if (p / CONFIG_FILE).is_file()), None)
