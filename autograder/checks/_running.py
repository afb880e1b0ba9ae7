"""Runs a check, and turns the way that it ends into a record."""

from __future__ import annotations

import dis
import linecache
import os
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from types import FrameType, TracebackType

from autograder.checks._expectations import Unanswered, UnmetExpectation, describe, shorten
from autograder.checks._failed_cell import describe_failed_answer, describe_failed_definition
from autograder.checks._protections import CheckTimeout, stderr_as_stdout, time_limit
from autograder.checks._record import CheckFailed, Record, Status, publish

_seed = 0
_active_checks: list[_Check] = []


def check(
    id: str, title: str, *, lesson: str = "", seconds: float = 10
) -> AbstractContextManager[None]:
    """Return the `with` block for a test cell's scenarios. It raises at the first failure.

    `id` is the cell's nbgrader id, and `lesson` is what to revisit after a failure.
    """
    return _Check(id, title, lesson, seconds, raises=True, cell=sys._getframe(1))


def practice(title: str, *, seconds: float = 10) -> AbstractContextManager[None]:
    """Return a check for a lesson's "your turn". It reports in the same way, but never raises."""
    return _Practice("practice", title, "", seconds, raises=False, cell=sys._getframe(1))


def answered(id: str, title: str) -> AbstractContextManager[None]:
    """Return a check of only the form of a quiz answer. It says "Answered", never "Passed"."""
    new_check = _Check(id, title, "", 10, raises=True, cell=sys._getframe(1))
    new_check.form_only = True
    return new_check


def explain(text: str) -> None:
    """Show this explanation after a pass or a failure. Call it first, in a hidden test."""
    _get_current_check("explain").why = " ".join(text.split())


def given(scenario: str) -> None:
    """Describe the scenario that the expectations after this line are about."""
    _get_current_check("given").scenario = scenario


def use_seed(seed: int) -> None:
    """Set the assignment's seed. The environment variable AUTOGRADER_SEED overrides it."""
    global _seed
    _seed = seed


def fresh_cases(count: int = 3) -> Iterator[random.Random]:
    """Yield a random generator for each hidden case, the same for every student and run."""
    current = _get_current_check("fresh_cases")
    current.hidden = True
    for number in range(count):
        yield random.Random(f"{os.environ.get('AUTOGRADER_SEED', _seed)}/{current.id}/{number}")
    current.hidden = False


def _get_current_check(caller: str) -> _Check:
    if not _active_checks:
        raise RuntimeError(f"{caller}() belongs inside `with check(...):`.")
    return _active_checks[-1]


