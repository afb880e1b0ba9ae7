"""Where the lessons, data and released assignments are."""

from pathlib import Path

FOLDERS = ("notebooks", "data", "release")

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folders inside the package. In a clone they stand beside it.
ROOT = _PACKAGE / "_course" if (_PACKAGE / "_course").is_dir() else _PACKAGE.parent
