"""Every command, page and plugin shows the one mark that `read_marks` works out."""

import re

from nbgrader.converters import GenerateFeedback

from autograder._course.nbgrader_steps import run_converter


def heading(course, student):
    page = (course.root / f"feedback/{student}/lab/lab.html").read_text("utf-8")
    return float(re.search(r"<h1>([\d.-]+) / 7</h1>", page)[1])


def press_formgraders_button(course, student):
    plugin = {"exporter_class": "autograder.feedback.FeedbackPage"}
    run_converter(course.assignment, GenerateFeedback, student, GenerateFeedback=plugin)


def score_in(result, student):
    return next(each["score"] for each in result["students"] if each["student"] == student)


def test_a_late_teams_manual_mark_is_the_same_everywhere(graded):
    graded("late", "--per-day", "10%")
    graded("teams", "lab", graded.put("teams.txt", "bo, ed"))
    graded("grade", "lab", exit=1)
    graded.mark("bo", 2)
    expected = 3 + 2 - 1.4  # the code, the essay, and two days at a tenth of 7 points

    press_formgraders_button(graded, "ed")  # before any command has shared bo's mark
    assert heading(graded, "ed") == expected
    assert score_in(graded.json("grade", "lab", exit=1), "ed") == expected
    assert score_in(graded.json("feedback", "lab"), "ed") == expected
    assert heading(graded, "ed") == heading(graded, "bo") == expected
    assert score_in(graded.json("report", "lab")["assignments"][0], "ed") == expected
    assert float(graded.grades()["ed"]["score"]) == expected


def test_a_penalty_never_takes_a_page_below_the_zero_that_is_exported(graded):
    with graded.gradebook() as gradebook:  # as a plugin left it, before a marker lowered the score
        gradebook.find_submission_notebook("lab", "lab", "bo").late_submission_penalty = 5
        gradebook.db.commit()
    assert score_in(graded.json("feedback", "lab"), "bo") == heading(graded, "bo") == 0
    assert graded.grades()["bo"]["score"] == "0"


def test_formgraders_page_for_replaced_work_still_shows_what_was_graded(graded):
    graded.hand_in("ada", graded.work("def double(n):\n    return 0"), "2020-03-05 12:00:00")
    press_formgraders_button(graded, "ada")
    assert heading(graded, "ada") == 7
    assert "Handed in" not in (graded.root / "feedback/ada/lab/lab.html").read_text("utf-8")
    assert graded.grades()["ada"]["status"] == "not yet graded"
