"""Estimating token counts, for when no server has reported them."""

from __future__ import annotations

import json
import math

from looplab.messages import Message, Reply, ToolDefinition


def estimate_tokens(item: Message | ToolDefinition) -> int:
    """Return a rough count of the item's tokens, at four characters a token."""
    if isinstance(item, ToolDefinition):
        text = item.name + item.description + json.dumps(item.parameters)
    elif isinstance(item, Reply):
        text = item.text + "".join(map(str, item.calls))
    else:
        text = item.text
    return math.ceil(len(text) / 4)
