"""Rules for single parameters: can the model tell what to put there?"""

from __future__ import annotations

import re
from collections.abc import Callable

from looplab.lint._contract import Contract, Parameter
from looplab.lint._nouns import IN_AN_EDITOR
from looplab.lint._rules.rule import CONSIDER, SHOULD_FIX, Fault, Faults, ask, rule
from looplab.lint._words import (
    GENERIC_WORDS,
    STOP_WORDS,
    any_of,
    find_content_words,
    format_list,
    split_words,
    stem,
)

_VAGUE = GENERIC_WORDS | set(
    re.findall(
        r"\w+",
        """item val opt option payload obj config cfg conf flag props kwargs attr
        var str num number foo bar tmp temp user customer owner assignee
        target entity resource record blob meta spec ctx arr list type a b p v x n
        c d e f i m s t u w aux blah bag bundle contents element entry raw rest more my the
        some any main primary secondary special ref int bool dict map thingy param op
        in res req ext who which how""",
    )
)
# These mean nothing in any field, as `ref` does in git and `first` does in GraphQL.
_MEANINGLESS = re.compile(
    r"^(?:(?:arg|param|opt|val|var|obj|str|flag|thing|stuff|misc|extra|foo|tmp)(?:_?\d)?|"
    r"(?:value|input|data|option|field)_?\d)$"
)
# As text, each of these can be written in several ways, of which the tool takes one.
_AMBIGUOUS = split_words("data payload params args options config user customer owner")
_EXPLAINED_BY = {
    "user": ("host", "password"),
    "owner": ("repo", "repository"),
    "data": ("encoding", "table"),
    "args": ("command", "code"),
    "params": ("sql", "method"),
}
_TAKES_RAW_DATA = re.compile(r"\b(?:text|bytes|string|command|hash|checksum|en(?:cod|crypt)\w+)\b")
_KEYS = split_words("key name metric field property attribute")
_ANY_ITEMS = split_words("args arguments params parameters values elements")
_EXAMPLES = re.compile(r"\{|\be\.g\b|\bsuch as\b|\bpaste\b|\(\w+, \w+|\w\W, \W\w+\W, ")
# Each of these names has a unit, whatever the product.
_MEASURE = re.compile(r"(?:^|_)(?:timeout|duration|delay|ttl|retention|cooldown|expires_in|wait)$")
_MAY_BE_MEASURE = re.compile(
    rf"{_MEASURE.pattern}|(?:^|_)(?:interval|weight|period|wait|size|expiry|lifetime|pause|time|"
    r"distance|radius|speed|window|latency|backoff|lookback|timespan|older_than|sleep|grace|lifespan|lease|"
    r"bandwidth|bitrate|memory|elapsed|uptime|width|height|length|altitude|margin|quota|capacity|"
    r"estimate|age)$"
)
_MAY_DESCRIBE_MEASURE = re.compile(
    r"\b(?:how (?:long|far|old|heavy|often|large|big|wide|tall|high|fast|soon|early)|"
    r"(?:older|longer) than|time to|to wait|timeout|duration|delay|distance|search radius)\b|"
    r"\b(?:larger|bigger|smaller|heavier|slower|further|farther|closer) than|\bthis (?:long|much)|"
    r"^(?:the )?(?:\w+ ){0,2}(?:time|wait|pause|gap|period|length|size|age|weight|space|memory|"
    r"width|height|speed|mass|volume|area|interval|radius|lifetime|rest|break)\b"
)
_SAYS_A_TIME = re.compile(r"older than|\b(?:time|how long) (?:between|to wait)")
_SIZE_LIMIT = re.compile(r"^(?:max|min)_(?:file_)?size$")
_HOLDS_ANYTHING = re.compile(
    r"\b(?:any\w*|arbitrary|values?|default|json|data|body|payload|expected|actual|result|input|"
    r"output|content|context|state|meta\w*|answer|param)\b"
)
_HAS_ONE_TYPE = re.compile(r"^(?:is|has)_|(?:^|_)(?:url|path|name|id|email|limit|count)s?$")
_NAMES_TYPES = re.compile(r"\bor (?:an? )?(?:string|number|integer|boolean|array|object|list)\b")
_NEEDS_NO_UNIT = re.compile(r"\b(?:factor|multiplier|ratio|threshold|edit|cosine|beats|frames)\b")
_LENGTH = re.compile(r"^(?:(?:max|min|search)_)?(?:distance|radius)$")
_ON_A_MAP = re.compile(
    r"\b(?:lat|lon|lng|location|near|search|place|address|route|travel|trip|journey|how far)"
)
_UNIT = re.compile(
    r"\b"
    + any_of(
        r"""\w*seconds? secs? ms minutes? mins? hours? days? weeks? months? years? \w*met(?:er|re)s?
        km miles? \w*grams? kg lbs? pounds? feet units? \w*bytes? [kmg]i?b px pixels? points?
        characters? (?:in|of|many|max|maximum)_(?:\w+_)?(?:lines|tokens|items|results|rows) per_page
        page_size batch_size epoch unix number_of how_many percent mph k?m/[hs] cents?
        dollars? \d+s"""
    )
    + r"\b"
)


