"""Checking a prediction or a choice, and telling a slip from a wrong idea."""

from fractions import Fraction

import pytest

from autograder.checks import attempt, expect, expect_answer, practice


@pytest.mark.parametrize(
    ("answer", "right", "said"),
    [
        (None, 7, "in place of None"),
        (" 7", 7, "Passed"),
        (Fraction(3, 5), 0.6, "Passed"),
        ("5,000", 5000, "Passed"),
        ((5, 0), 5000, "with no comma"),
        ([3], 3, "one number, with no brackets"),
        ("step 2", 2, "one number."),
        (0.1 + 0.2, 0.3, "Passed"),
        ("Get  Order", "get order", "Passed"),
        ([5, 2], {2, 5}, "Passed"),
        (2, {2, 5}, "Count again."),
        ("2, 5", {2, 5}, "a list of numbers"),
        ([5, 2], [2, 5], "Count again."),
        (True, 1, "one number"),
        (1, True, "True or False"),
        ("seven", 7, "one number"),
        (8, 7, "Count again."),
        ("6", 7, "One short."),
    ],
)
def test_an_answer_gets_its_verdict_and_the_right_one_is_not_shown(answer, right, said, capsys):
    with practice("count"):
        expect_answer(answer, right, hint="Count again.", mistakes=[(6, "One short.")])
    printed = capsys.readouterr().out
    assert said in printed and "Expected" not in printed


def test_a_key_error_in_the_learners_code_is_called_a_crash(capsys):
    names = globals()
    exec(compile("def look_up(): return {}['id']", "their cell", "exec"), names)
    with practice("look up"):
        expect(attempt(names.pop("look_up")), 1, hint="Use the id.")
    said = " ".join(capsys.readouterr().out.split())
    assert "crashed at the line shown, so start there. This may also help: Use the id." in said
