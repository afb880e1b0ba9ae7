"""Runs programs under a supervisor: a separate process that enforces their limits.

Whatever a program starts stays the supervisor's descendant, even if it detaches, so it can be
counted and killed. If the caller is killed, the supervisor still cleans up.
"""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext, suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import IO, Any

from looplab._shared.files import remove_folder
from looplab.errors import LooplabError
from looplab.sandbox import _linux, _watch
from looplab.sandbox._visible_paths import VisiblePaths
from looplab.sandbox._watch import Limits

# An empty package stands in for looplab, whose own imports would double the time to start.
_MAIN = """\
import sys, types
sys.modules["looplab"] = package = types.ModuleType("looplab")
package.__path__ = [{package!r}]
from {module} import serve
serve()
"""


@dataclass(frozen=True)
class Job:
    """A program to run.

    With `stdin` None, its input stays open and silent, as under many agents' harnesses.
    """

    command: list[str]
    visible: VisiblePaths
    variables: dict[str, str]
    limits: Limits = field(default_factory=Limits)
    stdin: str | None = ""
    mechanism: str | None = None


@dataclass(frozen=True)
class Ending:
    """How a job ended.

    `stopped_by` is a field of Limits, or "input" if it waited for input that will not come.
    """

    exit_code: int | None
    stdout: str
    stderr: str
    stopped_by: str | None = None


@contextmanager
def start_supervisor(scratch: Path | None = None) -> Iterator[Callable[[Job], Ending]]:
    """Yield a function that runs one job at a time. It raises OSError if one cannot start.

    If the caller is killed, the supervisor deletes `scratch`.
    """
    code = _MAIN.format(package=str(Path(__file__).resolve().parents[1]), module=__name__)
    with subprocess.Popen(
        [sys.executable, "-P", "-c", code, str(os.getpid()), str(scratch or "")],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        start_new_session=True,
    ) as process:

        def run(job: Job) -> Ending:
            assert process.stdin and process.stdout
            process.stdin.write(json.dumps(asdict(job)).encode() + b"\n")
            process.stdin.flush()
            if not (line := process.stdout.readline()):
                raise LooplabError("The process that watches the program was killed.", "Try again.")
            if "error" in (answer := json.loads(line)):
                raise OSError(answer["error"])
            return Ending(**answer)

        try:
            yield run
        finally:
            process.terminate()


def serve() -> None:
    """Be the supervisor: read each job from stdin, run it, and print how it ended."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    if sys.platform == "linux":
        _linux.prctl(_linux.PR_SET_CHILD_SUBREAPER, 1)
        _linux.prctl(_linux.PR_SET_PDEATHSIG, signal.SIGTERM)
    try:
        for line in sys.stdin:
            row = json.loads(line)
            job = Job(
                **row
                | {"visible": VisiblePaths(**row["visible"]), "limits": Limits(**row["limits"])}
            )
            try:
                answer = asdict(_run(job))
            except (OSError, ValueError, subprocess.SubprocessError) as error:
                answer = {"error": getattr(error, "strerror", None) or str(error)}
            print(json.dumps(answer), flush=True)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a killed caller also closes our input
        _watch.kill_descendants()
        caller, scratch = sys.argv[1:]
        if scratch and os.getppid() != int(caller):
            remove_folder(Path(scratch))


def isolate(
    mechanism: str | None, visible: VisiblePaths
) -> AbstractContextManager[Callable[[], None]]:
    """Return a context that yields the function with which a forked child isolates itself."""
    if mechanism is None:
        return nullcontext(lambda: None)
    from looplab.sandbox import _bubblewrap, _landlock  # which only import on Unix

    return {"bubblewrap": _bubblewrap.isolate, "landlock": _landlock.isolate}[mechanism](visible)


def _run(job: Job) -> Ending:
    seen: set[Any] = set()  # without a subreaper, an orphan can be found only if seen before
    with ExitStack() as stack:
        enter = stack.enter_context(isolate(job.mechanism, job.visible))
        own_processes = set(_watch.list_descendants()) if job.mechanism else set()

        def confine() -> None:
            enter()
            _watch.set_hard_limits(job.limits, max_bytes, own_users=job.mechanism == "bubblewrap")

        folders = [job.visible.folder, job.visible.temp]
        max_bytes = _watch.measure_folders(folders) + job.limits.files
        pipe, posix = subprocess.PIPE, os.name == "posix"
        process = subprocess.Popen(
            job.command, cwd=job.visible.folder, env=job.variables, stdin=pipe, stdout=pipe,
            stderr=pipe, bufsize=0, start_new_session=True, preexec_fn=confine if posix else None,
        )  # fmt: skip
        assert process.stdin and process.stdout and process.stderr
        silent_pipe = process.stdin.fileno() if job.stdin is None else None
        stack.enter_context(process.stdin)
        outputs = bytearray(), bytearray()
        threads = [
            _start_thread(_read_output, stream, kept, job.limits.output)
            for stream, kept in zip((process.stdout, process.stderr), outputs, strict=True)
        ]
        if job.stdin is not None:
            _start_thread(_write_input, process.stdin, job.stdin)
        deadline = time.monotonic() + job.limits.seconds

        def check_output() -> str | None:
            return "output" if max(map(len, outputs)) > job.limits.output else None

        def find_exceeded_limit() -> str | None:
            processes = set(filter(_watch.is_alive, _watch.list_descendants())) - own_processes
            if job.mechanism == "bubblewrap":
                processes = {p for p in processes if p.pid != process.pid}  # it only waits
            seen.update(processes)
            if len(processes) > job.limits.processes:
                return "processes"
            if _watch.exceeds_memory(processes, job.limits.memory):
                return "memory"
            if (
                _watch.measure_folders(folders) + _watch.measure_deleted_files(processes)
                > max_bytes
            ):
                return "files"
            if silent_pipe is not None and _watch.is_reading(processes, silent_pipe):
                return "input"
            return "seconds" if time.monotonic() > deadline else check_output()

        threads.append(waiter := _start_thread(process.wait))  # wait(timeout) would poll
        try:
            stopped_by = _wait(waiter, find_exceeded_limit)
        finally:
            with suppress(OSError, AttributeError):
                os.killpg(process.pid, signal.SIGKILL)
            _watch.kill_descendants(seen)
        for thread in threads:
            thread.join(1)
        is_full = _watch.measure_folders(folders) > max_bytes
        stopped_by = stopped_by or check_output() or ("files" if is_full else None)
    stdout, stderr = (kept[: int(job.limits.output)].decode(errors="replace") for kept in outputs)
    return Ending(None if stopped_by else process.returncode, stdout, stderr, stopped_by)


def _wait(waiter: threading.Thread, find_exceeded_limit: Callable[[], str | None]) -> str | None:
    while True:
        waiter.join(0.02)
        if not waiter.is_alive():
            return None
        if limit := find_exceeded_limit():
            return limit


def _start_thread(function: Callable[..., object], *arguments: object) -> threading.Thread:
    thread = threading.Thread(target=function, args=arguments, daemon=True)
    thread.start()
    return thread


def _read_output(stream: IO[bytes], kept: bytearray, most: int) -> None:
    with stream:
        while len(kept) <= most and (chunk := stream.read(65536)):
            kept += chunk


def _write_input(stream: IO[bytes], text: str) -> None:
    with suppress(OSError, ValueError), stream:
        data = memoryview(text.encode(errors="replace"))
        while data:
            data = data[stream.write(data) :]
