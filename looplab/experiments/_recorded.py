"""Replaying each experiment, from its recording or on a live model."""

from __future__ import annotations

from looplab.clients import ModelClient, recorded
from looplab.clients._json_steps import parse_step
from looplab.experiments import _choice_v1, _problems_v1, _reasoning_v1, _recovery_v1
from looplab.messages import Reply, ToolDefinition
from looplab.worlds.desk._agent import Outcome, work_ticket
from looplab.worlds.desk._database import load_tickets


def choice_tools(wording: str) -> list[ToolDefinition]:
    """Return the five tools of `tool_choice`, in the "vague" or the "clear" wording."""
    return _choice_v1.make_tools(_require_one_of(wording, *_choice_v1.DESCRIPTIONS))


def tool_choice(
    wording: str, *, must_call: bool = True, client: ModelClient | None = None
) -> list[_choice_v1.Result]:
    """Return the results of forty requests that each need one of five tools.

    Each result has its `request`, the tool `wanted`, the one `chosen`, and the model's `reply`.
    Without `must_call`, the model may answer instead, and `chosen` is then None.
    """
    model = client or recorded("choice-v1")
    _require_one_of(wording, *_choice_v1.DESCRIPTIONS)
    return [
        _choice_v1.attempt(request, wanted, wording, must_call, model)
        for wanted, requests in _choice_v1.REQUESTS.items()
        for request in requests
    ]


def error_recovery(style: str, *, client: ModelClient | None = None) -> list[_recovery_v1.Result]:
    """Return the results of forty bad calls that got a "status", "traceback" or "structured" error.

    Each result has the `task`, the `bad_call`, the `error`, the model's `reply`, and an `outcome`
    of "recovered", "repeated" or "still wrong".
    """
    model, style = client or recorded("recovery-v1"), _require_one_of(style, *_recovery_v1.STYLES)
    return [_recovery_v1.attempt(case, style, model) for case in _recovery_v1.make_cases()]


def desk_runs(repeats: int = 2, *, client: ModelClient | None = None) -> list[Outcome]:
    """Return `repeats` runs of every ticket.

    Each run has its `ticket`, `trace` and final `state`, what was `proposed`, any `refusal` by the
    desk, what was `done` and `expected`, and whether it was `correct`.
    """
    model = client or recorded("desk-v1")
    return [
        work_ticket(ticket, model, sample=n) for ticket in load_tickets() for n in range(repeats)
    ]


def word_problems() -> list[_problems_v1.Problem]:
    """Return fifty problems, each with its `id`, `text`, `answer` and correct `steps`."""
    return _problems_v1.load_problems()


def true_wrong_step(problem: _problems_v1.Problem, solution: str) -> int | None:
    """Return the first wrong step according to the answer key, counted from 1.

    Return 0 for a valid solution, and None if the key cannot decide.
    """
    return _problems_v1.first_wrong_step(problem, solution)


class Solver:
    """A model that solves the word problems.

    Every method but `solve` and `sample` starts from the model's work-first reply.
    """

    def __init__(self, client: ModelClient | None = None) -> None:
        self._model = client or recorded("reasoning-v1")
        self.label = self._model.label

    def solve(self, problem: _problems_v1.Problem, condition: str = "work first") -> Reply:
        """Return the likeliest reply, as "answer only", "work first" or "answer first"."""
        return _reasoning_v1.solve(
            problem, self._model, _require_one_of(condition, *_reasoning_v1.CONDITIONS)
        )

    def sample(self, problem: _problems_v1.Problem, count: int = 12) -> list[Reply]:
        """Return work-first replies, sampled at temperature 0.7."""
        return _reasoning_v1.sample_paths(problem, self._model, count)

    def review(self, problem: _problems_v1.Problem) -> tuple[str, str]:
        """Return the model's review of its own solution, and its solution after that."""
        review, solution = _reasoning_v1.self_review(problem, self._model)
        return review.text, solution.text

    def criticise(self, problem: _problems_v1.Problem) -> tuple[str, str]:
        """Return a new conversation's verdict, "right" or "wrong", and the solution after it."""
        critique, solution = _reasoning_v1.criticise(problem, self._model)
        return str(parse_step(critique.text).get("verdict", "right")), solution.text

    def locate(self, problem: _problems_v1.Problem) -> int | None:
        """Return the step that the model calls the first wrong one: 0 if none, None if unclear."""
        named = parse_step(_reasoning_v1.locate(problem, self._model).text).get("first_wrong_step")
        return named if isinstance(named, int) else None

    def redo(self, problem: _problems_v1.Problem) -> dict[str, str]:
        """Return the solutions after being told the "true" wrong step, and a "random" other one.

        The result is empty unless the first solution was wrong at a step that could be labelled.
        """
        return {
            how: reply.text for how, reply in _reasoning_v1.repair(problem, self._model).items()
        }


def _require_one_of(value: str, *allowed: str) -> str:
    if value not in allowed:
        raise ValueError(f"{value!r} was not recorded. There are: {', '.join(allowed)}.")
    return value
