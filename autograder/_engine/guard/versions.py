"""Tells which of many dicts have been written to, without reading them.

Up to Python 3.13, each dict holds a number that changes on every write (PEP 509). Comparing the
entries instead takes twenty times as long. Where there is no such number, every dict counts as
written to.
"""

from __future__ import annotations

from ctypes import c_uint64
from itertools import compress, count
from operator import itemgetter, ne
from typing import Any

_OFFSET = object.__basicsize__ + 8  # after the number of entries
_MEMORY = memoryview((c_uint64 * (1 << 56)).from_address(8)).cast("B").cast("Q")

_positions: list[int] = []
_versions: list[int] = []
_read_all: Any = None


def _find_position(names: dict[str, Any]) -> int:
    return (id(names) + _OFFSET) // 8 - 1


def _has_versions() -> bool:
    sample = {"key": 1}
    before = _MEMORY[_find_position(sample)]
    sample["key"] = 2
    return _MEMORY[_find_position(sample)] != before


_HAS_VERSIONS = _has_versions()


def add(names: dict[str, Any]) -> None:
    """Follow one more dict, which the caller must keep. Dicts are numbered from 0."""
    global _read_all
    _read_all = None
    _positions.append(_find_position(names))
    _versions.append(_MEMORY[_positions[-1]])


def find_written() -> list[int]:
    """Return the numbers of the dicts that have been written to since the last call."""
    global _read_all
    if not _HAS_VERSIONS or len(_positions) < 2:
        return list(range(len(_positions)))
    _read_all = _read_all or itemgetter(*_positions)
    if (now := list(_read_all(_MEMORY))) == _versions:
        return []
    written = list(compress(count(), map(ne, now, _versions)))
    _versions[:] = now
    return written
