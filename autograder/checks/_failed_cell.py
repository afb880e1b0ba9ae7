"""Finds out whether the learner's cell of an exercise failed, and so left an older answer."""

from __future__ import annotations

import inspect
import re
import sys
from typing import Any

_SYNTAX_ERRORS = ("SyntaxError", "IndentationError", "TabError")


def describe_failed_answer(check_source: str) -> str:
    """Return a sentence if the cell that last tried to set a lesson's answer failed. Else ""."""
    named = re.match(r"# Run this cell to check (\w+)", check_source)
    shell = _get_shell()
    if not (named and shell):
        return ""
    name = named[1]
    return _describe_failure(shell, name, rf"^\s*(def|class) +{name}\b|^{name} *[:=]")


def describe_failed_definition(check_source: str) -> str:
    """Return a sentence if a student failed to replace a function that the check uses. Else "".

    Only an editor sends a cell's id. A grader does not, so this never changes a mark.
    """
    shell = _get_shell()
    kernel = getattr(shell, "kernel", None)
    if not (kernel and kernel.get_parent().get("metadata", {}).get("cellId")):
        return ""
    names = dict.fromkeys(re.findall(r"(?<![\w.])\w+", check_source))
    failures = (
        _describe_failure(shell, name, rf"^(async +def|def|class) +{name}\b")
        for name in names
        if callable(shell.user_ns.get(name))
    )
    return next(filter(None, failures), "")


def _get_shell() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()


def _describe_failure(shell: Any, name: str, pattern: str) -> str:
    """The pattern finds the cells that set the name: one with a syntax error cannot be parsed."""
    history, sets_name = shell.history_manager, re.compile(pattern, re.M)
    cells = enumerate(history.input_hist_raw)
    tries = [(count, source) for count, source in cells if sets_name.search(source.lstrip())]
    count, source = tries[-1] if tries else (0, "")
    error = getattr(history, "exceptions", {}).get(count, {}).get("ename")  # not in old IPythons
    if not error or error == "CheckFailed":
        return ""
    if error not in _SYNTAX_ERRORS and _is_defined_in(source, shell.user_ns.get(name)):
        return ""  # the cell failed further down, such as in a call that tries the function
    return f"Your cell with `{name}` failed when you last ran it ({error})."


def _is_defined_in(source: str, answer: object) -> bool:
    """Return whether the answer is a function, or a tool, whose text is in the source."""
    function = getattr(answer, "function", answer)
    try:
        return inspect.isfunction(function) and inspect.getsource(function).strip() in source
    except OSError:
        return False
