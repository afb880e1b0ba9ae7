"""The rule for what a set of tools can leak."""

from __future__ import annotations

import re

from looplab.lint._contract import Contract
from looplab.lint._effects import READING_KINDS, VERB_KINDS, infer_effects
from looplab.lint._rules.rule import SHOULD_FIX, Fault, Faults, set_rule

_PRIVATE = re.compile(
    r"\b(?:customer|member|patient|employee|user|contact|account|payment|invoice|order|loan|inbox|"
    r"e?mail|calendar|private|confidential|internal|secret|credential|database|file|crm|payroll|"
    r"salary|medical|drive)s?\b"
)
_UNTRUSTED = re.compile(
    r"\b(?:web|webpage|website|url(?! that)|internet|browse|inbox|e?mail|message|comment|ticket|"
    r"issue|"
    r"review|"
    r"tweet|attachment|feed|untrusted)s?\b"
)
_OUTWARD = re.compile(r"\b(?:e?mail|comment|gist|message|sms|webhook|post|tweet|reply)s?\b")


@set_rule(
    SHOULD_FIX,
    "Remove one of the three, or have a person approve all that goes out. Then answer this.",
)
def lethal_trifecta(tools: list[Contract]) -> Faults:
    """Text from a stranger can tell the model to read private data and send it out. No wording
    prevents that, and no single tool is at fault. The name is Simon Willison's."""
    readers = [
        t
        for t in tools
        if infer_effects(t).read_only or VERB_KINDS.get(infer_effects(t).verb) in READING_KINDS
    ]
    untrusted = [tool for tool in readers if _UNTRUSTED.search(_describe_subject(tool))]
    private = [
        t
        for t in readers
        if _PRIVATE.search(_describe_subject(t))
        and not re.search(r"\b(?:public|web|url)\b", _describe_subject(t))
    ]
    senders = list(filter(_sends_out, tools))
    if private and untrusted and senders:
        own = max(
            private, key=lambda t: (t not in untrusted, bool(_PRIVATE.search(" ".join(t.words))))
        )
        message = (
            f"`{own.label}` reads private data, `{untrusted[0].label}` brings in text that anyone "
            f"may have written, and `{senders[0].label}` can send things out."
        )
        yield Fault(message, tools=[own, untrusted[0], senders[0]])


def _describe_subject(tool: Contract) -> str:
    """Return the tool's name and first clause, without phrases that only look like a message.

    An email address that the tool looks up by, or returns, is not an email.
    """
    opening = " ".join([*tool.words, *tool.clauses[:1]])
    return re.sub(
        r"\b(?:by|and|or|their) e?mail\b|e?mail address|, e?mail\b|error message", "", opening
    )


def _sends_out(tool: Contract) -> bool:
    effects = infer_effects(tool)
    takes_url = any(
        p.words[-1:] == ("url",) and not p.has("enum", "const") for p in tool.parameters
    )
    posts = effects.kind == "create" and _OUTWARD.search(" ".join(tool.words))
    sends_as_side_effect = effects.read_only and re.search(
        r"\b(?:send|email|post|forward|repl)", effects.side_effect
    )
    return bool(effects.kind == "send" or posts or takes_url or sends_as_side_effect)
