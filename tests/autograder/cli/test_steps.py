"""release, collect, grade and feedback, in a course that knows nothing of Looplab."""

import pytest
from nbgrader.api import Gradebook

from tests.support.plain_course import CONFIG, HIDDEN, SOLUTION, source

RELEASED = "release/sums/sums.ipynb"


@pytest.fixture
def course(shell):
    shell.put("nbgrader_config.py", CONFIG)
    shell.put("source/sums/sums.ipynb", source())
    return shell


def step(course, name, *words, exit=0):
    students = course.json("autograder", name, "sums", *words, exit=exit)["students"]
    return [(each["status"], each["score"]) for each in students]


def hand_in(course, answer):
    course.put("sums/sums.ipynb", source(answer, hidden="", essay="<script>Mine.</script>"))
    course("nbgrader", "submit", "sums", "--CourseDirectory.student_id=007")


def test_the_four_steps_are_safe_to_repeat(course):
    before = course.snapshot()
    assert course.json("autograder", "release", "sums", "--dry-run")["changed"] == ["sums.ipynb"]
    assert course.snapshot() == before
    assert course.json("autograder", "release", "source/sums/")["changed"] == ["sums.ipynb"]
    assert "31337" not in (course.root / RELEASED).read_text()

    hand_in(course, "def double(n): return n + 2\nprint('<script>')")
    assert step(course, "collect", "--dry-run") == [("collected", None)]
    assert not (course.root / "submitted").exists()
    assert step(course, "collect") == [("collected", None)]
    assert step(course, "grade", "--dry-run") == [("to grade", None)]
    assert step(course, "grade") == [("graded", 1)]
    assert step(course, "grade") == [("unchanged", 1)]
    assert step(course, "feedback") == [("returned", 1)]
    [returned] = (course.root / "exchange/maths/feedback").iterdir()
    page = returned.read_text("utf-8")
    assert "AssertionError" in page and "not marked yet" in page and "&lt;script&gt;Mine" in page
    assert "31337" not in page and "<script" not in page

    with Gradebook(f"sqlite:///{course.root}/gradebook.db") as gradebook:
        gradebook.find_grade("why", "sums", "sums", "007").manual_score = 3
        gradebook.find_comment("why", "sums", "sums", "007").manual_comment = "Say <more>."
        gradebook.db.commit()
    hand_in(course, SOLUTION)
    assert step(course, "collect") == [("updated", None)]
    assert step(course, "collect") == [("unchanged", None)]
    assert step(course, "grade", "--student", "007") == [("graded", 6)]

    course.put("source/sums/sums.ipynb", source(hidden=HIDDEN.replace("62674", "0")))
    assert course.json("autograder", "release", "sums")["changed"] == []
    assert step(course, "feedback", exit=1) == [("failed", None)]  # that grade is out of date
    assert step(course, "grade") == [("graded", 4)]
    assert step(course, "feedback") == [("returned", 4)]
    [second] = set((course.root / "exchange/maths/feedback").iterdir()) - {returned}
    assert "Say &lt;more&gt;." in second.read_text("utf-8")


def test_repairs_and_flags_are_listed_and_the_sandbox_can_be_declined(course, monkeypatch):
    course.put("submitted/renamed/sums/sums (1).ipynb", source())
    course.put("submitted/torn/sums/sums.ipynb", "")
    monkeypatch.setenv("LOOPLAB_SANDBOX", "none")
    assert "--no-sandbox" in course("autograder", "grade", "sums", exit=2).stderr
    assert not (course.root / "gradebook.db").exists()
    said = course("autograder", "grade", "sums", "--no-sandbox", exit=1).stdout
    assert "graded     3 / 7" in said and "note: The notebook is called sums (1).ipynb" in said
    assert "flagged    0 / 7  sums.ipynb is empty" in said


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["grade", "sum"], "Did you mean sums?"),
        (["grade", "sums", "--student", "zed"], "from 'zed'"),
        (["collect", "sums"], "Run `autograder release sums` first"),
    ],
)
def test_a_slip_gets_a_cause_and_a_fix(course, words, cause):
    assert cause in course("autograder", *words, exit=2).stderr


def test_outside_a_course_or_with_broken_settings(shell):
    assert "no course here" in shell("autograder", "release", "sums", exit=2).stderr
    shell.put("nbgrader_config.py", "c = get_config(\n")
    assert "SyntaxError" in shell("autograder", "release", "sums", exit=2).stderr


def test_help_does_not_give_a_flag_a_value(shell):
    text = shell("autograder", "grade", "--help").stdout
    assert "--force" in text and "ADDRESS" in text and "bool" not in text.lower()
