"""Turns an answer into plain data, so that it can be marked in another process.

The result is a tuple of a kind and its parts. outside.py checks it, and writes it as Python again.
"""

from __future__ import annotations

from typing import Any

_MAX_PARTS, _MAX_CHARACTERS = 5_000, 100_000
_CONTAINERS = ("list", "tuple", "set", "frozenset", "deque")
_MAPPINGS = ("dict", "Counter", "OrderedDict")
_AS_TEXT = ("Fraction", "Decimal")
_NEAREST: tuple[Any, ...] = (str, int, float, list, tuple, set, dict)
_MODULES = ("builtins", "collections", "fractions", "decimal")

_seen: dict[int, object] = {}


def encode_all(names: list[str], notebook: dict[str, Any]) -> dict[str, Any]:
    """Return each of the names that is defined, with its value as data."""
    found = {}
    _seen.clear()
    for name in (name for name in names if name in notebook):
        try:
            found[name] = _encode(notebook[name], [_MAX_PARTS])
        except Exception:
            found[name] = _describe(notebook[name])
    return found


def _encode(value: Any, parts_left: list[int]) -> Any:
    kind = type(value)
    name = kind.__name__ if kind.__module__ in _MODULES else ""
    parts_left[0] -= 1 + (len(value) * _MAX_PARTS // _MAX_CHARACTERS if kind in (str, bytes) else 0)
    if parts_left[0] < 0:
        raise ValueError("too large")
    if kind in (list, set, dict) or hasattr(kind, "base") or name in ("deque", *_MAPPINGS):
        _refuse_shared(value if getattr(value, "base", None) is None else value.base)
    if value is None or kind in (bool, int, str, bytes):
        return "literal", value
    if kind in (float, complex) or name in _AS_TEXT:
        return name, "".join([str(value)])
    if kind is range:
        return name, [value.start, value.stop, value.step]
    if name in _CONTAINERS:
        return name, [_encode(each, parts_left) for each in value]
    if name in _MAPPINGS:
        return name, [_encode(pair, parts_left) for pair in value.items()]
    if kind.__module__ == "numpy" and value.dtype.kind in "biufU" and value.size <= _MAX_PARTS:
        dtype, shape = "".join([value.dtype.str]), [*map(int, value.shape)]
        return "numpy", [
            kind.__name__ == "ndarray",
            dtype,
            shape,
            _encode(value.tolist(), parts_left),
        ]
    raise TypeError("not plain data")


def _refuse_shared(value: object) -> None:
    """A test may ask whether two answers are one object, which their copies would not be."""
    if id(value) in _seen:
        raise ValueError("used twice")
    _seen[id(value)] = value


def _describe(value: Any) -> Any:
    """Return the nearest plain value to one that is not plain, with the name of its class."""
    name, nearest = "".join([type(value).__name__]), None
    try:
        for kind in _NEAREST:
            if nearest is None and isinstance(value, kind):
                nearest = _encode("".join([value]) if kind is str else kind(value), [_MAX_PARTS])
        if nearest is None and hasattr(value, "__float__"):
            nearest = _encode(float(value), [1])
        return "other", [name, nearest or _encode("".join([str(value)])[:1000], [_MAX_PARTS])]
    except Exception:
        return "other", [name, ("literal", None)]
