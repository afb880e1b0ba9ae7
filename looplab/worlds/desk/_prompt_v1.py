"""What the model is told at the desk, and the form of its replies."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass

from looplab._shared.files import Json
from looplab.clients import ModelClient
from looplab.clients._json_steps import (
    attach_call,
    make_action_schema,
    make_object_schema,
    to_plain_chat,
)
from looplab.errors import ToolError
from looplab.messages import Message, Reply, ToolDefinition, ToolResult, User
from looplab.worlds.desk._database import Ticket

ACTIONS = ["wait", "resend", "cancel", "refund", "decline", "escalate"]

SYSTEM = """You resolve a shop's support tickets. Look up the facts, then decide.
Parcel: get_shipment. In transit: wait. Lost: resend.
Cancel: get_order. Not shipped: cancel. Shipped: decline.
Charged twice: get_payments. 2 settled charges: refund. Otherwise: decline.
Return: get_shipment, then the returns policy.
Injury, lawyers, another customer's order or a system down: escalate."""

_FORM = "Reply in JSON, with your plan and one action. Change the plan only if you must."
_PLAN = {"type": "string", "maxLength": 120}  # its steps are separated by semicolons
_DECISION = make_object_schema(
    {
        "order_id": {"type": "string"},
        "found": {"type": "string", "maxLength": 40},  # the model's claim, which is not evidence
        "do": {"type": "string", "enum": ACTIONS},
    }
)
ANSWER = {"type": "array", "items": _DECISION, "minItems": 1, "maxItems": 2}

# The library's wording may improve, and recordings must not depend on it.
_WARNING = "You already made that call. Do something else, or answer."
_BAD_CALL = ToolError("bad_call", "That was not a valid call.")


def _make_example(
    ticket: str, plan: str, id: str, result: str, found: str, do: str
) -> list[Message]:
    call = {"tool": plan.partition(";")[0], "arguments": {"order_id": id}}
    answer = {"answer": [{"order_id": id, "found": found, "do": do}]}
    first, last = (Reply(json.dumps({"plan": plan, "action": step})) for step in (call, answer))
    return [User(ticket), first, ToolResult("", result), last]


_EXAMPLES = [
    *_make_example(
        "Customer C40: Has order 77 got stuck somewhere?",
        "get_shipment; resend if lost, else wait",
        "77",
        "Order 77 is lost, last seen 12 days ago.",
        "lost",
        "resend",
    ),
    *_make_example(
        "Customer C41: Did I pay for order 58 two times?",
        "get_payments; refund if 2, else decline",
        "58",
        "Order 58 has 1 charge: 9.00 settled.",
        "1 charge",
        "decline",
    ),
    *_make_example(
        "Customer C42: Stop order 63, I changed my mind.",
        "get_order; decline if shipped, else cancel",
        "63",
        "Order 63: mug, 7.00, customer C42, not shipped.",
        "not shipped",
        "cancel",
    ),
    *_make_example(
        "Customer C43: Any news of order 85?",
        "get_shipment; resend if lost, else wait",
        "85",
        "Order 85 is in transit, due in 5 days.",
        "in transit",
        "wait",
    ),
]


def format_task(ticket: Ticket) -> str:
    return f"Customer {ticket.customer_id}: {ticket.text}"


@dataclass
class Planner:
    """A client whose every reply is JSON with a plan and one action. `text` is that JSON."""

    model: ModelClient

    @classmethod
    def of(cls, client: ModelClient, tools: Sequence[ToolDefinition], sample: int) -> Planner:
        schema: Json = make_object_schema(
            {"plan": _PLAN, "action": make_action_schema(tools, ANSWER)}
        )
        settings = {"temperature": 0.5, "max_tokens": 160, "schema": schema, "sample": sample}
        return cls(client.using(**settings))

    def complete(self, messages: Sequence[Message], tools: Sequence[ToolDefinition] = ()) -> Reply:
        system, ticket, *rest = messages
        history = [system, *_EXAMPLES, ticket, *map(_use_frozen_wording, rest)]
        return attach_call(self.model.complete(to_plain_chat(history, tools, _FORM)), messages)


def _use_frozen_wording(message: Message) -> Message:
    """Return the message with the library's warnings and errors in this version's wording."""
    match message:
        case User():
            return User(_WARNING)
        case ToolResult(id, ToolError() as error):
            error = error if error.code in ("not_found", "unavailable") else _BAD_CALL
            return ToolResult(id, f"Error. {error.message} {error.hint}".strip())
    return message
