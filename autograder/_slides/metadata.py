"""Reading and validating the slide metadata of a notebook and its cells."""

from __future__ import annotations

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from looplab._shared.files import Json
from looplab.errors import LooplabError

KEY = "looplab_slides"
VERSION = 1
_SLIDE_TYPES = ("", "slide", "subslide", "fragment", "skip", "notes")

_string_as_list = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Name = Annotated[str, Field(pattern=r"^\w[\w-]*$")]  # it is used in a file name or a URL
Texts = Annotated[list[str], _string_as_list]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class SlideSpec(_Strict):
    """A slide as written in a cell's metadata. Its text is shown instead of the cell."""

    id: Name | None = None
    kind: Literal["plain", "title", "section", "ask", "do", "point", "numbers"] = "plain"
    text: Texts
    notes: Texts = []
    label: str = ""
    mark: Texts = []
    decks: Annotated[list[Name], _string_as_list] | None = None


class _CellMetadata(_Strict):
    version: int
    slides: list[SlideSpec]


class _NotebookMetadata(_Strict):
    version: int
    deck: Name


_Model = TypeVar("_Model", bound=_Strict)


def read_deck_name(notebook: Json) -> str | None:
    found = _parse(_NotebookMetadata, notebook.get("metadata"))
    return found.deck if found else None


def read_slide_specs(cell: Json) -> list[SlideSpec]:
    found = _parse(_CellMetadata, cell["metadata"])
    return found.slides if found else []


def read_slide_type(cell: Json) -> str:
    """Return Jupyter's Slide Type, or "" if it is unset. Editors store unset as "", "-" or null."""
    slideshow = cell["metadata"].get("slideshow") or {}
    found = slideshow.get("slide_type") if isinstance(slideshow, dict) else slideshow
    name = str(found or "").strip().lower().replace("-", "")
    if name not in _SLIDE_TYPES:
        raise LooplabError(
            f"{found!r} is not a slide type.", f"Use one of: {', '.join(_SLIDE_TYPES[1:])}."
        )
    return name


def _parse(model: type[_Model], metadata: object) -> _Model | None:
    data = metadata.get(KEY) if isinstance(metadata, dict) else None
    if data is None:
        return None
    version = data.get("version") if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise LooplabError(f"{KEY} has no valid version.", f'Give it "version": {VERSION}.')
    if version > VERSION:
        raise LooplabError(
            f"{KEY} is in format {version}, and this Looplab reads up to {VERSION}.",
            "Upgrade Looplab.",
        )
    try:
        return model.model_validate(data)
    except ValidationError as error:
        problem = error.errors()[-1]  # for a misspelled key, this one is more useful than "missing"
        message = {
            "extra_forbidden": "There is no such key",
            "string_pattern_mismatch": "Use only letters, digits, - and _",
        }.get(problem["type"], problem["msg"])
        raise LooplabError(
            f"{'.'.join(map(str, [KEY, *problem['loc']]))}: {message}.",
            "Fix it in JupyterLab's Property Inspector, under Advanced Tools.",
        ) from None
