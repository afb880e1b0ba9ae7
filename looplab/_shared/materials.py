"""Where the lessons, data and released assignments are."""

from pathlib import Path

FOLDERS = ("notebooks", "data", "release")

_PACKAGE = Path(__file__).resolve().parents[1]
# In a wheel the folders are inside the package. In a clone they are beside it.
ROOT = _PACKAGE / "_course" if (_PACKAGE / "_course").is_dir() else _PACKAGE.parent
