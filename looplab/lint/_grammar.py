"""Just enough English grammar to find what a description says that a call does.

The verbs of effect are endless, but the places where a verb stands are few. So this goes by the
place: after the tool as its subject, or in the passive voice.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import filterfalse, pairwise

from looplab.lint._verbs import NOUN_VERBS, PARTICIPLES, PHRASAL_VERBS, VERB_FORMS, VERB_KINDS
from looplab.lint._words import split_words, stem

Words = tuple[str, ...]
MAX_WORDS = 60  # of one clause, that are read

_ADVERBS = split_words("also always first afterwards now just thereby even still again")
_NOT_ADVERBS = split_words("reply apply supply only family weekly daily hourly monthly nightly")
_PARTICLES = split_words("up out off away down back rid")
_OBJECT_STARTS = _PARTICLES | split_words(
    """a an the it its them their each every all any this these those one you your what whatever
    everything anything everyone someone whoever some new old another both"""
)
_PREPOSITIONS = split_words(
    "to of for from in on at by with into onto as about between over under than via through per"
)
_BE = split_words("is are be get gets")
_FINITE = split_words("is are was were has have can may must should will would could do does")
_STATIVE = split_words("remain stay require need happen occur fail apply take appear work go come")
_JOINS = split_words("and or then so ,")
_BEFORE_ING = split_words(", by while after")
_DENIALS = split_words("no not never nothing none nobody without cannot neither nor instead rather")
_RELATIVES = split_words("that which who whose whether how what where why")
_OF_A_NOUN = split_words("that which who whose")
_CONDITIONS = split_words("if when whenever unless until once after before while whether because")
_LEAD_INS = _CONDITIONS | _PREPOSITIONS | split_words("along during upon")
_OBJECT_ENDS = _PREPOSITIONS | _JOINS | _RELATIVES | _CONDITIONS
_NEVER_VERBS = _FINITE | _OBJECT_STARTS | _PREPOSITIONS | {",", "and", "or"}
_THE_CALL = split_words(
    """tool function call lookup read fetch view request access search query check visit operation
    action calling doing using running invoking"""
)
_A_TOKEN = re.compile(r"\w[\w'-]*|,")
_INTRODUCTION = re.compile(
    r"^(?:(?:please )?(?:note|be aware|beware) that |(?:use|call) (?:this|it)(?: tool)? to "
    r"|(?:an? |this )?(?:tool|function) (?:to|that|for) |(?:lets|allows|enables) you (?:to )?)"
)


@dataclass(frozen=True)
class Act:
    """Something that a description says is done.

    `verb` is in its base form. `target` is what it is done to: the object, or in the passive voice
    the subject. `rest` is all that follows the verb. `is_opening` marks the description's first.
    """

    verb: str
    target: Words
    rest: Words
    clause: str
    is_passive: bool = False
    is_opening: bool = False

    @property
    def kind(self) -> str:
        return VERB_KINDS.get(self.verb, "")


def find_acts(clauses: Sequence[str]) -> Iterator[Act]:
    """Yield the acts in these clauses, except those that are denied, supposed or someone else's."""
    for number, clause in enumerate(clauses):
        if number and re.fullmatch(r"(?:- )?(?:`\w+`|[a-z]+_\w+)", clauses[number - 1]):
            continue  # an entry in a list of other tools
        text = _INTRODUCTION.sub("", clause.replace("n't", " not").replace("auto-", ""))
        # Some descriptions open with an order, as in "Get the file". Later orders are to the model.
        opens = number == 0 or (number == 1 and clause.startswith("and "))
        words = tuple(filterfalse(_is_adverb, _A_TOKEN.findall(text)[:MAX_WORDS]))
        # A "not" within "if it does not exist," denies nothing after the comma.
        start = words.index(",") if "," in words and words[0] in _CONDITIONS else 0
        for place, word in enumerate(words[start:], start):
            # Nor does one within "guests who have not replied" deny what is done to them.
            if word in _DENIALS and not _is_about_a_noun(words[:place]):
                break
            if word in _NEVER_VERBS:
                continue
            before, after = words[:place], words[place + 1 :]
            if after[:1] and after[0] in _DENIALS:
                continue
            if _is_passive(before, word):
                verb = _join_particle(PARTICIPLES.get(word, word), after)
                yield Act(verb, _find_subject(before), after, clause, is_passive=True)
            elif _is_active(before, word, after, opens):
                verb = _join_particle(VERB_FORMS.get(word, (stem(word),))[0], after)
                is_opening = number == 0 and set(before) <= {"this", "the", "tool", "it", "will"}
                yield Act(verb, _find_object(after), after, clause, is_opening=is_opening)


