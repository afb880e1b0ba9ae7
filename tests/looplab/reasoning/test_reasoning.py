"""Extraction, the vote, the step verifier and the repair loop."""

from fractions import Fraction
from itertools import count, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from looplab.reasoning import extract_answer, first_wrong_step, repair, vote, vote_until


@pytest.mark.parametrize(
    ("reply", "answer"),
    [
        ("So the answer is **$1,250.00**.", "1250"),
        ("3 + 4 = 7\nA: 7", "7"),
        ("#### -72", "-72"),
        (r"Final Answer: The final answer is $\boxed{\frac{6}{8}}$", "3/4"),
        (r"\boxed{1{,}000 \text{ cm}}", "1000"),
        ("**Answer:**\n\n42 apples", "42"),
        ("The answer is 60 km/h.", "60"),
        ("The answer is 2 1/2 cups.", "5/2"),
        ("Answer: 3.5 million", "3500000"),
        ("Answer: \u2212$0.50", "-0.5"),
        ("Answer: 5 * 4 = 20", "20"),
        ("Answer: 152 rolls (216 - 64 = 152)", "152"),
        ("The answer is 3. Wait, the answer is 4.", "4"),
        ("The answer is 7. I checked that the answer is correct.", "7"),
        ("<think>The answer is 3?</think>It comes to **4**.", "4"),
        ("The answer is seven.", "7"),
        ("So the answer is (b).", "B"),
        ("**Answer:** C) Paris", "C"),
        ("The answer is a dog.", "a dog"),
        ("The answer is 12/25/1937.", "12/25/1937"),
        ("Yes, it can.", "yes"),
        ("The answer is No.", "no"),
        ("Therefore, after 3 days the total is 45 km.", "45"),
        (" 18\n", "18"),
        ("", None),
        ("I do not know.", None),
        ("Answer: None", None),
        ("Answer: 1/0", None),
        ("1. Stars: 5 * 16 = 80\n2. Bonus: 80 * 3", None),
        ("It was 5 at first. So the answer is", None),
        ("#### Step 1\nTake the 3 trays", None),
    ],
)
def test_the_ways_in_which_replies_end(reply, answer):
    assert extract_answer(reply) == answer


ENDINGS = ["The answer is {}.", "Answer: {}", "A: {}", "#### {}", r"\boxed{{{}}}", "**{}** euros"]


@given(
    st.integers(-(10**30), 10**30),
    st.sampled_from(ENDINGS),
    st.sampled_from(["{}", "{:,}", "{}.00"]),
)
def test_a_number_reads_the_same_in_every_dress(number, ending, form):
    reply = "First, 2 + 3 = 5.\n" + ending.format(form.format(number))
    assert extract_answer(reply) == str(number)


@given(st.fractions(max_denominator=999))
def test_a_fraction_keeps_its_value(value):
    assert (
        Fraction(extract_answer(f"Answer: {value.numerator * 2}/{value.denominator * 2}")) == value
    )


@given(st.text() | st.text("0123456789.,/-+*=()$%{}\\ e\nAx"))
def test_any_text_can_be_read_and_checked(text):
    assert extract_answer(f"Answer: {text}") != "" != extract_answer(text)
    assert (found := first_wrong_step(text)) is None or "=" in found.claim


@given(st.lists(st.sampled_from(["1", "2", "3", None])))
def test_the_winner_is_the_first_seen_of_the_commonest(answers):
    tally, votes = vote(answers), [answer for answer in answers if answer]
    leaders = [answer for answer in votes if votes.count(answer) == max(map(votes.count, votes))]
    assert (tally.winner, tally.tie) == (next(iter(leaders), None), len(set(leaders)) > 1)
    assert tally.samples == len(answers) and vote(reversed(answers)).counts == tally.counts


def test_equal_numbers_vote_together_and_abstentions_lower_agreement():
    tally = vote(["2", "1/2", "0.5", None])
    assert (tally.winner, tally.agreement) == ("1/2", 0.5)


def test_early_stopping_takes_no_sample_that_it_does_not_need():
    answers = iter(["1", "2", None, "1", "1", "left"])
    assert vote_until(answers, lead=2).samples == 5 and next(answers) == "left"
    assert (
        vote_until(map(str, count()), most=7).samples
        == vote_until(repeat(None), most=7).samples
        == 7
    )


@pytest.mark.parametrize(
    ("step", "is_wrong"),
    [
        ("4. Penalty: 767 / 5 = 153", True),
        ("She has $1,200 - $200 = $900 left.", True),
        ("A = (7 - -7 * 4) = (7 - 28) = -21.", True),
        ("It is 13 * 2 = $<<13*2=27>>27", True),
        (r"So 3 \times 4 = 13", True),
        ("1. Each: 10 / 3 = 3.33", False),
        ("20% * 50 = 10, and 10 / 50 = 20%", False),
        ("3 * 4 = 12 + 5 = 17", False),
        ("60 questions x 40/100 = 24", False),
        ("2x + 3 = 7, so x = 2", False),
        ("half of 4 + 6 = 5", False),
        ("1 / 0 = 5, and 9 ** 9 ** 9 ** 9 = 1", False),
        ("print(1) = 2", False),
    ],
)
def test_a_step_is_wrong_only_if_an_equation_in_it_is(step, is_wrong):
    assert (first_wrong_step([step]) is not None) == is_wrong


def test_the_report_names_the_first_fault_and_letters_keep_their_values():
    found = first_wrong_step("A = 2 + 3 = 5\nB = 4\nA * B = 21\n1 + 1 = 3")
    assert str(found) == "Step 3 says A * B = 21, but the left side is 20."


def test_repair_passes_on_the_report_and_hands_over_only_what_passed():
    def make(attempts):
        return "9 * 24 = 216" if attempts and "216" in attempts[-1].fault else "9 * 24 = 206"

    assert repair(make, first_wrong_step).work == "9 * 24 = 216"
    failed = repair(make, lambda work: "Try again.", rounds=4)
    assert (failed.work, len(failed.attempts)) == (None, 4)
    with pytest.raises(TypeError, match="returns None"):
        repair(make, lambda work: True)
