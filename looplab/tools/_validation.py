"""Strict checking of a model's arguments. Nothing is coerced, trimmed or dropped."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import lru_cache
from typing import NoReturn

# Not `jsonschema`, which takes over a second to import wherever Jupyter is installed.
import jsonschema_rs

from looplab._shared.files import Json
from looplab.errors import ToolError
from looplab.tools._keyed import Keyed

# An error stays in the history, so it costs tokens at every later step.
MAX_FAULTS, MAX_FAULT_LENGTH = 5, 200
_STRICT_JSON = json.JSONEncoder(allow_nan=False)


def make_validator(name: str, schema: Json) -> Callable[[object], Json]:
    """Return a function that returns a copy of valid arguments, and raises ToolError for others."""
    if not isinstance(schema, dict) or schema.get("type", "object") != "object":
        raise ValueError(f'The parameters of {name} must be a JSON Schema of "type": "object".')
    try:
        compiled = _compile(Keyed(schema, repr(schema)))
    except (ValueError, jsonschema_rs.ReferencingError) as error:
        cause = str(error).partition("\n")[0]
        raise ValueError(f"The parameters of {name} are not valid JSON Schema: {cause}") from None

    def validate(arguments: object) -> Json:
        if not isinstance(arguments, dict):
            raise make_arguments_error(name, schema, [f"not a JSON object: {arguments!r}"])
        try:
            copy: Json = json.loads(_STRICT_JSON.encode(arguments))
            faults = [_describe_error(error) for error in compiled.iter_errors(copy)]
        except (TypeError, ValueError, RecursionError) as error:
            faults = [f"not JSON: {error}"]
        if faults:
            raise make_arguments_error(name, schema, faults)
        return copy

    return validate


@lru_cache(maxsize=256)  # an evaluation builds the same tools for each case
def _compile(schema: Keyed[Json]) -> jsonschema_rs.Validator:
    return jsonschema_rs.validator_for(schema.value, validate_formats=True, retriever=_refuse_fetch)


def make_arguments_error(name: str, schema: Json, faults: list[str]) -> ToolError:
    shown = [_shorten(fault) for fault in faults[:MAX_FAULTS]]
    if len(faults) > MAX_FAULTS:
        shown.append(f"and {len(faults) - MAX_FAULTS} more")
    required = schema.get("required", ())
    takes = [
        key if key in required else f"{key} (optional)" for key in schema.get("properties", ())
    ]
    return ToolError(
        "invalid_arguments",
        f"{name} was not run: {'; '.join(shown)}.",
        hint=f"{name} takes {', '.join(takes) or 'no arguments'}. Correct the call.",
    )


def _describe_error(error: jsonschema_rs.ValidationError) -> str:
    where = ".".join(map(str, error.instance_path))
    fault = error.message
    if isinstance(error.kind, jsonschema_rs.ValidationErrorKind.Enum):  # its message omits options
        fault = f"{json.dumps(error.instance)} is not one of {json.dumps(error.kind.options)}"
    return f"{where}: {fault}" if where else fault


def _shorten(fault: str) -> str:
    half = MAX_FAULT_LENGTH // 2  # the rule that was broken comes last, after the long value
    return fault if len(fault) <= MAX_FAULT_LENGTH else f"{fault[:half]}…{fault[-half:]}"


def _refuse_fetch(uri: str) -> NoReturn:
    raise ValueError(f"a tool's schema must be complete in itself, so {uri} is not fetched")
