"""One assignment of a course, and its folders."""

from __future__ import annotations

import difflib
import glob
from dataclasses import dataclass
from pathlib import Path

from autograder._course.course import Course
from autograder._course.locate import CONFIG_FILE, find_course_root
from looplab.errors import LooplabError


@dataclass(frozen=True)
class Assignment:
    course: Course
    name: str

    @classmethod
    def find(cls, name: str) -> Assignment:
        """Return the assignment with this name or folder, from anywhere inside its course."""
        course = Course.load(find_course_root(Path.cwd()) or Path.cwd())
        names, wanted = course.assignment_names(), Path(name).name
        if wanted in names:
            return cls(course, wanted)
        if not names:
            raise LooplabError(
                f"There is no course here: {course.root} has no assignments in source/.",
                f"Run this in the folder that holds {CONFIG_FILE}.",
            )
        close = difflib.get_close_matches(wanted, names, 1)
        fix = f"Did you mean {close[0]}?" if close else f"There are: {', '.join(names)}."
        raise LooplabError(f"There is no assignment called {name!r}.", fix)

    def folder(self, step: str, student: str = ".") -> Path:
        """Return the folder for a step: source, release, submitted, autograded or feedback."""
        return self.course.folder(step, student, self.name)

    def class_folder(self, step: str) -> Path:
        """Return the folder that holds every student's folder for a step."""
        return Path(self._around_student(step)[0])

    def students(self, step: str, only: str | None = None) -> list[str]:
        """Return the students who have a folder at that step. With `only`, require that one."""
        before, after = self._around_student(step)
        paths = glob.glob(f"{glob.escape(before)}*{glob.escape(after)}/")  # noqa: PTH207
        found = sorted(path[len(before) : -len(after) - 1] for path in paths)
        if only is not None and only not in found:
            raise LooplabError(
                f"{step}/ has no {self.name} from {only!r}.",
                f"It has work from: {', '.join(found[:20]) or 'nobody'}.",
            )
        excluded = self.course.excluded_students
        return [only] if only else [student for student in found if student not in excluded]

    def _around_student(self, step: str) -> tuple[str, str]:
        """Return the path before and after the student's id. A course can order it in any way."""
        before, _, after = str(self.folder(step, "\0")).partition("\0")
        return before, after
