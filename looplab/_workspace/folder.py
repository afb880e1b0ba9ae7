"""Copying the course into a learner's folder, never over their edits."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from looplab._shared import materials
from looplab._shared.files import write_whole
from looplab._shared.versioned import dump_versioned, load_versioned
from looplab.errors import LooplabError

FORMAT, VERSION = "looplab.folder", 1
STATE = Path(".looplab")
MANIFEST = STATE / "folder.json"
PILOTS = Path("data/pilots")  # trial recordings that shaped the prompts; no lesson reads them


@dataclass(frozen=True)
class Digests:
    """Two SHA-256 digests of a copied file: of its `bytes`, and of its `writing` alone.

    A notebook's writing is the source of its cells. Any other file's writing is its bytes.
    """

    bytes: str
    writing: str


@dataclass
class _StoredManifest:
    """The keys of a manifest file. They have no defaults, since a missing key means damage."""

    exchange: str | None
    files: dict[str, Digests]


@dataclass
class Manifest:
    """Digests of each file as we copied it, which is how an edit is told from an update."""

    files: dict[str, Digests] = field(default_factory=dict)
    exchange: str | None = None

    @classmethod
    def load(cls, folder: Path) -> Manifest:
        path = folder / MANIFEST
        if not path.exists():
            return cls()
        fix = "Delete it and run `looplab start`. Your work is safe."
        stored = load_versioned(path, _StoredManifest, FORMAT, VERSION, fix=fix)
        return cls(stored.files, stored.exchange)

    def save(self, folder: Path) -> None:
        stored = asdict(_StoredManifest(self.exchange, self.files))
        write_whole(folder / MANIFEST, dump_versioned(stored, FORMAT, VERSION))

    def is_untouched(self, name: str, data: bytes) -> bool:
        return name in self.files and self.files[name].writing == _writing(name, data)


@dataclass
class Copied:
    """`kept` files were edited. The `outdated` among them have a newer version in the course."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)


def copy_course(
    folder: Path,
    *,
    exchange: Path | None = None,
    lessons: Path | None = None,
    dry_run: bool = False,
) -> Copied:
    """Bring `folder` up to date. With an `exchange`, assignments are left for the class to set.

    `lessons` is a folder to copy from, in place of the course as it was installed.
    """
    root = lessons.resolve() if lessons else materials.ROOT
    _refuse_unsuitable(folder, exchange, root)
    manifest, copied = Manifest.load(folder), Copied()
    if exchange:
        manifest.exchange = str(exchange.resolve())
    for part in materials.FOLDERS:
        if part == "release" and manifest.exchange:
            continue
        for original in list_learner_files(root, part):
            name = original.relative_to(root).as_posix()
            data = original.read_bytes()
            if _wanted(folder / name, name, data, manifest, copied) and not dry_run:
                write_whole(folder / name, data)
    if not dry_run:
        manifest.save(folder)
    return copied


def _wanted(target: Path, name: str, data: bytes, manifest: Manifest, copied: Copied) -> bool:
    """Whether to write this file. Notes the decision in `manifest` and `copied`."""
    present = target.read_bytes() if target.is_file() else None
    is_newer = name in manifest.files and manifest.files[name].bytes != _digest(data)
    if not (target.exists() or target.is_symlink()):
        copied.added.append(name)
    elif present is not None and manifest.is_untouched(name, present):
        if not is_newer:
            return False
        copied.updated.append(name)
    elif present != data:
        copied.kept.append(name)
        if is_newer:
            copied.outdated.append(name)
        return False
    manifest.files[name] = Digests(_digest(data), _writing(name, data))
    return present != data


def _refuse_unsuitable(folder: Path, exchange: Path | None, root: Path) -> None:
    roots = (materials.ROOT, root)
    masters = [each / part for each in roots for part in (*materials.FOLDERS, "source")]
    here = folder.resolve()
    if here in roots or any(here.is_relative_to(master) for master in masters):
        raise LooplabError(
            f"{folder} holds the course's master copies.",
            "Name a folder of your own, as in `looplab start work`.",
        )
    if folder.exists() and not folder.is_dir():
        raise LooplabError(f"{folder} is a file.", "Name a folder, new or existing.")
    if not root.is_dir():
        raise LooplabError(f"There is no folder of lessons at {root}.", "Check the path.")
    if exchange and not exchange.is_dir():
        raise LooplabError(
            f"There is no exchange folder at {exchange}.",
            "Ask your instructor for its path. `autograder release` creates it.",
        )


def find_folder(start: Path) -> Path:
    """The learner's folder that `start` lies in. Outside of one, `start` itself."""
    start = start.resolve()
    return next((path for path in (start, *start.parents) if (path / MANIFEST).is_file()), start)


def list_learner_files(root: Path, part: str) -> list[Path]:
    """Return the files in the course's folder `root / part` that a learner gets a copy of."""
    return [path for path in visible_files(root / part) if not path.is_relative_to(root / PILOTS)]


def visible_files(folder: Path) -> Iterator[Path]:
    """The files below a folder, without hidden ones, caches or links."""
    if not folder.is_dir():
        return
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == "__pycache__" or path.is_symlink():
            continue
        if path.is_dir():
            yield from visible_files(path)
        elif path.is_file():
            yield path


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _writing(name: str, data: bytes) -> str:
    """A digest that running a notebook, or merely opening it, does not change."""
    if name.endswith(".ipynb"):
        with suppress(ValueError, KeyError, TypeError):
            cells = [
                [cell["cell_type"], "".join(cell["source"])] for cell in json.loads(data)["cells"]
            ]
            return _digest(json.dumps([cell for cell in cells if cell[1]]).encode())
    return _digest(data)
