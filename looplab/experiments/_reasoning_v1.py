"""Word problems: written work, the vote, and finding a mistake against fixing one.

Reviews, critiques and repairs all start from the same solution: the greedy one, work first.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from looplab._intervals import rate
from looplab.clients import ModelClient
from looplab.clients._json_steps import make_object_schema, parse_step
from looplab.experiments._experiment import Experiment, Job
from looplab.experiments._problems_v1 import (
    Problem,
    first_wrong_step,
    load_problems,
    parse_answer,
    parse_steps,
)
from looplab.messages import Message, Reply, System, User

_EXAMPLES = [
    (
        "A shelf holds 4 rows of 13 jars. Then 17 jars are sold. How many jars are left?",
        "1. Jars: 4 * 13 = 52\n2. After sales: 52 - 17 = 35",
        "Answer: 35",
    ),
    (
        "Leo has 3 packs of 16 cards. He gets 22 more. He shares the cards equally among 5 friends."
        " How many does each friend get?",
        "1. Cards: 3 * 16 = 48\n2. With more: 48 + 22 = 70\n3. Each: 70 / 5 = 14",
        "Answer: 14",
    ),
]
CONDITIONS = {  # the instruction, the form of a reply, and the most tokens
    "answer only": ("Solve the problem. Give only the answer.", "{answer}", 16),
    "work first": ("Solve the problem in numbered steps, then answer.", "{work}\n{answer}", 220),
    "answer first": ("Give the answer first, then numbered steps.", "{answer}\n{work}", 220),
}
REVIEW = "Review your solution. In one sentence, say what is wrong with it, if anything."
CRITIC = (
    "You mark other people's solutions. Check that each step uses the right numbers and operation,"
    " that its arithmetic is right, and that no step is missing. Reply in JSON."
)
LOCATE = (
    "Find the first wrong step of the solution. Give its number in JSON, or 0 if there is none."
)
_FORM = "Reply with just the numbered steps and the Answer line."
_AGAIN = "Solve it again. " + _FORM


def make_prompt(problem: Problem, condition: str) -> list[Message]:
    instruction, form, _ = CONDITIONS[condition]
    messages: list[Message] = [System(instruction)]
    for question, work, answer in _EXAMPLES:
        messages += [User(question), Reply(form.format(work=work, answer=answer))]
    return [*messages, User(problem.text)]


def solve(problem: Problem, client: ModelClient, condition: str = "work first") -> Reply:
    model = client.using(temperature=0, max_tokens=CONDITIONS[condition][2])
    return model.complete(make_prompt(problem, condition))


def sample_paths(problem: Problem, client: ModelClient, count: int) -> list[Reply]:
    model = client.using(temperature=0.7, top_p=0.9, max_tokens=220)
    return [
        model.using(sample=n).complete(make_prompt(problem, "work first")) for n in range(count)
    ]


def follow_up(problem: Problem, client: ModelClient, *turns: str, most: int = 220) -> Reply:
    """Continue the solver's conversation. `turns` alternate between the model and the user."""
    later = [User(text) if n % 2 else Reply(text) for n, text in enumerate(turns)]
    model = client.using(temperature=0, max_tokens=most)
    return model.complete([*make_prompt(problem, "work first"), *later])


def self_review(problem: Problem, client: ModelClient) -> tuple[Reply, Reply]:
    """Return the solver's review of its own solution, and its solution after that."""
    turns = solve(problem, client).text, REVIEW
    review = follow_up(problem, client, *turns, most=60)
    return review, follow_up(problem, client, *turns, review.text, _AGAIN)


def criticise(problem: Problem, client: ModelClient) -> tuple[Reply, Reply]:
    """Return a verdict from a new conversation, and the final solution after that verdict."""
    reason = {"type": "string", "maxLength": 160}
    schema = make_object_schema(
        {"reason": reason, "verdict": {"type": "string", "enum": ["right", "wrong"]}}
    )
    critique = _examine(problem, client.using(schema=schema), client, CRITIC)
    said = parse_step(critique.text)
    if said.get("verdict") != "wrong":
        return critique, solve(problem, client)
    request = f"A marker says that this is wrong: {said.get('reason')} {_AGAIN}"
    return critique, follow_up(problem, client, solve(problem, client).text, request)


