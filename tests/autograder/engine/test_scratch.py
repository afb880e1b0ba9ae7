"""Where a sandbox's files are kept, and what happens if they vanish."""

import os
import shutil
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from nbformat.v4 import new_code_cell, new_notebook

from autograder._engine import scratch
from autograder._engine.job import Job, Setup
from autograder._engine.pipe_client import PipeClient
from autograder._engine.runner import Runner
from looplab import sandbox


@pytest.fixture
def memory(tmp_path, monkeypatch):
    monkeypatch.setattr(scratch, "MEMORY", tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", "/tmp")
    return tmp_path.resolve()


def chosen(file_limit=1000):
    (folder := scratch.make_scratch_folder(file_limit)).rmdir()
    return folder.parent


def test_memory_is_used_if_it_has_room(memory):
    assert chosen() == memory
    assert chosen(file_limit=shutil.disk_usage(memory).free) == Path("/tmp").resolve()


def test_memory_that_is_missing_or_cannot_run_programs_is_not_used(memory, monkeypatch):
    monkeypatch.setattr(scratch, "MEMORY", memory / "missing")
    assert chosen() == Path("/tmp").resolve()
    monkeypatch.setattr(scratch, "MEMORY", memory)
    monkeypatch.setattr(os, "statvfs", lambda _: SimpleNamespace(f_flag=os.ST_NOEXEC))
    assert chosen() == Path("/tmp").resolve()


def test_a_temporary_folder_that_the_user_chose_is_used(memory, monkeypatch):
    (own := memory / "own").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(own))
    assert chosen() == own


@pytest.mark.skipif(not sandbox.protections().mechanism, reason="needs a sandbox")
def test_a_notebook_whose_files_the_machine_deletes_is_run_again(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    real_send, sent = PipeClient.send, []

    def send(self, *arguments):
        if not sent:  # as systemd empties /dev/shm when a user logs out
            shutil.rmtree(next(tmp_path.glob("looplab-*")))
        sent.append(arguments)
        real_send(self, *arguments)

    monkeypatch.setattr(PipeClient, "send", send)
    notebook = new_notebook(cells=[new_code_cell("print(open('given.txt').read())")])
    with Runner(Setup()) as runner:
        result = runner.run(Job({"lab": notebook}, {"given.txt": b"here"}))
    [output] = result.notebooks["lab"]["cells"][0]["outputs"]
    assert output.get("text") == "here\n"
    assert sum(code == "" for code, _ in sent) == 2  # each kernel's first request
