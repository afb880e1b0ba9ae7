"""`autograder grade` beside stock `nbgrader autograde`. Run it on an idle machine.

python benchmarks/grading.py               200 of w1-agent-loop, stock on 20 of them
python benchmarks/grading.py --others      every other assignment
python benchmarks/grading.py --scale 2000  time and memory as the class grows
python benchmarks/grading.py --profile     where the processor time goes

The submissions are invented: tests/answers/ mixed at random, no two alike. Each time is that of a
whole command, start-up included. Stock nbgrader runs in a course with its default configuration.
It fails if any cell's score differs between the two.
"""

import argparse
import importlib
import json
import multiprocessing
import os
import random
import resource
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import psutil

from autograder._engine.job import Bounds
from autograder._engine.scratch import make_scratch_folder
from looplab.widgets._core.explorer import compile_templates

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
labs = importlib.import_module("tests.support.assignments")

ENV = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
ENV["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
SCORES = """select student_id, base_cell.name, auto_score from grade
join base_cell on base_cell.id = cell_id
join submitted_notebook on submitted_notebook.id = grade.notebook_id
join submitted_assignment on submitted_assignment.id = submitted_notebook.assignment_id"""
# `autograder`, which then saves the processor time of its main thread, itself and its children.
TIMED_COMMAND = """
import atexit, json, os, pathlib, time
from autograder.cli import main
times = lambda: [time.thread_time(), time.process_time(), sum(os.times()[2:4])]
atexit.register(lambda: pathlib.Path("times.json").write_text(json.dumps(times())))
main()
"""


def answers(name: str, count: int) -> list[dict[str, str]]:
    """A right answer with up to three mistakes, and now and then an exercise left blank."""
    folder, draw, blank = (
        ROOT / "tests/answers" / name,
        random.Random(7),
        labs.solutions("release", name),
    )
    right, wrong = (
        [labs.Answer.read(path).cells for path in sorted(folder.glob(f"{kind}_*.py"))]
        for kind in ("right", "wrong")
    )
    mixed = []
    for _ in range(count):
        cells = dict(draw.choice([{}, *right]))
        for mistake in draw.sample(wrong, min(len(wrong), draw.randint(0, 3))):
            cells |= mistake
        if draw.random() < 0.15:
            id = draw.choice(sorted(blank))
            cells = {key: text for key, text in cells.items() if key != f"+{id}"} | {id: blank[id]}
        mixed.append(cells)
    return mixed


def notebook(folder: str, name: str, cells: dict[str, str], student: int) -> dict:
    book = labs.filled(folder, cells, name)
    for cell in book["cells"]:
        if cell["cell_type"] == "code" and cell["metadata"].get("nbgrader", {}).get("solution"):
            cell["source"] += f"\n# by student {student}"  # so that nothing could be cached
    return book


def new_course(root: Path, name: str, mixed: list[dict[str, str]], *, ours: bool) -> Path:
    shutil.copytree(
        ROOT / "source" / name, root / "source" / name, ignore=shutil.ignore_patterns("made")
    )
    settings = (ROOT / "nbgrader_config.py").read_text() if ours else "c = get_config()\n"
    (root / "nbgrader_config.py").write_text(settings)
    timed(root, ["nbgrader", "generate_assignment", name])
    for number, cells in enumerate(mixed):
        (folder := root / f"submitted/s{number:04}" / name).mkdir(parents=True)
        shutil.copytree(root / "release" / name, folder, dirs_exist_ok=True)
        (folder / f"{name}.ipynb").write_text(
            json.dumps(notebook("release", name, cells, number), indent=1)
        )
    return root


def timed(course: Path, *commands: list[str]) -> float:
    """Seconds until all have ended. They run at once."""
    start = time.perf_counter()
    with tempfile.TemporaryFile() as log:
        running = [
            subprocess.Popen(c, cwd=course, env=ENV, stdout=log, stderr=log) for c in commands
        ]
        if any([process.wait() for process in running]):  # noqa: C419 (wait for every one)
            log.seek(0)
            sys.exit(f"{commands} failed:\n{log.read().decode()[-3000:]}")
    return time.perf_counter() - start


def scores(course: Path) -> dict[tuple[str, str], float | None]:
    with closing(sqlite3.connect(course / "gradebook.db")) as db:
        return {(student, cell): score for student, cell, score in db.execute(SCORES)}


def _run_cells(name: str, book: dict, scratch: str) -> None:
    with Path(os.devnull).open("w") as nowhere:
        tempfile.tempdir, sys.stdout, sys.stderr = scratch, nowhere, nowhere
        os.chdir(scratch)
        sys.path.insert(0, str(ROOT / "source" / name))
        sys.dont_write_bytecode, names = True, {"__name__": "__main__", "display": repr}
        for cell in (cell for cell in book["cells"] if cell["cell_type"] == "code"):
            with suppress(Exception):
                labs._run_cell(cell["source"], cell["id"], names)


def floor(name: str, mixed: list[dict[str, str]], jobs: int) -> float:
    """Time the cells with plain exec, in forks of a warm process: no kernel, sandbox or scores."""
    for module in labs.WARM:
        importlib.import_module(module)
    compile_templates()
    books = [notebook("source", name, cells, n) for n, cells in enumerate(mixed)]
    with ExitStack() as cleanup:
        scratch = make_scratch_folder(Bounds().files)
        cleanup.callback(shutil.rmtree, scratch)
        start = time.perf_counter()
        for number, book in enumerate(books):
            if number >= jobs:
                os.wait()
            if not os.fork():
                _run_cells(name, book, tempfile.mkdtemp(dir=scratch))
                os._exit(0)
        for _ in range(min(jobs, len(books))):
            os.wait()
        return time.perf_counter() - start


def compare(scratch: Path, name: str, count: int, sample: int, jobs: int, *, whole: bool) -> None:
    mixed = answers(name, count)
    ours = new_course(scratch / "ours", name, mixed, ours=True)
    stock = new_course(scratch / "stock", name, mixed[:sample], ours=False)
    halves = shutil.copytree(stock, scratch / "halves")
    autograde = ["nbgrader", "autograde", name]
    rows = {
        "stock autograde": (sample, timed(stock, autograde)),
        "autograder grade": (
            count,
            timed(ours, ["autograder", "grade", name, "--jobs", str(jobs)]),
        ),
        "the cells alone": (count, floor(name, mixed, jobs)),
    }
    if whole:
        pair = ([*autograde, "--student", f"s???[{digits}]"] for digits in ("02468", "13579"))
        rows["stock, two processes"] = sample, timed(halves, *pair)
        rows["grade again, unchanged"] = count, timed(ours, ["autograder", "grade", name])
        rows["stock feedback"] = sample, timed(stock, ["nbgrader", "generate_feedback", name])
        rows["autograder feedback"] = count, timed(ours, ["autograder", "feedback", name])
    theirs, mine = scores(stock), scores(ours)
    if different := [key for key, score in theirs.items() if mine[key] != score]:
        sys.exit(f"{name}: scores differ: {[(k, theirs[k], mine[k]) for k in different[:10]]}")
    lost = sum(score == 0 for score in theirs.values())
    print(f"\n{name}: all {len(theirs)} cell scores agree, {lost} of them zero")
    for label, (done, seconds) in rows.items():
        peer = rows["stock feedback" if "feedback" in label else "stock autograde"]
        ratio = done / seconds / (peer[0] / peer[1])
        rate = f"{done / seconds:7.2f}/s {ratio:6.1f} x stock"
        print(f"  {label:<24}{done:>5} in {seconds:6.1f} s {rate}", flush=True)


def scale(scratch: Path, name: str, count: int, jobs: int) -> None:
    course = new_course(scratch, name, answers(name, count), ours=True)
    command, peaks = ["autograder", "grade", name, "--jobs", str(jobs)], [0]
    grader = psutil.Popen(
        command, cwd=course, env=ENV, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
    )

    def watch() -> None:
        while grader.returncode is None:
            with suppress(psutil.Error):  # the grader and its warm processes, without the kernels
                peaks.append(sum(p.memory_info().rss for p in [grader, *grader.children()]))
            time.sleep(0.5)

    def now() -> tuple[float, float, float, int]:
        """The clock, and the processor time of the grader and of the kernels."""
        kernels = 0.0
        with suppress(psutil.Error):  # a warm process is credited with the kernels that it reaps
            kernels = sum(sum(p.cpu_times()[:4]) for p in grader.children())
        return time.perf_counter(), sum(grader.cpu_times()[:2]), kernels, max(peaks)

    threading.Thread(target=watch, daemon=True).start()
    step, done, marks = count // 5, 0, {}
    for _ in (line for line in grader.stderr if line.startswith(b"[")):
        if (done := done + 1) % step in (1, step - 10):  # short of the end, when workers go
            marks[done] = now()
    if grader.wait() or done != count:
        sys.exit("Grading failed.")
    for first in range(1, 5 * step, step):
        start, end = marks[first], marks[first + step - 11]
        clock, own, kernels = ((end[n] - start[n]) / (step - 11) * 1000 for n in (0, 1, 2))
        # Only the grader's part can grow with the class. The kernels' shows the machine's drift.
        print(
            f"from {first:<5}{clock:5.0f} ms each; processor: grader {own:.0f}, kernels "
            f"{kernels:.0f}, ratio {own / kernels:.3f}; {end[3] / 1e6:.0f} MB"
        )
    print(f"To the end: {max(peaks) / 1e6:.0f} MB at most")


def profile(scratch: Path, name: str, count: int, jobs: int) -> None:
    """Print where the processor time goes. Unlike clock time, it holds up on a busy machine.

    A small class and a large one are graded. The difference is the cost of a submission, and what
    is left of the small class is the cost of starting.
    """
    mixed, few = answers(name, count), 2 * jobs
    if count <= few:
        sys.exit(f"Give a --count above {few}.")
    small = processor_seconds(scratch / "small", name, mixed[:few], jobs)
    large = processor_seconds(scratch / "large", name, mixed, jobs)
    print(f"\n{name + ': processor time':<44}{'to start':>10}{'a submission':>15}")
    for part, seconds in large.items():
        each = (seconds - small[part]) / (count - few)
        print(f"  {part:<42}{small[part] - few * each:8.1f} s{each * 1000:12.0f} ms")
    print(f"  With the start, {large['total'] / count * 1000:.0f} ms for each of {count}.")


def processor_seconds(
    root: Path, name: str, mixed: list[dict[str, str]], jobs: int
) -> dict[str, float]:
    """Grade a class with the real command, and return the processor time of each part."""
    course = new_course(root, name, mixed, ours=True)
    timed(course, [sys.executable, "-c", TIMED_COMMAND, "grade", name, "--jobs", str(jobs)])
    main_thread, all_threads, children = json.loads((course / "times.json").read_text())
    with multiprocessing.get_context("spawn").Pool(1) as pool:  # a small process, to fork from
        cells = pool.apply(_floor_seconds, (name, mixed, jobs))
    return {
        "the cells alone": cells,
        "kernel and sandbox": children - cells,
        "watching the kernel, and deleting files": all_threads - main_thread,
        "the command, repair and recording": main_thread,
        "total": all_threads + children,
    }


def _floor_seconds(name: str, mixed: list[dict[str, str]], jobs: int) -> float:
    floor(name, mixed, jobs)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("names", nargs="*", default=[labs.LAB], metavar="ASSIGNMENT")
    parser.add_argument("--count", type=int, help="submissions; 200, or 20 with --others")
    parser.add_argument("--sample", type=int, help="of them for stock; 20, or 4 with --others")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--others", action="store_true")
    parser.add_argument("--scale", type=int, metavar="COUNT")
    parser.add_argument("--profile", action="store_true")
    given = parser.parse_args()
    count, sample = (20, 4) if given.others else (200, 20)
    count, names = given.count or count, given.names
    if given.others and names == [labs.LAB]:
        names = sorted({path.parent.name for path in ROOT.glob("source/*/*.ipynb")} - {labs.LAB})
    for name in names:
        with tempfile.TemporaryDirectory() as scratch:
            if given.scale:
                scale(Path(scratch), name, given.scale, given.jobs)
            elif given.profile:
                profile(Path(scratch), name, count, given.jobs)
            else:
                few = min(count, given.sample or sample)
                compare(Path(scratch), name, count, few, given.jobs, whole=not given.others)


if __name__ == "__main__":
    main()
