"""The files in hidden_files/ are there for hidden tests, and nowhere that a student looks."""

import pytest

from tests.support.arithmetic_course import TESTS, ArithmeticCourse, source
from tests.support.driver import Driver

from autograder._grading.batch import Batch

HIDE = 'c.CourseDirectory.ignore = [".ipynb_checkpoints", "__pycache__", "hidden_files"]\n'
ENGINE = 'c.Autograde.exporter_class = "autograder.formgrader.Engine"\n'
FILE, DATA = "hidden_files/cases/big.txt", "81281 -81281"
TEST = f"""### BEGIN HIDDEN TESTS
n, wanted = map(int, open("{FILE}").read().split())
assert neg(n) == wanted
### END HIDDEN TESTS"""


@pytest.fixture
def course(tmp_path, program):
    program("bwrap")
    Driver(tmp_path).put(f"source/lab/{FILE}", DATA)
    return ArithmeticCourse(tmp_path, HIDE + ENGINE, source(tests=TESTS | {"neg": TEST}))


def copies(course):
    found = course.snapshot().items()
    return [p.relative_to(course.root).parts[0] for p, data in found if data and b"81281" in data]


def test_grading_has_them_and_a_change_grades_again(course):
    course.hand_in("ada", course.work())
    course.hand_in("ada", "1 1", FILE)  # a student's own copy is not used
    assert course.scores() == {"ada": ("graded", 7)}
    with course.gradebook() as gradebook:
        assert Batch(course.assignment, gradebook, sandbox=True).hidden_files == {FILE}
    assert course.scores() == {"ada": ("unchanged", 7)}
    course.put(f"source/lab/{FILE}", "81281 0")
    assert course.grades()["ada"]["status"] == "not yet graded"
    assert course.scores() == {"ada": ("graded", 5)}
    assert course.pages() and copies(course) == ["source"]


def test_a_students_code_cannot_read_them(course):
    peek = f"import os\nprint(os.path.exists('{FILE}') and open('{FILE}').read())"
    course.hand_in("ada", course.work().add("setup", peek).add("test_sq", peek))
    assert course.scores() == {"ada": ("graded", 7)}
    assert course.pages() and copies(course) == ["source"]


def test_audit_and_check_full_have_them(course):
    course("audit", "lab", "--quick")
    notebook = course.put("work/lab/lab.ipynb", course.work(dbl="from mine import dbl"))
    course.put("work/lab/mine.py", "def dbl(x):\n    return x + x")
    assert course.json("check", notebook, "--full")["score"] == 7
    assert copies(course) == ["source"]


@pytest.mark.full
def test_stock_commands_keep_them_back(course):
    stock = Driver(course.root)
    stock("nbgrader", "generate_assignment", "lab", "--force")
    course.hand_in("ada", course.work())
    stock("nbgrader", "autograde", "lab")
    stock("nbgrader", "generate_feedback", "lab")
    assert course.grades()["ada"]["score"] == "7" and copies(course) == ["source"]


def test_a_course_that_gave_students_such_a_folder_chooses(course):
    course.configure("")
    assert "c.CourseDirectory.ignore = " in course.refuses("release", "lab")
    course("release", "lab", "--allow", "hidden_files")
    assert sorted(copies(course)) == ["exchange", "release", "source"]
    with course.gradebook() as gradebook:
        batch = Batch(course.assignment, gradebook, sandbox=True)
        assert FILE in batch.support and not batch.hidden_files

    course.configure(HIDE)
    said = course("release", "lab").stderr
    assert "the last release gave students" in said and "Autograde button will not have" in said
    assert copies(course) == ["source"]
    assert "last release" not in course("release", "lab")
