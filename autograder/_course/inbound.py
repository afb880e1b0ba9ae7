"""A folder in the exchange's inbound/, read as what it is: a student's own writing.

The student chooses its name, its timestamp and its files. They cannot choose its owner, nor the
time at which the file system last saw a change (ctime).
"""

from __future__ import annotations

import json
import os
import stat
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from fnmatch import fnmatch
from itertools import islice
from pathlib import Path

from nbgrader.coursedir import CourseDirectory

from looplab._shared.files import read_json_text, write_whole
from looplab._shared.versioned import require_format
from looplab.errors import LooplabError

FORMAT, VERSION = "looplab.exchange", 1
MOST_FILES, DEEPEST = 10_000, 30
TIMESTAMP_FILE, SECRET_FILE = "timestamp.txt", "submission_secret.txt"


@dataclass(frozen=True)
class ExchangeRecord:
    """What the instructor knows of an exchange, kept in it where no student can write.

    Copying an exchange, or changing its owners, renews every ctime, and this file's with them.
    So a file that changed before `since` proves nothing about when it was handed in.
    """

    since: float = 0
    students: dict[str, str] = field(default_factory=dict)  # by account
    one_account: bool = False  # a demo hub, where students' files are the instructor's too

    @classmethod
    def of(cls, exchange: Path) -> ExchangeRecord:
        path = exchange / ".witness.json"
        if not path.exists():
            return cls()
        try:
            stored = json.loads(read_json_text(path))
            require_format(stored, FORMAT, VERSION, path)
            was_copied = abs(path.stat().st_ctime - stored["written"]) > 5
            since = time.time() if was_copied else float(stored["since"])
            return cls(since, dict(stored["students"]), bool(stored["one_account"]))
        except (ValueError, KeyError, TypeError):
            raise LooplabError(
                f"{path} is damaged.", "Delete it. On a hub, then run `autograder hub` again."
            ) from None

    def keep(self, exchange: Path) -> None:
        """Save it if it is new or was copied, so that a copy excuses only what it held."""
        if not (exchange / ".witness.json").exists() or ExchangeRecord.of(exchange) != self:
            self.save(exchange)

    def save(self, exchange: Path) -> None:
        path = exchange / ".witness.json"
        probe = exchange / f".clock-{os.getpid()}"
        probe.touch()  # a file server's clock may not be ours
        stored = {"format": FORMAT, "version": VERSION, "written": probe.stat().st_ctime}
        probe.unlink()
        write_whole(path, json.dumps(stored | asdict(self)).encode())
        path.chmod(0o600 if self.students else 0o644)  # instructors may share a course


@dataclass
class InboundFolder:
    """`changed` is the last moment at which anything in the folder was written or renamed."""

    changed: float = 0
    entries: int = 0
    files: dict[str, bytes] = field(default_factory=dict)
    executable: set[str] = field(default_factory=set)
    left_out: list[str] = field(default_factory=list)


def read_inbound(folder: Path, owner: int, rules: CourseDirectory) -> InboundFolder:
    """The ordinary files that `owner` put there. No link is followed. Raises OSError."""
    contents, room = InboundFolder(), rules.max_dir_size * 1000
    for name, handle in _walk(str(folder), None, "", contents, rules):
        about = os.fstat(handle)
        too_big = rules.max_file_size and about.st_size > rules.max_file_size * 1000
        is_borrowed = about.st_uid != owner and about.st_nlink > 1  # a hard link
        if too_big or is_borrowed or not stat.S_ISREG(about.st_mode):
            contents.left_out.append(name)
            continue
        if (room := room - about.st_size) < 0:
            raise OSError(f"it is over {rules.max_dir_size:,} kB (CourseDirectory.max_dir_size)")
        with os.fdopen(handle, "rb", closefd=False) as file:
            contents.files[name] = file.read(about.st_size)
        if about.st_mode & stat.S_IXUSR:
            contents.executable.add(name)
        # Asked after reading, so that a write during the reading counts.
        contents.changed = max(contents.changed, os.fstat(handle).st_ctime)
    return contents


def _walk(
    name: str, parent: int | None, prefix: str, contents: InboundFolder, rules: CourseDirectory
) -> Iterator[tuple[str, int]]:
    """Goes by open handles, since a path could be swapped for a link between two looks."""
    if prefix.count("/") > DEEPEST:
        raise OSError(f"its folders are nested over {DEEPEST} deep")
    folder = os.open(name, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)
    try:
        with os.scandir(folder) as listing:
            entries = sorted(islice(listing, MOST_FILES + 1), key=lambda entry: entry.name)
        contents.entries += len(entries)
        if contents.entries > MOST_FILES:
            raise OSError(f"it holds over {MOST_FILES:,} files and folders")
        for entry in entries:
            if any(fnmatch(entry.name, pattern) for pattern in rules.ignore):
                continue
            if entry.is_dir(follow_symlinks=False):
                yield from _walk(entry.name, folder, f"{prefix}{entry.name}/", contents, rules)
            elif not entry.is_file(follow_symlinks=False):
                contents.left_out.append(prefix + entry.name)
            elif any(
                fnmatch(entry.name, p)
                for p in (*(rules.include or "*"), TIMESTAMP_FILE, SECRET_FILE)
            ):
                flags = os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK
                handle = os.open(entry.name, flags, dir_fd=folder)
                try:
                    yield prefix + entry.name, handle
                finally:
                    os.close(handle)
        contents.changed = max(contents.changed, os.fstat(folder).st_ctime)
    finally:
        os.close(folder)
