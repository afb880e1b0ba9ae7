"""Kernels as Jupyter starts them, with no sandbox and no fork."""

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

from autograder._engine.job import Setup, Trouble
from autograder._engine.kernels import KEY, Died, Message, spec
from looplab._shared.files import Json, remove_folder

_TOKENS = ("JUPYTERHUB_API_TOKEN", "JPY_API_TOKEN", "JUPYTER_TOKEN")
_MARK = "LOOPLAB_KERNEL"  # a process that detaches itself still has it in its environment
_GUARD = """(lambda names: (exec({source!r}, names), names["Guard"](get_ipython().kernel, {path!r}))
)({{"__name__": "guard", "__builtins__": dict(vars(__import__("builtins")))}})"""


class OrdinaryKernels:
    """With a `folder`, they work there, and it is left as they leave it."""

    def __init__(self, setup: Setup, name: str, folder: Path | None = None) -> None:
        self._scratch = Path(tempfile.mkdtemp(prefix="looplab-")).resolve()
        self.folder, self.temp = folder or self._scratch / "work", self._scratch / "tmp"
        self.counted, self._name = [str(self._scratch)], name
        self._variables = {k: v for k, v in os.environ.items() if k not in _TOKENS}
        self._variables |= dict.fromkeys(["TMPDIR", "TEMP", _MARK], str(self.temp))
        self._variables |= {"PYTHONHASHSEED": "0", **dict(setup.environment)}

    @contextmanager
    def kernel(self, progress: Path, most: int) -> Iterator[_Kernel]:
        manager = KernelManager(kernel_name=self._name, log=logging.Logger("quiet", 100))
        if not spec(self._name):
            words = [sys.executable, "-m", "ipykernel_launcher", "-f", "{connection_file}"]
            manager._kernel_spec = KernelSpec(argv=words, language="python")
        manager.connection_file = str(self._scratch / "kernel.json")
        if sys.platform == "linux" and len(str(self._scratch)) < 90:  # a socket's path is short
            manager.transport, manager.ip = "ipc", str(self._scratch / "k")
        kernel = _Kernel(manager, str(self.temp))
        try:
            kernel.start(self.folder, self._variables, progress)
            yield kernel
        finally:
            kernel.close()

    def clear(self) -> None:
        for place in (self._scratch / "work", self.temp):
            remove_folder(place)
            place.mkdir(exist_ok=True)

    def close(self) -> None:
        remove_folder(self._scratch)


class _Kernel:
    def __init__(self, manager: KernelManager, mark: str) -> None:
        self._manager, self._mark, self._id = manager, mark, ""
        self._client: Any = None
        self._seen: set[psutil.Process] = set()

    def start(self, folder: Path, variables: dict[str, str], progress: Path) -> None:
        nothing = dict.fromkeys(["stdout", "stderr"], subprocess.DEVNULL)
        source = Path(__file__).with_name("guard.py").read_text("utf-8")
        try:
            self._manager.start_kernel(
                cwd=str(folder), env=variables, **nothing,
                extra_arguments=["--HistoryManager.hist_file=:memory:"],
            )  # fmt: skip
            self._client = self._manager.client()
            self._client.start_channels(hb=False, stdin=False)
            self._client.wait_for_ready(120)
            code = _GUARD.format(source=source, path=str(progress))
            reply = self._client.execute(code, silent=True, reply=True, timeout=120)["content"]
        except (OSError, RuntimeError) as error:
            raise Trouble(f"A kernel did not start: {error}") from None
        if reply["status"] != "ok":
            raise Trouble(f"The kernel is not one of IPython's: {reply.get('evalue')}")

    def send(self, code: str, orders: Json | None) -> None:
        content = {"code": code, "silent": False, "allow_stdin": False, "stop_on_error": False}
        content["user_expressions"] = {} if orders is None else {KEY: orders}
        request = self._client.session.msg("execute_request", content)
        self._id, self._is_idle = request["header"]["msg_id"], False
        self._client.shell_channel.send(request)

    def receive(self, seconds: float) -> Iterator[Message]:
        channel = self._client.shell_channel if self._is_idle else self._client.iopub_channel
        try:
            message = channel.get_msg(timeout=seconds)
        except queue.Empty:
            if not self._manager.is_alive():
                raise Died from None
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
        for process in [*started, *filter(self._is_marked, psutil.process_iter())]:
            with suppress(psutil.Error):
                process.kill()

    def _is_marked(self, process: psutil.Process) -> bool:
        with suppress(psutil.Error, OSError):
            return process.environ().get(_MARK) == self._mark
        return False
