"""At release, the author hears of tests that stock nbgrader would score differently."""

from nbformat.v4 import new_code_cell

from tests.support.arithmetic_course import ArithmeticCourse, source
from tests.support.plain_course import cell

ENDINGS = {
    "shown": "import numpy as np\nnp.mean([0.5, 1])",
    "added": "score = np.sum([1, 1])\nscore",
    "quiet": "np.mean([1]);",
    "plain": "float(score)",
    "asserts": "np.testing.assert_allclose(1, 1)",
    "runs": "import pytest\npytest.main([])",
}


def test_tests_that_end_in_a_numpy_number_or_an_exit_code_are_named(tmp_path):
    cells = [cell(new_code_cell, text, id, 2) for id, text in ENDINGS.items()]
    said = ArithmeticCourse(tmp_path, book=source(*cells))("release", "lab")
    named = said.partition("may end in a NumPy number: ")[2].partition(".")[0].split(", ")
    assert {*named} & {*ENDINGS} == {"shown", "added"}
    assert "The test runs ends in pytest's exit code" in said


def test_nothing_is_said_of_a_course_without_numpy(tmp_path):
    assert "nbgrader" not in ArithmeticCourse(tmp_path)("release", "lab")
