"""The hall's program under any choice of rules, and how an agent's errands then go."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache

from looplab.widgets._core.explorer import Control, Explorer, render, still
from looplab.widgets._core.widget import View
from looplab.worlds.hall import ERRANDS, Change, Program

_TITLE = "Which rule rescues which errand?"


def explore_retrofit(rules: Mapping[str, Sequence[Change]], *, on: Sequence[str] = ()) -> Explorer:
    """`rules` maps each label to its changes, as `Program` takes them. Those in `on` start on."""

    @cache
    def errands(chosen: tuple[bool, ...]) -> dict[str, tuple[bool, str]]:
        active = [changes for changes, is_on in zip(rules.values(), chosen, strict=True) if is_on]
        results = {}
        with Program(*(change for changes in active for change in changes)).terminal() as hall:
            for name, errand in ERRANDS.items():
                hall.reset()
                results[name] = errand(hall), "\n".join(hall.transcript)
        return results

    def draw(errand: str, **chosen: bool) -> View:
        results = errands(tuple(chosen.values()))
        score = f"{sum(ok for ok, _ in results.values())} of {len(results)} errands go well."
        lines = [f"{'done  ' if ok else 'FAILED'} {name}" for name, (ok, _) in results.items()]
        html = render("retrofit.html", results=results, errand=errand, score=score)
        return View(html, score, still(_TITLE, "\n".join([score, "", *lines])))

    switches = {f"rule_{n}": Control.switch(name, name in on) for n, name in enumerate(rules)}
    names = {str(number): name for number, name in enumerate(ERRANDS, 1)}
    watch = Control("Show the calls of errand", names, names["1"], "choice")
    return Explorer(_TITLE, draw, **switches, errand=watch)
