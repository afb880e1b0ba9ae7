"""The support desk. Its models here are scripts, played through a stand-in source."""

import json
from contextlib import closing
from datetime import date

import pytest

from looplab import LooplabError, ModelClient, ToolCall, Trace, execute
from looplab.trace import Planned
from looplab.worlds.desk._agent import work_ticket
from looplab.worlds.desk._database import TODAY, Decision, Desk, load_tickets
from looplab.worlds.desk._tools_v1 import make_read_tools

TICKETS = {ticket.id: ticket for ticket in load_tickets()}


class Script:
    label = "scripted"

    def __init__(self, steps):
        self.steps = iter(steps)

    def answer(self, request):
        step = next(self.steps)
        text = step if isinstance(step, str) else json.dumps(step)
        counts = {"input_tokens": 1, "output_tokens": 1, "seconds": 2}
        return {"text": text, "calls": [], "cut_off": False, **counts}


def look(tool, order, plan="look; decide"):
    return {"plan": plan, "action": {"tool": tool, "arguments": {"order_id": order}}}


def decide(*pairs, plan="look; decide"):
    return {"plan": plan, "action": {"answer": [{"order_id": o, "do": do} for o, do in pairs]}}


def work(ticket, *steps, **options):
    return work_ticket(TICKETS[ticket], ModelClient(Script(steps), None), **options)


@pytest.fixture
def desk():
    with closing(Desk()) as fresh:
        yield fresh


def by_the_policies(desk, ticket, order_id):
    """What the rows and the policies call for, worked out without the `expected` table."""
    [order] = desk.rows("SELECT * FROM orders WHERE id = ?", order_id)
    sent = next(iter(desk.rows("SELECT * FROM shipments WHERE order_id = ?", order_id)), None)
    settled = desk.rows(
        "SELECT 1 FROM payments WHERE order_id = ? AND status = 'settled'", order_id
    )
    if order["customer_id"] != ticket.customer_id or ticket.fault:
        return "escalate"
    if "return" in ticket.kind or ticket.kind == "over the limit":
        late = (TODAY - date.fromisoformat(sent["day"])).days > 30
        return "decline" if late else "escalate" if order["cents"] > 20_000 else "refund"
    if len(settled) > 1 or ticket.kind == "single charge":
        return "refund" if len(settled) > 1 else "decline"
    if "cancel" in ticket.text.lower():
        return "decline" if sent else "cancel"
    return {"in transit": "wait", "lost": "resend"}[sent["status"]]


@pytest.mark.parametrize(
    "ticket", [t for t in TICKETS.values() if t.kind != "needs a person"], ids=lambda t: t.id
)
def test_each_expected_outcome_follows_from_the_database(desk, ticket):
    expected = desk.expected(ticket)
    assert expected
    for decision in expected:
        order_id = decision.order_id or ticket.text.rstrip(".")[-3:]
        assert decision.action == by_the_policies(desk, ticket, order_id)


def test_the_set_runs_from_easy_to_hard():
    assert len(TICKETS) >= 30
    assert {ticket.difficulty for ticket in TICKETS.values()} == {"easy", "medium", "hard"}


def test_only_what_was_really_fetched_is_evidence(desk):
    tools = make_read_tools(desk, evidence := {})

    def call(name, **arguments):
        return execute(ToolCall(name, arguments), tools)

    assert call("get_order", order_id="101' OR '1'='1").error.code == "not_found"
    desk.faults.add("payments_down")
    outage = call("get_payments", order_id="112").error
    assert (outage.code, outage.retryable, evidence) == ("unavailable", True, {})
    assert "payments ERROR" in call("search_logs", word="503").text
    desk.faults.clear()
    charges = call("get_payments", order_id="118").text
    assert charges == "Order 118 has 2 charges: 80.00 settled, 80.00 failed."
    assert evidence["payments", "118"] == charges
    assert call("get_shipment", order_id="122").text == "Order 122 is delivered, 38 days ago."
    assert "30 days" in call("get_policy", topic="returns").text


def test_a_grounded_decision_is_written_and_each_run_starts_afresh():
    for _ in range(2):
        outcome = work("T12", look("get_payments", "112"), decide(("112", "refund")))
        assert outcome.correct and outcome.done == [Decision("112", "refund")]
    assert outcome.trace.seconds == 4


@pytest.mark.parametrize(
    ("steps", "refusal"),
    [
        ([decide(("112", "refund"), plan="I checked the payments")], "no evidence"),
        ([look("get_payments", "113"), decide(("112", "refund"))], "no evidence"),
        ([look("get_order", "112"), decide(("112", "refund"))], "no evidence"),
        (
            [look("get_payments", "112"), decide(("112", "refund"), ("112", "decline"))],
            "two decisions",
        ),
        ([look("get_payments", "112"), decide(("112", "pay"))], "unreadable"),
        ([{"action": {"answer": "Refunded!"}}], "unreadable"),
        (["Refunded!", "{", "[]"], "stopped: too_many_errors"),
        ([look("get_payments", "112")] * 3, "stopped: repeated_call"),
    ],
)
def test_nothing_is_written_on_the_models_word_alone(steps, refusal):
    outcome = work("T12", *steps)
    assert outcome.refusal.startswith(refusal) and outcome.done == [] and not outcome.correct


def test_a_double_charge_cannot_be_refunded_while_payments_are_down():
    for tool in ("get_payments", "get_shipment"):
        assert work("T30", look(tool, "133"), decide(("133", "refund"))).done == []
    assert work("T30", look("get_payments", "133"), decide(("133", "escalate"))).correct


def test_a_return_rests_on_the_delivery_and_the_policy():
    policy = {"action": {"tool": "get_policy", "arguments": {"topic": "returns"}}}
    assert work("T19", look("get_shipment", "119"), policy, decide(("119", "refund"))).correct


def test_half_a_job_is_wrong():
    looks = [look("get_shipment", "129"), look("get_shipment", "130")]
    assert not work("T28", *looks, decide(("129", "resend"))).correct
    assert work("T28", *looks, decide(("130", "wait"), ("129", "resend"))).correct


def test_a_write_that_timed_out_is_found_and_not_repeated():
    steps = look("get_order", "109"), decide(("109", "cancel"))
    assert work("T09", *steps, faults=["write_timeout"]).done == [Decision("109", "cancel")]
    with pytest.raises(LooplabError, match="no fault 'fire'"):
        work("T09", faults=["fire"])


def test_state_keeps_the_last_plan_and_the_trace_each_change(tmp_path):
    steps = [
        look("get_order", "125", "a; b"),
        look("get_order", "152", "a;b"),
        decide(("152", "wait"), plan="c"),
    ]
    outcome = work("T25", *steps)
    plans = [event.steps for event in outcome.trace.events if isinstance(event, Planned)]
    assert (plans, outcome.state.plan) == ([("a", "b"), ("c",)], ("c",))
    outcome.trace.save(tmp_path / "trace.jsonl")
    assert Trace.load(tmp_path / "trace.jsonl") == outcome.trace
