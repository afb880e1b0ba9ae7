"""An assignment with tests of many styles and no Looplab in it, run straight through the engine."""

from dataclasses import replace

from nbformat.v4 import new_code_cell, new_notebook

from tests.support.plain_course import KERNEL, cell

from autograder._engine.job import Job, Setup
from autograder._engine.runner import Runner
from autograder._grading.reference import find_relied_on, make_reference
from autograder._grading.scores import cell_score
from autograder._grading.settings import find_imports
from autograder._notebooks.cells import grade_id, is_test
from autograder._notebooks.master import MARKERS, Master


def hidden(text):
    return f"### BEGIN HIDDEN TESTS\n{text}\n### END HIDDEN TESTS"


def answer(id, text):
    return cell(new_code_cell, text, id, solution=True)


def locked(id, text):
    return cell(new_code_cell, text, id)


def graded(id, text, points=1):
    return cell(new_code_cell, text, id, points)


class Lab:
    """`cells` have the solution in them. `files` are beside the notebook."""

    def __init__(self, cells, files=None, hidden_files=(), **settings):
        self.cells, self.hidden_files = cells, frozenset(hidden_files)
        self.files = {name: text.encode() for name, text in (files or {}).items()}
        masters = [Master("lab", cells, {})]
        self.reference = make_reference(masters, self.job(), self.files, MARKERS)
        preload = find_imports([c["source"] for c in cells], self.files)
        relied_on = find_relied_on(self.reference)
        self.runner = Runner(Setup(preload=tuple(preload), relied_on=relied_on, **settings))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.runner.close()

    def job(self, files=None, cells=None, **answers):
        cells = [c | {"source": answers.get(c["id"], c["source"])} for c in cells or self.cells]
        notebook = new_notebook(metadata={"kernelspec": KERNEL}) | {"cells": cells}
        given = {name: text.encode() for name, text in (files or {}).items()}
        return Job({"lab": notebook}, given, hidden_files=self.hidden_files)

    def grade(self, files=None, cells=None, **answers):
        """Return the score of each test, and the result."""
        job = replace(self.job(files, cells, **answers), reference=self.reference)
        result = self.runner.run(job, self.files)
        tests = filter(is_test, result.notebooks["lab"]["cells"])
        return {grade_id(test): cell_score(test) for test in tests}, result


HELPERS = """
CASES = [(3, 6), (11, 22)]

def run_cases(function):
    for given, wanted in CASES:
        assert function(given) == wanted
"""
SETUP = """import math, unittest
import numpy as np
from numpy.testing import assert_allclose
import helpers
case = unittest.TestCase()
TABLE = {5: 10, 7: 14}"""
CELLS = [
    locked("setup", SETUP),
    new_code_cell("def close(a, b):\n    return abs(a - b) < 1e-6", id="given"),
    answer("first", "pass"),
    answer("double", "def double(n):\n    return 2 * n"),
    answer("quiz", "colour = 'blue'"),
    answer("sum", "total = sum(TABLE.values())"),
    graded("plain", hidden("assert double(31337) == 62674")),
    graded(
        "loop", hidden("for n, expected in [(4, 8), (9, 18)]:\n    assert double(n) == expected")
    ),
    graded("nested", hidden("assert [double(1), {'a': double(2)}] == [2, {'a': 4}]")),
    graded("isclose", hidden("assert math.isclose(double(1.5), 3)")),
    graded("abs", hidden("assert abs(double(2.5) - 5) < 1e-9")),
    graded("numpy", hidden("assert_allclose(double(1.25), 2.5)")),
    graded("unittest", hidden("case.assertEqual(double(6), 12)")),
    graded("close", hidden("assert close(double(8), 16)")),
    graded("table", hidden("for key in TABLE:\n    assert double(key) == TABLE[key]")),
    graded("helpers", hidden("helpers.run_cases(double)")),
    graded("model", hidden("def model(n):\n    return n + n\nassert double(77) == model(77)")),
    graded("local", hidden("def t(n, right):\n    assert double(n) == right\nt(12, 24)")),
    graded("colour", hidden("assert str(colour).lower() == 'blue'")),
    graded("total", hidden("assert total == 24")),
]
