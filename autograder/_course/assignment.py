"""An nbgrader course: its settings, its folders, and calls into nbgrader on its behalf."""

from __future__ import annotations

import difflib
import glob
import logging
import re
import warnings
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.exporters.notebook import NotebookExporter
from nbgrader.api import Gradebook
from nbgrader.apps.baseapp import NbGrader
from nbgrader.auth import Authenticator
from nbgrader.converters import NbGraderException
from nbgrader.coursedir import CourseDirectory
from nbgrader.exchange import ExchangeError, ExchangeFactory
from sqlalchemy.exc import SAWarning
from traitlets.config import Config, LoggingConfigurable

from autograder._course.locate import find_course_root
from looplab._shared.files import read_json_text
from looplab.errors import LooplabError


@dataclass(frozen=True)
class Outcome:
    """What a step did for one student. `detail` says why, where that is not obvious."""

    student: str
    status: str
    detail: str = ""
    score: float | None = None
    max_score: float | None = None
    notes: tuple[str, ...] = ()


class StepFailed(LooplabError):
    """nbgrader gave up."""


class Assignment:
    """One assignment of the course whose nbgrader_config.py is in `home`."""

    def __init__(self, home: Path, name: str) -> None:
        self.home, self.name = home, name
        self.config = _load_config(home)
        with chdir(home):
            self.coursedir = CourseDirectory(config=self.config)
            self.config.CourseDirectory.root = self.coursedir.root

    @classmethod
    def within(cls, config: Config, coursedir: CourseDirectory, name: str) -> Assignment:
        """For code that nbgrader calls, with the settings that nbgrader already has."""
        found = cls.__new__(cls)
        found.home, found.name, found.config = Path(coursedir.root), name, deepcopy(config)
        found.config.CourseDirectory.root, found.coursedir = coursedir.root, coursedir
        return found

    @classmethod
    def find(cls, name: str) -> Assignment:
        """By its name or its folder, from anywhere inside the course."""
        found = cls(find_course_root(Path.cwd()) or Path.cwd(), Path(name).name)
        names = sorted(p.name for p in found.folder("source").parent.glob("[!.]*") if p.is_dir())
        if found.name in names:
            return found
        if not names:
            raise LooplabError(
                f"There is no course here: {found.coursedir.root} has no assignments in source/.",
                "Run this in the folder that holds nbgrader_config.py.",
            )
        close = difflib.get_close_matches(found.name, names, 1)
        fix = f"Did you mean {close[0]}?" if close else f"There are: {', '.join(names)}."
        raise LooplabError(f"There is no assignment called {name!r}.", fix)

    def folder(self, step: str, student: str = ".") -> Path:
        """`step` is source, release, submitted, autograded or feedback."""
        directory = getattr(self.coursedir, f"{step}_directory")
        return Path(self.coursedir.format_path(directory, student, self.name))

    def students(self, step: str, only: str | None = None) -> list[str]:
        """Who has a folder at that step."""
        before, _, after = str(self.folder(step, "\0")).partition("\0")
        paths = glob.glob(f"{glob.escape(before)}*{glob.escape(after)}/")  # noqa: PTH207
        found = sorted(path[len(before) : -len(after) - 1] for path in paths)
        if only is not None and only not in found:
            raise LooplabError(
                f"{step}/ has no {self.name} from {only!r}.",
                f"It has work from: {', '.join(found[:20]) or 'nobody'}.",
            )
        excluded = self.coursedir.student_id_exclude.split(",")
        return [only] if only else [student for student in found if student not in excluded]

    def gradebook(self) -> Gradebook:
        return Gradebook(self.coursedir.db_url, self.coursedir.course_id)

    def has_gradebook(self) -> bool:
        """Asked first where nothing may be written, since opening a gradebook creates it."""
        url: str = self.coursedir.db_url
        return not url.startswith("sqlite:///") or Path(url.removeprefix("sqlite:///")).exists()

    def convert(self, converter: type, student: str = "*", **settings: dict[str, Any]) -> None:
        """Run one of nbgrader's converters, overwriting its output. `settings` go by class."""
        with self._step(student, settings) as (parent, coursedir, _):
            step = converter(coursedir=coursedir, parent=parent)
            step.force = True
            if step.exporter_class is NotebookExporter:
                step.exporter_class = _AnyEncoding
            step.start()

    def exchange(self, action: str, student: str = "*", **options: Any) -> tuple[Any, list[str]]:
        """Run an action of the course's exchange. Returns its result and its warnings."""
        with self._step(student, {}) as (parent, coursedir, log):
            step = getattr(ExchangeFactory(parent=parent), action)(
                coursedir=coursedir, authenticator=Authenticator(parent=parent), parent=parent
            )
            for name, value in options.items():
                setattr(step, name, value)
            return step.start(), log.warnings

    @contextmanager
    def _step(self, student: str, settings: dict[str, Any]) -> Iterator[tuple[Any, Any, _Log]]:
        config, log = deepcopy(self.config), _Log()
        config.merge(Config(settings))
        config.CourseDirectory.assignment_id = self.name
        config.CourseDirectory.student_id = student if student == "*" else glob.escape(student)
        parent = LoggingConfigurable(config=config, log=log)
        try:
            # nbgrader 0.9.5 draws harmless warnings from SQLAlchemy for every submission.
            with chdir(self.home), warnings.catch_warnings(action="ignore", category=SAWarning):
                yield parent, CourseDirectory(parent=parent), log
        except (NbGraderException, ExchangeError) as error:
            raise StepFailed(log.cause or str(error)) from None


class _AnyEncoding(NotebookExporter):
    """nbconvert's own reader fails on a byte order mark, and on UTF-16."""

    def from_file(self, file_stream: Any, resources: Any = None, **kw: Any) -> Any:
        notebook = nbformat.reads(read_json_text(Path(file_stream.name)), as_version=4)
        return NotebookExporter.from_notebook_node(self, notebook, resources, **kw)


class _Log(logging.Logger):
    """Keeps what nbgrader says: it logs the cause of a failure, and raises something vaguer."""

    def __init__(self) -> None:
        super().__init__("nbgrader", logging.WARNING)
        self.warnings: list[str] = []
        self.cause = ""

    def handle(self, record: logging.LogRecord) -> None:
        text = record.getMessage().strip()
        if record.levelno == logging.WARNING:
            self.warnings.append(" ".join(text.split()))
        elif text.startswith("Traceback"):
            raised = re.findall(r"^(?:\w+\.)*(\w+(?:Error|Exception): .*)", text, re.MULTILINE)
            self.cause = self.cause or (raised or text.splitlines())[-1][:300]
        elif not text.startswith("There was an error processing"):
            self.cause = self.cause or text.splitlines()[0][:300]


def _load_config(home: Path) -> Config:
    app = NbGrader(log=_Log(), raise_config_file_errors=True)
    try:
        with chdir(home):
            app.load_config_file()
            CourseDirectory(config=app.config)
    except Exception as error:  # the file is a program, and may raise anything
        raise LooplabError(
            f"nbgrader_config.py cannot be used: {type(error).__name__}: {error}", "Mend that file."
        ) from None
    config: Config = app.config
    return config
