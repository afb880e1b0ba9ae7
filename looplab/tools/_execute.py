"""Running a model's call, so that whatever happens comes back as a result."""

from __future__ import annotations

from collections.abc import Sequence

from looplab.errors import ToolError
from looplab.messages import ToolCall, ToolResult
from looplab.tools._tool import Tool


def execute(call: ToolCall, tools: Sequence[Tool]) -> ToolResult:
    """Run the call and return its result. Any failure but an interrupt becomes an error result."""
    try:
        return ToolResult(call.id, _find_tool(call.name, tools).run(call.arguments))
    except ToolError as error:
        return ToolResult(call.id, error)
    except (Exception, SystemExit) as error:  # a tool built on argparse exits on bad input
        return ToolResult(call.id, ToolError("tool_failed", f"{type(error).__name__}: {error}"))


def _find_tool(name: str, tools: Sequence[Tool]) -> Tool:
    for tool in tools:
        if tool.name == name:
            return tool
    names = ", ".join(tool.name for tool in tools)
    hint = f"The tools are: {names}." if names else "There are no tools. Answer in text."
    raise ToolError("unknown_tool", f"There is no tool named {name!r}.", hint=hint)
