"""The word problems, the labelling of wrong steps, and intervals."""

import subprocess
import sys
from collections import Counter

import pytest
from labs import ROOT

from looplab._intervals import rate, wilson
from looplab.experiments._problems_v1 import Problem, first_wrong_step, load_problems, parse_answer

PROBLEM = Problem("P", "", "4 bags of 14. Lose 43. Then 5 times.", (), (56, 13, 65))


def solution(*steps, answer):
    return "".join(f"{n}. Step: {step}\n" for n, step in enumerate(steps, 1)) + f"Answer: {answer}"


def test_the_problems_are_the_generators_and_their_answers_follow_from_their_text():
    made = subprocess.check_output([sys.executable, ROOT / "scripts/make_problems.py"])
    assert made.splitlines() == (ROOT / "data/problems-v1.jsonl").read_bytes().splitlines()
    assert set(Counter((p.story, len(p.steps)) for p in load_problems()).values()) == {2}
    for problem in load_problems():
        steps = [
            f"{step} = {value}" for step, value in zip(problem.steps, problem.values, strict=True)
        ]
        assert first_wrong_step(problem, solution(*steps, answer=problem.values[-1])) == 0
        assert all(step.split()[-1] in problem.text for step in problem.steps)


@pytest.mark.parametrize(
    ("steps", "answer", "label"),
    [
        (["4 * 14 = 56 euros", "43 euros", "56 - 43 = 13", "13 × 5 = 65"], 65, 0),
        (["4 * 14 = 54", "54 - 43 = 11"], 11, 1),
        (["4 * 14 = 56", "56 * 5 = 280", "280 - 43 = 237"], 237, 2),
        (["4 * 14 = 56", "56 - 43 = 13", "13 * 5 = 65", "65 + 4 = 69"], 69, 4),
        (["4 * 14 = 56", "56 / 0 = 0"], 0, 2),
        (["4 * 14 = 56", "56 - 43 = 13"], 13, None),
        (["4 * 14 = 56", "43 * 5 = 215"], 215, None),
        (["4 * 14 = 56", "about 12"], 12, None),
    ],
    ids=["sound", "sum", "order", "extra", "zero", "short", "other-route", "no-sum"],
)
def test_the_first_wrong_step(steps, answer, label):
    assert first_wrong_step(PROBLEM, solution(*steps, answer=answer)) == label


def test_the_answer():
    texts = ["Answer: 1,200 euros\n1. 3 * 4 = 12", "So -7.5 is left.", "No idea."]
    assert list(map(parse_answer, texts)) == [1200, -7.5, None]


def test_wilson_intervals():
    # With no successes the upper end is z² / (n + z²); at a half, the width is z / sqrt(n + z²).
    assert wilson(0, 10) == pytest.approx((0, 3.8415 / 13.8415), abs=1e-4)
    assert wilson(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert rate([True, False] * 100, cases=100) == "100 of 200, 50% (40% to 60%)"
