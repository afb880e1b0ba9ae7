"""Answers that are close to each other. The right answers were written by models, each alone."""

import ast
import itertools
import re

import pytest

from tests.support.assignments import LAB, notebook
from tests.support.paths import ROOT

from autograder._course.assignment import Assignment
from autograder._course.course import Course
from autograder._notebooks.answer_files import fill_notebook, read_answers
from autograder._reports.close_students import ClassAnswers
from autograder._reports.given_text import read_given

ESSAY = (
    "Adding a number to itself gives the same result as multiplying it by two, because each unit "
    "in the first copy is paired with exactly one unit in the second. I tried negative numbers and "
    "fractions as well, and the only surprise was that a string gets repeated with no error at all."
)


def right_answers(name):
    blank = notebook("release", name)
    return {
        id: fill_notebook(blank, {cell.lstrip("+"): text for cell, text in answer.cells.items()})
        for id, answer in read_answers(ROOT, name, "right").items()
    }


def listed(books, given=frozenset(), teams=None):
    answers = ClassAnswers(given)
    for id, book in books.items():
        answers.add(id, (teams or {}).get(id, ""), book)
    return [group["students"] for group in answers.find_close()]


def essay(text):
    return {"cells": [{"cell_type": "markdown", "source": text, "metadata": {}}]}


@pytest.fixture(scope="module")
def given(_released, tmp_path_factory):
    course = _released.copy(tmp_path_factory.mktemp("given"))
    (course.root / "notebooks").symlink_to(ROOT / "notebooks")

    def read(name):
        for step in "source", "release":
            if not (link := course.root / step / name).exists():
                link.symlink_to(ROOT / step / name)
        return read_given(Assignment(Course.load(course.root), name))

    return read


@pytest.mark.parametrize("name", sorted(path.name for path in (ROOT / "release").glob("w*")))
def test_independent_answers_and_blanks_are_not_listed(given, name):
    books = right_answers(name) | dict.fromkeys("ab", notebook("release", name))
    text = given(name)
    assert not any(listed(dict(pair), text) for pair in itertools.combinations(books.items(), 2))


def test_a_disguised_copy_is_listed_unless_it_is_a_teammates(given):
    books, text = right_answers(LAB), given(LAB)
    cells = read_answers(ROOT, LAB, "right")["right_exceptions"].cells
    disguised = {
        id: re.sub(r"(?<![.\"])\b(place|reply|history|call|text|path)\b(?![(\"])", r"my_\1", code)
        .replace("):\n", '):  # my own\n\n    """What this one is for."""\n')
        .replace(", ", ",\n  ")
        for id, code in cells.items()
    }
    books["copy"] = fill_notebook(notebook("release"), disguised)
    assert listed(books, text) == [["copy", "right_exceptions"]]
    assert listed(books, text, {"copy": "Owls", "right_exceptions": "Owls"}) == []


@pytest.mark.parametrize("name", ["w3-voting", "w7-capstone"])
def test_a_copy_that_went_through_a_formatter_is_listed(given, name):
    cells = read_answers(ROOT, name, "right")["right_fresh_attempt"].cells
    formatted = {id: ast.unparse(ast.parse(code)) for id, code in cells.items()}
    books = right_answers(name) | {"copy": fill_notebook(notebook("release", name), formatted)}
    assert listed(books, given(name)) == [["copy", "right_fresh_attempt"]]


@pytest.mark.parametrize("text", [ESSAY, "".join(map(chr, range(0x4E00, 0x4E60)))])
def test_written_answers(text):
    edited = f"**In short:** {text.upper().replace('SURPRISE', 'shock')} That is all."
    assert listed({"a": essay(text), "b": essay(edited), "c": essay(text[::-1])}) == [["a", "b"]]
    assert listed(dict.fromkeys("ab", essay(text[:20]))) == []


def test_what_many_share_is_left_out_and_a_few_are_listed_together():
    books = {f"s{n}": essay(f"Answer {n}") for n in range(30)}
    assert listed(books | dict.fromkeys("abc", essay(ESSAY))) == [["a", "b", "c"]]
    assert listed(books | dict.fromkeys("abcdefghij", essay(ESSAY))) == []


def test_the_report_has_them_in_each_form(graded):
    for id in "ada", "bo", "cy":
        graded.hand_in(id, graded.work(essay=ESSAY))
    graded("teams", "lab", graded.put("teams.txt", "<b>Owls: ada, bo"))
    graded.grade()
    [found] = graded.json("report", "lab")["assignments"]
    assert found["close_to_each_other"] == [
        {
            "notebook": "lab",
            "students": ["ada", "bo", "cy"],
            "teams": {"<b>Owls": ["ada", "bo"]},
            "answers": {"why": 1.0},
        }
    ]
    assert "cy, <b>Owls (ada, bo): why 100%" in graded("report", "lab")
    page = (graded.root / "reports/lab.html").read_text("utf-8")
    assert "why&nbsp;100%" in page and "<b>Owls" not in page
    graded.put("notebooks/doubling.md", ESSAY)
    assert "close to each other" not in graded("report", "lab")
