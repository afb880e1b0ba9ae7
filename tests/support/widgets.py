"""Move a widget's controls and read its page, with no browser."""

import itertools

from bs4 import BeautifulSoup
from ipywidgets.widgets.widget import _instances

from looplab import Price, ScriptedClient, ToolCall, run
from looplab.worlds.ferry import search


def run_job(name, budget):
    searches = (ToolCall("search", {"query": f"dogs {n}"}) for n in itertools.count())
    script = searches if name == "endless" else [name]
    client = ScriptedClient(script, price=Price(input=3, output=15), seconds_per_reply=2)
    return run(client, name, [search], budget=budget, clock=client.clock)


def visible_text(widget):
    return " ".join(BeautifulSoup(widget._page["html"], "html.parser").get_text(" ").split())


def print_moved(title, moves):
    """In a lesson's kernel, move the first widget whose title starts so, and print its text.

    `moves` maps the start of a control's label, or "" for every switch, to an option.
    """
    widget = next(w for w in _instances.values() if getattr(w, "_title", "").startswith(title))
    positions = {}
    for label, option in moves.items():
        controls = [c for c in widget._controls if c["label"].startswith(label)]
        moved = {c["name"]: c["options"].index(option) for c in controls if option in c["options"]}
        assert moved, widget._controls
        positions |= moved
    widget._positions = widget._positions | positions
    print(visible_text(widget))
