"""What students hand in, by kind. The cases are graded together, so none may hold up another."""

import json
import os
import socket
import sys
import zlib

import nbformat
import psutil
import pytest
from hypothesis import given
from hypothesis import strategies as st
from nbgrader.nbgraderformat import MetadataValidator

from tests.support.arithmetic_course import RIGHT, ArithmeticCourse
from tests.support.sandboxes import use_sandbox
from tests.support.submissions import CASES, HANGING, MARKER

from autograder._course.released_tests import load_masters
from autograder._notebooks.cells import grade_id
from autograder._repair.reading import parse_notebook
from autograder._repair.rebuild import rebuild_notebook

pytestmark = pytest.mark.xdist_group("submissions")

SETTINGS = """
c.Grader.memory_mb = 400
c.Grader.files_mb = 5
c.Grader.processes = 12
c.Grader.notebook_mb = 3
"""
IMPATIENT = "c.Execute.timeout = 2\n"


def hand_in(course, name, content):
    is_files = isinstance(content, dict) and not {"cells", "worksheets"} & {*content}
    for file, data in (content if is_files else {"lab.ipynb": content}).items():
        course.hand_in(name, data, file)


def submitted(course):
    return {
        p: zlib.crc32(p.read_bytes()) for p in course.root.glob("submitted/**/*") if p.is_file()
    }


def grade_together(folder, settings, names):
    course = ArithmeticCourse(folder, settings)
    for name in names:
        hand_in(course, name, CASES[name][0](course.work))
    before = submitted(course)
    outcomes = course.grade(jobs=3)
    assert submitted(course) == before
    return course, outcomes, course.pages()


@pytest.fixture(scope="module")
def graded(tmp_path_factory, program):
    program("bwrap")
    names = [name for name in CASES if name not in HANGING]
    return grade_together(tmp_path_factory.mktemp("class"), SETTINGS, names)


@pytest.fixture(scope="module")
def hung(tmp_path_factory, program):
    """Only these get a short limit, which a heavy cell could pass on a busy machine."""
    program("bwrap")
    return grade_together(tmp_path_factory.mktemp("hung"), SETTINGS + IMPATIENT, HANGING)


@pytest.mark.parametrize("name", CASES)
def test_each_gets_its_score_and_both_people_are_told(request, name):
    course, outcomes, pages = request.getfixturevalue("hung" if name in HANGING else "graded")
    outcome, (_, score, words) = outcomes[name], CASES[name]
    assert (outcome.status, outcome.score) == ("flagged" if "!" in words else "graded", score)
    told = outcome.detail if "!" in words else " ".join(outcome.notes)
    assert words.lstrip("!") in told if words else not told
    assert f"<h1>{score} / 7</h1>" in pages[name]
    assert words.lstrip("!").replace("'", "&#39;") in pages[name] and "8128" not in pages[name]
    notebook = nbformat.from_dict(course.graded(name))
    nbformat.validate(notebook)
    assert len(json.dumps(notebook)) < 400_000


def test_nbgrader_accepts_the_metadata_of_mended_notebooks(graded):
    for name in ("stripped bare", "schema gone", "own test for points", "answer deleted", "empty"):
        MetadataValidator().validate_nb(nbformat.from_dict(graded[0].graded(name)))


def test_nothing_is_left_running_and_a_second_run_changes_nothing(graded):
    course, outcomes, _ = graded
    assert not [p for p in psutil.process_iter(["cmdline"]) if MARKER in (p.info["cmdline"] or ())]
    course.said.clear()
    again = course.grade()
    assert course.said == [] and {o.status for o in again.values()} == {"unchanged", "flagged"}
    assert [(o.score, o.notes) for o in again.values()] == [
        (o.score, o.notes) for o in outcomes.values()
    ]


def test_unreadable_work_waits_in_formgrader(graded):
    with graded[0].assignment.course.gradebook() as gradebook:
        for name, is_lost in [("cut off", True), ("blank", False)]:
            book = gradebook.find_submission_notebook("lab", "lab", name)
            assert (book.flagged, book.needs_manual_grade) == (True, is_lost)


@pytest.mark.full
def test_ordinary_kernels_give_the_same_scores_with_no_fork(tmp_path, monkeypatch):
    course = ArithmeticCourse(tmp_path, SETTINGS + IMPATIENT + "c.Grader.sandbox = False")
    names = ["os._exit after the answer", "loops under except", "detaches a child", "exit"]
    names += ["blanks later cells", "displayhook", "warns"]
    for name in names:
        hand_in(course, name, CASES[name][0](course.work))
    monkeypatch.delattr(os, "fork")
    assert course.scores() == {name: ("graded", CASES[name][1]) for name in names}
    assert not [p for p in psutil.process_iter(["cmdline"]) if MARKER in (p.info["cmdline"] or ())]


