"""A widget that shows what a model does after one bad call, for several styles of error."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from looplab.widgets._core.explorer import Control, Explorer, draw_text, render
from looplab.widgets._core.widget import View

_TITLE = "What did the model do after the error?"


def explore_errors(results: Mapping[str, Sequence[Any]], *, label: str, case: int = 1) -> Explorer:
    """Show the results of `error_recovery` side by side, by the name of each style."""
    cases = list(zip(*results.values(), strict=True))
    if not 1 <= case <= len(cases):
        raise ValueError(f"case={case}, but there are {len(cases)} cases.")

    def draw(case: int) -> View:
        row = dict(zip(results, cases[case - 1], strict=True))
        calls = {n: "; ".join(map(str, r.reply.calls)) or r.reply.text for n, r in row.items()}
        first = cases[case - 1][0]
        lines = [f"{name}: {calls[name]}, {result.outcome}" for name, result in row.items()]
        summary = "\n".join([f"After {first.bad_call} failed ({label}):", *lines])
        html = render("errors.html", first=first, row=row, calls=calls, label=label)
        return View(html, summary, draw_text(_TITLE, summary))

    numbers = {f"{n} of {len(cases)}": n for n in range(1, len(cases) + 1)}
    return Explorer(_TITLE, draw, case=Control("Case", numbers, case, "stepper"))
