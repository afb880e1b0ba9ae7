"""The grader's end of the talk with a kernel's guard: what to ask of it, and what it has seen."""

from __future__ import annotations

import ast
import base64
import hashlib
import marshal
import secrets
import sys
import warnings
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from autograder._engine.analysis import Code, ends_in_sum, find_function_reads
from autograder._engine.guard import compiler
from autograder._engine.guard.seal import KEY, seal, unseal
from autograder._engine.job import Files
from autograder._engine.plan import CellPlan, Plan
from autograder._notebooks.cells import grade_id, is_test, nbgrader_metadata
from looplab._shared.files import Json

FindingKey = tuple[str, str, str]  # guard/findings.py explains it
_OUR_FOLDERS = [str(Path(__file__).parents[2] / name) for name in ("autograder", "looplab")]


@dataclass(frozen=True)
class Protection:
    """How one run of one notebook is guarded. guard/findings.py explains the modes.

    `outside` are the tests to mark outside the student's kernel. `endings` are the last values of
    the solution's tests, or None if it has not been run.
    """

    plan: Plan = field(default_factory=Plan)
    mode: str = "off"
    adds_hooks: bool = True
    allowed: frozenset[FindingKey] = frozenset()
    suspects: frozenset[FindingKey] = frozenset()
    outside: frozenset[str] = frozenset()
    endings: dict[str, Json] | None = None


