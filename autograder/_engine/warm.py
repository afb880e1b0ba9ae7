"""A process that builds a kernel once, and forks a copy into a new sandbox for each notebook.

It never sees a submission or a test, so a copy can find none in its memory. When the grader goes,
however it goes, this process ends what is running and removes the scratch folder.
"""

from __future__ import annotations

import gc
import importlib
import json
import os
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
from looplab.sandbox._backend import Room, wall

_REQUESTS, _MESSAGES = 3, 4  # after stdin, stdout and stderr
_TERMINALS = 128
Become = Callable[[], None]


def main() -> None:
    grader, plan = socket.socket(fileno=int(sys.argv[1])), json.loads(sys.argv[2])
    del sys.argv[1:]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    _backend.prctl(_backend.PR_SET_CHILD_SUBREAPER, 1)
    try:
        become = _other_python(plan) if plan["python"] else _this_python(plan, grader)
        gc.enable()
        grader.send(b"{}")
        while (request := socket.recv_fds(grader, 100, 4))[0]:
            _run_one(plan, become, request[1], int(request[0]), grader)
    except (ConnectionError, SystemExit):
        pass
    except Exception:
        traceback.print_exc(file=sys.__stderr__)
    finally:
        _backend.end()
        if not plan.get("again"):
            remove_folder(Path(plan["scratch"]))
        os._exit(0)


def _this_python(plan: dict[str, Any], grader: socket.socket) -> Become:
    from autograder._engine import piped

    kernel, guard = piped.build()
    _rehearse(kernel.shell)
    for name in plan["preload"]:
        with suppress(Exception, SystemExit), warnings.catch_warnings(record=True):
            importlib.import_module(name)
        if _has_threads():  # which a fork would lack
            plan["again"] = True
            grader.send(json.dumps({"threaded": name}).encode())
            sys.exit()
    if explorer := sys.modules.get("looplab.widgets._core.explorer"):
        explorer.compile_templates()
    gc.collect()
    gc.freeze()  # or each copy's first collection would copy every page

    def become() -> None:
        if numpy := sys.modules.get("numpy.random"):
            numpy.seed()  # Python's own generator does this by itself
        importlib.invalidate_caches()
        piped.serve(kernel, guard, _REQUESTS, _MESSAGES, plan["progress"])

    return become


def _has_threads() -> bool:
    """The allocator that pandas brings with it has one, and starts it again after a fork."""
    with suppress(OSError):  # one that ends while we look
        names = (path.read_text() for path in Path("/proc/self/task").glob("*/comm"))
        return sum(not name.startswith("jemalloc") for name in names) > 1
    return True


def _rehearse(shell: Any) -> None:
    """IPython loads much on its first traceback and its first display."""
    shell.run_cell("(lambda: [].pop())()", store_history=False)
    shell.display_formatter.format([1.5])
    for name in ("last_type", "last_value", "last_traceback", "last_exc"):
        vars(sys).pop(name, None)


def _other_python(plan: dict[str, Any]) -> Become:
    script = str(Path(__file__).with_name("piped.py"))
    words = [plan["python"], script, str(_REQUESTS), str(_MESSAGES), plan["progress"]]
    return lambda: os.execve(plan["python"], words, plan["variables"])


def _run_one(
    plan: dict[str, Any], become: Become, pipes: list[int], most: int, grader: socket.socket
) -> None:
    with ExitStack() as stack:
        enter = stack.enter_context(wall(plan["mechanism"], Room(**plan["room"])))
        if not (child := os.fork()):
            _be_the_kernel(plan, enter, become, pipes, most)
        for pipe in pipes:
            os.close(pipe)
        grader.send(json.dumps({"pid": child}).encode())
        grader.recv(100)
    if plan["mechanism"] == "bubblewrap":  # its end has ended all inside, and looking is slow
        os.kill(child, signal.SIGKILL)
        with suppress(ChildProcessError):
            while os.wait():
                pass
    else:
        _backend.end()
    grader.send(b"{}")


def _be_the_kernel(
    plan: dict[str, Any], enter: Become, become: Become, pipes: list[int], most: int
) -> NoReturn:
    try:
        os.setsid()
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        spare = [os.dup2(pipe, 200 + place) for place, pipe in enumerate(pipes)]
        for number, pipe in enumerate(spare, 1):
            os.dup2(pipe, number)
        os.closerange(_MESSAGES + 1, os.sysconf("SC_OPEN_MAX"))
        if not (own_users := plan["mechanism"] == "bubblewrap"):
            _lay_in_terminals()
        enter()
        _backend.set_hard_limits(Limits(**plan["limits"]), most, own_users=own_users)
        become()
    except BaseException:
        traceback.print_exc(file=sys.__stderr__)
    finally:
        os._exit(1)


def _lay_in_terminals() -> None:
    """`!command` needs a new terminal, and Landlock cannot allow those without allowing yours."""
    stock = []
    with suppress(OSError):
        for _ in range(_TERMINALS):
            stock.append(os.openpty())

    def openpty() -> tuple[int, int]:
        if not stock:
            raise OSError(f"This sandbox has only {_TERMINALS} terminals.")
        return stock.pop()

    def forkpty() -> tuple[int, int]:
        ours, theirs = openpty()
        if child := os.fork():
            os.close(theirs)
            return child, ours
        os.login_tty(theirs)
        return 0, -1

    os.openpty, os.forkpty = openpty, forkpty
