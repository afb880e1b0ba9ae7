"""Runs one program in a sandbox of its own."""

from __future__ import annotations

import math
import os
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from looplab.errors import LooplabError
from looplab.sandbox._supervisor import Ending, Job, start_supervisor
from looplab.sandbox._visible_paths import prepare_paths
from looplab.sandbox._watch import Limits, walk_entries

Files = Mapping[str, str | bytes]
_MECHANISMS = ("bubblewrap", "landlock")
_UNPROTECTED = (
    "Own files: the code can read and change every file that you can.",
    "No network: the code can connect to anything that you can.",
    "Other processes: the code can inspect and signal yours, and so find their secrets.",
)


@dataclass(frozen=True)
class Protections:
    """What the sandbox can protect on this machine.

    `mechanism` is "bubblewrap", "landlock" or None. `missing` lists the protections that it lacks.
    """

    mechanism: str | None
    missing: tuple[str, ...] = ()

    def __str__(self) -> str:
        if not self.missing:
            return f"Sandbox: {self.mechanism}. Every protection is in place."
        lines = [f"Sandbox: {self.mechanism or 'none'}. These protections are missing:"]
        return "\n- ".join([*lines, *self.missing])


@dataclass(frozen=True)
class Result:
    """The outcome of a run in the sandbox.

    `stopped_by` names the field of Limits that ended the run. There is then no `exit_code`.
    `files` holds what the code wrote or changed in its folder, links left out.
    """

    exit_code: int | None
    stdout: str
    stderr: str
    stopped_by: str | None = None
    files: Mapping[str, bytes] = field(default_factory=dict, repr=False)

    @property
    def ok(self) -> bool:
        return self.exit_code == 0


def protections() -> Protections:
    """Try each mechanism, or the one that LOOPLAB_SANDBOX names, and return the best that works."""
    return _find_protections(os.environ.get("LOOPLAB_SANDBOX", ""))


def run(
    command: Sequence[str],
    *,
    files: Files | None = None,
    stdin: str = "",
    limits: Limits = Limits(),
    allow_unprotected: bool = False,
) -> Result:
    """Run a program in a fresh folder that holds `files`, and that is deleted afterwards.

    If no mechanism works here, this raises LooplabError, unless you `allow_unprotected`.
    """
    if isinstance(command, str) or not command:
        raise TypeError('A command is a list of words, such as ["ls", "-l"].')
    if not isinstance(stdin, str):
        raise TypeError("`stdin` is text. Give bytes as one of the `files`.")
    found = protections()
    if not (found.mechanism or allow_unprotected):
        fix = "On Linux, install bubblewrap. To run it anyway, pass allow_unprotected=True."
        raise LooplabError(f"The code was not run. {found}\n", fix)
    try:
        return _run(list(map(str, command)), files or {}, stdin, limits, found.mechanism)
    except OSError as error:
        fix = "Only the system's programs and this Python can be reached from the sandbox."
        raise LooplabError(f"{command[0]} could not be started: {error}.", fix) from None


def run_python(
    code: str,
    *,
    files: Files | None = None,
    limits: Limits = Limits(),
    allow_unprotected: bool = False,
) -> Result:
    """Run the code with this Python and its packages. The other arguments are those of `run`."""
    command = [sys.executable, "-B", "-u", "-"]
    return run(command, files=files, stdin=code, limits=limits, allow_unprotected=allow_unprotected)


def _run(
    command: list[str], files: Files, stdin: str, limits: Limits, mechanism: str | None
) -> Result:
    given = {
        Path(name).as_posix(): data.encode() if isinstance(data, str) else data
        for name, data in files.items()
    }
    with tempfile.TemporaryDirectory(prefix="looplab-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        (folder := scratch / "work").mkdir()
        for name, data in given.items():
            if folder not in (path := (folder / name).resolve()).parents:
                raise ValueError(f"The file name {name!r} leads out of the sandbox's folder.")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            path.chmod(0o700 if data.startswith(b"#!") else 0o600)
        with start_supervisor(scratch) as start:
            end: Ending = start(
                Job(command, *prepare_paths(scratch, folder), limits, stdin, mechanism)
            )
        left = {} if end.stopped_by == "files" else dict(sorted(read_files(folder)))
    made = {name: data for name, data in left.items() if given.get(name) != data}
    return Result(end.exit_code, end.stdout, end.stderr, end.stopped_by, made)


def read_files(folder: Path, max_bytes: float = math.inf) -> Iterator[tuple[str, bytes]]:
    """Yield the name and bytes of each readable regular file, up to `max_bytes` bytes in all."""
    for entry in walk_entries(str(folder)):
        with suppress(OSError):
            if entry.is_file(follow_symlinks=False) and entry.stat().st_size <= max_bytes:
                data = (path := Path(entry.path)).read_bytes()
                max_bytes -= len(data)
                yield path.relative_to(folder).as_posix(), data


@cache
def _find_protections(wanted: str) -> Protections:
    if wanted not in ("", "none", *_MECHANISMS):
        fix = f"Set it to {', '.join(_MECHANISMS)} or none, or unset it."
        raise LooplabError(f"LOOPLAB_SANDBOX is {wanted!r}.", fix)
    if sys.platform == "linux":
        for mechanism in _MECHANISMS:
            if wanted in ("", mechanism) and _is_usable(mechanism):
                gaps = () if mechanism == "bubblewrap" else _list_landlock_gaps()
                return Protections(mechanism, gaps)
        return Protections(None, _UNPROTECTED)
    detached = "Nothing left running: a process that detaches itself at once may be missed."
    return Protections(None, (*_UNPROTECTED, detached))


def _is_usable(mechanism: str) -> bool:
    try:
        return _run([sys.executable, "-S", "-c", ""], {}, "", Limits(seconds=60), mechanism).ok
    except OSError:
        return False


def _list_landlock_gaps() -> tuple[str, ...]:
    from looplab.sandbox import _landlock

    names = (
        "Hidden files: the code cannot read or write your files, but it can tell that one exists, "
        "and change its times and permissions."
    )
    signals = "Other processes: the code can signal yours, the one that watches it included."
    return (names, signals) if _landlock.read_version() < 6 else (names,)
