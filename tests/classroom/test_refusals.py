"""Odd files and dates are refused with a cause and a fix, and similar valid ones are read."""

import io
import zipfile

import openpyxl
import pytest

TEN = "2020-03-01 10:00"


def two_sheets():
    book = openpyxl.Workbook()
    for sheet in book.active, book.create_sheet("Other"):
        sheet.append(["id", "team"])
        sheet.append(["ada", "Owls"])
    book.save(data := io.BytesIO())
    return data.getvalue()


def zipped_list():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("class.csv", "id\nfay")
    return data.getvalue()


def command(course, name, content):
    """Return the words of the command that reads a file with this content."""
    path = course.put("file.csv", content)
    download = course.zip({"alderada_101_1_lab.ipynb": course.work()})
    return {
        "roster": ("roster", path),
        "teams": ("teams", "lab", path),
        "import": ("import", "lab", download, "--worksheet", path),
        "export": ("export", "lab", "--template", path),
    }[name]


@pytest.mark.parametrize(
    ("name", "content", "cause", "fix"),
    [
        ("roster", "<!DOCTYPE html>\n<html>Log in</html>", "is a web page", "Save the table"),
        ("roster", '[{"id": "fay"}]', "is JSON", "Save the table"),
        ("roster", "{\\rtf1\\ansi\nfay}", "is a rich text document", "Save the table"),
        pytest.param("roster", zipped_list(), "as a workbook", "unpack it", id="zip"),
        ("roster", "id,fay,gus\nname,Fay Fir,Gus Gorse", "row 2: 'name' looks like", "first row"),
        ("roster", "Student,91\nStudent,92", "row 2: 'Student' looks like", "first row"),
        ("roster", "id,name\n#REF!,Fay", "row 2: #REF! is a spreadsheet's error", "the formula"),
        ("roster", "fay\n#REF!\ngus", "row 2: #REF! is a spreadsheet's error", "the formula"),
        ("roster", "id,name\n2-Mar,Fay Fir", "into the date 2-Mar", "store ids as text"),
        ("roster", "id,first,last,email\nGus,Gorse,g@u.edu", "row 2: g@u.edu is under", "missing"),
        ("roster", "id,name,email\nfay,f@u.edu,Fay Fir", "row 2: f@u.edu is under", "its heading"),
        ("roster", "Badge,Who\nx1,Fay", "no heading says", "--id-column"),
        ("roster", "Fay Fir\nGus Gorse", "cannot be an id", "one id or address per line"),
        ("teams", "team,id\nOwls,ada\n,bo\nCats,cy\n,di", "may be merged", "each member's row"),
        ("teams", "id,team\nada,#REF!\nbo,#REF!", "row 2: #REF! is a spreadsheet's", "formula"),
        ("teams", 'id,team\nada,"A, B"\nbo,A\ncy,B', "row 2: 'A, B' is several", "in one team"),
        ("teams", "id,team\nada,Owls\nbo,Owls.", "row 3: 'Owls' and 'Owls.'", "Spell them"),
        ("teams", "Team 1: ada\nTeam01: bo", "row 2: 'Team 1' and 'Team01'", "Spell them"),
        ("teams", "Owls,Cats\nada,cy\nbo,di", "called 'Owls'", "`Owls: ada, bo`"),
        ("teams", "id,squad\nada,A\nbo,A", "called 'squad'", "`id,team`"),
        ("import", "id,submitted,time\nada,2020-03-01,10:00", "'submitted' and 'time'", "Keep one"),
        ("import", f"id,submitted (PST)\nada,{TEN}", "the sheet says PST", "PST after each"),
        ("import", f"id,submitted,Time zone\nada,{TEN},CET", "the sheet says CET", "CET after"),
        ("import", "id,submitted\nada,1970-01-01 00:00", "for no time", "Empty the cell"),
        ("import", "id,submitted\nada,43891.5", "Cannot use '43891.5'", "2027-03-01 23:59"),
    ],
)
def test_an_odd_file_is_refused(course, name, content, cause, fix):
    said = course.refuses(*command(course, name, content))
    assert cause in said and fix in said


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("roster", "<html@u.edu>", "Added: html"),
        ("roster", "id,room\nsid,A\nfay,B", "Added: sid, fay"),
        ("roster", "id,name,average\nfay,#N/A,#DIV/0!", "Added: fay"),
        ("roster", "id,name,email\nfay,f@u.edu,f@u.edu", "Added: fay"),
        ("teams", "id,team\nada,Owls\ncy,\nbo,Owls\ndi,", "Owls: ada, bo"),
        ("teams", 'id,team\nada,"Ready, Go"\nbo,1.1\ncy,11\ndi,C\ned,C++', "Ready, Go: ada"),
        ("import", f"id,submitted (UTC)\nada,{TEN}", "10:00 UTC"),
        ("import", f"id,submitted (latest)\nada,{TEN}", "10:00 UTC"),
        ("import", f"id,submitted (PST)\nada,{TEN} PST", "18:00 UTC"),
        ("import", f"id,timestamp,submitted\nada,{TEN},yes", "10:00 UTC"),
    ],
)
def test_a_file_that_only_looks_odd_is_read(course, name, content, expected):
    assert expected in course(*command(course, name, content))


@pytest.mark.parametrize(
    ("content", "option", "other_fix"),
    [
        pytest.param(two_sheets(), "--sheet", "Save one of them as a CSV file", id="sheets"),
        ("id,Student number,team\nada,17,A", "--id-column", "Keep only one of them"),
        ("id,team\na*,A", "--id-column", "Correct those rows"),
        (b"\x1f\x8b\x08\x00\x81\x8d\xff\x00\x90", "--encoding", "Save it as CSV UTF-8"),
    ],
)
def test_an_option_is_suggested_only_by_the_command_that_has_it(course, content, option, other_fix):
    assert option in course.refuses(*command(course, "roster", content))
    for name in ("teams", "import", "export"):
        said = course.refuses(*command(course, name, content))
        assert other_fix in said and option not in said


def test_a_guessed_encoding_is_noted_without_an_option_that_teams_lacks(course):
    said = course(*command(course, "teams", "Owls: Zoë Müller, ada".encode("cp1252")))
    assert "was read as cp1252. If names look wrong, save it as CSV UTF-8." in said


@pytest.mark.parametrize(
    ("words", "fix"),
    [
        (("due", "lab", "1 March 2027 5pm sharp"), "If it is not a zone, leave it out"),
        (("due", "lab", "03/04/2027"), "as in 2027-04-03"),
        (("due", "lab", "next friday"), '"2027-03-01 23:59"'),
        (("due", "lab", "2027-03-14 02:30 America/New_York"), "an hour earlier or later"),
        (("extend", "lab", "ada", "2 business days"), 'a length of time, as in "2 days"'),
    ],
)
def test_a_refused_date_shows_a_form_that_works(course, words, fix):
    course("due", "lab", "2020-03-01")
    assert fix in course.refuses(*words)


def test_a_bad_name_does_not_stop_a_student_with_a_good_id_from_being_read(course):
    path = course.put("file.csv", "id,name,email\nfay,#REF!,f@u.edu\ngus,g@u.edu,")
    result = course.json("roster", path)
    assert result["added"] == ["fay", "gus"]
    assert result["notes"] == [
        "In file.csv, row 2: #REF! is a spreadsheet's error, not a value. Correct the formula."
    ]
