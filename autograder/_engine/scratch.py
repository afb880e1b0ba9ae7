"""Chooses where a sandbox's files are kept. Memory is much faster than a disk for small files."""

from __future__ import annotations

import os
import shutil
import tempfile
from pathlib import Path

MEMORY = Path("/dev/shm")
_ROOM_PER_CORE = 10  # times the limit on files, since a notebook can briefly exceed that limit


def make_scratch_folder(file_limit: int) -> Path:
    """Return a new private folder: in memory if that is safe, or else in the temporary folder.

    A temporary folder that the user has chosen, as with TMPDIR, is always used.
    """
    use_memory = tempfile.gettempdir() == "/tmp" and _is_memory_usable(file_limit)
    return Path(tempfile.mkdtemp(prefix="looplab-", dir=MEMORY if use_memory else None)).resolve()


def _is_memory_usable(file_limit: int) -> bool:
    """Return whether work would run there as on a disk. A container's is small and runs nothing."""
    if not os.access(MEMORY, os.W_OK | os.X_OK) or os.statvfs(MEMORY).f_flag & os.ST_NOEXEC:
        return False
    return shutil.disk_usage(MEMORY).free > _ROOM_PER_CORE * file_limit * (os.cpu_count() or 1)
