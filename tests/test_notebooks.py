"""What must be true of the committed notebooks, besides that nbval can run the lessons."""

import re
from pathlib import Path

import nbformat
import pytest
from labs import ROOT
from nbclient import NotebookClient

from autograder._course.assignment import Assignment
from autograder._course.course import Course as RealCourse
from autograder._release.release import release_assignment
from looplab._workspace.folder import copy_course

LESSONS = sorted((ROOT / "notebooks").glob("*.ipynb"))
ASSIGNMENTS = sorted(path.name for path in (ROOT / "source").iterdir() if path.is_dir())


@pytest.mark.parametrize("name", ASSIGNMENTS)
def test_release_has_not_drifted_from_source(name):
    drifted = release_assignment(Assignment(RealCourse.load(ROOT), name), dry_run=True)
    assert drifted == [], f"Run `autograder release {name}` and commit release/."


def test_release_holds_nothing_else_and_nothing_hidden():
    assert sorted(path.name for path in (ROOT / "release").iterdir()) == ASSIGNMENTS
    for path in (ROOT / "release").glob("*/*.ipynb"):
        assert not re.search(
            r"SOLUTION|HIDDEN|# Why:|fresh_cases|use_seed|our_parts", path.read_text("utf-8")
        )


def test_every_link_resolves_in_a_learners_folder(tmp_path):
    copy_course(tmp_path)
    links = [
        path.parent / link
        for path in tmp_path.rglob("*.ipynb")
        for cell in nbformat.read(path, 4).cells
        if cell.cell_type == "markdown"
        for prose in re.split(r"(?s)```.*?```|`.*?`", cell.source)
        for link in re.findall(r"\]\((?!https://)([^)#]+)", prose)
    ]
    assert len(links) > 10 and [link for link in links if not link.is_file()] == []


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_is_saved_with_outputs_and_still_pictures(path):
    cells = [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == "code"]
    assert [cell.execution_count for cell in cells] == list(range(1, len(cells) + 1))
    text = path.read_text("utf-8")
    assert "data:image/svg+xml" in text
    assert "vnd.jupyter.widget" not in text and str(Path.home()) + "/" not in text


@pytest.mark.parametrize("path", LESSONS[1:], ids=lambda path: path.stem)
def test_the_folded_answers_pass_and_every_cell_can_be_run_twice(path):
    book = nbformat.read(path, 4)
    prose = "\n".join(cell.source for cell in book.cells if cell.cell_type == "markdown")
    answers = iter(re.findall(r"Show an answer</summary>\s+```python\n(.*?)```", prose, re.S))
    sources = [cell.source for cell in book.cells if cell.cell_type == "code"]
    sources = [next(answers) if s.endswith("raise NotImplementedError") else s for s in sources]
    book.cells = [nbformat.v4.new_code_cell(source) for source in sources for _ in range(2)]
    NotebookClient(book).execute(cwd=path.parent)
    said = [[o.get("text") or o.data["text/plain"] for o in cell.outputs] for cell in book.cells]
    assert list(map("".join, said[::2])) == list(map("".join, said[1::2]))
    checks = [out for s, out in zip(sources, said[::2], strict=True) if "with practice(" in s]
    assert checks and all("✓ Passed" in "".join(out) for out in checks)
