"""Finding the tools in a document, whichever API it was written for."""

from __future__ import annotations

import re
from dataclasses import replace
from os.path import commonprefix
from typing import Any

from looplab._shared.files import Json
from looplab.errors import LooplabError
from looplab.lint._contract import Contract

_SCHEMA_KEYS = ("input_schema", "inputSchema", "parameters", "parametersJsonSchema")
_WRAPPERS = ("tools", "functions", "function_declarations", "functionDeclarations")


def find_tool_sets(document: Any, name: str) -> dict[str, list[Contract]]:
    """Return the document's sets of tools by name. Most hold one set, whose name is empty."""
    if isinstance(document, dict) and not _is_tool(document) and _unwrap(document) is None:
        named = {key: each for key, each in document.items() if _has_tools(each)}
        if named and all(_is_tool(each) for each in named.values()):  # a map from names to tools
            sets = {"": [_parse_tool({"name": key} | each) for key, each in named.items()]}
        else:
            sets = {key: _parse_tools(each, f"{name}, set {key!r}") for key, each in named.items()}
    else:
        sets = {"": _parse_tools(document, name) if isinstance(document, dict | list) else []}
    if not any(sets.values()):
        raise LooplabError(
            f"{name} holds no tool definitions.",
            'Give one tool, a list of them, or {"tools": [...]}. A tool has a name, a description '
            "and a schema.",
        )
    return {key: _mark_preambles(tools) for key, tools in sets.items()}


def _mark_preambles(tools: list[Contract]) -> list[Contract]:
    """Return the tools, with `preamble` set to any sentences that open three or more descriptions.

    Such sentences say nothing about any one tool.
    """
    alike: dict[str, list[str]] = {}
    for tool in tools:
        alike.setdefault(tool.description.partition(". ")[0], []).append(tool.description)
    shared = {
        opening: re.match(r"(?s).*[.:] |", commonprefix(texts))  # noqa: RUF071
        for opening, texts in alike.items()
        if len(set(texts)) >= 3
    }
    found = (shared.get(tool.description.partition(". ")[0]) for tool in tools)
    return [replace(t, preamble=m[0]) if m else t for t, m in zip(tools, found, strict=True)]


def _parse_tools(value: Any, where: str) -> list[Contract]:
    if isinstance(value, list):
        return [
            tool
            for n, item in enumerate(value, 1)
            for tool in _parse_tools(item, f"{where}, item {n}")
        ]
    if isinstance(value, dict):
        if (inner := _unwrap(value)) is not None:
            return _parse_tools(inner, where)
        if _is_built_in(value):
            return []
        if _is_tool(value):
            return [_parse_tool(value)]
    raise LooplabError(f"{where} is not a tool definition.", "A tool is an object with a name.")


def _unwrap(value: Json) -> list[Any] | None:
    """Return the list of tools in a request, in MCP's tools/list result, or in a wrapper."""
    inner = value.get("result") if isinstance(value.get("result"), dict) else value
    assert inner is not None
    return next((inner[key] for key in _WRAPPERS if isinstance(inner.get(key), list)), None)


def _is_tool(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    described = isinstance(value.get("name"), str) or isinstance(value.get("description"), str)
    return described or any(isinstance(value.get(key), dict) for key in (*_SCHEMA_KEYS, "function"))


def _has_tools(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_is_tool, value))
    return _is_tool(value) or (isinstance(value, dict) and _unwrap(value) is not None)


def _is_built_in(value: Json) -> bool:
    """Return whether this is a provider's own tool, such as its web search, which is not linted."""
    kind = value.get("type")
    has_schema = any(key in value for key in (*_SCHEMA_KEYS, "function"))
    return isinstance(kind, str) and kind not in ("function", "custom", "object") and not has_schema


def _parse_tool(value: Json) -> Contract:
    tool = value["function"] if isinstance(value.get("function"), dict) else value
    tool = {key: each for key, each in tool.items() if each is not None}  # as SDKs dump them
    key = next((key for key in _SCHEMA_KEYS if key in tool), None)
    hints, description = tool.get("annotations"), tool.get("description")
    outputs = (tool.get(key) for key in ("outputSchema", "output_schema", "response"))
    return Contract(
        name=tool["name"] if isinstance(tool.get("name"), str) else "",
        description=description if isinstance(description, str) else "",
        schema=tool[key] if key else None,
        output=next((each for each in outputs if isinstance(each, dict)), {}),
        hints=hints if isinstance(hints, dict) else {},
        mcp=key == "inputSchema",
        strict=tool.get("strict") is True and key == "parameters",
    )
