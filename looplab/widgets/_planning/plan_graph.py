"""A widget that draws a plan as a graph, with the critical path that decides its duration."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from graphlib import TopologicalSorter

from looplab._shared.text import legible
from looplab.widgets._core.chart import apply_theme
from looplab.widgets._core.explorer import Control, Explorer, render
from looplab.widgets._core.widget import View


def explore_plan_graph(needs: Mapping[str, Collection[str]], hours: Mapping[str, int]) -> Explorer:
    """Show a plan's schedule, with a slider for each step's whole `hours`.

    `needs` maps each step to the steps that must come before it.
    """
    order = list(TopologicalSorter(needs).static_order())
    if not order or any(hours.get(step, 0) < 1 or step not in needs for step in order):
        raise ValueError("explore_plan_graph needs, for every step, its needs and at least 1 hour.")

    def draw(**sliders: int) -> View:
        durations, ends = dict(zip(order, sliders.values(), strict=True)), dict[str, int]()
        for step in order:
            ends[step] = durations[step] + max((ends[need] for need in needs[step]), default=0)
        total = max(ends.values())
        critical = {step for step in order if ends[step] == total}
        for step in reversed(order):
            if step in critical:
                critical |= {
                    need for need in needs[step] if ends[need] == ends[step] - durations[step]
                }
        path = ", ".join(step for step in order if step in critical)
        lines = [
            f"One at a time: {sum(durations.values())} hours. In parallel: {total}.",
            f"Critical: {path}.",
        ]
        rows = [
            (
                legible(s),
                ends[s] - durations[s],
                ends[s],
                s in critical,
                [(order.index(n), ends[n]) for n in needs[s]],
            )
            for s in order
        ]
        drawn = apply_theme(render("plan_graph.svg", rows=rows, total=total), " ".join(lines))
        return View(
            render("lines_and_chart.html", lines=lines, chart=drawn.live),
            "\n".join(lines),
            drawn.still,
        )

    sliders = {
        f"step_{number}": Control(
            legible(step), {f"{n} h": n for n in sorted({*range(1, 9), hours[step]})}, hours[step]
        )
        for number, step in enumerate(order)
    }
    return Explorer("Which steps decide how long it takes?", draw, **sliders)
