"""Picking the pictures out of a student's outputs.

This is a security boundary. What is returned goes into <img src>, where not even an SVG can run a
script, and the pattern allows nothing that could end the attribute or load another address.
"""

from __future__ import annotations

import re
from collections.abc import Mapping

_DATA_URI = re.compile(r"data:image/(?:png|jpeg|svg\+xml);base64,[A-Za-z0-9+/=]+")


def find_pictures(data: Mapping[str, object]) -> list[str]:
    """Return a data URI for each picture in an output's data, those inside its HTML included."""
    inline = [
        f"data:{kind};base64,{''.join(join_lines(data.get(kind, '')).split())}"
        for kind in ("image/png", "image/jpeg")
    ]
    return _DATA_URI.findall(" ".join([*inline, join_lines(data.get("text/html", ""))]))


def is_picture(uri: str) -> bool:
    return bool(_DATA_URI.fullmatch(uri))


def join_lines(value: object) -> str:
    """Return an output's value as one string. A notebook file may store it as a list of lines."""
    return "".join(map(str, value)) if isinstance(value, list) else str(value)
