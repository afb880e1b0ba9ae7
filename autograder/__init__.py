"""The Looplab autograder. It works on any nbgrader course with a Python kernel."""

from typing import Any

__all__ = ["check_button", "progress"]


def progress() -> Any:
    """A table of the assignments in your course folder, as you last ran and saved them."""
    from autograder._learner.progress import read_progress

    return read_progress()


def check_button(notebook: str) -> Any:
    """A button that saves the notebook of this name, and runs `autograder check --full` on it."""
    from autograder._learner.button import CheckButton

    return CheckButton(notebook)
