"""The rows that Moodle would skip or refuse."""

from datetime import UTC, datetime, timedelta

OLD = "Monday, 2 March 2020, 9:00 AM"
WORKSHEET = f"""Identifier,Full name,Email address,Grade,Maximum grade,Grade can be changed,\
Last modified (submission),Last modified (grade)
Participant 31,Ada Alder,ada@example.edu,1.00,7.00,Yes,-,"{OLD}"
Participant 32,Bo Birch,bo@example.edu,,7.00,Yes,-,-
Participant 33,Ed Elm,ed@example.edu,6.00,7.00,No,-,"{OLD}"
"""


def test_a_regrade_is_dated_after_the_grade_that_moodle_has(graded):
    sheet = graded.put("sheet.csv", WORKSHEET)
    download = graded.zip({"Ada Alder_31_assignsubmission_file/notes.txt": ""})
    graded("import", "lab", download, "--worksheet", sheet)
    for options in ["--format", "moodle"], ["--template", sheet]:
        _, ada, bo, ed = graded.table("lab", *options, exit=1)
        for row in ada, bo:
            dated = datetime.strptime(row[-1], "%Y-%m-%d %H:%M:%S %z")
            assert abs(datetime.now(UTC) - dated) < timedelta(minutes=5)
        assert ed[-1] == OLD  # we have no score for him, so a newer grade in Moodle stays


def test_extra_credit_a_lock_and_a_scale(graded):
    with graded.gradebook() as gradebook:
        gradebook.find_grade("why", "lab", "lab", "ada").extra_credit = 2
        gradebook.db.commit()
    sheet = graded.put("sheet.csv", WORKSHEET.replace(",,7.00,Yes", ",,7.00,No"))
    done = graded.json("export", "lab", "--template", sheet, exit=1)
    assert done["locked"] == ["bo"] and "has 9, and is given 7" in " ".join(done["notes"])
    assert graded.table("lab", "--template", sheet, exit=1)[1][3] == "7"
    assert "has 9, and is given 7" in graded("export", "lab", "--format", "moodle", exit=1)
    graded.put(
        "sheet.csv", WORKSHEET.replace("Maximum grade", "Scale").replace("7.00", '"No\nYes"')
    )
    assert "scale of words" in graded.refuses("export", "lab", "--template", sheet)


def test_no_row_of_the_gradebook_lacks_an_address(graded):
    text = "First name,Last name,ID number,Email address\nAda,Alder,ada,ada@example.edu\n"
    graded("roster", graded.put("moodle.csv", f"{text}Bo,Birch,bo,\nFay,Fir,fay,"))
    addresses = [row[3] for row in graded.table("lab", "--format", "moodle", exit=1)]
    assert all(addresses) and "bo@example.edu" in addresses
    said = graded("export", "lab", "--format", "moodle", exit=1)
    assert "unknown to the LMS: fay" in said and "did not have 007, cy, di, ed" in said


def test_a_column_that_canvas_takes_for_a_total(graded):
    said = graded("export", "lab", "--format", "canvas", "--column", "Final Score lab", exit=1)
    assert "Canvas skips the column" in said
