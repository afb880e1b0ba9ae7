"""Makes wrong values that look like a test's expected one."""

from __future__ import annotations

from typing import Any

_MAX_ITEMS = 200


def make_near_values(value: Any) -> list[Any]:
    """Return two values of the same shape that no right answer equals, or none for other types."""
    try:
        return [_change(value, 1), _change(value, 2)]
    except (TypeError, RecursionError):
        return []


def _change(value: Any, step: int) -> Any:
    kind = type(value)
    if kind is int:
        return value + step * (2 + abs(value) // 5)
    if kind is float and abs(value) < float("inf"):
        return value + step * (0.37 + abs(value) / 5)
    if kind is str and any(map(str.isalnum, value)):
        return "".join(_shift(character, step) for character in value)
    if kind in (list, tuple, set, frozenset) and 0 < len(value) <= _MAX_ITEMS:
        return kind(_change(each, step) for each in value)
    if kind is dict and 0 < len(value) <= _MAX_ITEMS:
        return {key: _change(each, step) for key, each in value.items()}
    raise TypeError("it has no near values")


def _shift(character: str, step: int) -> str:
    for first, count in (("a", 26), ("A", 26), ("0", 10)):
        if 0 <= (place := ord(character) - ord(first)) < count:
            return chr(ord(first) + (place + step) % count)
    return chr(ord(character) + step) if character.isalnum() else character
