"""Finding the work in the exchange that has not been collected yet."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from nbgrader.api import Gradebook
from nbgrader.exchange.default import ExchangeCollect

from autograder._collect.collect import find_collect_step
from autograder._collect.plugin import Collect
from autograder._collect.stamps import extract_stamp, parse_stamp
from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._course.student_folders import TIMESTAMP_FILE
from autograder._policies.attempts import list_attempts
from autograder._policies.due_dates import Policies


def find_waiting(
    assignment: Assignment, gradebook: Gradebook, policies: Policies, students: Collection[str]
) -> dict[str, list[datetime | None]]:
    """Return the times of each student's submissions that are not collected, and may count.

    It goes by the folders' names, so it is quick. A time is None if the name holds none.
    """
    names = defaultdict(list)
    with suppress(OSError):
        for name in os.listdir(assignment.course.exchange_folder / "inbound"):  # noqa: PTH208
            student, found, rest = name.partition(f"+{assignment.name}+")
            if found and student in students:
                names[student].append((name, extract_stamp(rest)))
    senders = ClassTable(gradebook).collected(assignment.name).read()
    zone, waiting = ExchangeCollect(config=assignment.course.config).timezone, {}
    takes_all = issubclass(find_collect_step(assignment), Collect)
    for student, handed_in in names.items():
        if folders := list_attempts(assignment, student):
            # Stock nbgrader records nothing, so the times are compared too.
            stored = {_parse_or_none(_read_stamp(folder), zone) for folder in folders}
            since = max(filter(None, stored), default=datetime.min)
            if takes_all and policies.lateness(student, since):
                since = datetime.min  # stock takes only the latest, and an earlier one may count
            new = {_parse_or_none(stamp, zone) for name, stamp in handed_in if name not in senders}
            times: list[datetime | None] = [*sorted(w for w in new - stored if w and w > since)]
        else:
            own = (stamp for name, stamp in handed_in if senders.get(name, student) == student)
            times = [_parse_or_none(stamp, zone) for stamp in own]
        if times:
            waiting[student] = times
    return waiting


def _read_stamp(folder: Path) -> str:
    with suppress(OSError, ValueError):
        return (folder / TIMESTAMP_FILE).read_text("utf-8-sig").strip()
    return ""


def _parse_or_none(stamp: str, zone: str) -> datetime | None:
    with suppress(ValueError):
        return parse_stamp(stamp, zone)
    return None
