"""The commands in the manual, run as they stand."""

import re
import shlex

import pytest
from labs import ROOT


@pytest.mark.parametrize("page", ["class.md", "lms.md"])
def test_the_examples_run(course, page, program):
    program("bwrap")
    course.put("students.csv", "ada\n")
    course.put("teams.txt", "Owls: ada, bo, cy\n")
    course.put("gradebook.csv", 'Student,ID,SIS Login ID,Section\n"Alder, Ada",101,ada,A\n')
    download = course.zip({"alderada_101_1_lab.ipynb": course.work()})
    download.rename(course.home / "submissions.zip")
    text = (ROOT / "docs/teaching" / page).read_text("utf-8")
    commands = re.findall(r"^autograder (.*)", text, re.M)
    assert len(commands) >= 4
    for command in commands:
        course(*shlex.split(re.sub(r"w\d-[\w-]+", "lab", command), comments=True))
