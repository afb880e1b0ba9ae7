"""Fixtures that the tests share."""

import os
import shutil
import sysconfig
from functools import cache

import nbformat
import pytest
from hypothesis import settings
from nbgrader import api

from tests.support import plain_course
from tests.support.assignments import LAB
from tests.support.classroom import ROSTER, WRONG, Classroom
from tests.support.driver import Driver
from tests.support.model_server import serving
from tests.support.paths import ROOT

settings.register_profile("quick", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def _one_job_by_default():
    """A second job starts a second warm process, and the tests already fill the cores."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("autograder._grading.grade.count_cores", lambda: 1)
        yield


@pytest.fixture(scope="session")
def program():
    """Finds a system program. Without it a test is skipped, except in CI, where it fails."""

    def find(*names):
        if path := next(filter(None, map(shutil.which, names)), None):
            return path
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")

    return find


@pytest.fixture
def shell(tmp_path):
    return Driver(tmp_path)


@pytest.fixture(scope="session")
def new_course(tmp_path_factory):
    """Makes a copy of the course as an instructor has it after cloning."""

    def make(assignment=LAB):
        root = tmp_path_factory.mktemp("course")
        shutil.copy(ROOT / "nbgrader_config.py", root)
        (root / "exchange").mkdir()
        for folder in ("source", "release"):
            ignore = shutil.ignore_patterns("__pycache__", ".ipynb_checkpoints", "made")
            shutil.copytree(ROOT / folder / assignment, root / folder / assignment, ignore=ignore)
        return Driver(root)

    return make


@pytest.fixture
def server():
    with serving() as running:
        yield running


@pytest.fixture(autouse=True, scope="session")
def no_real_models():
    """Whatever the developer has set, no test finds a key, an address or a live model."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("OPENAI_", "ANTHROPIC_", "OLLAMA_", "LOOPLAB_MODEL")):
                patch.delenv(name)
        yield


@pytest.fixture(autouse=True, scope="session")
def _finds_alembic():
    """nbgrader runs `alembic` for each new gradebook. It must be found, and one answer will do."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
        patch.setattr(api, "get_alembic_version", cache(api.get_alembic_version))
        yield


@pytest.fixture(scope="session")
def _released(tmp_path_factory):
    course = Classroom(tmp_path_factory.mktemp("released"))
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
def dated(course, program):
    """`lab` is due on 1 March 2020, and each day late costs 0.7. Nobody has handed in."""
    program("bwrap")
    course("due", "lab", "2020-03-01")
    course("late", "--per-day", "10%")
    return course


@pytest.fixture
def graded(_graded, tmp_path):
    """ada has 7. bo has 3, and is 30 hours late. cy has 0. di's file is cut off. ed is missing.
    007 has 1 and an essay to mark, and is 10 minutes late."""
    return _graded.copy(tmp_path)
