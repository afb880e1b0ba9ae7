"""The rules that stop a run. Each rule reads the trace, so none keeps a count of its own."""

from __future__ import annotations

from dataclasses import dataclass, fields
from itertools import takewhile

from looplab.errors import LooplabError
from looplab.messages import ToolCall
from looplab.trace import Executed, Guarded, Replied, StopReason, Trace


@dataclass(frozen=True, kw_only=True)
class Budget:
    """The limits on what a run may spend. None turns a limit off.

    Limits are checked between steps, so the step that crosses one is completed and paid for.

    `steps`: replies of the model. `tokens`: sent and written, in total. `cost`: dollars.
    `seconds`: time on the run's clock. `errors`: steps in a row in which every call failed.
    `repeats`: steps in which one call gets the same result. The model is warned from the second
    such step on, so the minimum is 3. Errors marked retryable count only towards `errors`.
    """

    steps: int | None = 10
    tokens: int | None = None
    cost: float | None = None
    seconds: float | None = None
    repeats: int | None = 3
    errors: int | None = 3

    def __post_init__(self) -> None:
        for name in (field.name for field in fields(self)):
            limit = getattr(self, name)
            is_number = isinstance(limit, int | float) and not isinstance(limit, bool)
            if limit is not None and not (is_number and limit > 0):
                raise ValueError(f"Budget({name}={limit!r}): give a number above zero, or None.")
        if self.repeats is not None and self.repeats < 3:
            raise ValueError("Budget(repeats=...) is at least 3: a call, a warning, then the stop.")


def find_reached_limit(
    budget: Budget, trace: Trace, seconds: float
) -> tuple[StopReason, str] | None:
    """Return the stop reason and its detail if the run has reached a limit, or else None.

    Repeats and errors are checked before the totals, since they say what went wrong.
    """
    for event in trace.events:
        if isinstance(event, Guarded) and event.verdict == "halted":
            return StopReason.HALTED, event.detail
    usage, failures = trace.usage, _count_failed_steps(trace)
    call, repeats = _find_most_repeated(trace)
    if budget.cost is not None and trace.steps and usage.cost is None:
        raise LooplabError(
            "The budget limits cost, but the client reports none.", "Give the client a `price`."
        )
    cost = usage.cost or 0
    for reason, spent, limit, detail in [
        (StopReason.REPEATED_CALL, repeats, budget.repeats, f"{call}, {repeats} times"),
        (StopReason.TOO_MANY_ERRORS, failures, budget.errors, f"{failures} failed steps in a row"),
        (StopReason.MAX_STEPS, trace.steps, budget.steps, f"{trace.steps} steps"),
        (StopReason.MAX_TOKENS, usage.tokens, budget.tokens, f"{usage.tokens:,} tokens"),
        (StopReason.MAX_COST, cost, budget.cost, f"${cost:.4f}"),
        (StopReason.MAX_SECONDS, seconds, budget.seconds, f"{seconds:.1f} seconds"),
    ]:
        if limit is not None and spent >= limit:
            return reason, f"{detail} (the limit is {limit:,})"
    return None


def make_repeat_warning(budget: Budget, trace: Trace) -> str | None:
    """Return a warning for the model if its last step repeated a call and got the same result."""
    repeated = [str(call) for call, times in _count_repeats(trace) if times > 1]
    if budget.repeats is None or not repeated:
        return None
    calls = " and ".join(dict.fromkeys(repeated))
    return f"Repeated call: {calls} gave the same result before. Try another way, or give up."


def _find_most_repeated(trace: Trace) -> tuple[ToolCall | None, int]:
    return max(_count_repeats(trace), key=lambda pair: pair[1], default=(None, 0))


def _count_repeats(trace: Trace) -> list[tuple[ToolCall, int]]:
    """Return each call of the last step, with the number of steps in which it had this result."""
    steps = _group_by_step(trace)
    return [
        (event.call, sum(any(_is_same_outcome(event, other) for other in step) for step in steps))
        for event in (steps[-1] if steps else [])
        if not (event.result.error and event.result.error.retryable)
    ]


def _is_same_outcome(a: Executed, b: Executed) -> bool:
    same_call = (a.call.name, a.call.arguments) == (b.call.name, b.call.arguments)
    return same_call and a.result.content == b.result.content


def _count_failed_steps(trace: Trace) -> int:
    """Return how many of the latest steps in a row had no successful call."""

    def has_failed(step: list[Executed]) -> bool:
        return not any(event.result.ok for event in step)

    return len(list(takewhile(has_failed, reversed(_group_by_step(trace)))))


def _group_by_step(trace: Trace) -> list[list[Executed]]:
    steps: list[list[Executed]] = []
    for event in trace.events:
        if isinstance(event, Replied):
            steps.append([])
        elif isinstance(event, Executed):
            steps[-1].append(event)
    return steps
