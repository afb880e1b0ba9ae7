"""Reading names and descriptions: their words, and what they assert or deny."""

from __future__ import annotations

import re
from functools import lru_cache

MAX_DESCRIPTION_LENGTH = 6000  # characters of one description that are read

STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a an the this that these those it its their your our my of for to from in on at by with
        about into as and or is are be been will can may given specified specific provided certain
        particular some any use used using tool function method which you please s""",
    )
)
GENERIC_WORDS = frozenset(
    re.findall(
        r"\w+",
        """data info information detail stuff thing something object value input output result
        system operation action task request various general generic helper utility util misc do doe
        handle handler process perform manage manager work useful needed necessary relevant related
        parameter param argument arg string text field get call run execute todo tbd description
        additional extra other optional misc miscellaneous setting return here etc whatever anything
        appropriate related associated way job let allow help provide support when whenever need
        want first second third simply just able ability capability functionality feature""",
    )
)
_DENIAL = re.compile(
    r"\b(?:no|not|never|nothing|none|nobody|without|cannot|neither|nor|non|lacks?|avoid"
    r"|rather than|instead of|outside(?: of)?)\b|n't\b"
)
_A_WORD = re.compile(r"[^\W_]+")
_SUFFIX = re.compile(r"(?<=\w{3})(?:ing|ed|ion|al|er|e)$")
_CLAUSE_END = re.compile(
    r"(?=[.!?;:,()\n]|\s[-–—]|but|how|alt)"  # a quick test of how any of these starts
    r'(?:(?:[.!?;]|(?<!"):)(?=\s|$)|\n\s*(?:\n|[-*•]\s|\d+[.)]\s)|\s[-–—]+\s|[()]'
    r"|\b(?:but|however|although)\b|(?<!ing),(?= it\b)"
    r"|,(?= (?:and|so|then (?:use|call|pass|look)|which|use|in|inside|within|with)\b))"
)


@lru_cache(maxsize=8192)
def split_identifier(name: str) -> tuple[str, ...]:
    """Return the words of an identifier, in snake, kebab or camel case."""
    parts = re.findall(r"[A-Z]{2,}s(?![a-z])|[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+", name[:200])
    return tuple(part.lower() for part in parts)


@lru_cache(maxsize=16384)
def stem(word: str) -> str:
    """Return the word without a final s, so that "files" matches "file" and "sends" "send"."""
    if word.endswith("ies") and len(word) > 4 and word not in ("cookies", "movies"):
        return word[:-3] + "y"
    if word == "news":
        return word
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    return word[:-1] if word.endswith("s") and not word.endswith(("ss", "us", "is")) else word


@lru_cache(maxsize=16384)
def strip_suffix(word: str) -> str:
    """Return a shorter form than `stem`, so that "searching", "searches" and "search" match."""
    bare = _SUFFIX.sub("", stem(word))
    return bare[:-1] if bare[-2:-1] == bare[-1:] else bare


def are_related(one: str, other: str) -> bool:
    """Return whether two words share a root, as "describe" and "description" do."""
    if one[:1] != other[:1]:
        return False
    a, b = sorted([strip_suffix(one), strip_suffix(other)], key=len)
    return a == b or (
        len(a) >= 4 and len(b) - len(a) <= 4 and b.startswith(a[: max(4, len(a) - 1)])
    )


def split_words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def any_of(words: str) -> str:
    """Return a pattern for any one of the words. An underscore in them stands for a space."""
    return "(?:" + "|".join(words.split()).replace("_", " ") + ")"


def compile_phrases(pattern: str) -> re.Pattern[str]:
    """Compile a pattern that is never tried in the middle of a word, which makes it faster."""
    return re.compile(rf"(?<!\w(?=\w))(?:{pattern})")


@lru_cache(maxsize=4096)
def find_content_words(text: str) -> frozenset[str]:
    """Return the stems of the text's words, leaving out stop words."""
    words = _A_WORD.findall(text[:MAX_DESCRIPTION_LENGTH].lower())
    return frozenset(stem(word) for word in words if word not in STOP_WORDS)


def split_clauses(text: str) -> list[str]:
    """Return the text's clauses, in lower case."""
    plain = (
        text[:MAX_DESCRIPTION_LENGTH]
        .lower()
        .replace("’", "'")
        .replace("e.g.", "eg")
        .replace("i.e.", "ie")
        .replace("hard-delet", "permanently delet")
    )
    # A docstring's "Returns: str: the name" becomes "returns the name".
    if "return:" in plain or "returns:" in plain:
        plain = re.sub(r"\breturns?:\s*(?:[\w\[\], |]{1,40}: )?", "returns ", plain)
    return [" ".join(part.split()) for part in _CLAUSE_END.split(plain) if part.strip()]


def find_asserting_clause(candidates: list[str], pattern: re.Pattern[str]) -> str:
    """Return the first clause that matches the pattern and does not deny it, or ""."""
    for clause in candidates:
        for match in pattern.finditer(clause):
            if not is_denied(clause, match):
                return clause
    return ""


def is_denied(clause: str, match: re.Match[str]) -> bool:
    """Return whether the match is negated, as in "does not send" or "sends nothing".

    A denial may also follow the match, as in "confirmation is not needed".
    """
    after = clause[match.end() :]
    return bool(
        _DENIAL.search(clause, 0, match.start())
        or re.match(r"\w* (?:no|nothing|none|nobody|neither)\b(?! more| network| internet)", after)
        or re.match(r"\w* (?:is|are) (?:not|never|disabled|off|unnecessary)\b", after)
    )


def quote(text: str, most: int = 90) -> str:
    line = " ".join(text.split())
    return f'"{line if len(line) <= most else line[: most - 1] + "…"}"'


def format_list(names: list[str], most: int = 6) -> str:
    """Return names as "`a`, `b` and `c`", showing at most `most` of them."""
    shown = [f"`{name[:80]}`" for name in names[:most]]
    if len(names) > most:
        shown.append(f"{len(names) - most} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), shown[-1]]))
