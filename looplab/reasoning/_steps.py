"""A verifier for written arithmetic. It recomputes each equation, and never calls `eval`."""

from __future__ import annotations

import ast
import operator
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any

_TOKEN = re.compile(r"\d+(?:\.\d+)?|\.\d+|[^\W\d]+(?:'\w+)?|\S")
_OPERATORS: dict[type, Any] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv
}  # fmt: skip
# An expression next to one of these tokens is only part of a larger one, which cannot be parsed.
_CONTINUES_EXPRESSION = {
    *"+-*/^!√",
    "of",
    "times",
    "plus",
    "minus",
    "by",
    "mod",
    "remainder",
    "half",
    "twice",
    "r",
    "R",
}
_CONTINUES_EXPRESSION |= {
    "x",
    "X",
    "thousand",
    "million",
    "billion",
    "dozen",
    "hundred",
    "squared",
    "cubed",
    "k",
}
Names = dict[str, Fraction]


@dataclass(frozen=True)
class WrongStep:
    """A step with a false equation, `claim`, whose left side equals `value`. `index` is from 0."""

    index: int
    claim: str
    value: str

    def __str__(self) -> str:
        return f"Step {self.index + 1} says {self.claim}, but the left side is {self.value}."


@dataclass(frozen=True)
class _Side:
    """One side of an equation."""

    tokens: list[str]
    value: Fraction

    @property
    def is_literal(self) -> bool:
        return bool(re.fullmatch(r"-?[\d.]+%?", "".join(self.tokens)))

    def __str__(self) -> str:
        return re.sub(
            r"(?<=\() | (?=[)%])|(?:(?<=^-)|(?<=[-+*/] -)|(?<=\( -)) ", "", " ".join(self.tokens)
        )


def first_wrong_step(steps: Sequence[str] | str) -> WrongStep | None:
    """Return the first step, or line of a text, that has a false equation.

    None means only that no false equation was found. The steps may still calculate the wrong thing.
    """
    names: Names = {}
    for index, step in enumerate(steps.split("\n") if isinstance(steps, str) else steps):
        for left, right in _find_equations(step[:5000], names):
            if not _are_equal(left, right):
                value = left.value if left.value.denominator == 1 else f"{float(left.value):.6g}"
                return WrongStep(index, f"{left} = {right}", str(value))
    return None


def _find_equations(step: str, names: Names) -> Iterator[tuple[_Side, _Side]]:
    """Yield the two sides of each equation that can be parsed.

    An equation such as "A = 3 * 4" also stores the value of A in `names`.
    """
    notes = re.findall(r"<<([^<>]*)>>", step)  # calculator notes, in some published solutions
    for text in [*notes, re.sub(r"<<[^<>]*>>", "", step)]:
        name = None
        for before, after in pairwise(map(_tokenize, re.split(r"(?<![<>!=])=(?!=)", text))):
            left = _parse_side(before, names, at_end=True)
            right = _parse_side(after, names, at_end=False)
            if (
                re.fullmatch(r"[A-Z]", "".join(before[-1:]))
                and not set(before[-2:-1]) & _CONTINUES_EXPRESSION
            ):
                name, left = before[-1], None
            elif not left or left.tokens != before:
                name = None
            if name and right:
                names[name] = right.value
            elif name:
                names.pop(name, None)
            if left and right and not left.is_literal:
                yield left, right


def _tokenize(text: str) -> list[str]:
    text = re.sub(
        r"(?<=\d),(?=\d{3}(?!\d))|\\?[$€£]|\*\*(?=[\w$])(?<![\d)]\*\*)|\\[()\[\]]", "", text
    )
    text = re.sub(r"\\frac\{([\d.]+)\}\{([\d.]+)\}", r"(\1/\2)", text)
    text = re.sub(r"\\times|\\cdot|[×·]|(?<=[\d)%]) ?[xX] ?(?=[\d(.])", " * ", text)
    text = re.sub(r"\\div|÷", "/", text).translate({0x2212: "-", 0x2013: "-"})
    text = re.sub(
        r"^\s*(?:\d+[.)]|[-*•]) +(?=\D|\d+ *[-+*/])", lambda m: m[0] if m[0][0] == " " else "", text
    )
    text = re.sub(r"(?<![\d.])(\d+) (\d+/\d+)", r"(\1+\2)", text)
    text = re.sub(r"(?<=/ )(\d+/\d+)", r"(\1)", text)  # 6 / 1/2 means six divided by a half
    # A clock time, a ratio, 2x and sqrt(9) are not numbers that we can use.
    return _TOKEN.findall(re.sub(r"\d+:\d+|\d+(?=[a-z]\b)|[a-z]+(?=\()", " ^ ", text))


