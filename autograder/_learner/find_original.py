"""Finding the assignment that a learner's notebook is a copy of, whatever it is called now."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from nbformat import from_dict
from nbgrader.exchange.default import Exchange
from nbgrader.preprocessors import ClearSolutions
from traitlets.config import Config

from autograder._course.log import NbgraderLog
from autograder._course.released_tests import hidden_test_markers
from autograder._notebooks.cells import grade_id, read_notebook
from autograder._notebooks.master import Master, is_answer, is_nbgrader_cell, without_hidden_tests
from autograder._repair.matching import similarity
from looplab._shared import materials
from looplab._shared.files import Json
from looplab._workspace.folder import Manifest, find_folder
from looplab.errors import LooplabError


class Original(NamedTuple):
    master: Master
    folder: Path


def find_in_source(path: Path, cells: list[Json], config: Config) -> Original | None:
    """Return the assignment from source/, with its hidden tests, if it can be read."""
    roots = [*_possible_roots(path), materials.ROOT]
    return _choose_closest(path, cells, _read_masters((root / "source" for root in roots), config))


def find_released(path: Path, cells: list[Json], config: Config) -> Original | None:
    """Return the students' version. The exchange comes first, since it has the latest release."""
    exchanges = [os.environ.get("LOOPLAB_EXCHANGE"), Exchange(config=config).root]
    with suppress(LooplabError, OSError):
        exchanges.insert(0, Manifest.load(find_folder(path.resolve().parent)).exchange)
    folders = [out for root in filter(None, exchanges) for out in _glob(Path(root), "*/outbound")]
    # Not a learner's own folder, whose release/ holds their work.
    clones = [root for root in _possible_roots(path) if os.path.isdir(root / "source")]  # noqa: PTH112
    folders += [root / "release" for root in clones]
    return _choose_closest(
        path, cells, _read_masters([*folders, materials.ROOT / "release"], config)
    )


def _possible_roots(path: Path) -> list[Path]:
    return [*path.resolve().parents, Path.cwd(), *Path.cwd().parents]


def _glob(folder: Path, pattern: str) -> list[Path]:
    try:
        return sorted(folder.glob(pattern))
    except OSError:
        return []


def _read_masters(folders: Iterable[Path], config: Config) -> Iterator[tuple[Path, Master]]:
    markers, clear_solutions = (
        hidden_test_markers(config),
        ClearSolutions(config=config, log=NbgraderLog()),
    )
    for folder in dict.fromkeys(folders):
        for path in _glob(folder, "*/*.ipynb"):
            with suppress(LooplabError, RuntimeError, ValueError, AttributeError):
                notebook: Json = {"metadata": {}} | read_notebook(path)
                if folder.name == "source":
                    notebook = clear_solutions.preprocess(from_dict(notebook), {})[0]
                locked = (c for c in notebook["cells"] if is_nbgrader_cell(c) and not is_answer(c))
                released = {
                    grade_id(cell): without_hidden_tests(cell["source"], markers) for cell in locked
                }
                kernel = {k: v for k, v in notebook["metadata"].items() if k == "kernelspec"}
                yield path, Master(path.stem, notebook["cells"], kernel, released)


def _choose_closest(
    path: Path, cells: list[Json], found: Iterable[tuple[Path, Master]]
) -> Original | None:
    ids, ranked = {*map(grade_id, cells)} - {""}, []
    for place, master in found:
        names = place.parent.name == path.resolve().parent.name, place.name == path.name
        shared = len(ids & {*master.marked}) / max(1, len(ids | {*master.marked}))
        share = max(shared, similarity(cells, master) if len(ids) < len(master.marked) else 0)
        if master.marked and (share > 0.5 or (share and names[1] and ids <= {*master.marked})):
            ranked.append(((share > 0.5, names, share), Original(master, place.parent)))
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else None
