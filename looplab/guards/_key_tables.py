"""Where a KeyStore keeps its entries: in memory, or in an SQLite file."""

from __future__ import annotations

import heapq
import sqlite3
import threading
import weakref
from pathlib import Path
from typing import Any, Literal, NamedTuple

from looplab._shared.versioned import require_format

FORMAT, VERSION = "looplab.keys", 1
APPLICATION_ID = int.from_bytes(b"LLky")  # SQLite's header field for the owner of a file


class Entry(NamedTuple):
    """What is stored for one key: the call, how far it got, and its result."""

    call: str
    state: Literal["begun", "unknown", "done"]
    result: str = ""


class MemoryTable:
    """Entries in a dictionary. An evaluation makes hundreds, and a database is slow to set up."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._rows: dict[str, tuple[Entry, float]] = {}
        self._done_by_age: list[tuple[float, str]] = []  # a heap

    def get(self, key: str) -> Entry | None:
        row = self._rows.get(key)
        return row[0] if row else None

    def put(self, key: str, entry: Entry, at: float) -> None:
        with self._lock:
            self._rows[key] = entry, at
            if entry.state == "done":
                heapq.heappush(self._done_by_age, (at, key))

    def delete(self, key: str) -> None:
        with self._lock:
            self._rows.pop(key, None)

    def expire(self, until: float) -> None:
        """Delete the entries of the calls that were done at or before the time `until`."""
        with self._lock:
            while self._done_by_age and self._done_by_age[0][0] <= until:
                at, key = heapq.heappop(self._done_by_age)
                row = self._rows.get(key)  # the key may have been freed, and used again
                if row and row[0].state == "done" and row[1] == at:
                    del self._rows[key]


class FileTable:
    """Entries in an SQLite file, which processes can share."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        self._db = sqlite3.connect(path, 30, isolation_level=None, check_same_thread=False)
        weakref.finalize(self, self._db.close)
        self._create_if_empty()
        [[owner]], [[version]] = map(self._sql, ["PRAGMA application_id", "PRAGMA user_version"])
        header = {"format": FORMAT if owner == APPLICATION_ID else None, "version": version}
        require_format(header, FORMAT, VERSION, path)

    def get(self, key: str) -> Entry | None:
        rows = self._sql("SELECT call, state, result FROM keys WHERE key = ?", key)
        return Entry(*rows[0]) if rows else None

    def put(self, key: str, entry: Entry, at: float) -> None:
        self._sql("REPLACE INTO keys VALUES (?, ?, ?, ?, ?)", key, *entry, at)

    def delete(self, key: str) -> None:
        self._sql("DELETE FROM keys WHERE key = ?", key)

    def expire(self, until: float) -> None:
        """Delete the entries of the calls that were done at or before the time `until`."""
        self._sql("DELETE FROM keys WHERE state = 'done' AND at <= ?", until)

    def _create_if_empty(self) -> None:
        with self._db:
            self._sql("BEGIN IMMEDIATE")
            if not self._sql("SELECT 1 FROM sqlite_master"):
                self._sql("CREATE TABLE keys (key TEXT PRIMARY KEY, call, state, result, at)")
                self._sql("CREATE INDEX by_age ON keys (at)")
                self._sql(f"PRAGMA application_id = {APPLICATION_ID}")
                self._sql(f"PRAGMA user_version = {VERSION}")

    def _sql(self, statement: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(statement, values).fetchall()
