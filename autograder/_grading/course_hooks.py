"""What a course has added to nbgrader's autograde: preprocessors, hooks and a late plugin."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterable
from contextlib import chdir
from typing import Any

from nbformat import from_dict
from nbgrader import preprocessors as stock
from nbgrader.api import Gradebook
from nbgrader.converters import Autograde
from nbgrader.plugins import LateSubmissionPlugin
from traitlets.utils.importstring import import_item

from autograder._course.assignment import Assignment, _Log
from looplab._shared.files import Json
from looplab.errors import LooplabError

_REPLACED = (stock.Execute, stock.OverwriteCells, stock.SaveAutoGrades, stock.AssignLatePenalties)


class CourseHooks:
    """`ignored` names the course's own versions of the steps that the engine does itself."""

    def __init__(self, assignment: Assignment) -> None:
        self._assignment = assignment
        try:
            with chdir(assignment.home):
                self.converter = Autograde(assignment.coursedir, config=assignment.config)
                first = _classes(self.converter.sanitize_preprocessors)
                second = _classes(self.converter.autograde_preprocessors)
                self._late = stock.AssignLatePenalties(config=assignment.config, log=_Log())
                self._late.init_plugin()
        except Exception as error:  # these are the course's own programs
            cause = f"nbgrader_config.py cannot be used: {type(error).__name__}: {error}"
            raise LooplabError(cause, "Mend that file.") from None
        run = _position(second, stock.Execute, 0)
        save = _position(second, stock.SaveAutoGrades, len(second))
        self.ignored = [c.__name__ for c in first + second if _is_own(c) and _is_a(c, _REPLACED)]
        self.before = self._own(first + second[:run])
        self.after = [stock.LimitOutput(config=assignment.config), *self._own(second[run:save])]
        self.last = self._own(second[save:])

    def _own(self, steps: Iterable[Any]) -> list[Any]:
        own = (step for step in steps if _is_own(step) and not _is_a(step, _REPLACED))
        config = self._assignment.config
        made = [step(config=config) if isinstance(step, type) else step for step in own]
        for step in made:  # as nbconvert does: one that is listed runs unless it is switched off
            if hasattr(step, "enabled") and "enabled" not in config.get(type(step).__name__, {}):
                step.enabled = True
        return made

    def apply(self, steps: list[Any], student: str, notebooks: dict[str, Json]) -> None:
        about = {"student": student, "assignment": self._assignment.name}
        about["db_url"] = self._assignment.coursedir.db_url
        for name, notebook in notebooks.items() if steps else ():
            node = from_dict(notebook)
            resources = {"nbgrader": about | {"notebook": name}, "unique_key": name, "metadata": {}}
            for step in steps:
                node, resources = step(node, resources)
            notebooks[name] = json.loads(json.dumps(node)) if len(steps) > 1 else node

    def hook(self, when: str, student: str, names: Iterable[str]) -> None:
        if hook := getattr(self.converter, f"{when}_convert_hook"):
            folder = self._assignment.folder("submitted", student)
            paths = [str(folder / f"{name}.ipynb") for name in names]
            try:
                with chdir(self._assignment.coursedir.root):
                    hook(assignment=self._assignment.name, student=student, notebooks=paths)
            except Exception as error:  # nbgrader goes on too
                warnings.warn(f"The course's {when}_convert_hook failed: {error}", stacklevel=1)

    def penalise(self, gradebook: Gradebook, student: str) -> None:
        """Ask the course's late plugin, if it has one. The caller commits."""
        step, plugin = self._late, self._late.plugin_inst
        if type(plugin) is LateSubmissionPlugin and plugin.penalty_method == "none":
            return
        step.gradebook, step.assignment_id = gradebook, self._assignment.name
        handed = gradebook.find_submission(self._assignment.name, student)
        late = handed.total_seconds_late if handed.assignment.duedate else 0
        for book in handed.notebooks if late else ():
            step.student_id, step.notebook_id = student, book.name
            asked = plugin.late_submission_penalty(student, book.score, late)
            book.late_submission_penalty = min(max(0, asked), book.score) if asked else None


def _classes(steps: Iterable[Any]) -> list[Any]:
    return [import_item(step) if isinstance(step, str) else step for step in steps]


def _is_a(step: Any, kinds: Any) -> bool:
    return isinstance(step, type) and issubclass(step, kinds)


def _is_own(step: Any) -> bool:
    module = getattr(step, "__module__", "")
    return not module.startswith(("nbgrader.", "nbconvert.preprocessors.clearmetadata"))


def _position(steps: list[Any], kind: type, otherwise: int) -> int:
    return next((place for place, step in enumerate(steps) if _is_a(step, kind)), otherwise)
