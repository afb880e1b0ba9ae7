"""Marks plain answers in a kernel that no student's code has run in."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from autograder._engine.plan import CellPlan
from looplab._shared.files import Json

_BUILT_IN = ("list", "tuple", "set", "frozenset", "dict")
_FROM_MODULE = {
    **dict.fromkeys(["deque", "Counter", "OrderedDict"], "collections"),
    "Fraction": "fractions",
    "Decimal": "decimal",
}


@dataclass(frozen=True)
class Answers:
    """The code that gives a test the student's values. `odd` are those that were not plain data.

    Each of these has the name of its class, and the nearest plain value stands in for it.
    """

    code: str
    odd: tuple[tuple[str, str], ...]


def read_answers(plan: CellPlan, encoded: Json) -> Answers:
    """Return what guard/answers.py sent, as code. Nothing in it is taken as code unchecked."""
    lines, odd = [], []
    for name in plan.answers:
        if name not in encoded:
            lines.append(f"globals().pop({name!r}, None)")
            continue
        kind, value = encoded[name]
        if kind == "other":
            odd.append((name, str(value[0])[:40]))
            kind, value = value[1]
        lines.append(f"{name} = {_write(kind, value)}")
    return Answers("\n".join([*lines, "pass"]), tuple(odd))


def _write(kind: str, value: Any) -> str:
    if kind == "literal":
        return repr(value)
    if kind in ("float", "complex"):
        return f"__import__('builtins').{kind}({str(value)!r})"
    if kind == "range":
        return f"__import__('builtins').range{tuple(map(int, value))}"
    if kind == "numpy":
        is_array, dtype, shape, items = value
        array = f"__import__('numpy').array({_write(*items)}, {str(dtype)!r})"
        return f"{array}.reshape({[*map(int, shape)]})" if is_array else f"{array}[()]"
    module = "builtins" if kind in _BUILT_IN else _FROM_MODULE[kind]
    if kind in ("Fraction", "Decimal"):
        inside = repr(str(value))
    else:
        inside = f"[{', '.join(_write(*each) for each in value)}]"
    if kind == "Counter":  # a list of pairs would be counted
        inside = f"__import__('builtins').dict({inside})"
    return inside if kind == "list" else f"__import__({module!r}).{kind}({inside})"


def make_cells(test: Json, plan: CellPlan, answers: str) -> Iterator[Json]:
    """Yield the cells that mark one test."""
    for source in (plan.setup, answers):
        yield {"cell_type": "code", "metadata": {}, "source": source, "outputs": []}
    metadata = {key: value for key, value in test["metadata"].items() if key != "looplab"}
    yield {"cell_type": "code", "metadata": metadata, "source": test["source"], "outputs": []}
