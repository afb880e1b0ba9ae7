"""Replacing a folder so that it is never half written, and the old copy is never lost."""

from __future__ import annotations

import os
import re
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from looplab._shared.files import remove_folder


@contextmanager
def replace_folder(folder: Path) -> Iterator[Path]:
    """Yield an empty draft beside `folder`, which takes its place if the block succeeds.

    The old folder is deleted only once the new one is in place. If the swap fails, the old one is
    put back. If the process is killed halfway, the next swap of that folder puts it back.
    """
    folder.parent.mkdir(parents=True, exist_ok=True)
    _recover(folder)
    owner = f"{os.getpid()}-{secrets.token_hex(4)}"
    draft, old = (folder.with_name(f".{folder.name}.{owner}.{kind}") for kind in ("draft", "old"))
    try:
        draft.mkdir()
        yield draft
        with suppress(FileNotFoundError):
            folder.rename(old)
        draft.rename(folder)
    finally:
        _restore_or_delete(old, folder)
        remove_folder(draft)


def write_files(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def write_results(folder: Path, files: Mapping[str, bytes], mode: int, *, shared: bool) -> None:
    """Write autograded work or feedback with nbgrader's permissions. `shared` is `groupshared`.

    A student's code can make a file a/b where there is a file a. The earlier of the two is kept.
    """
    for name, data in files.items():
        with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
            write_files(folder, {name: data})
            (folder / name).chmod(mode)
    if shared:
        for path in (folder.parent, *(Path(parent) for parent, _, _ in os.walk(folder))):
            with suppress(PermissionError):
                path.chmod(path.stat().st_mode | 0o2770)


def _recover(folder: Path) -> None:
    """Clean up after swaps of this folder whose processes have ended."""
    pattern = re.compile(rf"\.{re.escape(folder.name)}\.(?:(\d+)-[0-9a-f]{{8}}\.)?(draft|old)")
    for path in folder.parent.iterdir():
        leftover = pattern.fullmatch(path.name)
        if not leftover or (leftover[1] and psutil.pid_exists(int(leftover[1]))):
            continue
        if leftover[2] == "old":
            _restore_or_delete(path, folder)
        else:
            remove_folder(path)


def _restore_or_delete(old: Path, folder: Path) -> None:
    if not os.path.lexists(old):
        return
    if not os.path.lexists(folder):
        old.rename(folder)
    elif old.is_symlink() or old.is_file():
        old.unlink()
    else:
        remove_folder(old)
