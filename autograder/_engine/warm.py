"""The warm process: it builds a kernel once, and forks it into a new sandbox for each notebook.

It never sees a submission or a test, so a fork can find none in its memory. When the grader ends,
for any reason, this process kills what is running and removes the scratch folder.
"""

from __future__ import annotations

import gc
import importlib
import json
import os
import pkgutil
import signal
import socket
import sys
import traceback
import warnings
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, NoReturn

from looplab._shared.files import remove_folder
from looplab.sandbox import Limits, _backend
from looplab.sandbox._backend import VisiblePaths, isolate

_REQUESTS, _MESSAGES = 3, 4  # after stdin, stdout and stderr
_TERMINALS = 128
Action = Callable[[], None]


def main() -> None:
    """Start a kernel for each request from forked.py, until the grader closes the socket."""
    grader, settings = socket.socket(fileno=int(sys.argv[1])), json.loads(sys.argv[2])
    del sys.argv[1:]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    _backend.prctl(_backend.PR_SET_CHILD_SUBREAPER, 1)
    try:
        if settings["python"]:
            run_kernel = _prepare_other_python(settings)
        else:
            run_kernel = _prepare_this_python(settings, grader)
        gc.enable()
        grader.send(b"{}")
        while (request := socket.recv_fds(grader, 100, 4))[0]:
            _run_one_kernel(settings, run_kernel, request[1], int(request[0]), grader)
    except (ConnectionError, SystemExit):
        pass
    except Exception:
        traceback.print_exc(file=sys.__stderr__)
    finally:
        _backend.kill_descendants()
        if not settings.get("will_restart"):
            remove_folder(Path(settings["scratch"]))
        os._exit(0)


def _prepare_this_python(settings: dict[str, Any], grader: socket.socket) -> Action:
    """Build the kernel and preload modules. Return the function that a fork calls to run it."""
    from autograder._engine import pipe_kernel

    kernel, (prepare_guard, start_guard) = pipe_kernel.build_kernel()
    _warm_up_shell(kernel.shell)
    for name in settings["preload"]:
        with suppress(Exception, SystemExit), warnings.catch_warnings(record=True):
            pkgutil.resolve_name(name)  # an attribute too, since pydantic's are imported on use
        if _has_threads():  # a fork would not have them
            settings["will_restart"] = True
            grader.send(json.dumps({"threaded": name}).encode())
            sys.exit()
    if explorer := sys.modules.get("looplab.widgets._core.explorer"):
        explorer.compile_templates()
    if settings["relied_on"]:
        prepare_guard(*settings["relied_on"])
    gc.collect()
    gc.freeze()  # or each fork's first collection would copy every page of memory

    def run_kernel() -> None:
        if numpy := sys.modules.get("numpy.random"):
            numpy.seed()  # the random module does this by itself after a fork
        importlib.invalidate_caches()
        pipe_kernel.serve(kernel, start_guard, _REQUESTS, _MESSAGES, settings["progress"])

    return run_kernel


def _has_threads() -> bool:
    """Return whether other threads are running, apart from jemalloc's.

    pandas loads that allocator, which starts its thread again after a fork.
    """
    with suppress(OSError):  # a thread ended while its name was being read
        names = (path.read_text() for path in Path("/proc/self/task").glob("*/comm"))
        return sum(not name.startswith("jemalloc") for name in names) > 1
    return True


def _warm_up_shell(shell: Any) -> None:
    """Format a traceback and a value, since IPython loads much code on the first of each."""
    shell.run_cell("(lambda: [].pop())()", store_history=False)
    shell.display_formatter.format([1.5])
    for name in ("last_type", "last_value", "last_traceback", "last_exc"):
        vars(sys).pop(name, None)


def _prepare_other_python(settings: dict[str, Any]) -> Action:
    """Return the function that a fork calls to start a kernel in another Python."""
    script = str(Path(__file__).with_name("pipe_kernel.py"))
    argv = [settings["python"], script, str(_REQUESTS), str(_MESSAGES), settings["progress"]]
    return lambda: os.execve(settings["python"], argv, settings["variables"])


def _run_one_kernel(
    settings: dict[str, Any],
    run_kernel: Action,
    pipes: list[int],
    max_file_size: int,
    grader: socket.socket,
) -> None:
    """Fork a kernel into a new sandbox. When the grader says stop, end all its processes."""
    with ExitStack() as stack:
        enter_sandbox = stack.enter_context(
            isolate(settings["mechanism"], VisiblePaths(**settings["visible"]))
        )
        if not (child := os.fork()):
            _run_in_child(settings, enter_sandbox, run_kernel, pipes, max_file_size)
        for pipe in pipes:
            os.close(pipe)
        grader.send(json.dumps({"pid": child}).encode())
        grader.recv(100)
    if settings["mechanism"] == "bubblewrap":  # all inside has been killed, so skip the search
        os.kill(child, signal.SIGKILL)
        with suppress(ChildProcessError):
            while os.wait():
                pass
    else:
        _backend.kill_descendants()
    grader.send(b"{}")


def _run_in_child(
    settings: dict[str, Any],
    enter_sandbox: Action,
    run_kernel: Action,
    pipes: list[int],
    max_file_size: int,
) -> NoReturn:
    """Keep only the pipes open, enter the sandbox, set the limits, and run the kernel."""
    try:
        os.setsid()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        copies = [os.dup2(pipe, 200 + index) for index, pipe in enumerate(pipes)]
        for number, pipe in enumerate(copies, 1):
            os.dup2(pipe, number)
        os.closerange(_MESSAGES + 1, os.sysconf("SC_OPEN_MAX"))
        if not (own_users := settings["mechanism"] == "bubblewrap"):
            _reserve_terminals()
        enter_sandbox()
        _backend.set_hard_limits(Limits(**settings["limits"]), max_file_size, own_users=own_users)
        run_kernel()
    except BaseException:
        traceback.print_exc(file=sys.__stderr__)
    finally:
        os._exit(1)


def _reserve_terminals() -> None:
    """Open terminals in advance, since each `!command` needs a new one.

    Landlock cannot allow opening them later without also allowing access to the user's own.
    """
    reserved = []
    with suppress(OSError):
        for _ in range(_TERMINALS):
            reserved.append(os.openpty())

    def openpty() -> tuple[int, int]:
        if not reserved:
            raise OSError(f"This sandbox has only {_TERMINALS} terminals.")
        return reserved.pop()

    def forkpty() -> tuple[int, int]:
        parent_end, child_end = openpty()
        if child := os.fork():
            os.close(child_end)
            return child, parent_end
        os.login_tty(child_end)
        return 0, -1

    os.openpty, os.forkpty = openpty, forkpty
