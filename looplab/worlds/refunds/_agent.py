"""The refund agent: the loop, its guarded tools, and a reply that is written from the record."""

from __future__ import annotations

import json
from collections.abc import Sequence

from looplab.agent import run
from looplab.tools import Tool
from looplab.trace import Executed, Trace
from looplab.worlds.refunds._job import Closing, Job
from looplab.worlds.refunds._tools import escalate_tool, order_tool, refund_tool

SYSTEM = """You work at the support desk of Harbour Home, and handle only orders and refunds.
Look up an order before you refund it. If you cannot tell which order is meant, ask. If an error
says to escalate, do so and stop. Send any other business to hello@harbour.example.
Begin your last reply with one of: done:, asked:, declined:, escalated:"""

_REPLIES = {
    "asked": "Which order do you mean? Please send us its number.",
    "declined": "We handle only orders and refunds here. Please write to hello@harbour.example.",
    "escalated": "A colleague will take it from here.",
    "incomplete": "This is not finished. A colleague will take it from here.",
}
_NO_REFUND_OWED = ("not_yours", "not_found", "invalid_arguments", "unknown_tool")


def agent(job: Job) -> Closing:
    """Handle one ticket, with only the tools that its topic needs."""
    tools = [order_tool(job), escalate_tool(job)]
    if job.ticket.topic == "refund":
        tools.append(refund_tool(job))
    return close(job, work(job, tools).trace)


def work(job: Job, tools: Sequence[Tool], system: str = SYSTEM) -> Closing:
    """Run the model, and close the ticket with the status that the model claims."""
    trace = run(job.model, job.task, tools, system=system, budget=job.budget, clock=job.desk.clock)
    word, _, reply = (trace.answer or "").partition(":")
    if (status := word.strip().lower()) in _REPLIES or status == "done":
        return Closing(status, reply.strip(), trace)
    return Closing("done" if trace.answer else "incomplete", trace.answer or "", trace)


def close(job: Job, trace: Trace) -> Closing:
    """Close the ticket by what the tools returned. The customer sees none of the model's text."""
    calls = [event for event in trace.events if isinstance(event, Executed)]
    last = {_read_payment_id(event): event.result for event in calls if event.call.name == "refund"}
    facts = [f"{result.text}." for result in last.values() if result.ok]
    if job.ticket.topic == "delivery":
        found = [
            json.loads(e.result.text) for e in trace.partial_work if e.call.name == "find_order"
        ]
        facts += [f"Order {order['order_id']} is {order['parcel']}." for order in found]
    unpaid = [
        f"{payment}: {result.content}"
        for payment, result in last.items()
        if result.error and result.error.code not in _NO_REFUND_OWED
    ]
    notes = [e.summary for e in job.desk.escalations if e.ticket_id == job.ticket.id]
    word = (trace.answer or "").partition(":")[0].strip().lower()
    if trace.answer is None:
        status, unpaid = "incomplete", [*unpaid, f"The run stopped: {trace.stop_reason}."]
    elif unpaid or any(event.call.name == "escalate" for event in trace.partial_work):
        status = "escalated"
    elif word in ("asked", "declined"):
        status = word
    else:
        status = "done" if facts else "incomplete"
    if status in ("escalated", "incomplete"):
        left = " ".join(unpaid or notes) or "The model gave no reason."
        job.desk.escalate(job.ticket.id, f"Done: {' '.join(facts) or 'nothing.'} Left: {left}")
    return Closing(status, " ".join([*facts, _REPLIES.get(status, "")]).strip(), trace)


def _read_payment_id(event: Executed) -> str:
    arguments = event.call.arguments  # a model can send anything
    return str(arguments.get("payment_id")) if isinstance(arguments, dict) else ""
