import json
import os
import shutil
import struct
import sys
from contextlib import chdir
from datetime import UTC, datetime, timedelta

import pytest
from nbgrader.apps import NbGraderAPI
from nbgrader.converters import Autograde
from nbgrader.server_extensions.assignment_list.handlers import AssignmentList

from autograder._course.assignment import Assignment
from autograder._course.course import Course as RealCourse
from autograder._course.exchange_record import ExchangeRecord
from autograder._course.nbgrader_steps import run_converter
from autograder._policies.due_dates import Policies
from autograder._policies.due_file import describe_due_dates
from autograder._policies.penalties import LateRule, late_penalty
from looplab._workspace.folder import Manifest

PENALTY = "late_submission_penalty"


def test_formgrader_shows_the_date_in_the_courses_zone(course):
    assert "23:59 UTC" in course("due", "lab", "2027-03-01 11:59 PM")
    assert "18:59 EST" in course("timezone", "America/New_York")
    said = course("due", "lab", "1", "March", "2027", "11:59", "PM")
    assert "Mon 1 Mar 2027, 23:59 EST (2027-03-02 04:59 UTC)" in said
    course("release", "lab")
    lab = RealCourse.load(course.home)
    with chdir(course.home):
        shown = NbGraderAPI(lab.coursedir, config=lab.config).get_assignment("lab")
    assert shown["display_duedate"] == "2027-03-01 23:59:00 EST"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["due", "lab", "03/01/2027"], "could be"),
        (["timezone", "Europe/Lodnon"], "Europe/London"),
        (["extend", "lab", "adaa", "2d"], "Did you mean ada?"),
        (["extend", "lab", "ada", "2"], "no unit"),
        (["extend", "lab", "ada", "2020-02-20"], "not after the class's due date"),
        (["late", "--per-day", "0.1"], "0.1% or 10%"),
        (["late", "--per-day", "nan"], "not a percentage"),
        (["late", "--per-day", "10", "--grace", "15"], "not a length"),
    ],
)
def test_refusals(graded, words, cause):
    assert cause in graded.refuses(*words)


def test_dry_runs_foretell_and_write_nothing(graded):
    before = graded.snapshot()
    assert len(graded.json("late", "--per-day", "10%", "--dry-run")["penalties"]) == 2
    for words in ["due", "lab", "none"], ["extend", "lab", "bo", "1d"], ["timezone", "Paris"]:
        graded(*words, "--dry-run")
    graded("teams", "lab", "--size", 3, "--dry-run")
    assert graded.snapshot() == before


@pytest.mark.parametrize(
    ("minutes", "penalty"), [(15, 0), (16, 1), (1455, 1), (1456, 2), (10**5, 3)]
)
def test_days_count_from_the_end_of_the_grace(minutes, penalty):
    rule, late = LateRule(10, 900, cap=30), timedelta(minutes=minutes)
    assert (late_penalty(rule, None, student="bo", late=late, score=8, points=10) or 0) == penalty


def test_the_last_minute_of_the_day_is_on_time():
    terms = Policies(UTC, datetime(2027, 3, 1, 23, 59))
    assert not terms.lateness("a", datetime(2027, 3, 1, 23, 59, 59))
    assert terms.lateness("a", datetime(2027, 3, 2)) == timedelta(minutes=1)


def test_penalties_follow_every_change_with_no_regrade(graded):
    graded("late", "--per-day", "10%")
    assert graded.column(PENALTY) == {"bo": 1.4, "007": 0.7}
    assert graded.json("late", "--grace", "15m", "--cap", "none")["policy"]["cap"] == 100
    assert graded.column(PENALTY) == {"bo": 1.4}
    graded("extend", "lab", "Bo Birch", "1 day")
    graded("extend", "lab", "BO", "1 day")
    assert graded.column("extension") == {"bo": timedelta(days=1)}
    assert graded.column(PENALTY) == {"bo": 0.7}
    graded("extend", "lab", "bo", "none")
    graded("late", "lab", "--per-day", "50%")
    assert (graded.column("extension"), graded.column(PENALTY)) == ({}, {"bo": 3})
    graded("late", "lab", "--clear")
    graded("due", "lab", "2020-03-02")
    assert graded.column(PENALTY) == {"bo": 0.7}
    graded("late", "--clear")
    assert graded.column(PENALTY) == {}


