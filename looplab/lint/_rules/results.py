"""Rules for what a tool returns."""

from __future__ import annotations

import re

from looplab._shared.files import Json
from looplab._shared.schemas import get_list_items, get_properties, walk_schema
from looplab.lint._contract import Contract
from looplab.lint._effects import infer_effects
from looplab.lint._nouns import EPHEMERAL, LINKS
from looplab.lint._rules.rule import SHOULD_FIX, Faults, ask, rule
from looplab.lint._words import (
    any_of,
    compile_phrases,
    find_asserting_clause,
    quote,
    split_clauses,
    split_identifier,
    stem,
)

_RETURNS = (
    any_of(
        """returns? returning giv(?:es?|ing)(?:_you)?(?:_back)?
        (?:respond|answer|repl[yi]e?)(?:s|ing)?(?:_with)? yield(?:s|ing)? outputs?
        (?:hand|send)(?:s|ing)?_back produces emits reports get_back(?:_is)? you_(?:get|receive)
        comes_back_(?:with|as)
        (?:response|result|output|reply|answer)(?:_is|_holds|_contains|_will_be)"""
    )
    + r" (?:always |simply |only |just |merely |nothing but )*"
)
_IDS = r"(?:\w+_)?(?:ids|[ug]?uids|identifiers|hashes|shas|handles|primary keys|id values)"
_ONLY_IDS = compile_phrases(
    rf"\b{_RETURNS}(?:(?:an?|the) (?:\w+ )?(?:list|array|set) of )?(?:only |just )?"
    rf"(?:(?!and |with )[\w'-]+ ){{0,4}}{_IDS}\b"
    r"(?!,(?! no| eg| such| like)| and (?!no)"
    r"|.*\b(?<!no )(?<!not )(?<!without )(?:with|names?|titles?|plus)\b)"
    rf"|\b(?:only|just|nothing but) (?:\w+ ){{0,3}}{_IDS} (?:are returned|come back)"
    rf"|^{_IDS} only$|\bas (?:bare|plain|raw) {_IDS}\b"
)
# These count only as a whole sentence, since a further clause may add to the result.
_IDS_AND_NO_MORE = re.compile(
    rf"(?:output|returns|result): (?:\w+ )?{_IDS}(?:, [\w-]+)?\.?$"
    rf"|{_RETURNS}the (?:id|uuid) of (?:each|every) (?!.*(?:[,;]|\b(?:and|with)\b))"
)
_ONLY_OK = re.compile(
    rf"\b{_RETURNS}(?:(?:an?|the|string|word|text|simple|plain|bare|literal|short) )*"
    r"""['"`{ ]*(?:ok|okay|success|done|true|nothing|boolean|acknowledge?ment|"""
    r"status\W+(?:ok|success|done))\b"
    r"""['"`}!. ]*(?:message|flag|status|\W+true\W*)?"""
    r"""(?:$|,| ?(?:on|if|when|upon|once|or|after|and no|and nothing|indicating|"""
    r"""that (?:tells|says|indicates)|either|regardless)\b)"""
)
# The same two faults in other words: a sentence about the result, and what it says is in it.
_ABOUT_RESULT = compile_phrases(
    rf"\b(?:{_RETURNS}|(?:comes?|sent|handed|given) back|returned|you (?:get|receive|will see)|"
    r"(?:the|its) (?:response|result|output|reply|answer)|lists?|says|prints|in the response|"
    r"(?:are|is) told|tells you|confirms|acknowledges|signals|results?|response|output|"
    r"(?:each|every) (?:entry|item|hit|match|row|element|line)|each is|all (?:you|that)|"
    r"returns?|reported|expect|back)\b"
)
_ID = re.compile(
    rf"\b(?:{_IDS}|gids|arns|pks|(?:id|numeric|internal|reference|opaque|database) "
    r"(?:number|key|code|reference)s)\b|^(?=.*\b(?:only|just|merely|alone|bare|each|nothing|without|values)\b)"
    r".*\b(?:id|[ug]?uid|gid|identifier|hash|sha|primary key|keys|numbers|references|codes)\b"
)
# Ids that the tool takes, or that come with more
_TAKES_IDS = re.compile(
    rf"\b(?:by|given|from|using|these|specified) (?:\w+ ){{0,2}}{_IDS}$|^use\b"
    rf"|\b(?:id|{_IDS})(?: with| and(?! no)|, \w+(?:,| and))"
)
# The ids are one part of the result, come only sometimes, or are words that a reader knows.
_MAY_HOLD_MORE = re.compile(
    r"[=+]|\b(?:if|when|unless|mode|optional\w*|default|also|handles|map\w*)\b"
    rf"|\b(?:with|and|including) (?:their|its) (?:\w+ )?{_IDS}|\b{_IDS},? \(?(?:like|such as|e\.g)"
    rf"|(?<!only )\b\w+ {_IDS} (?:for use|to use|needed|required|that can|you can)"
    rf"|\b{_IDS} for `?[a-z]+_\w"
    rf"|\b(?:model|bundle|package|locale|zone|timezone|license|entity) {_IDS}"
)
_ID_NOUNS = ("id", "uuid", "guid", "hash", "sha", "identifier")
_READABLE = re.compile(
    r"\b(?:names?|titles?|subjects?|labels?|text|summar\w+|descriptions?|details)\b"
)
_ACKNOWLEDGEMENT = re.compile(
    r"""["'`](?:\w+ )?(?:ok|okay|done|success\w*|sent|\w+ed|1|true)[.!]?["'`]|"""
    r"\b(?:true or false|true/false|boolean|(?:success|status) (?:flag|code|message)|"
    r"empty (?:response|body|object|string|result)|no (?:content|body|payload)|confirmation|"
    r"nothing (?:comes back|is returned|back)|no (?:output|result|response|reply|return)|"
    r"that it did|20[04]|"
    r"yes or no|true|void|acknowledge?ment|ack|thumbs.up|(?:the )?(?:word|string|text) \w+|"
    r"no \w+ (?:is|are) (?:returned|given|sent)|(?:is|are) (?:empty|blank)|none$|none\.|null|"
    r"not (?:return|give|tell|say|report)|nothing|"
    r"(?:whether|that|if) (?:it|the \w+) (?:worked|succeeded|went \w+|was \w+|is done)|ok|okay|"
    r"success)\b"
)
_NOTHING_BACK = re.compile(
    r"\b(?:nothing|(?:only|just) an? (?:acknowledge?ment|boolean|ok)) (?:comes back|is returned)"
    r"|\bempty (?:response|body)"
)
_SUBSTANCE = re.compile(
    r"\b(?:ids?|urls?|links?|numbers?|new|state|details|record|names?|with the(?! word))\b"
)
_MORE_FIELDS = re.compile(r" (?!(?:or|and|no|not|nothing)\b)(?:\w+_\w|[\w` ]+(?:,| and (?!no)))")
_ON_FAILURE = re.compile(r"\bfail\w*, ")
_RETURNS_SECTION = re.compile(r"\breturns?: (.*?)(?: (?:raises|examples?|notes?):|$)")
_PAGING_FIELDS = {"count", "total", "cursor", "truncated", "more", "page"}
_STATUS_FIELDS = {"ok", "success", "succeeded", "done", "status", "acknowledged"}


