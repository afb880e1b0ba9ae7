"""How the commands that run a class lay out their results."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Any

import typer

from looplab._shared.commands import report, say

if TYPE_CHECKING:
    from autograder._course.assignment import Assignment
    from autograder._policies.edit import PolicyChange

Name = Annotated[str, typer.Argument(metavar="ASSIGNMENT", help="Its folder's name in source/.")]
AnyName = Annotated[
    str | None,
    typer.Argument(metavar="[ASSIGNMENT]", help="Its folder's name in source/. By default, all."),
]


def find(name: str | None) -> Assignment:
    """With no name, the whole course."""
    from autograder._course import config
    from autograder._course.assignment import Assignment

    return config.find_course() if name is None else Assignment.find(name)


def columns(rows: list[list[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def penalty_lines(effect: PolicyChange) -> list[str]:
    lines = [
        f"{p['student']}'s penalty on {p['assignment']}: from {p['before']:g} to {p['after']:g}."
        for p in effect.penalties
    ]
    advice = "No regrade is needed. Run `feedback` and `export` again if those have gone out."
    return lines + [advice] * bool(lines)


def finish(
    data: dict[str, Any], lines: list[str], notes: list[str], dry_run: bool, as_json: bool
) -> None:
    lines = lines + ["A dry run: nothing was changed."] * dry_run
    report(data | {"dry_run": dry_run, "notes": notes}, "\n".join(lines), as_json=as_json)
    for note in notes:
        say(f"Note: {note}")
