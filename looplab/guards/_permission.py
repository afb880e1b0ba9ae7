"""Enforces least privilege: what an account may do, and how much of it."""

from __future__ import annotations

import math
import threading
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass

from looplab.guards._wrap import Field, make_reader, may_have_happened, refuse, wrap
from looplab.tools import Tool
from looplab.tools._tool import Arguments
from looplab.trace._notes import note


@dataclass(frozen=True)
class Account:
    """Who an agent acts as. Each scope names one thing that it may do."""

    name: str
    scopes: Collection[str] = ()

    def __post_init__(self) -> None:
        if isinstance(self.scopes, str):  # "read" would be found inside "never-read"
            raise TypeError("An account's scopes are a list. Put a single one in brackets.")
        object.__setattr__(self, "scopes", tuple(sorted(set(self.scopes))))


def scoped(tool: Tool, scope: str, account: Account) -> Tool:
    """Refuse every call with `forbidden`, unless the account has this scope."""

    def guard(arguments: Arguments) -> str:
        if scope not in account.scopes:
            refuse("scope", "forbidden", f"{account.name} lacks the scope {scope}.")
        note("scope", "allowed", f"{account.name} has {scope}.")
        return tool.run(arguments)

    return wrap(tool, guard)


def capped(
    tool: Tool,
    amount: Field,
    *,
    each: float = math.inf,
    total: float = math.inf,
    per: float = 24 * 3600,
    clock: Callable[[], float] = time.time,
) -> Tool:
    """Refuse with `over_limit` a call above `each`, or above `total` in the last `per` seconds.

    `amount` names an argument, or is a function of the arguments. The total is kept in this tool's
    memory, and counts every call that may have taken effect.
    """
    if not (each >= 0 and total >= 0 and per > 0) or each == total == math.inf:
        raise ValueError("Give a cap as each=..., total=... or both, with no number below zero.")
    amount_of, lock = make_reader(tool, amount), threading.Lock()
    spent: dict[object, tuple[float, float]] = {}  # for each call, its time and its amount

    def reserve(call: object, asked: float) -> None:
        with lock:
            for old in [old for old, (at, _) in spent.items() if clock() - at >= per]:
                del spent[old]
            if (after := math.fsum([asked, *(a for _, a in spent.values())])) > total:
                refuse("cap", "over_limit", f"The total would be {after:.12g}, over {total:.12g}.")
            spent[call] = clock(), asked

    def guard(arguments: Arguments) -> str:
        asked = amount_of(arguments)
        if isinstance(asked, bool) or not isinstance(asked, int | float) or not asked >= 0:
            hint = "An amount is a number, and not below zero. Correct the call."
            refuse("cap", "invalid_arguments", f"{asked!r} is not an amount.", hint)
        if asked > each:
            refuse("cap", "over_limit", f"{asked} is over the cap of {each} for one call.")
        reserve(call := object(), asked)
        note("cap", "allowed", f"{asked} is within the cap.")
        try:
            return tool.run(arguments)
        except Exception as error:
            if not may_have_happened(error):
                with lock:
                    spent.pop(call, None)
            raise

    return wrap(tool, guard)
