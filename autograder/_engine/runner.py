"""Runs one job after another."""

from __future__ import annotations

import threading
from functools import partial
from pathlib import Path

from autograder._engine.job import LONGEST_PATH, EngineError, Files, Job, Result, Setup
from autograder._engine.kernels import KernelSource, read_kernel_name
from autograder._engine.session import Session
from looplab._shared.files import Json
from looplab.sandbox._backend import read_files


class Runner:
    """A runner of jobs. Close it, since it keeps a warm process. Set `halt` to stop a job.

    With a `folder`, notebooks run there, among its files. That works only without a sandbox.
    """

    def __init__(self, setup: Setup, folder: Path | None = None) -> None:
        self._setup, self._folder = setup, folder
        self._sources: dict[str, KernelSource] = {}
        self.halt = threading.Event()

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
        files = {**job.files, **(shared or {})}
        try:
            return self._run(job, files)
        except EngineError:
            self.close()
            if self.halt.is_set():
                raise
        return self._run(job, files)

    def _run(self, job: Job, given: Files) -> Result:
        result = Result(
            {name: _copy_without_outputs(notebook) for name, notebook in job.notebooks.items()}
        )
        failed_fast = False
        for name, notebook in result.notebooks.items():
            source, files = self._get_source(read_kernel_name(notebook)), {**given, **result.made}
            reset_files = partial(_reset_files, source, files)
            session = Session(source, self._setup.bounds, reset_files, self.halt)
            session.failed_fast = failed_fast
            session.run(notebook, fail_fast=job.fail_fast)
            failed_fast = session.failed_fast
            if session.has_run and not self._folder:
                max_bytes = self._setup.bounds.files + sum(map(len, files.values()))
                for path, data in read_files(source.folder, max_bytes):
                    is_junk = "__pycache__" in path or len(path) > LONGEST_PATH
                    if files.get(path) != data and not is_junk:
                        result.made[path] = data
            prefix = f"{name}.ipynb: " if len(job.notebooks) > 1 else ""
            result.notes.extend(prefix + note for note in session.notes[:20])
            result.flags.extend(prefix + flag for flag in session.flags)
        return result

    def _get_source(self, name: str) -> KernelSource:
        if name not in self._sources and self._setup.sandbox:
            from autograder._engine.forked import ForkedKernels

            self._sources[name] = ForkedKernels(self._setup, name)
        elif name not in self._sources:
            from autograder._engine.unsandboxed import UnsandboxedKernels

            self._sources[name] = UnsandboxedKernels(self._setup, name, self._folder)
        return self._sources[name]


def _copy_without_outputs(notebook: Json) -> Json:
    """Return a copy without saved outputs, so that none is mistaken for a new one."""
    cells = [{**cell, "metadata": dict(cell["metadata"])} for cell in notebook["cells"]]
    for cell in cells:
        cell["metadata"].pop("looplab", None)
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return {**notebook, "cells": cells}


def _reset_files(source: KernelSource, files: Files) -> None:
    source.clear()
    for name, data in files.items():
        path = source.folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            path.chmod(0o700 if data.startswith((b"#!", b"\x7fELF")) else 0o600)
        except OSError as error:
            raise EngineError(f"{name} could not be written: {error.strerror}.") from None
