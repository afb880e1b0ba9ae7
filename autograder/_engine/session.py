"""Runs one notebook from top to bottom, with a new kernel whenever one is needed.

A cell that hangs is interrupted. If that fails, or the kernel dies or exceeds a limit, a new kernel
starts from fresh files and repeats the earlier cells, each only as far as it got before.
"""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import IO

from autograder._engine import outside, scoring
from autograder._engine.guard_link import GuardLink, name_cell
from autograder._engine.job import Bounds
from autograder._engine.kernels import PROGRESS_FILE, KernelSource
from autograder._engine.limits import CellEnd, LimitedKernel
from autograder._engine.outputs import Outputs, make_error_output
from autograder._engine.trouble import Stopwatch, has_machine_error
from autograder._notebooks.cells import grade_id, is_test
from looplab._shared.files import Json
from looplab.sandbox import _backend


class Session:
    """One run of a notebook. `reset_files` restores the folder to how it was at the start.

    By the ids of tests, it has the guard's `reports`, and the `answers` of those that are left to
    be marked outside. `plain` are the tests whose answers were plain data, and `doubtful` are
    those whose score the machine may have affected.
    """

    def __init__(
        self,
        source: KernelSource,
        bounds: Bounds,
        reset_files: Callable[[], None],
        halt: threading.Event,
        link: GuardLink,
    ) -> None:
        self._source, self._bounds, self._link = source, bounds, link
        self._reset_files, self._halt = reset_files, halt
        self._outputs = Outputs(bounds)
        self._statement_limits: dict[int, int] = {}  # by the index of each cell that was stopped
        self._done, self.failed_fast = 0, False
        self.notes: list[str] = []
        self.flags: list[str] = []
        self.reports: dict[str, Json] = {}
        self.answers: dict[str, outside.Answers] = {}
        self.plain: set[str] = set()
        self.doubtful: set[str] = set()
        self.was_paused = self._has_had_trouble = False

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
            folders = self._source.counted_folders
            max_file_bytes = _backend.measure_folders(folders) + self._bounds.files
            path = self._source.temp / PROGRESS_FILE
            with (
                path.open("w+b", 0) as progress,
                self._source.start_kernel(path, max_file_bytes) as started,
            ):
                kernel = LimitedKernel(started, self._bounds, folders, max_file_bytes, self._halt)
                kernel.set_up(self._link.start_kernel())
                self._run_cells(kernel, progress, cells)
        left = [cell for _, cell in cells[self._done :]]
        if self.failed_fast:
            for cell in left:
                scoring.fail_cell(cell, "NotRun", "An earlier test lost points.")
        elif left:
            self.doubtful.update(map(grade_id, left))
            reason = f"The notebook was stopped after {self._bounds.notebook_seconds:g} seconds"
            for cell in left:
                scoring.fail_cell(cell, "NotRun", f"{reason}, before this cell.")
            self.flags.append(f"{reason}, with {sum(map(is_test, left))} of its tests not run.")

    def _is_over(self) -> bool:
        return self.failed_fast or time.monotonic() > self._deadline

    def _run_cells(
        self, kernel: LimitedKernel, progress: IO[bytes], cells: list[tuple[int, Json]]
    ) -> None:
        """Run cells from the first one, until all are done or the kernel must be replaced."""
        previous: tuple[int, int] | None = None  # a cell's index, and its finished statements
        for index, (number, cell) in enumerate(cells):
            if (statements := self._statement_limits.get(index)) == 0:
                continue
            is_repeat = index < self._done
            outputs = Outputs(self._bounds) if is_repeat else self._outputs
            outputs.start_cell()
            progress.seek(0)
            progress.write(b"%9d" % -1)
            kernel.stopwatch = Stopwatch()
            end = self._run_cell(kernel, number, cell, statements, outputs, is_repeat=is_repeat)
            self.was_paused |= kernel.stopwatch.was_paused
            self._deadline += kernel.extension
            finished = _read_progress(progress)
            if finished < 0 and previous and not end.kernel_is_usable:  # this cell never began
                self._limit_statements(previous[0], previous[1] - 1)
                name = _describe_cell(*cells[previous[0]])
                self.notes.append(f"{name} leaves the kernel unable to go on.")
                self._has_had_trouble = True
                return
            if end.stopped:
                # If the cell finished over a limit, its last statement must not be repeated.
                is_over_limit = end.reply and not end.kernel_is_usable
                self._limit_statements(index, finished - 1 if is_over_limit else finished)
            if not is_repeat:
                self._done += 1
                self._record(number, cell, end)
                self._note_trouble(cell, end, kernel.stopwatch)
                self.failed_fast = self._fail_fast and is_test(cell) and scoring.loses_points(cell)
            if not end.kernel_is_usable or self._is_over():
                return
            previous = index, finished

    def _run_cell(
        self,
        kernel: LimitedKernel,
        number: int,
        cell: Json,
        statements: int | None,
        outputs: Outputs,
        *,
        is_repeat: bool,
    ) -> CellEnd:
        """Run a cell. Of a test that is marked outside, the kernel gets only the visible lines."""
        link, id = self._link, grade_id(cell)
        is_chosen = id in link.protection.outside
        is_on_trial = link.protection.mode == "solution" and link.plan_for(cell).answers
        if is_test(cell) and (is_chosen or is_on_trial) and not is_repeat:
            end = self._execute(kernel, *link.ask_for_answers(cell), outputs)
            if "answers" not in end.report:
                return end
            answers = outside.read_answers(link.plan_for(cell), end.report["answers"])
            if not answers.odd:
                self.plain.add(id)
            if is_chosen and all(name in link.protection.plan.literals for name, _ in answers.odd):
                self.answers[id] = answers
        is_outside = is_test(cell) and id in self.answers
        if is_outside and not link.plan_for(cell).released:
            return CellEnd({"status": "ok"})
        request = link.ask_to_run(number, cell, statements, only_visible=is_outside)
        return self._execute(kernel, *request, outputs)

    def _execute(self, kernel: LimitedKernel, code: str, message: str, outputs: Outputs) -> CellEnd:
        end = kernel.run(code, message, outputs, self._deadline)
        end.report = {} if end.stopped else self._link.read_report(end.reply)
        return end

    def _note_trouble(self, cell: Json, end: CellEnd, stopwatch: Stopwatch) -> None:
        """A cell that was stopped may leave later ones without what they need."""
        is_troubled = stopwatch.has_waited or has_machine_error(cell)
        self._has_had_trouble |= bool(end.stopped) or (is_troubled and not is_test(cell))
        reads_clock = is_test(cell) and self._link.plan_for(cell).reads_clock
        if is_troubled or reads_clock or self._has_had_trouble:
            self.doubtful.add(grade_id(cell))

    def _limit_statements(self, index: int, statements: int) -> None:
        """Set how much of a cell to repeat. It always shrinks, so that restarts come to an end."""
        before = self._statement_limits.get(index, statements + 1)
        self._statement_limits[index] = max(0, min(statements, before - 1))

    def _record(self, number: int, cell: Json, end: CellEnd) -> None:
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
        if not is_test(cell):
            scoring.restore_result(cell, is_test=False)
        elif grade_id(cell) not in self.answers:
            self._score(cell, end.report)

    def _score(self, cell: Json, report: Json) -> None:
        id, endings = grade_id(cell), self._link.protection.endings
        solution, plan = (endings or {}).get(id), self._link.plan_for(cell)
        if self._link.protection.mode == "solution":
            solution = report
        remark = scoring.apply_report(cell, report, solution, ends_in_sum=plan.ends_in_sum)
        self.reports[id] = report
        self.flags += filter(None, [remark.flag])
        self.notes += filter(None, [remark.note])


def _describe_cell(number: int, cell: Json) -> str:
    return f"T{name_cell(number, cell)[1:]}"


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
