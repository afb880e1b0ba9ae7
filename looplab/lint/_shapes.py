"""Finding the tools in a document, whichever API it was written for."""

from __future__ import annotations

import re
from dataclasses import replace
from os.path import commonprefix
from typing import Any

from looplab._shared.files import Json
from looplab.errors import LooplabError
from looplab.lint._contract import Contract
from looplab.lint._gemini import convert_schema
from looplab.lint._providers import Provider
from looplab.lint._words import stem

_SCHEMA_KEYS = {
    "input_schema": Provider.ANTHROPIC,
    "inputSchema": Provider.MCP,
    "parameters": Provider.UNKNOWN,
    "parametersJsonSchema": Provider.GEMINI,
    "parameters_json_schema": Provider.GEMINI,
}
_OUTPUT_KEYS = ("outputSchema", "output_schema", "response", "responseJsonSchema")
# Keys that hold one tool, keys that hold a list of tools, and keys that hold such a list's holder.
_TOOL_KEYS = {"function": Provider.OPENAI, "custom": Provider.OPENAI, "toolSpec": Provider.BEDROCK}
_LIST_KEYS = {
    "tools": Provider.UNKNOWN,
    "functions": Provider.UNKNOWN,
    "function_declarations": Provider.GEMINI,
    "functionDeclarations": Provider.GEMINI,
}
_OUTER_KEYS = ("result", "toolConfig", "config")
_BUILT_IN_KEY = re.compile(  # Bedrock's and Gemini's own tools, which have no `type`
    r"cache_?point|system_?tool|google_?\w+|code_?execution|url_?context|file_?search|retrieval|"
    r"computer_?use|enterprise_?web_?search",
    re.IGNORECASE,
)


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
    return {key: _mark_undoable(_mark_preambles(tools)) for key, tools in sets.items()}


def _mark_undoable(tools: list[Contract]) -> list[Contract]:
    undoing = [t for t in tools if {"undo", "restore", "undelete", "untrash"} & set(t.words)]
    words = frozenset(stem(word) for tool in undoing for word in tool.words)
    return [replace(tool, undoable=words) for tool in tools] if words else tools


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


def _parse_tools(value: Any, where: str, provider: Provider = Provider.UNKNOWN) -> list[Contract]:
    if isinstance(value, list):
        return [
            tool
            for n, item in enumerate(value, 1)
            for tool in _parse_tools(item, f"{where}, item {n}", provider)
        ]
    if isinstance(value, dict):
        if (inner := _unwrap(value)) is not None:
            tools = _parse_tools(inner[0], where, inner[1] or provider)
            return _put_in_namespace(tools, value) if value.get("type") == "namespace" else tools
        if _is_built_in(value):
            return []
        if _is_tool(value):
            return [_parse_tool(value, provider)]
    raise LooplabError(f"{where} is not a tool definition.", "A tool is an object with a name.")


def _put_in_namespace(tools: list[Contract], namespace: Json) -> list[Contract]:
    name, description = _get_text(namespace, "name"), _get_text(namespace, "description")
    return [replace(tool, namespace=name, namespace_description=description) for tool in tools]


def _unwrap(value: Json) -> tuple[list[Any], Provider] | None:
    """Return the list of tools in a request, a result or a wrapper, and whose form that is."""
    for holder in (value, *(value.get(key) for key in _OUTER_KEYS)):
        for key, provider in _LIST_KEYS.items():
            if isinstance(holder, dict) and isinstance(holder.get(key), list):
                return holder[key], provider
    return None


def _is_tool(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    described = isinstance(value.get("name"), str) or isinstance(value.get("description"), str)
    holds_tool = isinstance(value.get("toolSpec"), dict) or value.get("type") == "custom"
    has_schema = any(isinstance(value.get(key), dict) for key in (*_SCHEMA_KEYS, "function"))
    return described or holds_tool or has_schema


def _has_tools(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_is_tool, value))
    return _is_tool(value) or (isinstance(value, dict) and _unwrap(value) is not None)


def _is_built_in(value: Json) -> bool:
    """Return whether this is a provider's own tool, such as its web search, which is not linted."""
    kind = value.get("type")
    has_schema = any(key in value for key in (*_SCHEMA_KEYS, "function"))
    if isinstance(kind, str):
        return kind not in ("function", "custom", "object") and not has_schema
    keys = [key for key, each in value.items() if each is not None]
    return bool(keys) and all(map(_BUILT_IN_KEY.fullmatch, keys))


def _parse_tool(value: Json, provider: Provider = Provider.UNKNOWN) -> Contract:
    holder = next((key for key in _TOOL_KEYS if isinstance(value.get(key), dict)), None)
    given = value[holder] if holder else value
    tool = {key: each for key, each in given.items() if each is not None}  # as SDKs dump them
    key = next((key for keys in (tool, given) for key in _SCHEMA_KEYS if key in keys), "")
    schema, output = tool.get(key), next((tool[k] for k in _OUTPUT_KEYS if k in tool), None)
    provider = _TOOL_KEYS[holder] if holder else provider or _guess_provider(tool, key)
    if provider is Provider.BEDROCK and isinstance(schema, dict):
        schema = schema.get("json")
    is_openapi = provider is Provider.GEMINI and key == "parameters"
    if is_openapi:
        schema, output = convert_schema(schema), convert_schema(output)
    is_custom = value.get("type") == "custom" and not key
    return Contract(
        name=_get_text(tool, "name"),
        description=_get_text(tool, "description"),
        schema=schema,
        output=output if isinstance(output, dict) else {},
        hints=_get_object(tool, "annotations"),
        title=_get_text(tool, "title") or _get_text(_get_object(tool, "annotations"), "title"),
        provider=provider,
        has_output=output is not None,
        is_openapi=is_openapi,
        text_input=(_get_text(_get_object(tool, "format"), "type") or "text") if is_custom else "",
        strict=tool.get("strict") is True,
    )


def _guess_provider(tool: Json, schema_key: str) -> Provider:
    """Return whose form a tool is in, where nothing around it says so."""
    schema = _get_object(tool, schema_key)
    if schema_key == "inputSchema" and list(schema) == ["json"]:
        return Provider.BEDROCK
    if provider := _SCHEMA_KEYS.get(schema_key):
        return provider
    if tool.get("type") in ("function", "custom"):
        return Provider.OPENAI
    return Provider.GEMINI if schema.get("type") == "OBJECT" else Provider.UNKNOWN


def _get_text(value: Json, key: str) -> str:
    return value[key] if isinstance(value.get(key), str) else ""


def _get_object(value: Json, key: str) -> Json:
    return value[key] if isinstance(value.get(key), dict) else {}