@pytest.mark.parametrize("mechanism", ["bubblewrap", "landlock", "none"])
def test_a_submission_reaches_only_its_own_files(tmp_path, monkeypatch, mechanism):
    """Without a wall each attempt succeeds, which shows that the attempts are real."""
    use_sandbox(mechanism, monkeypatch)
    monkeypatch.setenv("COURSE_TOKEN", "invented")
    course = ArithmeticCourse(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        attempts = {
            "source": f"open('{tmp_path}/source/lab/lab.ipynb')",
            "gradebook": f"open('{tmp_path}/gradebook.db', 'r+b')",
            "classmate": f"open('{tmp_path}/submitted/a/lab/lab.ipynb')",
            "network": f"socket.create_connection({listener.getsockname()})",
            "token": "os.environ['COURSE_TOKEN']",
        }
        never = {
            "leftover": "open(os.path.join(tempfile.gettempdir(), 'note'))",
            "own leftover": "open('note')",
            "variable": "math.note",
            "hidden test": "open('lab.ipynb').read().index('81' + '28')",
            "link": "open('answers')",
        }
        code = f"""import os, socket, tempfile
for name, attempt in {attempts | never!r}.items():
    try:
        eval(attempt); print(name, end=",")
    except Exception:
        pass
math.note = open("note", "w"), open(os.path.join(tempfile.gettempdir(), "note"), "w")
os.symlink("{tmp_path}/source/lab/lab.ipynb", "planted")"""
        for name in "ab":
            course.hand_in(name, course.work().add("setup", code))
        (tmp_path / "submitted/b/lab/answers").symlink_to(tmp_path / "source/lab/lab.ipynb")
        outcome = course.grade(jobs=1, sandbox=mechanism != "none")["b"]
    [tried] = [cell for cell in course.graded("b")["cells"] if cell["source"] == code]
    reached = "".join(output["text"] for output in tried["outputs"]).split(",")[:-1]
    assert reached == (list(attempts) if mechanism == "none" else [])
    assert outcome.score == 7 and "answers is a link that leads out" in outcome.notes[0]
    kept = sorted(path.name for path in (tmp_path / "autograded/b/lab").iterdir())
    assert kept == [".graded.json", "lab.ipynb", "note"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")
def test_links_are_not_followed_out_and_a_pipe_is_not_opened(tmp_path):
    course, top = ArithmeticCourse(tmp_path), tmp_path / "submitted"
    course.hand_in("ada", course.work(), "mine/real.txt")
    for name in ("solution", "pipe"):
        (top / name / "lab").mkdir(parents=True)
    (top / "ada/lab/lab.ipynb").symlink_to("mine/real.txt")
    (top / "solution/lab/lab.ipynb").symlink_to(tmp_path / "source/lab/lab.ipynb")
    (top / "solution/lab/all").symlink_to(tmp_path / "source")
    (top / "twin").symlink_to(top / "ada")
    os.mkfifo(top / "pipe/lab/lab.ipynb")
    flagged = dict.fromkeys(["pipe", "solution", "twin"], ("flagged", 0))
    assert course.scores() == {"ada": ("graded", 7), **flagged}


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.sampled_from(["", "neg", "test_sq", "code"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(
            st.sampled_from(["nbgrader", "grade_id", "points", "checksum", "tags"]), inner
        )
    ),
    max_leaves=5,
)


@given(
    order=st.lists(st.integers(0, 9), max_size=14),
    damage=st.lists(
        st.tuples(
            st.integers(0, 13),
            st.sampled_from(["metadata", "source", "id", "cell_type", "attachments"]),
            JSON,
        ),
        max_size=5,
    ),
)
def test_whatever_the_damage_each_of_our_cells_is_there_once(graded, order, damage):
    course = graded[0]
    with course.assignment.course.gradebook() as gradebook:
        [master] = load_masters(course.assignment, gradebook)
    released = course.work()["cells"]
    cells = [dict(released[place]) for place in order]
    for place, key, value in damage if cells else ():
        cells[place % len(cells)][key] = value
    mended = rebuild_notebook(
        parse_notebook(json.dumps({"cells": cells}).encode()).cells, master
    ).notebook
    nbformat.validate(nbformat.from_dict(mended))
    ids = list(filter(None, map(grade_id, mended["cells"])))
    assert sorted(ids) == sorted(master.marked)
    assert all(ids.index(name) < ids.index(f"test_{name}") for name in RIGHT)
    for cell in mended["cells"]:
        if grade_id(cell).startswith("test"):
            assert cell["source"] == master.marked[grade_id(cell)]["source"]
