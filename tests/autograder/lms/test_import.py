import io
import stat
import zipfile

import pytest

from autograder._lms import archives

WORKSHEET = """\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade",\
"Last modified (submission)","Last modified (grade)"
"Participant 31","Ada Alder",ada@example.edu,Submitted,,14.00,"Sunday, 1 March 2020, 11:58 PM",-
"Participant 32","Ada Alder",bo@example.edu,"No submission",,14.00,-,-
"""


def filed(course):
    top = course.root / "submitted"
    paths = (path for path in top.glob("[!.]*/**/[!.]*") if path.is_file())
    return {path.relative_to(top).as_posix(): path.read_text() for path in paths}


def test_canvas(course):
    download = course.zip(
        {
            "submissions/alderada_101_9001_lab-1.ipynb": "A",
            "submissions/mullerzoe_LATE_106_9002_my_2_3_lab.ipynb": "Z",
            "submissions/mullerzoe_LATE_106_9003_data.csv": "D",
            "__MACOSX/submissions/._alderada_101_9001_lab-1.ipynb": "",
            "submissions/studenttest_900_9005_lab.ipynb": "T",
            "submissions/stranger_999_9004_lab.ipynb": "S",
        }
    )
    before = course.snapshot()
    course("import", "lab", download, "--dry-run", exit=1)
    assert course.snapshot() == before
    said = course("import", "lab", download, exit=1)
    assert filed(course) == {
        "ada/lab/lab.ipynb": "A",
        "007/lab/lab.ipynb": "Z",
        "007/lab/data.csv": "D",
    }
    assert "nobody on the roster has the Canvas ID 999" in said and "no late penalty" in said
    assert said.count("Not imported") == 1 and "Canvas's test student" in said
    assert "marked late by the LMS" in course.grades()["007"]["notes"]


def test_a_folder_is_not_taken_for_a_student(course):
    files = {"birchbo_102_1_lab.ipynb": "B", "cedarcy_103_2_unpacked/lab_1_2_x.ipynb": "C"}
    course("import", "lab", course.zip({f"cs_101_2026_fall/{n}": t for n, t in files.items()}))
    assert filed(course) == {"bo/lab/lab.ipynb": "B", "cy/lab/lab.ipynb": "C"}


def test_canvas_by_name_is_only_for_a_student_with_no_number(course):
    course("roster", course.put("list.csv", "id,name\nfay,Fay Fir"))
    download = course.zip({"firfay_201_1_lab.ipynb": "F", "alderada_202_2_lab.ipynb": "another"})
    course("import", "lab", download, exit=1)
    assert filed(course) == {"fay/lab/lab.ipynb": "F"}


def test_a_repeat_changes_nothing_and_no_work_is_lost(course):
    def bring(serial, text):
        download = course.zip({f"alderada_101_{serial}_lab.ipynb": text})
        return course.json("import", "lab", download)["students"][0]["status"]

    statuses = [bring(1, "old"), bring(1, "old"), bring(2, "new"), bring(1, "old")]
    assert statuses == ["imported", "unchanged", "updated", "unchanged"]
    assert filed(course) == {"ada/lab/lab.ipynb": "new"}
    assert (course.root / "submitted/.earlier/lab/ada/1/lab.ipynb").read_text() == "old"


@pytest.mark.parametrize("joint", ["_/", "/", "_"])
def test_moodle_by_name(course, joint):
    course(
        "import", "lab", course.zip({f"Zoe Muller_101_assignsubmission_file{joint}a.ipynb": "Z"})
    )
    assert filed(course) == {"007/lab/lab.ipynb": "Z"}


@pytest.mark.parametrize(
    ("names", "ids"),
    [
        (["Mary-Ada Alder", "Bo Birch"], {"bo"}),
        (["Group A-Ada Alder"], {"ada"}),
        (["Owls-Ada Alder", "Larks-Bo Birch"], {"ada", "bo"}),
    ],
)
def test_a_hyphen_is_a_groups_only_with_evidence(course, names, ids):
    files = {f"{name}_{n}_assignsubmission_file/lab.ipynb": "" for n, name in enumerate(names)}
    course("import", "lab", course.zip(files), exit=len(names) - len(ids))
    assert {path.split("/")[0] for path in filed(course)} == ids


def test_names_in_a_zip_from_windows():
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("Soren Odegard", "")
    data = file.getvalue().replace(b"Soren Odegard", "Søren Ødegård".encode("cp850"))
    assert next(archives.list_entries(zipfile.ZipFile(io.BytesIO(data)))).name == "Søren Ødegård"


