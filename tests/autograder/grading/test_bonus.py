"""A bonus adds to the score, and never to the points available or to what holds a mark back."""

import json
from contextlib import chdir

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.support.arithmetic_course import ArithmeticCourse, source
from tests.support.driver import Driver
from tests.support.plain_course import KERNEL, cell

import autograder
from autograder.checks._record import MIME

CUBE = "def cube(x):\n    return x**3"
LATE = "2020-03-02 12:00:00.000000 UTC"


def bonus(each):
    each.metadata["tags"] = ["bonus"]
    return each


def book():
    task = bonus(cell(new_markdown_cell, "Show it in class.", "talk", 1))
    task.metadata.nbgrader.update(task=True, grade=False)
    return source(
        cell(new_code_cell, CUBE, "cube", solution=True),
        bonus(cell(new_code_cell, "assert cube(2) == 8", "test_cube", 3)),
        bonus(cell(new_markdown_cell, "Because.", "why", 2, solution=True)),
        task,
    )


@pytest.fixture(scope="module")
def _graded(tmp_path_factory, program):
    """`lab` is out of 7, with a bonus test of 3, a bonus essay of 2 and a bonus task of 1."""
    program("bwrap")
    course = ArithmeticCourse(tmp_path_factory.mktemp("bonus"), book=book())
    course("due", "lab", "2020-03-01 23:59")
    course("late", "--per-day", "10%")
    course.hand_in("ada", course.work(cube=CUBE))
    course.hand_in("bo", course.work().copy("dbl", source="def dbl(x):\n    return x + x"))
    course.hand_in("cy", course.work().drop("cube", "test_cube", "why", "talk"))
    course.hand_in("di", course.work(cube=CUBE))
    course.hand_in("di", LATE, "timestamp.txt")
    course.hand_in("ed", course.work(why="Since it is.").tag("test_sq", "bonus"))
    course.outcomes = course.grade()
    return course


@pytest.fixture
def course(_graded, tmp_path):
    return _graded.copy(tmp_path)


def test_grade_and_export(course):
    scores = {"ada": 10, "bo": 7, "cy": 7, "di": 9.3, "ed": 7}
    found = {id: (o.status, o.score, o.max_score) for id, o in course.outcomes.items()}
    assert found == {id: ("graded", score, 7) for id, score in scores.items()}
    assert not course.outcomes["ada"].notes
    rows = course.grades()
    assert [id for id, row in rows.items() if row["status"] != "graded"] == ["ed"]
    assert (rows["ada"]["max_score"], rows["ada"]["test_cube (bonus)"]) == ("7", "3")
    assert "the bonus task talk has no mark" in rows["ada"]["notes"]
    course.mark("ed", 2)
    assert course.grades()["ed"]["score"] == "9"


@pytest.mark.parametrize(
    ("lms", "score"), [("canvas", "10"), ("blackboard", "10"), ("moodle", "7")]
)
def test_only_moodle_is_cut_to_the_maximum(course, lms, score):
    course("roster", course.put("roster.csv", "id,email\nada,ada@example.edu"))
    output = course("export", "lab", "--format", lms, "-o", "-", exit=1)
    [row] = [line for line in output.stdout.splitlines() if "ada" in line]
    assert row.split(",")[-1].strip('"') == score
    assert ("Put the other 3" in output.stderr) == (lms == "moodle")


def test_feedback_and_the_report(course):
    pages = course.pages()
    assert "<h1>10 / 7</h1>" in pages["ada"] and "includes 3 bonus points" in pages["ada"]
    assert "<h1>7 / 7</h1>" in pages["cy"] and "Bonus questions" in pages["cy"]
    assert not any(text in pages["cy"] for text in ("To look at", "not marked yet", "mark failed"))
    [report] = course.json("report", "lab")["assignments"]
    assert (report["points"], report["bonus_points"]) == (7, 6)
    assert report["distribution"][-1]["students"] == 5


def test_check_and_progress(course):
    untried = course.json("check", course.put("work/lab/lab.ipynb", course.work()))
    assert (untried["score"], untried["max_score"]) == (7, 7)
    assert "Score: 10 / 7" in course("check", "submitted/ada/lab/lab.ipynb")
    work = course.work()
    for id in "test_dbl", "test_neg", "test_sq":
        record = dict.fromkeys(["title", "scenario", "expected", "observed", "hint", "lesson"], "")
        record |= {"version": 1, "id": id, "status": "passed"}
        work.cell(id)["outputs"] = [{"data": {MIME: record}}]
    course.put("release/lab/lab.ipynb", work)
    with chdir(course.root):
        assert repr(autograder.progress()) == "lab: 3 of 3 checks. Every visible check passes."


@pytest.mark.full
def test_stock_grading_gives_the_same_score_and_penalty(course):
    Driver(course.root)("nbgrader", "autograde", "lab", "--student", "di", "--force")
    assert course.column("score")["di"] == 10
    assert course.column("late_submission_penalty") == {"di": 0.7}


def test_a_changed_tag_counts_from_the_next_release(course):
    changed = book()
    changed.cells[-2].metadata["tags"] = []
    changed.cells[-4].metadata["tags"] = ["bonus"]
    course.put("source/lab/lab.ipynb", changed)
    assert "why changed in source/" in course("grade", "lab").stderr
    assert course.grades()["ada"]["max_score"] == "7"
    assert "cell cube: the tag bonus does nothing" in course("release", "lab").stderr
    assert course.grades()["ada"]["max_score"] == "9"


def test_a_notebook_of_only_bonus_questions_need_not_be_handed_in(tmp_path):
    extra = new_notebook(cells=book().cells[-4:], metadata={"kernelspec": KERNEL})
    Driver(tmp_path).put("source/lab/extra.ipynb", json.loads(json.dumps(extra)))
    course = ArithmeticCourse(tmp_path)
    course.hand_in("ada", course.work())
    assert course.scores() == {"ada": ("graded", 7)}
    assert course.grades()["ada"]["score"] == "7"
