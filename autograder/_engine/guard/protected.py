"""Runs one of the instructor's cells, where a student's IPython settings cannot affect it.

IPython lets a cell rewrite later cells, hide their errors and change how their values are shown.
So the cell is run here instead, and the report says whether it reached its end.
"""

from __future__ import annotations
import __future__

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from enum import Enum
from inspect import CO_COROUTINE
from marshal import loads
from numbers import Real
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult

from autograder._engine.guard import (
    authors,
    comparisons,
    compiler,
    findings,
    hooks,
    names,
    privacy,
    stderr,
    surroundings,
    tracers,
    tracing,
    watch,
)
from autograder._engine.guard.seal import KEY

FUTURE = __future__.annotations.compiler_flag
_TRANSFORMER = TransformerManager()


async def run_cell(
    kernel: Any, cell: dict[str, Any], report: dict[str, Any], count_statement: Callable[[], None]
) -> dict[str, Any]:
    """Run the cell and fill in the report. Return the content of the "execute_reply" message."""
    shell, info_class = kernel.shell, ExecutionInfo
    outcome = ExecutionResult(info_class("", False, False, True, None))  # type: ignore[no-untyped-call]
    outcome.execution_count = shell.execution_count
    shell.execution_count += 1
    shell.events.trigger("pre_execute")
    shell.events.trigger("pre_run_cell", outcome.info)
    reply: dict[str, Any] = {"status": "ok", "payload": []}
    files = surroundings.write_hidden_files() if cell["hidden_lines"] else nullcontext()
    try:
        with _use_default_settings(kernel), shell.builtin_trap, files:
            await _run_watched(shell, cell, report, count_statement)
    except BaseException as error:
        outcome.error_in_exec, reply = error, make_error_reply(error)
        report["lines"] = _find_failed_lines(cell["filename"], error)
        with suppress(Exception):
            shell.showtraceback(_remove_guard_frames(error), tb_offset=0)
    findings.running = ""
    shell.events.trigger("post_execute")
    shell.events.trigger("post_run_cell", outcome)
    return {**reply, "execution_count": outcome.execution_count}


async def _run_watched(
    shell: Any, cell: dict[str, Any], report: dict[str, Any], count_statement: Callable[[], None]
) -> None:
    """Only this function says that a test has ended, so that nothing can swallow its error."""
    is_on = findings.mode != "off"
    findings.is_spoiled = False
    hooks.start_cell()
    if is_on:
        watch.check(is_between_cells=findings.has_student_run)
        names.check(cell["reads"])
    findings.has_student_run = False
    findings.running = cell["id"]
    stop_watching = stderr.start_watching()
    try:
        if is_on:
            _look_at_answers(cell)
        compiled = _compile(shell, cell)
        value = await _run_statements(shell, cell, compiled, count_statement)
        if value is not None and compiled["is_shown"]:
            report.update(_display_value(shell, value))
    finally:
        stop_watching()
        hooks.end_cell(cell["visible"])
        tracing.end_cell()
        if is_on:
            watch.check(is_between_cells=True)
            names.check(hooks.used_names)
            names.remember(cell["visible"])
    if hooks.has_failed and findings.should_undo("swallows", "a failed check"):
        findings.spoil_test()
    report.update(ended=True, is_spoiled=findings.is_spoiled, stderr=sorted(stderr.writers))


def _look_at_answers(cell: dict[str, Any]) -> None:
    for name in cell["reads"]:
        if name in cell["options"]["students"] and name in names.notebook:
            findings.lines[""] = findings.lines.get(name, "")
            comparisons.look_at(names.notebook[name])


def _compile(shell: Any, cell: dict[str, Any]) -> dict[str, Any]:
    if cell["compiled"]:
        compiled: dict[str, Any] = loads(cell["compiled"])
    else:
        flags = shell.compile.flags & FUTURE
        compiled = compiler.compile_cell(cell["source"], cell["filename"], cell["options"], flags)
    privacy.add_source(cell["filename"], compiled["source"], cell["hidden_lines"])
    return compiled


