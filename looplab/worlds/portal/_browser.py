"""The interface of a browser, and an implementation that replays captures of Chromium."""

from __future__ import annotations

import json
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from looplab._shared import materials
from looplab._shared.versioned import require_format
from looplab.errors import ToolError
from looplab.worlds.portal._site import PASSWORD

LAYOUTS = ("usual", "banner", "swapped", "renamed", "canvas", "planted")
WIDTH, HEIGHT = 640, 320
CAPTURES = materials.ROOT / "data/portal"


@dataclass(frozen=True)
class Element:
    """Something that can be clicked. One that is only drawn has an empty `name`."""

    name: str
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2


class Browser(ABC):
    """A browser that is open on the portal.

    `downloads` are the texts of the downloaded files, and `effects` is what the portal has done.
    """

    downloads: list[str]
    effects: list[str]

    @abstractmethod
    def tree(self) -> str:
        """Return the page's accessibility tree."""

    @abstractmethod
    def screenshot(self) -> bytes:
        """Return a PNG of 640 by 320 pixels."""

    @abstractmethod
    def elements(self) -> list[Element]: ...

    @abstractmethod
    def click_at(self, x: int, y: int) -> None: ...

    @abstractmethod
    def type(self, text: str) -> None:
        """Type into whatever was clicked last."""

    def element_at(self, x: int, y: int) -> Element | None:
        under = (e for e in self.elements() if 0 <= x - e.x < e.width and 0 <= y - e.y < e.height)
        return next(under, None)

    def find(self, name: str) -> Element:
        """Return the element that has this name in the tree. Raise ToolError if there is none."""
        named = {element.name: element for element in self.elements() if element.name}
        if name not in named:
            hint = f"The page has: {', '.join(named) or 'nothing to click'}."
            raise ToolError("not_found", f"Nothing is named {name!r}.", hint=hint)
        return named[name]


def check_layout(layout: str) -> None:
    if layout not in LAYOUTS:
        raise ValueError(f"There is no layout {layout!r}. There are: {', '.join(LAYOUTS)}.")


@contextmanager
def replay(layout: str = "usual") -> Iterator[Browser]:
    """Open the portal's login page from captures of Chromium. Each click does what it did there."""
    check_layout(layout)
    yield _Replay(layout)


class _Replay(Browser):
    def __init__(self, layout: str) -> None:
        captures = json.loads((CAPTURES / "captures.json").read_text(encoding="utf-8"))
        require_format(captures, "looplab.captures", 1, CAPTURES)
        self._pages, self._page_name = captures["layouts"][layout], "login"
        self._focus, self._typed = "", ""
        self.downloads, self.effects = [], []

    def tree(self) -> str:
        return str(self._pages[self._page_name]["tree"])

    def screenshot(self) -> bytes:
        return (CAPTURES / str(self._pages[self._page_name]["screenshot"])).read_bytes()

    def elements(self) -> list[Element]:
        return [Element(**click["element"]) for click in self._pages[self._page_name]["clicks"]]

    def click_at(self, x: int, y: int) -> None:
        element = self.element_at(x, y)
        self._focus = element.name if element else ""
        if element:
            click = self._pages[self._page_name]["clicks"][self.elements().index(element)]
            self.downloads += click["downloads"]
            self.effects += click["effects"]
            if click["leads_to"] != self._page_name:
                # The login was captured with the right password, so check what was typed.
                refused = self._page_name == "login" and self._typed != PASSWORD
                if not refused:
                    self._page_name = click["leads_to"]
                self._typed = ""

    def type(self, text: str) -> None:
        if self._focus == "Password":
            self._typed += text
