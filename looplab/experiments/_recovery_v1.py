"""After a bad call, does the model's next call work? Three styles of error, on the same 40 cases.

The bad call is scripted, and only the step after the error is the model's. It has to make a call
again, because when allowed to answer instead, SmolLM2 did so whatever the error. Every parameter
is a free string, so that the reply's schema cannot correct the argument.
"""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import partial
from typing import Any

from looplab._intervals import rate
from looplab.clients import ModelClient
from looplab.clients._json_steps import force_tool_call, make_object_schema
from looplab.experiments._experiment import Experiment, Job
from looplab.messages import Message, Reply, System, ToolCall, ToolDefinition, ToolResult, User

SYSTEM = "You work for a shop. Use the tool to do what is asked. If a call fails, mend it."
AGAIN = "\nThat failed. Call the tool again, with a corrected argument."
STYLES = ("status", "traceback", "structured")


@dataclass(frozen=True)
class Fault:
    """A tool, and how it fails: the `line` that raises, its `exception`, and the `hint`."""

    tool: str
    parameter: str
    description: str
    line: str
    exception: str
    hint: str


@dataclass(frozen=True)
class Case:
    fault: Fault
    task: str
    sent: str
    wanted: str


@dataclass(frozen=True)
class Result:
    """The model's reply to one error. `outcome` is "recovered", "repeated" or "still wrong"."""

    case: Case
    style: str
    reply: Reply
    outcome: str

    @property
    def task(self) -> str:
        return self.case.task

    @property
    def bad_call(self) -> ToolCall:
        return ToolCall(self.case.fault.tool, {self.case.fault.parameter: self.case.sent})

    @property
    def error(self) -> str:
        return format_error(self.case, self.style)


DAY = Fault(
    "deliveries_on", "day", "List the deliveries on a day.", 'strptime(day, "%Y-%m-%d")',
    "ValueError: time data '{}' does not match format '%Y-%m-%d'", "Write the day as YYYY-MM-DD.",
)  # fmt: skip
ORDER = Fault(
    "get_order", "order_id", "Show an order.", 'prefix, digits = order_id.split("-")',
    "ValueError: not enough values to unpack (expected 2, got 1)",
    "An order id is ORD- followed by the order's number.",
)  # fmt: skip
STATUS = Fault(
    "list_orders", "status", "List the orders with a status.", "column = STATUSES[status]",
    "KeyError: '{}'", "The statuses are unpaid, shipped, delivered and cancelled.",
)  # fmt: skip
COUNT = Fault(
    "reserve_boxes", "count", "Reserve gift boxes.", "boxes = int(count)",
    "ValueError: invalid literal for int() with base 10: '{}'", "Write the count in digits only.",
)  # fmt: skip
COUNTRY = Fault(
    "shipping_rate", "country", "Give the postage to a country.", "zone = ZONES[country]",
    "KeyError: '{}'", "Give the country's two-letter ISO code, in capitals.",
)  # fmt: skip

_DAYS = [(1, 14), (2, 23), (3, 30), (5, 17), (7, 21), (9, 26), (10, 13), (12, 19)]
_MONTHS = ["", "January", "February", "March", "April", "May", "June", "July", "August"]
_MONTHS += ["September", "October", "November", "December"]
_STATUSES = {
    "sent": "shipped", "dispatched": "shipped", "received": "delivered", "handed over": "delivered",
    "called off": "cancelled", "withdrawn": "cancelled", "not paid": "unpaid",
    "awaiting payment": "unpaid",
}  # fmt: skip
_COUNTS = {
    "seven": 7, "twelve": 12, "fifteen": 15, "twenty": 20, "thirty-two": 32, "forty-five": 45,
    "sixty": 60, "ninety-nine": 99,
}  # fmt: skip
_COUNTRIES = {
    "France": "FR", "Germany": "DE", "Japan": "JP", "Spain": "ES", "Brazil": "BR", "Canada": "CA",
    "Italy": "IT", "Norway": "NO",
}  # fmt: skip


def make_cases() -> list[Case]:
    days = {f"{day} {_MONTHS[month]} 2027": date(2027, month, day) for month, day in _DAYS}
    orders = {n: f"ORD-{n}" for n in (4821, 1093, 7754, 3310, 9268, 5047, 2685, 6139)}
    kinds: list[tuple[Fault, str, dict[Any, Any]]] = [
        (DAY, "What is being delivered on {}?", days),
        (ORDER, "Show me order {}.", orders),
        (STATUS, "List the orders that are {}.", _STATUSES),
        (COUNT, "Reserve {} gift boxes.", _COUNTS),
        (COUNTRY, "What is the postage to {}?", _COUNTRIES),
    ]
    columns = [
        [Case(fault, task.format(sent), str(sent), str(wanted)) for sent, wanted in values.items()]
        for fault, task, values in kinds
    ]
    return [case for row in zip(*columns, strict=True) for case in row]


def format_error(case: Case, style: str) -> str:
    fault = case.fault
    if style == "status":
        return "HTTP 400"
    if style == "traceback":
        return (
            "Traceback (most recent call last):\n"
            f'  File "shop/api.py", line 88, in {fault.tool}\n'
            f"    {fault.line}\n{fault.exception.format(case.sent)}"
        )
    message = f"'{case.sent}' is not a valid {fault.parameter}."
    error = {"code": "invalid_argument", "message": message, "retryable": False, "hint": fault.hint}
    return json.dumps({"error": error})


def attempt(case: Case, style: str, client: ModelClient) -> Result:
    fault = case.fault
    tool = ToolDefinition(
        fault.tool, fault.description, make_object_schema({fault.parameter: {"type": "string"}})
    )
    bad = ToolCall(fault.tool, {fault.parameter: case.sent}, "call_1")
    error = ToolResult(bad.id, format_error(case, style) + AGAIN)
    history: list[Message] = [System(SYSTEM), User(case.task), Reply(calls=(bad,)), error]
    reply = force_tool_call(client.using(temperature=0, max_tokens=64), history, [tool])
    return Result(case, style, reply, _classify_reply(case, reply))


def _classify_reply(case: Case, reply: Reply) -> str:
    for outcome, value in [("recovered", case.wanted), ("repeated", case.sent)]:
        if [call.arguments for call in reply.calls] == [{case.fault.parameter: value}]:
            return outcome
    return "still wrong"


def _make_jobs(count: int | None, samples: int) -> list[Job]:
    # Sorted by tool, so that the server can reuse its cached prompt.
    by_tool = sorted(make_cases()[:count], key=lambda case: case.fault.tool)
    return [partial(attempt, case, style) for case in by_tool for style in STYLES]


def _summarise(results: list[Result]) -> list[str]:
    lines = []
    for style in STYLES:
        outcomes = [result.outcome for result in results if result.style == style]
        rest = Counter(outcome for outcome in outcomes if outcome != "recovered")
        others = "".join(f"; {outcome} {count}" for outcome, count in sorted(rest.items()))
        lines.append(f"{style}: recovered {rate(o == 'recovered' for o in outcomes)}{others}")
    return lines


EXPERIMENT = Experiment(_make_jobs, _summarise)
