"""Translating requests and replies to and from Anthropic's API."""

from __future__ import annotations

from typing import Any

from looplab._shared.files import Json
from looplab.clients._canonical import drop_malformed, parse_arguments
from looplab.clients._server import Server, get_sampling_settings

MAX_TOKENS = 4096  # the API requires a limit


class AnthropicServer(Server):
    package, key_variable = "anthropic", "ANTHROPIC_API_KEY"

    def _connect(self, **options: Any) -> Any:
        return self._sdk.Anthropic(**options)

    def _send(self, request: Json) -> Json:
        body: Json = {"max_tokens": request.get("max_tokens", MAX_TOKENS)}
        if system := [m["text"] for m in request["messages"] if m["role"] == "system"]:
            body["system"] = "\n\n".join(system)
        if "tools" in request:
            body["tools"] = [_encode_tool(tool) for tool in request["tools"]]
        if "schema" in request:
            schema = self._sdk.transform_schema(request["schema"])
            body["output_config"] = {"format": {"type": "json_schema", "schema": schema}}
        response = self._client.messages.create(
            model=self.model,
            messages=_encode_turns(request["messages"]),
            extra_body=get_sampling_settings(request),
            **body,
        ).to_dict(warnings=False)
        blocks, usage = response["content"], response["usage"]
        sent = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
        return {
            "text": "".join(block["text"] for block in blocks if block["type"] == "text"),
            "calls": [
                {"id": b["id"], "name": b["name"], "arguments": parse_arguments(b.get("input"))}
                for b in blocks
                if b["type"] == "tool_use"
            ],
            "cut_off": response["stop_reason"] in ("max_tokens", "model_context_window_exceeded"),
            "input_tokens": sum(usage.get(name) or 0 for name in sent),
            "output_tokens": usage["output_tokens"],
        }


def _encode_tool(tool: Json) -> Json:
    schema = {"type": "object", **tool["parameters"]}
    return {"name": tool["name"], "description": tool["description"], "input_schema": schema}


def _encode_turns(messages: list[Json]) -> list[Json]:
    """Return the messages as turns, joining consecutive messages of the same role.

    The API requires all the results of one reply to arrive in one turn.
    """
    turns: list[Json] = []
    for message in messages:
        if message["role"] == "system" or not (blocks := _encode_blocks(message)):
            continue
        role = "assistant" if message["role"] == "model" else "user"
        if not turns or turns[-1]["role"] != role:
            turns.append({"role": role, "content": []})
        turns[-1]["content"] += blocks
    for turn in turns:
        turn["content"].sort(key=lambda block: block["type"] != "tool_result")  # results go first
    return turns


def _encode_blocks(message: Json) -> list[Json]:
    if message["role"] == "tool":
        result = {"type": "tool_result", "tool_use_id": message["id"], "content": message["text"]}
        return [result if message["ok"] else {**result, "is_error": True}]
    text = [{"type": "text", "text": message["text"]}] if message["text"].strip() else []
    return text + [
        {
            "type": "tool_use",
            "id": c["id"],
            "name": c["name"],
            "input": drop_malformed(c["arguments"]),
        }
        for c in message.get("calls", [])
    ]
