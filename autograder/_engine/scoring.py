"""Edits a test's outputs, so that nbgrader's scoring rule gives the right score.

nbgrader scores a test by its outputs: zero for an error or for stderr, partial credit for a result
that is a number, and otherwise full marks. So a test that never ran would get full marks, and one
with a warning would get zero. This module makes the outputs agree with the guard's report.
"""

from __future__ import annotations

from dataclasses import dataclass

from autograder._engine.guard.seal import KEY
from autograder._engine.outputs import make_error_output
from autograder._notebooks.cells import grade_id
from looplab._shared.files import Json


@dataclass(frozen=True)
class Remark:
    """What to tell people of a test's score. A `note` says how it differs from stock nbgrader's."""

    flag: str = ""
    note: str = ""


def fail_cell(cell: Json, name: str, text: str) -> None:
    """Add an error to the cell. The grader wrote its text, so feedback may show it."""
    cell["outputs"].append(make_error_output({"ename": name, "evalue": text}))
    cell["metadata"][KEY] = {"stopped": True}


def apply_report(cell: Json, report: Json, solution: Json | None, *, ends_in_sum: bool) -> Remark:
    """Make a test's outputs agree with its report. `solution` is the solution's, if it is known."""
    has_stderr = any(output.get("name") == "stderr" for output in cell["outputs"])
    display = restore_result(cell, is_test=True)
    if isinstance(lines := report.get("lines"), list):
        cell["metadata"][KEY] = {"failed_at": lines}
    if any(output["output_type"] == "error" for output in cell["outputs"]):
        return Remark()
    if not report.get("ended"):
        fail_cell(cell, "TestNotFinished", "This test did not run to its end.")
    elif report["is_spoiled"]:
        fail_cell(cell, "TestNotTrusted", "This test could not have failed, so it earns nothing.")
    elif _reports_on_stderr(report, solution):
        fail_cell(cell, "TestFailed", "The test reported a failure on stderr.")
    else:
        remark = _apply_last_value(cell, report, solution, display, ends_in_sum)
        if has_stderr and remark == Remark() and read_score(cell):
            cause = "a warning, or text on stderr that is not the test's own"
            return Remark(note=f"The test {grade_id(cell)} passes with {cause}. nbgrader gives 0.")
        return remark
    return Remark()


def _reports_on_stderr(report: Json, solution: Json | None) -> bool:
    """A library may write for the test, as a logger does, or for itself, as a progress bar does."""
    is_unusual = solution is not None and "library" not in solution.get("stderr", ["library"])
    return "test" in report["stderr"] or ("library" in report["stderr"] and is_unusual)


def read_score(cell: Json) -> float:
    """Return the points that a test earns. Call `apply_report` first."""
    points, outputs = cell["metadata"]["nbgrader"]["points"], cell["outputs"]
    if any("ename" in output for output in outputs):
        return 0
    results = (o["data"]["text/plain"] for o in outputs if o["output_type"] == "execute_result")
    partial = (n for n in map(_parse_number, results) if n is not None and 0 <= n < points)
    return float(next(partial, points))


def loses_points(cell: Json) -> bool:
    return bool(read_score(cell) < cell["metadata"]["nbgrader"]["points"])


def restore_result(cell: Json, *, is_test: bool) -> Json | None:
    """Return the display of the last value of a cell that the guard ran.

    In a test, stderr and other results are changed so that they do not affect the score. In any
    other cell the display becomes a result again.
    """
    display = None
    for output in cell["outputs"]:
        if is_test and output.get("name") == "stderr":
            output["name"] = "stdout"
        elif is_test and output["output_type"] == "execute_result":
            output["output_type"] = "display_data"
            del output["execution_count"]
        if output.get("metadata", {}).pop(KEY, None):
            display = output
    if display and not is_test:
        display.update(output_type="execute_result", execution_count=cell["execution_count"])
    return display


def _apply_last_value(
    cell: Json, report: Json, solution: Json | None, display: Json | None, ends_in_sum: bool
) -> Remark:
    """Make the test's last value its result.

    nbgrader gives full marks for whatever does not look like a Python number. That is right unless
    the test ends in its score, which the solution shows by ending in the full points.
    """
    name, points = grade_id(cell), cell["metadata"]["nbgrader"]["points"]
    text, number = report.get("repr", "None"), _parse_number(report.get("number"))
    is_score = ends_in_sum
    if solution is not None and solution.get("ended"):
        is_score = _parse_number(solution.get("number")) == points
    remark = Remark()
    if text.startswith("<ExitCode.") and not text.startswith("<ExitCode.OK"):
        fail_cell(cell, "TestFailed", f"pytest ended with {text}.")
        return Remark(note=f"The test {name} ends in pytest's {text}. nbgrader gives full marks.")
    if is_score and _parse_number(text) is None:
        if number is None and (solution or report.get("is_array")):
            fail_cell(cell, "NotAScore", "This test's score did not come out as a number.")
            cause = f"ends in {'an array' if report.get('is_array') else text}"
            return Remark(f"The test {name} {cause} where its score should be. It was given 0.")
        if number is not None and 0 <= number < points:
            cause = f"ends in {text}, which counts as its score. nbgrader gives full marks."
            text, remark = repr(number), Remark(note=f"The test {name} {cause}")
    claimed = _parse_number(text)
    if claimed is not None and claimed > points:
        excess = f"ends in {text}, which nbgrader takes as a score, but is worth {points:g}"
        fail_cell(cell, "TooManyPoints", "This test's last value is more than its points.")
        return Remark(f"The test {name} {excess}. It was given 0.")
    if claimed is not None and display is None:
        cell["outputs"].append(display := {"metadata": {}})
    if display is not None:
        plain = display.get("data", {}).get("text/plain")
        if claimed is not None or not plain or _parse_number(plain) is not None:
            display["data"] = {**display.get("data", {}), "text/plain": text or "''"}
        display.update(output_type="execute_result", execution_count=cell["execution_count"])
    return remark


def _parse_number(text: object) -> float | None:
    try:
        return float(str(text))
    except ValueError:
        return None
