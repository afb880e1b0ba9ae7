"""Takes the kernel's requests: runs the instructor's cells itself, and passes on the student's.

The first request has the settings and the key, and comes before any student's code. Each later
request and each report is sealed with that key.
"""

from __future__ import annotations

from binascii import a2b_base64
from functools import partial
from inspect import isawaitable, signature
from marshal import loads
from os import getcwd
from sys import _getframe
from types import CodeType
from typing import Any

from autograder._engine.guard import (
    answers,
    authors,
    compiler,
    findings,
    hooks,
    imports,
    names,
    privacy,
    protected,
    reach,
    seal,
    surroundings,
    tracing,
    watch,
)
from autograder._engine.guard.seal import KEY

_kernel: Any = None
_do_execute: Any = None
_run_code: Any = None
_progress: Any = None
_key = b""
_requests = _finished = _depth = _blank_lines = 0
_is_prepared = _is_given = False


def prepare(modules: list[str], words: list[str]) -> None:
    """Find what the tests rely on. The warm process does this once for all its forks."""
    global _is_prepared
    if not _key and not _is_prepared:
        _is_prepared = True
        reach.words.update(words)
        reach.add_builtins()
        imports.watch_loaded(modules)


def start(kernel: Any, progress: str) -> Any:
    """Take over the kernel, and return its new `do_execute`.

    The file `progress` gets the number of statements that the cell has finished. If the kernel
    dies, the next one can then run the cell up to the statement that killed it.
    """
    global _kernel, _do_execute, _run_code, _progress
    if _kernel is None:
        _kernel, _do_execute, _run_code = kernel, kernel.do_execute, kernel.shell.run_code
        _progress = open(progress, "r+b", buffering=0)  # noqa: PTH123, SIM115
        kernel.do_execute = authors.opaque(_execute)
        kernel.do_execute.__signature__ = signature(_execute)  # ipykernel reads it
        kernel.shell.run_code = authors.opaque(_run_statement)
        # exit() and a restart would end the kernel a moment later, in whichever cell ran then.
        kernel.shell.ask_exit = authors.opaque(lambda: None)
        kernel.shell.unobserve_all("exit_now")
    return kernel.do_execute


async def _execute(code: str, silent: bool = False, *more: Any, **options: Any) -> Any:
    """Run a cell, and return the content of its "execute_reply" message."""
    global _requests, _finished
    message: Any = (options.pop("user_expressions", None) or {}).get(KEY)
    if not _key:
        _set_up(loads(a2b_base64(message)))
        return {"status": "ok", "user_expressions": {}, "payload": [], "execution_count": 0}
    if (data := seal.unseal(_key, f"request {_requests}", message)) is None:
        return await _pass_on(code, silent, *more, **options)  # a student's code is asking
    number, request = _requests, loads(data)
    report: dict[str, Any] = {}
    _requests, _finished = _requests + 1, -1
    _count_statement()
    try:
        if "answers" in request:
            reply = {"status": "ok", "payload": [], "execution_count": 0}
            report["answers"] = _read_answers(request)
        elif "filename" in request:
            reply = await _run_instructors_cell(request, report)
        else:
            reply = await _pass_on(_start_students_cell(request, code), silent, *more, **options)
    except BaseException as error:  # the student has broken the shell itself
        reply = protected.make_error_reply(error)
    tracing.end_cell()
    report["findings"] = [(*key, where) for key, where in findings.seen.items()]
    report["shadowed"] = names.find_shadowed()
    report["flags"] = int(_kernel.shell.compile.flags) & protected.FUTURE
    sealed = seal.seal(_key, f"report {number}", ascii(report).encode())
    return {**reply, "user_expressions": {KEY: sealed}}


def _set_up(settings: dict[str, Any]) -> None:
    global _key
    folder = getcwd()  # noqa: PTH109
    findings.start(settings)
    authors.start(folder, settings["support"], settings["libraries"], reach.code_of(_execute))
    names.start(_kernel.shell.user_ns, settings)
    surroundings.hidden_files.update({f"{folder}/{n}": d for n, d in settings["hidden"].items()})
    imports.forget(settings["own_modules"])
    if findings.mode != "off":
        prepare(settings["imports"], settings["words"])
        support = {
            f"{folder}/{name}": (text, partial(_compile_module, f"{folder}/{name}", text, code))
            for name, (text, code) in settings["modules"].items()
        }
        imports.start(settings["imports"], support)
        surroundings.start(folder, settings)
        privacy.install()
        watch.start()
    _key = settings["key"]


def _compile_module(path: str, text: bytes, compiled: bytes) -> CodeType:
    code = loads(compiled) if compiled else compiler.compile_module(text, path)
    code = compiler.link(code, hooks.HOOKS, path)
    authors.add_instructors(code)
    return code


def _read_answers(request: dict[str, Any]) -> dict[str, Any]:
    values = {name: names.notebook[name] for name in request["answers"] if name in names.notebook}
    names.check(values)
    if findings.mode == "strict":
        values = {name: names.pick(value, name) for name, value in values.items()}
    return answers.encode_all(request["answers"], values)


async def _run_instructors_cell(request: dict[str, Any], report: dict[str, Any]) -> dict[str, Any]:
    global _depth
    _depth += 1
    try:
        return await protected.run_cell(_kernel, request, report, _count_statement)
    finally:
        _depth -= 1


def _start_students_cell(request: dict[str, Any], code: str) -> str:
    """Return the code to run. A cell that was stopped before is repeated only as far as it got."""
    global _blank_lines, _is_given
    findings.has_student_run = True
    findings.last_cell, _is_given = request["name"], request["is_given"]
    _blank_lines = code[: len(code) - len(code.lstrip())].count("\n")  # IPython drops them
    if findings.mode == "strict":
        tracing.start_cell()
    return code if request["statements"] is None else compiler.cut(code, request["statements"])


async def _pass_on(*arguments: Any, **options: Any) -> Any:
    reply = _do_execute(*arguments, **options)
    return await reply if isawaitable(reply) else reply


async def _run_statement(code: Any, *arguments: Any, **options: Any) -> Any:
    global _depth
    if _is_by_instructor():
        authors.add_instructors(code)  # a test's cell magic runs its lines here
    else:
        authors.add_students_cell(code, findings.last_cell, _blank_lines)
    _depth += 1  # a magic may run statements of its own
    try:
        failed = await _run_code(code, *arguments, **options)
    finally:
        _depth -= 1
    if not (failed or _depth):
        _count_statement()
    return failed


def _is_by_instructor() -> bool:
    return not authors.find_student(_getframe()) if findings.running else _is_given


def _count_statement() -> None:
    global _finished
    _finished += 1
    try:
        _progress.seek(0)
        _progress.write(b"%9d" % _finished)
    except (OSError, ValueError):
        return
