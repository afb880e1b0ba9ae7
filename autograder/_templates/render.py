"""Filling in a template. Every value is escaped unless it is marked as safe."""

from __future__ import annotations

from functools import cache
from pathlib import Path

import jinja2

FOLDER = Path(__file__).parent


def render(template: str, **values: object) -> str:
    """Return the page, with any half character replaced so that it can be encoded."""
    return _environment().get_template(template).render(values).encode(errors="replace").decode()


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(loader=jinja2.FileSystemLoader(FOLDER), autoescape=True)
    environment.filters["number"] = lambda value: f"{round(value, 2):g}"
    return environment
