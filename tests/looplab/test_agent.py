import itertools
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from looplab import (
    Budget,
    LooplabError,
    Price,
    Reply,
    ScriptedClient,
    System,
    ToolCall,
    ToolError,
    Usage,
    User,
    history_faults,
    run,
    tool,
)
from looplab.trace import Warned


@tool
def echo(text: str) -> str:
    return text


@tool
def down() -> str:
    raise ToolError("unavailable", "503", retryable=True)


def say(text):
    return ToolCall("echo", {"text": str(text)})


def attempt(script, tools=(echo, down), **limits):
    client = ScriptedClient(script, price=Price(1e6, 0), seconds_per_reply=2)
    return run(client, "Go.", tools, budget=Budget(**limits), clock=client.clock)


def warnings(trace):
    return [event.text for event in trace.events if isinstance(event, Warned)]


def test_a_run_answers_and_its_trace_holds_what_the_client_saw():
    client, seen = ScriptedClient([Reply("Looking.", [say("a"), say("b")]), "Done."]), []
    trace = run(client, "Go.", [echo], system="Be brief.", on_event=seen.append)
    assert (trace.answer, trace.stop_reason, trace.steps) == ("Done.", "answered", 2)
    assert trace.requests == client.requests and seen == trace.events
    assert trace.history[:2] == [System("Be brief."), User("Go.")]
    assert [(m.call_id, m.text) for m in trace.history[3:5]] == [("call_1", "a"), ("call_2", "b")]


@pytest.mark.parametrize(
    ("limit", "reason"),
    [
        ({"steps": 3}, "max_steps"),
        ({"tokens": 33}, "max_tokens"),
        ({"tokens": 23}, "max_tokens"),
        ({"cost": 1.5}, "max_cost"),
        ({"seconds": 6}, "max_seconds"),
    ],
)
def test_each_budget_stops_the_run_and_keeps_the_work(limit, reason):
    trace = attempt((Reply("Hm.", [say(n)], Usage(10, 1, 0.5)) for n in range(99)), **limit)
    assert (trace.stop_reason, trace.steps, trace.answer) == (reason, 3, None)
    assert [done.result.text for done in trace.partial_work] == ["0", "1", "2"]


def test_an_answer_in_the_last_step_counts():
    assert attempt([say(1), "Done."], steps=2).answer == "Done."


def test_silence_is_not_an_answer():
    trace = attempt([" \n"])
    assert (trace.stop_reason, trace.answer) == ("empty_reply", None)


def test_the_guard_warns_and_then_stops_even_a_cycle():
    trace = attempt(itertools.cycle([say("a"), say("b")]))
    assert (trace.stop_reason, trace.steps) == ("repeated_call", 5)
    assert trace.requests[3].messages[-1] == User(warnings(trace)[0])
    assert "echo(text='a')" in warnings(trace)[0]


def test_repeats_within_one_reply_cannot_skip_the_warning():
    trace = attempt(itertools.repeat([say("a")] * 3))
    assert (trace.stop_reason, trace.steps, len(warnings(trace))) == ("repeated_call", 3, 1)


def test_the_same_call_with_news_is_no_repeat():
    ticks = itertools.count()
    poll = tool(lambda: next(ticks), name="poll")
    trace = attempt([ToolCall("poll")] * 5 + ["Done."], [poll])
    assert (trace.answer, warnings(trace)) == ("Done.", [])


def test_the_guard_can_be_lifted():
    trace = attempt(itertools.repeat(say("a")), repeats=None)
    assert (trace.stop_reason, warnings(trace)) == ("max_steps", [])


def test_only_failed_steps_in_a_row_reach_the_error_limit():
    fail = ToolCall("down")
    assert attempt([fail, fail, [fail, say(1)], [fail] * 4, fail, "Done."]).answer == "Done."
    trace = attempt([say(1), *[fail] * 9], errors=4)
    assert (trace.stop_reason, trace.steps, len(trace.partial_work)) == ("too_many_errors", 5, 1)


CALLS = st.sampled_from([say(1), say(2), ToolCall("down"), ToolCall("nope"), ToolCall("echo")])


@given(st.lists(st.lists(CALLS, min_size=1, max_size=3), min_size=1), st.integers(1, 8))
def test_any_model_is_stopped_in_time_with_a_sound_history(replies, steps):
    trace = attempt(itertools.cycle(replies), steps=steps)
    assert trace.stop_reason and trace.answer is None and 1 <= trace.steps <= steps
    assert history_faults(trace.history) == []


def test_a_cost_limit_that_cannot_be_enforced_is_an_error():
    with pytest.raises(LooplabError, match="price"):
        run(ScriptedClient([say(1)]), "Go.", [echo], budget=Budget(cost=1))


@pytest.mark.parametrize("limit", [{"steps": 0}, {"cost": -1}, {"tokens": "9"}, {"repeats": 2}])
def test_a_senseless_budget_is_refused(limit):
    with pytest.raises(ValueError, match=next(iter(limit))):
        Budget(**limit)


def test_a_bad_tool_list_is_refused():
    with pytest.raises(ValueError, match="Two tools are named echo"):
        attempt([], [echo, echo])
    with pytest.raises(TypeError, match="@tool"):
        attempt([], [print])


@pytest.mark.parametrize("module", ["looplab", "autograder.checks"])
def test_importing_loads_only_the_standard_library(module):
    code = f"import sys; old = set(sys.modules); import {module}; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    outside = {name.split(".")[0] for name in loaded} - sys.stdlib_module_names
    assert outside == {module.split(".")[0]}