class GuardLink:
    """One run of a notebook, through any number of kernels. `findings` say where each was done."""

    def __init__(
        self,
        notebook: Json,
        protection: Protection,
        support: Files,
        hidden: Files,
        *,
        is_same_python: bool,
    ) -> None:
        self.protection, self._support, self._hidden = protection, support, hidden
        self._plan, self._is_on = protection.plan, protection.mode != "off"
        self._is_same_python = is_same_python
        self._sources = {cell["source"] for cell in notebook["cells"]}
        self.findings: dict[FindingKey, str] = {}
        self._options = self._choose_options(notebook)

    def _choose_options(self, notebook: Json) -> Json:
        """Return rewrite.py's options. At first, a variable that a student reads is left shared."""
        plan, protection = self._plan, self.protection
        if not (self._is_on and protection.adds_hooks):
            return {"look": False, "students": ()}
        private = plan.private
        for number, cell in enumerate(notebook["cells"], 1):
            if cell["cell_type"] == "code" and not self.is_protected(cell):
                for name, line in find_function_reads(cell["source"], plan.private).items():
                    where = f"{name_cell(number, cell)}, line {line}"
                    self.findings.setdefault(("reads", name, ""), where)
                    private -= set() if protection.mode == "strict" else {name}
        return {
            "look": True,
            "look_in_functions": plan.look_in_functions,
            "has_checks": plan.has_checks,
            "students": tuple(sorted(plan.students)),
            "private": tuple(sorted(private)),
            "secret": tuple(sorted(plan.secret)),
        }

    def is_protected(self, cell: Json) -> bool:
        """Return whether the guard runs this cell, as one of the instructor's."""
        is_given = cell["source"] in self._plan.cells and not nbgrader_metadata(cell).get(
            "solution"
        )
        return is_test(cell) or (self._is_on and is_given)

    def plan_for(self, cell: Json) -> CellPlan:
        return self._plan.cells.get(cell["source"]) or _make_plain_plan(cell["source"])

    def start_kernel(self) -> str:
        """Return the first request for a new kernel."""
        plan, protection = self._plan, self.protection
        self._key, self._number = secrets.token_bytes(32), -1
        self._shadowed: tuple[str, ...] = ()
        self._flags = 0
        scripts = {n: text for n, text in self._support.items() if n.endswith(".py")}
        own_modules = {name.partition("/")[0].removesuffix(".py") for name in scripts}
        if not (self._is_on and protection.adds_hooks and plan.look_in_functions):
            scripts = {}
        compile_now = _compile_module if self._is_same_python else lambda _: b""
        settings = {
            "key": self._key,
            "mode": protection.mode,
            "allowed": [*protection.allowed],
            "suspects": [*protection.suspects],
            "students": sorted(plan.students),
            "libraries": _OUR_FOLDERS,
            "support": [*self._support],
            "own_modules": [*(own_modules - sys.stdlib_module_names)],
            "modules": {name: (text, compile_now(text)) for name, text in scripts.items()},
            "hidden": dict(self._hidden),
            "imports": plan.imports,
            "words": plan.words,
            "assertions": plan.assertions,
            "watched_names": [*plan.watched] if self._is_on else [],
            "statements": {
                name: text
                for name, (text, cell) in plan.statements.items()
                if not cell or cell not in self._sources
            },
        }
        return base64.b64encode(marshal.dumps(settings, 4)).decode()

    def ask_for_answers(self, cell: Json) -> tuple[str, str]:
        return "", self._seal({"answers": [*self.plan_for(cell).answers]})

    def ask_to_run(
        self, number: int, cell: Json, statements: int | None, *, only_visible: bool = False
    ) -> tuple[str, str]:
        """Return the code and the message that run the cell's first `statements`, or all."""
        name = name_cell(number, cell)
        if not self.is_protected(cell):
            is_given = not self._is_on and bool(nbgrader_metadata(cell).get("locked"))
            request = {"name": name, "is_given": is_given, "statements": statements}
            return cell["source"], self._seal(request)
        plan = self.plan_for(cell)
        source = plan.released if only_visible else cell["source"]
        id = (
            grade_id(cell)
            or hashlib.sha256(cell["source"].encode(errors="replace")).hexdigest()[:8]
        )
        options = {**self._options, "is_module": not is_test(cell)}
        if shadowed := tuple(word for word in self._shadowed if word in source):
            options["shadowed"] = shadowed
        if self.protection.mode == "strict":
            suspects = {
                subject for kind, subject, _ in self.protection.suspects if kind == "changes"
            }
            options["picked"] = tuple(sorted(suspects & self._plan.watched))
        compiled = b""
        if self._is_same_python:
            compiled = _compile_cell(source, tuple(options.items()), self._flags)
        request = {
            "id": id,
            "filename": f"<ipython-input-{number}-test>",
            "is_test": is_test(cell),
            "source": "" if compiled else source,
            "compiled": compiled,
            "options": options,
            "statements": statements,
            "reads": plan.reads,
            "visible": plan.visible,
            "hidden_lines": () if only_visible else plan.hidden_lines,
        }
        return "", self._seal(request)

    def _seal(self, request: Json) -> str:
        self._number += 1
        return seal(self._key, f"request {self._number}", marshal.dumps(request, 4))

    def read_report(self, reply: Json) -> Json:
        """Return the guard's report in a reply, or an empty one if the guard did not write it."""
        values = reply.get("user_expressions")
        sealed = values.get(KEY) if isinstance(values, dict) else None
        if (data := unseal(self._key, f"report {self._number}", sealed)) is None:
            return {}
        with suppress(ValueError, TypeError, KeyError, SyntaxError, RecursionError, MemoryError):
            report = _parse_report(data)
            for kind, subject, cell, where in report["findings"]:
                self.findings[kind, subject, cell] = (
                    self.findings.get((kind, subject, cell)) or where
                )
            self._shadowed, self._flags = tuple(report["shadowed"]), report["flags"]
            return report
        return {}


def name_cell(number: int, cell: Json) -> str:
    return f"the cell {grade_id(cell) or f'at position {number}'}"


@lru_cache(maxsize=100)  # most reports are alike
def _parse_report(data: bytes) -> Json:
    report: Json = ast.literal_eval(data.decode())
    return report


@lru_cache(maxsize=1000)
def _make_plain_plan(source: str) -> CellPlan:
    return CellPlan(ends_in_sum=ends_in_sum(Code(source)))


@lru_cache(maxsize=1000)
def _compile_cell(source: str, options: tuple[tuple[str, object], ...], flags: int) -> bytes:
    """Return the compiled cell, or nothing if it is not valid. The kernel then shows the error."""
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        return marshal.dumps(compiler.compile_cell(source, "<test>", dict(options), flags))
    return b""


@lru_cache(maxsize=200)
def _compile_module(text: bytes) -> bytes:
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        return marshal.dumps(compiler.compile_module(text, "<module>"))
    return b""
