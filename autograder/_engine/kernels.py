"""What the two kinds of kernel have in common, and which Python a notebook asks for."""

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
KEY = "looplab"  # as in guard.py, which cannot be imported without IPython
PROGRESS = ".progress"  # the guard's file, in the temporary folder
_WHERE = (
    "import json, sys; print(); print(json.dumps([sys.executable, sys.prefix, sys.base_prefix]))"
)


class Died(Exception):
    """The kernel has gone."""


class Kernel(Protocol):
    def send(self, code: str, orders: Json | None) -> None:
        """Start a cell. With `orders`, the guard runs it."""

    def receive(self, seconds: float) -> Iterator[Message]:
        """Some of the cell's Jupyter messages, of which "execute_reply" is the last."""

    def interrupt(self) -> None: ...

    def processes(self) -> list[Process]: ...


class Source(Protocol):
    """Makes kernels, one at a time, that work in `folder` and may also write to `temp`."""

    folder: Path
    temp: Path
    counted: list[str]  # towards the limit on files

    def kernel(self, progress: Path, most: int) -> AbstractContextManager[Kernel]:
        """`most` is the longest file that it may write. Leaving ends all that it started."""

    def clear(self) -> None:
        """Leave nothing of the last kernel's."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Python:
    executable: str
    prefixes: tuple[str, ...]
    variables: dict[str, str]

    @property
    def is_ours(self) -> bool:
        return Path(self.prefixes[0]).resolve() == Path(sys.prefix).resolve()


def name_in(notebook: Json) -> str:
    return str(notebook.get("metadata", {}).get("kernelspec", {}).get("name") or "python3")


@cache
def spec(name: str) -> Any:
    """The installed kernel of that name, or None."""
    from jupyter_client.kernelspec import KernelSpecManager, NoSuchKernel

    try:
        return KernelSpecManager().get_kernel_spec(name)
    except NoSuchKernel:
        return None


def python_of(name: str) -> Python:
    """A kernel that is not installed here is taken to mean this Python."""
    found = spec(name)
    words, variables = (found.argv, dict(found.env)) if found else (["python"], {})
    if words[0] in ("python", "python3", f"python3.{sys.version_info.minor}", sys.executable):
        return Python(sys.executable, (sys.prefix, sys.base_prefix), variables)
    try:
        asked = [*words[: words.index("-m")], "-c", _WHERE]
        said = subprocess.run(asked, capture_output=True, check=True, timeout=120).stdout
        executable, *prefixes = json.loads(said.splitlines()[-1])
    except (OSError, ValueError, IndexError, subprocess.SubprocessError):
        raise LooplabError(
            f"The kernel {name} does not start a Python that the sandbox can use: {words}.",
            "Name another in c.Execute.kernel_name, or grade with --no-sandbox.",
        ) from None
    return Python(executable, tuple(prefixes), variables)
