"""Makes the few Linux system calls that Python's standard library lacks."""

from __future__ import annotations

import ctypes
import os

PR_SET_PDEATHSIG, PR_SET_SECCOMP, PR_SET_CHILD_SUBREAPER, PR_SET_NO_NEW_PRIVS = 1, 22, 36, 38


def call(name: str, *arguments: int | bytes | None) -> int:
    """Call a function of the C library, and raise OSError if it fails."""
    wide = [ctypes.c_long(a) if isinstance(a, int) else a for a in arguments]
    result: int = getattr(ctypes.CDLL(None, use_errno=True), name)(*wide)
    if result < 0:
        raise OSError(ctypes.get_errno(), f"{name}: {os.strerror(ctypes.get_errno())}")
    return result


def prctl(option: int, value: int, more: int | bytes = 0) -> None:
    call("prctl", option, value, more, 0, 0)


def drop_privileges() -> None:
    """Give up every capability, root's included, and any way of getting one back."""
    prctl(PR_SET_NO_NEW_PRIVS, 1)
    version_3 = bytes((ctypes.c_uint32 * 2)(0x20080522, 0))
    call("capset", version_3, bytes(24))
