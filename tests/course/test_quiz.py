"""A quiz, from the learner's first check to the feedback."""

import pytest

from tests.support.assignments import answer, filled, notebook

pytestmark = pytest.mark.xdist_group("quiz")

QUIZ = "w3-quiz"


@pytest.fixture(scope="module")
def course(new_course):
    course = new_course(QUIZ)
    book = filled("release", answer("wrong_q3", QUIZ).cells, QUIZ)
    for folder in ("mine", "submitted/ada"):
        course.put(f"{folder}/{QUIZ}/{QUIZ}.ipynb", book)
        course.put(f"{folder}/{QUIZ}/kit.py", (course.root / f"source/{QUIZ}/kit.py").read_bytes())
    return course


def test_the_visible_checks_tell_nothing_of_right_and_wrong(course):
    result = course.json("autograder", "check", f"mine/{QUIZ}")
    records = [mark["record"] for mark in result["marks"] if mark["record"]]
    assert result["max_score"] == 0 and sum(record["form_only"] for record in records) == 8
    assert "explain" not in str(
        [c for c in notebook("release", QUIZ)["cells"] if c["cell_type"] == "code"]
    )


def test_the_full_check_explains_every_answer(course):
    said = course("autograder", "check", f"mine/{QUIZ}", "--full", exit=1).stdout
    assert "Score: 68 / 76" in said and said.count(" Why ") == 8


@pytest.mark.full
def test_so_does_the_feedback(course):
    course("autograder", "release", QUIZ)
    [student] = course.json("autograder", "grade", QUIZ)["students"]
    course("nbgrader", "generate_feedback", QUIZ)
    page = (course.root / f"feedback/ada/{QUIZ}/{QUIZ}.html").read_text("utf-8")
    assert student["score"] == 68 and page.count("<dt>Why</dt>") == 8