@lru_cache(maxsize=16384)
def _is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith("ly") and word not in _NOT_ADVERBS)


def _is_about_a_noun(before: Words) -> bool:
    """Return whether the words end as "guests who have" does."""
    return len(before) > 2 and before[-2] == "who" and before[-1] in _FINITE


def _is_passive(before: Words, word: str) -> bool:
    """Return whether the word is as in "it is deleted", or in "it is read and deleted"."""
    if not before or not (word in PARTICIPLES or word.endswith("ed")):
        return False
    places = [n for n, each in enumerate(before) if each in _BE and n]
    if not places or before[-1] not in {*_BE, "and", "then"}:
        return False
    lead = before[: places[-1]]
    is_only_possible = before[places[-1]] == "be" and lead[-1] != "will"
    return not (is_only_possible or _is_subordinate(lead))


def _is_subordinate(lead: Words) -> bool:
    """Return whether what follows these words is within an "if ..." or a "that ..."."""
    is_after_comma = "," in lead and lead[0] in _CONDITIONS
    own = lead[lead.index(",") :] if is_after_comma else lead
    # In "a draft that is old gets deleted", the "that ..." has its own verb, and so is over.
    if own[1:] and own[0] not in VERB_FORMS and _CONDITIONS.isdisjoint(own):
        start = next((n for n, word in enumerate(own[:4]) if word in _OF_A_NOUN), 0)
        if start and len(own) > start + 2 and own[start + 1] not in _OBJECT_STARTS:
            return False
    if own[:1] in [("which",), ("that",)]:
        own = own[1:]
    return not (_RELATIVES.isdisjoint(own) and _CONDITIONS.isdisjoint(own))


def _is_active(before: Words, word: str, after: Words, opens: bool) -> bool:
    """Return whether the word is a verb whose subject is the call."""
    if not after:
        return False
    guess = "ing" if word.endswith("ing") else "s" if stem(word) != word else ""
    verb, ending = VERB_FORMS.get(word, ("", guess))
    has_object = after[0] in _OBJECT_STARTS or after[:2] == ("to", "each")
    if not before and opens:
        return ending != "ed" and after[0] not in _FINITE and (bool(verb) or has_object)
    if opens and verb in VERB_KINDS and _is_list_of_verbs(before):
        return True
    is_noun = not verb or verb in NOUN_VERBS or (ending == "ing" and not before)
    if is_noun and not (has_object or (verb and _is_plainly_a_verb(before, after))):
        return False
    if after[0] in _FINITE | _JOINS and after[0] != "or":
        return False
    if before[-1:] == ("or",) and "whether" in before:
        return False  # as in "tells whether it drops tables or deletes rows"
    if after[0] in _STATIVE:
        return False  # as in "updates and deletes remain restricted"
    if after[0] in _PREPOSITIONS and not has_object and before[-1:] in [(), ("and",), (",",)]:
        return False  # as in "mentions, and updates on issues"
    if ending == "ing":
        if before[-1:] in [("and",), ("then",)]:  # as in "reads it, merging these and removing"
            is_next = any(a in _BEFORE_ING and b.endswith("ing") for a, b in pairwise(before))
            return is_next and has_object and "including" not in before and _is_about_call(before)
        return bool(before) and before[-1] in _BEFORE_ING and _is_about_call(before)
    if ending == "":
        is_joined = opens and before[-1] in _JOINS and before[0] not in _CONDITIONS
        is_future = before[-1:] == ("will",) and _is_subject(before[:-1])
        return bool(verb) and (is_future or (is_joined and _is_order(before)))
    return ending == "s" and (
        _is_subject(before) or (before[-1] in _JOINS and _is_about_call(before))
    )


