"""Widgets that chart measured success rates, with their confidence intervals."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from looplab._intervals import rate
from looplab.messages import Reply
from looplab.widgets._core.drawings import draw_shares
from looplab.widgets._core.explorer import Control, Explorer, render
from looplab.widgets._core.widget import View


def compare_rates(groups: Mapping[str, Iterable[bool]], *, title: str, label: str) -> Explorer:
    """Chart each group's share of True, with its 95% interval. `label` names the source."""
    outcomes = {name: list(map(bool, group)) for name, group in groups.items()}
    if not outcomes or not all(outcomes.values()):
        raise ValueError("compare_rates needs at least one outcome in each group.")
    summary = "\n".join(f"{name}: {rate(group)}" for name, group in outcomes.items())
    drawn = draw_shares(f"{title}, with 95% intervals ({label})", outcomes)
    return Explorer(title, lambda: View(drawn.live, summary, drawn.still))


def compare_conditions(
    problems: Sequence[Any],
    replies: Mapping[str, Sequence[Reply]],
    is_right: Callable[[Any, Reply], bool],
    *,
    label: str,
) -> Explorer:
    """Compare each condition's `replies` to the word `problems`, by the steps in a problem."""
    if not problems or any(len(each) != len(problems) for each in replies.values()):
        raise ValueError("compare_conditions needs one reply to each problem in each condition.")
    right = {name: list(map(is_right, problems, each)) for name, each in replies.items()}

    def draw(size: int | None, example: int) -> View:
        chosen = [n for n, problem in enumerate(problems) if size in (None, len(problem.steps))]
        groups = {name: [each[n] for n in chosen] for name, each in right.items()}
        tokens = [
            sum(each[n].usage.output_tokens for n in chosen) / len(chosen)
            for each in replies.values()
        ]
        notes = [f"{each:.0f} tokens each" for each in tokens]
        lines = [
            f"{name}: {rate(group)}, {note}"
            for (name, group), note in zip(groups.items(), notes, strict=True)
        ]
        drawn = draw_shares(f"Right, with 95% intervals ({label})", groups, notes)
        n = chosen[example % len(chosen)]
        cards = [(name, each[n].text, right[name][n]) for name, each in replies.items()]
        return View(
            render("conditions.html", chart=drawn.live, problem=problems[n], cards=cards),
            "\n".join(lines),
            drawn.still,
        )

    sizes = {"all": None} | {str(n): n for n in sorted({len(p.steps) for p in problems})}
    return Explorer(
        "Does written work help?",
        draw,
        size=Control("Steps in the problem", sizes, None, "choice"),
        example=Control("Example", {str(n + 1): n for n in range(10)}, 0, "stepper"),
    )
