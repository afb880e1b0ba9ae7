"""Cutting an answer into runs of tokens that stay the same when only its looks are changed."""

from __future__ import annotations

import builtins
import keyword
import re
import unicodedata
from functools import lru_cache

NGRAM_LENGTH = 6  # tokens
NGrams = set[tuple[str, ...]]

_MAX_CHARACTERS = 200_000
_KEPT = {*keyword.kwlist, *dir(builtins)}
_TOKEN = re.compile(
    r"""#.*|(?s:\"\"\".*?\"\"\"|'''.*?''')|[rbf]{0,2}(?:"[^"\n]*"|'[^'\n]*')|\.?\w+|[^\s,;\\]"""
)
_DOCSTRING = re.compile(r"""(\A|:(?=[ \t]*[#\n]))(?:\s|#.*)*+r?(\"\"\"|''')(?s:.*?)\2""")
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
        found = _TOKEN.findall(_DOCSTRING.sub(r"\1", text))
        tokens = [word for token in found for word in _normalize(token)]
    else:
        tokens = _WORD.findall(unicodedata.normalize("NFKC", text).casefold())
    return set(zip(*(tokens[i:] for i in range(NGRAM_LENGTH)), strict=False))


@lru_cache(maxsize=10_000)
def _normalize(token: str) -> list[str]:
    if token.startswith("#"):
        return []
    if token[-1] in "\"'":
        return re.findall(r"\w+", re.sub(r"^\w+|\{[^{}]*\}", " ", token)) or ["''"]
    return ["name" if token.isidentifier() and token not in _KEPT else token]
