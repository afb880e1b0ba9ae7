"""The lock that lets one command at a time write an assignment's results."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from filelock import FileLock, Timeout
from sqlalchemy.exc import DatabaseError

from autograder._course.assignment import Assignment
from autograder._course.course import gradebook_error


@contextmanager
def lock_assignment(assignment: Assignment, say: Callable[[str], None]) -> Iterator[None]:
    """Wait for the lock, and hold it in the block. The system releases it if we are killed."""
    course = assignment.course
    folder = course.root / course.coursedir.autograded_directory
    folder.mkdir(parents=True, exist_ok=True)
    mode = 0o664 if course.coursedir.groupshared else 0o644
    lock = FileLock(folder / f".{assignment.name}.lock", mode=mode)
    try:
        lock.acquire(timeout=0)
    except Timeout:
        say(f"Another command is working on {assignment.name}. Waiting for it to finish...")
        lock.acquire()
    try:
        yield
    except DatabaseError as error:
        fix = "Close whatever else has it open, and run this again. What was done so far is kept."
        raise gradebook_error(error, fix) from None
    finally:
        lock.release()