def test_a_length_moves_with_the_due_date_and_a_time_stays(graded):
    graded("timezone", "America/New_York")
    graded("extend", "lab", "ada", "2 days")
    graded("extend", "lab", "bo", "2020-03-10 12:00")
    assert graded.json("due", "lab", "2020-03-07")["extensions"] == {
        "ada": "2020-03-10T03:59:00+00:00",  # still 23:59, though the clocks have changed
        "bo": "2020-03-10T16:00:00+00:00",
    }
    graded("due", "lab", "none")
    assert graded.column("total_seconds_late") == {}


def test_an_extension_before_handing_in_reaches_every_grader(graded):
    graded("late", "--per-day", "10%")
    graded("extend", "lab", "ed", "1d")
    graded.hand_in("ed", graded.work(), "2020-03-04 12:00:00")
    stock = graded.copy(graded.home.parent / "stock")
    button = graded.copy(graded.home.parent / "button")
    graded("grade", "lab", "--student", "ed")
    engine = {"exporter_class": "autograder.formgrader.Engine"}
    run_converter(
        Assignment(RealCourse.load(button.home), "lab"), Autograde, "ed", Autograde=engine
    )
    run_converter(Assignment(RealCourse.load(stock.home), "lab"), Autograde, "ed")
    for course in graded, stock, button:
        assert course.column(PENALTY)["ed"] == 1.4
        assert course.column("extension") == {"ed": timedelta(days=1)}
    assert stock.grades()["ed"]["score"] == "1.6"


def test_a_courses_own_rule_stands_until_there_is_a_policy(graded):
    with (graded.home / "nbgrader_config.py").open("a") as config:
        config.write('c.LateSubmissionPlugin.penalty_method = "zero"\n')
    graded("due", "lab", "2020-03-02")
    assert graded.column(PENALTY) == {"bo": 3}
    graded("extend", "lab", "bo", "1h")
    assert graded.column(PENALTY) == {"bo": 3}
    graded("extend", "lab", "bo", "1d")
    assert graded.column(PENALTY) == {}


def test_students_are_told_their_own_date(course, tmp_path, monkeypatch):
    shutil.rmtree(course.home / "exchange")
    course("due", "lab", "2027-03-01")
    course("extend", "lab", "bo", "2d")
    course("release", "lab")
    Manifest(exchange=str(course.home / "exchange")).save(tmp_path)
    for student, when in [
        ("ada", "Mon 1 Mar 2027, 23:59 UTC"),
        ("stranger", "Mon 1 Mar 2027, 23:59 UTC"),
        ("bo", "Wed 3 Mar 2027, 23:59 UTC, with your extension"),
    ]:
        monkeypatch.setenv("JUPYTERHUB_USER", student)
        assert describe_due_dates(tmp_path) == {"lab": when}
    path = course.home / "exchange/maths/due/bo.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 2}))
    assert "upgrade" in describe_due_dates(tmp_path)["lab"]


def test_the_assignment_list_shows_the_date_and_still_fetches_and_submits(course, tmp_path):
    course("timezone", "Asia/Dubai")
    course("due", "lab", "2027-03-01")
    (folder := tmp_path / "student").mkdir()
    (folder / "nbgrader_config.py").write_text(
        f"c.Exchange.root = {str(course.home / 'exchange')!r}\n"
        f"c.Exchange.cache = {str(tmp_path / 'cache')!r}\n"
        "c.ExchangeFactory.list = 'autograder.deadlines.List'\n"
        "c.ExchangeFactory.fetch_assignment = 'autograder.deadlines.Fetch'\n"
        "c.ExchangeFactory.submit = 'autograder.deadlines.Submit'\n"
    )
    page = AssignmentList()
    page.root_dir = str(folder)
    with chdir(folder):
        [row] = page.list_released_assignments()["value"]
        assert row["assignment_id"] == "lab · due Mon 1 Mar 2027, 23:59 Dubai time"
        assert page.fetch_assignment("maths", row["assignment_id"])["success"]
        assert page.submit_assignment("maths", row["assignment_id"])["success"]
    assert len(list(course.home.glob("exchange/maths/inbound/*+lab+*/lab.ipynb"))) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="access lists are set on Linux only")
def test_an_extension_is_for_its_students_account_alone(course):
    import pwd

    ExchangeRecord(students={"nobody": "bo"}).save(course.home / "exchange/maths")
    course("due", "lab", "2027-03-01")
    path = course.home / "exchange/maths/due/bo.json"
    rights = os.getxattr(path, "system.posix_acl_access")
    assert struct.pack("<HHI", 2, 4, pwd.getpwnam("nobody").pw_uid) in rights
    assert path.stat().st_mode & 0o007 == 0
