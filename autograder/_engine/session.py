"""Runs one notebook from top to bottom, with a new kernel whenever one is needed.

A cell that hangs is interrupted. If that fails, or the kernel dies or exceeds a limit, a new kernel
starts from fresh files and repeats the earlier cells, each only as far as it got before.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import IO

from autograder._engine import scoring
from autograder._engine.job import MB, Bounds, EngineError
from autograder._engine.kernels import PROGRESS_FILE, Kernel, KernelDied, KernelSource
from autograder._engine.outputs import Outputs, make_error_output
from autograder._notebooks.cells import grade_id, is_test
from looplab._shared.files import Json
from looplab.sandbox import _backend

_GRACE_SECONDS = 2  # the time that an interrupted cell has to end
_CHECK_INTERVAL = 0.1  # seconds between checks of the limits, while one cell runs
_MAX_CHECK_INTERVAL = 0.5  # the same, while many quick cells run


@dataclass
class _CellEnd:
    """How a cell ended. If it was stopped, `stopped` is the name of an error and the reason."""

    reply: Json = field(default_factory=dict)
    stopped: tuple[str, str] | None = None
    kernel_is_usable: bool = True


class Session:
    """One run of a notebook. `reset_files` restores the folder to how it was at the start."""

    def __init__(
        self,
        source: KernelSource,
        bounds: Bounds,
        reset_files: Callable[[], None],
        halt: threading.Event,
    ) -> None:
        self._source, self._bounds = source, bounds
        self._reset_files, self._halt = reset_files, halt
        self._outputs = Outputs(bounds)
        self._statement_limits: dict[int, int] = {}  # by the index of each cell that was stopped
        self._done, self.failed_fast = 0, False
        self.notes: list[str] = []
        self.flags: list[str] = []

    @property
    def has_run(self) -> bool:
        return self._done > 0

    def run(self, notebook: Json, *, fail_fast: bool = False) -> None:
        """Run the notebook, and fill in its outputs."""
        self._fail_fast = fail_fast
        cells = [(n, cell) for n, cell in enumerate(notebook["cells"], 1) if _should_run(cell)]
        self._deadline = time.monotonic() + self._bounds.notebook_seconds
        while self._done < len(cells) and not self._is_over():
            self._reset_files()
            self._max_file_bytes = self._measure_files() + self._bounds.files
            path = self._source.temp / PROGRESS_FILE
            with (
                path.open("w+b", 0) as progress,
                self._source.start_kernel(path, self._max_file_bytes) as kernel,
            ):
                self._last_check = time.monotonic()
                self._run_cells(kernel, progress, cells)
        left = [cell for _, cell in cells[self._done :]]
        if self.failed_fast:
            for cell in left:
                scoring.fail_cell(cell, "NotRun", "An earlier test lost points.")
        elif left:
            reason = f"The notebook was stopped after {self._bounds.notebook_seconds:g} seconds"
            for cell in left:
                scoring.fail_cell(cell, "NotRun", f"{reason}, before this cell.")
            self.flags.append(f"{reason}, with {sum(map(is_test, left))} of its tests not run.")

    def _is_over(self) -> bool:
        return self.failed_fast or time.monotonic() > self._deadline

    def _run_cells(
        self, kernel: Kernel, progress: IO[bytes], cells: list[tuple[int, Json]]
    ) -> None:
        """Run cells from the first one, until all are done or the kernel must be replaced."""
        previous: tuple[int, int] | None = None  # a cell's index, and its finished statements
        for index, (number, cell) in enumerate(cells):
            guard_options: Json | None = {} if is_test(cell) else None
            if index in self._statement_limits:
                guard_options = {"statements": self._statement_limits[index]}
                if not guard_options["statements"]:
                    continue
            is_repeat = index < self._done
            outputs = Outputs(self._bounds) if is_repeat else self._outputs
            outputs.start_cell()
            progress.seek(0)
            progress.write(b"%9d" % -1)
            end = self._execute(kernel, cell["source"], guard_options, outputs)
            finished = _read_progress(progress)
            if finished < 0 and previous and not end.kernel_is_usable:  # this cell never began
                self._limit_statements(previous[0], previous[1] - 1)
                name = _describe_cell(*cells[previous[0]])
                self.notes.append(f"{name} leaves the kernel unable to go on.")
                return
            if end.stopped:
                # If the cell finished over a limit, its last statement must not be repeated.
                is_over_limit = end.reply and not end.kernel_is_usable
                self._limit_statements(index, finished - 1 if is_over_limit else finished)
            if not is_repeat:
                self._done += 1
                self._record(number, cell, end)
                self.failed_fast = self._fail_fast and is_test(cell) and scoring.loses_points(cell)
            if not end.kernel_is_usable or self._is_over():
                return
            previous = index, finished

    def _limit_statements(self, index: int, statements: int) -> None:
        """Set how much of a cell to repeat. It always shrinks, so that restarts come to an end."""
        before = self._statement_limits.get(index, statements + 1)
        self._statement_limits[index] = max(0, min(statements, before - 1))

    def _execute(
        self, kernel: Kernel, code: str, guard_options: Json | None, outputs: Outputs
    ) -> _CellEnd:
        """Run one cell within the limits, and return how it ended."""
        began, end = time.monotonic(), _CellEnd()
        deadline = min(began + self._bounds.cell_seconds, self._deadline)
        kernel.send(code, guard_options)
        while not end.reply:
            if self._halt.is_set():
                raise EngineError("Grading was stopped.")
            try:
                for kind, content in kernel.receive(_CHECK_INTERVAL):
                    if kind == "execute_reply":
                        end.reply = content
                    else:
                        outputs.add(kind, content)
            except KernelDied:
                stopped = end.stopped or ("KernelDied", "was running when the kernel died")
                return _CellEnd({}, stopped, kernel_is_usable=False)
            now = time.monotonic()
            next_check = max(self._last_check, began) + _CHECK_INTERVAL
            is_due = now > min(next_check, self._last_check + _MAX_CHECK_INTERVAL)
            # Check after a slow cell too, so that the next cell is not blamed for what it used.
            if is_due or (end.reply and now - began > _CHECK_INTERVAL / 2):
                if reason := self._find_exceeded_limit(kernel):
                    return _CellEnd(end.reply, ("LimitExceeded", reason), kernel_is_usable=False)
                self._last_check = time.monotonic()
            if now > deadline and not end.reply:
                if end.stopped:
                    return _CellEnd({}, end.stopped, kernel_is_usable=False)
                seconds = f"{round(deadline - began, 1):g}"
                end.stopped = "CellTimeoutError", f"was still running after {seconds} seconds"
                kernel.interrupt()
                deadline = now + _GRACE_SECONDS
        return end

    def _find_exceeded_limit(self, kernel: Kernel) -> str:
        """Return what the kernel did to exceed a limit, or an empty string."""
        bounds, processes = self._bounds, kernel.processes()
        sandbox_processes = 4  # bubblewrap's own
        if len(processes) > bounds.processes + sandbox_processes:
            return f"started more than {bounds.processes} processes"
        if _backend.exceeds_memory(processes, bounds.memory):
            return f"used more than {bounds.memory / MB:g} MB of memory"
        if self._measure_files() + _backend.measure_deleted_files(processes) > self._max_file_bytes:
            return f"wrote more than {bounds.files / MB:g} MB of files"
        return ""

    def _measure_files(self) -> int:
        return _backend.measure_folders(self._source.counted_folders)

    def _record(self, number: int, cell: Json, end: _CellEnd) -> None:
        outputs, name = self._outputs, _describe_cell(number, cell)
        cell.update(outputs=outputs.outputs, execution_count=self._done)
        for output in cell["outputs"]:
            if "execution_count" in output:
                output["execution_count"] = self._done
        if end.stopped:
            error, reason = end.stopped
            scoring.fail_cell(cell, error, f"This cell {reason}.")
            self.notes.append(f"{name} {reason}. Grading goes on with the next cell.")
        elif not any(output["output_type"] == "error" for output in cell["outputs"]):
            if end.reply.get("status") != "ok":
                cell["outputs"].append(make_error_output(end.reply))
            elif outputs.error and is_test(cell):
                cell["outputs"].append(outputs.error)
        if outputs.was_cut:
            self.notes.append(f"{name} has too much output. The rest of it is cut.")
        reply = {} if end.stopped else end.reply
        if is_test(cell) and (flag := scoring.apply_report(cell, reply)):
            self.flags.append(flag)


def _describe_cell(number: int, cell: Json) -> str:
    return f"The cell {grade_id(cell) or f'at position {number}'}"


def _read_progress(progress: IO[bytes]) -> int:
    """Return how many statements the cell has finished, or -1 if it has not begun."""
    progress.seek(0)
    with suppress(ValueError):
        return int(progress.read(9))
    return 0


def _should_run(cell: Json) -> bool:
    if cell["cell_type"] != "code":
        return False
    is_skipped = "skip-execution" in cell["metadata"].get("tags", ())
    return is_test(cell) or bool(cell["source"].strip() and not is_skipped)
