"""Converting a function's type hints to a JSON Schema, and JSON arguments to those types."""

from __future__ import annotations

import inspect
import json
from collections.abc import Callable, Hashable
from copy import deepcopy
from functools import lru_cache
from typing import Annotated, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, PydanticUserError, ValidationError, create_model
from pydantic.fields import FieldInfo
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import PydanticUndefined

from looplab._shared.files import Json
from looplab.tools._keyed import Keyed
from looplab.tools._validation import make_arguments_error

_SCALARS = (str, int, float, bool, type(None))
_CONSTANTS = (*_SCALARS, list, dict, object, inspect.Parameter.empty, PydanticUndefined)
_CONSTRAINT_MODULES = ("annotated_types", "pydantic._internal._fields")  # of ge=1, pattern="a"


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
        key = tuple(
            (p.name, p.kind, _make_key(p.annotation), _make_key(p.default)) for p in parameters
        )
        model, schema = _build_model(name, Keyed(tuple(parameters), key))
    except (PydanticUserError, NameError) as error:
        cause = str(error).partition(". ")[0].partition("\n")[0]
        raise TypeError(f"A type hint of {name} cannot be expressed in JSON: {cause}.") from None
    names = dict(zip(model.model_fields, (p.name for p in parameters), strict=True))

    def convert(arguments: Json) -> Json:
        try:
            parsed = model.model_validate_json(json.dumps(arguments), strict=True, extra="forbid")
        except ValidationError as error:
            faults = [f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()]
            raise make_arguments_error(name, schema, faults) from None
        return {names[key]: value for key, value in parsed}

    keys = ("type", "properties", "required", "additionalProperties", "$defs")
    schema = {key: deepcopy(schema[key]) for key in keys if key in schema}
    return schema, convert


@lru_cache(maxsize=256)  # a model takes a millisecond to build, and an evaluation repeats each
def _build_model(
    name: str, parameters: Keyed[tuple[inspect.Parameter, ...]]
) -> tuple[type[BaseModel], Json]:
    # Fields use aliases, since pydantic reserves names such as `schema` and `model_config`.
    fields: Json = {f"p{i}": _make_field(name, p) for i, p in enumerate(parameters.value)}
    model = create_model(name, __config__=ConfigDict(extra="forbid"), **fields)
    return model, model.model_json_schema(schema_generator=_WithoutTitles)


def _make_key(value: object) -> Hashable:
    """Return a cache key that is equal only for hints or defaults that give the same schema."""
    if type(value) in _SCALARS:
        return type(value).__name__, repr(value)  # because 1 == 1.0 == True
    if any(value is constant for constant in _CONSTANTS):
        return value
    if origin := get_origin(value):
        return origin, *map(_make_key, get_args(value))
    if type(value) is FieldInfo:
        attributes = value.asdict()["attributes"].items()
        given = [(name, _make_key(each)) for name, each in attributes if each is not None]
        return FieldInfo, *given, *map(_make_key, value.metadata)
    if type(value).__module__ in _CONSTRAINT_MODULES:
        names = getattr(value, "__dataclass_fields__", None) or getattr(value, "__dict__", ())
        return type(value), *((name, _make_key(getattr(value, name))) for name in names)
    return object()  # equal to no other key, since a class or a list can change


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
