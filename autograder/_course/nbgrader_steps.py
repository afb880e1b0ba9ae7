"""Running nbgrader's own converters and exchange actions on an assignment."""

from __future__ import annotations

import glob
import warnings
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.exporters.notebook import NotebookExporter
from nbgrader.auth import Authenticator
from nbgrader.converters import NbGraderException
from nbgrader.coursedir import CourseDirectory
from nbgrader.exchange import ExchangeError, ExchangeFactory
from sqlalchemy.exc import SAWarning
from traitlets.config import Config, LoggingConfigurable

from autograder._course.assignment import Assignment
from autograder._course.log import NbgraderLog
from looplab._shared.files import Json, read_json_text
from looplab.errors import LooplabError


class StepFailed(LooplabError):
    """One of nbgrader's steps has failed."""


def run_converter(
    assignment: Assignment, converter: type, student: str = "*", **settings: Json
) -> None:
    """Run a converter, overwriting its output. `settings` are configuration sections."""
    with _parent_for(assignment, student, settings) as parent:
        step = converter(coursedir=CourseDirectory(parent=parent), parent=parent)
        step.force = True
        if step.exporter_class is NotebookExporter:
            step.exporter_class = _AnyEncodingExporter
        step.start()


def run_exchange(
    assignment: Assignment,
    action: str,
    student: str = "*",
    /,
    *,
    plugins: Mapping[str, type] | None = None,
    **options: Any,
) -> tuple[Any, list[str]]:
    """Run an action of the course's exchange, and return its result and its warnings.

    `plugins` override settings of `c.ExchangeFactory`. `options` are set on the action.
    """
    with _parent_for(assignment, student, {"ExchangeFactory": dict(plugins or {})}) as parent:
        step = getattr(ExchangeFactory(parent=parent), action)(
            coursedir=CourseDirectory(parent=parent),
            authenticator=Authenticator(parent=parent),
            parent=parent,
        )
        for name, value in options.items():
            setattr(step, name, value)
        return step.start(), parent.log.warnings


@contextmanager
def _parent_for(assignment: Assignment, student: str, settings: Json) -> Iterator[Any]:
    """Yield the object from which a step takes its configuration and its log."""
    config, log = deepcopy(assignment.course.config), NbgraderLog()
    config.merge(Config(settings))
    config.CourseDirectory.assignment_id = assignment.name
    config.CourseDirectory.student_id = student if student == "*" else glob.escape(student)
    try:
        # With nbgrader 0.9.5, SQLAlchemy gives a harmless warning for every submission.
        with (
            chdir(assignment.course.home),
            warnings.catch_warnings(action="ignore", category=SAWarning),
        ):
            yield LoggingConfigurable(config=config, log=log)
    except (NbGraderException, ExchangeError) as error:
        raise StepFailed(log.cause or str(error)) from None


class _AnyEncodingExporter(NotebookExporter):
    """Reads a notebook that has a byte order mark or is in UTF-16, which nbconvert cannot."""

    def from_file(self, file_stream: Any, resources: Any = None, **kw: Any) -> Any:
        notebook = nbformat.reads(read_json_text(Path(file_stream.name)), as_version=4)
        return NotebookExporter.from_notebook_node(self, notebook, resources, **kw)
