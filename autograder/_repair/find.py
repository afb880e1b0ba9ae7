"""Choosing which of a submission's files to grade as each of the assignment's notebooks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import PurePosixPath

from autograder._notebooks.cells import nbgrader_metadata
from autograder._notebooks.master import Master, is_answer, without_whitespace
from autograder._repair.blank import find_answered, has_answers
from autograder._repair.matching import find_student_texts, similarity
from autograder._repair.reading import ParsedNotebook, Unreadable, parse_notebook
from autograder._repair.rebuild import Rebuilt, rebuild_notebook
from looplab._shared.files import Json

MAX_CELLS = 5000
_EXCHANGE_FILES = {"timestamp.txt", "submission_secret.txt"}


@dataclass
class FoundWork:
    """A submission's repaired notebooks, by name, and what to tell people about them.

    The notebooks named in `lost` are blank, because no file could be read for them. `folder` is
    where in the submission the work was. The notes and flags are as in `Rebuilt`.
    """

    notebooks: dict[str, Json] = field(default_factory=dict)
    lost: list[str] = field(default_factory=list)
    folder: str = "."
    notes: list[str] = field(default_factory=list)
    flags: list[str] = field(default_factory=list)
    flags_if_points_lost: list[str] = field(default_factory=list)

    def add_notebook(self, name: str, rebuilt: Rebuilt, prefix: str) -> None:
        """Add the notebook, and put `prefix` before each of its notes and flags."""
        self.notebooks[name] = rebuilt.notebook
        self.notes += [prefix + note for note in rebuilt.notes]
        self.flags += [prefix + flag for flag in rebuilt.flags]
        self.flags_if_points_lost += [prefix + flag for flag in rebuilt.flags_if_points_lost]

    def add_blank(self, master: Master) -> None:
        blank = [{"id": "", **cell} for cell in master.cells]
        self.notebooks[master.name] = rebuild_notebook(blank, master).notebook

    def add_lost(self, master: Master, reason: str) -> None:
        """Add a blank notebook in place of one that could not be read, and flag it."""
        self.add_blank(master)
        self.lost.append(master.name)
        self.flags.append(f"{reason}. Nothing in it could be graded.")


def find_work(
    files: Mapping[str, bytes],
    refused: Mapping[str, str],
    masters: Sequence[Master],
    support: Mapping[str, bytes],
    checkpoints: Mapping[str, bytes] | None = None,
) -> FoundWork:
    """Return a repaired notebook for each master.

    `refused` has the reason for each file that was not opened. `support` has the course's own
    copies of the assignment's other files. `checkpoints` are Jupyter's, and are never graded.
    """
    found, expected_names = FoundWork(), {f"{master.name}.ipynb" for master in masters}
    parsed, errors = parse_notebooks(files)
    for name, reason in refused.items():
        found.notes.append(note := f"{name} {reason}, so it is left out.")
        if name not in expected_names:
            found.flags_if_points_lost.append(note)
        if _may_be_notebook(name, b""):
            errors[name] = reason
    misnamed = _find_misnamed(parsed, masters)
    well_named = (parsed.keys() & expected_names) - misnamed.keys()
    other_files = sorted(filter(_may_be_work, files.keys() - {*parsed, *support}))
    for master in masters:
        expected = f"{master.name}.ipynb"
        candidates = {
            name: notebook.cells
            for name, notebook in parsed.items()
            if name not in well_named and find_closest_master(notebook.cells, masters) is master
        }
        if expected in well_named:
            candidates[expected] = parsed[expected].cells
        if not (candidates or errors or other_files) and master.is_all_bonus and well_named:
            found.notes.append(f"{expected} was not handed in. It has only bonus questions.")
            found.add_blank(master)
            continue
        if not candidates:
            if expected in misnamed:
                errors[expected] = misnamed[expected]
            own_errors = {n: e for n, e in errors.items() if n not in expected_names - {expected}}
            found.add_lost(master, _explain_absence(expected, own_errors, files))
            found.flags += _find_unsaved_answers(checkpoints or {}, [], master, masters)
            continue
        chosen = _choose_file(expected, candidates, master, found)
        if chosen != expected:
            found.folder = str(PurePosixPath(chosen).parent)
            found.notes.append(f"The notebook is called {chosen}. It is graded as {expected}.")
            if expected in errors:
                found.flags.append(
                    f"{expected} {errors[expected]}, so {chosen} was graded instead."
                )
        found.notes += [f"{chosen} {note}." for note in parsed[chosen].notes]
        prefix = f"{expected}: " if len(masters) > 1 else ""
        found.add_notebook(master.name, rebuild_notebook(candidates[chosen], master), prefix)
        for name, error in errors.items():
            if name not in expected_names and name not in refused:
                found.flags_if_points_lost.append(f"{name} {error}.")
        repaired = found.notebooks[master.name]["cells"]
        if other_files and not find_student_texts(candidates[chosen], master):
            found.flags_if_points_lost.append(
                f"{chosen} has no answers, but beside it is {other_files[0]}."
            )
        elif _is_graded(master) and not (
            has_answers(candidates[chosen], master) or find_answered(repaired, master)
        ):
            flags = found.flags if any(map(is_answer, master.cells)) else found.flags_if_points_lost
            flags.append(f"{chosen} has no answers.")
        found.flags_if_points_lost += _find_unsaved_answers(
            checkpoints or {}, repaired, master, masters
        )
    for name in sorted(files.keys() & support.keys()):
        if name.endswith(".py") and files[name].split() != support[name].split():
            found.notes.append(f"{name} is not as the course has it. Grading uses the course's.")
    return found


def _is_graded(master: Master) -> bool:
    return any(nbgrader_metadata(cell).get("points") for cell in master.cells)


def _find_unsaved_answers(
    checkpoints: Mapping[str, bytes], cells: list[Json], master: Master, masters: Sequence[Master]
) -> list[str]:
    """Return a flag for each checkpoint that answers a cell which is blank in `cells`."""
    flags = []
    for name, notebook in parse_notebooks(checkpoints)[0].items():
        only_there = find_answered(notebook.cells, master) - find_answered(cells, master)
        if only_there and find_closest_master(notebook.cells, masters) is master:
            flags.append(
                f"{name} answers {', '.join(sorted(only_there)[:5])}, which the notebook does not. "
                "It was not graded."
            )
    return flags


def parse_notebooks(
    files: Mapping[str, bytes],
) -> tuple[dict[str, ParsedNotebook], dict[str, str]]:
    """Return the notebooks that can be read, and the error of each one that cannot, by name."""
    parsed, errors = {}, {}
    for name, data in files.items():
        if not _may_be_notebook(name, data):
            continue
        try:
            notebook = parse_notebook(data)
        except Unreadable as error:
            errors[name] = str(error)
            continue
        if len(notebook.cells) > MAX_CELLS:
            errors[name] = f"has more than {MAX_CELLS:,} cells"
        else:
            parsed[name] = notebook
    return parsed, errors


def _may_be_notebook(name: str, data: bytes) -> bool:
    if PurePosixPath(name).name.startswith("._"):  # macOS stores a file's attributes in these
        return False
    # A browser may add .txt or .json to the name, or remove its extension.
    return ".ipynb" in name.lower() or (b'"cell_type"' in data[:4096] and b'"nbformat"' in data)


def _may_be_work(name: str) -> bool:
    return not (PurePosixPath(name).name.startswith(".") or name in _EXCHANGE_FILES)


def _find_misnamed(
    parsed: Mapping[str, ParsedNotebook], masters: Sequence[Master]
) -> dict[str, str]:
    """Return an error for each file that has one notebook's name, but another notebook's cells.

    It compares text, because two notebooks may use the same grade ids.
    """
    errors = {}
    for master, other in permutations(masters, 2):
        name = f"{master.name}.ipynb"
        if name in parsed:
            cells = parsed[name].cells
            if _find_given_texts(cells, master) < _find_given_texts(cells, other):
                errors[name] = f"holds the cells of {other.name}.ipynb"
    return errors


def _find_given_texts(cells: list[Json], master: Master) -> set[str]:
    """Return the texts in `cells` that the master gave to students, leaving out answer stubs."""
    given = [*master.released.values(), *(c["source"] for c in master.cells if not is_answer(c))]
    submitted = {without_whitespace(cell["source"]) for cell in cells} - {""}
    return submitted.intersection(map(without_whitespace, given))


def find_closest_master(cells: list[Json], masters: Sequence[Master]) -> Master | None:
    master = max(masters, key=lambda m: (len(_find_given_texts(cells, m)), similarity(cells, m)))
    return master if similarity(cells, master) else None


def _explain_absence(expected: str, errors: Mapping[str, str], files: Mapping[str, bytes]) -> str:
    """Return why there is no notebook to grade: the first errors, or which files are there."""
    if errors:
        return "; ".join(f"{name} {error}" for name, error in list(errors.items())[:3])
    present = ", ".join(sorted(files.keys() - _EXCHANGE_FILES)[:8])
    return f"There is no {expected}, only {present}" if present else f"There is no {expected}"


def _choose_file(
    expected: str, candidates: Mapping[str, list[Json]], master: Master, found: FoundWork
) -> str:
    """Return the name of the file to grade, and flag any other that has different work in it.

    The file with the expected name is chosen, unless it has no answers and another file has.
    """
    if len(candidates) == 1:
        return next(iter(candidates))
    work = {name: find_student_texts(cells, master) for name, cells in candidates.items()}
    is_similar = {name: similarity(cells, master) > 0.5 for name, cells in candidates.items()}
    chosen = max(work, key=lambda name: (bool(work[name]), is_similar[name], len(work[name]), name))
    answered = {name for name in work if work[name] and is_similar[name]}
    if expected in answered or (expected in candidates and not answered):
        chosen = expected
    if ungraded := sorted(name for name in work if set(work[name]) - set(work[chosen])):
        found.flags_if_points_lost.append(
            f"It also holds {', '.join(ungraded[:5])}, which was not graded."
        )
    return chosen
