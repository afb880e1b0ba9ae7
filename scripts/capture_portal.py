"""Capture the portal in Chromium, for lesson 12 to replay: python scripts/capture_portal.py

Every element of every page is really clicked, and the result of each click is saved.
"""

import hashlib
import json
from dataclasses import asdict

from looplab.worlds.portal import LAYOUTS, PASSWORD, chromium
from looplab.worlds.portal._browser import CAPTURES


def capture_page(browser):
    picture = browser.screenshot()
    name = f"{hashlib.sha256(picture).hexdigest()[:8]}.png"
    (CAPTURES / name).write_bytes(picture)
    return {"tree": browser.tree(), "screenshot": name, "clicks": []}


def capture(layout):
    pages = {}
    with chromium(layout) as browser:
        pages["login"] = capture_page(browser)
        for _ in range(2):  # the login, then the invoices
            page = pages[browser.title()]
            for element in sorted(browser.elements(), key=lambda e: e.name.startswith("Pay ")):
                downloads, effects = len(browser.downloads), len(browser.effects)
                browser.click_at(*element.centre)
                if element.name == "Password":
                    browser.type(PASSWORD)
                page["clicks"].append(
                    {
                        "element": asdict(element),
                        "leads_to": browser.title(),
                        "downloads": browser.downloads[downloads:],
                        "effects": browser.effects[effects:],
                    }
                )
            pages[browser.title()] = capture_page(browser)
            page["clicks"].sort(key=lambda click: (click["element"]["y"], click["element"]["x"]))
    return pages


if __name__ == "__main__":
    CAPTURES.mkdir(exist_ok=True)
    for old in CAPTURES.glob("*.png"):
        old.unlink()
    captures = {"format": "looplab.captures", "version": 1}
    captures["layouts"] = {layout: capture(layout) for layout in LAYOUTS}
    (CAPTURES / "captures.json").write_text(json.dumps(captures, indent=1) + "\n")
