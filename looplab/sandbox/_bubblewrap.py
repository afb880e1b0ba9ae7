"""Isolates a process in Linux namespaces, which bubblewrap creates and the process then joins.

bubblewrap can only start a new program. Joining its namespaces also works for a fork of a running
process, which has its imports done.
"""

from __future__ import annotations

import fcntl
import json
import os
import shutil
import signal
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from looplab.sandbox import _linux
from looplab.sandbox._visible_paths import VisiblePaths

_NS_GET_USERNS = 0xB701


@contextmanager
def isolate(visible: VisiblePaths) -> Iterator[Callable[[], None]]:
    """Yield the function with which a forked child joins. On exit, kill every process inside."""
    if not (bwrap := shutil.which("bwrap")):
        raise OSError("bubblewrap is not installed")
    info, info_writer = os.pipe()
    command = [
        bwrap,
        *_build_options(visible),
        "--info-fd",
        str(info_writer),
        "/bin/sh",
        "-c",
        "echo; read _",
    ]
    pipe = subprocess.PIPE
    with (
        subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, pass_fds=[info_writer], env={}
        ) as placeholder,
        os.fdopen(info) as report,
    ):
        os.close(info_writer)
        assert placeholder.stdout and placeholder.stderr
        try:
            if not placeholder.stdout.readline():
                raise OSError(placeholder.stderr.read().decode(errors="replace").strip())
            yield partial(_enter, json.load(report)["child-pid"], visible.folder)
        finally:
            placeholder.kill()


def _build_options(visible: VisiblePaths) -> list[str]:
    options = ["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]
    options += ["--hostname", "sandbox", "--proc", "/proc", "--dev", "/dev"]
    # These are one real folder, so that the limit on files counts them.
    for place in ("/tmp", "/dev/shm", visible.temp):
        options += ["--bind", visible.temp, place]
    for path in visible.readable:
        options += ["--ro-bind", path, path]
    options += ["--bind", visible.folder, visible.folder]
    return [*options, "--remount-ro", "/dev", "--remount-ro", "/"]


def _enter(first_pid: int, folder: str) -> None:
    kinds = ("mnt", "net", "ipc", "uts", "pid")
    namespaces = [os.open(f"/proc/{first_pid}/ns/{kind}", os.O_RDONLY) for kind in kinds]
    owner = fcntl.ioctl(namespaces[0], _NS_GET_USERNS)
    if os.fstat(owner).st_ino != Path("/proc/self/ns/user").stat().st_ino:
        namespaces.insert(0, owner)
    for namespace in namespaces:
        _linux.call("setns", namespace, 0)
        os.close(namespace)
    os.chdir(folder)
    _linux.drop_privileges()
    if child := os.fork():  # only a new child gets into the PID namespace
        _exit_with_child(child)


def _exit_with_child(child: int) -> None:
    """Wait outside the PID namespace, and exit with the child's exit code or signal."""
    os.closerange(0, os.sysconf("SC_OPEN_MAX"))
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    if code < 0:
        if -code != signal.SIGKILL:
            signal.signal(-code, signal.SIG_DFL)
        os.kill(os.getpid(), -code)
    os._exit(code & 0xFF)
