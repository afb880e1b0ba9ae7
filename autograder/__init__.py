"""The Looplab autograder. It works on any nbgrader course with a Python kernel."""

from typing import Any

__all__ = ["check_button", "progress"]


def progress() -> Any:
    """Return a table of the assignments in your course folder, as you last ran and saved them."""
    from autograder._learner.progress import read_progress

    return read_progress()


def check_button(notebook: str) -> Any:
    """Return a button that saves the named notebook, and runs `autograder check --full` on it."""
    from autograder._learner.button import CheckButton

    return CheckButton(notebook)
