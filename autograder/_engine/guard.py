"""Runs test cells inside each kernel, where a student's IPython settings cannot affect them.

IPython lets a cell rewrite later cells, hide their errors and change how their values are shown.
So a test is compiled and run here instead, and the reply says whether it reached its end.

This file is sent to the kernel as text. That may be another Python, with only ipykernel.
"""

from __future__ import annotations
import __future__

import ast
import builtins
import linecache
import sys
from contextlib import contextmanager, suppress
from inspect import CO_COROUTINE, isawaitable
from numbers import Real
from traceback import walk_tb
from typing import TYPE_CHECKING, Any

from IPython.core.inputtransformer2 import TransformerManager
from IPython.core.interactiveshell import ExecutionInfo, ExecutionResult

if TYPE_CHECKING:
    from collections.abc import Iterator

KEY = "looplab"  # in a request's user_expressions, and in the reply's
_FUTURE = __future__.annotations.compiler_flag


class Guard:
    """A wrapper around a kernel's `do_execute`, which runs tests itself and passes on other cells.

    It writes to the file `progress` how many statements the cell has finished. If the kernel
    dies, the next one can then run the cell up to the statement that killed it.
    """

    def __init__(self, kernel: Any, progress: str) -> None:
        self._kernel, self._shell = kernel, kernel.shell
        self._do_execute, self._run_code = kernel.do_execute, kernel.shell.run_code
        self._transformer = TransformerManager()
        self._progress = open(progress, "r+b", buffering=0)  # noqa: PTH123, SIM115
        self._finished = self._depth = 0
        kernel.do_execute, kernel.shell.run_code = self.execute, self._run_statement
        # exit() and a restart would end the kernel a moment later, in whichever cell ran then.
        kernel.shell.ask_exit = lambda: None
        kernel.shell.unobserve_all("exit_now")

    async def execute(self, code: str, silent: bool = False, *more: Any, **options: Any) -> Any:
        """Run a cell, and return the content of its "execute_reply" message."""
        guard_options = (options.pop("user_expressions", None) or {}).get(KEY)
        self._finished = -1
        self._count_statement()
        try:
            if guard_options is not None:
                return await self._run_protected(code, guard_options.get("statements"))
            reply = self._do_execute(code, silent, *more, **options)
            return await reply if isawaitable(reply) else reply
        except BaseException as error:  # the student has broken the shell itself
            return _make_error_reply(error, [])

    async def _run_statement(self, *arguments: Any, **options: Any) -> Any:
        self._depth += 1  # a magic may run statements of its own
        try:
            failed = await self._run_code(*arguments, **options)
        finally:
            self._depth -= 1
        if not (failed or self._depth):
            self._count_statement()
        return failed

    def _count_statement(self) -> None:
        self._finished += 1
        with suppress(OSError, ValueError):
            self._progress.seek(0)
            self._progress.write(b"%9d" % self._finished)

    async def _run_protected(self, code: str, statements: int | None) -> Any:
        """Run the cell's first `statements`, or all. Return a reply that holds the report."""
        shell = self._shell
        name = f"<ipython-input-{shell.execution_count}-test>"
        outcome = ExecutionResult(_make_execution_info(code))
        outcome.execution_count = shell.execution_count
        shell.execution_count += 1
        shell.events.trigger("pre_execute")
        shell.events.trigger("pre_run_cell", outcome.info)
        try:
            source, nodes = self._parse(code)
            _restore_builtins(nodes, shell.user_ns)
            linecache.cache[name] = len(source), None, source.splitlines(True), name
            with self._use_default_settings(), _watch_stderr(name) as written, shell.builtin_trap:
                value = await self._run_nodes(nodes[:statements], name)
            report: dict[str, Any] = {"ended": True, "wrote_to_stderr": bool(written)}
            if value is not None and not _ends_in_semicolon(source, nodes[-1]):
                report.update(self._display_value(value))
                is_array = bool(getattr(value, "shape", ()))
                report["score_is_array"] = is_array and _ends_in_sum(nodes)
            reply = {"status": "ok", "user_expressions": {KEY: report}, "payload": []}
        except BaseException as error:
            outcome.error_in_exec = error
            reply = _make_error_reply(error, _find_failed_lines(name, error))
            with suppress(Exception):
                shell.showtraceback(_remove_guard_frames(error), tb_offset=0)
        shell.events.trigger("post_execute")
        shell.events.trigger("post_run_cell", outcome)
        return {**reply, "execution_count": outcome.execution_count}

    def _parse(self, code: str) -> tuple[str, list[Any]]:
        """Return the cell as plain Python, with any magics translated, and its statements."""

        def parse(source: str) -> Any:
            tree: Any = compile(source, "<test>", "exec", ast.PyCF_ONLY_AST, True)
            return tree.body

        with suppress(SyntaxError):
            return code, parse(code)
        # IPython drops blank lines at the start, which would change the line numbers.
        blank = code[: len(code) - len(code.lstrip("\n"))]
        source = blank + self._transformer.transform_cell(code)
        return source, parse(source)

    async def _run_nodes(self, nodes: list[Any], name: str) -> object:
        """Run the statements one at a time, and return the last one's value."""
        shell, value = self._shell, None
        for node in nodes:
            is_last = node is nodes[-1] and isinstance(node, ast.Expr)
            tree: Any = ast.Expression(node.value) if is_last else ast.Module([node], [])
            flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | shell.compile.flags & _FUTURE
            code = compile(tree, name, "eval" if is_last else "exec", flags, True, 0)
            shell.compile.flags |= code.co_flags & _FUTURE
            value = eval(code, shell.user_global_ns, shell.user_ns)
            if code.co_flags & CO_COROUTINE:
                value = await value
            self._count_statement()
        return value

    @contextmanager
    def _use_default_settings(self) -> Iterator[None]:
        """Undo a student's shell settings, since a magic such as %%time runs code in the shell."""
        shell = self._shell
        defaults = {
            "input_transformer_manager": self._transformer,
            "input_transformers_post": [],
            "ast_transformers": [],
            "custom_exceptions": (),
        }
        saved = {name: getattr(shell, name) for name in defaults}
        self._depth += 1
        self._kernel._forward_input(False)  # so that input() fails as it does in any other cell
        try:
            for name, value in defaults.items():
                setattr(shell, name, value)
            with shell.display_trap:
                yield
        finally:
            self._depth -= 1
            self._kernel._restore_input()
            for name, value in saved.items():
                setattr(shell, name, value)

    def _display_value(self, value: object) -> dict[str, str]:
        """Display a test's last value, and return its repr, made without the shell's formatters."""
        report = {"repr": repr(value)[:100]}
        if isinstance(value, Real) and not isinstance(value, bool):
            report["number"] = repr(float(value))
        with suppress(Exception):
            data, metadata = self._shell.display_formatter.format(value)
            if data:
                self._shell.display_pub.publish(data, {**metadata, KEY: "result"})
        return report


