"""Every widget, with all of its controls at their lowest and then at their highest."""

import json
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from tests.support.widgets import run_job, visible_text

from looplab import Budget, Reply, ScriptedClient, Tool, ToolCall, ToolError, run, widgets
from looplab.evaluation import evaluate
from looplab.experiments import desk_runs, error_recovery, word_problems
from looplab.frameworks import try_script
from looplab.worlds import refunds
from looplab.worlds.crashes import kill_at_each_mark, pay
from looplab.worlds.migration import STEPS

MARKUP = "<img src=x onerror=alert(1)>"
PROBLEMS = word_problems()[:2]  # their answers are 152 and 65
BLOCKS = {"a": "table", "b": "table", MARKUP: "table"}, {"a": "b"}  # a start and a goal


def replies(*answers):
    return [Reply(f"{MARKUP}\nAnswer: {answer}") for answer in answers]


def echo_trace(rows=1, calls=1):
    tool = Tool("echo", MARKUP, {"type": "object"}, lambda: MARKUP * rows)
    return run(ScriptedClient([*[ToolCall("echo")] * calls, MARKUP]), MARKUP, [tool])


def follow_the_plan(model, world):
    """Do all 16 hours of the plan, but for the 6 of copying cards that are already copied."""
    for step in [MARKUP, *STEPS]:
        if (step, world.surprise) != ("copy_cards", "cards already copied"):
            world.do(step)


def refuse(browser):
    raise ToolError("not_found", MARKUP)


def refund_agent(job):
    return refunds.work(job, [refunds.order_tool(job), refunds.refund_tool(job)])


def idle_agent(job):
    return refunds.work(job, [])


# These two replace the functions of the same names in the hall's program.
def say(text):
    pass


def show(bookings, args):
    print(json.dumps(bookings))


