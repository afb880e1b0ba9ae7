"""Rules for how much a tool returns."""

from __future__ import annotations

import re

from looplab._shared.schemas import get_properties, walk_schema
from looplab.lint._contract import Contract
from looplab.lint._effects import infer_effects
from looplab.lint._nouns import GROWING, STORES
from looplab.lint._rules.rule import CONSIDER, SHOULD_FIX, Faults, ask, rule
from looplab.lint._words import (
    any_of,
    find_asserting_clause,
    find_content_words,
    split_identifier,
    split_words,
    stem,
)

_LIMIT = re.compile(
    r"^(?!context)(?:\w+_)?(?:limit|max|maximum|page|cursor|offset|top|head|tail|first|last|count|"
    r"after|k|n|num|size|lines?|range|depth)(?:_|$)(?!name|id)"
)
_CURSOR = re.compile(r"cursor|^(?:page|after|limit)$|(?:next|page|continuation)_token$")
_OUTPUT_FILE = re.compile(r"^(?:output|out|save|destination|target)_(?:path|file|dir)")
_QUERY = re.compile(r"(?:^|_)(?:query|q|pattern|regex|keywords?|term|words?|phrase|text|search)$")
_PAGING = re.compile(r"(?:^|_)(?:page|cursor|offset|after|skip|start|token)(?:_|$)(?!size)")
_COUNT = r"(?:[\d,]+|two|three|four|five|six|eight|ten|twenty|fifty|`?(?:limit|max\w*)`?)"
_CAPPED = re.compile(
    any_of(
        "at_most up_to max(?:imum)?(?:_of)? top first last latest newest limited_to capped_at best"
    )
    + rf" {_COUNT}\b|\b{_COUNT} (?:most|best|newest|latest|nearest|closest|earliest)\b"
    r"|\bpaginat|\btruncat|\bper page\b|\b(?:is|are) cut\b"
)
_EVERYTHING = re.compile(
    r"\b(?:all|every|everything|entire|entirety|whole|complete|full|each matching|recursively|"
    r"(?:reports|returns|gives|lists) each)\b"
    r"(?! (?:the )?(?:details?|name|address|profile|fields|path|properties|information|"
    r"metadata|configuration|info|data)|-)"
)
_NO_LIMIT = re.compile(
    r"\b(?:no|without(?: any)?) (?:\w+ )?(?:limit|cap|paging|pagination|truncation)|\bunlimited|"
    r"\bunbounded|\bhowever (?:large|long|big|many)|\bregardless of (?:\w+ )?(?:size|length|how)|"
    r"\bno matter (?:how|its|their|the size)|\b(?:to|at) any depth|\b(?:of any|whatever (?:its|"
    r"their|the)) (?:size|"
    r"length)|"
    r"\bfrom the (?:very )?(?:beginning|start|first)|\bsince it (?:started|began)|"
    r"\bin (?:its|their) entirety|\b(?:all|every) [^.]{1,40}\bever\b|"
    r"\bin full\b|\b(?:nothing is|never|not) (?:truncated|cut|paginated)"
)
_COLLECTION = re.compile(
    r"\b(?:feed|history|timeline|archive|backlog|transcript|log|tree|trail|inbox|mailbox|"
    r"catalog\w*|"
    r"ledger|journal|wiki|dataset|corpus|thread|conversation|whatever|top to bottom|start to \w+|"
    r"(?:reads?|returns?|prints?|dumps?) (?:an?|the) (?:table|database|sheet|bucket|"
    r"store)\b(?!'s)|since|ever|so far|in one (?:go|reply|response))\b"
)
_ONE_THING = re.compile(r"\w+ (?:\w+ )?(?:an?|one|details|the (?:number|count|total))\b")
# These run to thousands in nearly any product. All of one's comments or invoices may be a dozen.
_PILE_UP = split_words(
    "log message email mail row transaction commit execution ticket order customer contact"
)
_SEARCHED_IN_BULK = split_words(
    "log message email mail row file note document line transcript book booking comment"
)
_ABOUT_SIZE = re.compile(
    r"\b(?:\d+|few|top|best|most|newest|latest|recent|current\w*|limit\w*|sav\w+|url|link|"
    r"(?<!all )(?<!all the )pages|"
    r"active|running|today|supported|available|registered|configured|installed|applied|relevant|"
    r"this session|log (?:files|groups|streams)|to (?:an? )?(?:\w+ )?(?:file|disk))\b"
)
_SCANS = re.compile(r"full.text search|looks? (?:in|inside|through) ")
_FINDS_ONE = re.compile(
    r"^(?:find|locate|search(?:es)? for)s? (?:an?|one|the (?:first|nearest|closest))\b"
)
# Each of these may bound a result: a size given as text, a period, or a query with its own limit.
_MAY_BOUND = re.compile(
    r"(?:^|_)(?:limit|max|top|take|count|first|page|size|params|options|pagination)(?:_|$)"
)
_ONE_FILE = re.compile(r"(?:^|_)(?:path|file|filename)$")
_PLACE = re.compile(r"(?:^|_)(?:path|dir|root|owner|host|url|(?:api|access)_(?:key|token))$")
_OF_ONE = re.compile(r"\b(?:on|for|to) an? ((?:specific |given )?\w+)\W*$")
_PERIOD_START = re.compile(r"^(?:start|from|since)(?:_(?:date|time|month))?$|^date$")
_HAS_OWN_LIMIT = re.compile(r"\b(?:limit|\w*sql|sparql|graphql|cypher)\b")
# One of these holds thousands of things. One candidate or one order holds a few.
_LARGE = STORES | split_words(
    """account org organization tenant channel room chat conversation store shop site
    mailbox inbox address wallet"""
)
_CUTS_SILENTLY = re.compile(
    r"silently (?:truncat|cut|drop|omit)|(?:truncated|cut|dropped) (?:silently|without)"
)
_SAYS_MORE = re.compile(
    r"\b(?:truncat\w*|total|more|next|cursor|paginat\w*|pages?|remain\w*|cut|left out|omitted|"
    r"has_more|how many|next_\w+|total_\w+)\b"
)


