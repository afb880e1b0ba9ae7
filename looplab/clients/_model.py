"""The client of a real model, live or recorded."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Any

from looplab._shared.files import Json
from looplab.clients import _canonical
from looplab.clients._canonical import Source
from looplab.clients._client import Price
from looplab.clients._scripted import SimulatedClock
from looplab.clients._tokens import estimate_tokens
from looplab.messages import Message, Reply, Request, ToolCall, ToolDefinition, Usage

_SETTINGS = ("temperature", "top_p", "max_tokens", "schema", "sample")


class ModelClient:
    """Made by `live` or `recorded`. It keeps its `requests`, and `clock` adds up their latency."""

    def __init__(
        self, _source: Source, _price: Price | None, _settings: Json | None = None
    ) -> None:
        self._source, self._price, self._settings = _source, _price, _settings or {"sample": 0}
        self.requests: list[Request] = []
        self.clock = SimulatedClock()

    @property
    def label(self) -> str:
        """Where the replies come from, for a figure's caption."""
        return self._source.label

    def using(self, **settings: Any) -> ModelClient:
        """A new client of the same model, with some settings changed. None unsets one.

        `temperature`, `top_p` and `max_tokens` go to the model. `schema` is a JSON Schema that
        the reply must fit. `sample` tells apart repeats of one request, counting from 0.
        """
        if unknown := sorted(set(settings) - set(_SETTINGS)):
            raise TypeError(f"There is no setting {unknown[0]!r}. There are: {_SETTINGS}.")
        merged = self._settings | settings
        return ModelClient(self._source, self._price, merged | {"sample": merged["sample"] or 0})

    def complete(self, messages: Sequence[Message], tools: Sequence[ToolDefinition] = ()) -> Reply:
        got = self._source.answer(_canonical.request(messages, tools, self._settings))
        calls = _with_fresh_ids(got["calls"], messages)
        sent, written = got["input_tokens"], got["output_tokens"]
        if sent is None or written is None:  # a budget must still bind, so estimate
            sent = sum(map(estimate_tokens, [*messages, *tools]))
            written = estimate_tokens(Reply(got["text"], calls))
        usage = Usage(sent, written, self._price.of(sent, written) if self._price else None)
        reply = Reply(got["text"], calls, usage, got["cut_off"])
        self.requests.append(Request(tuple(messages), tuple(tools), reply))
        self.clock.advance(got["seconds"])
        return reply

    def __repr__(self) -> str:
        return f"<ModelClient, {self.label}>"


def _with_fresh_ids(calls: list[Json], history: Sequence[Message]) -> tuple[ToolCall, ...]:
    """Some servers omit ids, or use one again, and others then refuse the history."""
    used = {"", *(c.id for message in history if isinstance(message, Reply) for c in message.calls)}
    fresh = []
    for call in calls:
        candidates = itertools.chain([call["id"]], (f"call_{n}" for n in itertools.count(1)))
        id = next(candidate for candidate in candidates if candidate not in used)
        used.add(id)
        fresh.append(ToolCall(call["name"], call["arguments"], id))
    return tuple(fresh)
