"""From a description to a report."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from os import PathLike
from pathlib import Path

from looplab._shared import documents
from looplab.probe import _trials
from looplab.probe._bench import Bench, bench
from looplab.probe._description import Command, understand
from looplab.probe._report import Finding, Report


def probe(
    description: Mapping[str, object] | str | PathLike[str],
    *,
    on_command: Callable[[str], object] = lambda command: None,
) -> Report:
    """Run the program that a mapping, or a JSON or YAML file, describes.

    It runs as you, in a scratch folder with a home of its own, and not in a sandbox.
    """
    if isinstance(description, Mapping):
        about, base = understand(dict(description), "This"), Path.cwd()
    else:
        path = Path(description)
        about, base = understand(documents.read_file(path), str(path)), path.resolve().parent
    findings: list[Finding] = []
    with bench(about, base) as ready:
        for command in about.commands:
            on_command(" ".join(command.run))
            findings += _trials.try_command(ready, command)
        working = [command for command in about.commands if command.effect != "fail"]
        for command in working[:1]:
            findings += _trials.try_unknown_flag(ready, command)
        findings += _try_all_help(ready, working)
    distinct = {(f.rule, f.command, f.message): f for f in findings}
    return Report(tuple(distinct.values()), ready.calls)


def _try_all_help(ready: Bench, commands: list[Command]) -> Iterator[Finding]:
    """The top page must name each command, and each command's page the flags that it is given."""
    pages: dict[tuple[str, ...], list[str]] = {(): []}
    for command in commands:
        name = _name(ready, command)
        words = command.run + (command.confirm or []) + (command.dry_run or [])
        flags = [word.partition("=")[0] for word in words[len(name) :] if re.match("--[a-z]", word)]
        pages[()] += name[:1]
        pages.setdefault(name, []).extend(flags)
    for name, mentions in pages.items():
        leaf = bool(name) or len(pages) == 1
        yield from _trials.try_help(ready, list(name), list(dict.fromkeys(mentions)), leaf=leaf)


def _name(ready: Bench, command: Command) -> tuple[str, ...]:
    """The words that are the command and not its arguments: up to the last with its own help."""
    name: tuple[str, ...] = ()
    for count, word in enumerate(command.run[:3], 1):
        above = ready.help(name).end.stdout
        is_listed = re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", above)
        if not re.fullmatch(r"[a-z][a-z-]*", word) or (count > 1 and not is_listed):
            break
        if ready.help(command.run[:count]).end.stdout != above:
            name = tuple(command.run[:count])
    return name
