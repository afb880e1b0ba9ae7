"""The time after which work does not count."""

from contextlib import chdir

import pytest
from nbgrader.exchange.default import ExchangeCollect
from nbgrader.server_extensions.assignment_list.handlers import AssignmentList

from tests.support.classroom import WRONG

from autograder._course.nbgrader_steps import run_exchange

BEFORE, LAST_MINUTE, AFTER = "2020-03-01 12:00", "2020-03-02 23:59", "2020-03-03 00:00"
MISSING = ("missing", "")


@pytest.mark.parametrize("way", ["submit", pytest.param("upload", marks=pytest.mark.full)])
def test_the_last_work_before_it_counts_and_moving_it_takes_effect(dated, way):
    dated("due", "lab", "--cut-off", "2020-03-02")
    attempts = [
        ("ada", dated.work(WRONG), BEFORE),
        ("ada", dated.work(), AFTER),
        ("bo", dated.work(), AFTER),
        ("cy", dated.work(), LAST_MINUTE),
    ]
    said = "".join(str(getattr(dated, way)(*attempt)) for attempt in attempts)
    assert (said + dated("collect", "lab")).count("after the cut-off") == 2
    assert dated.grade()["bo"].status == "too late"
    before_moving = [("graded", "1"), MISSING, ("graded", "2.3")]
    assert dated.results("ada", "bo", "cy") == before_moving
    assert all("after the cut-off" in dated.grades()[s]["notes"] for s in ("ada", "bo"))
    assert dated.grades("--include", "missing")["bo"]["score"] == "0"
    assert dated.column("late_submission_penalty")["bo"] == 3  # for `nbgrader export`
    pages = dated.pages()
    assert "after the cut-off" in pages["ada"] and "bo" not in pages

    dated("due", "lab", "--cut-off", "none")
    assert dated.results("ada", "bo") == [("not yet graded", ""), ("graded", "1.6")]
    dated("grade", "lab")
    assert dated.results("ada") == [("graded", "1.6")]
    assert "bo" in dated("due", "lab", "--cut-off", "1 day").partition("does not count")[2]
    dated("grade", "lab")
    assert dated.results("ada", "bo", "cy") == before_moving


def test_it_respects_extensions_and_teams(dated):
    dated("due", "lab", "--cut-off", "2020-03-02")
    dated("teams", "lab", dated.put("teams.txt", "bo, ed\ncy, di"))
    for student in "ada", "bo", "di":
        dated.submit(student, dated.work(), AFTER)
    dated.submit("cy", dated.work(WRONG), BEFORE)
    dated("collect", "lab")
    dated("grade", "lab")
    assert dated.results("ada", "bo", "ed", "di") == [MISSING] * 3 + [("graded", "1")]
    dated("extend", "lab", "ada", "2d")
    dated("extend", "lab", "ed", "2d")
    assert dated.results("ada", "bo", "ed") == [("graded", "3")] * 3
    assert dated.json("due", "lab")["cut_offs"]["bo"] == "2020-03-03T23:59:00+00:00"
    moved = dated.json("due", "lab", "--cut-off", "1d")
    assert moved["cut_off"] == "2020-03-02T23:59:00+00:00"
    assert moved["cut_offs"]["bo"] == "2020-03-04T23:59:00+00:00"


def test_later_work_in_the_exchange_holds_no_mark_back(graded):
    graded("due", "lab", "--cut-off", "2020-03-02")
    for student in "ada", "ed":
        graded.submit(student, graded.work(WRONG), AFTER)
    assert graded.results("ada", "ed") == [("graded", "7"), MISSING]
    assert all("after the cut-off" in graded.grades()[s]["notes"] for s in ("ada", "ed"))


