"""Sandboxed kernels, as the grader sees them. warm.py is the other end."""

from __future__ import annotations

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import asdict
from pathlib import Path

from autograder._engine.job import Setup, Trouble
from autograder._engine.kernels import PROGRESS, python_of
from autograder._engine.pipes import PipedKernel
from looplab import sandbox
from looplab._shared import materials
from looplab._shared.files import Json, remove_folder
from looplab.errors import LooplabError
from looplab.sandbox._backend import Room, furnish

# The imports make many objects and little garbage, so `main` turns collection on after them.
_START_WARM = """import gc, sys; gc.disable(); del sys.path[0]
from autograder._engine.warm import main; main()"""


def require_sandbox() -> str:
    if not (mechanism := sandbox.protections().mechanism):
        raise LooplabError(
            "No sandbox works on this machine, so students' code could read your solutions, "
            "change the gradebook and use the network. Nothing was graded.",
            "On Linux, install bubblewrap. To accept the risk, give --no-sandbox, or set "
            "c.Grader.sandbox = False in nbgrader_config.py.",
        )
    return mechanism


class ForkedKernels:
    def __init__(self, setup: Setup, name: str) -> None:
        mechanism, python = require_sandbox(), python_of(name)
        self._bounds = setup.bounds
        self._scratch = Path(tempfile.mkdtemp(prefix="looplab-")).resolve()
        self._process: subprocess.Popen[bytes] | None = None
        self._deleter = ThreadPoolExecutor(1)
        self._deleting: Future[None] | None = None
        try:
            (folder := self._scratch / "work").mkdir()
            extra = [materials.ROOT / "data", *map(Path, setup.readable)]
            extra.append(Path(python.executable).resolve())
            if mechanism == "landlock":  # to follow its own children. Others' secrets stay shut.
                extra.append(Path("/proc"))
            room, variables = furnish(self._scratch, folder, extra, python.prefixes)
            _require_hidden(setup.private, room)
            self.folder, self.temp = folder, Path(room.temp)
            self.counted = [room.folder, room.temp]
            given = python.variables | dict(setup.environment)
            ours = variables | {"PYTHONHASHSEED": "0"}  # the same work gets the same grade
            ours["PIP_NO_INDEX"] = "1"  # or a stray `%pip install` would wait for the network
            theirs = ours | {"PATH": f"{Path(python.executable).parent}:{ours['PATH']}"} | given
            if "PYTHONPATH" in given:
                theirs["PYTHONPATH"] += f":{ours['PYTHONPATH']}"
            limits = {"memory": setup.bounds.memory, "processes": setup.bounds.processes}
            plan: Json = {"scratch": str(self._scratch), "room": asdict(room), "limits": limits}
            plan |= {"mechanism": mechanism, "progress": str(self.temp / PROGRESS)}
            plan |= {"python": "", "preload": list(setup.preload)}
            if not python.is_ours:
                plan |= {"python": python.executable, "variables": theirs}
            _lend_font_list(self.temp)
            while threaded := self._start(plan, theirs if python.is_ours else ours):
                plan["preload"] = [
                    m for m in plan["preload"] if not f"{m}.".startswith(f"{threaded}.")
                ]
            shutil.copytree(self.temp, self._scratch / "home", symlinks=True)
        except BaseException:
            self.close()
            raise

    def _start(self, plan: Json, variables: dict[str, str]) -> str | None:
        """Returns the name of a module that cannot be imported ahead, if it meets one."""
        self._stop()
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs, (self._scratch / "log").open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _START_WARM, str(theirs.fileno()), json.dumps(plan)],
                cwd=self.folder, env=variables, stdin=subprocess.DEVNULL, stdout=log, stderr=log,
                pass_fds=[theirs.fileno()], start_new_session=True,
            )  # fmt: skip
        self._log = (self._scratch / "log").open("rb")
        return self._answer().get("threaded")

    def _answer(self) -> Json:
        with suppress(OSError, ValueError):
            answer: Json = json.loads(self._socket.recv(1000))
            return answer
        said = self._log.read().decode(errors="replace").strip().splitlines()
        raise Trouble(f"The process that starts kernels ended: {(said or ['killed'])[-1]}")

    @contextmanager
    def kernel(self, progress: Path, most: int) -> Iterator[PipedKernel]:
        assert self._process
        with closing(PipedKernel(self._bounds, self._process.pid)) as kernel:
            with suppress(OSError):
                socket.send_fds(self._socket, [b"%d" % most], kernel.their_pipes)
            for pipe in kernel.their_pipes:
                os.close(pipe)
            kernel.pid = self._answer()["pid"]
            try:
                kernel.wait_until_ready()
                yield kernel
            finally:
                with suppress(OSError):
                    self._socket.send(b"stop")
                self._answer()

    def clear(self) -> None:
        """Make new folders. Deleting waits for the disk, so a thread deletes the old ones.

        They are first moved to paths that no sandbox can read.
        """
        if self._deleting:
            self._deleting.result()
        old = []
        for place in (self.folder, self.temp):
            try:
                old.append(place.rename(self._scratch / f"old-{secrets.token_hex(8)}"))
            except OSError as error:
                raise Trouble(f"{place} could not be emptied: {error.strerror}.") from None
        self._deleting = self._deleter.submit(_delete_folders, old)
        self.folder.mkdir()
        shutil.copytree(self._scratch / "home", self.temp, symlinks=True)

    def _stop(self) -> None:
        if self._process:
            self._socket.close()
            self._process.wait()
            self._log.close()
            self._process = None

    def close(self) -> None:
        self._deleter.shutdown()
        self._stop()
        remove_folder(self._scratch)


def _delete_folders(folders: list[Path]) -> None:
    for folder in folders:
        remove_folder(folder)
        if folder.exists():
            raise Trouble(f"{folder} could not be deleted.")


def _require_hidden(private: tuple[str, ...], room: Room) -> None:
    for secret in (Path(path).resolve() for path in private):
        for shown in (Path(path).resolve() for path in room.readable):
            if secret.is_relative_to(shown) or shown.is_relative_to(secret):
                raise LooplabError(
                    f"Students' code may read {shown}, which would show it {secret}.",
                    "Keep the course elsewhere, or take that folder out of c.Grader.readable.",
                )


def _lend_font_list(home: Path) -> None:
    """Without it, matplotlib looks through every font again for each student who draws."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "matplotlib")
    with suppress(OSError):
        for path in cache.glob("fontlist-*.json"):
            (home / ".cache/matplotlib").mkdir(parents=True, exist_ok=True)
            shutil.copy(path, home / ".cache/matplotlib")
