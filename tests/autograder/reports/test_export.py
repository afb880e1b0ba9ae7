import openpyxl
import pytest

CANVAS = """Student,ID,SIS Login ID,Section,Lab 10 (54),Lab (55)
    Points Possible,,,,5.00,14.00
"Alder, Ada",101,ada,A,1,
"Cedar, Cy",103,cy,A,1,
"Elm, Ed",105,ed,A,1,EX
"""


def states(course, *options):
    return {id: (row["status"], row["score"]) for id, row in course.grades(*options).items()}


def test_only_a_real_zero_is_zero(graded):
    assert states(graded) == {
        "007": ("not yet marked", ""),
        "ada": ("graded", "7"),
        "bo": ("graded", "3"),
        "cy": ("graded", "0"),
        "di": ("flagged", ""),
        "ed": ("missing", ""),
    }
    rows = graded.grades()
    assert [rows["007"][question] for question in ("small", "large", "why")] == ["1", "0", ""]
    assert rows["di"]["small"] == "" and "not a whole notebook" in rows["di"]["notes"]
    asked = states(graded, "--include", "missing,unmarked")
    assert [asked[id][1] for id in ("ed", "007", "di")] == ["0", "1", ""]


def test_work_that_is_waiting_is_neither_missing_nor_scored(graded):
    graded.hand_in("ada", graded.work("pass"))
    graded("roster", graded.put("list.txt", "fay"))
    graded("extend", "lab", "fay", "2199-01-01")
    graded.put("exchange/maths/inbound/ed+lab+2020-03-01 10:00:00.0 UTC+x/lab.ipynb", "")
    found = states(graded, "--include", "missing")
    assert found["ada"] == found["ed"] == ("not yet graded", "")
    assert found["fay"] == ("not due yet", "")


def test_formgraders_flag_holds_a_grade_back_until_it_is_lowered(graded):
    with graded.gradebook() as gradebook:
        gradebook.find_submission_notebook("lab", "lab", "ada").flagged = True
        gradebook.find_submission_notebook("lab", "lab", "di").flagged = False
        gradebook.db.commit()
    found = states(graded)
    assert (found["ada"], found["di"]) == (("flagged", ""), ("not yet marked", ""))


def test_canvas_gets_its_own_ids_column_and_scale(graded):
    template = graded.put("canvas.csv", CANVAS)
    assert graded.table("lab", "--template", template, exit=1) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Lab (55)"],
        ["    Points Possible", "", "", "", "", "14"],
        ["Alder, Ada", "101", "", "ada", "A", "14"],
        ["Cedar, Cy", "103", "", "cy", "A", "0"],
        ["Elm, Ed", "105", "", "ed", "A", "EX"],
    ]
    graded("roster", template)
    rows = graded.table("lab", "--format", "canvas", "--column", "lab 10", exit=1)
    assert rows[0][-1] == "Lab 10 (54)"
    assert {row[1]: row[-1] for row in rows[2:] if row[-1]} == {
        "101": "5",
        "102": "2.14",
        "103": "0",
    }
    assert "Lab (55)" in graded.refuses("export", "lab", "--format", "canvas", "--column", "Quiz")


def test_what_the_lms_holds_gives_way_only_to_an_earned_score(graded):
    held = {"ada": "B+", "bo": "ex", "007": "85%", "di": "complete", "ed": "EX"}
    numbers = {"ada": 101, "bo": 102, "di": 104, "ed": 105, "007": 106}
    rows = "".join(f",{numbers[id]},{id},A,{grade}\n" for id, grade in held.items())
    template = graded.put("t.csv", f"Student,ID,SIS Login ID,Section,Lab review (7)\n{rows}")
    said = graded("export", "lab", "--template", template, "--include", "missing", exit=1)
    lines = (graded.root / "exports/lab-canvas.csv").read_text("utf-8").splitlines()[2:]
    assert {line.split(",")[-3]: line.split(",")[-1] for line in lines} == held | {"ada": "7"}
    assert "1 scores" in said and "kept for: 007 85%, bo ex, di complete, ed EX" in said
    assert "goes in the column 'Lab review (7)'" in said


def test_blackboard_gets_quoted_values_and_its_own_usernames(graded):
    title = "Lab [Total Pts: 70 Score] |881"
    text = f"Last Name,First Name,Username,Student ID,Availability,{title}\nAlder,Ada,Ada,01,Yes,\n"
    graded("roster", graded.put("bb.xls", text.replace(",", "\t").encode("utf-16")))
    graded("export", "lab", "--format", "blackboard", exit=1)
    lines = (graded.root / "exports/lab-blackboard.csv").read_text("utf-8-sig").splitlines()
    assert lines[0] == f'"Last Name","First Name","Username","Student ID","{title}"'
    assert '"Alder","Ada","Ada","01","70"' in lines and '"Elm","Ed","ed","",""' in lines


def test_moodle_gets_addresses_and_penalties_are_taken_off(graded):
    graded("late", "--per-day", "10%")
    rows = graded.table("--format", "moodle", exit=1)
    assert rows[0] == ["First name", "Last name", "ID number", "Email address", "lab"]
    assert ["Bo", "Birch", "", "bo@example.edu", "1.6"] in rows


def test_the_whole_course_has_a_status_beside_each_score(graded):
    head, *rows = graded.table()
    assert head[-2:] == ["lab", "lab status"] and rows[-1][-2:] == ["", "missing"]


@pytest.mark.parametrize("name", ['=HYPERLINK("x")', "+1", "-1+1", "@SUM(A1)"])
def test_names_stay_text(graded, name):
    graded("roster", graded.put("new.csv", f"id;last name\nada;{name}\n"))
    assert graded.grades()["ada"]["last_name"] == f"'{name}"
    assert graded.table("lab", "--format", "canvas", exit=1)[3][0] == f"'{name}, Ada"
    graded("export", "lab", "-o", "grades.xlsx")
    sheet = openpyxl.load_workbook(graded.root / "grades.xlsx").active
    assert (sheet["B3"].value, sheet["B3"].data_type, sheet["A2"].value) == (name, "s", "007")
    assert sheet["G3"].value == 7