def test_namesakes_need_moodles_worksheet_which_gives_the_times(course):
    download = course.zip(
        {f"Ada Alder_{n}_assignsubmission_file/lab.ipynb": f"{n}" for n in (31, 32)}
    )
    assert "--worksheet" in course("import", "lab", download, exit=1)
    assert filed(course) == {}
    course("timezone", "Europe/Paris")
    course("import", "lab", download, "--worksheet", course.put("sheet.csv", WORKSHEET))
    assert filed(course) == {
        "ada/lab/lab.ipynb": "31",
        "ada/lab/timestamp.txt": "2020-03-01 22:58:00.000000 UTC",
        "bo/lab/lab.ipynb": "32",
    }


def test_a_worksheet_has_to_be_the_downloads_own(course):
    def bring(number, text):
        download = course.zip({f"Ada Alder_{number}_assignsubmission_file/lab.ipynb": text})
        return "import", "lab", download, "--worksheet", sheet

    sheet = course.put("sheet.csv", WORKSHEET)
    assert "participant 11 in the download, and 31" in course.refuses(*bring(11, "old"))
    course(*bring(31, "old"))
    for _ in range(2):
        assert "give a newer sheet" in course(*bring(31, "new"), exit=1)
    assert filed(course) == {"ada/lab/lab.ipynb": "new"}
    course.put("sheet.csv", WORKSHEET.replace("Sunday, 1 March", "Monday, 2 March"))
    assert "handed in Mon 2 Mar" in course(*bring(31, "new"))


def test_a_sheet_of_times(course):
    times = "id,submitted\nada,11/1/2020 23:50\nada,10/13/2020 9:00\nboo,10/2/2020 9:00\n"
    download = course.zip({"alderada_101_1_lab.ipynb": "A", "birchbo_102_2_lab.ipynb": "B"})
    said = course("import", "lab", download, "--worksheet", course.put("t.csv", times))
    assert "Sun 1 Nov 2020, 23:50" in said
    assert "boo is not on the roster" in said and "no time for the work of bo," in said


def test_the_worksheet_goes_back_with_the_grades(graded):
    held = "Participant 33,Ed Elm,ed@example.edu,No submission,6.00,14.00,-,-\n"
    rows = graded.table("lab", "--template", graded.put("sheet.csv", WORKSHEET + held), exit=1)
    assert [row[:-1] for row in rows] == [
        ["Identifier", "Full name", "Email address", "Grade", "Maximum Grade"],
        ["Participant 31", "Ada Alder", "ada@example.edu", "14", "14"],
        ["Participant 32", "Ada Alder", "bo@example.edu", "6", "14"],
        ["Participant 33", "Ed Elm", "ed@example.edu", "6.00", "14"],
    ]
    assert (rows[0][-1], rows[3][-1]) == ("Last modified (grade)", "-")


@pytest.mark.parametrize("receipts", [True, False])
def test_blackboard_takes_the_last_attempt_with_a_notebook(course, receipts):
    course("roster", course.put("list.txt", "x_ada"))
    course("timezone", "America/New_York")
    files = {
        "Lab_1_ada_attempt_2020-03-01-10-00-00_lab.ipynb": "first",
        "Lab_1_ada_attempt_2020-03-01-23-00-00_lab(1).ipynb": "second",
        "Lab_1_ada_attempt_2020-03-02-09-00-00_lab.ipynb.pdf": "third",
        "Lab_1_ada_attempt_2020-03-02-10-00-00_figures.zip": "fourth",
        "Lab_1_x_ada_attempt_2020-03-01-10-00-00_lab.ipynb": "X",
    }
    files |= {"Lab_1_ada_attempt_2020-03-01-23-00-00.txt": "Name: A (ada)\r\n"} if receipts else {}
    assert "a later attempt has no notebook" in course("import", "lab", course.zip(files))
    assert filed(course) == {
        "ada/lab/lab.ipynb": "second",
        "ada/lab/timestamp.txt": "2020-03-02 04:00:00.000000 UTC",
        "x_ada/lab/lab.ipynb": "X",
        "x_ada/lab/timestamp.txt": "2020-03-01 15:00:00.000000 UTC",
    }


