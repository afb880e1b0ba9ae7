"""Collection believes neither the name nor the date that a submission gives itself."""

import json
import os
import shutil
from datetime import UTC, datetime, timedelta

import pytest
from dateutil import tz
from plain_course import CONFIG

from autograder._collect import inbound, verify
from autograder._collect.collect import collect_submissions
from autograder._course.assignment import Assignment
from autograder._course.course import Course as RealCourse
from autograder._course.exchange_record import ExchangeRecord
from looplab import LooplabError

LONG_AGO = "2020-03-01 23:58:00.000000 UTC"
as_root = pytest.mark.skipif(os.geteuid() != 0, reason="giving a folder to another takes root")


def stamp(**shift):
    return f"{datetime.now(UTC) + timedelta(**shift):%Y-%m-%d %H:%M:%S.%f} UTC"


class Course:
    """With the exchange of a demo hub, where times are checked though there is one account."""

    def __init__(self, home):
        self.home, self.exchange = home, home / "exchange/maths"
        (self.exchange / "inbound").mkdir(parents=True)
        (home / "nbgrader_config.py").write_text(CONFIG)
        ExchangeRecord(1, one_account=True).save(self.exchange)

    def configure(self, line):
        (self.home / "nbgrader_config.py").write_text(CONFIG + line)

    def hand_in(self, student, when=None, *, inside=None, work="work", owner=None):
        when = when or stamp()
        folder = self.exchange / "inbound" / f"{student}+sums+{when}+c2FsdA"
        folder.mkdir()
        (folder / "sums.ipynb").write_text(work)
        (folder / "timestamp.txt").write_text(inside or when)
        for path in (folder, *folder.iterdir()) if owner else ():
            os.chown(path, owner, owner)
        return folder

    def collect(self, dry_run=False):
        outcomes, _ = collect_submissions(
            Assignment(RealCourse.load(self.home), "sums"), dry_run=dry_run
        )
        self.details = {outcome.student: outcome.detail for outcome in outcomes}
        return {outcome.student: outcome.status for outcome in outcomes}

    def taken(self, student, name="sums.ipynb"):
        return (self.home / "submitted" / student / "sums" / name).read_text()

    def is_dated_now(self, student):
        return stamp(seconds=-30) < self.taken(student, "timestamp.txt") < stamp(seconds=30)


@pytest.fixture
def course(tmp_path):
    return Course(tmp_path)


@pytest.fixture
def later(monkeypatch):
    """Whatever is written from now on is as good as an hour late."""
    return lambda: monkeypatch.setattr(verify, "COPY_SECONDS", 0)


def test_honest_work_keeps_its_date_and_the_latest_counts(course):
    course.hand_in("007", stamp(seconds=-9), work="first")
    course.hand_in("007", when := stamp(), work="second")
    assert course.collect(dry_run=True) == {"007": "collected"}
    assert sorted(path.name for path in course.home.iterdir()) == ["exchange", "nbgrader_config.py"]
    assert (course.collect(), course.collect()) == ({"007": "collected"}, {"007": "unchanged"})
    assert (course.taken("007"), course.taken("007", "timestamp.txt")) == ("second", when)


@pytest.mark.parametrize(
    ("when", "inside"),
    [(LONG_AGO, None), (None, LONG_AGO), (None, "soon"), ("2999-01-01 00:00:00 UTC", None)],
    ids=["backdated", "only-inside", "garbled-inside", "future"],
)
def test_a_false_time_is_flagged_and_replaced(course, when, inside):
    folder = course.hand_in("ada", when, inside=inside)
    for path in (*folder.iterdir(), folder):
        os.utime(path, (1583107080, 1583107080))  # as far as a student can cover it up
    assert course.collect() == course.collect() == {"ada": "flagged"}
    assert course.is_dated_now("ada") and course.taken("ada") == "work"


def test_work_that_is_edited_inside_the_exchange_is_dated_anew(course, later):
    folder = course.hand_in("ada", when := stamp(seconds=-5))
    course.collect()
    later()
    (folder / "sums.ipynb").chmod(0o644)  # moves the ctime, and changes no work
    assert course.collect() == {"ada": "unchanged"}
    (folder / "sums.ipynb").write_text("better")
    assert course.collect() == {"ada": "flagged"}
    assert course.taken("ada") == "better" and course.taken("ada", "timestamp.txt") > when


