"""Checking that other accounts can run the course, and cannot read its solutions."""

from __future__ import annotations

import stat
import sys
from pathlib import Path

from looplab._shared import materials
from looplab.errors import LooplabError

_INSTALL_FIX = (
    "Run `sudo deploy/install.sh` in the clone, and use the `autograder` that it installs."
)


def check_locations(course: Path, folder: Path) -> None:
    """Raise if Python, Looplab, the course or the hub's `folder` is in an unsuitable place."""
    python = [Path(sys.executable).resolve(), Path(sys.base_prefix).resolve()]
    library = [Path(sys.prefix).resolve(), Path(__file__).resolve(), materials.ROOT]
    for what, paths in [("This Python", python), ("This copy of Looplab", library)]:
        for path in paths:
            if closed := find_closed_folder(path):
                raise LooplabError(
                    f"{what} is under {closed}, which students' accounts cannot enter.",
                    _INSTALL_FIX,
                )
            if path.is_relative_to(course):
                raise LooplabError(
                    f"{what} is inside the course, {course}, which must be closed to students.",
                    _INSTALL_FIX,
                )
    if (source := materials.ROOT / "source").is_dir() and not find_closed_folder(source):
        raise LooplabError(
            f"Looplab runs from a clone whose solutions every account can read: {source}.",
            _INSTALL_FIX,
        )
    if closed := find_closed_folder(course.parent):
        raise LooplabError(
            f"The course is under {closed}, which the grader's account cannot enter.",
            f"Move it, as in `sudo mv {course} /srv/`, and run this again there.",
        )
    if folder.is_relative_to(course) or course.is_relative_to(folder):
        raise LooplabError(
            f"The hub's folder, {folder}, is inside the course or contains it.",
            "Name another folder with --folder.",
        )
    if closed := find_closed_folder(folder.parent):
        raise LooplabError(
            f"The hub's folder is under {closed}, which students' accounts cannot enter.",
            "Name another folder with --folder.",
        )


def find_closed_folder(path: Path) -> Path | None:
    """Return the first folder on the way to `path` that an ordinary account cannot enter."""
    for folder in (*reversed(path.parents), path):
        if folder.is_dir() and not folder.stat().st_mode & stat.S_IXOTH:
            return folder
    return None
