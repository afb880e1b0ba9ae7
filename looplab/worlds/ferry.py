"""The Skerrow ferry's handbook. It is invented, so no model can know what it says."""

from __future__ import annotations

import json
import re

from looplab._shared import materials
from looplab.tools import tool

__all__ = ["handbook", "search"]


def handbook() -> dict[str, str]:
    """Return a fresh copy of the pages, by title."""
    pages: dict[str, str] = json.loads((materials.ROOT / "data/ferry-handbook.json").read_bytes())
    return pages


@tool
def search(query: str) -> str:
    """Find the handbook page that best matches a few keywords."""
    shared = {
        text: len(_find_keywords(query) & _find_keywords(f"{title} {text}"))
        for title, text in handbook().items()
    }
    best = max(shared, key=lambda text: shared[text])
    return best if shared[best] else "No page matches."


def _find_keywords(text: str) -> set[str]:
    found = set(re.findall(r"[a-z]{3,}", text.lower())) - {"and", "are", "for", "the"}
    return {word.removesuffix("s") for word in found}
