"""Widgets that compare planning strategies on the migration, and choose one for a job."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cache

from looplab.clients import ScriptedClient
from looplab.widgets._core.explorer import Control, Explorer, draw_text, render
from looplab.widgets._core.widget import View
from looplab.worlds.migration import SURPRISES, Migration, scripted_model

Strategy = Callable[[ScriptedClient, Migration], object]


def race_strategies(
    strategies: Mapping[str, Strategy], *, surprise: str = "hidden caller"
) -> Explorer:
    """Run each `strategy(model, migration)` on a new migration, with the surprise that you pick."""
    title = "Which strategy survives which surprise?"

    @cache
    def draw(surprise: str) -> View:
        rows = []
        for name, strategy in strategies.items():
            model, world = scripted_model(), Migration(surprise)
            strategy(model, world)
            ending = " ".join(world.damage) or ("No damage." if world.finished else "Not finished.")
            rows.append((name, len(model.requests), world, ending))
        lines = [
            f"{name}: {calls} model calls, {w.hours} hours. {end}" for name, calls, w, end in rows
        ]
        summary = "\n".join([f"Surprise: {surprise} (scripted)", *lines])
        return View(render("race.html", rows=rows), summary, draw_text(title, summary))

    return Explorer(
        title, draw, surprise=Control("Surprise", {s: s for s in SURPRISES}, surprise, "choice")
    )


def choose_strategy(choose: Callable[..., str]) -> Explorer:
    """Show what your `choose(short=, known=, costly=, independent=)` advises."""
    title = "How much planning does this job need?"
    questions = {
        "short": "It is one or two steps",
        "known": "The steps are the same every time",
        "costly": "A wrong step is costly to undo",
        "independent": "Many steps are independent",
    }

    def draw(**answers: bool) -> View:
        advice = str(choose(**answers))
        ticked = [f"[{'x' if answers[key] else ' '}] {words}" for key, words in questions.items()]
        return View(
            render("lines_and_chart.html", lines=[advice], chart=""),
            advice,
            draw_text(title, "\n".join([*ticked, "", advice])),
        )

    return Explorer(
        title,
        draw,
        **{key: Control.switch(words, key == "costly") for key, words in questions.items()},
    )