def _is_bounded(tool: Contract) -> bool:
    capped_output = any("maxItems" in node for _, node in walk_schema(tool.output, ""))
    numbers = [p for p in tool.find_parameters(_LIMIT) if p.types & {"integer", "number"}]
    takes_ids = any(p.words[-1:] in [("ids",), ("identifiers",)] for p in tool.parameters[:1])
    cursors = tool.find_parameters(_CURSOR) or (takes_ids and len(tool.parameters) == 1)
    return bool(
        numbers
        or cursors
        or capped_output
        or tool.find_claim(_CAPPED)
        or "no more than" in tool.text
    )


@rule(SHOULD_FIX, 'Add a `limit` with a maximum, or state the cap, as in "Returns at most 20."')
def unbounded_result(tool: Contract) -> Faults:
    """One large result can fill the context, and it is paid for again at every later step. With no
    limit in the schema, the tool must search one of a few things that pile up, such as files or
    messages. Or it must give two of these signs: it returns "all", it says that it has no limit,
    and it is named for a dump or for such things, as logs and orders are. Anything else that may
    return many things draws a question. So does a result that can be confined to one record, one
    file or one period."""
    effects = infer_effects(tool)
    # A tool with an unknown verb may be a reader too, as `concatenate_notes` is.
    may_read = not (effects.kind or effects.side_effect) and (
        _EVERYTHING.search(tool.sentences[0]) or _NO_LIMIT.search(tool.text)
    )
    if not (effects.read_only or may_read) or effects.kind == "compute" or _is_bounded(tool):
        return
    own = [c for c in tool.clauses[:3] if not re.search(r"\bby calling|\w_\w|^(?:if|when) ", c)]
    no_limit = _NO_LIMIT.search(tool.text)
    signs = [no_limit, find_asserting_clause(own, _EVERYTHING), _is_bulk(tool)]
    searches = effects.kind == "search" and effects.verb != "list" and tool.find_parameters(_QUERY)
    says_so = (tool.opening and tool.opening.kind == "search") or _SCANS.match(tool.text)
    is_agreed = effects.verb in tool.words and says_so
    can_grow = signs[2] or _may_be_long(tool)
    is_plain = (can_grow and sum(map(bool, signs)) >= 2) or (
        searches and is_agreed and _searches_in_bulk(tool)
    )
    is_confined = _is_confined(tool) and (not no_limit or no_limit[0] == "in full")
    if is_plain and effects.read_only and not (is_confined or _may_be_bounded(tool)):
        yield "Nothing limits the size of the result."
    elif any(signs) or effects.kind == "search" or _may_return_many(tool):
        yield ask("Can the result grow large? The schema has no limit.")


def _may_be_long(tool: Contract) -> bool:
    """Return whether it reads many things, or a text. One setting "in full" is still small."""
    things = find_content_words(tool.heading) & (GROWING | STORES | {"page", "text"})
    return bool(things) or _may_return_many(tool)


