"""The base of every widget: one style, and a still picture for where widgets cannot run."""

from __future__ import annotations

import base64
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import anywidget
from markupsafe import Markup

from looplab._shared.text import legible

HERE = Path(__file__).parent


def script(name: str | Path) -> str:
    """Return a widget's JavaScript joined to common.js, since anywidget needs a single module."""
    return "".join((HERE / file).read_text(encoding="utf-8") for file in ("common.js", name))


@dataclass(frozen=True)
class View:
    """One state of a widget. `summary` gives its key numbers in words; `picture` is an SVG."""

    html: str
    summary: str
    picture: str = ""


class Widget(anywidget.AnyWidget):
    """The base class of widgets. `_shown` is the current View, which is saved as the output."""

    _css = (HERE / "style.css").read_text(encoding="utf-8")
    _shown: View

    def __repr__(self) -> str:
        return legible(self._shown.summary)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        if self._shown.picture:  # an <img>, because an untrusted notebook loses inline SVG
            encoded = base64.b64encode(self._shown.picture.encode(errors="replace")).decode()
            image = Markup('<img alt="{}" src="data:image/svg+xml;base64,{}">')
            data["text/html"] = str(image.format(repr(self), encoded))
        return data, metadata