@rule(SHOULD_FIX, "Return a name or a title beside each id.")
def bare_ids(tool: Contract) -> Faults:
    """An id means nothing to a model. It costs a further call each, or is misquoted. The output
    schema must show it, or a reader's description must say so and mention nothing else. Ids that
    are the tool's whole job, or that are shown to be readable, draw a question."""
    fields = [
        path
        for path in _find_output_fields(tool)
        if not _PAGING_FIELDS & set(split_identifier(path))
    ]
    last_words = [(split_identifier(path) or ("",))[-1] for path in fields]
    only_ids = all(stem(word) in _ID_NOUNS for word in last_words)
    effects = infer_effects(tool)
    lists_ids = only_ids and any("[]" in path for path in fields)
    stated = next((c for c in tool.clauses[:4] if _is_asserted(_ONLY_IDS, c)), "")
    stated = stated or next(filter(_IDS_AND_NO_MORE.match, tool.sentences), "").rstrip(".")
    stated = stated or (tool.clauses[0] if _opens_with_ids(tool) else "")
    told = re.sub(r"\bby (?:free |full )?\w+", "", tool.text)  # "by title" is about the input
    is_said_to_be_all = re.search(r"\b(?:only|just|nothing but)\b", stated)
    names_more = _mentions(told, _READABLE) and not is_said_to_be_all
    is_all = not (tool.output or _MAY_HOLD_MORE.search(told) or names_more)
    finds_things = effects.read_only and effects.kind != "compute" and effects.head not in _ID_NOUNS
    if lists_ids and finds_things:
        yield "The output schema holds only ids."
    elif stated and is_all and finds_things:
        yield f"The result holds only ids: {quote(stated)}."
    elif words := stated or _find_result_sentence(tool, _ID, _READABLE):
        if not _TAKES_IDS.search(words := words.rstrip(".")):
            yield ask(f"The description says {quote(words)}. Does the result hold more than ids?")
    elif lists_ids and effects.kind != "destroy":
        yield ask("The output schema holds only ids. Does the model know what they stand for?")