def format_names(parameters: list[Parameter]) -> str:
    return format_list(list(dict.fromkeys(parameter.path for parameter in parameters)))


def state_or_ask(
    found: list[Parameter],
    is_sure: Callable[[Parameter], object],
    statement: str,
    question: str,
    fix: str = "",
) -> Faults:
    """Yield the statement for the sure parameters, and the question for the rest.

    Each has `{}` where their names go.
    """
    if sure := [p for p in found if is_sure(p)]:
        yield Fault(statement.format(format_names(sure)), fix=fix)
    if unsure := [p for p in found if not is_sure(p)]:
        yield ask(question.format(format_names(unsure)), fix=fix)


def _is_explained(parameter: Parameter) -> bool:
    """Return whether the parameter's description says anything that its name does not."""
    uninformative = (
        GENERIC_WORDS
        | STOP_WORDS
        | {stem(word) for word in parameter.words}
        | {"option", "pass", "send", "supply", "put", "go", "goe", "what", "more", "if", "there"}
        | {parameter.name.lower(), "payload", "item", "required", "main"}
        | {"else", "misc", "custom", "arbitrary", "further", "free", "form", "like"}
    )
    return bool(find_content_words(parameter.description) - uninformative)


def is_vague(parameter: Parameter) -> bool:
    is_constrained = parameter.has(
        "enum", "const", "format", "pattern", "properties", "items", "examples"
    )
    is_number = parameter.types <= {"number", "integer", "null"}
    is_operand = is_number and parameter.name in ("a", "b", "x", "n", "number")
    is_prose = parameter.name == "task" or bool({"text", "description"} & set(parameter.words))
    says_nothing = parameter.words and all(
        (stem(word) if word[2:] else word) in _VAGUE or word.isdigit() for word in parameter.words
    )
    is_clear = is_constrained or is_operand or is_prose or not says_nothing
    return parameter.is_top_level and not (is_clear or _is_explained(parameter))


def find_numbers(
    tool: Contract, named: re.Pattern[str], described: re.Pattern[str]
) -> list[Parameter]:
    """Return the numeric parameters whose name or description matches its pattern."""
    numbers = [p for p in tool.parameters if p.types & {"number", "integer"}]
    return [p for p in numbers if p.is_named(named) or described.search(p.text)]


@rule(
    SHOULD_FIX,
    "Name it for what it holds, as in `user_email` or `timeout_seconds`, and describe it.",
)
def vague_parameter(tool: Contract) -> Faults:
    """Is `user` a name, an id or an address? Is `timeout` in seconds? The model will pick one.
    The name must mean nothing, as `arg1` does. Or it is text with one of a few ambiguous names,
    such as `data` or `user`, or with a vague name that its description only repeats. A missing unit
    must be that of a timeout, a delay or the like, of a file's size limit, or of a length on a map.
    Any other vague name or measure draws a question, and so does one that a default or the tool's
    text may explain."""
    has_key = any(_KEYS.intersection(p.words[-1:]) for p in tool.parameters)
    has_key = has_key or "set" in tool.words[:2]  # as in `set_volume`
    has_key = has_key and tool.words[:1] != ("get",)  # to get a thing takes no value
    candidates = [
        p for p in tool.parameters if not (has_key and p.words[-1:] in [("value",), ("values",)])
    ]
    yield from state_or_ask(
        list(filter(is_vague, candidates)),
        lambda p: is_plainly_vague(p, tool),
        "Nothing says what goes in {}.",
        "Can a model tell what goes in {}?",
    )
    yield from state_or_ask(
        _find_unitless(tool, find_numbers(tool, _MAY_BE_MEASURE, _MAY_DESCRIBE_MEASURE)),
        lambda p: _plainly_lacks_unit(p, tool),
        "Nothing gives the unit of {}.",
        "Can a model tell the unit of {}?",
        fix="Put the unit in its name, as in `timeout_seconds`, or in its description.",
    )


def is_plainly_vague(parameter: Parameter, tool: Contract) -> bool:
    # The examples in a tool's description are mostly of what it needs, whatever that is named.
    has_examples = parameter.name in tool.required and _EXAMPLES.search(tool.text[:250])
    if parameter.has_default or has_examples:
        return False
    if parameter.is_named(_MEANINGLESS) and not tool.is_english:  # no translation of it explains it
        return parameter.name.lower() not in tool.text
    if tool.may_explain(parameter):
        return False
    if parameter.is_named(_MEANINGLESS):
        return True
    if parameter.types - {"null"} != {"string"} or "text" in parameter.text:
        return False
    if tool.takes(*_EXPLAINED_BY.get(parameter.name, ())):
        return False
    if parameter.name in ("data", "payload", "input") and _TAKES_RAW_DATA.search(tool.heading):
        return False
    # "The input" only repeats the name. "Input for the task" says what it is for.
    is_repeated = parameter.text and {*parameter.words, *parameter.text.split()}.isdisjoint(
        tool.words
    )
    is_bare = len(parameter.words) == 1 or parameter.words[-1] in ("data", "info")
    return bool(is_repeated and is_bare) or parameter.name in _AMBIGUOUS


