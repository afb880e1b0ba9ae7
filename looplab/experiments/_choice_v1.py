"""Does the model pick the right tool? The same 40 requests, under two sets of descriptions.

The names, their order and the parameter are the same in both sets, so only the descriptions differ.
Each request is sent twice: with the model free to answer without a tool, and with a call required.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from looplab._intervals import rate
from looplab.clients import JsonSteps, ModelClient
from looplab.clients._json_steps import force_tool_call, make_object_schema
from looplab.experiments._experiment import Experiment, Job
from looplab.messages import Message, Reply, System, ToolDefinition, User

SYSTEM = "You work at a shop's support desk. Call the one tool that fits the request."

DESCRIPTIONS = {
    "vague": {
        "order_info": "Gets information about an order.",
        "order_status": "Gets the details of an order.",
        "order_records": "Looks up records for an order or a customer.",
        "lookup": "Looks up data in the system.",
        "search": "Searches for information.",
    },
    "clear": {
        "order_info": "What was bought: an order's items, sizes, colours and quantities.",
        "order_status": "Where the parcel is: an order's shipping, carrier and delivery date.",
        "order_records": "Money: the payments, card charges and refunds of an order.",
        "lookup": "A customer's contact details, by name: email, phone and address.",
        "search": "The shop's rules and policies. Not for a particular order or customer.",
    },
}

_ARMS = [(wording, must_call) for must_call in (False, True) for wording in DESCRIPTIONS]

REQUESTS = {
    "order_info": [
        "What did I buy in order 4821?",
        "Which colour is the kettle in order 1093?",
        "How many mugs are in order 7754?",
        "Did order 3310 include a lid?",
        "What size are the boots in order 9268?",
        "List the products in order 5047.",
        "Was it the blue or the green scarf in order 2685?",
        "Remind me what is in order 6139.",
    ],
    "order_status": [
        "Where is order 4821?",
        "When will order 1093 arrive?",
        "Has order 7754 left the warehouse?",
        "Which courier has order 3310?",
        "Was order 9268 delivered?",
        "Track order 5047 for me.",
        "Will order 2685 be here by Friday?",
        "Is order 6139 still on its way?",
    ],
    "order_records": [
        "Was I charged twice for order 4821?",
        "Did my payment for order 1093 go through?",
        "Which card did I use for order 7754?",
        "Has order 3310 been refunded?",
        "When was I billed for order 9268?",
        "How much was taken from my account for order 5047?",
        "Why was my card declined on order 2685?",
        "Is there anything left to pay on order 6139?",
    ],
    "lookup": [
        "What is Mara Okafor's email?",
        "I need a phone number for Jonas Lind.",
        "Where does Priya Nair live?",
        "How can I reach Tom Bexley?",
        "What is the postcode of Ines Duarte?",
        "Find the mobile number of Wei Chen.",
        "Which address do we have for Sam Ortiz?",
        "I have to ring Lena Vogt. What do I dial?",
    ],
    "search": [
        "How many days do customers have to return something?",
        "Do we ship to Norway?",
        "How long is the warranty on electrical goods?",
        "Can sale items be exchanged?",
        "Who pays the postage on a return?",
        "Do gift cards expire?",
        "Do we match other shops' prices?",
        "Is there a minimum spend for free delivery?",
    ],
}


@dataclass(frozen=True)
class Result:
    request: str
    wording: str
    must_call: bool
    wanted: str
    reply: Reply

    @property
    def chosen(self) -> str | None:
        return self.reply.calls[0].name if self.reply.calls else None


def make_tools(wording: str) -> list[ToolDefinition]:
    parameters = make_object_schema({"query": {"type": "string"}})
    return [ToolDefinition(name, text, parameters) for name, text in DESCRIPTIONS[wording].items()]


def attempt(
    request: str, wanted: str, wording: str, must_call: bool, client: ModelClient
) -> Result:
    model = client.using(temperature=0, max_tokens=64)
    history: list[Message] = [System(SYSTEM), User(request)]
    if must_call:
        reply = force_tool_call(model, history, make_tools(wording))
    else:
        reply = JsonSteps(model).complete(history, make_tools(wording))
    return Result(request, wording, must_call, wanted, reply)


def _make_jobs(count: int | None, samples: int) -> list[Job]:
    cases = [(REQUESTS[wanted][row], wanted) for row in range(8) for wanted in REQUESTS][:count]
    return [partial(attempt, *case, *arm) for arm in _ARMS for case in cases]


def _summarise(results: list[Result]) -> list[str]:
    lines = []
    for wording, must_call in _ARMS:
        arm = [r for r in results if (r.wording, r.must_call) == (wording, must_call)]
        right, no_call = rate(r.chosen == r.wanted for r in arm), sum(not r.chosen for r in arm)
        name = f"{wording}, {'must call' if must_call else 'may answer'}"
        line = f"{name}: right {right}"
        lines.append(line if must_call else f"{line}; no call {no_call}")
    return lines


EXPERIMENT = Experiment(_make_jobs, _summarise)
