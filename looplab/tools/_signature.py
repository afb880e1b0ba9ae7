"""Converting a function's type hints to a JSON Schema, and JSON arguments to those types."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable
from typing import Annotated, get_args, get_origin

from pydantic import ConfigDict, Field, PydanticUserError, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema

from looplab._shared.files import Json
from looplab.tools._validation import make_arguments_error


class _WithoutTitles(GenerateJsonSchema):
    """A schema generator that omits titles, which only repeat the names and cost tokens."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def read_signature(
    name: str, function: Callable[..., object]
) -> tuple[Json, Callable[[Json], Json]]:
    """Return the parameters' schema, and a function that turns valid JSON into their types."""
    try:
        parameters = inspect.signature(function, eval_str=True).parameters.values()
        # Fields use aliases, since pydantic reserves names such as `schema` and `model_config`.
        fields: Json = {f"p{i}": _make_field(name, p) for i, p in enumerate(parameters)}
        model = create_model(name, __config__=ConfigDict(extra="forbid"), **fields)
        schema = model.model_json_schema(schema_generator=_WithoutTitles)
    except (PydanticUserError, NameError) as error:
        cause = str(error).partition(". ")[0].partition("\n")[0]
        raise TypeError(f"A type hint of {name} cannot be expressed in JSON: {cause}.") from None
    names = dict(zip(fields, (p.name for p in parameters), strict=True))

    def convert(arguments: Json) -> Json:
        try:
            parsed = model.model_validate_json(json.dumps(arguments), strict=True, extra="forbid")
        except ValidationError as error:
            faults = [f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()]
            raise make_arguments_error(name, schema, faults) from None
        return {names[key]: value for key, value in parsed}

    keys = ("type", "properties", "required", "additionalProperties", "$defs")
    schema = {key: schema[key] for key in keys if key in schema}
    return schema, convert


def _make_field(tool_name: str, parameter: inspect.Parameter) -> tuple[object, object]:
    where = f"The parameter `{parameter.name}` of {tool_name}"
    if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
        raise TypeError(f"{where} must be one that can be passed by name.")
    hint = parameter.annotation
    if hint is parameter.empty:
        raise TypeError(f"{where} needs a type hint, such as `{parameter.name}: str`.")
    notes = get_args(hint)[1:] if get_origin(hint) is Annotated else ()
    described = [Field(description=note) for note in notes if isinstance(note, str)]
    default = ... if parameter.default is parameter.empty else parameter.default
    return Annotated[hint, *described, Field(alias=parameter.name)], default
