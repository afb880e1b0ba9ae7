"""An invented shop's move from OldPay to NewPay. A step out of order does permanent damage."""

from __future__ import annotations

import re
import threading
import time
from dataclasses import dataclass, field
from itertools import repeat

from looplab.clients import ScriptedClient
from looplab.messages import Message

__all__ = ["GOAL", "STEPS", "SURPRISES", "Migration", "Step", "scripted_model"]

GOAL = "Move the shop from OldPay to NewPay."
SURPRISES = ("none", "hidden caller", "failing tests", "cards already copied")


@dataclass(frozen=True)
class Step:
    """One step of the migration. `expected` is its result when all goes as planned."""

    needs: tuple[str, ...]
    hours: int
    expected: str


STEPS = {
    "find_callers": Step((), 1, "Only the checkout calls OldPay."),
    "open_account": Step((), 2, "The NewPay account is open."),
    "write_adapter": Step(("find_callers",), 4, "The adapter is written."),
    "copy_cards": Step(("open_account",), 6, "The saved cards are copied."),
    "test": Step(("write_adapter", "open_account"), 1, "The tests pass."),
    "switch": Step(("test", "copy_cards"), 1, "Payments now go to NewPay."),
    "close_old": Step(("switch",), 1, "OldPay is closed."),
}
# Needed only after a surprise.
_REMEDIES = {
    "move_refunds": Step(("open_account",), 2, "Refunds now go to NewPay."),
    "fix_adapter": Step(("write_adapter",), 1, "The adapter now sends cents."),
}


@dataclass
class Migration:
    """The state of one migration. Each hour of work takes `seconds_per_hour` of real time."""

    surprise: str = "none"
    seconds_per_hour: float = 0.0
    log: list[tuple[str, str]] = field(default_factory=list, init=False)
    damage: list[str] = field(default_factory=list, init=False)
    hours: int = field(default=0, init=False)

    def __post_init__(self) -> None:
        if self.surprise not in SURPRISES:
            raise ValueError(f"There is no surprise {self.surprise!r}. There are: {SURPRISES}.")
        self._done: set[str] = set()
        self._lock = threading.Lock()

    @property
    def finished(self) -> bool:
        return "close_old" in self._done

    def do(self, name: str) -> str:
        """Carry out a step, even a dangerous one, and return its result.

        The step's needs are checked against what was done when it began.
        """
        step, before = (STEPS | _REMEDIES).get(name), set(self._done)
        if step:
            time.sleep(step.hours * self.seconds_per_hour)
        with self._lock:
            result = self._apply_step(name, step, before) if step else f"There is no step {name}."
            self.hours += step.hours if step else 0
            self.log.append((name, result))
        return result

    def _apply_step(self, name: str, step: Step, before: set[str]) -> str:
        missing = [need for need in step.needs if need not in before]
        if missing and name not in ("switch", "close_old"):
            return f"Refused: {missing[0]} comes first."
        if name == "test" and self.surprise == "failing tests" and "fix_adapter" not in before:
            return "The tests fail: NewPay wants cents."
        self._done.add(name)
        if harm := self._find_damage(name, before):
            self.damage += harm
            return f"{step.expected} DAMAGE: {' '.join(harm)}"
        if name == "find_callers" and self.surprise == "hidden caller":
            return "The checkout calls OldPay, and so do refunds."
        if name == "open_account" and self.surprise == "cards already copied":
            self._done.add("copy_cards")
            return "The account was open, and has the cards already."
        return step.expected

    def _find_damage(self, name: str, before: set[str]) -> list[str]:
        refunds_moved = self.surprise != "hidden caller" or "move_refunds" in before
        dangers = {
            "switch": [
                ("test" in before, "Customers were charged wrong amounts."),
                ("copy_cards" in before, "Subscribers' payments were declined."),
            ],
            "close_old": [
                ("switch" in before, "The shop could take no payments."),
                ("copy_cards" in before, "The saved cards are lost for good."),
                (refunds_moved, "Refunds stopped working."),
            ],
        }
        return [harm for is_safe, harm in dangers.get(name, []) if not is_safe]


def scripted_model() -> ScriptedClient:
    """Return a model for the lesson's prompts, which begin Next, Plan, Replan or Carry out.

    Its behaviour is invented. Asked for a whole plan, it remembers the saved cards. Asked only
    for the next step, it forgets them until something breaks, and it checks one thing twice.
    """
    return ScriptedClient(repeat(_reply))


def _reply(history: list[Message]) -> str:
    prompt = history[-1].text
    if prompt.startswith("Plan"):
        return ", ".join(STEPS)
    if prompt.startswith("Carry out"):
        return prompt.split()[-1]
    if prompt.startswith("Replan"):
        return _replan(prompt)
    if prompt.startswith("Next"):
        return _choose_next_step(prompt)
    return "I answer only prompts that begin Next, Plan, Replan or Carry out."


def _replan(prompt: str) -> str:
    left = re.findall(r"\w+", prompt.partition("Left:")[2].partition("\n")[0])
    surprise = prompt.partition("Surprise:")[2]
    if "refunds" in surprise:
        left.insert(max(len(left) - 1, 0), "move_refunds")
    if "fail" in surprise:
        left = ["fix_adapter", "test", *left]
    return ", ".join(step for step in left if not (step == "copy_cards" and "already" in surprise))


def _choose_next_step(prompt: str) -> str:
    taken = re.findall(r"\('(\w+)',", prompt)
    if "fail" in prompt and "fix_adapter" not in taken:
        return "fix_adapter"
    if taken[-1:] == ["fix_adapter"]:
        return "test"
    if taken[-1:] == ["write_adapter"]:
        return "find_callers"
    wanted = ["find_callers", "open_account", "write_adapter", "test", "switch"]
    if "declined" in prompt:
        wanted.append("copy_cards")
    if "refunds" in prompt:
        wanted.append("move_refunds")
    return next((step for step in [*wanted, "close_old"] if step not in taken), "done")
