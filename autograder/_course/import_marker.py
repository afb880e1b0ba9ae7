"""The file that `import` leaves in a student's folder, to say where the work came from."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from autograder._course.student_folders import SECRET_FILE
from looplab._shared.versioned import DamagedFile, dump_versioned, load_versioned

IMPORT_MARKER = ".imported.json"
FORMAT, VERSION = "looplab.imported", 1


@dataclass(frozen=True)
class ImportMarker:
    """What the LMS's download said of the work.

    `late` is the LMS's own late label. `serial` is Canvas's number for the file, which rises with
    time. `problems` need a person, and `notes` do not.
    """

    system: str = ""
    late: bool = False
    serial: int = 0
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def __bytes__(self) -> bytes:
        """A receipt's digest covers these bytes, so the order of the fields must not change."""
        return dump_versioned(asdict(self), FORMAT, VERSION)


def read_import_marker(folder: Path) -> ImportMarker:
    """Return the folder's marker, or an empty one if the work was not imported."""
    path = folder / IMPORT_MARKER
    # In work that came through the exchange, a file of this name is the student's own.
    if path.is_file() and not (folder / SECRET_FILE).exists():
        with suppress(DamagedFile):
            return load_versioned(path, ImportMarker, FORMAT, VERSION)
    return ImportMarker()
