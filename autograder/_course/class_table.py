"""What nbgrader's tables have no column for, kept in one more table of the same gradebook."""

from __future__ import annotations

import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sql
from nbgrader.api import Gradebook

from autograder._course.assignment import Assignment
from looplab._shared.versioned import require_format
from looplab.errors import LooplabError

FORMAT, VERSION = "looplab.class", 1

_TABLE = sql.Table(
    "looplab_class",
    sql.MetaData(),
    sql.Column("kind", sql.String(32), primary_key=True),
    sql.Column("assignment", sql.String(128), primary_key=True),
    sql.Column("name", sql.String(400), primary_key=True),
    sql.Column("value", sql.Text, nullable=False),
)


class ClassTable:
    """JSON values by kind, assignment and name. They are saved by the gradebook's next commit."""

    def __init__(self, gradebook: Gradebook) -> None:
        self._db = gradebook.db
        self._exists = sql.inspect(self._db.connection()).has_table(_TABLE.name)
        if header := self.get("format").get(""):
            require_format(header, FORMAT, VERSION, "The gradebook")
        self._versioned = bool(header)

    def get(self, kind: str, assignment: str = "") -> dict[str, Any]:
        """The values by name, which is usually a student's id."""
        if not self._exists:
            return {}
        rows = self._db.execute(sql.select(_TABLE).filter_by(kind=kind, assignment=assignment))
        return {row.name: json.loads(row.value) for row in rows}

    def put(self, kind: str, assignment: str, name: str, value: Any) -> None:
        """None removes the value."""
        if not self._exists:
            if value is None:
                return
            _TABLE.create(self._db.connection(), checkfirst=True)
            self._exists = True
        if not self._versioned:
            self._versioned = True
            self.put("format", "", "", {"format": FORMAT, "version": VERSION})
        key = {"kind": kind, "assignment": assignment, "name": name}
        self._db.execute(sql.delete(_TABLE).filter_by(**key))
        if value is not None:
            self._db.execute(sql.insert(_TABLE).values(**key, value=json.dumps(value)))

    def forget(self, student: str) -> None:
        if self._exists:
            self._db.execute(sql.delete(_TABLE).filter_by(name=student))

    def replace(self, kind: str, assignment: str, values: dict[str, Any]) -> None:
        """Make these the only values of their kind, writing only what differs."""
        stored = self.get(kind, assignment)
        for name in {*stored, *values}:
            if stored.get(name) != values.get(name):
                self.put(kind, assignment, name, values.get(name))


@contextmanager
def transaction(course: Assignment, *, dry_run: bool) -> Iterator[Gradebook]:
    """All of a change or none. A refusal or a dry run does not so much as create the gradebook."""
    url: str = course.coursedir.db_url
    real = Path(url.removeprefix("sqlite:///")) if url.startswith("sqlite:///") else None
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "gradebook.db")
        if real and (dry_run or not real.exists()):
            url = f"sqlite:///{copy}"
            if real.exists():
                shutil.copyfile(real, copy)
        try:
            with Gradebook(url, course.coursedir.course_id) as gradebook:
                yield gradebook
                if not dry_run:
                    gradebook.db.commit()
        except sql.exc.DatabaseError as error:
            raise LooplabError(
                f"The gradebook cannot be used: {error.orig}.",
                "If grading is under way, wait for it. Otherwise check the file and its owner.",
            ) from None
        if real and copy.exists() and not dry_run:
            with real.open("xb") as new:
                new.write(copy.read_bytes())
