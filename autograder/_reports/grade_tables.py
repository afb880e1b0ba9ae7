"""Grades as a table for people, and any table as a file in which text stays text."""

from __future__ import annotations

import csv
import io
from datetime import UTC, datetime, tzinfo

from autograder._reports.results import ClassMarks, Mark
from looplab._shared.text import legible

Cell = str | float | None
Table = list[list[Cell]]
_WHO = ["student", "last_name", "first_name", "email"]


def table_by_question(results: ClassMarks, scores: dict[str, float | None]) -> Table:
    """`scores` are the ones to give out, by student."""
    zone = results.terms.zone
    fixed = [*_WHO, "team", "status", "score", "max_score", "earned", "late_penalty", "handed_in"]
    fixed += ["due", "hours_late", "notes"]
    questions = [q for q in results.questions if q.points or not q.is_test]
    labels = [q.label + " (question)" * (q.label in fixed) for q in questions]
    table: Table = [[*fixed, *labels]]
    for one in results.students:
        earned = [one.earned, one.penalty] if one.marks else [None, None]
        times = [_local(one.handed_in, zone), _local(one.due, zone)]
        late = round(one.late.total_seconds() / 3600, 4) if one.handed_in else None
        notes = "; ".join(one.notes + ["marked late by the LMS"] * one.marked_late)
        marks = [one.marks.get(question.key) for question in questions]
        outcome = [one.team, one.status, scores[one.student], results.points, *earned]
        table.append([*_who(one), *outcome, *times, late, notes, *marks])
    return table


def table_by_assignment(course: list[ClassMarks], scores: list[dict[str, float | None]]) -> Table:
    names = [results.assignment.name for results in course]
    table: Table = [[*_WHO, *(title for name in names for title in (name, f"{name} status"))]]
    everyone = {one.student: one for results in course for one in results.students}
    statuses = [{one.student: one.status for one in results.students} for results in course]
    for id, one in sorted(everyone.items()):
        row = _who(one)
        for given, status in zip(scores, statuses, strict=True):
            row += [given.get(id), status.get(id, "missing")]
        table.append(row)
    return table


def to_csv(table: Table, *, quote_all: bool = False, mark: bool = False) -> bytes:
    """With `mark`, it starts with the byte order mark by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL)
    writer.writerows([_as_text(cell) for cell in row] for row in table)
    return text.getvalue().encode("utf-8-sig" if mark else "utf-8")


def to_workbook(table: Table) -> bytes:
    import openpyxl

    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    for r, row in enumerate(table, 1):
        for c, value in enumerate(row, 1):
            cell = sheet.cell(r, c, _one_line(value) if isinstance(value, str) else value)
            if isinstance(value, str):
                cell.data_type, cell.number_format = "s", "@"  # or a leading = makes a formula
    sheet.freeze_panes = "B2"
    book.save(file := io.BytesIO())
    return file.getvalue()


def _as_text(cell: Cell) -> str:
    if not isinstance(cell, str):
        return "" if cell is None else f"{cell:.4f}".rstrip("0").rstrip(".")
    text = _one_line(cell)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) and text != "-" else text


def _one_line(text: str) -> str:
    joiners = "\u200c\u200d"  # which some scripts spell with
    return "".join(c if c in joiners else legible(c) for c in text).replace("\n", " ")


def _who(one: Mark) -> list[Cell]:
    return [one.student, one.last_name, one.first_name, one.email]


def _local(utc: datetime | None, zone: tzinfo) -> str:
    return utc.replace(tzinfo=UTC).astimezone(zone).isoformat(" ", "seconds") if utc else ""