def _restore_builtins(nodes: list[Any], names: dict[str, Any]) -> None:
    """Edit the test to use the real built-in where a student's variable shadows it.

    After a student's `sum = 0` or `list = []`, `sum(...)` or `isinstance(x, list)` could only fail.
    """
    shadowed = {n for n in vars(builtins).keys() & names.keys() if not callable(names[n])}
    if not (shadowed := {name for name in shadowed if not name.startswith("_")}):
        return
    parts = [part for node in nodes for part in ast.walk(node)]
    shadowed -= {p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store)}
    shadowed -= {p.arg for p in parts if isinstance(p, ast.arg)}
    uses: list[ast.AST] = [part.func for part in parts if isinstance(part, ast.Call)]
    for part in parts:
        if isinstance(part, ast.Call) and getattr(part.func, "id", "") == "isinstance":
            uses += [each for types in part.args[1:2] for each in ast.walk(types)]
        elif isinstance(part, ast.Attribute):
            name = getattr(part.value, "id", "")
            if name in shadowed and not hasattr(names[name], part.attr):
                uses.append(part.value)
    for use in uses:
        if isinstance(use, ast.Name) and use.id in shadowed:
            names[f"_builtin_{use.id}"] = getattr(builtins, use.id)
            use.id = f"_builtin_{use.id}"


def _ends_in_sum(nodes: list[Any]) -> bool:
    """Return whether the test ends in a score that it has added up."""
    last, parts = nodes[-1].value, [part for node in nodes for part in ast.walk(node)]
    added = {getattr(part.target, "id", "") for part in parts if isinstance(part, ast.AugAssign)}
    compares = any(isinstance(part, ast.Compare) for part in ast.walk(last))
    return getattr(last, "id", None) in added or (isinstance(last, ast.BinOp) and compares)


def _make_execution_info(code: str) -> Any:
    info_class: Any = ExecutionInfo
    return info_class(code, False, False, True, None)


def _make_error_reply(error: BaseException, lines: list[int]) -> dict[str, Any]:
    reply = {"status": "error", "ename": type(error).__name__, "evalue": "", "traceback": []}
    with suppress(Exception):
        reply["evalue"] = str(error)[:10_000]
    return {**reply, "user_expressions": {KEY: {"lines": lines}}}


def _find_failed_lines(name: str, error: BaseException | None) -> list[int]:
    """Return the numbers of the test's lines that were running.

    It follows `__context__`, where a check's own exception keeps the original error.
    """
    lines = []
    for _ in range(20):
        if error is not None:
            steps = walk_tb(error.__traceback__)
            lines += [line for frame, line in steps if frame.f_code.co_filename == name][:50]
            error = error.__context__
    return lines


def _remove_guard_frames(error: BaseException) -> tuple[Any, Any, Any]:
    step = error.__traceback__
    while step and step.tb_frame.f_globals is globals():
        step = step.tb_next
    return type(error), error, step


def _ends_in_semicolon(source: str, last: Any) -> bool:
    line = source.encode().splitlines()[last.end_lineno - 1]
    return bool(line[last.end_col_offset :].lstrip().startswith(b";"))


@contextmanager
def _watch_stderr(name: str) -> Iterator[list[str]]:
    """Yield a list that grows if the test itself writes to stderr, which fails it in nbgrader."""
    stream: Any = sys.stderr
    written: list[str] = []

    def write(text: str) -> Any:
        frame: Any = sys._getframe(1)
        while frame.f_back and frame.f_globals.get("__name__") == "traceback":
            frame = frame.f_back
        if frame.f_code.co_filename == name:
            written.append(text[:1])
        return original(text)

    original: Any = getattr(stream, "write", None)
    with suppress(AttributeError):
        stream.write = write
    try:
        yield written
    finally:
        with suppress(AttributeError):
            stream.write = original
