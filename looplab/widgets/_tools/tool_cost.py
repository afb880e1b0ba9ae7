"""A widget that shows what a set of tool definitions costs, even if no tool is called."""

from __future__ import annotations

from collections.abc import Sequence

from looplab.clients._tokens import estimate_tokens
from looplab.messages import ToolDefinition
from looplab.widgets._core.explorer import Control, Explorer, draw_text, render
from looplab.widgets._core.widget import View

_TITLE = "What does this set of tools cost?"


def explore_tool_cost(tools: Sequence[ToolDefinition], *, price: float = 3.0) -> Explorer:
    """Switch tools on and off. `price` is in dollars per million tokens sent."""
    if not tools or not all(isinstance(tool, ToolDefinition) for tool in tools):
        raise TypeError("explore_tool_cost takes a list of tools.")
    sizes = [(tool.name, estimate_tokens(tool)) for tool in tools]

    def draw(steps: int, runs: int, extra: int, **offered: bool) -> View:
        rows = [row for row, on in zip(sizes, offered.values(), strict=True) if on]
        if extra:
            rows.append((f"{extra} more like them", extra * sum(n for _, n in sizes) // len(sizes)))
        each = sum(size for _, size in rows)
        summary = (
            f"{each:,} tokens a step, {each * steps:,} a run, and "
            f"${each * steps * runs * 30 * price / 1e6:,.2f} in 30 days, before any tool is called."
        )
        html = render("tool_cost.html", rows=rows, summary=summary, price=price)
        return View(
            html,
            summary,
            draw_text(_TITLE, "\n".join([*(f"{n:>6,}  {t}" for t, n in rows), "", summary])),
        )

    def make_slider(label: str, values: Sequence[int], start: int) -> Control:
        return Control(label, {f"{value:,}": value for value in values}, start)

    return Explorer(
        _TITLE,
        draw,
        steps=make_slider("Steps in a run", range(1, 41), 10),
        runs=make_slider("Runs a day", [10, 100, 1000, 10_000], 1000),
        extra=make_slider("Further tools", [0, 5, 10, 20, 40, 80, 120], 0),
        **{f"tool_{n}": Control.switch(name, True) for n, (name, _) in enumerate(sizes)},
    )
