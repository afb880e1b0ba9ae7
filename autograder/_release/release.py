"""From source/ to release/ and the exchange. A failure leaves the last release in place."""

from __future__ import annotations

import difflib
import re
import tempfile
from collections.abc import Callable
from copy import copy, deepcopy
from pathlib import Path
from typing import Any

from nbgrader.converters import GenerateAssignment
from nbgrader.exchange import ExchangeFactory, default
from nbgrader.preprocessors import ClearHiddenTests, ClearMarkScheme, ClearSolutions, SaveCells
from nbgrader.utils import find_all_files
from traitlets.utils.importstring import import_item

from autograder._course.assignment import Assignment, StepFailed
from autograder._course.folder_swap import lock_assignment, replacing
from autograder._notebooks.cells import grade_id, read_notebook
from autograder._policies.penalties import apply_policies
from autograder._release.record_cells import record_cells
from looplab._shared.files import write_whole
from looplab.errors import LooplabError


def release(
    assignment: Assignment, *, dry_run: bool, progress: Callable[[str], None] = lambda _: None
) -> list[str]:
    """Returns the names of the files in release/ that change."""
    _refuse_misspelt_markers(assignment)
    files, notebooks = build_release(assignment)
    for name, data in files.items():
        if any(marker.encode() in data for marker in _markers(assignment)):
            raise LooplabError(
                f"{name} holds a solution or a hidden test, and would be released as it is.",
                f"Move it out of {assignment.folder('source')}.",
            )
    folder = assignment.folder("release")
    present = read_course_files(folder, assignment)
    changed = sorted(name for name in {*files, *present} if files.get(name) != present.get(name))
    if dry_run:
        if assignment.has_gradebook():
            record_cells(assignment, notebooks, commit=False)
        return changed
    with lock_assignment(assignment, progress):
        record_cells(assignment, notebooks)
        for name in changed:
            if name in files:
                write_whole(folder / name, files[name])
            else:
                (folder / name).unlink()
        try:
            _publish(assignment)
        except StepFailed as error:
            raise LooplabError(
                f"{folder} is up to date, but the exchange refused it: {error}",
                "Set CourseDirectory.course_id and a writable Exchange.root in nbgrader_config.py.",
            ) from None
        apply_policies(assignment)
    return changed


def _publish(assignment: Assignment) -> None:
    """nbgrader's exchange deletes the last release before it copies the next."""
    usual = ExchangeFactory(config=assignment.config).release_assignment
    if issubclass(usual, default.ExchangeReleaseAssignment):

        def copy_files(step: Any) -> None:
            with replacing(Path(step.dest_path), {}, 0, shared=False) as draft:
                step.dest_path = str(draft)
                usual.copy_files(step)

        assignment = copy(assignment)
        assignment.config = deepcopy(assignment.config)
        careful = type(usual.__name__, (usual,), {"copy_files": copy_files})
        assignment.config.ExchangeFactory.release_assignment = careful
    assignment.exchange("ReleaseAssignment", force=True)


def generate_release(assignment: Assignment, *, record: bool) -> dict[str, bytes]:
    """The student's version of each file. With `record`, the tests go into the gradebook."""
    files, notebooks = build_release(assignment)
    if record:
        record_cells(assignment, notebooks)
    return files


def build_release(assignment: Assignment) -> tuple[dict[str, bytes], dict[str, Any]]:
    """Also returns each notebook as it was before its hidden tests were taken out."""
    notebooks = {}

    def keep(notebook: Any, resources: Any) -> tuple[Any, Any]:
        notebooks[resources["nbgrader"]["notebook"]] = deepcopy(notebook)
        return notebook, resources

    steps = GenerateAssignment(assignment.coursedir, config=assignment.config).preprocessors
    steps = [keep if _saves_cells(step) else step for step in steps]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            assignment.convert(
                GenerateAssignment,
                CourseDirectory={"release_directory": scratch},
                GenerateAssignment={"no_database": True, "preprocessors": steps},
            )
        except StepFailed as error:
            raise LooplabError(
                f"{assignment.name} cannot be released: {error}",
                f"Mend it in {assignment.folder('source')}. The last release is still in place.",
            ) from None
        made = assignment.coursedir.format_path(scratch, ".", assignment.name)
        return read_course_files(Path(made), assignment), notebooks


def _saves_cells(step: Any) -> bool:
    step = import_item(step) if isinstance(step, str) else step
    return isinstance(step, type) and issubclass(step, SaveCells)


def read_course_files(folder: Path, assignment: Assignment) -> dict[str, bytes]:
    """Each file below the folder that the course does not ignore."""
    paths = map(Path, find_all_files(str(folder), assignment.coursedir.ignore))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in sorted(paths)}


def _markers(assignment: Assignment) -> list[str]:
    tests = ClearHiddenTests(config=assignment.config)
    solutions = ClearSolutions(config=assignment.config)
    scheme = ClearMarkScheme(config=assignment.config)
    return [
        tests.begin_test_delimeter,
        tests.end_test_delimeter,
        solutions.begin_solution_delimeter,
        solutions.end_solution_delimeter,
        scheme.begin_mark_scheme_delimeter,
        scheme.end_mark_scheme_delimeter,
    ]


def _refuse_misspelt_markers(assignment: Assignment) -> None:
    """nbgrader passes over a marker that it does not know, and so releases what it should hide."""
    markers = _markers(assignment)
    by_capitals = {marker.upper(): marker for marker in markers}
    for path in sorted(assignment.folder("source").glob("*.ipynb")):
        for number, cell in enumerate(read_notebook(path)["cells"], 1):
            for comment in re.findall(r"^ *(?:#|===)[#= ]*(.+?)[#= ]*$", cell["source"], re.M):
                plainly = re.match(r"(BEGIN|START|END)\W+(HID|SOL|MARK)", comment)
                near = difflib.get_close_matches(
                    comment.upper(), by_capitals, 1, 0 if plainly else 0.87
                )
                if near and not any(marker in comment for marker in markers):
                    raise LooplabError(
                        f"{path.name}, cell {grade_id(cell) or number}: "
                        f"nbgrader will not recognise {comment!r}.",
                        f"Write {by_capitals[near[0]]!r}, or students will see what it hides.",
                    )
            for begin, end in zip(markers[::2], markers[1::2], strict=True):
                if cell["source"].count(end) > cell["source"].count(begin):
                    raise LooplabError(
                        f"{path.name}, cell {grade_id(cell) or number}: {end!r} has no beginning.",
                        f"Write {begin!r} above it, or students will see what it hides.",
                    )
