"""What goes into a run, and what comes out. All of it can be sent to another machine."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from looplab._shared.files import Json

Files = Mapping[str, bytes]
MB = 1_000_000
LONGEST_PATH = 500  # characters, so that a file can be put into any folder


@dataclass(frozen=True)
class Bounds:
    """docs/teaching/grading.md explains each. All but the seconds and `processes` are bytes."""

    cell_seconds: float = 30
    notebook_seconds: float = 900
    memory: int = 2000 * MB
    processes: int = 64
    files: int = 100 * MB
    output: int = 100_000
    displays: int = 20 * MB


@dataclass(frozen=True)
class Setup:
    """`private` are the paths that the sandbox exists to hide. It refuses to run if it cannot."""

    sandbox: bool = True
    bounds: Bounds = field(default_factory=Bounds)
    preload: tuple[str, ...] = ()
    readable: tuple[str, ...] = ()
    private: tuple[str, ...] = ()
    environment: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Job:
    """The notebooks run in order, each in a kernel of its own, in a folder that holds `files`.

    A `hasty` job ends at the first test that loses points. Later cells get the error NotRun.
    """

    notebooks: Mapping[str, Json]
    files: Files = field(default_factory=dict)
    hasty: bool = False


@dataclass(frozen=True)
class Result:
    """The notebooks with their outputs, on which nbgrader's scoring rules can be trusted.

    `made` are the files that they wrote. `notes` tell of cells that were stopped or cut, and
    `flags` of scores that a person should look at.
    """

    notebooks: dict[str, Json]
    made: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)


class Trouble(Exception):
    """The grader's own machinery failed, which must cost a student nothing."""
