"""Passing a guard's verdict from inside a tool to the trace of the run that called the tool."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from looplab.trace._events import Guarded

Listener = Callable[[Guarded], object]
_listeners: ContextVar[list[Listener]] = ContextVar("listeners")


def note(guard: str, verdict: str, detail: str = "") -> None:
    """Add a guard's verdict to the trace of the current run. Outside a run, do nothing."""
    for listener in _listeners.get([]):
        listener(Guarded(str(guard), str(verdict), str(detail)))


@contextmanager
def send_notes_to(listener: Listener) -> Iterator[None]:
    """Pass each `note` that is made inside the `with` block to the listener."""
    listeners = [listener]
    token = _listeners.set(listeners)
    try:
        yield
    finally:
        _listeners.reset(token)
        # A tool that timed out keeps running, and must not write into a later step.
        listeners.clear()
