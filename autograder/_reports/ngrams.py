"""Cutting an answer into runs of tokens that stay the same when only its looks are changed."""

from __future__ import annotations

import builtins
import keyword
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

NGRAM_LENGTH = 6  # tokens
NGrams = set[tuple[str, ...]]

_MAX_CHARACTERS = 200_000
_KEPT = {*keyword.kwlist, *dir(builtins)}
_TOKEN = re.compile(
    r"""#.*|[rbf]{0,2}(?:(?s:\"\"\".*?\"\"\"|\'\'\'.*?\'\'\')"""
    r"""|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')|\.?\w+|[^\s,;\\]"""
)
# Chinese, Japanese and Thai have no spaces between words, so two characters count as one word.
_UNSPACED = r"\u0e00-\u0e7f\u3040-\u30ff\u4e00-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]{{1,2}}|[^\W_{_UNSPACED}]+")


@lru_cache(maxsize=256)  # most of a notebook's cells are the same for every student
def find_ngrams(text: str, kind: str) -> NGrams:
    """Return every six tokens in a row, ignoring layout, comments and the names of variables.

    `kind` is the cell's type. In any cell but code, a token is a word. Do not change the result.
    """
    text = text[:_MAX_CHARACTERS]
    if kind == "code":
        found = _drop_comments(_TOKEN.findall(text))
        tokens = [word for token in _drop_grouping(found) for word in _normalize(token)]
    else:
        tokens = _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
    return set(zip(*(tokens[i:] for i in range(NGRAM_LENGTH)), strict=False))


def _drop_comments(tokens: list[str]) -> list[str]:
    """Return the tokens without comments and docstrings. A dict's value is not a docstring."""
    kept: list[str] = []
    for token in tokens:
        is_docstring = token.endswith(('"""', "'''")) and (
            not kept or (kept[-1] == ":" and not "".join(kept[-2:-1]).endswith(('"', "'")))
        )
        if not (token.startswith("#") or is_docstring):
            kept.append(token)
    return kept


def _drop_grouping(tokens: list[str]) -> Iterator[str]:
    """Yield the tokens without the parentheses that a formatter may add: all but those of calls."""
    are_calls, last = [], ""
    for token in tokens:
        if token == "(":
            is_name = last.lstrip(".").isidentifier() and not keyword.iskeyword(last)
            are_calls.append(is_name or last in (")", "]"))
            if are_calls[-1]:
                yield token
        elif token != ")" or (are_calls and are_calls.pop()):
            yield token
        last = token


@lru_cache(maxsize=10_000)
def _normalize(token: str) -> list[str]:
    if token[-1] in "\"'":
        return re.findall(r"\w+", re.sub(r"^\w+|\{[^{}]*\}|\\[nt]", " ", token)) or ["''"]
    return ["name" if token.isidentifier() and token not in _KEPT else token]
