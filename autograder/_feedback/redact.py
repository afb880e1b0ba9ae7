"""What a student may be told of a test that has hidden parts."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from autograder._notebooks.cells import record_for_score
from autograder._notebooks.master import Markers, hidden_lines, without_hidden_tests
from autograder.checks import Record
from looplab._shared.files import Json

_GENERAL = (
    "The visible cases pass. Read the exercise again, and try inputs of other kinds: the smallest, "
    "the largest, and any that it mentions but does not show."
)
_WITHHELD = "Its values are not shown."
_SHORTEST_SECRET = 10  # characters of a line. "else:" gives nothing away.


@dataclass(frozen=True)
class Redactor:
    """With `values`, a hidden case's inputs and messages are shown, though never its code."""

    markers: Markers
    values: bool
    secrets: tuple[str, ...]

    @classmethod
    def of(cls, cells: Iterable[Json], markers: Markers, *, values: bool) -> Redactor:
        sources = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
        known = "\n".join(without_hidden_tests(source, markers) for source in sources)
        lines = {line.strip() for s in sources for line in hidden_lines(s, markers).values()}
        secrets = (line for line in lines if len(line) >= _SHORTEST_SECRET and line not in known)
        return cls(markers, values, tuple(sorted(secrets, key=len, reverse=True)))

    def scrub(self, text: str) -> str:
        """The student's code can print a test's lines, as any traceback does."""
        for secret in self.secrets:
            text = text.replace(secret, "[a hidden line]")
        return text

    def record(self, cell: Json, *, passed: bool) -> Record:
        record, told = record_for_score(cell, passed=passed), cell["metadata"].get("looplab", {})
        errors = [output for output in cell["outputs"] if output["output_type"] == "error"]
        if record.status != "failed" or not errors:
            return record
        is_checks = errors[-1]["ename"] == "CheckFailed" and bool(record.expected or record.hint)
        if told.get("stopped"):  # the words are the grader's own
            return Record(record.id, record.title, "failed", observed=errors[-1]["evalue"])
        if not self._failed_unseen(cell, record, is_checks):
            lines, at = cell["source"].split("\n"), told.get("failed_at", [])
            if at and not is_checks and 0 < at[0] <= len(lines) and lines[0][:2] != "%%":
                record = replace(record, scenario=f"This line failed: {lines[at[0] - 1].strip()}")
        elif self.values or record.why:  # whoever explains the answer has chosen to give it
            record = replace(record, hidden=record.hidden or not record.why)
        else:
            record = _without_values(record, errors[-1], is_checks, self._has_visible_part(cell))
        texts = ("scenario", "expected", "observed", "hint")
        return replace(record, **{name: self.scrub(getattr(record, name)) for name in texts})  # type: ignore[arg-type]

    def _failed_unseen(self, cell: Json, record: Record, is_checks: bool) -> bool:
        """From the first hidden line on, since a later line may report what that one found."""
        if not (hidden := hidden_lines(cell["source"], self.markers)):
            return False
        at = cell["metadata"].get("looplab", {}).get("failed_at")
        if at and not cell["source"].lstrip().startswith("%%"):
            return bool(max(at) >= min(hidden))
        return record.hidden or not is_checks or not self._has_visible_part(cell)

    def _has_visible_part(self, cell: Json) -> bool:
        return bool(
            re.search(
                r"^\s*[^#\s]", without_hidden_tests(cell["source"], self.markers), re.MULTILINE
            )
        )


def _without_values(record: Record, error: Json, is_checks: bool, has_visible: bool) -> Record:
    """The kind of error, the student's own line, and the hint that was written for them."""
    if is_checks:
        raised = re.match(r"raised \w+|still running after [\d.]+ seconds", record.observed)
        own_line = re.findall(r"\nin \S+, line \d+: .*$", record.observed)
        observed = (raised[0] if raised else "not what the exercise asks for") + "".join(own_line)
        return replace(record, scenario=_WITHHELD, expected="", observed=observed, hidden=True)
    name = error["ename"] if re.fullmatch(r"[A-Za-z]{1,40}", error["ename"]) else "an exception"
    observed = f"{name} in a hidden test"
    if name == "NameError" and re.fullmatch(r"name '\w{1,40}' is not defined", error["evalue"]):
        observed += f": {error['evalue']}"
    hint = _GENERAL if has_visible else _GENERAL.partition(". ")[2]
    return Record(record.id, record.title, "failed", _WITHHELD, "", observed, hint, hidden=True)
