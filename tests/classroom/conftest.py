"""A small nbgrader course that knows nothing of Looplab, with commands run in this process."""

import csv
import functools
import io
import json
import os
import shutil
import sys
import sysconfig
import zipfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import nbformat
import plain_course
import pytest
from nbgrader import api

from autograder import cli
from autograder._course.course import Course as RealCourse

RIGHT, WRONG = "def double(n):\n    return n + n", "def double(n):\n    return 4"
ROSTER = """id,first_name,last_name,email,lms_user_id
ada,Ada,Alder,ada@example.edu,101
bo,Bo,Birch,bo@example.edu,102
cy,Cy,Cedar,cy@example.edu,103
di,Di,Damson,di@example.edu,104
ed,Ed,Elm,ed@example.edu,105
007,Zoë,Müller,zoe@example.edu,106
"""


@dataclass
class Course:
    home: Path

    def __call__(self, *words, exit=0):
        """What the command printed, on both streams."""
        return "".join(self._run(words, exit))

    def json(self, *words, exit=0):
        return json.loads(self._run((*words, "--json"), exit)[0])

    def _run(self, words, exit):
        out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
        with (
            chdir(self.home),
            patch.object(sys, "argv", ["autograder", *map(str, words)]),
            patch.dict(os.environ),
            redirect_stdout(out),
            redirect_stderr(err),
            pytest.raises(SystemExit) as ended,
        ):
            cli.main()
        printed = [stream.buffer.getvalue().decode() for stream in (out, err)]
        assert ended.value.code == exit, printed
        return printed

    def refuses(self, *words):
        """The error, once it is known that nothing changed."""
        before = self.snapshot()
        message = self(*words, exit=2)
        assert self.snapshot() == before
        return message

    def snapshot(self):
        return {path: path.is_file() and path.read_bytes() for path in self.home.rglob("*")}

    def put(self, name, content):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def zip(self, files):
        with zipfile.ZipFile(path := self.home / "download.zip", "w", zipfile.ZIP_DEFLATED) as file:
            for name, content in files.items():
                file.writestr(name, content)
        return path

    def work(self, answer=RIGHT, essay=None):
        book = json.loads((self.home / "release/lab/lab.ipynb").read_bytes())
        book["cells"][0]["source"] = answer
        book["cells"][3]["source"] = essay or book["cells"][3]["source"]
        return json.dumps(book)

    def hand_in(self, student, work, when="2020-03-01 12:00:00"):
        self.put(f"submitted/{student}/lab/lab.ipynb", work)
        self.put(f"submitted/{student}/lab/timestamp.txt", f"{when}.000000 UTC")

    def gradebook(self):
        return RealCourse.load(self.home).gradebook()

    def mark(self, student, score):
        """As Formgrader does it."""
        with self.gradebook() as gradebook:
            grade = gradebook.find_grade("why", "lab", "lab", student)
            grade.manual_score, grade.needs_manual_grade = score, False
            gradebook.db.commit()

    def column(self, name):
        """A column of nbgrader's own table of submissions, where it has a value."""
        with self.gradebook() as gradebook:
            values = {
                s.student_id: getattr(s, name) for s in gradebook.assignment_submissions("lab")
            }
        return {student: value for student, value in values.items() if value}

    def table(self, *options, exit=0):
        printed = self._run(("export", *options, "-o", "-"), exit)[0]
        return list(csv.reader(io.StringIO(printed)))

    def grades(self, *options):
        head, *rows = self.table("lab", *options)
        return {row[0]: dict(zip(head, row, strict=True)) for row in rows}

    def copy(self, home):
        return Course(shutil.copytree(self.home, home / "course"))


@pytest.fixture(scope="session", autouse=True)
def _finds_alembic():
    with pytest.MonkeyPatch.context() as change:
        change.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
        # Each new gradebook asks a subprocess the same question.
        change.setattr(api, "get_alembic_version", functools.cache(api.get_alembic_version))
        yield


@pytest.fixture(scope="session")
def _released(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("released"))
    course.put("nbgrader_config.py", plain_course.CONFIG)
    course.put("source/lab/lab.ipynb", nbformat.writes(plain_course.source()))
    course("release", "lab")
    return course


@pytest.fixture(scope="session")
def _enrolled(_released, tmp_path_factory):
    course = _released.copy(tmp_path_factory.mktemp("enrolled"))
    course("roster", course.put("roster.csv", ROSTER))
    return course


@pytest.fixture(scope="session")
def _graded(_enrolled, tmp_path_factory, program):
    program("bwrap")
    course = _enrolled.copy(tmp_path_factory.mktemp("graded"))
    course("due", "lab", "2020-03-01 23:59")
    course.hand_in("ada", course.work(essay="Since it is."))
    course.hand_in("bo", course.work(), "2020-03-03 05:59:00")
    course.hand_in("cy", course.work("def double(n):\n    return 0"))
    course.hand_in("di", course.work()[:100])
    course.hand_in("007", course.work(WRONG, essay="Why not?"), "2020-03-02 00:09:00")
    course("grade", "lab", exit=1)
    course.mark("ada", 4)
    return course


@pytest.fixture
def empty(_released, tmp_path):
    """`lab` is released, and worth 1 + 2 for code and 4 for an essay. There are no students."""
    return _released.copy(tmp_path)


@pytest.fixture
def course(_enrolled, tmp_path):
    return _enrolled.copy(tmp_path)


@pytest.fixture
def graded(_graded, tmp_path):
    """ada has 7. bo has 3, and is 30 hours late. cy has 0. di's file is cut off. ed is missing.
    007 has 1 and an essay to mark, and is 10 minutes late."""
    return _graded.copy(tmp_path)
