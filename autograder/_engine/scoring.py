"""Edits a test's outputs, so that nbgrader's scoring rule gives the right score.

nbgrader scores a test by its outputs: zero for an error or for stderr, partial credit for a result
that is a number, and otherwise full marks. So a test that never ran would get full marks, and one
with a warning would get zero. This module makes the outputs agree with the guard's report.
"""

from __future__ import annotations

from autograder._engine.kernels import KEY
from autograder._engine.outputs import make_error_output
from looplab._shared.files import Json


def fail_cell(cell: Json, name: str, text: str) -> None:
    """Add an error to the cell. The grader wrote its text, so feedback may show it."""
    cell["outputs"].append(make_error_output({"ename": name, "evalue": text}))
    cell["metadata"][KEY] = {"stopped": True}


def apply_report(cell: Json, reply: Json) -> str:
    """Make a test's outputs agree with the report in `reply`. Return a flag's text, if any."""
    report = reply.get("user_expressions")
    report = report.get(KEY) if isinstance(report, dict) else None
    report = report if isinstance(report, dict) else {}
    display = _neutralize_outputs(cell["outputs"])
    if isinstance(lines := report.get("lines"), list):
        cell["metadata"][KEY] = {"failed_at": [n for n in lines[:1000] if type(n) is int]}
    if any(output["output_type"] == "error" for output in cell["outputs"]):
        return ""
    if report.get("ended") is not True:
        fail_cell(cell, "TestNotFinished", "This test did not run to its end.")
    elif report.get("wrote_to_stderr"):
        fail_cell(cell, "TestFailed", "The test reported a failure on stderr.")
    elif report.get("score_is_array"):  # nbgrader would give full marks
        fail_cell(cell, "NotAScore", "This test's score came out as an array, and not as a number.")
        name = cell["metadata"]["nbgrader"]["grade_id"]
        return f"The test {name} ends in an array where its score should be. It was given 0."
    elif "repr" in report:
        return _apply_partial_credit(cell, report, display)
    return ""


def loses_points(cell: Json) -> bool:
    """Return whether a test earns less than its points. Call `apply_report` first."""
    points, outputs = cell["metadata"]["nbgrader"]["points"], cell["outputs"]
    results = (o["data"]["text/plain"] for o in outputs if o["output_type"] == "execute_result")
    is_partial = any(n is not None and 0 <= n < points for n in map(_parse_number, results))
    return bool(points and (is_partial or any("ename" in output for output in outputs)))


def _neutralize_outputs(outputs: list[Json]) -> Json | None:
    """Stop stderr and results from changing the score. Return the display of the test's value."""
    display = None
    for output in outputs:
        if output.get("name") == "stderr":
            output["name"] = "stdout"
        elif output["output_type"] == "execute_result":
            output["output_type"] = "display_data"
            del output["execution_count"]
        if output.get("metadata", {}).pop(KEY, None):
            display = output
    return display


def _apply_partial_credit(cell: Json, report: Json, display: Json | None) -> str:
    """Make the test's last value its result. Return a flag's text if it is above the points."""
    name, points = (cell["metadata"]["nbgrader"][key] for key in ("grade_id", "points"))
    text, number = str(report["repr"]), _parse_number(report.get("number"))
    if _parse_number(text) is None and number is not None and 0 <= number <= points:
        text = repr(number)  # nbgrader would give full marks for np.float64(2.0)
    claimed = _parse_number(text)
    if claimed is not None and claimed > points:
        excess = f"ends in {text}, which nbgrader takes as a score, but is worth {points:g}"
        fail_cell(cell, "TooManyPoints", "This test's last value is more than its points.")
        return f"The test {name} {excess}. It was given 0."
    if claimed is not None and display is None:
        cell["outputs"].append(display := {"metadata": {}})
    if display is not None:
        plain = display.get("data", {}).get("text/plain")
        if claimed is not None or not plain or _parse_number(plain) is not None:
            display["data"] = {**display.get("data", {}), "text/plain": text or "''"}
        display.update(output_type="execute_result", execution_count=cell["execution_count"])
    return ""


def _parse_number(text: object) -> float | None:
    try:
        return float(str(text))
    except ValueError:
        return None
