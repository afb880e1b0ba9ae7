import pytest

from autograder._course.class_table import FORMAT, ClassTable


def test_a_repeat_changes_nothing(course):
    before = course.snapshot()
    assert len(course.json("roster", "roster.csv")["unchanged"]) == 6
    assert course.snapshot() == before


def test_nobody_is_dropped_and_no_blank_erases(course):
    change = course.json("roster", course.put("new.csv", "id,first,email\nADA ,Adah,\nFay,Fay,\n"))
    assert (change["added"], change["updated"]) == (["fay"], ["ada"])
    assert change["absent"] == ["007", "bo", "cy", "di", "ed"]
    with course.gradebook() as gradebook:
        ada = gradebook.find_student("ada")
        assert (ada.first_name, ada.last_name, ada.email) == ("Adah", "Alder", "ada@example.edu")
        assert len(gradebook.students) == 7


def test_a_student_is_known_again_in_another_systems_file(course):
    change = course.json("roster", course.put("new.txt", "ZOE@example.edu\n"))
    assert change["added"] == []


@pytest.mark.parametrize(
    "text",
    [
        "Last Name,First Name,Username,Student ID,Availability\n{},Fay,{},S1,Yes",
        "Last name,First name,Email address,ID number\n{},Fay,{}@u.edu,S1\nElm,Ed,ed@example.edu,",
        'Student,SIS Login ID,ID,SIS User ID\n"{}, Fay",{},,S1',
    ],
)
def test_a_student_number_outlasts_a_change_of_login(course, text):
    course("roster", course.put("old.csv", text.format("Fir", "ffir")))
    change = course.json("roster", course.put("new.csv", text.format("Oak", "foak")))
    assert (change["added"], change["updated"]) == ([], ["ffir"])
    assert "Row 2, foak, keeps the id ffir." in change["notes"]
    other = course.put("other.csv", text.format("Ash", "gash").replace("Fay", "Gus"))
    assert "would replace ffir" in course.refuses("roster", other)


def test_a_new_login_finds_the_student(course):
    course("roster", course.put("new.csv", 'Student,ID,SIS Login ID\n"King, Ada",101,aking'))
    assert course.json("roster", "--remove", "aking")["removed"] == ["ada"]


def test_row_numbers_that_are_ids_already_stay_so(course):
    course("roster", course.put("old.csv", "id,name\n1,Fay Fir"))
    change = course.json("roster", course.put("new.csv", "id,name,email\n1,Fay Fir,f@u.edu"))
    assert (change["added"], change["updated"]) == ([], ["1"])


def test_an_id_that_is_in_use_keeps_its_case(empty):
    empty.hand_in("JSmith", empty.work())
    assert empty.json("roster", empty.put("list.txt", "jsmith\njsmith \n"))["added"] == ["JSmith"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,name\nfay,Fay Fir\nFay,Fay Oak\n", "rows 2 and 3: both have the id 'fay'"),
        ("f@one.edu\nf@two.edu\n", "--id-column email"),
        ("ada@elsewhere.edu\n", "row 1: 'ada' is already the id of ada@example.edu"),
        ("fay\n7\n", "row 2: '7' differs from '007' only in leading zeros"),
        ("id,name,email\nbo,Fay Fir,fay@u.edu", "row 2: Fay Fir (address fay@u.edu) would"),
        ("Student,ID,SIS Login ID\nBob Oak,555,bo", "(LMS number 555) would replace bo"),
    ],
)
def test_a_clash_changes_nothing(course, text, cause):
    assert cause in course.refuses("roster", course.put("new.csv", text))


def test_a_dry_run_creates_no_gradebook_and_a_real_one_does(course):
    (course.root / "gradebook.db").unlink()
    before = course.snapshot()
    assert len(course.json("roster", "roster.csv", "--dry-run")["added"]) == 6
    assert course.snapshot() == before
    course("roster", "roster.csv")
    assert course.json("roster")["students"][0]["last_name"] == "Müller"


def test_only_a_student_with_no_work_can_be_removed(graded):
    assert "would be lost" in graded.refuses("roster", "--remove", "ed", "--remove", "ada")
    graded("roster", "--remove", "ed")
    assert "ed" not in graded.grades()


def test_records_of_a_later_release_are_refused(course):
    with course.gradebook() as gradebook:
        ClassTable(gradebook)._rows.write("format", "", "", {"format": FORMAT, "version": 9})
        gradebook.db.commit()
    assert "Upgrade" in course.refuses("due", "lab", "2027-03-01")
