"""Saving and loading traces as JSON Lines: a header, then one event on each line.

docs/developing/formats.md describes the format. Every key is written out here, so that renaming a
class or a field cannot change it.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from types import UnionType
from typing import Any

from looplab._shared.files import Json, json_lines, write_whole
from looplab._shared.versioned import require_format
from looplab.errors import LooplabError, ToolError
from looplab.messages import (
    Message,
    Reply,
    System,
    ToolCall,
    ToolDefinition,
    ToolResult,
    Usage,
    User,
)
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

FORMAT, VERSION = "looplab.trace", 2


def write_events(path: Path, events: Sequence[Event]) -> None:
    # Version 2 only adds the guards, so earlier releases can read a run that has none.
    version = VERSION if any(isinstance(event, Guarded) for event in events) else 1
    rows = [{"format": FORMAT, "version": version}, *map(dump_event, events)]
    text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    write_whole(path, text.encode(errors="backslashreplace"))  # escapes lone surrogates


def read_events(path: Path) -> list[Event]:
    rows, events = json_lines(path), list[Event]()
    require_format(next(rows)[1], FORMAT, VERSION, path)
    for number, row in rows:
        try:
            events.append(load_event(row))
            if len(events) > 1 and isinstance(events[-1], Started):
                raise ValueError("a second run starts here, and a file holds one")
        except ValueError as error:
            raise LooplabError(
                f"{path}, line {number}: {error}.", "Correct that line, or save the trace again."
            ) from None
    return events


def dump_event(event: Event) -> Json:
    return {**_dump_event_fields(event), "seconds": event.seconds}


def _dump_event_fields(event: Event) -> Json:
    match event:
        case Started():
            tools = [
                {"name": t.name, "description": t.description, "parameters": t.parameters}
                for t in event.tools
            ]
            return {
                "event": "start",
                "messages": list(map(_dump_message, event.messages)),
                "tools": tools,
            }
        case Replied():
            return {"event": "model", "reply": _dump_message(event.reply)}
        case Executed():
            return {
                "event": "tool",
                "call": _dump_call(event.call),
                "result": _dump_message(event.result),
            }
        case Planned():
            return {"event": "plan", "steps": list(event.steps)}
        case Guarded(guard, verdict, detail):
            return {"event": "guard", "guard": guard, "verdict": verdict, "detail": detail}
        case Warned():
            return {"event": "warning", "text": event.text}
        case Stopped():
            return {"event": "stop", "reason": str(event.reason), "detail": event.detail}


def _dump_message(message: Message) -> Json:
    match message:
        case System():
            return {"role": "system", "text": message.text}
        case User():
            return {"role": "user", "text": message.text}
        case Reply(text, calls, usage, cut_off):
            return {
                "role": "model",
                "text": text,
                "calls": list(map(_dump_call, calls)),
                "input_tokens": usage.input_tokens,
                "output_tokens": usage.output_tokens,
                "cost": usage.cost,
                **({"cut_off": True} if cut_off else {}),
            }
        case ToolResult(call_id, ToolError() as e):
            error = {"code": e.code, "message": e.message, "retryable": e.retryable, "hint": e.hint}
            return {"role": "tool", "call_id": call_id, "error": error}
        case ToolResult():
            return {"role": "tool", "call_id": message.call_id, "text": message.text}


def _dump_call(call: ToolCall) -> Json:
    return {"id": call.id, "name": call.name, "arguments": call.arguments}


def load_event(row: Json) -> Event:
    kind, seconds = get(row, "event", str), get(row, "seconds", int | float)
    match kind:
        case "start":
            messages = tuple(map(_load_message, get(row, "messages", list)))
            return Started(messages, tuple(map(_load_tool, get(row, "tools", list))), seconds)
        case "model":
            return Replied(_load_reply(get(row, "reply", dict)), seconds)
        case "tool":
            call, result = get(row, "call", dict), get(row, "result", dict)
            return Executed(_load_call(call), _load_result(result), seconds)
        case "plan":
            return Planned(tuple(map(str, get(row, "steps", list))), seconds)
        case "guard":
            guard, verdict, detail = (get(row, key, str) for key in ("guard", "verdict", "detail"))
            return Guarded(guard, verdict, detail, seconds)
        case "warning":
            return Warned(get(row, "text", str), seconds)
        case "stop":
            return Stopped(StopReason(get(row, "reason", str)), get(row, "detail", str), seconds)
    raise ValueError(f"unknown event {kind!r}")


def _load_message(row: Json) -> Message:
    match role := get(row, "role", str):
        case "system":
            return System(get(row, "text", str))
        case "user":
            return User(get(row, "text", str))
        case "model":
            return _load_reply(row)
        case "tool":
            return _load_result(row)
    raise ValueError(f"unknown role {role!r}")


def _load_reply(row: Json) -> Reply:
    tokens = get(row, "input_tokens", int), get(row, "output_tokens", int)
    usage = Usage(*tokens, get(row, "cost", int | float | None))
    calls = tuple(map(_load_call, get(row, "calls", list)))
    return Reply(get(row, "text", str), calls, usage, row.get("cut_off") is True)


def _load_result(row: Json) -> ToolResult:
    if "error" not in row:
        return ToolResult(get(row, "call_id", str), get(row, "text", str))
    fields = {"code": str, "message": str, "retryable": bool, "hint": str}
    error = ToolError(*(get(row["error"], key, kind) for key, kind in fields.items()))
    return ToolResult(get(row, "call_id", str), error)


def _load_call(row: Json) -> ToolCall:
    return ToolCall(get(row, "name", str), get(row, "arguments", object), get(row, "id", str))


def _load_tool(row: Json) -> ToolDefinition:
    name, description = get(row, "name", str), get(row, "description", str)
    return ToolDefinition(name, description, get(row, "parameters", dict))


def get(row: object, key: str, kind: type | UnionType) -> Any:
    """Return `row[key]`, or raise ValueError if it is missing or is not of this type."""
    if not isinstance(row, dict) or key not in row:
        raise ValueError(f'"{key}" is missing')
    if not isinstance(row[key], kind):
        raise ValueError(f'"{key}" cannot be {json.dumps(row[key])[:40]}')
    return row[key]
