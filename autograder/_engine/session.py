"""One notebook from top to bottom, through as many kernels as it takes.

A cell that hangs is interrupted. If that fails, or the kernel dies or passes a limit, a new kernel
starts from fresh files and repeats the earlier cells, each only as far as it got before.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import IO

from autograder._engine import evidence
from autograder._engine.job import MB, Bounds, Trouble
from autograder._engine.kernels import PROGRESS, Died, Kernel, Source
from autograder._engine.outputs import Outputs, error_output
from autograder._notebooks.cells import grade_id, is_test
from looplab._shared.files import Json
from looplab.sandbox import _backend

_GRACE = 2  # seconds that an interrupted cell has to end
_LOOK = 0.1  # seconds between looks at the limits, while one cell runs
_LATEST_LOOK = 0.5  # and while many quick ones do


@dataclass
class _Ending:
    """`stopped` is the name of an error and the reason, if the cell did not end by itself."""

    reply: Json = field(default_factory=dict)
    stopped: tuple[str, str] | None = None
    kernel_lives: bool = True


class Session:
    """Fills in the notebook's outputs. `furnish` makes the folder as it was at the start."""

    def __init__(
        self, source: Source, bounds: Bounds, furnish: Callable[[], None], halt: threading.Event
    ) -> None:
        self._source, self._bounds, self._furnish, self._halt = source, bounds, furnish, halt
        self._outputs = Outputs(bounds)
        self._as_far_as: dict[int, int] = {}  # statements, for each cell that was stopped
        self._done, self.gave_up = 0, False
        self.notes: list[str] = []
        self.flags: list[str] = []

    @property
    def has_run(self) -> bool:
        return self._done > 0

    def run(self, notebook: Json, *, hasty: bool = False) -> None:
        self._hasty = hasty
        cells = [(n, cell) for n, cell in enumerate(notebook["cells"], 1) if _is_to_run(cell)]
        self._deadline = time.monotonic() + self._bounds.notebook_seconds
        while self._done < len(cells) and not self._is_over():
            self._furnish()
            self._room = self._size_of_files() + self._bounds.files
            path = self._source.temp / PROGRESS
            with path.open("w+b", 0) as progress, self._source.kernel(path, self._room) as kernel:
                self._looked = time.monotonic()
                self._use(kernel, progress, cells)
        left = [cell for _, cell in cells[self._done :]]
        if self.gave_up:
            for cell in left:
                evidence.fail(cell, "NotRun", "An earlier test lost points.")
        elif left:
            reason = f"The notebook was stopped after {self._bounds.notebook_seconds:g} seconds"
            for cell in left:
                evidence.fail(cell, "NotRun", f"{reason}, before this cell.")
            self.flags.append(f"{reason}, with {sum(map(is_test, left))} of its tests not run.")

    def _is_over(self) -> bool:
        return self.gave_up or time.monotonic() > self._deadline

    def _use(self, kernel: Kernel, progress: IO[bytes], cells: list[tuple[int, Json]]) -> None:
        last: tuple[int, int] | None = None  # the place of the cell before, and its statements
        for place, (number, cell) in enumerate(cells):
            orders: Json | None = {} if is_test(cell) else None
            if place in self._as_far_as:
                orders = {"statements": self._as_far_as[place]}
                if not orders["statements"]:
                    continue
            is_repeat = place < self._done
            outputs = Outputs(self._bounds) if is_repeat else self._outputs
            outputs.begin()
            progress.seek(0)
            progress.write(b"%9d" % -1)
            ending = self._execute(kernel, cell["source"], orders, outputs)
            finished = _statements_in(progress)
            if finished < 0 and last and not ending.kernel_lives:  # this cell never began
                self._shorten(last[0], last[1] - 1)
                self.notes.append(f"{_name(*cells[last[0]])} leaves the kernel unable to go on.")
                return
            if ending.stopped:  # one that ended over a limit must lose its last statement
                self._shorten(place, finished - bool(ending.reply and not ending.kernel_lives))
            if not is_repeat:
                self._done += 1
                self._record(number, cell, ending)
                self.gave_up = self._hasty and is_test(cell) and evidence.loses_points(cell)
            if not ending.kernel_lives or self._is_over():
                return
            last = place, finished

    def _shorten(self, place: int, statements: int) -> None:
        """Always to fewer than before, so that repeating comes to an end."""
        before = self._as_far_as.get(place, statements + 1)
        self._as_far_as[place] = max(0, min(statements, before - 1))

    def _execute(self, kernel: Kernel, code: str, orders: Json | None, outputs: Outputs) -> _Ending:
        began, ending = time.monotonic(), _Ending()
        patience = min(began + self._bounds.cell_seconds, self._deadline)
        kernel.send(code, orders)
        while not ending.reply:
            if self._halt.is_set():
                raise Trouble("Grading was stopped.")
            try:
                for kind, content in kernel.receive(_LOOK):
                    if kind == "execute_reply":
                        ending.reply = content
                    else:
                        outputs.add(kind, content)
            except Died:
                return _Ending(
                    {}, ending.stopped or ("KernelDied", "was running when the kernel died"), False
                )
            now = time.monotonic()
            is_due = now > min(max(self._looked, began) + _LOOK, self._looked + _LATEST_LOOK)
            # After a slow cell as well, so that the next one is not blamed for what it took.
            if is_due or (ending.reply and now - began > _LOOK / 2):
                if excess := self._excess(kernel):
                    return _Ending(ending.reply, ("LimitExceeded", excess), False)
                self._looked = time.monotonic()
            if now > patience and not ending.reply:
                if ending.stopped:
                    return _Ending({}, ending.stopped, False)
                seconds = f"{round(patience - began, 1):g}"
                ending.stopped = "CellTimeoutError", f"was still running after {seconds} seconds"
                kernel.interrupt()
                patience = now + _GRACE
        return ending

    def _excess(self, kernel: Kernel) -> str:
        bounds, processes = self._bounds, kernel.processes()
        ours = 4  # bubblewrap's
        if len(processes) > bounds.processes + ours:
            return f"started more than {bounds.processes} processes"
        if _backend.uses_more(processes, bounds.memory):
            return f"used more than {bounds.memory / MB:g} MB of memory"
        if self._size_of_files() + _backend.nameless_files(processes) > self._room:
            return f"wrote more than {bounds.files / MB:g} MB of files"
        return ""

    def _size_of_files(self) -> int:
        return _backend.size_of(self._source.counted)

    def _record(self, number: int, cell: Json, ending: _Ending) -> None:
        outputs, name = self._outputs, _name(number, cell)
        cell.update(outputs=outputs.outputs, execution_count=self._done)
        for output in cell["outputs"]:
            if "execution_count" in output:
                output["execution_count"] = self._done
        if ending.stopped:
            error, reason = ending.stopped
            evidence.fail(cell, error, f"This cell {reason}.")
            self.notes.append(f"{name} {reason}. Grading goes on with the next cell.")
        elif not any(output["output_type"] == "error" for output in cell["outputs"]):
            if ending.reply.get("status") != "ok":
                cell["outputs"].append(error_output(ending.reply))
            elif outputs.error and is_test(cell):
                cell["outputs"].append(outputs.error)
        if outputs.was_cut:
            self.notes.append(f"{name} has too much output. The rest of it is cut.")
        if is_test(cell) and (
            doubt := evidence.settle(cell, {} if ending.stopped else ending.reply)
        ):
            self.flags.append(doubt)


def _name(number: int, cell: Json) -> str:
    return f"The cell {grade_id(cell) or f'at position {number}'}"


def _statements_in(progress: IO[bytes]) -> int:
    progress.seek(0)
    with suppress(ValueError):
        return int(progress.read(9))
    return 0


def _is_to_run(cell: Json) -> bool:
    if cell["cell_type"] != "code":
        return False
    is_skipped = "skip-execution" in cell["metadata"].get("tags", ())
    return is_test(cell) or bool(cell["source"].strip() and not is_skipped)
