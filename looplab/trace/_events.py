"""The things that can happen in a run."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from looplab.messages import Message, Reply, ToolCall, ToolDefinition, ToolResult


class StopReason(StrEnum):
    """Why a run ended. Only ANSWERED means that the model finished."""

    ANSWERED = "answered"
    EMPTY_REPLY = "empty_reply"
    CUT_OFF = "cut_off"
    MAX_STEPS = "max_steps"
    MAX_TOKENS = "max_tokens"
    MAX_COST = "max_cost"
    MAX_SECONDS = "max_seconds"
    REPEATED_CALL = "repeated_call"
    TOO_MANY_ERRORS = "too_many_errors"
    HALTED = "halted"


@dataclass(frozen=True)
class Started:
    """The run started, with these opening messages and these tools."""

    messages: tuple[Message, ...]
    tools: tuple[ToolDefinition, ...]
    seconds: float = 0.0


@dataclass(frozen=True)
class Replied:
    """The model took a step."""

    reply: Reply
    seconds: float = 0.0


@dataclass(frozen=True)
class Planned:
    """The model's plan is new, or has changed."""

    steps: tuple[str, ...]
    seconds: float = 0.0


@dataclass(frozen=True)
class Executed:
    """A call got its result."""

    call: ToolCall
    result: ToolResult
    seconds: float = 0.0


@dataclass(frozen=True)
class Guarded:
    """A guard gave a verdict on the call that is being run. The verdict "halted" ends the run."""

    guard: str
    verdict: str
    detail: str = ""
    seconds: float = 0.0


@dataclass(frozen=True)
class Warned:
    """The loop itself sent the model a warning."""

    text: str
    seconds: float = 0.0


@dataclass(frozen=True)
class Stopped:
    """The run ended."""

    reason: StopReason
    detail: str = ""
    seconds: float = 0.0


Event = Started | Replied | Planned | Guarded | Executed | Warned | Stopped
