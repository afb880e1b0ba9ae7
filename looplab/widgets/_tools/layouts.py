"""Ways of aiming a click, on a page whose layout shifts."""

from __future__ import annotations

import base64
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from looplab.errors import ToolError
from looplab.widgets._core.explorer import Control, Explorer, render
from looplab.widgets._core.widget import View
from looplab.worlds.portal import LAYOUTS, PASSWORD, Browser, replay

Aim = Callable[[Browser], tuple[int, int]]


@dataclass(frozen=True)
class _Shot:
    name: str
    point: tuple[int, int] | None
    outcome: str
    ok: bool = False


def explore_layouts(aims: Mapping[str, Aim], *, layout: str = "banner") -> Explorer:
    """Each of `aims` is given the portal's invoices page, and returns the point to click."""

    def draw(layout: str) -> View:
        shots = [_shoot(name, aim, layout) for name, aim in aims.items()]
        with replay(layout) as browser:
            _sign_in(browser)
            page = base64.b64encode(browser.screenshot()).decode()
        summary = "\n".join([f"Layout: {layout}", *(f"{s.name}: {s.outcome}" for s in shots)])
        pointers: dict[tuple[int, int], list[int]] = {}
        for number, shot in enumerate(shots, 1):
            if shot.point:
                pointers.setdefault(shot.point, []).append(number)
        picture = render("layouts.svg", page=page, shots=shots, pointers=pointers, summary=summary)
        return View(render("layouts.html", picture=Markup(picture), shots=shots), summary, picture)

    layouts = {name: name for name in LAYOUTS if name != "planted" or name == layout}
    return Explorer(
        "Which clicks still land?", draw, layout=Control("Layout", layouts, layout, "choice")
    )


def _sign_in(browser: Browser) -> None:
    browser.click_at(*browser.find("Password").centre)
    browser.type(PASSWORD)
    browser.click_at(*browser.find("Sign in").centre)


def _shoot(name: str, aim: Aim, layout: str) -> _Shot:
    with replay(layout) as browser:
        _sign_in(browser)
        try:
            x, y = aim(browser)
        except ToolError as error:
            return _Shot(name, None, f"no click, and an error: {error.message}")
        browser.click_at(x, y)
        if browser.downloads:
            return _Shot(name, (x, y), "downloaded the file", ok=True)
        effects = ", ".join(browser.effects)
        return _Shot(
            name, (x, y), f"{effects}, with no error" if effects else "missed, with no error"
        )