def test_only_this_assignments_notebook_displaces_one(course):
    def bring(serial, **names):
        numbers = {"ada": 101, "bo": 102}
        files = {f"x_{numbers[id]}_{serial}_{name}": name for id, name in names.items()}
        return "import", "lab", course.zip(files)

    course.put("source/quiz/quiz.ipynb", '{"grade_id": "q1"}')
    for files in (
        {"alderada_101_1_quiz-1.ipynb": ""},
        {"alderada_101_1_Untitled.ipynb": '{"grade_id": "q1"}'},
        {"Quiz_ada_attempt_2020-03-01-10-00-00_mine.ipynb": ""},
    ):
        assert "work for quiz, not for lab" in course.refuses("import", "lab", course.zip(files))
    said = course(*bring(5, ada="lab.ipynb", bo="quiz.ipynb"), exit=1)
    assert "it has the notebook of quiz" in said
    assert "has no notebook, so" in course(*bring(6, ada="report.pdf"))
    course(*bring(4, bo="lab.ipynb"))
    course("import", "lab", course.zip({"cedarcy_103_7_quiz.ipynb": course.work()}))  # misnamed
    assert {*filed(course)} == {"ada/lab/lab.ipynb", "bo/lab/lab.ipynb", "cy/lab/quiz.ipynb"}


def test_a_teams_work_is_the_latest_or_else_in_doubt(course):
    course("teams", "lab", course.put("teams.txt", "ada, bo\ncy, di"))
    draft, final = course.work("draft"), course.work("final")
    download = course.zip({"alderada_101_1_lab.ipynb": draft, "birchbo_102_2_lab.ipynb": final})
    course("import", "lab", download)
    assert filed(course)["ada/lab/lab.ipynb"] == final
    works = {"Cy Cedar_1": draft, "Di Damson_2": final}
    download = course.zip({f"{n}_assignsubmission_file/lab.ipynb": t for n, t in works.items()})
    assert "that of di differs and may be later" in course("import", "lab", download, exit=1)
    assert course.grades()["cy"]["status"] == "flagged"
    times = course.put("t.csv", "id,submitted\ncy,2020-03-01 10:00\ndi,2020-03-01 11:00")
    course("import", "lab", download, "--worksheet", times)
    assert filed(course)["cy/lab/lab.ipynb"] == final


def test_a_students_own_zip_is_opened_but_cannot_set_its_time(course):
    with zipfile.ZipFile(own := io.BytesIO(), "w") as file:
        for name in "lab.ipynb", "timestamp.txt", "data/a.csv", ".ipynb_checkpoints/b.ipynb":
            file.writestr(f"lab/{name}", "2001-01-01")
    course("import", "lab", course.zip({"alderada_101_1_work.zip": own.getvalue()}))
    assert {*filed(course)} == {"ada/lab/lab.ipynb", "ada/lab/data/a.csv"}


def test_nothing_is_written_outside_the_students_folder(course):
    link = zipfile.ZipInfo("alderada_101_9_link")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    names = ["../../../../up", "..\\..\\up", str(course.root.parent / "up"), "C:/up", "lab.ipynb/x"]
    files = {"alderada_101_1_lab.ipynb": "A", link: "lab.ipynb", "../birchbo_102_1_lab.ipynb": ""}
    download = course.zip(files | {f"alderada_101_2_{name}": "x" for name in names})
    done = course.json("import", "lab", download, exit=1)
    assert filed(course) == {"ada/lab/lab.ipynb": "A"}
    assert list(course.root.parent.rglob("up")) == []
    assert done["students"][0]["detail"].count("left out") == 6 and len(done["strays"]) == 1


def test_work_that_is_too_large_is_flagged_and_not_missing(course, monkeypatch):
    download = course.zip({"alderada_101_1_lab.ipynb": " " * 2**20, "birchbo_102_2_lab.ipynb": "B"})
    course("import", "lab", download, "--max-mb", 1, exit=1)
    assert filed(course) == {"bo/lab/lab.ipynb": "B"}
    assert course.grades()["ada"]["status"] == "flagged"
    course("import", "lab", download)
    assert course.grades()["ada"]["status"] == "not yet graded"
    monkeypatch.setattr(archives, "MAX_TOTAL_BYTES", 10**6)
    assert "in parts" in course.refuses("import", "lab", download)


def test_other_files_are_refused(course):
    assert "not a download" in course.refuses("import", "lab", course.zip({"lab.ipynb": ""}))
    assert "not a whole zip" in course.refuses("import", "lab", "roster.csv")
    download, times = course.zip({"a_101_1_lab.ipynb": ""}), "id,submitted\nada,03/01/2020 10:00"
    said = course.refuses("import", "lab", download, "--worksheet", course.put("t.csv", times))
    assert "row 2" in said and "3 January 2020 or 1 March 2020" in said
