"""Finding or installing configurable-http-proxy, the Node.js proxy that JupyterHub needs."""

from __future__ import annotations

import os
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path

from looplab.errors import LooplabError

NAME = "configurable-http-proxy"
_DEBIAN_MODULES = "/usr/share/nodejs"
_INSTALL_COMMANDS = f"`apt install node-{NAME}`, or `conda install -c conda-forge {NAME}`"


def find_or_install(private: Path, say: Callable[[str], None]) -> str:
    """Return the proxy's path. If PATH has no suitable one, install one in the `private` folder."""
    local_copy = private / "proxy/node_modules/.bin" / NAME
    found = shutil.which(NAME)
    if found and Path(found).resolve().is_relative_to(_DEBIAN_MODULES):
        os.environ.setdefault("NODE_PATH", _DEBIAN_MODULES)  # only Debian's Node.js looks here
    if found and not _is_python_script(Path(found)):
        return found
    if not local_copy.exists():
        if not (npm := shutil.which("npm")):
            cause = f"{found} is the Python port, which drops kernels' connections."
            raise LooplabError(
                cause if found else f"The hub needs {NAME}, which is not installed.",
                f"Install it with {_INSTALL_COMMANDS}. Or install npm, and the hub will fetch it.",
            )
        say(f"Installing {NAME} with npm, into {private / 'proxy'}.")
        # npm takes the newest of these versions that the machine's Node.js can run.
        package = f"{NAME}@4.6 || 5"
        command = [npm, "install", "--ignore-scripts", "--prefix", str(private / "proxy"), package]
        result = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
        if result.returncode:
            first_line = result.stderr.strip().partition("\n")[0]
            raise LooplabError(
                f"npm could not install {NAME}: {first_line}", f"Try {_INSTALL_COMMANDS}."
            )
    return str(local_copy)


def _is_python_script(program: Path) -> bool:
    with program.open("rb") as file:
        return b"python" in file.readline(200).rpartition(b"/")[2]
