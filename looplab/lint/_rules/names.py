"""Rules for a tool's name."""

from __future__ import annotations

import re

from looplab.lint._contract import Contract
from looplab.lint._rules.rule import FIX_FIRST, SHOULD_FIX, Fault, Faults, rule
from looplab.lint._words import GENERIC_WORDS, stem

_MEANINGLESS = GENERIC_WORDS | {
    "tool",
    "function",
    "func",
    "fn",
    "my",
    "main",
    "api",
    "it",
    "foo",
    "go",
}


@rule(FIX_FIRST, "Use 1 to 64 letters, digits, underscores and hyphens.")
def invalid_name(tool: Contract) -> Faults:
    """A provider refuses the whole request over one bad name. A name that MCP allows, and that a
    client must therefore rewrite, is only a "Should fix"."""
    if not tool.name:
        yield "The tool has no name."
    elif not re.fullmatch(r"[a-zA-Z0-9_-]{1,64}", tool.name):
        if tool.mcp and re.fullmatch(r"[a-zA-Z0-9_./-]{1,128}", tool.name):
            yield Fault("MCP allows this name, but the models' APIs do not.", SHOULD_FIX)
        else:
            invalid = "".join(sorted(set(re.findall(r"[^a-zA-Z0-9_-]", tool.name))))
            fault = f"holds {invalid[:20]!r}" if invalid else f"has {len(tool.name)} characters"
            yield f"The name {fault}, so the models' APIs refuse it."


@rule(SHOULD_FIX, "Name the action and its object, as in `search_orders`.")
def vague_name(tool: Contract) -> Faults:
    """The name is the first thing that a model matches against the task."""
    says_nothing = all(stem(word) in _MEANINGLESS or word.isdigit() for word in tool.words)
    if tool.words and (says_nothing or len(tool.name) == 1):
        yield "The name could belong to any tool."
