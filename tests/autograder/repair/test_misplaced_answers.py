"""Work outside its cell, in kinds of assignment that the class of sevens does not have."""

import json

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_raw_cell

from tests.support.arithmetic_course import ArithmeticCourse, Work, source
from tests.support.plain_course import cell

from autograder._notebooks.cells import grade_id
from autograder._notebooks.master import Master
from autograder._repair.find import find_work

BLANK = "YOUR ANSWER HERE"


def master(name="lab", given="rows = [1]", function="total"):
    cells = [
        new_code_cell(given, id="given"),
        cell(new_code_cell, f"def {function}():\n    raise NotImplementedError", "q", None, True),
        cell(new_code_cell, f"assert {function}() == sum(rows)", "t", 1),
        new_markdown_cell("Why?", id="question"),
        cell(new_markdown_cell, BLANK, "why", 3, solution=True),
        new_markdown_cell("Hand it in.", id="end"),
    ]
    return Master(name, cells, {}, {"t": cells[2]["source"]})


def work(of=None):
    return Work(json.loads(json.dumps({"cells": (of or master()).cells})))


def found(book, of=None, files=None, support=None):
    return find_work(
        {"lab.ipynb": book.saved("utf-8"), **(files or {})}, {}, [of or master()], support or {}
    )


def text(result, id, name="lab"):
    return next(c["source"] for c in result.notebooks[name]["cells"] if grade_id(c) == id)


@pytest.mark.parametrize(
    ("book", "essay"),
    [
        (work(), BLANK),
        (work().add("why", "print(1)"), BLANK),
        (work().add("question", "Mine.", new_markdown_cell), "Mine."),
        (work().add("why", "Mine.", new_raw_cell).add("why", ""), "Mine."),
        (work().add("why", "# Mine."), "# Mine."),
        (work().set("why", source="One.").copy("why", source="Two."), "One.\n\nTwo."),
        (
            work().set("why", source="Two.").add("question", "One.", new_markdown_cell).strip("id"),
            "One.\n\nTwo.",
        ),
    ],
)
def test_the_marker_gets_all_that_was_written_for_a_question(book, essay):
    result = found(book)
    assert text(result, "why") == essay
    assert result.flags == (["lab.ipynb has no answers."] if essay == BLANK else [])


def test_writing_in_the_question_needs_a_person_but_a_reworded_question_does_not():
    assert "in the question" in found(work().set("question", source="Why? Mine.")).flags[0]
    assert found(work().set("question", source="How so?").set("why", source="So.")).flags == []


@pytest.mark.parametrize(
    ("book", "code"),
    [
        (work().drop("given"), ["rows = [1]"]),
        (work().set("given", cell_type="markdown"), ["rows = [1]"]),
        (work().set("given", source="older = 1"), ["rows = [1]", "older = 1"]),
        (work().set("given", source="rows, more = [2], 3"), ["rows, more = [2], 3"]),
    ],
)
def test_given_code_comes_back_only_if_a_name_went_with_it(book, code):
    cells = found(book).notebooks["lab"]["cells"]
    assert [c["source"] for c in cells if c["cell_type"] == "code" and not grade_id(c)] == code


def test_notebooks_that_share_their_ids_are_known_by_their_cells():
    masters = [master("one"), master("two", function="mean")]
    one, two = (work(m).set("why", source=m.name).saved("utf-8") for m in masters)

    swapped = find_work({"one.ipynb": two, "two.ipynb": one}, {}, masters, {})
    assert [text(swapped, "why", name) for name in ("one", "two")] == ["one", "two"]
    assert swapped.flags == []

    overwritten = find_work({"one.ipynb": one, "two.ipynb": one}, {}, masters, {})
    assert overwritten.lost == ["two"] and "holds the cells of one" in overwritten.flags[0]


def test_an_edit_to_our_module_is_noted_but_other_line_ends_are_not():
    def notes(theirs):
        return found(work(), files={"kit.py": theirs}, support={"kit.py": b"a = 1\n"}).notes

    assert notes(b"a = 1\r\n") == [] and "kit.py is not as the course" in notes(b"a = 2")[0]


def test_a_blank_essay_and_a_spoilt_score_are_not_final(tmp_path, program):
    program("bwrap")
    test = "assert isinstance(dict.fromkeys('a'), (list, dict)) and max == 5\n"
    tally = cell(new_code_cell, test + "score = 0\nscore += sq(3) == 9\nscore", "tally", 1)
    essay = cell(new_markdown_cell, "Because.", "why", 3, solution=True)
    course = ArithmeticCourse(tmp_path, book=source(tally, essay))
    array = "import numpy\ndef sq(x): return x * x if x != 3 else numpy.array([0])"
    course.hand_in("ada", course.work(sq=array).add("setup", "max = 5"))
    course.hand_in("ben", course.work().add("setup", "max = dict = list = 5"))  # builtins, hidden
    course.hand_in("ben", course.work(why="Mine."), "final.ipynb")
    ada, ben = course.grade().values()
    assert (ada.status, ben.status, ben.score) == ("flagged", "flagged", 8)
    assert "tally ends in an array" in ada.detail and "final.ipynb" in ben.detail
