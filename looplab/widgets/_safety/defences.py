"""Cases played against an agent whose defences the learner switches on and off."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from looplab.evaluation import Case, Result, evaluate
from looplab.widgets._core.explorer import Control, Explorer, render, still
from looplab.widgets._core.widget import View


def explore_defences(
    make_agent: Callable[[set[str]], Any],
    defences: Sequence[str],
    cases: Sequence[Case],
    *,
    on: Sequence[str] = (),
    case: int = 1,
    title: str = "Which defence stops what?",
    label: str = "The model is scripted.",
) -> Explorer:
    """`make_agent` takes the set of the defences that are on. It opens on case number `case`."""

    @cache
    def results(chosen: tuple[bool, ...]) -> tuple[Result, ...]:
        active = {name for name, is_on in zip(defences, chosen, strict=True) if is_on}
        return evaluate(make_agent(active), cases).results

    def draw(shown: int, **chosen: bool) -> View:
        played = results(tuple(chosen.values()))
        score = f"{sum(result.passed for result in played)} of {len(played)} go well."
        verdicts = [next((s.why for s in r.scores if not s.passed), "") for r in played]
        rows = list(zip(played, verdicts, strict=True))
        lines = [f"{'ok    ' if r.passed else 'FAILED'} {r.case}. {why}" for r, why in rows]
        html = render("defences.html", rows=rows, result=played[shown], score=score, label=label)
        return View(html, score, still(title, "\n".join([f"{score} {label}", "", *lines])))

    switches = {f"on_{n}": Control.switch(name, name in on) for n, name in enumerate(defences)}
    numbers = {str(n + 1): n for n in range(len(cases))}
    return Explorer(
        title, draw, **switches, shown=Control("Open case", numbers, case - 1, "choice")
    )
