"""Turning a message into the card that a widget shows for it."""

from __future__ import annotations

from dataclasses import dataclass

from looplab.messages import Message, Reply, System, ToolResult, User

MAX_TEXT_LENGTH = 5_000


@dataclass(frozen=True)
class Card:
    """A message as a widget shows it. `kind` selects its style, and `who` is its heading."""

    kind: str
    who: str
    text: str
    new: bool = False


def make_card(message: Message) -> Card:
    """Return the card for a message. A very long text is truncated."""
    match message:
        case System():
            kind, who, text = "system", "System", message.text
        case User():
            kind, who, text = "user", "User", message.text
        case Reply():
            calls = [f"{call.id}: {call}" for call in message.calls]
            kind, who, text = "model", "Model", "\n".join(filter(None, [message.text, *calls]))
        case ToolResult():
            kind = "result" if message.ok else "error"
            who, text = f"{kind.title()} for {message.call_id}", message.text
    if len(text) > MAX_TEXT_LENGTH:
        text = f"{text[:MAX_TEXT_LENGTH]}\n[and {len(text) - MAX_TEXT_LENGTH:,} more characters]"
    return Card(kind, who, text or "(empty)")
