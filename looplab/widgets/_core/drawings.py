"""Two simple charts, written directly as SVG. Matplotlib is too slow to follow a slider."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import chain, cycle, repeat

from looplab._intervals import wilson
from looplab._shared.text import legible
from looplab.widgets._core.chart import BLUE, INK, MUTED, RED, Chart, apply_theme
from looplab.widgets._core.explorer import render

Point = tuple[float, float]


def draw_shares(
    title: str, groups: Mapping[str, Sequence[bool]], notes: Sequence[str] = ()
) -> Chart:
    """Return a chart with a dot and its 95% interval for each group that has cases."""
    rows = [
        (legible(name), sum(group), len(group), wilson(sum(group) / len(group), len(group)), note)
        for (name, group), note in zip(groups.items(), chain(notes, repeat("")), strict=False)
        if group
    ]
    words = "; ".join(f"{name}: {right} of {cases}" for name, right, cases, *_ in rows)
    return apply_theme(render("shares.svg", title=legible(title), rows=rows), f"{title}. {words}")


def draw_curves(
    title: str,
    lines: Mapping[str, Sequence[Point]],
    *,
    x_label: str,
    marks: Sequence[Point] = (),
    top: int = 100,
) -> Chart:
    """Return a line chart of shares, up to `top` per cent, against a quantity that starts at 0."""
    widest = max(x for points in lines.values() for x, _ in points) or 1
    step = next(n * 10**p for p in range(12) for n in (1, 2, 5) if n * 10**p * 8 >= widest)
    styles = cycle([(BLUE, "none"), (RED, "7 4"), (INK, "2 3"), (MUTED, "9 3 2 3")])
    drawn = [
        (legible(name), points, *style)
        for (name, points), style in zip(lines.items(), styles, strict=False)
    ]
    ticks = range(0, int(widest) + 1, step)
    svg = render(
        "curves.svg",
        title=legible(title),
        lines=drawn,
        widest=widest,
        ticks=ticks,
        x_label=x_label,
        marks=marks,
        top=top,
    )
    return apply_theme(svg, title)
