"""What would stop other accounts from running the course, or let them read its solutions."""

from __future__ import annotations

import stat
import sys
from pathlib import Path

from looplab._shared import materials
from looplab.errors import LooplabError

_INSTALL = "Run `sudo deploy/install.sh` in the clone, and use the `autograder` that it installs."


def refuse_unsuitable(course: Path, folder: Path) -> None:
    python = [Path(sys.executable).resolve(), Path(sys.base_prefix).resolve()]
    library = [Path(sys.prefix).resolve(), Path(__file__).resolve(), materials.ROOT]
    for what, paths in [("This Python", python), ("This copy of Looplab", library)]:
        for path in paths:
            if closed := closed_above(path):
                raise LooplabError(
                    f"{what} is under {closed}, which students' accounts cannot enter.", _INSTALL
                )
            if path.is_relative_to(course):
                raise LooplabError(
                    f"{what} is inside the course, {course}, which must be closed to students.",
                    _INSTALL,
                )
    if (source := materials.ROOT / "source").is_dir() and not closed_above(source):
        raise LooplabError(
            f"Looplab runs from a clone whose solutions every account can read: {source}.", _INSTALL
        )
    if closed := closed_above(course.parent):
        raise LooplabError(
            f"The course is under {closed}, which the grader's account cannot enter.",
            f"Move it, as in `sudo mv {course} /srv/`, and run this again there.",
        )
    if folder.is_relative_to(course) or course.is_relative_to(folder):
        raise LooplabError(
            f"The hub's folder, {folder}, and the course lie one inside the other.",
            "Name another with --folder.",
        )
    if closed := closed_above(folder.parent):
        raise LooplabError(
            f"The hub's folder is under {closed}, which students' accounts cannot enter.",
            "Name another with --folder.",
        )


def closed_above(path: Path) -> Path | None:
    """The first folder on the way to `path` that is closed to an ordinary account."""
    steps = (step for step in (*reversed(path.parents), path) if step.exists())
    return next(
        (step for step in steps if not step.stat().st_mode & stat.S_IXOTH and step.is_dir()), None
    )
