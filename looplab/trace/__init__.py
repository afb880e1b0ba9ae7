"""The record of a run. Each event's `seconds` counts from the start of the run."""

from looplab.trace._events import (
    Event,
    Executed,
    Guarded,
    Planned,
    Replied,
    Started,
    Stopped,
    StopReason,
    Warned,
)
from looplab.trace._trace import Trace

__all__ = [
    "Event",
    "Executed",
    "Guarded",
    "Planned",
    "Replied",
    "Started",
    "StopReason",
    "Stopped",
    "Trace",
    "Warned",
]
