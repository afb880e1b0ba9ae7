"""Replacing a folder never loses the old one."""

import subprocess
import sys
from pathlib import Path

import pytest

from autograder._course.folder_swap import replace_folder, write_files

KILLED_BETWEEN_THE_RENAMES = """
import os, sys
from pathlib import Path
from autograder._course.folder_swap import replace_folder

rename = Path.rename
Path.rename = lambda self, to: os._exit(9) if self.suffix == ".draft" else rename(self, to)
with replace_folder(Path(sys.argv[1])) as draft:
    (draft / "new.txt").write_text("new")
"""


@pytest.fixture
def folder(tmp_path):
    write_files(tmp_path / "lab", {"old.txt": b"old"})
    return tmp_path / "lab"


def everything(folder):
    paths = folder.parent.rglob("*")
    return sorted(path.relative_to(folder.parent).as_posix() for path in paths)


def test_the_new_folder_replaces_the_old_and_nothing_else_is_left(folder):
    with replace_folder(folder) as draft:
        write_files(draft, {"a/new.txt": b"new"})
        assert (folder / "old.txt").read_bytes() == b"old"
    assert everything(folder) == ["lab", "lab/a", "lab/a/new.txt"]


def test_a_failure_while_writing_leaves_the_old_folder(folder):
    with pytest.raises(OSError, match="full"), replace_folder(folder) as draft:
        write_files(draft, {"new.txt": b"new"})
        raise OSError("The disk is full.")
    assert everything(folder) == ["lab", "lab/old.txt"]


@pytest.mark.parametrize("error", [PermissionError, KeyboardInterrupt])
def test_the_old_folder_comes_back_if_the_second_rename_fails(folder, monkeypatch, error):
    def rename(self, target, real=Path.rename):
        if self.suffix == ".draft":
            raise error
        return real(self, target)

    monkeypatch.setattr(Path, "rename", rename)
    with pytest.raises(error), replace_folder(folder) as draft:
        write_files(draft, {"new.txt": b"new"})
    assert everything(folder) == ["lab", "lab/old.txt"]


def test_the_next_swap_brings_back_what_a_killed_one_moved_away(folder):
    killed = subprocess.run([sys.executable, "-c", KILLED_BETWEEN_THE_RENAMES, folder])
    assert killed.returncode == 9 and not folder.exists()
    with pytest.raises(OSError), replace_folder(folder):
        raise OSError
    assert everything(folder) == ["lab", "lab/old.txt"]


def test_what_an_earlier_release_left_when_it_was_killed_comes_back_too(folder):
    folder.rename(folder.with_name(".lab.old"))
    folder.with_name(".lab.draft").mkdir()
    with pytest.raises(OSError), replace_folder(folder):
        raise OSError
    assert everything(folder) == ["lab", "lab/old.txt"]


def test_two_swaps_at_once_do_not_spoil_each_others_drafts(folder):
    with replace_folder(folder) as first:
        write_files(first, {"a.txt": b"a"})
        with replace_folder(folder) as second:
            write_files(second, {"b.txt": b"b"})
        write_files(first, {"c.txt": b"c"})
    assert everything(folder) == ["lab", "lab/a.txt", "lab/c.txt"]


def test_a_link_is_replaced_and_what_it_led_to_is_untouched(folder):
    link = folder.with_name("link")
    link.symlink_to(folder)
    with replace_folder(link) as draft:
        write_files(draft, {"new.txt": b"new"})
    assert everything(folder) == ["lab", "lab/old.txt", "link", "link/new.txt"]
