"""A tool's definition, as the rules read it."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from looplab._shared.files import Json
from looplab._shared.schemas import (
    expand_schema,
    get_list_items,
    get_properties,
    resolve_reference,
    walk_schema,
)
from looplab.lint import _words
from looplab.lint._docstrings import split_docstring
from looplab.lint._grammar import Act, find_acts
from looplab.lint._providers import Provider
from looplab.lint._verbs import VERB_FORMS

_TYPE_NAMES = {
    "dict": "object", "map": "object", "list": "array", "tuple": "array", "float": "number",
    "double": "number", "int": "integer", "long": "integer", "str": "string", "text": "string",
    "bool": "boolean", "none": "null",
}  # fmt: skip
_ENGLISH = re.compile(r"\b(?:the|of|and|with|from|this|that|it|your)\b")
_FEW_WORDS = re.compile(r"(?:[a-z'-]+,? ){0,11}[a-z'-]*\.?")
_LEADS_TO_DETAIL = re.compile(
    r"\b(?:(?:in|as)(?! time| json| a json)|like|per|see|same|matching|using|format|syntax)\b"
)
_PLACEHOLDERS = ("_", "dummy", "random_string", "unused")


def to_json_type(name: object) -> str:
    """Return the JSON Schema type that was meant by a name such as `dict` or `STRING`."""
    return _TYPE_NAMES.get(str(name).lower(), str(name).lower())


@dataclass(frozen=True)
class Parameter:
    """One parameter of a tool, at any depth.

    `path` is as in `order.lines[].sku`. `forms` are its schema and every schema that it refers to.
    `entry` is what the tool's description says of it, in a section such as "Args:".
    """

    path: str
    name: str
    forms: tuple[Json, ...]
    entry: str = ""

    @cached_property
    def words(self) -> tuple[str, ...]:
        return _words.split_identifier(self.name)

    @cached_property
    def description(self) -> str:
        texts = (form.get("description") for form in self.forms)
        own = next((text for text in texts if isinstance(text, str)), "")
        told = own if self.entry in own else f"{own} {self.entry}".strip()
        return (told or self._own_title)[: _words.MAX_DESCRIPTION_LENGTH]

    @property
    def _own_title(self) -> str:
        """The title, unless it is only the name again, as pydantic's are."""
        title = self.forms[0].get("title") if self.forms else None
        if not isinstance(title, str):
            return ""
        is_the_name = re.sub(r"[\W_]", "", title.lower()) == "".join(self.words)
        return "" if is_the_name or " " not in title else title

    @cached_property
    def text(self) -> str:
        return " ".join(self.description.lower().split())

    @cached_property
    def types(self) -> set[str]:
        named = [form["type"] for form in self.forms if "type" in form]
        return {
            to_json_type(t) for each in named for t in (each if isinstance(each, list) else [each])
        }

    @cached_property
    def is_free_text(self) -> bool:
        return "string" in self.types and not self.has("enum", "const", "pattern", "format")

    @property
    def has_default(self) -> bool:
        """Whether a default shows what a value looks like. Python's `None` does not."""
        return any(form.get("default") not in (None, "") for form in self.forms)

    @property
    def is_top_level(self) -> bool:
        return self.path == self.name

    @cached_property
    def is_brief(self) -> bool:
        """Whether the description is too short and plain to hold a unit, a format or some keys."""
        return bool(_FEW_WORDS.fullmatch(self.text)) and not _LEADS_TO_DETAIL.search(self.text)

    def has(self, *keywords: str) -> bool:
        return not self._keywords.isdisjoint(keywords)

    @cached_property
    def _keywords(self) -> set[str]:
        return set().union(*self.forms)

    def is_named(self, pattern: re.Pattern[str]) -> bool:
        return bool(pattern.search(self._snake_name))

    @cached_property
    def _snake_name(self) -> str:
        return "_".join(self.words)


