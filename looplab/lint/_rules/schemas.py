"""Rules for the schema as a whole: will a provider take it, and can any call satisfy it?"""

from __future__ import annotations

import re
from itertools import product
from typing import NoReturn

import jsonschema_rs

from looplab._shared.files import Json
from looplab._shared.schemas import expand_schema, get_list_items, get_properties, get_types
from looplab._shared.text import short_repr
from looplab.lint._contract import Contract, to_json_type
from looplab.lint._providers import Provider
from looplab.lint._rules.rule import CONSIDER, FIX_FIRST, SHOULD_FIX, Fault, Faults, rule
from looplab.lint._words import format_list, split_words

_TYPES = ("string", "integer", "number", "boolean", "array", "object", "null")
_NEED_NO_SCHEMA = (Provider.OPENAI, Provider.GEMINI, Provider.UNKNOWN)
_CANNOT_CONFLICT = split_words(
    "type description title properties required items default additionalProperties $schema"
)
_BOUNDS = [
    *product(("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")),
    *((f"min{what}", f"max{what}") for what in ("Length", "Items", "Properties")),
]


@rule(FIX_FIRST, "Correct that part, so that the whole is valid JSON Schema.")
def invalid_schema(tool: Contract) -> Faults:
    """A provider refuses the request, or the validator crashes on the first call."""
    if tool.schema is None or (tool.schema == {} and tool.provider in _NEED_NO_SCHEMA):
        return
    if not isinstance(tool.schema, dict):
        yield "The schema is not a JSON object."
    elif unknown := sorted(
        {t for _, node in tool.nodes for t in get_types(node) if t not in _TYPES}
    ):
        meant = [f"`{to_json_type(t)}` for `{t}`" for t in unknown if to_json_type(t) in _TYPES]
        advice = f" Write {', '.join(meant)}." if meant else ""
        yield f"JSON Schema has no type {format_list(unknown)}.{advice}"
    elif fault := _find_schema_error(tool.schema):
        yield f"The schema is not valid: {fault}."
    elif "object" not in get_types(tool.schema):
        if "type" in tool.schema:
            types = format_list(get_types(tool.schema))
            yield f'The top of the schema is of type {types}. It must have "type": "object".'
        else:
            yield 'OpenAI, Anthropic and MCP refuse a schema with no "type": "object" at its top.'


@rule(FIX_FIRST, "Define it under `properties`, or take it out of `required`.")
def undefined_required(tool: Contract) -> Faults:
    """The model must supply an argument that it is told nothing about. Look for a misspelling."""
    defined: dict[str, set[str]] = {path: set() for path, node in tool.nodes if "required" in node}
    for path, node in tool.nodes:  # the branches of an anyOf share their parent's path
        if path in defined:
            defined[path].update(*map(get_properties, expand_schema(node, tool.schema)))
    for path, node in tool.nodes:
        required = [name for name in get_list_items(node, ("required",)) if isinstance(name, str)]
        missing = [f"{path}.{name}".lstrip(".") for name in required if name not in defined[path]]
        is_map = "patternProperties" in node or isinstance(node.get("additionalProperties"), dict)
        is_described = path and not defined.get(path) and node.get("description")
        if missing and not (is_map or is_described):
            yield f"{format_list(missing)} must be given, but the schema does not define it."


@rule(FIX_FIRST, "Change the constraint, so that some value satisfies it.")
def impossible_value(tool: Contract) -> Faults:
    """Every call that gives this argument fails, and no error message can help the model."""
    forbidden = _find_forbidden(tool)
    for path, node in tool.nodes:
        if node.keys() <= _CANNOT_CONFLICT or any(node is each for each in forbidden):
            continue
        if conflict := _find_conflict(
            [node, *(b for b in get_list_items(node, ("allOf",)) if isinstance(b, dict))]
        ):
            yield f"No value can satisfy `{path or 'the schema'}`: {conflict}."


@rule(SHOULD_FIX, "Give a default that the schema allows.")
def invalid_default(tool: Contract) -> Faults:
    """Models copy defaults into their calls."""
    for path, node in tool.nodes:
        if (value := node.get("default")) is not None and not _is_allowed(node, value):
            yield f"The default of `{path}`, {short_repr(value)}, breaks its own schema."


@rule(SHOULD_FIX, 'Give a schema, even if it is only {"type": "object", "properties": {}}.')
def no_schema(tool: Contract) -> Faults:
    """OpenAI and Gemini read a missing schema as "no arguments", so in their forms this is a
    "Consider". Anthropic, Bedrock and MCP refuse the tool, so in theirs it is a "Fix first"."""
    if tool.schema is not None or tool.text_input:
        return
    message = "There is no schema under a key that an API knows."
    if tool.provider in (Provider.OPENAI, Provider.GEMINI):
        yield Fault(f"{message} The tool will get no arguments.", CONSIDER)
    elif tool.provider:
        yield Fault(f"{message} {tool.provider} refuses the tool.", FIX_FIRST)
    else:
        yield message