async def _run_statements(
    shell: Any, cell: dict[str, Any], compiled: dict[str, Any], count_statement: Callable[[], None]
) -> object:
    """Run the statements one at a time, and return the last one's value."""
    value, used = None, {*cell["reads"]}
    if findings.mode == "strict":
        tracing.start_cell()
    visible = _count_visible(cell, compiled)
    for number, (plain_code, bound) in enumerate(compiled["statements"][: cell["statements"]], 1):
        code = compiler.link(plain_code, hooks.HOOKS, cell["filename"])
        authors.add_instructors(code)
        if cell["is_test"]:
            privacy.add_test(code)
        shell.compile.flags |= code.co_flags & FUTURE
        hooks.used_names[:] = used.difference(bound)
        tracers.stop_profilers()
        has_failed = True
        try:
            value = eval(code, names.notebook)
            if code.co_flags & CO_COROUTINE:
                value = await value
            has_failed = False
        finally:
            if number == visible or (has_failed and number < visible):
                _show_divider(shell)
        names.remember(bound)
        used.update({*bound}.difference(cell["options"].get("private", ())))
        count_statement()
    return value if cell["statements"] is None else None


def _show_divider(shell: Any) -> None:
    """Mark where the output of the visible lines ends. Feedback shows what comes before."""
    with suppress(Exception):
        shell.display_pub.publish({compiler.DIVIDER: ""})


def _count_visible(cell: dict[str, Any], compiled: dict[str, Any]) -> int:
    """Return how many statements end above the first hidden line, or 0 if none of them prints."""
    if not (cell["is_test"] and cell["hidden_lines"]):
        return 0
    silent = [is_silent for end, is_silent in compiled["ends"] if end < cell["hidden_lines"][0]]
    return 0 if all(silent) else len(silent)


@contextmanager
def _use_default_settings(kernel: Any) -> Iterator[None]:
    """Undo a student's shell settings, since a magic such as %%time runs code in the shell."""
    shell = kernel.shell
    defaults = {
        "input_transformer_manager": _TRANSFORMER,
        "input_transformers_post": [],
        "ast_transformers": [],
        "custom_exceptions": (),
    }
    saved = {name: getattr(shell, name) for name in defaults}
    kernel._forward_input(False)  # so that input() fails as it does in any other cell
    try:
        for name, value in defaults.items():
            setattr(shell, name, value)
        with shell.display_trap:
            yield
    finally:
        kernel._restore_input()
        for name, value in saved.items():
            setattr(shell, name, value)


def _display_value(shell: Any, value: object) -> dict[str, Any]:
    """Display a cell's last value, and describe it without the shell's formatters."""
    report: dict[str, Any] = {"repr": "".join([repr(value)])[:100]}
    report["is_array"] = bool(getattr(value, "shape", ()))
    if isinstance(value, Real) and not isinstance(value, (bool, Enum)):
        report["number"] = repr(float(value))
    with suppress(Exception):
        data, metadata = shell.display_formatter.format(value)
        if data:
            shell.display_pub.publish(data, {**metadata, KEY: "result"})
    return report


def make_error_reply(error: BaseException) -> dict[str, Any]:
    reply = {"status": "error", "ename": type(error).__name__, "evalue": "", "traceback": []}
    with suppress(Exception):
        reply["evalue"] = str(error)[:10_000]
    return reply


def _find_failed_lines(filename: str, error: BaseException | None) -> list[int]:
    """Return the numbers of the test's lines that were running.

    It follows `__context__`, where a check's own exception keeps the original error.
    """
    lines: list[int] = []
    for _ in range(20):
        step = error and error.__traceback__
        while step and len(lines) < 1000:
            if authors.code_of(step.tb_frame).co_filename == filename:
                lines.append(int(step.tb_lineno or 0))
            step = step.tb_next
        error = error.__context__ if error is not None else None
    return lines


def _remove_guard_frames(error: BaseException) -> tuple[Any, Any, Any]:
    step = error.__traceback__
    while step and step.tb_next and authors.is_guard(step.tb_frame):
        step = step.tb_next
    return type(error), error, step
