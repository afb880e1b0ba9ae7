"""The inputs and results of a run. All of them can be sent to another machine."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from autograder._engine.plan import Plan
from looplab._shared.files import Json

Files = Mapping[str, bytes]
MB = 1_000_000
LONGEST_PATH = 500  # characters, so that a file can be put into any folder


@dataclass(frozen=True)
class Bounds:
    """The limits on one notebook, which docs/teaching/grading-settings.md explains.

    `memory`, `files` and `displays` are in bytes, and `output` is in characters.
    """

    cell_seconds: float = 30
    notebook_seconds: float = 900
    memory: int = 2000 * MB
    processes: int = 64
    files: int = 100 * MB
    output: int = 100_000
    displays: int = 20 * MB


@dataclass(frozen=True)
class Setup:
    """The settings that all the jobs of a run share.

    `private` are the paths that the sandbox must hide. If it cannot, nothing is run.
    """

    sandbox: bool = True
    bounds: Bounds = field(default_factory=Bounds)
    preload: tuple[str, ...] = ()
    readable: tuple[str, ...] = ()
    private: tuple[str, ...] = ()
    environment: tuple[tuple[str, str], ...] = ()
    # What the tests import, and the attributes that they name. The warm process follows these.
    relied_on: tuple[tuple[str, ...], tuple[str, ...]] | None = None


@dataclass(frozen=True)
class Reference:
    """The instructor's solution, and a plan for each of its notebooks. `id` differs if they do."""

    id: str
    solution: Job
    plans: Mapping[str, Plan]


@dataclass(frozen=True)
class Job:
    """Notebooks to run in order, each in its own kernel, in a folder that holds `files`.

    With `fail_fast`, it ends at the first test that loses points. Later cells get the error NotRun.
    With a `reference` the tests are protected, and points that the machine may have cost are
    confirmed. The shared files named in `hidden_files` are there only while hidden tests run.
    """

    notebooks: Mapping[str, Json]
    files: Files = field(default_factory=dict)
    fail_fast: bool = False
    reference: Reference | None = None
    hidden_files: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Result:
    """The notebooks with their outputs, on which nbgrader's scoring rules can be trusted.

    `made` are the files that they wrote. `notes` describe cells that were stopped or cut, and
    `flags` describe scores that a person should check. `warnings` are about the assignment.
    """

    notebooks: dict[str, Json]
    made: dict[str, bytes] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


class EngineError(Exception):
    """A failure of the grader itself. It must not cost a student any points."""


class MachineTrouble(EngineError):
    """Points were lost, and the machine or the course's limits may be why."""
