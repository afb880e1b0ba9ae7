"""A misspelt marker is refused, a comment in plain words is not, and the author can overrule."""

import pytest

from tests.support.plain_course import SOLUTION, source

from autograder._release.misspelt import find_misspelt_markers

MARKERS = [
    f"{a} {b}" for b in ("HIDDEN TESTS", "SOLUTION", "MARK SCHEME") for a in ("BEGIN", "END")
]
PLAIN = """Find solution, FIND SOLUTION, Run hidden tests, RUN HIDDEN TESTS, Send solution,
And solution, Add hidden tests, Hidden tests, No hidden tests, Print solution, Best solution,
Login solution, End of solution, Begin simulation, End resolution, BEGIN HIDDEN LAYER,
END SOLVER, START SOLVING, BEGIN MARKDOWN, Read mark scheme, Start, END, -----, Solution"""
MISSPELT = {
    "### BEGIN SOLUTON": "BEGIN SOLUTION",
    "### BEGN SOLUTION": "BEGIN SOLUTION",
    "# Being solution": "BEGIN SOLUTION",
    "\t# begin solution": "BEGIN SOLUTION",
    "### BEGIN  SOLUTION": "BEGIN SOLUTION",
    "### BEGIN_SOLUTION": "BEGIN SOLUTION",
    "###BEGINSOLUTION": "BEGIN SOLUTION",
    "### START SOLUTION": "BEGIN SOLUTION",
    "### SOLUTION BEGIN": "BEGIN SOLUTION",
    "### BEGIN SOL": "BEGIN SOLUTION",
    "<!-- begin solution -->": "BEGIN SOLUTION",
    "### EDN SOLUTION": "END SOLUTION",
    "### END OF SOLUTION": "END SOLUTION",
    "### BEGIN HIDDEN TEST": "BEGIN HIDDEN TESTS",
    "# Begin hiden tests": "BEGIN HIDDEN TESTS",
    "### BEGIN HIDDEN": "BEGIN HIDDEN TESTS",
    "### BEGIN HIDDEN TEST CASES": "BEGIN HIDDEN TESTS",
    "### END HIDDEN TESTING": "END HIDDEN TESTS",
    "=== BEGIN MARKING SCHEME ===": "BEGIN MARK SCHEME",
}


@pytest.mark.parametrize("comment", [each.strip() for each in PLAIN.split(",")])
def test_a_plain_comment_is_no_marker(comment):
    assert not list(find_misspelt_markers(f"x = 1\n# {comment}\n", MARKERS))


@pytest.mark.parametrize(("line", "marker"), MISSPELT.items())
def test_a_misspelt_marker_is_found(line, marker):
    assert [meant for _, meant in find_misspelt_markers(f"x = 1\n{line}\n", MARKERS)] == [marker]


def test_a_courses_own_markers_are_the_ones_compared():
    markers = ["### ANSWER START", "### ANSWER STOP"]
    found = find_misspelt_markers("### ANSWER START\n# Begin solution\n### ANSWR STOP", markers)
    assert list(found) == [("ANSWR STOP", "### ANSWER STOP")]


def test_the_author_can_allow_one_comment_or_file_at_a_time(empty):
    comments = "# Find solution\n# Run hidden tests\n# Begin solution\n"
    empty.put("source/lab/lab.ipynb", source(answer=comments + SOLUTION))
    empty.put("source/lab/about.txt", "Authors write BEGIN SOLUTION above an answer.")
    assert "--allow 'Begin solution'" in empty.refuses("release", "lab")
    assert "--allow about.txt" in empty.refuses("release", "lab", "--allow", "Begin solution")
    empty("release", "lab", "--allow", "# Begin solution", "--allow", "about.txt")
    released = (empty.root / "release/lab/lab.ipynb").read_text()
    assert "# Find solution" in released and "# Run hidden tests" in released
    assert "2 * n" not in released
