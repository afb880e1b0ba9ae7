"""Feedback has what a test's visible lines printed, and nothing that its hidden lines did."""

import html

import pytest
from nbformat.v4 import new_code_cell

from tests.support.arithmetic_course import WRONG_NEG, ArithmeticCourse, source
from tests.support.plain_course import cell

BEGIN, END = "### BEGIN HIDDEN TESTS", "### END HIDDEN TESTS"
HELPER = """def trial(n):
    if neg(n) != -n:
        print(f"<wrong> for {n}")
    return neg(n) == -n
"""
TESTS = {
    "visible": f"{HELPER}trial(0) + trial(11)",
    "shared": f"{HELPER}score = trial(0) + trial(22)\n{BEGIN}\nscore += trial(8128)\n{END}\n"
    'print("Try " + str(8128 + score))\nprint("Look at signs.")\nscore',
    "early": f"trial(33)\nassert False\n{BEGIN}\ntrial(8128)\n{END}",
    "in-a-list": f"cases = [\n    0,\n    {BEGIN}\n    8128,\n    {END}\n]\nsum(map(trial, cases))",
    "in-a-loop": f"for n in 0, 1:\n    assert not n\n    {BEGIN}\n    trial(8128)\n    {END}",
    "cleared": f"trial(0)\n{BEGIN}\nfrom IPython.display import clear_output\nclear_output()\n"
    f"assert trial(8128)\n{END}",
    "shown": "from IPython.display import Markdown, display\ndisplay(Markdown('Half is right'))\n1",
    "magic": f"%%time\ntrial(0)\n{BEGIN}\nassert trial(8128)\n{END}",
    "in-a-block": f"trial(44)\nif True:\n    {BEGIN}\n    assert trial(8128)\n    {END}",
    "passes": "print('All is well')",
}


@pytest.fixture(scope="module")
def course(tmp_path_factory, program):
    program("bwrap")
    more = [cell(new_code_cell, text, id, 3) for id, text in TESTS.items()]
    course = ArithmeticCourse(tmp_path_factory.mktemp("printed"), book=source(*more))
    course.hand_in("ada", course.work(neg=WRONG_NEG))
    assert course.scores() == {"ada": ("graded", 5 + 1 + 1 + 1 + 1 + 3)}
    return course


def test_the_page_has_the_visible_text_only(course):
    page = course.pages()["ada"]
    for n in 11, 22, 33, 44:
        assert html.escape(f"<wrong> for {n}") in page
    assert "Look at signs." in page and "Half is right" in page
    assert not any(text in page for text in ("8128", "8129", "All is well"))


def test_the_graded_notebook_has_the_tests_as_they_were_written(course):
    cells = {each["id"]: each for each in course.graded("ada")["cells"]}
    assert {id: cells[id]["source"] for id in TESTS} == TESTS
    assert "divider" not in str(cells["shared"])


def test_check_shows_it_too(course):
    assert "Printed   <wrong> for 11" in course("check", "submitted/ada/lab/lab.ipynb", exit=1)
