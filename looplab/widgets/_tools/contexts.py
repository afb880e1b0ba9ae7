"""A widget that shows the contexts of several runs of one job filling up, side by side."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import cycle
from typing import TYPE_CHECKING, Any

from looplab._shared.text import legible, plural
from looplab.clients._tokens import estimate_tokens
from looplab.messages import Request
from looplab.trace import Trace
from looplab.widgets._core.cards import make_card
from looplab.widgets._core.chart import LINE_STYLES, draw_chart
from looplab.widgets._core.explorer import Control, Explorer, render
from looplab.widgets._core.widget import View

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def compare_contexts(runs: Mapping[str, Trace], *, label: str = "scripted") -> Explorer:
    """Step through named runs together. `label` says where the replies come from."""
    if not runs or not all(isinstance(run, Trace) and run.steps for run in runs.values()):
        raise TypeError("compare_contexts takes a dict from names to traces of at least one step.")
    requests = {name: run.requests for name, run in runs.items()}
    longest = max(map(len, requests.values()))
    widest = max(
        sum(size for _, size in _measure_parts(r)) for each in requests.values() for r in each
    )

    def plot(axes: Axes) -> None:
        for (name, each), style in zip(requests.items(), cycle(LINE_STYLES), strict=False):
            sizes = [request.reply.usage.input_tokens for request in each]
            axes.plot(range(1, len(each) + 1), sizes, label=legible(name), **style)
        axes.set(xlabel="step", ylim=(0, None), title=f"Tokens sent at each step ({label})")
        axes.locator_params(integer=True)
        axes.legend(loc="upper left")

    picture = draw_chart(plot, "").still

    def draw(step: int) -> View:
        columns = [_make_column(name, each, step) for name, each in requests.items()]
        summary = "\n".join(f"{c['name']}: {c['state']}" for c in columns)
        return View(
            render("contexts.html", columns=columns, widest=widest, label=label), summary, picture
        )

    steps = {f"{n} of {longest}": n for n in range(1, longest + 1)}
    return Explorer(
        "What fills the context?", draw, step=Control("Step", steps, longest, "stepper")
    )


def _measure_parts(request: Request) -> list[tuple[str, int]]:
    """Return the kind and the tokens of each part of a request: the tools, then each message."""
    tools = ("tools", sum(map(estimate_tokens, request.tools)))
    return [tools, *((make_card(m).kind, estimate_tokens(m)) for m in request.messages)]


def _make_column(name: str, requests: list[Request], step: int) -> dict[str, Any]:
    so_far = requests[:step]
    last, paid = so_far[-1], sum(request.reply.usage.tokens for request in so_far)
    calls = sum(len(request.reply.calls) for request in so_far)
    when = f"ended at step {len(so_far)}" if step >= len(requests) else f"step {step}"
    state = (
        f"{when}, {plural(calls, 'call')}; {last.reply.usage.input_tokens:,} tokens in "
        f"context, {paid:,} paid for"
    )
    cards = [make_card(message) for message in (last.messages[-1], last.reply)]
    return {"name": name, "state": state, "parts": _measure_parts(last), "cards": cards}