def _parse_side(tokens: list[str], names: Names, *, at_end: bool) -> _Side | None:
    """Return the expression next to the equals sign, or None if it is part of a larger one."""
    inward = tokens[::-1] if at_end else tokens
    usable = [t in names or bool(re.fullmatch(r"[\d.]*\d|[-+*/()%]", t)) for t in inward]
    reach = [*usable, False].index(False)
    for size in range(min(reach, 300), 0, -1):
        part, beyond = inward[:size], inward[size:]
        part = part[::-1] if at_end else part
        if (value := _evaluate_tokens(part, names)) is None:
            continue
        words = beyond[:2]
        opens_with_sign = (
            at_end
            and part[0] in "+-"
            and words
            and words[0].isalpha()
            and words[0] not in ("is", "be")
        )
        after_unit = len(words) == 2 and words[0].isalpha() and words[1] in "+-*/" and not at_end
        glued = at_end and part[0] == "(" and words and len(words[0]) == 1 and words[0].isalpha()
        bracket = "(" if at_end else ")"
        unclear = set(words[:1]) & _CONTINUES_EXPRESSION or (size < reach and words[0] != bracket)
        return None if opens_with_sign or after_unit or glued or unclear else _Side(part, value)
    return None


def _evaluate_tokens(tokens: list[str], names: Names) -> Fraction | None:
    """Return the value of an expression, or None if it is not valid arithmetic."""
    known, words = dict(names), list[str]()
    for position, token in enumerate(tokens):
        if token[-1].isdigit():  # passed as a variable, so that 0.1 stays exact and 007 parses
            if len(token) > 100:
                return None
            is_percent = tokens[position + 1 : position + 2] == ["%"]
            known[f"n{position}"] = Fraction(token) / (100 if is_percent else 1)
            token = f"n{position}"
        elif token == "%" and position and tokens[position - 1][-1].isdigit():
            continue
        if token == "(" and words and words[-1] not in "+-*/(":  # 2(3 + 4) is a product
            words.append("*")
        words.append(token)
    try:
        return _calculate(ast.parse(" ".join(words), mode="eval").body, known)
    except (SyntaxError, ValueError, ZeroDivisionError, RecursionError, MemoryError):
        return None


def _calculate(node: ast.expr, known: Names) -> Fraction:
    match node:
        case ast.Name(name):
            return known[name]
        case ast.UnaryOp(ast.USub(), operand):
            return -_calculate(operand, known)
        case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
            return Fraction(
                _OPERATORS[type(sign)](_calculate(left, known), _calculate(right, known))
            )
    raise ValueError("not arithmetic")


def _are_equal(left: _Side, right: _Side) -> bool:
    """Return whether an equation is true, allowing for percentages and rounding."""
    if left.value == right.value or (
        "%" in left.tokens + right.tokens and left.value in (right.value * 100, right.value / 100)
    ):
        return True
    if right.is_literal:  # it may be rounded, but not to a whole number
        places = min(len("".join(right.tokens).partition(".")[2].rstrip("%")), 9)
        unit = Fraction(1, 10**places) / (100 if "%" in right.tokens else 1)
        return bool(places) and abs(left.value - right.value) < unit
    # "3 * 4 = 12 + 5 = 17" is badly written, but its arithmetic is right.
    return (
        len(right.tokens) == 3
        and len(left.tokens) == 3
        and _evaluate_tokens(right.tokens[:1], {}) == left.value
    )