def test_blackboards_earlier_attempt_counts_and_importing_again_changes_nothing(dated):
    dated("due", "lab", "--cut-off", "2020-03-02")
    attempts = {"01-10": dated.work(WRONG), "01-11": dated.work(), "05-10": dated.work(essay="A")}
    download = dated.zip(
        {f"Lab_ada_attempt_2020-03-{t}-00-00_lab.ipynb": work for t, work in attempts.items()}
    )
    assert "after the cut-off" in dated("import", "lab", download)
    dated("grade", "lab")
    assert dated.json("import", "lab", download)["students"][0]["status"] == "too late"
    assert dated.results("ada") == [("graded", "3")]
    assert len(list(dated.root.glob("submitted/**/lab.ipynb"))) == 3


def test_late_work_with_no_time_is_flagged(dated):
    dated("due", "lab", "--cut-off", "2020-03-02")
    works = {"alderada_LATE_101_1_lab.ipynb": dated.work(), "birchbo_102_2_lab.ipynb": dated.work()}
    dated("import", "lab", dated.zip(works))
    dated("grade", "lab")
    assert dated.results("ada", "bo") == [("flagged", ""), ("graded", "3")]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["lab", "--cut-off", "2020-02-01"], "before the due date"),
        (["lab", "--cut-off", "2"], "no unit"),
        (["lab", "--cut-off", "03/04/2020"], "could be"),
        (["lab", "none", "--cut-off", "1d"], "no due date"),
        (["--cut-off", "1d"], "one assignment"),
    ],
)
def test_refusals(graded, words, cause):
    assert cause in graded.refuses("due", *words)


@pytest.mark.parametrize(("year", "counts"), [(2020, False), (2090, True)])
def test_the_student_is_told_in_the_list_and_on_submitting(course, tmp_path, year, counts):
    course("due", "lab", f"{year}-03-01", "--cut-off", "2 days")
    (folder := tmp_path / "student").mkdir()
    (folder / "nbgrader_config.py").write_text(
        f"c.Exchange.root = {str(course.root / 'exchange')!r}\n"
        f"c.Exchange.cache = {str(tmp_path / 'cache')!r}\n"
        "c.ExchangeFactory.list = 'autograder.deadlines.List'\n"
        "c.ExchangeFactory.fetch_assignment = 'autograder.deadlines.Fetch'\n"
        "c.ExchangeFactory.submit = 'autograder.exchange.Submit'\n"
    )
    page = AssignmentList()
    page.root_dir = str(folder)
    with chdir(folder):
        [row] = page.list_released_assignments()["value"]
        assert f"3 Mar {year}, 23:59 UTC" in row["assignment_id"].partition("cut-off")[2]
        page.fetch_assignment("maths", row["assignment_id"])
        answer = page.submit_assignment("maths", row["assignment_id"])
    assert answer["success"] == counts
    assert counts or "after the cut-off" in answer["value"]
    assert len(list(course.root.glob("exchange/maths/inbound/*+lab+*/lab.ipynb"))) == 1


def test_a_teammates_repeat_after_it_does_not_bring_back_older_work(dated):
    dated("teams", "lab", dated.put("teams.txt", "ada, bo"))
    dated.submit("ada", dated.work(WRONG), BEFORE)
    dated.submit("ada", dated.work(), LAST_MINUTE)
    dated.submit("bo", dated.work(WRONG), AFTER)
    dated("collect", "lab")
    dated("due", "lab", "--cut-off", "1d")
    dated("collect", "lab")
    assert (dated.root / "submitted/bo/lab/lab.ipynb").read_text() == dated.work()


@pytest.mark.full
def test_earlier_work_that_stock_nbgrader_left_in_the_exchange_is_not_missed(dated):
    dated("due", "lab", "--cut-off", "1d")
    dated.submit("ada", dated.work(), BEFORE)
    dated.submit("ada", dated.work(WRONG), AFTER)
    run_exchange(dated.assignment, "Collect", plugins={"collect": ExchangeCollect})
    dated("grade", "lab")
    assert dated.results("ada") == [("not yet graded", "")]
    dated("collect", "lab")
    dated("grade", "lab")
    assert dated.results("ada") == [("graded", "3")]
