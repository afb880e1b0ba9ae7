"""Removing the hidden parts of tests from what a student is told."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from autograder._notebooks.cells import read_printed, record_for_score
from autograder._notebooks.master import Markers, hidden_lines, without_hidden_tests
from autograder.checks import Record
from looplab._shared.files import Json

_GENERAL_HINT = (
    "The visible cases pass. Read the exercise again, and try inputs of other kinds: the smallest, "
    "the largest, and any that it mentions but does not show."
)
_WITHHELD = "Its values are not shown."
_SHORTEST_SECRET = 10  # characters of a line. "else:" gives nothing away.


@dataclass(frozen=True)
class Redactor:
    """Hides one notebook's hidden tests. With `show_values`, only their code is hidden."""

    markers: Markers
    show_values: bool
    secrets: tuple[str, ...]

    @classmethod
    def for_cells(cls, cells: Iterable[Json], markers: Markers, *, show_values: bool) -> Redactor:
        sources = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
        known = "\n".join(without_hidden_tests(source, markers) for source in sources)
        lines = {line.strip() for s in sources for line in hidden_lines(s, markers).values()}
        secrets = (line for line in lines if len(line) >= _SHORTEST_SECRET and line not in known)
        return cls(markers, show_values, tuple(sorted(secrets, key=len, reverse=True)))

    def redact_text(self, text: str) -> str:
        """Return the text without any hidden line. A student's code can print them."""
        for secret in self.secrets:
            text = text.replace(secret, "[a hidden line]")
        return text

    def redact_record(self, cell: Json, *, passed: bool) -> Record:
        """Return what the student may be told of a test cell's result."""
        record, about = record_for_score(cell, passed=passed), cell["metadata"].get("looplab", {})
        errors = [output for output in cell["outputs"] if output["output_type"] == "error"]
        if record.status != "failed" or not errors:
            return record
        is_from_check = errors[-1]["ename"] == "CheckFailed" and bool(
            record.expected or record.hint
        )
        if about.get("stopped"):  # the grader wrote this message, so it holds no secret
            return Record(record.id, record.title, "failed", observed=errors[-1]["evalue"])
        if not self._failed_in_hidden_part(cell, record, is_from_check):
            lines, at = cell["source"].split("\n"), about.get("failed_at", [])
            if at and not is_from_check and 0 < at[0] <= len(lines) and lines[0][:2] != "%%":
                record = replace(record, scenario=f"This line failed: {lines[at[0] - 1].strip()}")
        elif self.show_values or record.why:  # whoever explains the answer has chosen to give it
            record = replace(record, hidden=record.hidden or not record.why)
        else:
            record = _without_values(
                record, errors[-1], is_from_check, self._has_visible_part(cell)
            )
        texts = ("scenario", "expected", "observed", "hint")
        return replace(record, **{name: self.redact_text(getattr(record, name)) for name in texts})  # type: ignore[arg-type]

    def redact_printed(self, cell: Json) -> str:
        """Return what a test printed before its first hidden line.

        A later line is kept only if it is, word for word, a string in the test's visible code.
        """
        printed = read_printed(cell["outputs"])
        if self.show_values or not hidden_lines(cell["source"], self.markers):
            return self.redact_text(printed)
        early = cell["metadata"].get("looplab", {}).get("printed", "")
        visible = without_hidden_tests(cell["source"], self.markers)
        later = [
            line
            for line in printed.removeprefix(early).split("\n")
            if re.search(rf"""\(\s*(["'])(\\n)?{re.escape(line)}(\\n)?\1""", visible)
        ]
        return self.redact_text("\n".join(filter(None, [early, *later])))

    def _failed_in_hidden_part(self, cell: Json, record: Record, is_from_check: bool) -> bool:
        """Count all from the first hidden line on: a later line may report what that found."""
        if not (hidden := hidden_lines(cell["source"], self.markers)):
            return False
        at = cell["metadata"].get("looplab", {}).get("failed_at")
        if at and not cell["source"].lstrip().startswith("%%"):
            return bool(max(at) >= min(hidden))
        return record.hidden or not is_from_check or not self._has_visible_part(cell)

    def _has_visible_part(self, cell: Json) -> bool:
        return bool(
            re.search(
                r"^\s*[^#\s]", without_hidden_tests(cell["source"], self.markers), re.MULTILINE
            )
        )


def _without_values(record: Record, error: Json, is_from_check: bool, has_visible: bool) -> Record:
    """Return a record with only the kind of error, the student's own line, and the hint."""
    if is_from_check:
        raised = re.match(r"raised \w+|still running after [\d.]+ seconds", record.observed)
        own_line = re.findall(r"\nin \S+, line \d+: .*$", record.observed)
        observed = (raised[0] if raised else "not what the exercise asks for") + "".join(own_line)
        return replace(record, scenario=_WITHHELD, expected="", observed=observed, hidden=True)
    name = error["ename"] if re.fullmatch(r"[A-Za-z]{1,40}", error["ename"]) else "an exception"
    observed = f"{name} in a hidden test"
    if name == "NameError" and re.fullmatch(r"name '\w{1,40}' is not defined", error["evalue"]):
        observed += f": {error['evalue']}"
    hint = _GENERAL_HINT if has_visible else _GENERAL_HINT.partition(". ")[2]
    return Record(record.id, record.title, "failed", _WITHHELD, "", observed, hint, hidden=True)