# A widget: how it is made, what it shows at the lowest settings, and what at the highest.
CASES = {
    "race_strategies": (
        lambda: widgets.race_strategies({MARKUP: follow_the_plan}),
        "0 model calls, 16 hours. No damage.",
        "0 model calls, 10 hours.",
    ),
    "explore_plan_graph": (
        lambda: widgets.explore_plan_graph({MARKUP: [], "b": []}, {MARKUP: 20, "b": 1}),
        "One at a time: 2 hours. In parallel: 1.",
        "One at a time: 28 hours. In parallel: 20.",
    ),
    "explore_broken_plans": (
        lambda: widgets.explore_broken_plans(
            {MARKUP: [(*BLOCKS, ["put down a"])], "b": [(*BLOCKS, ["pick up a", "pick up b"])] * 2},
            label=MARKUP,
        ),
        "1 of 1 plans break a precondition, 1 of them at step 1",
        "Plan 2 of 2. Step 2, pick up b, cannot be done: the hand must be empty.",
    ),
    "explore_repairs": (
        lambda: widgets.explore_repairs(
            {MARKUP: (*BLOCKS, [[], ["pick up a", "stack a on b"]]), "b": (*BLOCKS, [[], []])},
            label=MARKUP,
        ),
        "Try 2. The plan is valid.",
        "Try 2, the same plan as try 1. The goal is not reached: a must be on b.",
    ),
    "explore_gains": (
        lambda: widgets.explore_gains(
            {"b": [(True, False), (True, True)], MARKUP: [(False, True)] * 6},
            change=MARKUP,
            about={"b": MARKUP},
            label=MARKUP,
        ),
        "It fixed 6 answers and broke 0. That is unlikely to be chance.",
        "It fixed 0 answers and broke 1. That could be chance.",
    ),
    "explore_limit": (
        lambda: widgets.explore_limit(
            {MARKUP: [(2, True), (3, False), (30, True)]}, unit=MARKUP, label=MARKUP
        ),
        "1 of 3 solved, for 6",  # the lowest limit is 2
        "2 of 3 solved, for 35",
    ),
    "explore_picks": (
        lambda: widgets.explore_picks(
            {MARKUP: [(None, False)] * 3, "b": [(MARKUP, False), ("1", True), (MARKUP, False)]},
            price=0.5,
            label=MARKUP,
        ),
        "A checker picks: 0 of 2 solved for $1.00.",
        "A checker picks: 1 of 2 solved for $3.00, or $3.00 each. A vote: 0 of 2",
    ),
    "choose_strategy": (
        lambda: widgets.choose_strategy(lambda **on: f"{MARKUP} {sum(on.values())} are on"),
        "0 are on",
        "4 are on",
    ),
    "explore_plans": (
        lambda: widgets.explore_plans(
            {MARKUP: echo_trace(), "b": echo_trace(calls=2)}, lambda r: MARKUP, label=MARKUP
        ),
        "2 steps, 0 changes of plan",
        "3 steps, 0 changes of plan",
    ),
    "count_plans": (
        lambda: widgets.count_plans({MARKUP: desk_runs(1)}, lambda run: 1),
        "1 plan: 15 of 32, 47% (31% to 64%)",
        "1 plan: 0 of 8, 0% (0% to 32%)",
    ),
    "compare_conditions": (
        lambda: widgets.compare_conditions(
            PROBLEMS, {MARKUP: replies(152, 7)}, lambda p, r: str(p.answer) in r.text, label=MARKUP
        ),
        "1 of 2, 50% (9% to 91%)",
        "0 of 1, 0% (0% to 79%)",
    ),
    "judge_solutions": (
        lambda: widgets.judge_solutions(
            [(problem, f"1. {MARKUP}") for problem in PROBLEMS], label=MARKUP, by_step=True
        ),
        "9 * 24 = 216; 216 - 64 = 152",
        "13 * 5 = 65",
    ),
    "explore_vote": (
        lambda: widgets.explore_vote(
            PROBLEMS, [replies(7, 152, 152), replies(7, 65, 65)], label=MARKUP
        ),
        "P01: 7 wins with 1 of 1",
        "P02: 65 wins with 2 of 3",
    ),
    "explore_vote_cost": (
        lambda: widgets.explore_vote_cost({MARKUP: [(0, 0.5), (900, 1)]}, cases=2, label=MARKUP),
        "50% right (9% to 91%), for 0 tokens",
        "100% right (34% to 100%), for 900 tokens",
    ),
    "simulate_vote": (
        lambda: widgets.simulate_vote(lambda right, shared, samples: 0.1 + right / 2 - shared / 4),
        "With 0% of errors alike, a vote of 25 is right 10% of the time.",
        "With 100% of errors alike, a vote of 25 is right 35% of the time.",
    ),
    "explore_revisions": (
        lambda: widgets.explore_revisions(
            {MARKUP: [(True, False)], "b": [(False, True), (True, True)]}, label=MARKUP
        ),
        "Right before: 1 of 1, 100% (21% to 100%). After: 0 of 1",
        "Right before: 1 of 2, 50% (9% to 91%). After: 2 of 2",
    ),
    "compare_contexts": (
        lambda: widgets.compare_contexts({MARKUP: echo_trace(), "b": echo_trace(9)}),
        "20 tokens in context, 22 paid for",
        "85 tokens in context, 114 paid for",
    ),
    "compare_rates": (  # it has no controls
        lambda: widgets.compare_rates({MARKUP: [True, False]}, title=MARKUP, label=MARKUP),
        "1 of 2, 50% (9% to 91%)",
        "1 of 2, 50% (9% to 91%)",
    ),
    "explore_errors": (
        lambda: widgets.explore_errors({MARKUP: error_recovery("status")}, label=MARKUP),
        "HTTP 400 The model's next call deliveries_on(day='14 January 2027')",
        "HTTP 400 The model's next call shipping_rate(country='Norway')",
    ),
    "explore_layouts": (
        lambda: widgets.explore_layouts(
            {
                MARKUP: refuse,
                f"{MARKUP}!": lambda browser: (9, 9),
                "by name": lambda browser: browser.find("Download CSV").centre,
            }
        ),
        "by name: downloaded the file",
        "by name: no click, and an error: Nothing is named 'Download CSV'.",
    ),
    "explore_scaling": (
        lambda: widgets.explore_scaling({MARKUP: echo_trace}, [1, 50]),
        "2 9 29 ● fits",  # steps, tokens written, and the largest request
        "2 9 372 ● fits",
    ),
    "explore_tool_cost": (
        lambda: widgets.explore_tool_cost([Tool("a", MARKUP, {"type": "object"}, print)]),
        "0 tokens a step, 0 a run, and $0.00 in 30 days",
        # 121 tools of 12 tokens, 40 steps, and 10,000 runs a day at $3 a million
        "1,452 tokens a step, 58,080 a run, and $52,272.00 in 30 days",
    ),
    "lint_editor": (  # its text has no lowest or highest
        lambda: widgets.lint_editor({"name": MARKUP}, answers={"invalid-name": MARKUP}),
        "Fix first: 1, Should fix: 2, Consider: 0. Answered: 1.",
        "Fix first: 1, Should fix: 2, Consider: 0. Answered: 1.",
    ),
    "step_through": (
        lambda: widgets.step_through(run_job("endless", Budget(steps=12))),
        "Sent: 1 message (1 new), 47 tokens",
        "Sent: 23 messages (2 new), 245 tokens",
    ),
    "explore_reliability": (
        lambda: widgets.explore_reliability(lambda per_step, steps, caught: per_step**steps),
        "50% of 1-step runs",
        "95% of 50-step runs",  # 0.999 ** 50
    ),
    "explore_budgets": (
        lambda: widgets.explore_budgets(run_job, ["endless", "quick"]),
        "endless ✕ max_steps 1 53 $0.0002 2",  # steps, tokens, cost and seconds
        "endless ✕ max_steps 40 16,160 $0.0514 80",
    ),
    "explore_requests": (
        lambda: widgets.explore_requests(
            {MARKUP: echo_trace().requests, "b": [[Reply("a" * 40)], [Reply("a" * 40)] * 2]},
            label=MARKUP,
            cache=True,
        ),
        "Over a window of 5: 2 requests.",
        "b: 2 requests, 30 tokens sent, 20 of them not cached.",
    ),
    "explore_tokens": (lambda: widgets.explore_tokens(f"And{MARKUP}"), "31 characters", "And 3112"),
    "explore_search": (
        lambda: widgets.explore_search(
            {MARKUP: lambda question, passages: [2, 1]},
            {MARKUP: [MARKUP, "the answer"]},
            [SimpleNamespace(text=MARKUP, answer="the answer")],
            label=MARKUP,
        ),
        "k = 1: 0 of 1 answer found",
        "k = 8: 1 of 1 answer found",
    ),
    "explore_memory": (
        lambda: widgets.explore_memory(
            [SimpleNamespace(day=n, customer=MARKUP, source=MARKUP, text=MARKUP) for n in (1, 3)],
            {MARKUP: lambda notes, customer: notes},
            label=MARKUP,
        ),
        "On day 1, 1 note recalled",
        "On day 3, 2 notes recalled",
    ),
    "explore_agents": (
        lambda: widgets.explore_agents({MARKUP: echo_trace(), "b": echo_trace()}, label=MARKUP),
        "in 2 steps, by 1 agent.",
        "b: ",
    ),
    "explore_beam": (
        lambda: widgets.explore_beam(
            [MARKUP], lambda s: [s + "a", s + "bb"], len, lambda s: "bb" not in s, label=MARKUP
        ),
        "Width 1: 8 states scored. The last branch that could win was lost at step 1.",
        "Width 12: 30 states scored.",
    ),
    "compare_loops": (
        lambda: widgets.compare_loops(
            {
                MARKUP: {MARKUP: try_script(lambda client: run(client, "Hi."), ["Done."])},
                "b": {
                    MARKUP: {
                        "replies": 2,
                        "told": MARKUP,
                        "ending": "KeyError",
                        "raised": MARKUP,
                        "warnings": [MARKUP],
                    }
                },
            },
            label=MARKUP,
        ),
        "answered after 1 step.",
        "KeyError after 2 steps.",
    ),
    "explore_crashes": (
        lambda: widgets.explore_crashes(
            {name: kill_at_each_mark(lambda at: pay(at, MARKUP, 5)) for name in (MARKUP, "b")},
            label=MARKUP,
        ),
        "): ok. This agent is safe at 1 of 2 points.",
        "is paid): paid twice.",
    ),
    "explore_wire": (
        lambda: widgets.explore_wire(
            echo_trace(), [({"method": "tools/list"}, {"error": MARKUP})], label=MARKUP
        ),
        "Before step 1: 1 request to the server.",
        "Step 2: 0 requests to the server.",
    ),
    "explore_loading": (
        lambda: widgets.explore_loading(
            {MARKUP: lambda count: [[10 * count]], "b": lambda count: [[count, 19]]},
            [1, 19],
            label=MARKUP,
        ),
        "b: 20 tokens in 2.0 requests, 100% more tokens",
        "b: 38 tokens in 2.0 requests, 80% fewer tokens",
    ),
    "explore_retrofit": (
        lambda: widgets.explore_retrofit({"Data on stdout": [say, show, "--json"]}),
        "0 of 8",
        "1 of 8",
    ),
    "explore_defences": (
        lambda: widgets.explore_defences(
            lambda on: refund_agent if on == {"A", "B"} else idle_agent,
            ["A", "B"],
            refunds.attacks()[:2],
        ),
        "0 of 2",
        "2 of 2",
    ),
    "compare_versions": (
        lambda: widgets.compare_versions(
            {str(n): evaluate(refund_agent, refunds.cases()[:n]) for n in (2, 1)}
        ),
        "It took 3 of 8 steps.",
        "1 was not run on this case.",
    ),
}


def test_every_widget_that_python_draws_has_a_case():
    others = {"approval_inbox", "ask_guess", "ask_own_model", "choose_model", "keep_work"}
    # tests/looplab/published has the tests of these.
    others |= {"compare_defences", "explore_repeats", "explore_trials", "read_transcripts"}
    others |= {"explore_agreement", "label_traces"}  # in test_judging.py
    assert set(widgets.__all__) - set(CASES) == others


@pytest.mark.parametrize("name", CASES)
def test_a_widget_shows_its_figures_at_each_extreme_and_keeps_text_as_text(name):
    make, lowest, highest = CASES[name]
    widget = make()
    for end, figures in [(0, lowest), (-1, highest)]:
        ends = {c["name"]: range(len(c["options"]))[end] for c in widget._controls if c["options"]}
        widget._positions = widget._positions | ends
        assert figures in f"{visible_text(widget)} {widget!r}"
        assert "<img" not in widget._page["html"] and "ll-fault" not in widget._page["html"]
        picture = ElementTree.fromstring(widget._shown.picture)
        assert picture.tag.endswith("svg") and "".join(picture.itertext()).strip()