def _is_list_of_verbs(before: Words) -> bool:
    """Return whether the words are as in "lists, adds or"."""
    is_list = before[1:2] in [(",",), ("or",)] and before[-1] in _JOINS
    return is_list and all(word in VERB_FORMS or word in _JOINS for word in before)


def _is_plainly_a_verb(before: Words, after: Words) -> bool:
    """Return whether a word such as "marks" is a verb, though no "the" follows it."""
    is_each_call = before[-2:-1] in [("each",), ("every",)] and before[-1] in _THE_CALL
    has_subject = is_each_call or before[-1:] in [("it",), ("will",), ("tool",)]
    has_adjective = (
        after[0].endswith(("ed", "ing")) and len(after) > 1 and _FINITE.isdisjoint(after)
    )
    return has_subject or (has_adjective and after[1] not in _PREPOSITIONS)


def _is_order(before: Words) -> bool:
    """Return whether the words are as in "get the file and", with no other verb's phrase open."""
    is_open = _is_subordinate(before) or "to" in before
    return not is_open and VERB_FORMS.get(before[0], ("", ""))[1] == ""


def _is_subject(before: Words) -> bool:
    """Return whether the words name the call, as "it", "each lookup" and "opening a page" do."""
    if "," in before and before[0] in _LEAD_INS:
        before = before[before.index(",") + 1 :]
    while before[:1] and before[0] in _JOINS:
        before = before[1:]
    if before in [(), ("which",)]:
        return True
    if _is_subordinate(before) or not _FINITE.isdisjoint(before):
        return False
    verb, ending = VERB_FORMS.get(before[0], ("", ""))
    if ending == "ing" and len(before) <= 6:
        return before[0] in _THE_CALL or VERB_KINDS.get(verb) in ("read", "search")
    is_named = len(before) <= 3 and before[0] in _OBJECT_STARTS and before[-1] in _THE_CALL
    return (
        is_named or before in [("it",), ("this",), ("it", "then")] or before[-2:] == ("and", "it")
    )


def _is_about_call(before: Words) -> bool:
    """Return whether the clause so far tells what the call does, so that "and" goes on with it."""
    # In "shows bills that are due and pays them", the bills cannot be what "pays".
    if ("that", "are") in pairwise(before[1:]) and before[-1] == "and":
        return _is_about_call(before[: before.index("that", 1)])
    # In "rules that delete mail and send it", it is the rules that send.
    if _is_subject(before) or not {"that", "which", "who"}.isdisjoint(before[1:]):
        return _is_subject(before)
    for place, word in enumerate(before[:6]):
        _, ending = VERB_FORMS.get(word, ("", "s" if stem(word) != word else "none"))
        if ending in ("", "s") and _is_subject(before[:place]):
            is_done = _FINITE.isdisjoint(before[place : place + 2])
            return is_done and not (ending == "" and _RELATIVES.intersection(before))
    return False


def _join_particle(verb: str, after: Words) -> str:
    """Return the one word for a verb with a particle, as "delete" is for "throws it away"."""
    particles = (word for word in after[:6] if (verb, word) in PHRASAL_VERBS)
    return PHRASAL_VERBS.get((verb, next(particles, "")), verb)


def _find_object(after: Words) -> Words:
    after = tuple(word for word in after if word not in _PARTICLES)
    ends = (
        n
        for n, w in enumerate(after)
        if n and (w in _OBJECT_ENDS or after[n : n + 2] in [("matching", "a"), ("matching", "the")])
    )
    return after[: next(ends, None)]


def _find_subject(before: Words) -> Words:
    lead = before[: max(n for n, word in enumerate(before) if word in _BE)]
    start = max((n + 1 for n, word in enumerate(lead) if word == ","), default=0)
    return tuple(word for word in lead[start:] if word not in ("will", "and"))