@pytest.mark.parametrize(
    "zone", ["America/Los_Angeles", "Europe/Berlin", "Asia/Dubai", "America/Sao_Paulo"]
)
def test_an_honest_stamp_in_a_local_zone_is_not_accused(course, zone):
    course.configure(f"c.Exchange.timezone = {zone!r}")
    course.hand_in("ada", f"{datetime.now(tz.gettz(zone)):%Y-%m-%d %H:%M:%S.%f %Z}")
    assert course.collect() == {"ada": "collected"}
    taken = RealCourse.load(course.home).coursedir.get_existing_timestamp
    age = datetime.now(UTC) - taken(course.home / "submitted/ada/sums").replace(tzinfo=UTC)
    assert abs(age) < timedelta(minutes=1)


def test_a_restored_exchange_accuses_nobody_and_excuses_nothing_after_it(course):
    course.hand_in("ada", LONG_AGO)
    path = course.exchange / ".witness.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"written": 1583107080}))
    assert course.collect() == {"ada": "collected"}
    assert course.taken("ada", "timestamp.txt") == LONG_AGO and "copied" in course.details["ada"]
    course.hand_in("ben", LONG_AGO)
    assert course.collect() == {"ada": "unchanged", "ben": "flagged"}


def test_what_the_instructor_put_there_keeps_its_date(course):
    (course.exchange / ".witness.json").unlink()
    course.hand_in("ada", LONG_AGO)
    assert course.collect() == {"ada": "collected"} and "its date stands" in course.details["ada"]


def test_the_check_of_times_can_be_turned_off(course):
    course.configure("c.Collect.check_time = False")
    course.hand_in("ada", LONG_AGO)
    assert course.collect() == {"ada": "collected"}


@as_root
@pytest.mark.parametrize("students", [{"uid 20001": "ada", "uid 20002": "ben"}, {}])
def test_work_in_anothers_name_never_replaces_theirs(course, monkeypatch, students):
    ExchangeRecord(1, students).save(course.exchange)
    if not students:  # no hub: the accounts are named as the students are
        monkeypatch.setattr(verify, "_account", {20001: "ada", 20002: "ben"}.get)
        monkeypatch.setattr(verify, "_is_account", {"ada", "ben"}.__contains__)
    course.hand_in("ada", stamp(seconds=-5), work="hers", owner=20001)
    forged = course.hand_in("ada", work="sabotage", owner=20002)
    assert course.collect() == {"ada": "collected", "ben": "flagged"}
    assert course.taken("ada") == "hers" and not (course.home / "submitted/ben").exists()
    assert "in the name of ada" in course.details["ben"] and str(forged) in course.details["ben"]
    shutil.rmtree(forged)
    course.hand_in("ben", LONG_AGO, owner=20002)
    assert course.collect()["ben"] == "flagged" and course.is_dated_now("ben")


@as_root
def test_ids_that_are_not_account_names_are_still_collected(course):
    ExchangeRecord().save(course.exchange)
    course.hand_in("s12345", owner=20001)
    assert course.collect() == {"s12345": "collected"} and "uid 20001" in course.details["s12345"]


def test_no_link_is_followed_and_no_pipe_is_read(course):
    (course.home / "source").mkdir()
    (course.home / "source/solution.py").write_text("secret")
    folder = course.hand_in("ada")
    (folder / "file").symlink_to(course.home / "source/solution.py")
    (folder / "folder").symlink_to(course.home / "source")
    os.mkfifo(folder / "pipe")
    (folder.parent / f"ben+sums+{stamp()}").symlink_to(course.home / "source")
    assert course.collect() == {"ada": "collected", "ben": "flagged"}
    taken = sorted(path.name for path in (course.home / "submitted").rglob("*.*"))
    assert (
        taken == ["sums.ipynb", "timestamp.txt"] and "file, folder, pipe" in course.details["ada"]
    )


def test_one_bad_folder_holds_up_nobody(course, monkeypatch):
    monkeypatch.setattr(inbound, "MAX_FILES", 5)
    course.configure("c.CourseDirectory.max_dir_size = 1")
    course.hand_in("ada")
    course.hand_in("undated", "yesterday")
    course.hand_in("huge", work="x" * 2000)
    crowded = course.hand_in("crowded")
    for number in range(5):
        (crowded / str(number)).mkdir()
    (course.hand_in("midway") / "timestamp.txt").unlink()
    (course.exchange / "inbound" / f"file+sums+{stamp()}").touch()
    course.hand_in("..")
    statuses = course.collect()
    assert (statuses.pop("ada"), statuses.pop("midway")) == ("collected", "waiting")
    assert list(statuses.values()) == ["flagged"] * 5
    assert [path.name for path in (course.home / "submitted").iterdir()] == ["ada"]
    assert not (course.home / "sums").exists()


def test_a_later_record_is_refused(course):
    (course.exchange / ".witness.json").write_text('{"format": "looplab.exchange", "version": 9}')
    with pytest.raises(LooplabError, match="Upgrade Looplab"):
        course.collect()