@rule(
    SHOULD_FIX, "Return what was made or changed: its id, its new state, and a link if it has one."
)
def bare_ok(tool: Contract) -> Faults:
    """After "ok" the model cannot check the work, refer to it, or tell the user where it is. The
    tool must make something, and not only add to a thing that exists. For any other write, "ok" may
    be all there is to say, and this is a question."""
    effects = infer_effects(tool)
    if effects.read_only or tool.words[:1] in [("is",), ("has",), ("can",)]:
        return
    leaves = _find_output_fields(tool)
    flags = [
        node.get("type") == "boolean"
        or "const" in node
        or len(get_list_items(node, ("enum",))) == 1
        or (path in _STATUS_FIELDS and (path != "status" or "ok" in str(node).lower()))
        for path, node in leaves.items()
    ]
    clause = next((c for c in tool.clauses[:6] if _is_asserted(_ONLY_OK, c)), "")
    more = rf"\b(?:with|and) (?:the|its|an?)\b|{_SUBSTANCE.pattern}|\balready\b"
    if clause and find_asserting_clause(_ONLY_OK.split(clause)[-1:], re.compile(more)):
        clause = ""
    clause = clause or next(filter(_NOTHING_BACK.search, tool.clauses[:3]), "")
    is_new = effects.kind == "create" and effects.head not in LINKS | EPHEMERAL
    is_new = is_new and effects.verb not in ("log", "trigger", "increment", "decrement")
    # What is added to something can be found there again.
    is_new = is_new and not (effects.verb in ("add", "append") and " to " in tool.sentences[0])
    makes = tool.opening and (is_new or effects.verb in ("post", "reply"))
    is_flag = flags and all(flags)
    if makes and clause and not _may_return_more(tool, clause):
        yield f"The result is a bare acknowledgement: {quote(clause)}."
    elif makes and is_flag:
        yield "The output schema holds only a success flag."
    elif clause or is_flag or _find_result_sentence(tool, _ACKNOWLEDGEMENT, _SUBSTANCE):
        yield ask("The result seems to say only that it worked. Does the model need more?")


def _may_return_more(tool: Contract, clause: str) -> bool:
    """Return whether the acknowledgement is one field or one case of a longer account."""
    section = _RETURNS_SECTION.search(tool.text)
    is_long = section and (len(section[1].split()) > 12 or section[1].count(":") > 1)
    is_a_field = re.search(r"\b(?:ok|success)\W*: ?false|\{[^}]*,", tool.text)
    is_a_text = section and "message" in clause  # which often has the new thing's name or id
    is_a_field = is_a_field or _MORE_FIELDS.match("".join(_ONLY_OK.split(clause)[1:]))
    return bool(is_long or is_a_field or is_a_text or _ON_FAILURE.search(clause))


def _opens_with_ids(tool: Contract) -> bool:
    """Return whether a reader's description opens as "Gets the ids of unread mail" does."""
    act = tool.opening
    if not (act and act.target and infer_effects(tool).read_only) or _READABLE.search(tool.text):
        return False
    is_alone = {",", "and", "with"}.isdisjoint(act.rest) and "with" not in tool.text
    return is_alone and act.target[0] != "by" and bool(re.fullmatch(_IDS, act.target[-1]))


def _find_result_sentence(tool: Contract, holds: re.Pattern[str], lacks: re.Pattern[str]) -> str:
    """Return a sentence which says that the result `holds` one thing and `lacks` another, or ""."""
    for sentence in tool.sentences:
        is_about_result = _ABOUT_RESULT.search(sentence) and holds.search(sentence[:300])
        if is_about_result and not _mentions(sentence, lacks):
            return sentence
    return ""


def _mentions(text: str, thing: re.Pattern[str]) -> bool:
    # In "look each one up for a name", the name is not in the result.
    own = [c for c in split_clauses(text) if not re.match(r"(?:look|use|call|pass)\b", c)]
    return bool(find_asserting_clause(own, thing))


def _is_asserted(pattern: re.Pattern[str], clause: str) -> bool:
    found = pattern.search(clause)
    return bool(found and not re.search(r"(?:not|never|n't) (?:\w+ )?$", clause[: found.start()]))


def _find_output_fields(tool: Contract) -> dict[str, Json]:
    """Return the fields of the output schema that name no fields or items of their own, by path."""
    nodes = walk_schema(tool.output, "")
    return {p: node for p, node in nodes if p and not (get_properties(node) or node.get("items"))}
