"""`autograder import`."""

from __future__ import annotations

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from autograder.cli._printing import (
    Name,
    find_assignment,
    print_result,
)
from looplab._shared.commands import AsJson, DryRun
from looplab._shared.text import align_columns

if TYPE_CHECKING:
    pass


def import_(
    name: Name,
    file: Annotated[Path, typer.Argument(metavar="ZIP", help="All the submissions, as one zip.")],
    worksheet: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Moodle's grading worksheet, or any list with a column `submitted` or `group`.",
        ),
    ] = None,
    max_mb: Annotated[
        int, typer.Option(min=1, metavar="N", help="The most that one student's files may take.")
    ] = 100,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Bring a download from Canvas, Moodle or Blackboard into submitted/.

    Run this in place of `collect` if your class has no hub, and again for late work. It knows
    students by the roster. Next: `autograder grade`.
    """
    from autograder._lms import archives
    from autograder._lms.import_work import import_download

    assignment, limit = find_assignment(name), max_mb * archives.MB
    done = import_download(assignment, file, worksheet=worksheet, max_bytes=limit, dry_run=dry_run)
    lines = align_columns([[o.student, o.status, o.detail] for o in done.students])
    lines += [f"Not imported: {stray}: {why}." for stray, why in done.strays.items()]
    print_result(
        {"assignment": assignment.name, **asdict(done)}, lines, done.notes, dry_run, as_json
    )
    raise typer.Exit(int(bool(done.strays) or any(o.status == "flagged" for o in done.students)))


import_.__name__ = "import"  # Typer names the command after the function