def _is_bulk(tool: Contract) -> bool:
    """Return whether the name is for a log, a dump, or many things of a kind that piles up."""
    effects = infer_effects(tool)
    is_many = effects.head in _PILE_UP and (
        effects.head not in tool.words or effects.verb == "list"
    )
    is_many = is_many and len(tool.words) > 1  # `orders` alone does not say that it lists them
    is_dump = "dump" in (effects.verb, tool.text[:4]) and not tool.text.startswith("list")
    # To export a drawing or a package is to write a file.
    is_large = effects.head not in tool.words or effects.head in GROWING | STORES | {"all"}
    is_dump = is_dump or (effects.verb == "export" and is_large)
    is_a_log = effects.head in ("log", "history", "trail", "journal", "everything")
    return is_many or is_dump or is_a_log


def _searches_in_bulk(tool: Contract) -> bool:
    """Return whether it searches things that pile up, and not a service that ranks its answers."""
    things = {infer_effects(tool).head}
    if re.search(r"\b(?:each|every) (?:match|line|file that)|\ball (?:rows|lines)\b", tool.text):
        things |= find_content_words(" ".join(tool.sentences[:2]))
    may_be_few = re.search(
        r"\b(?:web|internet|online|api|semantic\w*|similar\w*|by (?:\w+ )?(?:name|title))\b",
        tool.heading,
    )
    return bool(things & _SEARCHED_IN_BULK) and not may_be_few and "and" not in tool.words


def _is_confined(tool: Contract) -> bool:
    """Return whether it takes a period, or needs one file or one small record."""
    needed = [p for p in tool.parameters if p.path in tool.required]
    if tool.find_parameters(_PERIOD_START):
        return True
    effects = infer_effects(tool)
    if effects.kind == "search" and any(p.is_named(_ONE_FILE) for p in needed):
        return "files" not in tool.heading and effects.head != "log"
    # Some servers mark nothing as required, and name the owner, as in `get_deal_contacts`.
    needed += [p for p in tool.parameters if p.words[1:] and p.words[0] in tool.words]
    owners = [
        tool.words if p.name in ("id", "name") else p.words
        for p in needed
        if not (p.is_named(_QUERY) or p.is_named(_PLACE) or p.has("enum") or "boolean" in p.types)
    ]
    owners += [found.split() for found in _OF_ONE.findall(tool.sentences[0])]
    is_small = any(_LARGE.isdisjoint(map(stem, words)) for words in owners)
    return is_small and effects.head not in ("log", "row")


def _may_be_bounded(tool: Contract) -> bool:
    """Return whether a number, a word or a file to write may keep the result small."""
    takes_a_number = any(
        p.types & {"integer", "number"}
        or p.is_named(_MAY_BOUND)
        or _HAS_OWN_LIMIT.search(p.text)
        or _CAPPED.search(p.text)
        for p in tool.parameters
    )
    if {"more", "next", "cursor", "truncated"} & set(_list_output_words(tool)):
        return True
    is_said = tool.find_claim(_ABOUT_SIZE) or not tool.is_english
    # "Find a booking" may still match many, since bookings pile up.
    finds_one = tool.find_claim(_FINDS_ONE) and infer_effects(tool).head not in GROWING
    # The names of a database's graphs or tables are short, and seldom many.
    is_said = is_said or bool(tool.opening and tool.opening.target[-1:] == ("names",))
    gets_one = finds_one or re.match(r"(?:\w+ )?(?:one|a single) (?!of )", tool.text)
    return bool(takes_a_number or is_said or gets_one or tool.find_parameters(_OUTPUT_FILE))


def _may_return_many(tool: Contract) -> bool:
    """Return whether the name or the first sentence is about things that grow in number."""
    if len(tool.words) < 2:  # a name such as `orders` has worse faults, which other rules report
        return False
    head = infer_effects(tool).head
    nouns = [word for word in re.findall(r"\w+", tool.sentences[0])[1:] if stem(word) in GROWING]
    has_plural = any(stem(noun) != noun for noun in nouns) and not _ONE_THING.match(tool.text)
    return f"{head}s" in tool.words or has_plural or bool(_COLLECTION.search(tool.sentences[0]))


@rule(CONSIDER, 'Return the total or a `truncated` flag, and say so: "It gives the total too."')
def silent_truncation(tool: Contract) -> Faults:
    """A model assumes that the first twenty results are all that there are."""
    if tool.find_claim(_CUTS_SILENTLY):
        yield "Is the model told when the result is cut?"
    elif (
        infer_effects(tool).kind == "search"
        and _is_bounded(tool)
        and not tool.find_parameters(_PAGING)
        and not _SAYS_MORE.search(" ".join([tool.text, *_list_output_words(tool)]))
    ):
        yield "The result is limited. How does the model learn that there is more?"


def _list_output_words(tool: Contract) -> list[str]:
    names = (name for _, node in walk_schema(tool.output, "") for name in get_properties(node))
    return [word for name in names for word in split_identifier(name)]
