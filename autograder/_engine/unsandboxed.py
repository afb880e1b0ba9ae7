"""Starts kernels as Jupyter does, with no sandbox and no fork."""

from __future__ import annotations

import logging
import os
import queue
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psutil
from jupyter_client.kernelspec import KernelSpec
from jupyter_client.manager import KernelManager

from autograder._engine.guard.load import read_sources
from autograder._engine.guard.seal import KEY
from autograder._engine.job import EngineError, Setup
from autograder._engine.kernels import KernelDied, Message, find_kernelspec
from looplab._shared.files import remove_folder

_TOKENS = ("JUPYTERHUB_API_TOKEN", "JPY_API_TOKEN", "JUPYTER_TOKEN")
_MARKER = "LOOPLAB_KERNEL"  # a process that detaches itself still has it in its environment
# One expression, so that it leaves no name among the student's variables.
_INSTALL_GUARD = """(
lambda names: (exec({sources!r}["load"], names), names["load_guard"]({sources!r})[1])[1]
)({{}})(get_ipython().kernel, {path!r})"""


class UnsandboxedKernels:
    """A KernelSource with no sandbox. Given a `folder`, kernels work there and it is kept."""

    def __init__(self, setup: Setup, name: str, folder: Path | None = None) -> None:
        self._scratch = Path(tempfile.mkdtemp(prefix="looplab-")).resolve()
        self.folder, self.temp = folder or self._scratch / "work", self._scratch / "tmp"
        self.counted_folders, self._name = [str(self._scratch)], name
        self.is_same_python = False  # it may be, but a kernelspec can start anything
        self._variables = {k: v for k, v in os.environ.items() if k not in _TOKENS}
        self._variables |= dict.fromkeys(["TMPDIR", "TEMP", _MARKER], str(self.temp))
        self._variables |= {"PYTHONHASHSEED": "0", **dict(setup.environment)}

    @contextmanager
    def start_kernel(self, progress: Path, max_file_size: int) -> Iterator[_Kernel]:
        manager = KernelManager(kernel_name=self._name, log=logging.Logger("quiet", 100))
        if not find_kernelspec(self._name):
            argv = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
            manager._kernel_spec = KernelSpec(argv=argv, language="python")
        manager.connection_file = str(self._scratch / "kernel.json")
        # A socket's path must be short.
        if sys.platform == "linux" and len(str(self._scratch)) < 90:
            manager.transport, manager.ip = "ipc", str(self._scratch / "k")
        kernel = _Kernel(manager, str(self.temp))
        try:
            kernel.start(self.folder, self._variables, progress)
            yield kernel
        finally:
            kernel.close()

    def clear(self) -> None:
        for folder in (self._scratch / "work", self.temp):
            remove_folder(folder)
            folder.mkdir(exist_ok=True)

    def close(self) -> None:
        remove_folder(self._scratch)


class _Kernel:
    """A Kernel that is reached through Jupyter's sockets."""

    def __init__(self, manager: KernelManager, marker: str) -> None:
        self._manager, self._marker, self._id = manager, marker, ""
        self._client: Any = None
        self._seen: set[psutil.Process] = set()

    def start(self, folder: Path, variables: dict[str, str], progress: Path) -> None:
        discard = dict.fromkeys(["stdout", "stderr"], subprocess.DEVNULL)
        sources = read_sources(Path(__file__).with_name("guard"))
        try:
            self._manager.start_kernel(
                cwd=str(folder), env=variables, **discard,
                extra_arguments=["--HistoryManager.hist_file=:memory:"],
            )  # fmt: skip
            self._client = self._manager.client()
            self._client.start_channels(hb=False, stdin=False)
            self._client.wait_for_ready(120)
            code = _INSTALL_GUARD.format(sources=sources, path=str(progress))
            reply = self._client.execute(code, silent=True, reply=True, timeout=120)["content"]
        except (OSError, RuntimeError) as error:
            raise EngineError(f"A kernel did not start: {error}") from None
        if reply["status"] != "ok":
            raise EngineError(f"The kernel is not an IPython kernel: {reply.get('evalue')}")

    def send(self, code: str, message: str) -> None:
        content = {"code": code, "silent": False, "allow_stdin": False, "stop_on_error": False}
        content["user_expressions"] = {KEY: message}
        request = self._client.session.msg("execute_request", content)
        self._id, self._is_idle = request["header"]["msg_id"], False
        self._client.shell_channel.send(request)

    def receive(self, seconds: float) -> Iterator[Message]:
        channel = self._client.shell_channel if self._is_idle else self._client.iopub_channel
        try:
            message = channel.get_msg(timeout=seconds)
        except queue.Empty:
            if not self._manager.is_alive():
                raise KernelDied from None
            return
        except (ValueError, TypeError, KeyError):  # not a message
            return
        if message["parent_header"].get("msg_id") == self._id:
            self._is_idle |= message["content"].get("execution_state") == "idle"
            yield message["msg_type"], message["content"]

    def interrupt(self) -> None:
        with suppress(OSError, RuntimeError):
            self._manager.interrupt_kernel()

    def processes(self) -> list[psutil.Process]:
        with suppress(psutil.Error, AttributeError):
            kernel = psutil.Process(self._manager.provisioner.pid)  # type: ignore[union-attr]
            self._seen.update([kernel, *kernel.children(recursive=True)])
        return [process for process in self._seen if process.is_running()]

    def close(self) -> None:
        started = self.processes()
        if self._client:
            self._client.stop_channels()
        if self._manager.has_kernel:
            self._manager.shutdown_kernel(now=True)
        for process in [*started, *filter(self._has_marker, psutil.process_iter())]:
            with suppress(psutil.Error):
                process.kill()

    def _has_marker(self, process: psutil.Process) -> bool:
        with suppress(psutil.Error, OSError):
            return process.environ().get(_MARKER) == self._marker
        return False
