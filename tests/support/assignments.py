"""Assignments filled in with the answers in tests/answers/, and run without a kernel."""

import linecache
import multiprocessing
import os
import sys
import tempfile
from pathlib import Path

from tests.support.paths import ROOT

from autograder._notebooks.answer_files import (
    Answer,
    fill_notebook,
    replace_solutions,
    solution_cells,
)
from autograder._notebooks.cells import grade_id, nbgrader_metadata, read_notebook
from autograder.checks import CheckFailed

LAB = "w1-agent-loop"
WARM = [
    "looplab.lint._rules",
    "looplab.probe",
    "looplab.tools._signature",
    "looplab.worlds.refunds",
]


def answer(name, assignment=LAB):
    return Answer.read(ROOT / "tests/answers" / assignment / f"{name}.py")


def notebook(folder, assignment=LAB):
    return read_notebook(ROOT / folder / assignment / f"{assignment}.ipynb")


def solutions(folder="source", assignment=LAB):
    return solution_cells(notebook(folder, assignment))


def filled(folder, cells, assignment=LAB):
    """The notebook in source/ or release/, with `cells`, and the reference in the other answers."""
    texts = replace_solutions(solutions("source", assignment), cells)
    return fill_notebook(notebook(folder, assignment), texts)


def failures(book, assignment=LAB, seed=None, skip=()):
    """The record of each check that fails, by its cell's id."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(
        ["looplab", "autograder.checks", "autograder._notebooks.cells", *WARM]
    )
    with tempfile.TemporaryDirectory() as scratch, context.Pool(1) as pool:
        job = pool.apply_async(_run, (book, ROOT / "source" / assignment, scratch, seed, skip))
        return job.get(timeout=240)


def _run(book, folder, scratch, seed, skip):
    tempfile.tempdir = scratch
    os.chdir(scratch)
    sys.path.insert(0, str(folder))
    sys.dont_write_bytecode = True
    if seed is not None:
        os.environ["AUTOGRADER_SEED"] = str(seed)
    namespace, failed = {"__name__": "__main__"}, {}
    for cell in book["cells"]:
        if cell["cell_type"] == "code" and (id := grade_id(cell)) and id not in skip:
            try:
                _run_cell(cell["source"], id, namespace)
            except CheckFailed as failure:
                failed[id] = failure.record
            except NotImplementedError:
                assert nbgrader_metadata(cell)["solution"]
    return failed


def _run_cell(source, id, namespace):
    if source.startswith("%%writefile "):
        line, _, text = source.partition("\n")
        Path(line.split()[1]).write_text(text, "utf-8")
    else:
        linecache.cache[id] = (0, None, source.splitlines(True), id)
        exec(compile(source, id, "exec"), namespace)
