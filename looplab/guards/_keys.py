"""Idempotency keys in SQLite, with a lock for each that a crash lets go of."""

from __future__ import annotations

import hashlib
import sqlite3
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, Literal, NamedTuple

from looplab._shared.versioned import require_format
from looplab.errors import LooplabError

FORMAT, VERSION = "looplab.keys", 1
APPLICATION = int.from_bytes(b"LLky")  # SQLite's own slot for saying whose file this is
State = Literal["begun", "unknown", "done"]


class Entry(NamedTuple):
    call: str
    state: State
    result: str = ""


class KeyStore:
    """Remembers the call that each key was used for, and its result, for `lifetime` seconds.

    With a `path` it outlasts a restart, and processes on one machine can share it. A call whose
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
            self._db = sqlite3.connect(
                self._path or ":memory:", 30, isolation_level=None, check_same_thread=False
            )
            weakref.finalize(self, self._db.close)
            self._prepare()
        except sqlite3.Error as error:
            fix = "Name a file of keys, or a new file in a folder that exists."
            raise LooplabError(f"Cannot keep keys in {path}: {error}.", fix) from None

    def forget(self, key: str) -> None:
        """Free a key, once a person has made sure that its call took no effect."""
        self._sql("DELETE FROM keys WHERE key = ?", key)

    def _get(self, key: str) -> Entry | None:
        oldest = self._clock() - self._lifetime
        self._sql("DELETE FROM keys WHERE state = 'done' AND at <= ?", oldest)
        rows = self._sql("SELECT call, state, result FROM keys WHERE key = ?", key)
        return Entry(*rows[0]) if rows else None

    def _put(self, key: str, entry: Entry) -> None:
        self._sql("REPLACE INTO keys VALUES (?, ?, ?, ?, ?)", key, *entry, self._clock())

    @contextmanager
    def _hold(self, key: str) -> Iterator[bool]:
        """Whether the key is now ours alone. It never waits: the holder may be at a gate."""
        with self._lock:
            is_free = key not in self._held
            self._held.add(key)
        if not is_free:
            yield False
            return
        try:
            with self._hold_across_processes(key) as is_ours:
                yield is_ours
        finally:
            self._held.discard(key)

    @contextmanager
    def _hold_across_processes(self, key: str) -> Iterator[bool]:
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

    def _prepare(self) -> None:
        with self._db:
            self._sql("BEGIN IMMEDIATE")
            if not self._sql("SELECT 1 FROM sqlite_master"):
                self._sql("CREATE TABLE keys (key TEXT PRIMARY KEY, call, state, result, at)")
                self._sql("CREATE INDEX by_age ON keys (at)")
                self._sql(f"PRAGMA application_id = {APPLICATION}")
                self._sql(f"PRAGMA user_version = {VERSION}")
        [[owner]], [[version]] = map(self._sql, ["PRAGMA application_id", "PRAGMA user_version"])
        header = {"format": FORMAT if owner == APPLICATION else None, "version": version}
        require_format(header, FORMAT, VERSION, self._path)

    def _sql(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(statement, values).fetchall()
