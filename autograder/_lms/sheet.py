"""What the file given as --worksheet says about the students in a download."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from pathlib import Path

from autograder._lms.groups import Groups
from autograder._lms.submission_times import match_students, read_times
from autograder._roster.lms_columns import worksheet_rows
from autograder._roster.lookup import Roster
from autograder._roster.read import read_class_list


@dataclass
class Sheet:
    """`rows` are those of Moodle's grading worksheet. They and `times` are by student id.

    `anonymous_ids` has the students for each id in an anonymous download from Canvas.
    """

    rows: dict[str, dict[str, str]]
    groups: Groups
    times: dict[str, datetime] = field(default_factory=dict)
    anonymous_ids: dict[str, set[str]] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @classmethod
    def from_rows(cls, rows: dict[str, dict[str, str]]) -> Sheet:
        return cls(rows, Groups({id: row.get("Group", "") for id, row in rows.items()}))

    @classmethod
    def read(cls, path: Path, roster: Roster, zone: tzinfo, stored: Sheet) -> Sheet:
        """Return the file's content. What it does not give is taken from the `stored` worksheet."""
        file = read_class_list(path, has_options=False)
        header, matched = file.header, match_students(file, roster)
        is_worksheet = header.system == "worksheet"
        sheet = cls.from_rows(worksheet_rows(file, matched) if is_worksheet else stored.rows)
        has_groups = bool(header.find_columns("team"))
        if has_groups and not is_worksheet:
            sheet.groups = Groups({id: file.get_value(person, "team") for id, person in matched})
        column = header.find_column("anonymous_id")
        for id, person in matched:
            if anonymous_id := person.row[column].removeprefix("anon_"):
                sheet.anonymous_ids.setdefault(anonymous_id, set()).add(id)
        if header.find_columns("time") or not (has_groups or sheet.anonymous_ids):
            sheet.times = read_times(file, matched, zone)
        sheet.notes = file.notes
        return sheet
