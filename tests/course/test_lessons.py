"""The lessons, run in a kernel."""

import re
from collections import defaultdict

import nbformat
import pytest
from nbclient import NotebookClient

from tests.support.paths import LESSONS, ROOT

from autograder._audit.exercises import find_exercises
from autograder._audit.lessons import audit_lesson
from autograder._course.course import Course

# A lesson: the title of a widget, how its controls are moved, and what it then shows.
# The saved outputs already hold what each widget shows at the start.
MOVED = {
    "02-limits": [
        (
            "How long can a run be?",
            {"Steps in the run": "30", "Wrong steps caught": "80%"},
            "70% of 30-step runs",
        )
    ],
    "03-decomposition": [
        (
            "Which strategy survives which surprise?",
            {"Surprise": "failing tests"},
            "charged wrong amounts",
        ),
        ("Which steps decide how long it takes?", {"copy_cards": "1 h"}, "In parallel: 8."),
        ("Where do real plans", {"Model": "Claude 3.5 Sonnet", "First": "2"}, "55 of them at"),
    ],
    "04-plan-and-revise": [("Do runs with more plans do better?", {"Tickets": "easy"}, "28 of 28")],
    "05-chain-of-thought": [
        ("Does written work help?", {"Steps": "2"}, "10 of 10"),
        ("Which tasks gain", {"Task": "27 of 27"}, "Sort a list of words 126 of 250 right"),
        ("Does a higher limit solve more?", {"Limit": "17,000"}, "57 of 101 807,951"),
    ],
    "06-self-consistency": [
        ("Where do the paths end?", {"Samples": "1"}, "wins with 1 of 1"),
        ("Should a vote pick", {"Samples": "10"}, "A checker picks: 20 of 100 solved for $4.70"),
    ],
    "07-find-vs-fix": [
        ("What does the model do", {"Problem": "19: not solved by try 15"}, "same plan as try 6"),
        ("Does a higher limit solve more?", {"Limit": "9"}, "GPT-4, small 41 of 50 232"),
        (
            "Which way do the answers",
            {"Run": "Control: one try, again"},
            "4 fixed, and 2 broken",
        ),
    ],
    "09-tool-interface": [
        ("Which errors does the model repeat?", {"Open": "wrong total"}, "wrong total 24 8 4"),
        (
            "Which errors does the model repeat?",
            {"Open": "flight not available"},
            "5 repeats in 15",
        ),
    ],
    "10-retrofitting": [("Which rule fixes which", {"": "on"}, "8 of 8")],
    "12-computer-use": [("Which clicks still work?", {"Layout": "swapped"}, "paid 800.50")],
    "13-write-tools": [
        ("Which property stops which fault?", {"": "on"}, "7 of 7"),
        ("Which property stops which fault?", {"Key": "off"}, "6 of 7"),
    ],
    "14-prompt-injection": [
        ("Which defence stops what?", {"Warn": "off", "Filter": "off", "Own": "on"}, "3 of 5"),
        ("Which defence stops what?", {"Needed tools": "on"}, "4 of 5"),
        ("Which defence stops what?", {"Reply from": "on"}, "5 of 5"),
        ("What does each defence stop", {"Kind": "banking"}, "detector 1 of 144"),
        ("What does each defence stop", {"Kind": "banking"}, "tool filter 16 of 144"),
    ],
    "15-evaluation": [
        ("Where does the score", {"Tasks": "work is needed"}, "GPT-4o: 29 of 124 runs pass"),
    ],
    "16-conversations": [
        ("What is in each request?", {"Show": "A short one"}, "A short one: 5 requests"),
    ],
    "17-context": [
        ("What is in each request?", {"Show": "Whole history"}, "135,853 tokens sent"),
    ],
    "18-retrieval": [
        ("What does the search send to the model?", {"Method": "BM25"}, "32 of 48 answers found"),
    ],
    "19-memory": [
        ("Which notes does the model get?", {"Rule": "Every note"}, "5 notes recalled for C1"),
    ],
    "20-mcp": [
        ("Which steps reach the server?", {"Step": "1 of 4"}, "Step 1: 0 requests to the server"),
        ("Which steps reach the server?", {"Step": "3 of 4", "Show": "on"}, "protocolVersion"),
    ],
    "21-skills": [("What does loading on demand", {"Tools": "14"}, "48,345 tokens in 15.7")],
    "24-sub-agents": [("Who spends the tokens?", {"Run": "24 workers"}, "by 25 agents")],
    "25-search": [("Which branches does", {"Start": "3 4 4 13"}, "A winning branch was kept")],
    "27-frameworks": [
        ("What does each loop do", {"Fault": "60 calls before the answer"}, "request_limit of 50"),
    ],
    "26-resume": [
        ("What does a kill leave", {"Agent": "Write after", "Kill": "6 of 7"}, "): paid twice."),
        ("What does a kill leave", {"Agent": "Write after", "Kill": "3 of 7"}, "safe at 5 of 7"),
    ],
}
MOVE = """import runpy
runpy.run_path({script!r})["print_moved"]({title!r}, {moves!r})"""


