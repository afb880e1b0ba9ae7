"""Reading a zip file that strangers had a hand in. Nothing is ever extracted by its own name."""

from __future__ import annotations

import io
import lzma
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from looplab.errors import LooplabError

MB = 1_000_000
MOST_ENTRIES, MOST_IN_ALL, MOST_EACH = 100_000, 5_000 * MB, 1_000
LEFT_OUT = "and was left out"
_LITTER = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".ipynb_checkpoints"}
_BROKEN = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)
_UNREADABLE = (*_BROKEN, RuntimeError)  # which is what a password or a strange method raises


@dataclass(frozen=True)
class Entry:
    name: str
    archive: zipfile.ZipFile
    info: zipfile.ZipInfo

    def read(self, most: int) -> bytes:
        """Raises ValueError, with the reason."""
        if stat.S_ISLNK(self.info.external_attr >> 16):
            raise ValueError("is a link")
        if self.info.file_size > most:
            raise ValueError("is over the size limit (see --max-mb)")
        # The other methods are unpacked in one piece, however large, and no LMS uses them.
        if self.info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("is packed by an unusual method")
        try:
            with self.archive.open(self.info) as file:
                return file.read(most + 1)
        except _UNREADABLE:
            raise ValueError("is damaged, or has a password") from None


def open_download(path: Path) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(path)
    except (FileNotFoundError, PermissionError) as error:
        raise LooplabError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from None
    except _UNREADABLE:
        raise LooplabError(
            f"{path} is not a whole zip file.", "Download it again, and give it without unpacking."
        ) from None
    listed = archive.infolist()
    if len(listed) > MOST_ENTRIES or sum(info.file_size for info in listed) > MOST_IN_ALL:
        archive.close()
        raise LooplabError(
            f"{path} holds over {MOST_ENTRIES:,} files or {MOST_IN_ALL // MB:,} MB.",
            "Download the class in parts. Nothing was changed.",
        )
    return archive


def entries(archive: zipfile.ZipFile) -> Iterator[Entry]:
    for info in archive.infolist():
        name = info.filename
        if not info.flag_bits & 0x800:
            with suppress(UnicodeError):
                name = _decode(name.encode("cp437"))
        name = unicodedata.normalize("NFC", name).replace("\\", "/")
        parts = name.split("/")
        if parts[-1] and not (_LITTER.intersection(parts) or parts[-1].startswith("._")):
            yield Entry(name, archive, info)


def _decode(name: bytes) -> str:
    """Many programs write UTF-8 without saying so. Windows writes cp437 or cp850, and the second
    has all the Latin letters of the first in the same places."""
    try:
        return name.decode()
    except UnicodeDecodeError:
        return name.decode("cp850")


def is_safe(name: str) -> bool:
    """Whether a relative path stays inside its folder, on any system."""
    return name.count("/") < 20 and all(
        part.strip(". ") and len(part.encode()) < 240 and not re.search(r"^\w:|[\0-\x1f]", part)
        for part in name.split("/")
    )


@dataclass
class Unpacked:
    """One student's files. `room` is how many more bytes they may have."""

    room: int
    files: dict[str, bytes] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def add(self, name: str, entry: Entry, *, nested: bool = False) -> None:
        try:
            self._check(name)
            data = entry.read(self.room)
            self.room -= len(data)
            if nested or not name.lower().endswith(".zip"):
                self.files[name] = data
            else:
                self._add_zip(name, data)
        except ValueError as reason:
            self.problems.append(f"{name[:80]} {reason}, {LEFT_OUT}")

    def _check(self, name: str) -> None:
        if not is_safe(name):
            raise ValueError("has a name that is not safe")
        ours = f"{name.casefold()}/"
        for theirs in (f"{other.casefold()}/" for other in self.files):
            if ours.startswith(theirs) or theirs.startswith(ours):
                raise ValueError("has the name of another file")
        if len(self.files) >= MOST_EACH:
            raise ValueError(f"is one of over {MOST_EACH:,} files")

    def _add_zip(self, name: str, data: bytes) -> None:
        """A student's own zip is opened if it holds a notebook, and is otherwise just a file."""
        inside = []
        with suppress(*_UNREADABLE):
            inside = list(entries(zipfile.ZipFile(io.BytesIO(data))))
        notebooks = [e.name for e in inside if e.name.endswith(".ipynb") and is_safe(e.name)]
        if not notebooks:
            self.files[name] = data
            return
        if len(inside) > MOST_EACH:
            raise ValueError(f"holds over {MOST_EACH:,} files")
        top = min(notebooks, key=lambda path: path.count("/")).rpartition("/")[0]
        for entry in inside:
            self.add(entry.name.removeprefix(f"{top}/" if top else ""), entry, nested=True)
