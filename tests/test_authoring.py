"""The two pages for authors, followed to the letter."""

import re
import shlex
import shutil
import subprocess

import nbformat
import pytest
from labs import ROOT

from autograder import checks

WALK = (ROOT / "docs/authoring/writing-assignments.md").read_text("utf-8")
CELLS = re.findall(
    r"^\*\*([\w -]+)\*\*[^`]*ID `(.*?)`(?: and (\d+) points)?[^`]*```(\w+)\n(.*?)\n```",
    WALK,
    re.M | re.S,
)
FILES = dict(re.findall(r"^`(tests/\S+)`:\n\n```python\n(.*?)```", WALK, re.M | re.S))


def commands(page):
    return map(shlex.split, re.search(r"```sh\n(.*?)```", page, re.S)[1].splitlines())


def cell(kind, id, points, language, source):
    """As the Create Assignment panel marks it."""
    role = {"grade_id": id, "schema_version": 3, "task": False, "grade": bool(points)}
    role |= {"solution": "answer" in kind, "locked": "answer" not in kind}
    role |= {"points": int(points)} if points else {}
    new = nbformat.v4.new_code_cell if language == "python" else nbformat.v4.new_markdown_cell
    return new(source, metadata={"nbgrader": role})


def test_the_new_assignment_passes_its_audit_and_is_released_without_answers(shell):
    assert (len(CELLS), len(FILES)) == (6, 3)
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    book = nbformat.v4.new_notebook(
        cells=[cell(*c) for c in CELLS], metadata={"kernelspec": kernel}
    )
    shutil.copy(ROOT / "nbgrader_config.py", shell.cwd)
    (shell.cwd / "exchange").mkdir()
    for path, text in {"source/w8-clip/w8-clip.ipynb": nbformat.writes(book), **FILES}.items():
        shell.put(path, text)
    audit, _ = (shell(*words) for words in commands(WALK))
    assert "1 of 1 right" in audit.stdout and "2 of 2 wrong" in audit.stdout
    released = (shell.cwd / "release/w8-clip/w8-clip.ipynb").read_text("utf-8")
    assert "check_cuts(5, 12)" in released
    assert not re.search("more characters|seen everything|use_seed|Why:", released)


def test_a_student_who_cuts_in_silence_reads_what_the_page_shows():
    source = {id: source for _, id, _, _, source in CELLS}["clip-cuts"]
    with pytest.raises(checks.CheckFailed) as failure:
        exec(FILES["tests/answers/w8-clip/wrong_silent.py"] + source, {"checks": checks})
    assert str(failure.value) == re.search(r"```text\n(.*?)\n```", WALK, re.S)[1]


def test_a_private_copy_pushes_only_to_the_private_repository(tmp_path, program):
    def git(*words, at="mine"):
        who = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        line = [program("git"), *who, "-c", "commit.gpgsign=false", *words]
        return subprocess.run(line, cwd=tmp_path / at, capture_output=True, text=True)

    for name in ("public", "private"):
        git("init", "--bare", "--initial-branch=main", name, at=".")
    git("clone", "public", "mine", at=".")
    git("commit", "--allow-empty", "-m", "The course")
    git("push", "-u", "origin", "HEAD")
    page = (ROOT / "docs/authoring/private-solutions.md").read_text("utf-8")
    for _, *words in commands(page.replace("PRIVATE_URL", "../private")):
        assert git(*words).returncode == 0
    git("commit", "--allow-empty", "-m", "My solution")
    assert git("push").returncode == 0 and git("push", "upstream", "HEAD").returncode != 0
    assert "My solution" in git("log", "--all", at="private").stdout
    assert git("log", "--all", "--format=%s", at="public").stdout == "The course\n"
