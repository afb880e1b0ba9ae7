"""Isolates a process with Landlock (files) and seccomp (sockets), which need no privilege."""

from __future__ import annotations

import ctypes
import errno
import os
import platform
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from looplab.sandbox import _linux
from looplab.sandbox._visible_paths import VisiblePaths

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_EXECUTE, _WRITE_FILE, _READ_FILE, _READ_DIR, _TRUNCATE = 1, 2, 4, 8, 1 << 14
_SIGNALS_AND_ABSTRACT_SOCKETS = 3
# For each processor: its audit code, and the numbers of socket and socketpair.
_MACHINES = {"x86_64": (0xC000003E, 41, 53), "aarch64": (0xC00000B7, 198, 199)}
_IO_URING_SETUP = 425  # which can open sockets too


def read_version() -> int:
    """Return Landlock's version, or 0 if it is unusable. Before 3, it lets files be truncated."""
    with suppress(OSError):
        found = _linux.call("syscall", _CREATE_RULESET, None, 0, 1)
        return found if found >= 3 and platform.machine() in _MACHINES else 0
    return 0


@contextmanager
def isolate(visible: VisiblePaths) -> Iterator[Callable[[], None]]:
    """Yield the function with which a forked child restricts itself."""
    if not read_version():
        raise OSError("this kernel has no Landlock of version 3 or later")
    yield partial(_enter, visible)


def _enter(visible: VisiblePaths) -> None:
    everything = (1 << 15) - 1
    scopes = _SIGNALS_AND_ABSTRACT_SOCKETS if read_version() >= 6 else 0
    rules = _linux.call("syscall", _CREATE_RULESET, struct.pack("3Q", everything, 0, scopes), 24, 0)
    system_info = ["/proc/self", "/proc/cpuinfo", "/proc/meminfo", "/proc/stat"]
    for path in [*visible.readable, *system_info, "/dev/urandom", "/dev/random"]:
        _allow(rules, Path(path), _EXECUTE | _READ_FILE | _READ_DIR)
    for path in (visible.folder, visible.temp, "/dev/null", "/dev/zero"):
        _allow(rules, Path(path), everything)
    os.chdir(visible.folder)
    _linux.drop_privileges()
    _linux.call("syscall", _RESTRICT_SELF, rules, 0)
    os.close(rules)
    _forbid_sockets()


def _allow(rules: int, path: Path, rights: int) -> None:
    if path.exists():
        rights &= -1 if path.is_dir() else _EXECUTE | _WRITE_FILE | _READ_FILE | _TRUNCATE
        handle = os.open(path, os.O_PATH)
        _linux.call("syscall", _ADD_RULE, rules, 1, struct.pack("=Qi", rights, handle), 0)
        os.close(handle)


def _forbid_sockets() -> None:
    """Install a seccomp filter that refuses new sockets.

    Landlock's own network rules leave out UDP and local services on most kernels.
    A connected pair of stream sockets stays allowed: it leads nowhere, and asyncio needs one.
    """
    machine, socket, socketpair = _MACHINES[platform.machine()]
    load, equal, at_least, mask, decide = 0x20, 0x15, 0x35, 0x54, 0x06
    program = [  # an operation; how far to skip if it is true, and if it is false; its operand
        (load, 0, 0, 4),
        (equal, 0, 9, machine),
        (load, 0, 0, 0),
        (at_least, 7, 0, 0x40000000),  # the x32 numbering of the same calls
        (equal, 6, 0, socket),
        (equal, 5, 0, _IO_URING_SETUP),
        (equal, 0, 3, socketpair),
        (load, 0, 0, 24),  # its second argument, the type
        (mask, 0, 0, 0xF),
        (equal, 0, 1, 1),
        (decide, 0, 0, 0x7FFF0000),  # allow
        (decide, 0, 0, 0x00050000 | errno.EACCES),
    ]
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *line) for line in program))
    _linux.prctl(_linux.PR_SET_SECCOMP, 2, struct.pack("HP", len(program), ctypes.addressof(code)))