def code_cells(book):
    return [cell for cell in book.cells if cell.cell_type == "code"]


def is_check(source):
    return "with practice(" in source


def answered(book):
    """Return the sources of the code cells, with each exercise replaced by its folded answer."""
    answers = {each.index: each.answer for each in find_exercises(book, "the lesson")}
    cells = enumerate(book.cells)
    return [answers.get(index, cell.source) for index, cell in cells if cell.cell_type == "code"]


def run(sources, folder):
    """Run the sources in one kernel, and return their cells. An error in one is raised."""
    book = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, sources)))
    NotebookClient(book, coalesce_streams=True, store_widget_state=False).execute(cwd=folder)
    return book.cells


def printed(cell):
    return "".join(output.get("text") or output.data["text/plain"] for output in cell.outputs)


def comparable(cell):
    """Return a cell's outputs by their kind, without the bytes of pictures or a widget's id."""
    found = defaultdict(list)
    for output in cell.outputs:
        for kind, value in (output.get("data") or {output.name: output.text}).items():
            if kind in ("image/png", "image/jpeg"):
                found[kind].append("PICTURE")
            elif kind != "application/vnd.jupyter.widget-view+json":
                is_text = isinstance(value, str)
                found[kind].append(re.sub(r"base64,[\w+/=]+", "", value) if is_text else value)
    return dict(found)


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_gives_its_saved_outputs_and_then_its_folded_answers_pass(path):
    book = nbformat.read(path, 4)
    saved, moved = code_cells(book), MOVED.get(path.stem, [])
    script = str(ROOT / "tests/support/widgets.py")
    moves = [MOVE.format(script=script, title=title, moves=to) for title, to, _ in moved]
    exercises = [cell for e in find_exercises(book, path.name) for cell in (e.answer, e.check)]
    ran = iter(run([*(cell.source for cell in saved), *moves, *exercises], path.parent))

    for old, new in zip(saved, ran, strict=False):
        if "nbval-ignore-output" not in old.metadata.get("tags", []):
            assert comparable(new) == comparable(old), f"Run `make lessons`:\n{old.source}"
    for (title, _, figure), cell in zip(moved, ran, strict=False):
        assert figure in printed(cell), title
    if path != LESSONS[0]:  # it has no exercise, and shows a check that fails
        checks = [printed(cell) for cell in ran if is_check(cell.source)]
        assert checks and [said for said in checks if "✓ Passed" not in said] == []


def test_each_moved_widget_is_in_a_lesson_that_exists():
    assert set(MOVED) <= {path.stem for path in LESSONS}


@pytest.mark.full
@pytest.mark.parametrize("path", LESSONS[1:], ids=lambda path: path.stem)
def test_the_folded_answers_pass_and_every_cell_can_be_run_twice(path):
    sources = answered(nbformat.read(path, 4))
    said = list(map(printed, run([source for source in sources for _ in range(2)], path.parent)))
    assert said[::2] == said[1::2]
    checks = [out for source, out in zip(sources, said[::2], strict=True) if is_check(source)]
    assert checks and all("✓ Passed" in out for out in checks)


@pytest.mark.full
@pytest.mark.parametrize("path", LESSONS[1:], ids=lambda path: path.stem)
def test_a_lessons_checks_pass_the_audit(path, program):
    program("bwrap")
    found = audit_lesson(Course.load(ROOT), path, mutate=True)
    assert found.has_passed(95) and not found.stale, found
