"""Telling a misspelt marker, such as `### BEGIN SOLUTON`, from a comment in plain words."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

_COMMENT = re.compile(r"^[ \t]*(?:#|==|//|%|<!--)[#=/% \t]*(.+?)[#=>\t -]*$", re.M)
_WORD = re.compile(r"[^\W_]+")


def find_misspelt_markers(source: str, markers: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield each comment that seems meant as a marker and is not one, with that marker."""
    for match in _COMMENT.finditer(source):
        comment = match[1]
        if not any(marker in match[0] for marker in markers):
            meant = [marker for marker in markers if _is_meant_as(comment, marker)]
            if meant:
                yield comment, max(meant, key=lambda m: _likeness(comment.upper(), m.upper()))


def _is_meant_as(comment: str, marker: str) -> bool:
    """Compare word by word: "Find solution" has most of the letters of "END SOLUTION"."""
    words, wanted = _WORD.findall(comment.upper()), _WORD.findall(marker.upper())
    if not (words and wanted):
        return False
    if "".join(words) == "".join(wanted):
        return True
    if len(wanted) == 1:
        return _likeness("".join(words), wanted[0]) >= 0.87
    orders = [words]
    if comment.isupper():  # prose is seldom in capitals, so more forms count
        same = {"START": "BEGIN"} if "BEGIN" in wanted else {}
        words = [same.get(word, word) for word in words if word not in ("OF", "THE")]
        orders += [words, words[-1:] + words[:-1]]
    return any(
        _is_first_word(first, wanted[0]) and _is_rest(rest, wanted[1:], comment.isupper())
        for first, *rest in filter(None, orders)
    )


def _is_first_word(word: str, wanted: str) -> bool:
    """One wrong letter in a word as short as END makes another word, such as AND or SEND."""
    is_same_letters = set(word) == set(wanted) and word[0] == wanted[0]
    return is_same_letters or (len(wanted) > 3 and _likeness(word, wanted) >= 0.75)


def _is_rest(words: list[str], wanted: list[str], is_capitals: bool) -> bool:
    rest, whole = "".join(words), "".join(wanted)
    if is_capitals and len(rest) >= 3 and whole.startswith(rest):  # BEGIN HIDDEN
        return True
    if is_capitals and rest.startswith(whole):  # BEGIN_SOLUTION_2
        return True
    return (rest[:1] == whole[0] and _likeness(rest, whole) >= 0.82) or _likeness(
        rest, whole
    ) >= 0.9


def _likeness(one: str, other: str) -> float:
    return SequenceMatcher(None, one, other).ratio()
