"""The protocol that every client follows, and the price of tokens."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from looplab.messages import Message, Reply, ToolDefinition


class Client(Protocol):
    """A model, as the loop sees it: the whole history goes in and one reply comes out."""

    def complete(
        self, messages: Sequence[Message], tools: Sequence[ToolDefinition] = ()
    ) -> Reply: ...


@dataclass(frozen=True)
class Price:
    """A model's price, in dollars for a million tokens sent and for a million written."""

    input: float
    output: float

    def of(self, input_tokens: int, output_tokens: int) -> float:
        """Return the cost of these tokens, in dollars."""
        return (input_tokens * self.input + output_tokens * self.output) / 1_000_000
