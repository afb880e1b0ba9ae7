"""Runs one job after another."""

from __future__ import annotations

import threading
from functools import partial
from pathlib import Path

from autograder._engine.attempt import Workplace
from autograder._engine.job import EngineError, Files, Job, MachineTrouble, Result, Setup
from autograder._engine.kernels import KernelSource
from autograder._engine.solution import Solution, study_solution
from autograder._engine.verdict import grade_job


class Runner:
    """A runner of jobs. Close it, since it keeps a warm process. Set `halt` to stop a job.

    With a `folder`, notebooks run there, among its files. That works only without a sandbox.
    """

    def __init__(self, setup: Setup, folder: Path | None = None) -> None:
        self._setup, self._folder = setup, folder
        self._sources: dict[str, KernelSource] = {}
        self.halt = threading.Event()
        self._workplace = Workplace(self._get_source, setup.bounds, self.halt, not folder)
        self._solution: Solution | None = None

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while self._sources:
            self._sources.popitem()[1].close()

    def run(self, job: Job, shared: Files | None = None) -> Result:
        """Run the job, and return its result. `shared` files replace the job's own.

        After an EngineError it tries once more, and raises if that fails too.
        """
        try:
            return self._run(job, shared or {})
        except MachineTrouble:
            self._solution = None  # it may have been run in the same trouble
            raise
        except EngineError:
            self.close()
            if self.halt.is_set():
                raise
        return self._run(job, shared or {})

    def _run(self, job: Job, shared: Files) -> Result:
        run = partial(self._workplace.run, shared=shared)
        if job.reference is None:
            return run(job, protections={}).result
        if self._solution is None or self._solution.id != job.reference.id:
            self._workplace.marked.clear()
            self._solution = study_solution(job, job.reference, run)
        return grade_job(job, self._solution, run)

    def _get_source(self, name: str) -> KernelSource:
        if name not in self._sources and self._setup.sandbox:
            from autograder._engine.forked import ForkedKernels

            self._sources[name] = ForkedKernels(self._setup, name)
        elif name not in self._sources:
            from autograder._engine.unsandboxed import UnsandboxedKernels

            self._sources[name] = UnsandboxedKernels(self._setup, name, self._folder)
        return self._sources[name]
