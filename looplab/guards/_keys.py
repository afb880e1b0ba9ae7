"""Stores idempotency keys, each with a lock that is released if its process crashes."""

from __future__ import annotations

import hashlib
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from looplab.errors import LooplabError
from looplab.guards._key_tables import Entry, FileTable, MemoryTable


class KeyStore:
    """Remembers the call that each key was used for, and its result, for `lifetime` seconds.

    With a `path` it survives a restart, and processes on one machine can share it. A call whose
    outcome is not known is remembered until you `forget` it.
    """

    def __init__(
        self,
        path: str | PathLike[str] | None = None,
        *,
        lifetime: float = 24 * 3600,
        clock: Callable[[], float] = time.time,
    ) -> None:
        if not lifetime > 0:
            raise ValueError("A key's lifetime is a number of seconds above zero.")
        self._path = None if path is None else Path(path).resolve()
        self._lifetime, self._clock = lifetime, clock
        self._lock, self._held = threading.Lock(), set[str]()
        try:
            self._table = FileTable(self._path) if self._path else MemoryTable()
        except sqlite3.Error as error:
            fix = "Name a file of keys, or a new file in a folder that exists."
            raise LooplabError(f"Cannot keep keys in {path}: {error}.", fix) from None

    def forget(self, key: str) -> None:
        """Free a key, once a person has made sure that its call took no effect."""
        self._table.delete(key)

    def _get(self, key: str) -> Entry | None:
        self._table.expire(self._clock() - self._lifetime)
        return self._table.get(key)

    def _put(self, key: str, entry: Entry) -> None:
        self._table.put(key, entry, self._clock())

    @contextmanager
    def _try_lock(self, key: str) -> Iterator[bool]:
        """Yield whether the key was locked. Never wait: the holder may be waiting for approval."""
        with self._lock:
            is_free = key not in self._held
            self._held.add(key)
        if not is_free:
            yield False
            return
        try:
            with self._try_file_lock(key) as is_locked_here:
                yield is_locked_here
        finally:
            self._held.discard(key)

    @contextmanager
    def _try_file_lock(self, key: str) -> Iterator[bool]:
        if self._path is None:
            yield True
            return
        from filelock import FileLock, Timeout

        lock = FileLock(Path(f"{self._path}.locks", hashlib.sha256(key.encode()).hexdigest()))
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            yield False
        else:
            with held:
                yield True
