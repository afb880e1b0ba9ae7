"""A course's own Python files work as in stock nbgrader, and what they print spoils no result."""

import json
import sqlite3
import subprocess
import sysconfig
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.plain_course import CONFIG

LATE = """from nbgrader.plugins import BasePlugin

class Late(BasePlugin):
    def late_submission_penalty(self, student_id, score, total_seconds_late):
        print("the plugin speaks")
        with open("cost.txt") as file:
            return float(file.read())
"""
STEPS = """import os
from nbgrader.preprocessors import NbGraderPreprocessor
from autograder.exchange import Collect

class Step(NbGraderPreprocessor):
    def preprocess(self, nb, resources):
        os.system("echo a child speaks")
        open("step-ran.txt", "w").close()
        return nb, resources

class OwnCollect(Collect):
    pass

def hook(**_):
    print("the hook speaks")
"""
SETTINGS = """import course_steps
print("the configuration speaks")
c.AssignLatePenalties.plugin_class = "late_rules.Late"
c.ExchangeFactory.collect = "course_steps.OwnCollect"
c.Autograde.sanitize_preprocessors.append("course_steps.Step")
c.Autograde.post_convert_hook = "course_steps.hook"
"""


def run_installed(folder, *words):
    """Run the installed command. `python -m` would put the working folder on the path."""
    command = [Path(sysconfig.get_path("scripts"), "autograder"), *words]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture
def late(course):
    course("due", "lab", "2020-03-01 23:59")
    course.hand_in("bo", course.work(), "2020-03-03 05:59:00")
    course.put("cost.txt", "0.5")
    return course


def test_plugins_beside_the_configuration_work_from_any_folder(late):
    late.put("late_rules.py", LATE)
    late.put("course_steps.py", STEPS)
    late.put("nbgrader_config.py", CONFIG + SETTINGS)
    for name in "statistics", "openpyxl", "autograder":
        late.put(f"{name}.py", "raise SystemExit('a script of the course was run')")
    folder = late.root / "source/lab"
    done = run_installed(folder, "grade", "lab", "--json")
    assert json.loads(done.stdout)["students"][0]["score"] == 2.5
    assert all(
        f"{who} speaks" in done.stderr for who in ("configuration", "plugin", "hook", "child")
    )
    assert (late.root / "step-ran.txt").exists()
    assert run_installed(folder, "export", "lab", "-o", "-").stdout.startswith("student,")


@pytest.mark.full
def test_the_courses_own_autograder_py_can_hold_its_plugin(late):
    late.put("autograder.py", LATE)
    late.put(
        "nbgrader_config.py", CONFIG + 'c.AssignLatePenalties.plugin_class = "autograder.Late"'
    )
    done = run_installed(late.root, "grade", "lab", "--json")
    assert json.loads(done.stdout)["students"][0]["score"] == 2.5
    # Naming our plugin in the settings would stop stock nbgrader, which finds that file first.
    assert "rename that file" in run_installed(late.root, "late", "--per-day", "10%").stderr
    assert not (late.root / "nbgrader_config.json").exists()


def test_every_result_is_json_when_the_configuration_prints(graded):
    graded.put("nbgrader_config.py", CONFIG + "print('Loading the course')")
    commands = ["release lab", "collect lab", "feedback lab", "due", "late", "timezone", "report"]
    commands += ["export", "extend lab ada 1d", "roster roster.csv", "grade lab --dry-run"]
    for words in commands:
        output = graded(*words.split(), "--json")
        assert json.loads(output.stdout) and "Loading the course" in output.stderr
    assert "error" in graded.json("grade", "nothing", exit=2)


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("AssignLatePenalties.plugin_class", "late --per-day 5%"),
        ("ExchangeFactory.collect", "collect lab"),
    ],
)
def test_a_plugin_that_is_not_there_is_named(graded, setting, words):
    graded.put("nbgrader_config.py", f"{CONFIG}c.{setting} = 'no_such_file.Plugin'")
    assert "no_such_file.Plugin" in graded(*words.split(), exit=2)


@pytest.mark.parametrize("command", ["grade", "feedback", "export"])
def test_an_old_gradebook_gets_nbgraders_advice(graded, command):
    with closing(sqlite3.connect(graded.root / "gradebook.db")) as db:
        db.execute("ALTER TABLE student DROP COLUMN lms_user_id")
    assert "nbgrader db upgrade" in graded(command, "lab", exit=2)
