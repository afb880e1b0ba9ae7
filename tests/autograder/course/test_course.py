"""Where a course finds its gradebook."""

from tests.support.driver import CourseDriver
from tests.support.plain_course import CONFIG


def test_a_relative_gradebook_path_means_the_same_file_from_any_folder(course):
    (course.root / "gradebook.db").rename(course.root / "marks.db")
    course.put("nbgrader_config.py", CONFIG + 'c.CourseDirectory.db_url = "sqlite:///marks.db"')
    inside = CourseDriver(course.root / "source/lab")
    inside("roster", course.put("more.txt", "fay"))
    assert {"ada", "fay"} <= {student["id"] for student in course.json("roster")["students"]}
    assert [path.relative_to(course.root).name for path in course.root.rglob("*.db")] == [
        "marks.db"
    ]


def test_a_gradebook_address_that_is_no_url_is_refused(course):
    course.put("nbgrader_config.py", CONFIG + 'c.CourseDirectory.db_url = "marks.db"')
    assert "nbgrader_config.py cannot be used" in course.refuses("roster")
