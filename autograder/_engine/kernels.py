"""The interface of both kinds of kernel, and finding the Python that a notebook asks for."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from looplab._shared.files import Json
from looplab.errors import LooplabError

if TYPE_CHECKING:
    from psutil import Process

Message = tuple[str, Json]
PROGRESS_FILE = ".progress"  # the guard's file, in the temporary folder
_PRINT_PATHS = (
    "import json, sys; print(); print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))"
)


class KernelDied(Exception):
    """The kernel's process has ended."""


class Kernel(Protocol):
    """A running kernel."""

    def send(self, code: str, message: str) -> None:
        """Start a cell. The message is for the guard."""

    def receive(self, seconds: float) -> Iterator[Message]:
        """Yield the cell's Jupyter messages that are ready. Its last one is "execute_reply"."""

    def interrupt(self) -> None: ...

    def processes(self) -> list[Process]: ...


class KernelSource(Protocol):
    """A maker of kernels, one at a time, that work in `folder` and may also write to `temp`."""

    folder: Path
    temp: Path
    counted_folders: list[str]  # for the limit on files
    is_same_python: bool  # so that code which is compiled here runs there

    def start_kernel(self, progress: Path, max_file_size: int) -> AbstractContextManager[Kernel]:
        """Start a kernel. Leaving the block ends it, and every process that it started."""

    def clear(self) -> None:
        """Remove the files that the last kernel left."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Python:
    """A Python environment, with the variables that its kernelspec sets."""

    executable: str
    prefixes: tuple[str, ...]
    variables: dict[str, str]

    @property
    def is_current(self) -> bool:
        return Path(self.prefixes[0]).resolve() == Path(sys.prefix).resolve()


def read_kernel_name(notebook: Json) -> str:
    return str(notebook.get("metadata", {}).get("kernelspec", {}).get("name") or "python3")


@cache
def find_kernelspec(name: str) -> Any:
    """Return the installed kernel with this name, or None."""
    from jupyter_client.kernelspec import KernelSpecManager, NoSuchKernel

    try:
        return KernelSpecManager().get_kernel_spec(name)
    except NoSuchKernel:
        return None


def find_python(name: str) -> Python:
    """Return the kernel's Python, or the current one if that kernel is not installed."""
    found = find_kernelspec(name)
    argv, variables = (found.argv, dict(found.env)) if found else (["python"], {})
    if argv[0] in ("python", "python3", f"python3.{sys.version_info.minor}", sys.executable):
        return Python(sys.executable, (sys.prefix, sys.base_prefix), variables)
    try:
        command = [*argv[: argv.index("-m")], "-c", _PRINT_PATHS]
        output = subprocess.run(command, capture_output=True, check=True, timeout=120).stdout
        executable, *prefixes = json.loads(output.splitlines()[-1])
    except (OSError, ValueError, IndexError, subprocess.SubprocessError):
        raise LooplabError(
            f"The kernel {name} does not start a Python that the sandbox can use: {argv}.",
            "Name another in c.Execute.kernel_name, or grade with --no-sandbox.",
        ) from None
    return Python(executable, tuple(prefixes), variables)
