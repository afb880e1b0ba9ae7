"""Changing a course's folders so that neither a kill nor a second grader leaves one half done."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy.exc import DatabaseError

from autograder._course.assignment import Assignment
from looplab._shared.files import remove_folder
from looplab.errors import LooplabError


@contextmanager
def lock_assignment(assignment: Assignment, say: Callable[[str], None]) -> Iterator[None]:
    """One writer at a time for an assignment. The system lets go of the lock if we are killed."""
    folder = Path(assignment.coursedir.root, assignment.coursedir.autograded_directory)
    folder.mkdir(parents=True, exist_ok=True)
    mode = 0o664 if assignment.coursedir.groupshared else 0o644
    lock = FileLock(folder / f".{assignment.name}.lock", mode=mode)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        say(f"Another command is working on {assignment.name}. Waiting for it to finish...")
        lock.acquire()
    try:
        yield
    except DatabaseError as error:
        raise LooplabError(
            f"The gradebook cannot be used: {error.orig}.",
            "Close whatever else has it open, and run this again. What was done so far is kept.",
        ) from None
    finally:
        lock.release()


@contextmanager
def replacing(folder: Path, files: Mapping[str, bytes], mode: int, shared: bool) -> Iterator[Path]:
    """Yields a draft that holds the files. It takes the folder's place if the block succeeds.

    Of two files that cannot both exist, such as a and a/b, the earlier is kept.
    """
    draft, old = (folder.with_name(f".{folder.name}.{kind}") for kind in ("draft", "old"))
    for leftover in (draft, old):
        remove_folder(leftover)
    draft.mkdir(parents=True)
    try:
        for name, data in files.items():
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                (draft / name).write_bytes(data)
                (draft / name).chmod(mode)
        for place in [draft.parent, *(Path(p) for p, _, _ in os.walk(draft))] if shared else ():
            with suppress(PermissionError):
                place.chmod(place.stat().st_mode | 0o2770)
        yield draft
        with suppress(FileNotFoundError):
            folder.rename(old)
        draft.rename(folder)
    finally:
        for leftover in (draft, old):
            remove_folder(leftover)
