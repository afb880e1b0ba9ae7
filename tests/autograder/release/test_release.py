"""A release that would publish a solution or a hidden test is refused."""

import pytest

from tests.support.plain_course import CONFIG, HIDDEN, SOLUTION, source

RELEASED = "release/sums/sums.ipynb"


@pytest.fixture
def course(shell):
    shell.put("nbgrader_config.py", CONFIG)
    shell.put("source/sums/sums.ipynb", source())
    return shell


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (source(hidden=HIDDEN.replace("BEGIN HIDDEN TESTS", "BEGIN HIDDEN TEST")), "cell large"),
        (source(answer=SOLUTION.replace("BEGIN SOLUTION", "Begin solution")), "cell double"),
        (source(answer=SOLUTION.replace("### END SOLUTION", "")), "no end solution"),
        (source(hidden=HIDDEN.replace(" TESTS", "")), "cell large"),
        (source(hidden=HIDDEN.replace("BEGIN HIDDEN TESTS", "secret")), "has no beginning"),
        (source(essay="=== BEGIN MARKSCHEME ===\n2 for why\n=== END MARKSCHEME ==="), "cell why"),
        ("{", "not a whole notebook"),
    ],
    ids=["misspelt", "lower-case", "unclosed", "shortened", "unopened", "scheme", "cut-off"],
)
def test_a_failed_release_changes_nothing(course, broken, cause):
    course.put(RELEASED, "the last release")
    course.put("source/sums/sums.ipynb", broken)
    before = course.snapshot()
    said = course("autograder", "release", "sums", exit=2).stderr
    assert cause in said.lower() and course.snapshot() == before


def test_an_editors_backup_of_the_source_is_not_released(course):
    course.put("source/sums/sums.ipynb.bak", source())
    assert "sums.ipynb.bak" in course("autograder", "release", "sums", exit=2).stderr
    assert not (course.root / "release").exists()
