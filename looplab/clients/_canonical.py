"""Requests and replies as plain JSON: what recordings hold, and what each wire format is made from.

Recordings are keyed on this form, so it never changes. docs/formats.md describes it.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from typing import Any, Protocol

from looplab._shared.files import Json
from looplab.errors import LooplabError
from looplab.messages import Message, Reply, System, ToolDefinition, ToolResult, User


class ModelError(LooplabError):
    """No reply could be had from a model, or from its recording."""


class Source(Protocol):
    """Where replies come from: a server, a recording, or a server that is being recorded."""

    @property
    def label(self) -> str: ...

    def answer(self, request: Json) -> Json: ...


def request(messages: Sequence[Message], tools: Sequence[ToolDefinition], settings: Json) -> Json:
    """What is empty or unset is left out, so that a new setting cannot change an old key."""
    definitions = [
        {"name": t.name, "description": t.description, "parameters": t.parameters} for t in tools
    ]
    return {
        "messages": [_message(message) for message in messages],
        **({"tools": definitions} if definitions else {}),
        **{name: value for name, value in settings.items() if value is not None},
    }


def key(request: Json) -> str:
    return hashlib.sha256(json.dumps(_plain(request), sort_keys=True).encode()).hexdigest()


def _plain(value: Any) -> Any:
    """With 1.0 as 1, since JSON has one kind of number and editors rewrite one as the other."""
    if isinstance(value, dict):
        return {name: _plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _message(message: Message) -> Json:
    match message:
        case System():
            return {"role": "system", "text": message.text}
        case User():
            return {"role": "user", "text": message.text}
        case Reply():
            calls = [{"id": c.id, "name": c.name, "arguments": c.arguments} for c in message.calls]
            return {"role": "model", "text": message.text, **({"calls": calls} if calls else {})}
        case ToolResult():
            return {"role": "tool", "id": message.call_id, "text": message.text, "ok": message.ok}
    raise TypeError(f"A history holds System, User, Reply and ToolResult, not {message!r:.80}.")


def arguments_from(sent: object) -> object:
    """Arguments as an object. Malformed ones stay as they came, for `execute` to refuse."""
    if sent is None or sent == "":
        return {}
    try:
        parsed = json.loads(sent) if isinstance(sent, str) else sent
    except (ValueError, RecursionError):
        return sent
    return parsed if isinstance(parsed, dict) else sent


def sendable(arguments: object) -> Json:
    """Servers refuse a history with malformed arguments. The error result quotes them anyway."""
    return arguments if isinstance(arguments, dict) else {}
