"""What a rule is."""

from __future__ import annotations

import inspect
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from looplab.lint._contract import Contract
from looplab.lint._findings import Finding, Severity

FIX_FIRST, SHOULD_FIX, CONSIDER = Severity


@dataclass(frozen=True)
class Fault:
    """A rule yields these, or just messages. `severity` replaces the rule's usual one."""

    message: str
    severity: Severity | None = None
    tools: Iterable[Contract] = ()


Faults = Iterator[Fault | str]


@dataclass(frozen=True)
class Rule:
    check: Callable[[Any], Faults]
    severity: Severity
    fix: str
    on_set: bool

    @property
    def id(self) -> str:
        return self.check.__name__.replace("_", "-")

    @property
    def why(self) -> str:
        return inspect.getdoc(self.check) or ""

    def findings(self, tools: list[Contract]) -> Iterator[Finding]:
        subjects = [tools] if self.on_set else tools
        for subject in subjects:
            for each in self.check(subject):
                fault = Fault(each) if isinstance(each, str) else each
                about = [subject] if isinstance(subject, Contract) else fault.tools or tools
                names = tuple(dict.fromkeys(tool.label for tool in about))
                yield Finding(
                    self.id, fault.severity or self.severity, names, fault.message, self.fix
                )


def rule(severity: Severity, fix: str) -> Callable[[Callable[[Contract], Faults]], Rule]:
    """The function's name is the rule's, and its docstring says why the rule matters."""
    return lambda check: Rule(check, severity, fix, on_set=False)


def set_rule(severity: Severity, fix: str) -> Callable[[Callable[[list[Contract]], Faults]], Rule]:
    return lambda check: Rule(check, severity, fix, on_set=True)


def grouped(tools: Iterable[Contract], key: Callable[[Contract], Hashable]) -> list[list[Contract]]:
    groups = defaultdict(list)
    for tool in tools:
        groups[key(tool)].append(tool)
    return [group for key, group in groups.items() if key and len(group) > 1]
