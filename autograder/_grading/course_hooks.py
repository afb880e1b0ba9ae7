"""Running what a course has added to nbgrader's autograde: its preprocessors and hooks."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterable
from contextlib import chdir
from typing import Any

from nbformat import from_dict
from nbgrader import preprocessors as stock
from nbgrader.converters import Autograde
from traitlets.utils.importstring import import_item

from autograder._course.assignment import Assignment
from autograder._course.config import config_error
from autograder._policies.plugin import CourseLatePlugin
from looplab._shared.files import Json

# The engine does these steps itself.
_REPLACED = (stock.Execute, stock.OverwriteCells, stock.SaveAutoGrades, stock.AssignLatePenalties)


class CourseHooks:
    """A course's own code, sorted by when it runs.

    `before_run`, `after_run` and `after_save` are preprocessors. `ignored` names the course's own
    versions of steps that the engine replaces. `converter` holds the settings of `c.Autograde`.
    """

    def __init__(self, assignment: Assignment) -> None:
        self._assignment, course = assignment, assignment.course
        try:
            with chdir(course.home):
                self.converter = Autograde(course.coursedir, config=course.config)
                sanitize = _import_classes(self.converter.sanitize_preprocessors)
                autograde = _import_classes(self.converter.autograde_preprocessors)
                self.late_plugin = CourseLatePlugin(course.config)
        except Exception as error:  # these are the course's own programs
            raise config_error(error) from None
        run = _find_position(autograde, stock.Execute, default=0)
        save = _find_position(autograde, stock.SaveAutoGrades, default=len(autograde))
        own = filter(_is_from_course, sanitize + autograde)
        self.ignored = [step.__name__ for step in own if _is_subclass(step, _REPLACED)]
        self.before_run = self._create_steps(sanitize + autograde[:run])
        limit_output = stock.LimitOutput(config=course.config)
        self.after_run = [limit_output, *self._create_steps(autograde[run:save])]
        self.after_save = self._create_steps(autograde[save:])

    def _create_steps(self, steps: Iterable[Any]) -> list[Any]:
        """Return an instance of each step that the course has added."""
        own = (s for s in steps if _is_from_course(s) and not _is_subclass(s, _REPLACED))
        config = self._assignment.course.config
        with chdir(self._assignment.course.home):
            created = [step(config=config) if isinstance(step, type) else step for step in own]
        for step in created:  # as in nbconvert, a listed step runs unless it is switched off
            if hasattr(step, "enabled") and "enabled" not in config.get(type(step).__name__, {}):
                step.enabled = True
        return created

    def preprocess(self, steps: list[Any], student: str, notebooks: dict[str, Json]) -> None:
        """Replace each of the notebooks by what the steps make of it."""
        if not steps:
            return
        about = {"student": student, "assignment": self._assignment.name}
        about["db_url"] = self._assignment.course.coursedir.db_url
        for name, notebook in notebooks.items():
            node = from_dict(notebook)
            resources = {"nbgrader": about | {"notebook": name}, "unique_key": name, "metadata": {}}
            with chdir(self._assignment.course.root):
                for step in steps:
                    node, resources = step(node, resources)
            notebooks[name] = json.loads(json.dumps(node)) if len(steps) > 1 else node

    def call_hook(self, when: str, student: str, names: Iterable[str]) -> None:
        """Call the course's "pre" or "post" convert hook. A failure is only a warning."""
        if hook := getattr(self.converter, f"{when}_convert_hook"):
            folder = self._assignment.folder("submitted", student)
            paths = [str(folder / f"{name}.ipynb") for name in names]
            try:
                with chdir(self._assignment.course.root):
                    hook(assignment=self._assignment.name, student=student, notebooks=paths)
            except Exception as error:  # nbgrader continues too
                warnings.warn(f"The course's {when}_convert_hook failed: {error}", stacklevel=1)


def _import_classes(steps: Iterable[Any]) -> list[Any]:
    return [import_item(step) if isinstance(step, str) else step for step in steps]


def _is_subclass(step: Any, classes: Any) -> bool:
    return isinstance(step, type) and issubclass(step, classes)


def _is_from_course(step: Any) -> bool:
    module = getattr(step, "__module__", "")
    return not module.startswith(("nbgrader.", "nbconvert.preprocessors.clearmetadata"))


def _find_position(steps: list[Any], cls: type, default: int) -> int:
    return next((i for i, step in enumerate(steps) if _is_subclass(step, cls)), default)