def locate(problem: Problem, client: ModelClient) -> Reply:
    numbers = list(range(len(parse_steps(solve(problem, client).text)) + 1))
    schema = make_object_schema({"first_wrong_step": {"type": "integer", "enum": numbers}})
    return _examine(problem, client.using(schema=schema), client, LOCATE)


def repair(problem: Problem, client: ModelClient) -> dict[str, Reply]:
    """Return the solutions after being told the true wrong step, and a random other step.

    The result is empty unless the solution is wrong at a step that can be labelled.
    """
    solution = solve(problem, client).text
    true = first_wrong_step(problem, solution)
    others = [n for n in range(1, len(parse_steps(solution)) + 1) if n != true]
    if problem.is_solved_by(solution) or not true or not others:
        return {}
    chosen = others[int(random.Random(problem.id).random() * len(others))]
    return {how: _redo(problem, client, n) for how, n in [("true", true), ("random", chosen)]}


def _redo(problem: Problem, client: ModelClient, step: int) -> Reply:
    """Ask for a new solution from `step`. Later steps are removed, or the model copies them."""
    lines = parse_steps(solve(problem, client).text)[:step]
    begun = "\n".join(f"{number}. {line}" for number, line in enumerate(lines, 1))
    request = f"Stop: step {step} is wrong. Read the problem again, and redo it from step {step}."
    return follow_up(problem, client, begun, f"{request} {_FORM}")


def _examine(problem: Problem, examiner: ModelClient, solver: ModelClient, role: str) -> Reply:
    paper = f"Problem: {problem.text}\n\nSolution:\n{solve(problem, solver).text}"
    return examiner.using(temperature=0, max_tokens=120).complete([System(role), User(paper)])


@dataclass(frozen=True)
class Findings:
    """Whether each measurement that applies to one problem came out right."""

    problem: Problem
    right: dict[str, bool]


def _measure_condition(condition: str, problem: Problem, client: ModelClient) -> dict[str, bool]:
    return {condition: problem.is_solved_by(solve(problem, client, condition).text)}


def _measure_revisions(problem: Problem, client: ModelClient) -> dict[str, bool]:
    found = _measure_condition("work first", problem, client)
    found["after self-review"] = problem.is_solved_by(self_review(problem, client)[1].text)
    for how, reply in repair(problem, client).items():
        found[f"repaired, given a {how} location"] = problem.is_solved_by(reply.text)
    return found


def _measure_examinations(problem: Problem, client: ModelClient) -> dict[str, bool]:
    solution = solve(problem, client).text
    true = first_wrong_step(problem, solution)
    named = parse_step(locate(problem, client).text).get("first_wrong_step")
    found = {"after a critic": problem.is_solved_by(criticise(problem, client)[1].text)}
    if not problem.is_solved_by(solution):
        found["wrong solutions that could be labelled"] = bool(true)
    if true is not None:
        found["wrong step located" if true else "sound solution left alone"] = named == true
    return found


def _measure_vote(count: int, problem: Problem, client: ModelClient) -> dict[str, bool]:
    paths = [reply.text for reply in sample_paths(problem, client, count)]
    tally = Counter(answer for answer in map(parse_answer, paths) if answer is not None)
    winner = next((answer for answer, _ in tally.most_common(1)), None)
    right = winner == problem.values[-1]
    return {"first sampled path": problem.is_solved_by(paths[0]), f"vote of {count}": right}


def _make_jobs(count: int | None, samples: int) -> list[Job]:
    def job(
        part: Callable[..., dict[str, bool]], problem: Problem, client: ModelClient
    ) -> Findings:
        return Findings(problem, part(problem, client))

    conditions = [partial(_measure_condition, name) for name in ("answer only", "answer first")]
    parts: list[Callable[..., dict[str, bool]]] = [
        _measure_revisions,
        _measure_examinations,
        *conditions,
        partial(_measure_vote, samples),
    ]
    return [partial(job, part, problem) for part in parts for problem in load_problems()[:count]]


def _summarise(findings: list[Findings]) -> list[str]:
    names = dict.fromkeys(name for found in findings for name in found.right)
    return [f"{name}: {rate(f.right[name] for f in findings if name in f.right)}" for name in names]


EXPERIMENT = Experiment(_make_jobs, _summarise, samples=12)
