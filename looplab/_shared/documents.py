"""Reading JSON or YAML that a person wrote or pasted, within limits on size and depth.

This module is frozen: it goes on reading what it reads, and it gets no new patterns. Any other
input gets an error that names the cause and what to do.
"""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import IO, Any

from looplab._shared.files import decode_text, read_json_text
from looplab.errors import LooplabError

MAX_BYTES, MAX_DEPTH, MAX_VALUES = 5_000_000, 64, 500_000
MAX_YAML_BYTES = 1_000_000  # the YAML parser is far slower than the JSON parser

_FENCE = re.compile(r"^[ \t]*(`{3,}|~{3,})[ \t]*([\w+-]*)[^\n`]*$", re.MULTILINE)
_BLOCK_TEXT = re.compile(r": [|>][+-]?\d? *$", re.MULTILINE)
# As in YAML 1.2. `no`, 10:30 and 2027-03-01 are text, which is what an enum means by them.
_SCALARS = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(?:0|[1-9][0-9]*)",
    "float": r"[-+]?(?:\.[0-9]+|(?:0|[1-9][0-9]*)(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?",
    "merge": r"<<",
}
_STRING_OR_BRACKET = re.compile(r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[\[\]{}]')


def read_file(path: Path) -> Any:
    """Return the value of a JSON or YAML file."""
    return parse(read_json_text(path, MAX_BYTES), str(path))


def read_stream(stream: IO[bytes], name: str) -> Any:
    """Return the value of a stream of JSON or YAML. `name` is what an error calls the stream."""
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise _make_size_error(name, f"{MAX_BYTES:,} bytes")
    return parse(decode_text(data, name), name)


def parse(text: str, name: str, *, as_typed: bool = False) -> Any:
    """Return the value of a JSON or YAML text. Several documents in one text become a list.

    Text that starts with a bracket is read as JSON, unless `name` ends in .yaml or .yml.
    With `as_typed`, numbers stay text, so that 3.10 is not 3.1. In YAML, true and null do too.
    """
    if len(text) > MAX_BYTES:
        raise _make_size_error(name, f"{MAX_BYTES:,} characters")
    blocks = _extract_code_blocks(text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
    values = []
    for block in filter(str.strip, blocks):
        as_json = block.lstrip()[0] in "[{/" and not name.lower().endswith((".yaml", ".yml"))
        values += (_parse_json if as_json else _parse_yaml)(block, name, as_typed)
    if not values:
        raise LooplabError(f"{name} is empty.", "Give JSON or YAML.")
    return plain(values[0] if len(values) == 1 else values, name)


def plain(value: Any, name: str) -> Any:
    """Return a copy of the value that uses only JSON's types, or raise if it is over a limit.

    The limits are needed because YAML's aliases can make a small file huge, or endless.
    """
    count = 0

    def copy(item: Any, depth: int) -> Any:
        nonlocal count
        if (count := count + 1) > MAX_VALUES:
            raise _make_size_error(name, f"{MAX_VALUES:,} values")
        if depth > MAX_DEPTH:
            raise _make_depth_error(name)
        if type(item) is str and item.isascii():  # most are
            return item
        if isinstance(item, dict):
            return {copy(str(key), depth): copy(each, depth + 1) for key, each in item.items()}
        if isinstance(item, list | tuple):
            return [copy(each, depth + 1) for each in item]
        if item is None or isinstance(item, int | float):
            return item
        return str(item).encode(errors="replace").decode()  # replaces lone surrogates

    return copy(value, 0)


def _extract_code_blocks(text: str) -> list[str]:
    """Return a Markdown text's fenced blocks, or the whole text if it has none.

    Each block is padded with empty lines, so that an error gives the original line number.
    """
    fences = list(_FENCE.finditer(text))
    if not fences or (fences[0][0][0] in " \t" and _BLOCK_TEXT.search(text, 0, fences[0].start())):
        return [text]  # the fence is part of a description in YAML
    ends = [fence.start() for fence in fences[1::2]] + [len(text)]
    blocks = [
        "\n" * text.count("\n", 0, fence.end()) + text[fence.end() : end]
        for fence, end in zip(fences[:100:2], ends, strict=False)
        if fence[2].lower() in ("", "json", "jsonc", "jsonl", "json5", "yaml", "yml", "js")
    ]
    return blocks or [text]


def _refuse_deep_brackets(text: str, name: str) -> None:
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_DEPTH:
            raise _make_depth_error(name)


def _parse_json(text: str, name: str, as_typed: bool) -> list[Any]:
    _refuse_deep_brackets(text, name)
    decoder = json.JSONDecoder(parse_float=str, parse_int=str) if as_typed else json.JSONDecoder()
    values, position, more = [], 0, re.compile(r"\S")
    try:
        while start := more.search(text, position):
            value, position = decoder.raw_decode(text, start.start())
            values.append(value)
    except json.JSONDecodeError as error:
        cause = f"{name}, line {error.lineno}, column {error.colno}: broken JSON ({error.msg})."
        fix = "JSON takes straight double quotes, no comments, and no comma before a bracket."
        raise LooplabError(cause, fix) from None
    except ValueError:
        raise LooplabError(
            f"{name} holds a number of thousands of digits.",
            "Shorten the number, or put it in quotes.",
        ) from None
    return values


def _parse_yaml(text: str, name: str, as_typed: bool) -> list[Any]:
    import yaml

    if len(text) > MAX_YAML_BYTES:
        raise _make_size_error(name, f"{MAX_YAML_BYTES:,} characters of YAML")
    loader: Any = type("Loader", (getattr(yaml, "CSafeLoader", yaml.SafeLoader),), {})
    kinds = ["merge"] if as_typed else _SCALARS
    resolvers = [(f"tag:yaml.org,2002:{k}", re.compile(f"(?:{_SCALARS[k]})$")) for k in kinds]
    loader.yaml_implicit_resolvers = {None: resolvers}
    try:
        depth = merges = 0
        for event in yaml.parse(text, loader):  # first, since the loader recurses without limit
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            merges += isinstance(event, yaml.ScalarEvent) and event.value == "<<"
            if depth > MAX_DEPTH:
                raise _make_depth_error(name)
        if merges:
            _limit_merges(loader, name)
        return [value for value in yaml.load_all(text, loader) if value not in (None, "")]
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        problem = getattr(error, "problem", None) or str(error).partition("\n")[0]
        cause = f"{name}{where}: this is neither JSON nor YAML ({problem})."
        fix = (
            "Give only the JSON or YAML, or put it in a ```json or ```yaml block. In YAML, check "
            "the indentation, and put quotes around text that has a colon."
        )
        raise LooplabError(cause, fix) from None
    except (LookupError, AttributeError):  # how PyYAML fails on `!!bool maybe` or `!!timestamp x`
        cause = f"{name} has a value that does not fit its YAML tag, such as !!int or !!bool."
        raise LooplabError(cause, "Remove the tag, or correct the value.") from None


def _limit_merges(loader: Any, name: str) -> None:
    """Make the loader count what `<<` copies, which happens before `plain` can count anything."""
    flatten, copied = loader.flatten_mapping, [0]

    def flatten_and_count(self: Any, node: Any) -> None:
        flatten(self, node)
        copied[0] += len(node.value)
        if copied[0] > MAX_VALUES:
            raise _make_size_error(name, f"{MAX_VALUES:,} values")

    loader.flatten_mapping = flatten_and_count


def _make_size_error(name: str, limit: str) -> LooplabError:
    return LooplabError(f"{name} is over the limit of {limit}.", "Split it into smaller files.")


def _make_depth_error(name: str) -> LooplabError:
    return LooplabError(
        f"{name} is nested more than {MAX_DEPTH} levels deep.", "Use fewer levels of nesting."
    )
