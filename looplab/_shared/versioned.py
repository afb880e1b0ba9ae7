"""Reading and writing stored files that state their format and its version."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from looplab._shared.files import read_json_text
from looplab.errors import LooplabError

T = TypeVar("T")


class DamagedFile(LooplabError):
    """A stored file does not match its format. A file that is only too new is not damaged."""


def require_format(header: object, name: str, newest: int, where: object) -> None:
    """Refuse a file that is not of the format `name`, or that a later release wrote."""
    kind = name.removeprefix("looplab.")
    if not isinstance(header, dict) or header.get("format") != name:
        raise DamagedFile(
            f"{where} is not a Looplab {kind} file.", f'Such a file states "format": "{name}".'
        )
    version = header.get("version")
    if type(version) is not int or version < 1:
        raise DamagedFile(f"{where} has no valid format version.", "Use an unedited copy.")
    if version > newest:
        raise LooplabError(
            f"{where} is in {kind} format {version}, and this Looplab reads up to {newest}.",
            "Upgrade Looplab.",
        )


def load_versioned(
    path: Path, model: type[T], name: str, newest: int, *, fix: str = "", **extra: object
) -> T:
    """Read a JSON file of the format `name` into the dataclass `model`.

    `extra` gives the fields that are not stored. Keys that `model` lacks are ignored. If the file
    cannot be read or does not fit `model`, DamagedFile is raised, with `fix` as its advice.
    """
    try:
        stored = json.loads(read_json_text(path))
    except LooplabError as error:
        raise DamagedFile(error.cause, fix or error.fix) from None
    except (ValueError, RecursionError):
        raise DamagedFile(f"{path} is damaged: it is not valid JSON.", fix) from None
    require_format(stored, name, newest, path)
    try:
        loaded: T = _get_adapter(cast(type, model)).validate_python(stored | extra)
    except ValueError as error:
        raise DamagedFile(f"{path} is damaged: {_describe_first_error(error)}.", fix) from None
    return loaded


def dump_versioned(
    fields: Mapping[str, object], name: str, version: int, *, indent: int | None = None
) -> bytes:
    """Return the bytes of a file for `load_versioned`. Paths are written as text."""
    stored = {"format": name, "version": version, **fields}
    return json.dumps(stored, default=str, indent=indent).encode()


@cache
def _get_adapter(model: type) -> Any:
    from pydantic import TypeAdapter  # imported here, so that a trace loads without pydantic

    return TypeAdapter(model)


def _describe_first_error(error: Any) -> str:
    first = error.errors()[0]
    return f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
