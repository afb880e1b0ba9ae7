"""A check, run in a real kernel after the learner's cell has failed."""

import pytest
from jupyter_client.manager import start_new_kernel

from autograder.checks._record import MIME, parse

CHECK = """# Run this cell to check double.
from autograder.checks import expect, practice

with practice("double doubles"):
    expect(double(5), 10, hint="Multiply.")"""
GRADED = CHECK.replace("practice(", "check('id', ").replace("practice", "check")
RIGHT = "def double(n):\n    return 2 * n\n"
WRONG = "def double(n):\n    return 2 + n\n"


@pytest.fixture(scope="module")
def last_record():
    """Return a function that runs cells, and returns the record that the last check made."""
    manager, client = start_new_kernel()

    def run(*cells, in_editor=False):
        client.session.metadata = {"cellId": "a-cell"} if in_editor else {}
        messages = []
        for cell in cells:
            client.execute_interactive(
                cell, output_hook=messages.append, stop_on_error=False, timeout=60
            )
        shown = [message["content"].get("data", {}) for message in messages]
        return [parse(data[MIME]) for data in shown if MIME in data][-1]

    yield run
    client.stop_channels()
    manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("older", [RIGHT, WRONG])
@pytest.mark.parametrize(
    ("newer", "error"),
    [
        ("def double(n)\n    return n", "SyntaxError"),
        (RIGHT + "      print(n)", "IndentationError"),
        ("import no_such_module\ndef double(n):\n    return n", "ModuleNotFoundError"),
        ("double = twice", "NameError"),
    ],
)
def test_an_older_answer_gets_no_verdict(last_record, older, newer, error):
    record = last_record(older, newer, CHECK)
    assert record.status == "failed"
    assert record.observed == f"Your cell with `double` failed when you last ran it ({error})."
    assert "older code" in record.hint
    assert last_record("print('another cell')", CHECK) == record
    assert last_record(RIGHT, CHECK).status == "passed"


@pytest.mark.parametrize("cells", [[RIGHT, "double()"], [WRONG, RIGHT + "double()"]])
def test_an_error_after_the_definition_changes_no_verdict(last_record, cells):
    assert last_record(*cells, CHECK).status == "passed"


def test_a_grader_marks_the_last_definition_that_worked(last_record):
    assert last_record(RIGHT, "def double(n)", GRADED).status == "passed"


@pytest.mark.parametrize("older", [RIGHT, WRONG])
def test_in_an_editor_an_assignments_check_gives_no_verdict_on_older_code(last_record, older):
    record = last_record(older, "def double(n)", GRADED, in_editor=True)
    assert record.observed == "Your cell with `double` failed when you last ran it (SyntaxError)."
    assert last_record(RIGHT, GRADED, in_editor=True).status == "passed"


@pytest.mark.parametrize(
    "cells",
    [
        [RIGHT + "double()"],
        [RIGHT, "def other(n): pass", "def other(n)"],
        [WRONG, GRADED, RIGHT],
    ],
)
def test_in_an_editor_other_failures_change_no_verdict(last_record, cells):
    assert last_record(*cells, GRADED, in_editor=True).status == "passed"
