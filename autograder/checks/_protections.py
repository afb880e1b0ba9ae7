"""Stops an endless loop from hanging a check, and a warning from failing it."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


class CheckTimeout(BaseException):
    """The time limit has passed. `except Exception` in the learner's code cannot catch it."""


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raise CheckTimeout inside the block if it runs for too long."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield  # nbgrader's longer limit still applies
        return

    def expire(*_: object) -> None:
        raise CheckTimeout(f"still running after {seconds:g} seconds")

    handler = signal.signal(signal.SIGALRM, expire)
    signal.setitimer(signal.ITIMER_REAL, seconds, 0.1)  # it repeats, in case it is caught
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)


@contextmanager
def stderr_as_stdout() -> Iterator[None]:
    """Send stderr to stdout, since nbgrader fails a cell that writes even a warning to stderr."""
    # The stream is patched, not replaced, because log handlers keep their own reference to it.
    stream: Any = sys.stderr
    earlier_patch = vars(stream).get("write")
    stream.write = sys.stdout.write
    try:
        yield
    finally:
        del stream.write
        if earlier_patch:
            stream.write = earlier_patch
