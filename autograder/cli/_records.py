"""Work from an LMS, grades for one, the report, and a class to try them on."""

from __future__ import annotations

import sys
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from autograder.cli._printing import AnyName, Name, columns, find, finish
from looplab._shared.commands import AsJson, DryRun, say
from looplab._shared.files import write_whole
from looplab.errors import LooplabError

if TYPE_CHECKING:
    from autograder._course.assignment import Assignment

_INCLUDE = {"missing": "missing", "flagged": "flagged", "unmarked": "not yet marked"}


def import_(
    name: Name,
    file: Annotated[Path, typer.Argument(metavar="ZIP", help="All the submissions, as one zip.")],
    worksheet: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Moodle's grading worksheet, or any list with a column `submitted`.",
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

    assignment, most = find(name), max_mb * archives.MB
    done = import_download(assignment, file, worksheet=worksheet, most_bytes=most, dry_run=dry_run)
    lines = columns([[o.student, o.status, o.detail] for o in done.students])
    lines += [f"Not imported: {stray}: {why}." for stray, why in done.strays.items()]
    finish({"assignment": assignment.name, **asdict(done)}, lines, done.notes, dry_run, as_json)
    raise typer.Exit(int(bool(done.strays) or any(o.status == "flagged" for o in done.students)))


import_.__name__ = "import"  # which names the command


def export(
    name: AnyName = None,
    format: Annotated[
        Literal["csv", "xlsx", "canvas", "moodle", "blackboard"] | None,
        typer.Option(case_sensitive=False, help="By default csv, with a column for each question."),
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="By default in exports/. - prints it."),
    ] = None,
    template: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A fresh export from the LMS, to take its columns from."),
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="TITLE", help="The LMS's name for the assignment.")
    ] = None,
    include: Annotated[
        list[str] | None,
        typer.Option(
            metavar="STATUS",
            help="Give 0 for `missing`, or the score so far for `flagged` or "
            "`unmarked`. Repeatable.",
        ),
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Write the grades to a spreadsheet, or to a file that your LMS takes back.

    Run this after grading and marking. Work that is missing, flagged or not yet marked is left
    blank, never zero. Next: upload the file to the LMS's gradebook.
    """
    from autograder._reports.export import export_grades

    words = [word.strip().lower() for given in include or [] for word in given.split(",")]
    if unknown := [word for word in words if word not in _INCLUDE]:
        raise LooplabError(f"--include has no {unknown[0]!r}.", f"It takes {', '.join(_INCLUDE)}.")
    if output and output.suffix.lower() == ".xlsx":
        if template or format not in (None, "xlsx"):
            raise LooplabError(f"That format is CSV, not {output.name}.", "End the name in .csv.")
        format = "xlsx"
    if (to_stdout := output == Path("-")) and as_json:
        raise LooplabError("--json and `--output -` both print.", "Give one of them.")
    if output and template and output.resolve() == template.resolve():
        raise LooplabError("That would overwrite the template.", "Give another --output.")
    course, statuses = find(name), [_INCLUDE[word] for word in words]
    made = export_grades(
        course, format, template=template, column=column, include=statuses, dry_run=dry_run
    )
    is_plain = made.format in ("csv", "xlsx")
    ending = f".{made.format}" if is_plain else f"-{made.format}.csv"
    path = _place(course, output, "exports", ending)
    lines = [f"{path}: {made.scores} scores."]
    lines += [f"Blank, as {status}: {', '.join(ids)}" for status, ids in made.blank.items()]
    kept = ", ".join(f"{who} {grade}" for who, grade in made.kept.items())
    lines += [f"The LMS's own grade is kept for: {kept}"] * bool(kept)
    lines += [f"Left out, as unknown to the LMS: {', '.join(made.left_out)}"] * bool(made.left_out)
    if to_stdout:
        sys.stdout.buffer.write(made.data.removeprefix(b"\xef\xbb\xbf"))
        for line in lines[1:] + made.notes:
            say(line)
    else:
        if not dry_run:
            write_whole(path, made.data)
        data = {key: value for key, value in asdict(made).items() if key != "data"}
        finish({"path": path, **data}, lines, made.notes, dry_run, as_json)
    unsettled = {*made.blank} - {"missing", "not due yet"}
    raise typer.Exit(int(not is_plain and bool(unsettled or made.left_out)))


def report(
    name: AnyName = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="By default in reports/.")
    ] = None,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Write one offline page: the scores, the commonest mistakes, and who needs attention.

    Run this after `grade`, before you next teach. Next: open the page, then `autograder feedback`.
    """
    from autograder._reports.class_report import build_report, render_report

    course = find(name)
    found, path = build_report(course, dry_run=dry_run), _place(course, output, "reports", ".html")
    if not dry_run:
        write_whole(path, render_report(found))
    lines = []
    for one in found["assignments"]:
        statuses = Counter(student["status"] for student in one["students"]).most_common()
        counts = ", ".join(f"{n} {status}" for status, n in statuses) or "no students"
        lines.append(f"{one['assignment']}: {counts}.")
    finish({"path": path, **found}, [*lines, f"The report: {path}"], [], dry_run, as_json)


def demo(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="A new folder for it.")] = Path(
        "demo-class"
    ),
    assignment: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="By default the first, and the one for teams."),
    ] = None,
    students: Annotated[int, typer.Option(min=1, max=400, metavar="N", help="How many.")] = 15,
    dry_run: DryRun = False,
    as_json: AsJson = False,
) -> None:
    """Make a graded class of invented students, in a course of its own.

    Run this to try the other commands: your real class's records are not touched. Next: go into
    the folder, and try what it suggests.
    """
    from autograder._demo.build import REPORT, build_demo

    made = build_demo(folder, assignment or [], students, dry_run=dry_run, progress=say)
    verb = "would hold" if dry_run else "already holds" if made.was_there else "holds"
    lines = [f"{folder} {verb} a class of {made.students} invented students. None of them is real."]
    if not dry_run:
        lines += [f"Open {folder / REPORT}, and then try:", ""]
        lines += [f"  {command}" for command in made.suggestions]
        lines += ["", "Delete the folder when you are done, or to start afresh."]
    finish({"path": folder, "invented": True, **asdict(made)}, lines, [], dry_run, as_json)


def _place(course: Assignment, output: Path | None, folder: str, ending: str) -> Path:
    default = f"{course.name or 'course'}{ending}"
    if output is None:
        path = course.home / folder / default
        return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
    if output.suffix.lower() in (".db", ".ipynb", ".py", ".zip") and output.exists():
        raise LooplabError(f"That would overwrite {output}.", f"Give a name such as {default}.")
    return output / default if output.is_dir() else output