@rule(CONSIDER, "List under `required` what a call cannot do without.")
def nothing_required(tool: Contract) -> Faults:
    """The model may leave out anything that is not required, and the tool then fails or guesses."""
    if tool.nodes and not any("required" in node for _, node in tool.nodes):
        top = [p for p in tool.parameters if p.path == p.name]
        if any(not p.has("default") and "optional" not in p.description.lower() for p in top):
            yield "No parameter is required."


@rule(CONSIDER, 'Set "additionalProperties": false.')
def open_schema(tool: Contract) -> Faults:
    """A misspelt or invented argument passes validation, and is silently ignored."""
    if tool.is_openapi:  # Gemini has no such keyword
        return
    if tool.parameters and tool.schema.get("additionalProperties", True) is True:
        yield "The schema accepts arguments that it does not name."


def _find_forbidden(tool: Contract) -> list[Json]:
    """Return the schemas that no call has to satisfy, such as a {"not": {}} that forbids a key."""
    found = []
    for _, node in tool.nodes:
        required = get_list_items(node, ("required",))
        found += [each for name, each in get_properties(node).items() if name not in required]
        found += [*get_list_items(node, ("anyOf", "oneOf")), node.get("additionalProperties")]
    return [each for each in found if isinstance(each, dict) and each.get("not") == {}]


def _find_conflict(parts: list[Json]) -> str:
    """Return why no value can satisfy all these parts, or "". It finds the usual reasons only."""

    def get_numbers(key: str) -> list[float]:
        return [part[key] for part in parts if type(part.get(key)) in (int, float)]

    keywords = set().union(*parts)
    for low, high in filter(keywords.issuperset, _BOUNDS):
        for a, b in product(get_numbers(low), get_numbers(high)):
            if a > b or (a == b and "exclusive" in low + high):
                return f"its {low} is {a} and its {high} is {b}"
    kinds = [
        {to_json_type(t).replace("integer", "number") for t in get_types(part)} for part in parts
    ]
    if any(kinds) and not set.intersection(*filter(None, kinds)):
        return "it must be of two types at once"
    node = parts[0]
    for key, values in [("enum", node.get("enum")), ("const", [node.get("const")])]:
        if (
            key in node
            and isinstance(values, list)
            and not any(_is_allowed(node, v) for v in values[:50])
        ):
            return f"its {key} has no value that its other constraints allow"
    items = node.get("items") if node.get("uniqueItems") is True else None
    choices = get_list_items(items, ("enum",)) if isinstance(items, dict) else []
    if choices and any(least > len(choices) for least in get_numbers("minItems")):
        return "it needs more distinct items than there are choices"
    is_closed = node.get("additionalProperties") is False and "patternProperties" not in node
    if is_closed and any(n > len(get_properties(node)) for n in get_numbers("minProperties")):
        return "its minProperties is more than the properties that it allows"
    steps = get_numbers("multipleOf")
    if not steps and get_types(node) == ["integer"]:
        steps = [1]
    lows = get_numbers("minimum") + [n + 1e-6 for n in get_numbers("exclusiveMinimum")]
    highs = get_numbers("maximum") + [n - 1e-6 for n in get_numbers("exclusiveMaximum")]
    for step, least, most in product(steps, lows, highs):
        if step > 0 and -1e9 < least <= most < 1e9 and (most + 1e-9) // step * step < least - 1e-9:
            return f"no multiple of {step} lies within its bounds"
    return "its `not` rules out everything" if node.get("not") in ({}, True) else ""


def _is_allowed(node: Json, value: object) -> bool:
    """Return whether the schema allows the value. A broken schema is left to `invalid_schema`."""
    try:
        return bool(jsonschema_rs.validator_for(node, retriever=_refuse_fetch).is_valid(value))
    except (ValueError, jsonschema_rs.ReferencingError):
        return True


def _find_schema_error(schema: Json) -> str:
    known = re.search(r"json-schema\.org/draft", str(schema.get("$schema", "")))
    schema = schema if known else {k: v for k, v in schema.items() if k != "$schema"}
    try:
        jsonschema_rs.validator_for(schema, retriever=_refuse_fetch)
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        where = ".".join(map(str, getattr(error, "instance_path", ())))
        cause = str(error).partition("\n")[0][:200]
        if where.endswith(".required") and "array" in cause:
            cause = "`required` is a list of names, and belongs on the enclosing object"
        if '"boolean", "object"' in cause:  # the two forms that a schema may have
            cause = 'write an object with a type, such as {"type": "boolean"} or {"type": "string"}'
        if where.endswith("type") and "null" in cause:
            cause = 'a type is a name in quotes, "null" too'
        return f"at `{where}`, {cause}" if where else cause
    return ""


def _refuse_fetch(uri: str) -> NoReturn:
    raise ValueError("a model is not shown other documents")
