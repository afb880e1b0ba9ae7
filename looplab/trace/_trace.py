"""A run's list of events, and what can be read from it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from looplab._shared.text import legible
from looplab.messages import Message, Request, ToolDefinition, Usage, User
from looplab.trace import _file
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


@dataclass(repr=False)
class Trace:
    """Everything that happened in a run, in order. Every property is computed from `events`."""

    events: list[Event] = field(default_factory=list)

    @property
    def stop_reason(self) -> StopReason | None:
        """Why the run ended, or None if it is still running or was interrupted."""
        last = self.events[-1] if self.events else None
        return last.reason if isinstance(last, Stopped) else None

    @property
    def answer(self) -> str | None:
        """The text of the model's last reply if it finished, and None if the run was stopped."""
        if self.stop_reason is not StopReason.ANSWERED or not self._replies:
            return None
        return self._replies[-1].reply.text

    @property
    def partial_work(self) -> list[Executed]:
        """The calls that succeeded, with their results, however the run ended."""
        return [event for event in self.events if isinstance(event, Executed) and event.result.ok]

    @property
    def steps(self) -> int:
        """How many times the model replied."""
        return len(self._replies)

    @property
    def usage(self) -> Usage:
        return sum((event.reply.usage for event in self._replies), Usage())

    @property
    def seconds(self) -> float:
        return self.events[-1].seconds if self.events else 0.0

    @property
    def history(self) -> list[Message]:
        """The conversation so far, as the model would be sent it."""
        return [message for event in self.events for message in _get_messages(event)]

    @property
    def requests(self) -> list[Request]:
        """What the model was sent at each step, and what it replied."""
        requests: list[Request] = []
        history: list[Message] = []
        tools: tuple[ToolDefinition, ...] = ()
        for event in self.events:
            if isinstance(event, Started):
                tools = event.tools
            elif isinstance(event, Replied):
                requests.append(Request(tuple(history), tools, event.reply))
            history += _get_messages(event)
        return requests

    def save(self, path: str | PathLike[str]) -> None:
        """Write the trace as JSON Lines."""
        _file.write_events(Path(path), self.events)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Trace:
        """Read a saved trace. A damaged file raises LooplabError, which names the line."""
        return cls(_file.read_events(Path(path)))

    @property
    def _replies(self) -> list[Replied]:
        return [event for event in self.events if isinstance(event, Replied)]

    def __repr__(self) -> str:
        ending = self.stop_reason or "unfinished"
        return f"<Trace: {ending} at step {self.steps}, {self.usage.tokens:,} tokens>"

    def __str__(self) -> str:
        """Return the step log, which has a line for each thing that happened."""
        lines, step = [], 0
        for event in self.events:
            step += isinstance(event, Replied)
            lines += [
                f"{step:>2} {kind:<6} {_fit_on_one_line(text)}"
                for kind, text in _describe_event(event)
            ]
        return "\n".join(lines)


def _get_messages(event: Event) -> tuple[Message, ...]:
    match event:
        case Started():
            return event.messages
        case Replied():
            return (event.reply,)
        case Executed():
            return (event.result,)
        case Warned():
            return (User(event.text),)
        case Planned() | Guarded() | Stopped():
            return ()


def _describe_event(event: Event) -> Iterator[tuple[str, str]]:
    """Yield the kind and the text of each line that an event adds to the step log."""
    match event:
        case Started():
            yield from (("task", m.text) for m in event.messages if isinstance(m, User))
        case Replied() if event.reply.text:
            yield "model", event.reply.text
        case Executed():
            yield "tool" if event.result.ok else "error", f"{event.call} -> {event.result.content}"
        case Planned():
            yield "plan", "; ".join(event.steps)
        case Guarded(guard, verdict, detail):
            yield "guard", f"{guard}: {verdict}. {detail}" if detail else f"{guard}: {verdict}"
        case Warned():
            yield "warn", event.text
        case Stopped():
            yield "stop", f"{event.reason}: {event.detail}" if event.detail else event.reason


def _fit_on_one_line(text: str, width: int = 90) -> str:
    line = legible(" ".join(text.split()))
    return line if len(line) <= width else line[: width - 1] + "…"
