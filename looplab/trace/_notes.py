"""How a guard, deep inside a tool, reaches the trace of the run that called it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from looplab.trace._events import Guarded

Listener = Callable[[Guarded], object]
_listeners: ContextVar[list[Listener]] = ContextVar("listeners")


def note(guard: str, verdict: str, detail: str = "") -> None:
    """Put a guard's ruling in the trace of the current run. Outside a run it does nothing."""
    for listener in _listeners.get([]):
        listener(Guarded(str(guard), str(verdict), str(detail)))


@contextmanager
def noting(listener: Listener) -> Iterator[None]:
    listeners = [listener]
    token = _listeners.set(listeners)
    try:
        yield
    finally:
        _listeners.reset(token)
        listeners.clear()  # a tool that timed out runs on, and must not write into a later step
