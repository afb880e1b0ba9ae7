"""Nothing of a model answer stays in the released notebook, and the question keeps its pictures."""

import json

import pytest
from nbformat.v4 import new_markdown_cell, new_output

from tests.support.driver import Driver
from tests.support.plain_course import CONFIG, cell, source

QUESTION = "![](attachment:my%20graph.png) <img src='attachment:a&amp;b.png'>"


def attach(cell, **pictures):
    cell["attachments"] = {name: {"image/png": data} for name, data in pictures.items()}
    return cell


def book_with_secrets():
    answer = "=== BEGIN SOLUTION ===\n![](attachment:my graph.p)\n=== END SOLUTION ==="
    book = source(essay=f"{QUESTION}\n{answer}")
    attach(book.cells[3], **{"my graph.png": "SHOWN1", "a&b.png": "SHOWN2", "my graph.p": "SECRET"})
    whole = cell(new_markdown_cell, "![](attachment:image.png)", "drawing", 1, solution=True)
    whole.metadata["user_expressions"] = [{"result": "SECRET"}]
    scheme = "Draw.\n=== BEGIN MARK SCHEME ===\n![](attachment:key.png)\n=== END MARK SCHEME ==="
    task = cell(new_markdown_cell, scheme, "task", 1)
    task.metadata.nbgrader.update(task=True, grade=False)
    book.cells += [
        attach(whole, **{"image.png": "SECRET"}),
        attach(task, **{"key.png": "SECRET"}),
        attach(new_markdown_cell("![](attachment:image.png)"), **{"image.png": "SHOWN3"}),
        attach(new_markdown_cell("Its picture was deleted."), **{"old.png": "SECRET"}),
    ]
    for each in book.cells[0], book.cells[2]:
        each.outputs = [new_output("stream", text="SECRET")]
    book.metadata["widgets"] = {"application/vnd.jupyter.widget-state+json": {"state": "SECRET"}}
    return book


def check_release(course):
    released = (course.root / "release/lab/lab.ipynb").read_text()
    assert "SECRET" not in released
    assert all(f"SHOWN{n}" in released for n in (1, 2, 3))


@pytest.mark.parametrize("setting", ["", "c.ClearOutput.enabled = False"])
def test_our_release(empty, setting):
    empty.put("nbgrader_config.py", CONFIG + setting)
    empty.put("source/lab/lab.ipynb", book_with_secrets())
    empty("release", "lab")
    check_release(empty)
    assert "SECRET" not in (empty.root / "exchange/maths/outbound/lab/lab.ipynb").read_text()


@pytest.mark.full
def test_stock_generate_assignment_with_the_plugin(empty):
    plugin = 'c.GenerateAssignment.preprocessors.append("autograder.release.RemoveLeftovers")\n'
    plugin += "c.ClearMarkScheme.check_attachment_leakage = False"
    empty.put("nbgrader_config.py", CONFIG + plugin)
    empty.put("source/lab/lab.ipynb", book_with_secrets())
    Driver(empty.root)("nbgrader", "generate_assignment", "lab", "--force")
    check_release(empty)
    assert empty.json("release", "lab", "--dry-run")["changed"] == []


def test_a_picture_file_that_only_the_answer_shows_is_named(empty):
    book = source(essay="![](answer.png) and ![](./given.png)")
    book.cells.append(new_markdown_cell("![](given.png)"))
    empty.put("source/lab/lab.ipynb", book)
    for name in "answer.png", "given.png":
        empty.put(f"source/lab/{name}", b"\x89PNG")
    said = empty("release", "lab").stderr
    assert "students get answer.png" in said and "given.png" not in said


@pytest.mark.parametrize(
    ("version", "fix"), [(1, "nbgrader update ."), (99, "update your version of")]
)
def test_other_metadata_versions_get_nbgraders_whole_advice(empty, version, fix):
    book = json.loads(json.dumps(source()))
    book["cells"][0]["metadata"]["nbgrader"]["schema_version"] = version
    empty.put("source/lab/lab.ipynb", book)
    assert fix in empty.refuses("release", "lab")
    assert fix in empty.json("audit", "lab", "--quick", exit=2)["error"]["cause"]


def test_a_preprocessors_long_error_is_whole(empty):
    text = "It broke. " * 50 + "\nRun the repair."
    step = f"def step(nb, resources):\n    raise ValueError({text!r})\n"
    empty.put("nbgrader_config.py", f"{CONFIG}{step}c.GenerateAssignment.preprocessors = [step]")
    said = empty.refuses("release", "lab")
    assert "ValueError: It broke." in said and "Run the repair." in said and "File " not in said
