"""`autograder release`. A failure leaves the last release in place."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Collection
from copy import deepcopy
from pathlib import Path
from typing import Any

from nbgrader.converters import GenerateAssignment
from nbgrader.exchange import ExchangeFactory, default
from nbgrader.preprocessors import SaveCells
from nbgrader.utils import find_all_files
from traitlets.utils.importstring import import_item

from autograder._course.assignment import Assignment
from autograder._course.folder_swap import replace_folder
from autograder._course.hidden_files import HIDDEN_FOLDER, list_hidden_folder
from autograder._course.lock import lock_assignment
from autograder._course.nbgrader_steps import StepFailed, run_converter, run_exchange
from autograder._policies.apply import apply_policies
from autograder._release.describe import describe_release
from autograder._release.endings import describe_endings
from autograder._release.leftovers import RemoveLeftovers
from autograder._release.markers import check_released_files, check_source_markers
from autograder._release.record_cells import record_cells
from looplab._shared.files import remove_folder, write_whole
from looplab.errors import LooplabError


def release_assignment(
    assignment: Assignment,
    *,
    dry_run: bool,
    progress: Callable[[str], None] = lambda _: None,
    allowed: Collection[str] = (),
) -> list[str]:
    """Write release/, record the tests, and publish. Return the names of the changed files.

    `allowed` has the comments and files that look like secrets, and that the author says are not.
    """
    check_source_markers(assignment, allowed)
    files, notebooks = build_release(assignment)
    check_released_files(assignment, files, allowed)
    for line in (*describe_release(assignment, files, notebooks), *describe_endings(notebooks)):
        progress(line)
    folder = assignment.folder("release")
    present = read_course_files(folder, assignment)
    present |= {name: path.read_bytes() for name, path in list_hidden_folder(folder, ()).items()}
    changed = sorted(name for name in {*files, *present} if files.get(name) != present.get(name))
    if dry_run:
        if assignment.course.has_gradebook():
            record_cells(assignment, notebooks, commit=False)
        return changed
    with lock_assignment(assignment, progress):
        record_cells(assignment, notebooks)
        for name in changed:
            if name in files:
                write_whole(folder / name, files[name])
            else:
                (folder / name).unlink()
        if not list_hidden_folder(folder, ()):
            remove_folder(folder / HIDDEN_FOLDER)
        try:
            _copy_to_exchange(assignment)
        except StepFailed as error:
            raise LooplabError(
                f"{folder} is up to date, but the exchange refused it: {error}",
                "Set CourseDirectory.course_id and a writable Exchange.root in nbgrader_config.py.",
            ) from None
        apply_policies(assignment)
    return changed


def build_release(assignment: Assignment) -> tuple[dict[str, bytes], dict[str, Any]]:
    """Return the students' files, and each notebook as it was before its hidden tests were cut."""
    course, notebooks = assignment.course, {}

    def keep(notebook: Any, resources: Any) -> tuple[Any, Any]:
        notebooks[resources["nbgrader"]["notebook"]] = deepcopy(notebook)
        return notebook, resources

    steps = GenerateAssignment(course.coursedir, config=course.config).preprocessors
    steps = [keep if _is_save_cells(step) else step for step in steps] + [RemoveLeftovers]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            run_converter(
                assignment,
                GenerateAssignment,
                CourseDirectory={"release_directory": scratch},
                GenerateAssignment={"no_database": True, "preprocessors": steps},
                ClearMarkScheme={"check_attachment_leakage": False},  # they are removed instead
            )
        except StepFailed as error:
            raise LooplabError(
                f"{assignment.name} cannot be released: {error}",
                f"Fix it in {assignment.folder('source')}. The last release is still in place.",
            ) from None
        made = course.coursedir.format_path(scratch, ".", assignment.name)
        return read_course_files(Path(made), assignment), notebooks


def read_course_files(folder: Path, assignment: Assignment) -> dict[str, bytes]:
    """Return the instructor's files below the folder, except those that the course ignores."""
    paths = map(Path, find_all_files(str(folder), assignment.course.coursedir.ignore))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(paths)}


def _is_save_cells(step: Any) -> bool:
    step = import_item(step) if isinstance(step, str) else step
    return isinstance(step, type) and issubclass(step, SaveCells)


def _copy_to_exchange(assignment: Assignment) -> None:
    """Run the exchange's release step. Left alone, it deletes the last release before it copies."""
    step = usual = ExchangeFactory(config=assignment.course.config).release_assignment
    if issubclass(usual, default.ExchangeReleaseAssignment):

        def copy_files(self: Any) -> None:
            with replace_folder(Path(self.dest_path)) as draft:
                self.dest_path = str(draft)
                usual.copy_files(self)

        step = type(usual.__name__, (usual,), {"copy_files": copy_files})
    run_exchange(assignment, "ReleaseAssignment", plugins={"release_assignment": step}, force=True)
