"""Where a course is. It imports nothing heavy, since every command asks."""

from __future__ import annotations

from pathlib import Path

CONFIG = "nbgrader_config.py"


def course_around(place: Path) -> Path | None:
    """The nearest folder, at or above `place`, that holds a course's configuration."""
    return next((p for p in (place, *place.parents) if (p / CONFIG).is_file()), None)
