"""The agent loop."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from looplab._budget import Budget, find_reached_limit, make_repeat_warning
from looplab.clients import Client
from looplab.messages import Reply, System, ToolDefinition, User
from looplab.tools import Tool, execute
from looplab.trace import (
    Event,
    Executed,
    Replied,
    Started,
    Stopped,
    StopReason,
    Trace,
    Warned,
)
from looplab.trace._notes import send_notes_to

__all__ = ["Budget", "run"]


def run(
    client: Client,
    task: str,
    tools: Sequence[Tool] = (),
    *,
    system: str = "",
    budget: Budget = Budget(),
    clock: Callable[[], float] = time.monotonic,
    on_event: Callable[[Event], object] = lambda event: None,
) -> Trace:
    """Let the model work on the task until it answers or the budget stops it."""
    trace, start, definitions = Trace(), clock(), _list_definitions(tools)

    def record(event: Event) -> Trace:
        trace.events.append(replace(event, seconds=clock() - start))
        on_event(trace.events[-1])
        return trace

    record(Started((System(system), User(task)) if system else (User(task),), definitions))
    while True:
        if limit := find_reached_limit(budget, trace, clock() - start):
            return record(Stopped(*limit))
        if warning := make_repeat_warning(budget, trace):
            record(Warned(warning))

        reply = client.complete(trace.history, definitions)  # decide
        record(Replied(reply))
        if reply.cut_off or not reply.calls:  # a truncated call must not be run
            return record(Stopped(_choose_stop_reason(reply)))

        for call in reply.calls:
            with send_notes_to(record):  # the verdicts of the tool's guards
                result = execute(call, tools)  # act
            record(Executed(call, result))  # observe


def _choose_stop_reason(reply: Reply) -> StopReason:
    if reply.cut_off:
        return StopReason.CUT_OFF
    return StopReason.ANSWERED if reply.text.strip() else StopReason.EMPTY_REPLY


def _list_definitions(tools: Sequence[Tool]) -> tuple[ToolDefinition, ...]:
    if not isinstance(tools, Sequence) or not all(isinstance(tool, Tool) for tool in tools):
        raise TypeError("`tools` must be a list of tools. Put @tool above each function.")
    names = [tool.name for tool in tools]
    if twice := sorted({name for name in names if names.count(name) > 1}):
        raise ValueError(f"Two tools are named {twice[0]}. A model could reach only one of them.")
    return tuple(ToolDefinition(tool.name, tool.description, tool.parameters) for tool in tools)
