"""Run our commands, and nbgrader's, in a folder of a test's own."""

import csv
import io
import json
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import zipfile
from contextlib import chdir, redirect_stderr, redirect_stdout
from copy import copy
from unittest.mock import patch

import pytest

import autograder.cli
import looplab.cli
from autograder._course.assignment import Assignment
from autograder._course.course import Course
from autograder._feedback.deliver import return_feedback
from autograder._grading.grade import grade_assignment
from autograder._release.release import release_assignment

MAINS = {"autograder": autograder.cli.main, "looplab": looplab.cli.main}


class Output(str):
    """All that a command printed. `stdout` and `stderr` hold each stream alone."""

    def __new__(cls, stdout, stderr):
        output = super().__new__(cls, stdout + stderr)
        output.stdout, output.stderr = stdout, stderr
        return output


class Driver:
    """A folder, `root`, and the commands that run in it with no terminal.

    Our commands run in this process, which saves each one the import of nbgrader.
    """

    def __init__(self, root):
        self.root = root

    def __call__(self, *words, exit=0, variables=None, process=False):
        """Run a command and return its Output. With `process`, start it as a real process."""
        run = self._run_process if process or words[0] not in MAINS else self._run_here
        code, output = run([str(word) for word in words], variables or {})
        assert code == exit, output
        assert words[0] not in MAINS or "Traceback" not in output.stderr, output.stderr
        return output

    def _run_process(self, words, variables):
        env = {k: v for k, v in os.environ.items() if not k.startswith("LOOPLAB_")}
        # Stock nbgrader needs the environment to be activated. Our commands must not.
        env["PATH"] = sysconfig.get_path("scripts") if words[0] == "nbgrader" else os.defpath
        done = subprocess.run(
            [sys.executable, "-m", *words],
            cwd=self.root,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            env=env | variables,
            timeout=300,
        )
        return done.returncode, Output(done.stdout, done.stderr)

    def _run_here(self, words, variables):
        out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
        on_terminate = signal.getsignal(signal.SIGTERM)
        try:
            with (
                chdir(self.root),
                patch.multiple(sys, argv=words, stdin=io.StringIO(), path=list(sys.path)),
                patch.dict(os.environ, variables),
                redirect_stdout(out),
                redirect_stderr(err),
                pytest.raises(SystemExit) as ended,
            ):
                MAINS[words[0]]()
        finally:
            signal.signal(signal.SIGTERM, on_terminate)
        return ended.value.code or 0, Output(*(s.buffer.getvalue().decode() for s in (out, err)))

    def json(self, *words, **options):
        return json.loads(self(*words, "--json", **options).stdout)

    def refuses(self, *words):
        """Return a command's error, after checking that it changed nothing."""
        before = self.snapshot()
        message = self(*words, exit=2)
        assert self.snapshot() == before
        return message

    def put(self, path, content):
        """Write text, bytes or a dict as JSON, and return the file's path."""
        path = self.root / path
        path.parent.mkdir(parents=True, exist_ok=True)
        content = json.dumps(content, indent=1) if isinstance(content, dict) else content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def zip(self, files):
        with zipfile.ZipFile(path := self.root / "download.zip", "w", zipfile.ZIP_DEFLATED) as file:
            for name, content in files.items():
                file.writestr(name, content)
        return path

    def snapshot(self):
        files = (path for path in self.root.rglob("*") if "__pycache__" not in path.parts)
        return {path: path.is_file() and path.read_bytes() for path in files}

    def copy(self, folder):
        """Return a driver of the same kind for a copy, made in `folder`/course."""
        duplicate = copy(self)
        duplicate.root = shutil.copytree(self.root, folder / "course")
        return duplicate


class CourseDriver(Driver):
    """A Driver for a course with one assignment, `lab`. Its commands are `autograder`'s.

    `said` collects the progress messages of `grade`.
    """

    def __init__(self, root):
        super().__init__(root)
        self.said = []

    def __call__(self, *words, **options):
        return super().__call__("autograder", *words, **options)

    @property
    def assignment(self):
        return Assignment(Course.load(self.root), "lab")

    def gradebook(self):
        return Course.load(self.root).gradebook()

    def release(self, book):
        self.put("source/lab/lab.ipynb", book)
        release_assignment(self.assignment, dry_run=False)

    def grade(self, **options):
        """Grade `lab`, and return each student's outcome."""
        usual = {"student": None, "jobs": 2, "force": False, "dry_run": False}
        outcomes = grade_assignment(self.assignment, progress=self.said.append, **usual | options)
        return {outcome.student: outcome for outcome in outcomes}

    def scores(self, **options):
        """Grade `lab`, and return each student's status and score."""
        return {name: (o.status, o.score) for name, o in self.grade(**options).items()}

    def graded(self, student):
        """Return the student's notebook in autograded/."""
        return json.loads((self.root / f"autograded/{student}/lab/lab.ipynb").read_bytes())

    def pages(self):
        """Write the feedback, and return each student's page."""
        return_feedback(self.assignment, student=None, dry_run=False, progress=len)
        return {
            p.parts[-3]: p.read_text("utf-8") for p in self.root.glob("feedback/*/lab/lab.html")
        }

    def mark(self, student, score):
        """Mark the essay `why` by hand, as Formgrader does."""
        with self.gradebook() as gradebook:
            grade = gradebook.find_grade("why", "lab", "lab", student)
            grade.manual_score, grade.needs_manual_grade = score, False
            gradebook.db.commit()

    def column(self, name):
        """Return a column of nbgrader's own table of submissions, where it has a value."""
        with self.gradebook() as gradebook:
            values = {
                s.student_id: getattr(s, name) for s in gradebook.assignment_submissions("lab")
            }
        return {student: value for student, value in values.items() if value}

    def table(self, *options, exit=0):
        """Return the rows that `autograder export` prints."""
        printed = self("export", *options, "-o", "-", exit=exit).stdout
        return list(csv.reader(io.StringIO(printed)))

    def grades(self, *options):
        """Return the export of `lab`, as a dict for each student."""
        head, *rows = self.table("lab", *options)
        return {row[0]: dict(zip(head, row, strict=True)) for row in rows}
