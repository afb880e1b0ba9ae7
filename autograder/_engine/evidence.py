"""Making a test's outputs say what really happened.

nbgrader scores a test by its outputs: nothing for an error or for stderr, a part for a result that
is a number, and otherwise everything. So a test that never ran gets full marks, and a warning
gets none. Here the outputs are made to agree with the guard's reply, and the rule can stay.
"""

from __future__ import annotations

from autograder._engine.kernels import KEY
from autograder._engine.outputs import error_output
from looplab._shared.files import Json


def fail(cell: Json, name: str, text: str) -> None:
    """Fail it for a reason of the grader's own, which feedback may therefore show."""
    cell["outputs"].append(error_output({"ename": name, "evalue": text}))
    cell["metadata"][KEY] = {"stopped": True}


def settle(cell: Json, reply: Json) -> str:
    """Returns a doubt about the score, if there is one."""
    told = reply.get("user_expressions")
    told = told.get(KEY) if isinstance(told, dict) else None
    told = told if isinstance(told, dict) else {}
    shown = _disarm(cell["outputs"])
    if isinstance(lines := told.get("lines"), list):
        cell["metadata"][KEY] = {"failed_at": [n for n in lines[:1000] if type(n) is int]}
    if any(output["output_type"] == "error" for output in cell["outputs"]):
        return ""
    if told.get("ended") is not True:
        fail(cell, "TestNotFinished", "This test did not run to its end.")
    elif told.get("complained"):
        fail(cell, "TestFailed", "The test reported a failure on stderr.")
    elif told.get("spoilt"):  # which nbgrader would take for full marks
        fail(cell, "NotAScore", "This test's score came out as an array, and not as a number.")
        name = cell["metadata"]["nbgrader"]["grade_id"]
        return f"The test {name} ends in an array where its score should be. It was given 0."
    elif "repr" in told:
        return _credit(cell, told, shown)
    return ""


def loses_points(cell: Json) -> bool:
    """For a test that has been settled."""
    points, outputs = cell["metadata"]["nbgrader"]["points"], cell["outputs"]
    results = (o["data"]["text/plain"] for o in outputs if o["output_type"] == "execute_result")
    is_partial = any(n is not None and 0 <= n < points for n in map(_number, results))
    return bool(points and (is_partial or any("ename" in output for output in outputs)))


def _disarm(outputs: list[Json]) -> Json | None:
    """Nothing that the student's code wrote may count. Returns the guard's display of the value."""
    shown = None
    for output in outputs:
        if output.get("name") == "stderr":
            output["name"] = "stdout"
        elif output["output_type"] == "execute_result":
            output["output_type"] = "display_data"
            del output["execution_count"]
        if output.get("metadata", {}).pop(KEY, None):
            shown = output
    return shown


def _credit(cell: Json, told: Json, shown: Json | None) -> str:
    role = cell["metadata"]["nbgrader"]
    text, number = str(told["repr"]), _number(told.get("number"))
    if _number(text) is None and number is not None and 0 <= number <= role["points"]:
        text = repr(number)  # such as np.float64(2.0), which nbgrader would take for full marks
    claimed = _number(text)
    if claimed is not None and claimed > role["points"]:
        excess = f"ends in {text}, which nbgrader takes as a score, but is worth {role['points']:g}"
        fail(cell, "TooManyPoints", "This test's last value is more than its points.")
        return f"The test {role['grade_id']} {excess}. It was given 0."
    if claimed is not None and shown is None:
        cell["outputs"].append(shown := {"metadata": {}})
    if shown is not None:
        plain = shown.get("data", {}).get("text/plain")
        if claimed is not None or not plain or _number(plain) is not None:
            shown["data"] = {**shown.get("data", {}), "text/plain": text or "''"}
        shown.update(output_type="execute_result", execution_count=cell["execution_count"])
    return ""


def _number(text: object) -> float | None:
    try:
        return float(str(text))
    except ValueError:
        return None