def _plainly_lacks_unit(parameter: Parameter, tool: Contract) -> bool:
    if parameter.has_default or parameter.has("enum", "examples"):  # 30000 is milliseconds
        return False
    if not parameter.is_brief or tool.may_explain(parameter) or _UNIT.search(tool.text):
        return False
    if parameter.is_named(_LENGTH):  # in a drawing, it is in the drawing's unit
        about = " ".join([tool.heading, parameter.text, *(p.name for p in tool.parameters)])
        return bool(_ON_A_MAP.search(about)) and not _NEEDS_NO_UNIT.search(parameter.text)
    if IN_AN_EDITOR.search(tool.heading) and "timeout" not in parameter.words:
        return False
    if parameter.is_named(_SIZE_LIMIT):  # of anything but a file, it may be a count
        return "file" in f"{tool.heading} {parameter.name.lower()} {parameter.text}"
    if parameter.text:
        is_named = parameter.is_named(_MEASURE) or _SAYS_A_TIME.search(parameter.text)
        agrees = _MAY_DESCRIBE_MEASURE.search(parameter.text)
        return bool(is_named and agrees) and not _NEEDS_NO_UNIT.search(parameter.text)
    # The length of a clip or of a meeting has a customary unit.
    return parameter.is_named(_MEASURE) and "duration" not in parameter.words


def _find_unitless(tool: Contract, measures: list[Parameter]) -> list[Parameter]:
    """Return the measures whose unit is in no name, no description and no other parameter."""
    if any(p.words[-1:] in [("unit",), ("units",)] for p in tool.parameters):
        return []
    return [
        p
        for p in measures
        if not _UNIT.search(f"{' '.join(p.words).removeprefix('min ')} {p.text}")
    ]


@rule(CONSIDER, "Describe it, with an example of a good value.")
def undescribed_parameter(tool: Contract) -> Faults:
    """A name seldom says where a value comes from, or what it looks like."""
    bare = [p for p in tool.parameters if not (p.description.strip() or p.has("enum", "const"))]
    if bare := [p for p in bare if p.is_top_level and not is_vague(p)]:
        yield f"There is no description of {format_names(bare)}."


@rule(SHOULD_FIX, "Give it a `type`, and give an array its `items`.")
def untyped_parameter(tool: Contract) -> Faults:
    """Anything passes validation, and the model has to guess what to send. A parameter that may be
    meant to take anything, such as a `value`, draws a question."""
    typed = {p.path for p in tool.parameters if p.types or p.has("enum", "const", "$ref", "not")}
    yield from state_or_ask(
        [p for p in tool.parameters if p.path not in typed],
        lambda p: _needs_one_type(p, tool),
        "There is no type for {}.",
        "Is {} meant to take a value of any type?",
    )
    arrays = [p for p in tool.parameters if "array" in p.types and not p.has("prefixItems")]
    yield from state_or_ask(
        [p for p in arrays if all(form.get("items") in (None, {}, True) for form in p.forms)],
        lambda p: _needs_item_type(p, tool),
        "The schema gives no type for the items of {}.",
        "Are the items of {} meant to be of any type?",
    )


def _needs_item_type(parameter: Parameter, tool: Contract) -> bool:
    is_shown = "[" in tool.text and tool.may_explain(parameter)
    if is_shown or parameter.types - {"array", "null"}:
        return False
    if parameter.is_named(_HAS_ONE_TYPE) and parameter.name.endswith("s"):
        return True
    return parameter.is_brief and not (parameter.has("items") or parameter.name in _ANY_ITEMS)


def _needs_one_type(parameter: Parameter, tool: Contract) -> bool:
    if parameter.has("properties", "items") or _NAMES_TYPES.search(parameter.text):
        return False
    if parameter.is_named(_HAS_ONE_TYPE):
        return True
    if not parameter.text and f"`{parameter.name.lower()}`" in tool.text:  # which gives its forms
        return False
    is_plain = parameter.is_brief or _UNIT.search(parameter.text) or "price" in parameter.text
    is_open = _HOLDS_ANYTHING.search(f"{' '.join(parameter.words)} {parameter.text}")
    # Deep in a schema, a bare {} mostly stands where the schema would refer to itself.
    return bool(is_plain and (parameter.is_top_level or parameter.text)) and not is_open
