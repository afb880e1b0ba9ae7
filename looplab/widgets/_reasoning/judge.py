"""A widget in which the learner judges worked solutions. Each verdict is hidden until clicked."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from looplab.experiments import true_wrong_step
from looplab.widgets._core.explorer import Control, Explorer, draw_text, render
from looplab.widgets._core.widget import View


def judge_solutions(
    cases: Sequence[tuple[Any, str]], *, label: str, by_step: bool = False
) -> Explorer:
    """Show (word problem, solution) pairs, to mark right or wrong, or to find the wrong step."""
    if not cases:
        raise ValueError("judge_solutions needs at least one problem with its solution.")
    title = "Which step goes wrong first?" if by_step else "Is this solution right?"

    def draw(case: int) -> View:
        problem, solution = cases[case - 1]
        html = render(
            "judge.html", problem=problem, solution=solution, label=label, by_step=by_step,
            steps=re.findall(r"^\d+\. .*", solution, re.MULTILINE),
            wrong=true_wrong_step(problem, solution), right=problem.is_solved_by(solution),
            key="; ".join(f"{s} = {v}" for s, v in zip(problem.steps, problem.values, strict=True)),
        )  # fmt: skip
        summary = f"Solution {case} of {len(cases)}, to {problem.id}."
        return View(html, summary, draw_text(title, f"{problem.text}\n\n{solution}\n\n({label})"))

    numbers = {f"{n} of {len(cases)}": n for n in range(1, len(cases) + 1)}
    return Explorer(title, draw, case=Control("Solution", numbers, 1, "stepper"))
