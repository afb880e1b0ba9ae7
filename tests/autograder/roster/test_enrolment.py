import pytest

from autograder._roster.read import read_class_list


@pytest.mark.parametrize(
    ("heading", "states"),
    [
        ("Status", {"Dropped": "left", "ENROLLED": "enrolled", "": "not given", "W": "unknown"}),
        ("Status", {"Not current": "left", "Suspended": "left", "Wait Listed": "waiting"}),
        ("Status", {"Drop pending": "unknown", "Not dropped": "unknown", "Auditing": "enrolled"}),
        ("Registration Status", {"**Web Registered**": "enrolled", "Drop/Delete": "left"}),
        ("Enrolment status", {"Withdrawn (W)": "left", "Dropped (was enrolled)": "left"}),
        ("Status Note", {"Withdrawn 10/03/2026": "left", "Incomplete": "unknown"}),
        ("enrollment_state", {"inactive": "left", "active": "enrolled", "invited": "enrolled"}),
        ("Availability", {"No": "left", "Yes": "enrolled"}),
        ("Suspended", {"Yes": "left", "0": "enrolled", "": "not given"}),
        ("Drop Date", {"2026-10-03": "unknown", "-": "not given"}),
        ("Fee status", {"Cancelled": "not given"}),
        ("Identifier,Full name,Status", {"Participant 1,A B,No submission": "not given"}),
    ],
)
def test_statuses(tmp_path, heading, states):
    rows = "".join(f"s{n},{value}\n" for n, value in enumerate(states))
    (path := tmp_path / "list.csv").write_text(f"id,{heading}\n{rows}")
    assert [person.status.state for person in read_class_list(path).people] == [*states.values()]


def test_leaving_loses_nothing_and_can_be_undone(graded):
    text = "id,status\nada,Dropped\ned,Withdrawn\nfay,Dropped\ngus,WX\nbo,Dropped\nbo,Enrolled\n"
    said = graded("roster", graded.put("list.csv", text))
    assert "ada (Dropped), ed (Withdrawn)" in said and "left the class: fay (Dropped)" in said
    assert "'WX' is not known, so it was ignored for gus" in said
    rows = graded.grades("--include", "missing")
    assert {*rows} == {"007", "ada", "bo", "cy", "di", "gus"}
    assert (rows["ada"]["score"], rows["ada"]["notes"]) == ("7", "left the class (Dropped)")
    assert "left" not in rows["bo"]["notes"] and "left the class (Withdrawn)" in graded("roster")
    assert "may be so for ada." in graded("export", "lab", "--format", "moodle", exit=1)
    assert "ed is in this file, and still counts" in graded("roster", "roster.csv")
    back = graded.json("roster", graded.put("list.csv", "id,status\ned,Enrolled"))
    assert back["returned"] == ["ed"] and graded.grades()["ed"]["status"] == "missing"


def test_work_that_is_not_collected_yet_is_not_hidden(course):
    course("roster", course.put("list.csv", "id,status\ned,Dropped"))
    course.put("exchange/maths/inbound/ed+lab+2020-03-01 10:00:00.0 UTC+x/lab.ipynb", "")
    assert course.grades()["ed"]["status"] == "not yet graded"


def test_teams_are_made_of_those_who_stay(course):
    text = "id,status,team\nada,,A\nbo,,A\ned,Dropped,\nfay,Dropped,A"
    course("roster", path := course.put("list.csv", text))
    assert course.json("teams", "lab", path)["teams"] == {"A": ["ada", "bo"]}
    assert course.json("teams", "lab", "--size", 3)["teams"]["Team 1"] == ["007", "cy", "di"]


@pytest.mark.parametrize("text", ["id,name\nada,\nDropped,\nbo,", "ada\nWithdrawn students:\nbo"])
def test_a_subheading_of_those_who_left_is_refused(course, text):
    assert "students who have left" in course.refuses("roster", course.put("list.csv", text))
