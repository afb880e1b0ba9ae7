"""Reading a zip file that cannot be trusted. No entry is ever extracted to the path it names."""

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
MAX_ENTRIES, MAX_TOTAL_BYTES = 100_000, 5_000 * MB  # for the whole download
MAX_STUDENT_FILES = 1_000
LEFT_OUT = "and was left out"
_SYSTEM_FILES = {"__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".ipynb_checkpoints"}
_DAMAGE_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, ValueError)
# A password or an unknown compression method raises RuntimeError.
_READ_ERRORS = (*_DAMAGE_ERRORS, RuntimeError)
_UTF8_NAME_FLAG = 0x800


@dataclass(frozen=True)
class Entry:
    """A file in a zip. `name` is its decoded path, with / between the parts."""

    name: str
    archive: zipfile.ZipFile
    info: zipfile.ZipInfo

    def read(self, max_bytes: int) -> bytes:
        """Return the file's content, or raise ValueError with the reason why it is not read."""
        if stat.S_ISLNK(self.info.external_attr >> 16):
            raise ValueError("is a link")
        if self.info.file_size > max_bytes:
            raise ValueError("is over the size limit (see --max-mb)")
        # The other methods are unpacked in one piece, however large, and no LMS uses them.
        if self.info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise ValueError("is packed by an unusual method")
        try:
            with self.archive.open(self.info) as file:
                return file.read(max_bytes + 1)
        except _READ_ERRORS:
            raise ValueError("is damaged, or has a password") from None


def open_download(path: Path) -> zipfile.ZipFile:
    """Return the open zip. Refuse one that is damaged or too large."""
    try:
        archive = zipfile.ZipFile(path)
    except (FileNotFoundError, PermissionError) as error:
        raise LooplabError(f"Cannot read {path}: {error.strerror}.", "Check the path.") from None
    except _READ_ERRORS:
        raise LooplabError(
            f"{path} is not a whole zip file.", "Download it again, and give it without unpacking."
        ) from None
    infos = archive.infolist()
    if len(infos) > MAX_ENTRIES or sum(info.file_size for info in infos) > MAX_TOTAL_BYTES:
        archive.close()
        raise LooplabError(
            f"{path} holds over {MAX_ENTRIES:,} files or {MAX_TOTAL_BYTES // MB:,} MB.",
            "Download the class in parts. Nothing was changed.",
        )
    return archive


def list_entries(archive: zipfile.ZipFile) -> Iterator[Entry]:
    """Yield the files in a zip, except those that an operating system or Jupyter added."""
    for info in archive.infolist():
        name = info.filename
        if not info.flag_bits & _UTF8_NAME_FLAG:
            with suppress(UnicodeError):
                name = _decode_name(name.encode("cp437"))
        name = unicodedata.normalize("NFC", name).replace("\\", "/")
        parts = name.split("/")
        if parts[-1] and not (_SYSTEM_FILES.intersection(parts) or parts[-1].startswith("._")):
            yield Entry(name, archive, info)


def _decode_name(name: bytes) -> str:
    """Return the name as UTF-8, which many programs write without saying so, or else as cp850.

    Windows writes cp437 or cp850, and cp850 has all of cp437's Latin letters in the same places.
    """
    try:
        return name.decode()
    except UnicodeDecodeError:
        return name.decode("cp850")


def is_safe_path(name: str) -> bool:
    """Return whether a relative path stays inside its folder, on any system."""
    return name.count("/") < 20 and all(
        part.strip(". ") and len(part.encode()) < 240 and not re.search(r"^\w:|[\0-\x1f]", part)
        for part in name.split("/")
    )


@dataclass
class StudentFiles:
    """One student's unpacked files. `bytes_left` is how much more they may have.

    `problems` are stored in the import marker, so their wording must not change.
    """

    bytes_left: int
    files: dict[str, bytes] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)

    def add(self, name: str, entry: Entry, *, nested: bool = False) -> None:
        """Add a file, or a problem that says why it is left out. A `nested` zip is not opened."""
        try:
            self._check_can_add(name)
            data = entry.read(self.bytes_left)
            self.bytes_left -= len(data)
            if nested or not name.lower().endswith(".zip"):
                self.files[name] = data
            else:
                self._add_zip(name, data)
        except ValueError as reason:
            self.problems.append(f"{name[:80]} {reason}, {LEFT_OUT}")

    def _check_can_add(self, name: str) -> None:
        if not is_safe_path(name):
            raise ValueError("has a name that is not safe")
        new = f"{name.casefold()}/"
        for existing in (f"{other.casefold()}/" for other in self.files):
            if new.startswith(existing) or existing.startswith(new):
                raise ValueError("has the name of another file")
        if len(self.files) >= MAX_STUDENT_FILES:
            raise ValueError(f"is one of over {MAX_STUDENT_FILES:,} files")

    def _add_zip(self, name: str, data: bytes) -> None:
        """Add the files in a student's own zip if it holds a notebook, or else the zip itself."""
        inside = []
        with suppress(*_READ_ERRORS):
            inside = list(list_entries(zipfile.ZipFile(io.BytesIO(data))))
        notebooks = [e.name for e in inside if e.name.endswith(".ipynb") and is_safe_path(e.name)]
        if not notebooks:
            self.files[name] = data
            return
        if len(inside) > MAX_STUDENT_FILES:
            raise ValueError(f"holds over {MAX_STUDENT_FILES:,} files")
        folder = min(notebooks, key=lambda path: path.count("/")).rpartition("/")[0]
        for entry in inside:
            self.add(entry.name.removeprefix(f"{folder}/" if folder else ""), entry, nested=True)
