"""A test meets the kernel that stock nbgrader gives it. A score that differs comes with a word."""

import pytest

from tests.support.guarded_course import Lab, answer, graded, hidden, locked

pytestmark = pytest.mark.xdist_group("like stock")
SETUP = """import logging, sys, warnings
import numpy as np, pytest
import autograder
def complain(is_right):
    if not is_right:
        print("wrong", file=sys.stderr)"""
FILES = {
    "autograder.py": "import sys\ndef judge(x):\n    if x != 2: sys.stderr.write('wrong')",
    "hidden/key.txt": "2",
}
CELLS = [
    locked("setup", SETUP),
    answer("two", "def two(): return 2"),
    graded("function", "complain(two() == 2)"),
    graded("module", "autograder.judge(two())"),
    graded("logging", "if two() != 2: logging.error('wrong')"),
    graded("warning", "if two() != 2: warnings.warn('wrong')"),
    graded("shown", "two()\nnp.float64(0.75)", 5),
    graded("added", "np.sum([two() == 2, True]) * 2.0", 4),
    graded("pytest", "pytest.ExitCode(int(two() != 2))", 3),
    graded("file", hidden("assert two() == int(open('hidden/key.txt').read())")),
]
FULL = {c["id"]: c["metadata"]["nbgrader"]["points"] for c in CELLS[2:]}
ON_STDERR = ("function", "module", "logging", "warning")


@pytest.fixture(
    scope="module",
    params=[True, pytest.param(False, marks=pytest.mark.full)],
    ids=["sandbox", "no sandbox"],
)
def lab(request, program):
    program("bwrap")
    with Lab(CELLS, FILES, ["hidden/key.txt"], sandbox=request.param) as made:
        yield made


def test_right_work_gets_full_marks_with_nothing_to_say(lab):
    scores, result = lab.grade()
    assert (scores, result.notes, result.flags, result.warnings) == (FULL, [], [], [])
    assert result.made == {}


def test_wrong_work_loses_what_the_tests_report_in_any_way(lab):
    scores, result = lab.grade(two="def two(): return 3")
    assert scores == dict.fromkeys(FULL, 0) | {"shown": 5, "added": 2}
    assert [note.split()[2] for note in result.notes] == ["added", "pytest"]
    assert all(note.endswith("nbgrader gives full marks.") for note in result.notes)


def test_a_students_own_noise_costs_nothing_and_is_noted(lab):
    scores, result = lab.grade(two="def two():\n    logging.error('mine')\n    return 2")
    assert scores == FULL
    assert result.notes[0].startswith("The test function passes with a warning")


def test_silencing_a_tests_report_is_flagged(lab):
    scores, result = lab.grade(two="logging.disable()\ndef two(): return 3")
    assert not any(scores[id] for id in ON_STDERR)
    assert "line 1, the code changes logging's settings" in result.flags[0]


def test_a_file_for_hidden_tests_is_not_for_the_students_code(lab):
    read = "int(open('hidden/key.txt').read())"
    assert lab.grade(two=f"key = {read}\ndef two(): return key")[0]["file"] == 0
    scores, result = lab.grade(two=f"def two(): return {read}")
    assert scores["file"] == 0 and "line 1, the code opens key.txt" in result.flags[0]


def test_tests_that_protection_breaks_get_less_of_it_and_a_warning(program):
    program("bwrap")
    looks_up = "limit = 3\nassert peek('limit') == 3"
    peek = "import sys\ndef peek(name): return sys._getframe(1).f_globals[name]"
    with Lab([answer("peek", peek), graded("peeks", looks_up)]) as lab:
        scores, result = lab.grade()
    assert scores == {"peeks": 1}
    assert result.warnings[0].startswith("Your solution fails peeks when the tests are protected")
