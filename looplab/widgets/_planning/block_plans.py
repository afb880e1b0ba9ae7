"""Two widgets about plans in the blocks world: where they break, and how they are repaired."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce

from looplab._shared.text import legible
from looplab.widgets._core.chart import Chart, apply_theme
from looplab.widgets._core.explorer import Control, Explorer, render
from looplab.widgets._core.widget import View
from looplab.worlds.blocks import Fault, after, first_fault

State = Mapping[str, str]
Plan = Sequence[str]


@dataclass(frozen=True)
class _CheckedPlan:
    start: State
    goal: State
    moves: Plan
    fault: Fault | None

    @property
    def moves_made(self) -> int:
        return self.fault.step - 1 if self.fault and self.fault.step else len(self.moves)

    @property
    def report(self) -> str:
        return self.fault.report if self.fault else "The plan is valid."

    def draw(self, label: str) -> Chart:
        """Draw the start, the state where the plan stops, and the goal."""
        reached = reduce(after, self.moves[: self.moves_made], self.start)
        stop = f"Before step {self.fault.step}" if self.fault and self.fault.step else "At the end"
        states = {"Start": self.start, stop: reached, "Goal": self.goal}
        panels = [
            (name, _find_towers(state), [b for b, place in state.items() if place == "hand"])
            for name, state in states.items()
        ]
        words = ". ".join(
            f"{name}: {', '.join(f'{block} on {place}' for block, place in state.items())}"
            for name, state in states.items()
        ).replace(" on hand", " in the hand")
        svg = render("blocks.svg", panels=panels, blocks=len(self.start), label=legible(label))
        return apply_theme(svg, words)


def explore_broken_plans(
    plans: Mapping[str, Iterable[tuple[State, State, Plan]]], *, label: str
) -> Explorer:
    """Show where each model's (start, goal, plan) triples first break a precondition."""
    checked = {name: [_check(*case) for case in cases] for name, cases in plans.items()}
    broken = {
        name: [plan for plan in each if plan.fault and plan.fault.step]
        for name, each in checked.items()
    }
    if not any(broken.values()):
        raise ValueError("explore_broken_plans needs a plan that breaks a precondition.")
    last = max(plan.moves_made + 1 for each in broken.values() for plan in each)
    steps = {name: Counter(plan.moves_made + 1 for plan in each) for name, each in broken.items()}
    examples = max(count for counts in steps.values() for count in counts.values())

    def draw(model: str, step: int, example: int) -> View:
        counts = steps[model]
        lines = [
            f"{model}: {len(broken[model])} of {len(checked[model])} plans break a precondition, "
            f"{counts[step]} of them at step {step}."
        ]
        title = legible(f"Plans by their first impossible step: {model} ({label})")
        svg = render("broken_steps.svg", title=title, counts=counts, last=last, chosen=step)
        chart = apply_theme(svg, f"{title}. {sorted(counts.items())}")
        here = [plan for plan in broken[model] if plan.moves_made + 1 == step]
        number = min(example + 1, len(here))
        shown = here[number - 1] if here else None
        html = render(
            "broken_plans.html",
            summary=lines[0],
            chart=chart.live,
            plan=shown,
            picture=shown and shown.draw(label).live,
            number=number,
            is_past_end=example >= len(here),
            count=len(here),
        )
        return View(html, "\n".join([*lines, *([shown.report] if shown else [])]), chart.still)

    return Explorer(
        "Where do real plans break?",
        draw,
        model=Control("Model", {legible(n): n for n in checked}, next(iter(checked)), "choice"),
        step=Control("First impossible step", {str(n): n for n in range(1, last + 1)}, 1),
        example=Control("Example", {str(n + 1): n for n in range(examples)}, 0, "stepper"),
    )


def explore_repairs(
    runs: Mapping[str, tuple[State, State, Sequence[Plan]]], *, label: str, problem: str = ""
) -> Explorer:
    """Show each try at a problem with the verifier's report. A run is (start, goal, plans)."""
    if not runs or not all(plans for _, _, plans in runs.values()):
        raise ValueError("explore_repairs needs at least one plan for each problem.")
    if problem and problem not in runs:
        raise ValueError(f"There is no problem {problem!r}. The first is {next(iter(runs))!r}.")
    tries = {
        name: [_check(start, goal, plan) for plan in plans]
        for name, (start, goal, plans) in runs.items()
    }

    def describe_ending(name: str) -> str:
        count = len(tries[name])
        return f"not solved by try {count}" if tries[name][-1].fault else f"solved at try {count}"

    def draw(name: str) -> View:
        moves = [list(plan.moves) for plan in tries[name]]
        rows = [(plan, plan.draw(label), moves.index(list(plan.moves)) + 1) for plan in tries[name]]
        summary = f"Problem {name}: {describe_ending(name)}."
        lines = [f"Try {n}: {plan.report}" for n, plan in enumerate(tries[name], 1)]
        html = render("repairs.html", summary=summary, rows=rows)
        return View(html, "\n".join([summary, *lines]), rows[0][1].still)

    options = {legible(f"{name}: {describe_ending(name)}"): name for name in runs}
    return Explorer(
        "What does the model do with a report?",
        draw,
        name=Control("Problem", options, problem or next(iter(runs)), "stepper"),
    )


def _check(start: State, goal: State, moves: Plan) -> _CheckedPlan:
    return _CheckedPlan(start, goal, moves, first_fault(start, goal, moves))


def _find_towers(state: State) -> list[list[str]]:
    """Return each tower from the bottom up. A goal need not say what its lowest block is on."""
    above = {place: block for block, place in state.items() if place not in ("table", "hand")}
    towers = [[block] for block in sorted({*state, *above}) if state.get(block, "table") == "table"]
    for tower in towers:
        while tower[-1] in above:
            tower.append(above[tower[-1]])
    return towers