class _Check(AbstractContextManager[None]):
    """One `with` block. `cell` is the frame of the cell that it is written in."""

    _describe_failed_cell = staticmethod(describe_failed_definition)

    def __init__(
        self, id: str, title: str, lesson: str, seconds: float, *, raises: bool, cell: FrameType
    ) -> None:
        self.id, self.title, self.lesson = id, title, lesson
        self.scenario, self.why, self.hidden, self.form_only = "", "", False, False
        self._seconds, self._raises = seconds, raises
        self._namespace, self._cell_file = cell.f_globals, cell.f_code.co_filename
        self._protections = ExitStack()

    def __enter__(self) -> None:
        _active_checks.append(self)
        self._protections.callback(_active_checks.pop)
        self._protections.enter_context(stderr_as_stdout())
        self._protections.enter_context(time_limit(self._seconds))

    def __exit__(self, kind: object, error: BaseException | None, _: TracebackType | None) -> bool:
        self._protections.close()
        if isinstance(error, KeyboardInterrupt):
            return False
        record = replace(self._make_record(error), why=self.why, form_only=self.form_only)
        raising = self._raises and record.status != "passed"
        publish(record, visible=not raising)
        if raising:
            raise CheckFailed(record) from None
        return True

    def _make_record(self, error: BaseException | None) -> Record:
        if failure := self._describe_failed_cell("".join(linecache.getlines(self._cell_file))):
            hint = (
                "Fix the error shown below that cell, and run the cell again. Until then there is "
                "no verdict, because this check may see only your older code."
            )
            return Record(self.id, self.title, "failed", observed=failure, hint=hint)
        match error:
            case None:
                return self._make_plain_record("passed")
            case Unanswered():
                hint = "Put your answer in place of None, and run that cell."
                return self._make_plain_record("not_started", hint)
            case NotImplementedError():
                hint = "Put your code in place of NotImplementedError, and run that cell."
                return self._make_plain_record("not_started", hint)
            case NameError() if not self._find_learner_line(error):
                hint = (
                    f"`{error.name}` is not defined. Run the cells above this one, in order, "
                    "and fix any that ends in an error."
                )
                return self._make_plain_record("not_started", hint)
            case UnmetExpectation(raised=Exception() as crash) if self._is_slip(crash):
                hint = "Your code crashed at the line shown, so start there."
                if error.hint:  # it is about the scenario, and may not explain the crash
                    hint += f" This may also help: {error.hint}"
                return self._make_failure(error.expected, error.observed, hint, crash)
            case UnmetExpectation():
                return self._make_failure(error.expected, error.observed, error.hint, error.raised)
            case CheckTimeout():
                hint = "Look for a loop that cannot end."
                return self._make_failure("a result in time", str(error), hint, error)
            case AssertionError() if not self._find_learner_line(error):
                return self._make_failure("", "an assertion of the check failed", str(error), None)
        hint = (
            "Try this scenario in a cell of your own to see the whole traceback."
            if self._find_learner_line(error)
            else "The check could not call your code, or could not use what it returned. Compare "
            "its parameters and its return value with the exercise."
        )
        return self._make_failure("no exception", shorten(describe(error)), hint, error)

    def _make_plain_record(self, status: Status, hint: str = "") -> Record:
        return Record(self.id, self.title, status, hint=hint, lesson=self.lesson)

    def _make_failure(
        self, expected: str, observed: str, hint: str, raised: BaseException | None
    ) -> Record:
        if raised and (line := self._find_learner_line(raised)):
            observed += f"\n{line}"
        texts = map(_escape_unprintable, (self.scenario, expected, observed, hint))
        scenario, expected, observed, hint = texts
        return Record(
            self.id, self.title, "failed", scenario, expected, observed, hint, self.lesson,
            self.hidden,
        )  # fmt: skip

    def _is_slip(self, error: Exception) -> bool:
        """Return whether the learner's code crashed by accident, which a hint may not cover."""
        is_slip = isinstance(error, TypeError | AttributeError | NameError) or (
            isinstance(error, LookupError | ArithmeticError | RuntimeError | ValueError)
            and not _was_raised_on_purpose(error)
        )
        return is_slip and bool(self._find_learner_line(error))

    def _find_learner_line(self, error: BaseException) -> str:
        """Return the learner's last line that ran: in this notebook, but not in the test cell."""
        for frame, number in reversed(list(traceback.walk_tb(error.__traceback__))):
            code = frame.f_code
            if frame.f_globals is self._namespace and code.co_filename != self._cell_file:
                text = linecache.getline(code.co_filename, number).strip()
                return shorten(f"in {code.co_name}, line {number}: {text}")
        return ""


class _Practice(_Check):
    """A lesson's check, whose first line names the one answer that it tests."""

    _describe_failed_cell = staticmethod(describe_failed_answer)


def _was_raised_on_purpose(error: BaseException) -> bool:
    """Return whether the error came from a `raise` statement."""
    last = error.__traceback__
    while last and last.tb_next:
        last = last.tb_next
    return bool(last and last.tb_frame.f_code.co_code[last.tb_lasti] == dis.opmap["RAISE_VARARGS"])


def _escape_unprintable(text: str) -> str:
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)
