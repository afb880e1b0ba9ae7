"""Tool use for a model that has no tool calls: each reply is one step, held to a JSON Schema.

The version 1 recordings contain the wording below, so it stays as it is.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import replace

from looplab._shared.files import Json
from looplab.clients._model import ModelClient
from looplab.messages import (
    Message,
    Reply,
    Request,
    System,
    ToolCall,
    ToolDefinition,
    ToolResult,
    User,
)

_FORM = (
    'Reply in JSON. To use a tool: {"action": {"tool": NAME, "arguments": {...}}}. '
    'To finish: {"action": {"answer": TEXT}}.'
)
_CALL_FORM = 'Reply in JSON: {"action": {"tool": NAME, "arguments": {...}}}.'


class JsonSteps:
    """Wraps a client so that `run` can use it with tools. It makes one call a step."""

    def __init__(self, client: ModelClient) -> None:
        self._client = client
        self.requests: list[Request] = []

    def complete(self, messages: Sequence[Message], tools: Sequence[ToolDefinition] = ()) -> Reply:
        schema = closed({"action": action_schema(tools, {"type": "string"})}, tools)
        raw = self._client.using(schema=schema).complete(as_chat(messages, tools, _FORM))
        reply = with_call(raw, messages)
        answer = "" if reply.calls else step_in(raw.text)["action"]["answer"]
        reply = replace(reply, text=answer if isinstance(answer, str) else json.dumps(answer))
        self.requests.append(Request(tuple(messages), tuple(tools), reply))
        return reply


def forced_call(
    client: ModelClient, history: Sequence[Message], tools: Sequence[ToolDefinition]
) -> Reply:
    """One step, in which the model has to call a tool."""
    schema = closed({"action": action_schema(tools, None)}, tools)
    return with_call(
        client.using(schema=schema).complete(as_chat(history, tools, _CALL_FORM)), history
    )


def closed(properties: Json, tools: Sequence[ToolDefinition] = ()) -> Json:
    """An object with just these properties, and any definitions that the tools refer to."""
    shared = {k: v for tool in tools for k, v in tool.parameters.get("$defs", {}).items()}
    schema = {"type": "object", "properties": properties, "required": list(properties)}
    return {**schema, "additionalProperties": False, **({"$defs": shared} if shared else {})}


def action_schema(tools: Sequence[ToolDefinition], answer: Json | None) -> Json:
    """A call to one of the tools, or else an answer of this form, if there may be one."""
    calls = [
        closed({"tool": {"type": "string", "enum": [tool.name]}, "arguments": tool.parameters})
        for tool in tools
    ]
    return {"anyOf": [*calls, closed({"answer": answer})] if answer else calls}


def as_chat(
    history: Sequence[Message], tools: Sequence[ToolDefinition], form: str
) -> list[Message]:
    """The history as plain talk, with the tools described in the system message."""
    system = [message.text for message in history if isinstance(message, System)]
    listing = "\n".join(["Tools:", *map(_describe, tools)])
    chat: list[Message] = [System("\n\n".join([*system, listing, form]))]
    for message in history:
        match message:
            case User():
                chat.append(message)
            case ToolResult():
                chat.append(User(f"Result: {message.text}"))
            case Reply():
                chat.append(Reply(_as_written(message)))
    return chat


def with_call(raw: Reply, history: Sequence[Message]) -> Reply:
    """The reply with the call that its text asks for, if any."""
    id = f"call_{1 + sum(isinstance(message, Reply) for message in history)}"
    match step_in(raw.text).get("action"):
        case {"tool": str(name), "arguments": arguments}:
            return replace(raw, calls=(ToolCall(name, arguments, id),))
        case {"answer": _}:
            return raw
    # No tool has this name, so the loop answers with a structured error, and the model tries again.
    return replace(raw, calls=(ToolCall("unreadable_reply", {"text": raw.text}, id),))


def step_in(text: str) -> Json:
    try:
        step = json.loads(text.strip().removeprefix("```json").strip("`"))
    except (ValueError, RecursionError):
        return {}
    return step if isinstance(step, dict) else {}


def _as_written(reply: Reply) -> str:
    if "action" in step_in(reply.text):
        return reply.text
    actions = [{"tool": call.name, "arguments": call.arguments} for call in reply.calls]
    steps = [{"action": action} for action in actions or [{"answer": reply.text}]]
    return "\n".join(json.dumps(step, ensure_ascii=False) for step in steps)


def _describe(tool: ToolDefinition) -> str:
    """A bare string parameter goes by its name. Any other shows its schema."""
    parameters = [
        name if schema == {"type": "string"} else f"{name}: {json.dumps(schema)}"
        for name, schema in tool.parameters.get("properties", {}).items()
    ]
    return f"- {tool.name}({', '.join(parameters)}): {tool.description}"
