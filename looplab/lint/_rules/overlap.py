"""The rule for two tools that do one job."""

from __future__ import annotations

import re
from collections.abc import Hashable
from itertools import combinations

from looplab.lint._contract import Contract
from looplab.lint._effects import VERB_KINDS, infer_effects
from looplab.lint._rules.rule import SHOULD_FIX, Fault, Faults, group_by, set_rule
from looplab.lint._words import GENERIC_WORDS, find_content_words, strip_suffix

_VERB_SYNONYMS = {
    verb: group.split()[0]
    for group in [
        "get fetch retrieve read show view load obtain describe display lookup look",
        "search find query",
        "create add make new insert",
        "update edit modify change",
        "delete remove erase destroy drop",
        "send post",
        "run execute exec",
    ]
    for verb in group.split()
}
_IGNORED_NOUNS = {
    "info",
    "information",
    "detail",
    "data",
    "up",
    "v",
    "new",
    "old",
    "legacy",
    "alt",
    "tool",
}
_NOUN_SYNONYMS = {
    word: group.split()[0]
    for group in [
        "directory folder dir", "log history", "url address link", "document doc article",
        "customer client", "email mail", "ticket issue", "image picture photo screenshot",
        "repository repo project", "page webpage website", "input field", "web internet online",
        "coordinate latitude longitude latlng", "entity node", "current now",
    ]
    for word in group.split()
}  # fmt: skip


@set_rule(SHOULD_FIX, "Merge them. If both must stay, let each say when to use the other.")
def overlapping_tools(tools: list[Contract]) -> Faults:
    """Two tools for one job give the model a choice with no right answer, and both cost tokens."""
    distinct = list({tool.name: tool for tool in tools}.values())
    pairs = [
        pair for group in group_by(distinct, _make_job_key) for pair in combinations(group[:20], 2)
    ]
    subjects = {tool: _find_subject_words(tool) for tool in distinct}
    for group in group_by(distinct, classify_action):
        pairs += [
            (a, b)
            for a, b in combinations(group[:300], 2)
            if _are_similar(subjects[a], subjects[b], 0.75) and not _are_different(a, b)
        ]
    # Tools that take the same arguments need fewer words in common.
    for group in group_by(distinct, _make_signature_key):
        pairs += [
            (a, b)
            for a, b in combinations(group[:50], 2)
            if _are_similar(subjects[a], subjects[b], 0.5) and not _has_distinct_name(a, b)
        ]
    pairs += [
        (g[0], b) for g in group_by(distinct, lambda t: len(t.text) > 12 and t.text) for b in g[1:]
    ]
    groups: dict[Contract, list[Contract]] = {}
    for a, b in pairs:
        is_reverse = "to" in a.words and sorted(a.words) == sorted(b.words)  # a_to_b and b_to_a
        if not (is_reverse or _mentions(a, b) or _mentions(b, a)):
            first, second = groups.setdefault(a, [a]), groups.setdefault(b, [b])
            if first is not second:
                first += second
                groups |= dict.fromkeys(second, first)
    for group in {id(group): group for group in groups.values()}.values():
        yield Fault("These read as the same job, and nothing says which to choose.", tools=group)


def classify_action(tool: Contract) -> str:
    """Return the tool's verb, with synonyms and all the verbs for reading made the same."""
    effects = infer_effects(tool)
    if effects.kind in ("read", "search"):
        return "read"
    return _VERB_SYNONYMS.get(effects.verb, effects.verb)


def _make_job_key(tool: Contract) -> Hashable:
    """Return a key that is equal for tools whose names mean the same, or an empty value."""
    effects = infer_effects(tool)
    nouns = frozenset(
        _NOUN_SYNONYMS.get(n, n) for n in effects.nouns - _IGNORED_NOUNS if not n.isdigit()
    )
    verb = _VERB_SYNONYMS.get(effects.verb, effects.verb)
    if effects.nouns & {"info", "information"} and "file" in nouns:
        nouns |= {"metadata"}  # a file's metadata is not its contents
    if effects.verb in ("lookup", "look") and {"query", "q"} & {p.name for p in tool.parameters}:
        verb = "search"
    return verb in VERB_KINDS and nouns and (verb, nouns)


def _make_signature_key(tool: Contract) -> Hashable:
    """Return a key shared by tools with the same action and arguments, or an empty value."""
    arguments = frozenset((p.path, p.description) for p in tool.parameters)
    return arguments and (infer_effects(tool).read_only or classify_action(tool), arguments)


def _find_subject_words(tool: Contract) -> frozenset[str]:
    """Return the roots of the words in the first clause that say what the tool works on."""
    words = (
        find_content_words(" ".join(tool.clauses[:1])) - GENERIC_WORDS - {"up", "matching", "tell"}
    )
    return frozenset(
        strip_suffix(_NOUN_SYNONYMS.get(w, w))
        for w in words
        if w in _NOUN_SYNONYMS or w not in VERB_KINDS
    )


def _are_similar(one: frozenset[str], other: frozenset[str], share: float) -> bool:
    """Return whether the sets have at least two words, and this share of all, in common."""
    return len(one & other) >= max(2, share * len(one | other))


def _has_distinct_name(a: Contract, b: Contract) -> bool:
    """Return whether either tool's name has a word that is nowhere in the other's definition."""
    whole = [
        {
            strip_suffix(_NOUN_SYNONYMS.get(w, w))
            for w in find_content_words(" ".join([*t.words, t.text]))
        }
        for t in (b, a)
    ]
    named = [
        {strip_suffix(_NOUN_SYNONYMS.get(w, w)) for w in infer_effects(t).nouns - _IGNORED_NOUNS}
        for t in (a, b)
    ]
    return any(words - other for words, other in zip(named, whole, strict=True))


def _are_different(a: Contract, b: Contract) -> bool:
    """Return whether the verbs differ in meaning, or the descriptions differ as the names do."""
    one, other = infer_effects(a), infer_effects(b)
    if (one.kind != other.kind and "list" in (one.verb, other.verb)) or {one.verb, other.verb} in (
        {"list", "search"},
        {"get", "search"},
    ):
        return True
    apart = tuple((one.nouns ^ other.nouns) - _IGNORED_NOUNS)
    return any(
        word.startswith(apart) for word in find_content_words(a.text) ^ find_content_words(b.text)
    )


def _mentions(a: Contract, b: Contract) -> bool:
    return len(b.words) > 1 and bool(re.search(rf"\b{re.escape(b.name)}\b", a.description))