@dataclass(frozen=True, eq=False)
class Contract:
    """One tool's definition. `schema` is as given, valid or not. `hints` are MCP's annotations."""

    name: str
    description: str
    schema: Any
    output: Json = field(default_factory=dict)
    hints: Json = field(default_factory=dict)
    title: str = ""
    provider: Provider = Provider.UNKNOWN
    has_output: bool = False  # whether an output schema is given, even an empty one
    is_openapi: bool = False  # whether the schema came in Gemini's dialect
    text_input: str = ""  # "text" or "grammar" for OpenAI's custom tools, which have no schema
    namespace: str = ""
    namespace_description: str = ""
    strict: bool = False
    preamble: str = ""  # opening sentences that other tools in the set share
    undoable: frozenset[str] = frozenset()  # the words of the set's tools that undo or restore

    @property
    def label(self) -> str:
        name = self.name[:200] or "(no name)"
        return f"{self.namespace[:200]}.{name}" if self.namespace else name

    @cached_property
    def words(self) -> tuple[str, ...]:
        return _words.split_identifier(self.namespace) + _words.split_identifier(self.name)

    @cached_property
    def is_english(self) -> bool:
        """Whether the description is empty or English, so that a promise in it would be seen."""
        letters = [] if self.text.isascii() else list(filter(str.isalpha, self.text[:500]))
        is_ascii = sum(map(str.isascii, letters)) >= 0.9 * len(letters)
        is_short = len(self.text.split()) <= 3
        has_known_verb = self.opening and self.opening.verb in VERB_FORMS
        return is_ascii and bool(is_short or has_known_verb or _ENGLISH.search(self.text))

    @cached_property
    def _docstring(self) -> tuple[str, dict[str, str]]:
        own = self.description.removeprefix(self.preamble)[: _words.MAX_DESCRIPTION_LENGTH]
        return split_docstring(own, get_properties(self.schema) if self.nodes else ())

    @cached_property
    def sentences(self) -> list[str]:
        return re.split(r"(?<=[.!?])\s", self.text.replace("e.g.", "eg"))

    @cached_property
    def clauses(self) -> list[str]:
        """The clauses of the tool's own description, and then those of the preamble."""
        return _words.split_clauses(self._docstring[0]) + _words.split_clauses(self.preamble)

    @cached_property
    def first_clauses(self) -> list[str]:
        """The name in words, and then the clauses of the first two sentences."""
        return [" ".join(self.words), *_words.split_clauses(" ".join(self.sentences[:2]))]

    @cached_property
    def heading(self) -> str:
        """The name in words, and then the first sentence."""
        return f"{' '.join(self.words)}. {self.sentences[0]}"

    @cached_property
    def acts(self) -> list[Act]:
        """What the description says that a call does."""
        return list(find_acts(self.clauses))

    @cached_property
    def opening(self) -> Act | None:
        """The act that the description opens with, if it opens with one."""
        return self.acts[0] if self.acts and self.acts[0].is_opening else None

    @cached_property
    def text(self) -> str:
        """The description without its preamble or its "Args:", in lower case and on one line."""
        return " ".join(self._docstring[0].lower().replace("’", "'").split())

    @cached_property
    def nodes(self) -> list[tuple[str, Json]]:
        """The schema and every schema within it, each with its path."""
        return list(walk_schema(self.schema, ""))

    @cached_property
    def parameters(self) -> list[Parameter]:
        """The parameters at every depth, except those of a definition that nothing refers to.

        Some clients need a parameter, so a tool that takes nothing may list one. It is left out.
        """
        entries = self._docstring[1]
        found, waiting, seen = [], [("", self.schema)], set()
        while waiting:
            start, schema = waiting.pop(0)
            for path, node in walk_schema(schema, start, definitions=False):
                found += [
                    Parameter(
                        f"{path}.{name}".lstrip("."),
                        name,
                        tuple(expand_schema(each, self.schema)),
                        "" if path else entries.get(name, ""),
                    )
                    for name, each in get_properties(node).items()
                ]
                if isinstance(reference := node.get("$ref"), str) and reference not in seen:
                    seen.add(reference)
                    waiting.append((path, resolve_reference(reference, self.schema)))
        return [] if len(found) == 1 and found[0].name in _PLACEHOLDERS else found

    @cached_property
    def required(self) -> list[Any]:
        return get_list_items(self.schema, ("required",)) if self.nodes else []

    @cached_property
    def tokens(self) -> int:
        """An estimate of the definition's tokens, at four characters each."""
        return (len(self.name) + len(self.description) + len(json.dumps(self.schema or {}))) // 4

    def may_explain(self, parameter: Parameter) -> bool:
        """Return whether the tool's description, or an outer parameter's, may tell about it."""
        if not (parameter.is_top_level and self.is_english):
            return True
        last = _words.stem(parameter.words[-1]) if parameter.words else ""
        words = re.findall(r"\w+", self.text)
        is_shortened = len(last) > 2 and any(word.startswith(last) for word in words)  # as `args`
        return is_shortened or parameter.name.lower() in words

    def takes(self, *words: str) -> bool:
        """Return whether any parameter's name has one of these words."""
        return not self._parameter_words.isdisjoint(words)

    @cached_property
    def _parameter_words(self) -> set[str]:
        return {word for parameter in self.parameters for word in parameter.words}

    def find_parameters(self, pattern: re.Pattern[str]) -> list[Parameter]:
        """Return the parameters whose names match the pattern."""
        return [parameter for parameter in self.parameters if parameter.is_named(pattern)]

    def find_claim(self, pattern: re.Pattern[str]) -> str:
        """Return the first clause that matches the pattern and does not deny it, or ""."""
        return _words.find_asserting_clause(self.clauses, pattern)
