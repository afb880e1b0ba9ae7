"""Rules for single parameters: can the model tell what to put there?"""

from __future__ import annotations

import re
from collections.abc import Callable

from looplab.lint._contract import Contract, Parameter
from looplab.lint._effects import infer_effects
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
# Each of these is a plain term in some field, as `ref` is in git and `first` is in GraphQL.
_TERMS = split_words(
    """ref first second system raw job run call feature field process operation help list element
    entity resource record primary secondary main ext spec contents content output return target
    number result entries capabilities handle flags meta detail details"""
)
_TAKE_ARGUMENTS = split_words("procedure method function sql operation job script workflow")
_ARGUMENTS = split_words("args arguments params parameters")
_KEYS = split_words("key name metric field property attribute")
_PEOPLE = split_words("user customer owner assignee")
_ANY_ITEMS = _ARGUMENTS | split_words("values elements")
_CONTENTS, _RAW = split_words("data payload input"), split_words("text bytes string command")
_EXAMPLES = re.compile(r"\{|\be\.g\b|\bsuch as\b|\bpaste\b|\(\w+, \w+|\w\W, \W\w+\W, ")
# Each of these names has a unit, whatever the product.
_MEASURE = re.compile(
    r"(?:^|_)(?:timeout|duration|delay|ttl|distance|retention|cooldown|(?:max|min)_age|expires_in)$"
)
_MAY_BE_MEASURE = re.compile(
    rf"{_MEASURE.pattern}|(?:^|_)(?:interval|weight|period|wait|size|expiry|lifetime|pause|time|"
    r"radius|speed|window|latency|backoff|lookback|timespan|older_than|sleep|grace|lifespan|lease|"
    r"bandwidth|bitrate|memory|elapsed|uptime|width|height|length|altitude|margin|quota|capacity|"
    r"estimate|age)$"
)
_DESCRIBES_MEASURE = re.compile(
    r"\b(?:how (?:long|far|old|heavy|often)|(?:older|longer) than|time to|to wait|timeout|"
    r"duration|delay|distance|search radius)\b"
)
_MAY_DESCRIBE_MEASURE = re.compile(
    rf"{_DESCRIBES_MEASURE.pattern}|\bhow (?:large|big|wide|tall|high|fast|soon|early)\b|"
    r"\b(?:larger|bigger|smaller|heavier|slower|further|farther|closer) than|\bthis (?:long|much)|"
    r"^(?:the )?(?:\w+ ){0,2}(?:time|wait|pause|gap|period|length|size|age|weight|space|memory|"
    r"width|height|speed|mass|volume|area|interval|radius|lifetime|rest|break)\b"
)
_HOLDS_ANYTHING = re.compile(
    r"\b(?:any\w*|arbitrary|values?|default|json|data|body|payload|expected|actual|result|input|"
    r"output|content|context|state|meta\w*|answer|param)\b"
)
_HAS_ONE_TYPE = re.compile(r"^(?:is|has)_|(?:^|_)(?:url|path|name|id|email|limit|count)s?$")
_NAMES_TYPES = re.compile(r"\bor (?:an? )?(?:string|number|integer|boolean|array|object|list)\b")
_NEEDS_NO_UNIT = re.compile(r"\b(?:factor|multiplier|ratio|threshold|edit|cosine|beats|frames)\b")
_LENGTH = re.compile(r"\b(?:distance|radius)\b")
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
    Where a default may give the answer, or a description in words that the linter does not know,
    this is a question. So is a length that is not on a map, since a drawing has its own unit."""
    has_key = any(_KEYS.intersection(p.words[-1:]) for p in tool.parameters)
    has_key = has_key or "set" in tool.words[:2]  # as in `set_volume`
    has_key = has_key and tool.words[:1] != ("get",)  # to get a thing takes no value
    candidates = [
        p for p in tool.parameters if not (has_key and p.words[-1:] in [("value",), ("values",)])
    ]
    is_formula = sum(len(p.name.rstrip("012")) == 1 for p in tool.parameters) > 1
    yield from state_or_ask(
        list(filter(is_vague, candidates)),
        lambda p: not (is_formula or _may_be_clear(p, tool)),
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


def _may_be_clear(parameter: Parameter, tool: Contract) -> bool:
    is_a_login = parameter.name == "user" and tool.takes("password", "host")
    is_a_login = is_a_login or (parameter.name == "owner" and tool.takes("repo", "repository"))
    is_a_term = not _TERMS.isdisjoint(parameter.words) and not parameter.text
    # In a tool that is named for a request, `request_details` says what it holds.
    is_a_term = is_a_term or (len(parameter.words) > 1 and parameter.words[0] in tool.words)
    # Two words say a little, and what is optional can be left out.
    is_a_phrase = sum(map(str.isalpha, parameter.words)) > 1 and not parameter.text
    is_a_term = is_a_term or (is_a_phrase and parameter.name not in tool.required)
    is_an_id = parameter.name in _PEOPLE and "integer" in parameter.types
    # A row's `data` is its values, and a switch named `settings` turns them on.
    is_a_row = parameter.name == "data" and tool.takes("table", "collection", "schema")
    is_a_switch = parameter.types - {"null"} == {"boolean"} and "flag" not in parameter.words
    # What goes here depends on the job or the operation that the caller names.
    is_passed_on = bool(parameter.types & {"object", "array"}) or not parameter.types
    runs_one = parameter.name == "input" and not _TAKE_ARGUMENTS.isdisjoint(tool.words)
    is_passed_on = is_passed_on and (runs_one or tool.takes(*_TAKE_ARGUMENTS))
    has_subject = any(name != parameter.name for name in tool.required)
    is_for_code = parameter.name in _ARGUMENTS and (has_subject or infer_effects(tool).runs_code)
    is_passed_on = is_passed_on or bool(is_for_code)
    # In a tool that "sends text" or "runs a command", that is what `data` holds.
    is_the_object = tool.opening and any(_RAW.intersection(act.target) for act in tool.acts[:2])
    is_raw = parameter.name in _CONTENTS and (is_the_object or tool.takes("encoding"))
    is_raw = is_raw or (parameter.name == "input" and tool.takes("command", "code", "session"))
    # So it is in one that only works something out, such as a hash.
    works_out = infer_effects(tool).kind in ("compute", "") and tool.required == [parameter.name]
    is_raw = is_raw or (parameter.name in _CONTENTS and works_out and not parameter.text)
    is_raw = is_raw or "64" in parameter.words or (parameter.name == "value" and tool.takes("type"))
    is_shown = parameter.has_default or "text" in parameter.text or tool.may_explain(parameter)
    # The examples in a tool's description are mostly of what it needs, whatever that is named.
    has_examples = parameter.name in tool.required and _EXAMPLES.search(tool.text[:250])
    is_shown = is_shown or bool(has_examples) or (parameter.name == "op" and "operat" in tool.text)
    return any(
        [is_a_login, is_an_id, is_a_term, is_a_row, is_a_switch, is_passed_on, is_raw, is_shown]
    )


def _plainly_lacks_unit(parameter: Parameter, tool: Contract) -> bool:
    if parameter.has_default or parameter.has("enum", "examples"):  # 30000 is milliseconds
        return False
    has_own_units = IN_AN_EDITOR.search(tool.heading) and "timeout" not in parameter.words
    # A length on a map is in metres or miles. In a drawing, it is in the drawing's unit.
    if _LENGTH.search(f"{' '.join(parameter.words)} {parameter.text}"):
        about = " ".join([tool.heading, parameter.text, *(p.name for p in tool.parameters)])
        has_own_units = has_own_units or not _ON_A_MAP.search(about)
    if has_own_units or _NEEDS_NO_UNIT.search(parameter.text):
        return False
    described = _MAY_DESCRIBE_MEASURE if parameter.is_named(_MEASURE) else _DESCRIBES_MEASURE
    is_described = described.search(parameter.text)
    is_named = parameter.is_named(_MAY_BE_MEASURE if parameter.text else _MEASURE)
    has_no_room = parameter.is_brief and not (
        tool.may_explain(parameter) or _UNIT.search(tool.text)
    )
    return bool(is_named and (is_described or not parameter.text) and has_no_room)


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
