"""A learner's work as one zip file, and back again."""

from __future__ import annotations

import io
import itertools
import json
import zipfile
import zlib
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from looplab._shared.files import write_whole
from looplab._shared.versioned import require_format
from looplab._workspace.folder import Manifest, visible_files
from looplab.errors import LooplabError

FORMAT, VERSION = "looplab.backup", 1
HEADER = "looplab-backup.json"
MOST_BYTES = 200_000_000


@dataclass
class Restored:
    """`set_aside` gives the new names of edited files that stood in the way."""

    written: list[str] = field(default_factory=list)
    set_aside: list[str] = field(default_factory=list)


def pack(folder: Path) -> tuple[bytes, list[str]]:
    """A zip of every file that the learner made or changed, and their names."""
    manifest, names, archive = Manifest.load(folder), [], io.BytesIO()
    paths = [path for path in visible_files(folder) if not path.match("looplab-work*.zip")]
    if sum(path.stat().st_size for path in paths) > MOST_BYTES:
        largest = max(paths, key=lambda path: path.stat().st_size).relative_to(folder)
        raise LooplabError(
            f"Your folder holds more than {MOST_BYTES // 10**6} MB.",
            f"Download the large files by themselves and remove them, starting with {largest}.",
        )
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr(HEADER, json.dumps({"format": FORMAT, "version": VERSION}))
        for path in paths:
            name, data = path.relative_to(folder).as_posix(), path.read_bytes()
            if name != HEADER and not manifest.is_untouched(name, data):
                zipped.writestr(name, data)
                names.append(name)
    return archive.getvalue(), names


def restore(folder: Path, archive: bytes) -> Restored:
    """Put the files back. All are read and checked before any is written."""
    files, manifest, restored = _read(archive), Manifest.load(folder), Restored()
    for name in files:
        target = folder / name
        blocked = target.is_dir() or any(parent.is_file() for parent in target.parents)
        if blocked or not target.resolve().is_relative_to(folder.resolve()):
            raise LooplabError(
                f"There is no place for {name} in your folder.", "Nothing was changed."
            )
    for name, data in files.items():
        target = folder / name
        present = target.read_bytes() if target.exists() else None
        if present == data:
            continue
        if present is not None and not manifest.is_untouched(name, present):
            spare = _spare_path(folder, name)
            write_whole(spare, present)
            restored.set_aside.append(spare.relative_to(folder).as_posix())
        write_whole(target, data)
        restored.written.append(name)
    return restored


def _spare_path(folder: Path, name: str) -> Path:
    # Not beside the original, where it would be handed in with the assignment.
    paths = (folder / "before-restore" / str(number) / name for number in itertools.count(1))
    return next(path for path in paths if not path.exists())


def _read(archive: bytes) -> dict[str, bytes]:
    again = "Choose the looplab-work zip file that Download gave you."
    try:
        with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
            if sum(entry.file_size for entry in zipped.infolist()) > MOST_BYTES:
                raise LooplabError(f"That file unpacks to over {MOST_BYTES // 10**6} MB.", again)
            entries = {
                PurePosixPath(entry.filename.replace("\\", "/")): zipped.read(entry)
                for entry in zipped.infolist()
                if not entry.filename.endswith(("/", "\\"))
            }
        # Some browsers unzip a download. Zipped again, it gains a top folder and hidden extras.
        header = min((path for path in entries if path.name == HEADER), key=lambda p: len(p.parts))
        require_format(json.loads(entries.pop(header)), FORMAT, VERSION, "That")
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        raise LooplabError("That is not a whole zip file.", again) from None
    except ValueError:
        raise LooplabError("That zip file is not a Looplab backup.", again) from None
    if any(path.is_absolute() or ".." in path.parts for path in entries):
        raise LooplabError("That zip file names a place outside your folder.", again)
    return {
        path.relative_to(header.parent).as_posix(): data
        for path, data in entries.items()
        if path.is_relative_to(header.parent) and not any(p.startswith(".") for p in path.parts)
    }
