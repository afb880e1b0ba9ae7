import re

import pytest
from labs import LAB, ROOT, notebook

from autograder._course.assignment import Assignment
from autograder._course.course import Course as RealCourse
from autograder._notebooks.answer_files import fill_notebook, read_answers, solution_cells
from autograder._reports.similarity import Reference


def test_the_figures(graded):
    graded("late", "--per-day", "10%")
    [found] = graded.json("report", "lab")["assignments"]
    assert (found["counted"], found["median"]) == (4, pytest.approx(0.95))
    assert [b["students"] for b in found["distribution"]] == [2, 0, 1, 0, 0, 0, 0, 0, 0, 1]
    assert [(c["id"], c["passed"], c["marked"]) for c in found["checks"]] == [
        ("small", 3, 4),
        ("large", 2, 4),
        ("why", 1, 3),
    ]
    assert (found["mistakes"][0]["check"], found["mistakes"][0]["students"]) == (
        "large",
        ["007", "cy"],
    )
    late = {s["student"]: s["late"] for s in found["students"] if s["late"]}
    assert late == {"007": "10 minutes", "bo": "1 day 6 hours"}
    assert found["close_to_reference"] == []


def test_the_page_loads_nothing_and_names_stay_text(graded):
    graded("roster", graded.put("new.csv", "id,last\ned,<script src=x></script>\n"))
    graded("report")
    page = (graded.home / "reports/course.html").read_text("utf-8")
    assert "&lt;script src=x&gt;" in page and "invented, " not in page
    assert not re.search(r"<(script|link|img|iframe)|https?:|url\(", page)


def test_nothing_graded_is_not_an_error(course):
    assert "6 missing" in course("report", "lab")
    assert "No work" in course.refuses("report")


@pytest.fixture(scope="module")
def reference_of(_released):
    course = Assignment(RealCourse.load(_released.home), "lab")
    return lambda source: Reference.from_notebook(source, course)


def test_a_disguised_copy_is_close(reference_of):
    source = notebook("source")
    disguised = {
        id: re.sub(r"\b(place|reply|history|call|text)\b(?![=(\"])", r"my_\1", text)
        .replace("### BEGIN SOLUTION", "# all my own work\n")
        .replace("    ", "\t")
        for id, text in solution_cells(source).items()
    }
    reference = reference_of(source)
    assert len(reference.close_answers(fill_notebook(source, disguised))) >= 7
    assert reference.close_answers(notebook("release")) == {}


@pytest.mark.parametrize("name", [LAB, "w2-planning", "w3-voting", "w4-tool-lint", "w4-verifier"])
def test_answers_built_differently_are_not_close(reference_of, name):
    reference, blank = reference_of(notebook("source", name)), notebook("release", name)
    answers = read_answers(ROOT, name, "right").values()
    close = [reference.close_answers(fill_notebook(blank, answer.cells)) for answer in answers]
    assert close and not any(close)
