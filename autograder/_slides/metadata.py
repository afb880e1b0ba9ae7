"""What a notebook and its cells say about their slides."""

from __future__ import annotations

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from looplab._shared.files import Json
from looplab.errors import LooplabError

KEY = "looplab_slides"
VERSION = 1
_TYPES = ("", "slide", "subslide", "fragment", "skip", "notes")

_listed = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
Name = Annotated[str, Field(pattern=r"^\w[\w-]*$")]  # it becomes a file's name, or ends a link
Texts = Annotated[list[str], _listed]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Wording(_Strict):
    """One slide in its own words, which take the place of the cell's."""

    id: Name | None = None
    kind: Literal["plain", "title", "section", "ask", "do", "point", "numbers"] = "plain"
    text: Texts
    notes: Texts = []
    label: str = ""
    mark: Texts = []
    decks: Annotated[list[Name], _listed] | None = None


class _OfCell(_Strict):
    version: int
    slides: list[Wording]


class _OfNotebook(_Strict):
    version: int
    deck: Name


_Model = TypeVar("_Model", bound=_Strict)


def deck_of(notebook: Json) -> str | None:
    found = _parse(_OfNotebook, notebook.get("metadata"))
    return found.deck if found else None


def wordings(cell: Json) -> list[Wording]:
    found = _parse(_OfCell, cell["metadata"])
    return found.slides if found else []


def slide_type(cell: Json) -> str:
    """Jupyter's own Slide Type. Its editors write an unset one as "", "-" or null."""
    slideshow = cell["metadata"].get("slideshow") or {}
    found = slideshow.get("slide_type") if isinstance(slideshow, dict) else slideshow
    name = str(found or "").strip().lower().replace("-", "")
    if name not in _TYPES:
        raise LooplabError(f"{found!r} is no slide type.", f"Use one of: {', '.join(_TYPES[1:])}.")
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
        fault = error.errors()[-1]  # a misspelt key comes after the key that it leaves missing
        said = {
            "extra_forbidden": "There is no such key",
            "string_pattern_mismatch": "Use only letters, digits, - and _",
        }.get(fault["type"], fault["msg"])
        raise LooplabError(
            f"{'.'.join(map(str, [KEY, *fault['loc']]))}: {said}.",
            "Mend it in JupyterLab's Property Inspector, under Advanced Tools.",
        ) from None
