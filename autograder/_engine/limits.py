"""Runs cells in one kernel, and stops one that passes a limit."""

from __future__ import annotations

import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field

from autograder._engine.job import MB, Bounds, EngineError
from autograder._engine.kernels import Kernel, KernelDied
from autograder._engine.outputs import Outputs
from autograder._engine.trouble import Stopwatch
from looplab._shared.files import Json
from looplab.sandbox import _backend

_GRACE_SECONDS = 2  # the time that an interrupted cell has to end
_CHECK_INTERVAL = 0.1  # seconds between checks of the limits, while one cell runs
_MAX_CHECK_INTERVAL = 0.5  # the same, while many quick cells run
_MAX_EXTENSION = 3  # times its limit: the most that a cell gets back for waiting for the machine


@dataclass
class CellEnd:
    """How a cell ended. If it was stopped, `stopped` is the name of an error and the reason."""

    reply: Json = field(default_factory=dict)
    stopped: tuple[str, str] | None = None
    kernel_is_usable: bool = True
    report: Json = field(default_factory=dict)


class LimitedKernel:
    """A kernel whose `folders` may hold `max_file_bytes`. Renew `stopwatch` for each cell."""

    def __init__(
        self,
        kernel: Kernel,
        bounds: Bounds,
        folders: list[str],
        max_file_bytes: int,
        halt: threading.Event,
    ) -> None:
        self._kernel, self._bounds, self._halt = kernel, bounds, halt
        self._folders, self._max_file_bytes = folders, max_file_bytes
        self._last_check, self.stopwatch = time.monotonic(), Stopwatch()

    @property
    def extension(self) -> float:
        """The seconds that this cell gets back, for having waited for the machine."""
        return min(self.stopwatch.lost, _MAX_EXTENSION * self._bounds.cell_seconds)

    def set_up(self, message: str) -> None:
        self._kernel.send("", message)
        deadline = time.monotonic() + 120
        with suppress(KernelDied):
            while time.monotonic() < deadline:
                for kind, content in self._kernel.receive(1):
                    if kind == "execute_reply" and content.get("status") == "ok":
                        return
                    if kind == "execute_reply":
                        raise EngineError(f"A kernel could not be set up: {content.get('evalue')}")
        raise EngineError("A kernel ended while it was being set up.")

    def run(self, code: str, message: str, outputs: Outputs, notebook_deadline: float) -> CellEnd:
        """Run one cell within the limits, and return how it ended."""
        kernel = self._kernel
        began, end = time.monotonic(), CellEnd()
        deadline = min(began + self._bounds.cell_seconds, notebook_deadline)
        kernel.send(code, message)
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
                return CellEnd({}, stopped, kernel_is_usable=False)
            now = self.stopwatch.tick()
            next_check = max(self._last_check, began) + _CHECK_INTERVAL
            is_due = now > min(next_check, self._last_check + _MAX_CHECK_INTERVAL)
            # Check after a slow cell too, so that the next cell is not blamed for what it used.
            if is_due or (end.reply and now - began > _CHECK_INTERVAL / 2):
                if reason := self._find_exceeded_limit():
                    return CellEnd(end.reply, ("LimitExceeded", reason), kernel_is_usable=False)
                self._last_check = time.monotonic()
            extension = self.extension
            if now > deadline + extension and not end.reply:
                if end.stopped:
                    return CellEnd({}, end.stopped, kernel_is_usable=False)
                seconds = f"{round(deadline - began, 1):g}"
                end.stopped = "CellTimeoutError", f"was still running after {seconds} seconds"
                kernel.interrupt()
                deadline = now - extension + _GRACE_SECONDS
        return end

    def _find_exceeded_limit(self) -> str:
        """Return what the kernel did to exceed a limit, or an empty string."""
        bounds, processes = self._bounds, self._kernel.processes()
        if time.monotonic() - self.stopwatch.began > _CHECK_INTERVAL:
            self.stopwatch.sample(processes)
        sandbox_processes = 4  # bubblewrap's own
        if len(processes) > bounds.processes + sandbox_processes:
            return f"started more than {bounds.processes} processes"
        if _backend.exceeds_memory(processes, bounds.memory):
            return f"used more than {bounds.memory / MB:g} MB of memory"
        if (
            _backend.measure_folders(self._folders) + _backend.measure_deleted_files(processes)
            > self._max_file_bytes
        ):
            return f"wrote more than {bounds.files / MB:g} MB of files"
        return ""
