"""What the warm process does once for all its kernels, and what it leaves between them."""

import importlib
import json
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from autograder._engine.job import Job, Setup
from autograder._engine.runner import Runner
from autograder._grading.settings import find_imports
from looplab import sandbox

pytestmark = pytest.mark.skipif(not sandbox.protections().mechanism, reason="needs a sandbox")


def printed(runner, code):
    """Run one cell, and return what it prints."""
    result = runner.run(Job({"lab": new_notebook(cells=[new_code_cell(code)])}))
    [output] = result.notebooks["lab"]["cells"][0]["outputs"]
    assert output["output_type"] == "stream", output
    return output["text"].strip()


def test_a_kernel_starts_with_what_its_imports_would_load_on_first_use():
    code = "from looplab import lint, tool, widgets\nfrom pydantic import RootModel"
    late = ["looplab.lint._rules", "looplab.tools._signature", "pydantic.root_model"]
    preload = tuple(find_imports([code], {}))
    with Runner(Setup(preload=preload)) as runner:
        loaded = json.loads(printed(runner, "import json, sys; print(json.dumps([*sys.modules]))"))
    assert set(late) <= set(loaded)


def test_every_module_that_is_preloaded_for_another_exists():
    asked = ["looplab", "looplab.lint", "looplab.tool", "matplotlib.pyplot"]
    added = set(find_imports(["from looplab import lint, tool\nimport matplotlib.pyplot"], {}))
    assert [importlib.import_module(name) for name in added - set(asked)]


def test_a_kernel_does_not_compile_the_widgets_templates():
    code = """
import jinja2
from looplab import ScriptedClient, User
from looplab.widgets import step_through
jinja2.Environment.compile = None
(client := ScriptedClient(["Hello."])).complete([User("Hi.")])
step_through(client)
print("drawn")
"""
    with Runner(Setup(preload=("looplab.widgets",))) as runner:
        assert printed(runner, code) == "drawn"


def test_the_files_of_earlier_kernels_are_deleted_as_grading_goes_on():
    code = """
import os, pathlib, tempfile
before = [p for top in (".", tempfile.gettempdir()) for p in pathlib.Path(top).rglob("mine.txt")]
for top in (".", tempfile.gettempdir()):
    pathlib.Path(top, "mine.txt").write_text("x")
print(len(before), os.getcwd())
"""
    with Runner(Setup()) as runner:
        for _ in range(4):
            found, folder = printed(runner, code).split(" ", 1)
            assert found == "0"
        scratch = Path(folder).parent
        assert len(list(scratch.glob("old-*"))) <= 2  # the last one's may still be there
    assert not scratch.exists()
