"""Reads and validates the description of a program that the probe works from."""

from __future__ import annotations

import shlex
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from looplab.errors import LooplabError


def _split_words(value: object) -> object:
    """Split as a shell would. Nothing is expanded, and no shell is ever started."""
    if isinstance(value, list):
        return [str(word) if type(word) in (int, float) else word for word in value]
    return shlex.split(value) if isinstance(value, str) else value


Words = Annotated[list[str], BeforeValidator(_split_words)]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Command(_Strict):
    run: Words
    effect: Literal["read", "write", "destroy", "fail"] = "read"
    output: Literal["json", "text"] = "json"
    dry_run: Words | None = None
    confirm: Words | None = None
    stdin: str | None = None
    exit: list[int] = [0]


class Description(_Strict):
    version: Literal[1] = 1
    program: Annotated[Words, Field(min_length=1)]
    commands: Annotated[list[Command], Field(min_length=1)]
    files: list[str] = []
    setup: list[Words] = []
    state: Words | None = None
    ignore: list[str] = []
    env: dict[str, str] = {}
    seconds: Annotated[float, Field(gt=0, le=3600)] = 10

    @model_validator(mode="before")
    @classmethod
    def _expand_bare_commands(cls, data: Any) -> Any:
        if isinstance(data, dict) and isinstance(data.get("commands"), list):
            full = [{"run": c} if isinstance(c, str) else c for c in data["commands"]]
            return data | {"commands": full}
        return data


def parse_description(data: object, name: str) -> Description:
    try:
        return Description.model_validate(data)
    except ValidationError as error:
        faults = [f"{_format_location(e['loc'])}: {e['msg']}" for e in error.errors()[:5]]
        raise LooplabError(
            f"{name} is not a description of a program. {'; '.join(faults)}.",
            "It needs `program`, and `commands` with a `run` each. See `looplab probe --help`.",
        ) from None


def _format_location(path: tuple[int | str, ...]) -> str:
    return " > ".join(str(part + 1 if isinstance(part, int) else part) for part in path) or "top"
