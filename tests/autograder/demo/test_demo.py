import shutil

import pytest

from tests.support.assignments import LAB
from tests.support.paths import ROOT


@pytest.mark.full
def test_the_demo_shows_each_case_and_leaves_the_real_class_alone(graded, tmp_path):
    for folder in "source", "tests/answers":
        shutil.copytree(ROOT / folder / LAB, graded.root / folder / LAB)
    with (graded.root / "nbgrader_config.py").open("a") as config:
        config.write(f"c.CourseDirectory.root = {str(graded.root)!r}\n")
        config.write(f"c.CourseDirectory.db_url = {f'sqlite:///{graded.root}/gradebook.db'!r}\n")
        config.write(f"c.Exchange.root = {str(graded.root / 'exchange')!r}\n")
    before, demo = graded.snapshot(), type(graded)(tmp_path / "demo")
    assert "12 invented students" in graded(
        "demo", demo.root, "--assignment", LAB, "--students", 12
    )
    assert graded.snapshot() == before

    [found] = demo.json("report")["assignments"]
    students = {student["student"]: student for student in found["students"]}
    assert (students["demo01"]["score"], students["demo03"]["late_penalty"]) == (100, 20)
    assert (students["demo04"]["status"], students["demo07"]["status"]) == ("missing", "flagged")
    assert not students["demo06"]["late"]
    assert [entry["student"] for entry in found["close_to_reference"]] == ["demo08"]
    assert found["close_to_each_other"][0]["students"] == ["demo11", "demo12"]
    assert all(m["hint"] and m["lesson"] for m in found["mistakes"]) and found["mistakes"]
    assert "Every student here is invented" in (demo.root / "reports/course.html").read_text(
        "utf-8"
    )

    made = demo.snapshot()
    assert "already" in graded("demo", demo.root)
    assert demo.snapshot() == made


def test_a_folder_in_use_is_refused(graded):
    assert "not a demonstration" in graded.refuses("demo", ".")
    assert "real course's files" in graded.refuses("demo", "submitted/new")
