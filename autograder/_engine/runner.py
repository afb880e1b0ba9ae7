"""Running one job after another."""

from __future__ import annotations

import threading
from functools import partial
from pathlib import Path

from autograder._engine.job import LONGEST_PATH, Files, Job, Result, Setup, Trouble
from autograder._engine.kernels import Source, name_in
from autograder._engine.session import Session
from looplab._shared.files import Json
from looplab.sandbox._backend import files_in


class Runner:
    """Keeps a warm process between jobs, so close it. Setting `halt` gives up the current job.

    With a `folder`, which excludes a sandbox, notebooks run there, among the files that it has.
    """

    def __init__(self, setup: Setup, folder: Path | None = None) -> None:
        self._setup, self._folder = setup, folder
        self._sources: dict[str, Source] = {}
        self.halt = threading.Event()

    def __enter__(self) -> Runner:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        while self._sources:
            self._sources.popitem()[1].close()

    def run(self, job: Job, shared: Files | None = None) -> Result:
        """`shared` files are put over the job's own. Raises Trouble if a second try fails too."""
        files = {**job.files, **(shared or {})}
        try:
            return self._run(job, files)
        except Trouble:
            self.close()
            if self.halt.is_set():
                raise
        return self._run(job, files)

    def _run(self, job: Job, given: Files) -> Result:
        result = Result({name: _unrun(notebook) for name, notebook in job.notebooks.items()})
        gave_up = False
        for name, notebook in result.notebooks.items():
            source, files = self._source(name_in(notebook)), {**given, **result.made}
            furnish = partial(_furnish, source, files)
            session = Session(source, self._setup.bounds, furnish, self.halt)
            session.gave_up = gave_up
            session.run(notebook, hasty=job.hasty)
            gave_up = session.gave_up
            if session.has_run and not self._folder:
                room = self._setup.bounds.files + sum(map(len, files.values()))
                for path, data in files_in(source.folder, room):
                    is_junk = "__pycache__" in path or len(path) > LONGEST_PATH
                    if files.get(path) != data and not is_junk:
                        result.made[path] = data
            where = f"{name}.ipynb: " if len(job.notebooks) > 1 else ""
            result.notes.extend(where + note for note in session.notes[:20])
            result.flags.extend(where + doubt for doubt in session.flags)
        return result

    def _source(self, name: str) -> Source:
        if name not in self._sources and self._setup.sandbox:
            from autograder._engine.forked import ForkedKernels

            self._sources[name] = ForkedKernels(self._setup, name)
        elif name not in self._sources:
            from autograder._engine.ordinary import OrdinaryKernels

            self._sources[name] = OrdinaryKernels(self._setup, name, self._folder)
        return self._sources[name]


def _unrun(notebook: Json) -> Json:
    """A copy in which no saved output can pass for a fresh one."""
    cells = [{**cell, "metadata": dict(cell["metadata"])} for cell in notebook["cells"]]
    for cell in cells:
        cell["metadata"].pop("looplab", None)
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return {**notebook, "cells": cells}


def _furnish(source: Source, files: Files) -> None:
    source.clear()
    for name, data in files.items():
        path = source.folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            path.chmod(0o700 if data.startswith((b"#!", b"\x7fELF")) else 0o600)
        except OSError as error:
            raise Trouble(f"{name} could not be put in place: {error.strerror}.") from None
