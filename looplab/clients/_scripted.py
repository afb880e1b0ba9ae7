"""A fake model that gives the replies in a script."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from looplab.clients._client import Price
from looplab.clients._tokens import estimate_tokens
from looplab.errors import LooplabError
from looplab.messages import Message, Reply, Request, ToolCall, ToolDefinition, Usage

_T = TypeVar("_T")
Line = str | ToolCall | Sequence[ToolCall] | Reply
Script = Iterable[Line | Callable[[list[Message]], Line]]


class ScriptExhausted(LooplabError):
    """The model was asked for more replies than its script holds."""


@dataclass
class SimulatedClock:
    """A clock that moves only when told to. Call it for the time, as with `time.monotonic`."""

    now: float = 0.0

    def __call__(self) -> float:
        return self.now

    def advance(self, seconds: float) -> None:
        self.now += seconds


class ScriptedClient:
    """A client that gives the replies in `script`, one for each request, and keeps the `requests`.

    A line of the script is text, a ToolCall, a list of ToolCalls, a Reply, or a function that
    takes the history and returns one of those. Calls without an id get call_1, call_2 and so on.

    Tokens are estimated at four characters each, and priced if there is a `price`. Each reply
    advances the simulated `clock` by `seconds_per_reply`.
    """

    def __init__(
        self, script: Script, *, price: Price | None = None, seconds_per_reply: float = 0.0
    ) -> None:
        if isinstance(script, str) or not isinstance(script, Iterable):
            raise TypeError("A script is a list of replies. Put a single one in brackets.")
        self.requests: list[Request] = []
        self.clock = SimulatedClock()
        self._script = iter(script)
        self._price = price
        self._seconds_per_reply = seconds_per_reply
        self._ids = (f"call_{number}" for number in itertools.count(1))

    def complete(self, messages: Sequence[Message], tools: Sequence[ToolDefinition] = ()) -> Reply:
        sent = _require_all(
            Message, messages, "messages", "System, User, Reply and ToolResult objects"
        )
        offered = _require_all(ToolDefinition, tools, "tools", "tools or tool definitions")
        try:
            line = next(self._script)
        except StopIteration:
            raise ScriptExhausted(
                f"The script ran out: the model was asked for reply {len(self.requests) + 1}.",
                "Either the loop failed to stop, or the script needs another line.",
            ) from None
        reply = _to_reply(line(list(sent)) if callable(line) else line)
        calls = tuple(replace(deepcopy(c), id=c.id or next(self._ids)) for c in reply.calls)
        reply = replace(reply, calls=calls, usage=self._fill_usage([*sent, *offered], reply))
        self.requests.append(Request(sent, offered, reply))
        self.clock.advance(self._seconds_per_reply)
        return reply

    def _fill_usage(self, sent: Iterable[Message | ToolDefinition], reply: Reply) -> Usage:
        """Return the usage that the script gave, with any missing tokens and cost calculated."""
        tokens, cost = (reply.usage.input_tokens, reply.usage.output_tokens), reply.usage.cost
        if tokens == (0, 0):
            tokens = sum(map(estimate_tokens, sent)), estimate_tokens(reply)
        return Usage(*tokens, self._price.of(*tokens) if self._price and cost is None else cost)

    def __repr__(self) -> str:
        return f"<ScriptedClient: {len(self.requests)} replies given>"


def _to_reply(line: object) -> Reply:
    match line:
        case Reply():
            return line
        case str():
            return Reply(line)
        case ToolCall():
            return Reply(calls=(line,))
        case list() | tuple() if all(isinstance(call, ToolCall) for call in line):
            return Reply(calls=tuple(line))
    raise TypeError(f"A script's line is text, a ToolCall, a list of them or a Reply: {line!r}")


def _require_all(kind: Any, items: Iterable[_T], name: str, wanted: str) -> tuple[_T, ...]:
    """Return the items as a tuple, or raise TypeError unless every one is of this kind."""
    if not isinstance(items, Iterable) or isinstance(items, str):
        raise TypeError(f"`{name}` must be a list of {wanted}, not a {type(items).__name__}.")
    copy = tuple(items)
    for item in copy:
        if not isinstance(item, kind):
            raise TypeError(f"`{name}` must hold only {wanted}, but one is {item!r:.80}.")
    return copy
