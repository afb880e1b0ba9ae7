"""Grades in the layout that Canvas, Moodle or Blackboard takes back."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from nbgrader.api import Gradebook

from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._parsing.tables import normalize_name
from autograder._reports.grade_tables import Cell, Table
from autograder._reports.results import ClassMarks, Mark
from autograder._roster.lms_columns import (
    grade_columns,
    identity_cells,
    parse_number,
    worksheet_rows,
)
from autograder._roster.lookup import Roster
from autograder._roster.read import read_class_list
from looplab.errors import LooplabError

Scores = dict[str, float | None]
_NO_GRADE = re.compile(r"(?i)|-|needs grading|in progress")
_EXCUSED = re.compile(r"(?i)ex|excused|exempt")
_HEADINGS = {
    "canvas": ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"],
    "blackboard": ["Last Name", "First Name", "Username", "Student ID"],
    "moodle": ["First name", "Last name", "ID number", "Email address"],
    "worksheet": ["Identifier", "Full name", "Email address"],
}


@dataclass
class Layout:
    """What the LMS calls each student and each column. `grades` are the ones that it holds."""

    system: str
    students: dict[str, dict[str, str]]
    columns: dict[str, float | None] = field(default_factory=dict)
    grades: dict[str, dict[str, str]] = field(default_factory=dict)
    is_whole_class: bool = False  # then nobody else can be given a grade

    @classmethod
    def stored(cls, system: str, course: Assignment, gradebook: Gradebook) -> Layout:
        """As `roster` and `import` last saw it."""
        records = ClassTable(gradebook)
        if system == "moodle" and (rows := records.get("worksheet", course.name)):
            return cls("worksheet", rows, is_whole_class=True)
        columns = {title: points for title, [points] in records.get(f"{system} column").items()}
        students = records.get(system)
        for id, student in Roster(course, gradebook).students.items():
            if system == "canvas" and student.lms_user_id:
                students.setdefault(id, {"ID": student.lms_user_id})
        return cls(system, students, columns)

    @classmethod
    def of(cls, path: Path, course: Assignment, gradebook: Gradebook, notes: list[str]) -> Layout:
        found, roster = read_class_list(path), Roster(course, gradebook)
        if (system := found.header.system) is None:
            raise LooplabError(
                f"{path} is not a gradebook from Canvas, Moodle or Blackboard.",
                "Give the file as the LMS exported it.",
            )
        everyone = roster.match(found)
        if strangers := [id for id, _ in everyone if id not in roster.ids]:
            notes.append(f"In {path.name} and not on the roster: {', '.join(strangers)}.")
        if system == "worksheet":
            grades = {id: {"Grade": p.row[found.header.named("Grade")]} for id, p in everyone}
            return cls(system, worksheet_rows(found, everyone), {}, grades, is_whole_class=True)
        titles = found.header.row.cells
        grades = {id: dict(zip(titles, p.row.cells, strict=False)) for id, p in everyone}
        students = {id: identity_cells(found, person) for id, person in everyone}
        return cls(system, students, grade_columns(found), grades, is_whole_class=True)

    def held(self, student: str, title: str) -> str:
        grade = self.grades.get(student, {}).get(title, "")
        return "" if _NO_GRADE.fullmatch(grade) else grade


@dataclass
class Upload:
    """`unknown` students are left out. `kept` are the LMS's own grades that are written back, by
    assignment and student."""

    rows: Table
    unknown: list[str] = field(default_factory=list)
    kept: dict[tuple[str, str], str] = field(default_factory=dict)


def table_for_lms(
    layout: Layout,
    course: list[ClassMarks],
    scores: list[Scores],
    wanted: str | None,
    notes: list[str],
) -> Upload:
    if layout.system == "worksheet" and len(course) > 1:
        raise LooplabError("A grading worksheet is for one assignment.", "Name it.")
    columns = [_column(layout, results, wanted, notes) for results in course]
    if len({title for title, _ in columns}) < len(columns):
        raise LooplabError("Two assignments fit one column.", "Export each alone, with --column.")
    headings = _HEADINGS[layout.system]
    rows: Table = [[*headings, *(title for title, _ in columns)]]
    if layout.system == "canvas":
        rows.append(["    Points Possible", *[None] * 4, *(points for _, points in columns)])
    upload = Upload(rows)
    missing = [{s.student for s in r.students if s.status == "missing"} for r in course]
    for id, one in sorted({s.student: s for results in course for s in results.students}.items()):
        if (known := _cells(layout, one)) is None:
            upload.unknown.append(id)
            continue
        row: list[Cell] = [known.get(heading, "") for heading in headings]
        for n, (results, (title, points)) in enumerate(zip(course, columns, strict=True)):
            score, held = scores[n].get(id), layout.held(id, title)
            # Only a score that was earned replaces a grade, and nothing replaces an excuse.
            if held and (score is None or id in missing[n] or _EXCUSED.fullmatch(held)):
                upload.kept[results.assignment.name, id] = held
                is_negative = (parse_number(held) or 0) < 0  # as text, it would get an apostrophe
                row.append(parse_number(held) if is_negative else held)
            elif score is not None and results.points:
                row.append(round(score * points / results.points, 2))
            else:
                row.append(score)
        rows.append(row)
    if layout.system == "worksheet":  # Moodle refuses one without its last column
        rows[0] += ["Maximum Grade", "Last modified (grade)"]
        known_ids = sorted({one.student for one in course[0].students} - {*upload.unknown})
        for row, id in zip(rows[1:], known_ids, strict=True):
            row += [columns[0][1], layout.students[id]["Last modified (grade)"] or "-"]
    return upload


def _cells(layout: Layout, one: Mark) -> dict[str, str] | None:
    known = layout.students.get(one.student)
    if known is None and (layout.is_whole_class or (layout.system == "moodle" and not one.email)):
        return None
    ours = {"Student": ", ".join(filter(None, [one.last_name, one.first_name])) or one.student}
    ours |= {"Full name": one.name, "Email address": one.email, "Username": one.student}
    ours |= dict.fromkeys(["First name", "First Name"], one.first_name)
    ours |= dict.fromkeys(["Last name", "Last Name"], one.last_name)
    return ours | (known or {"SIS Login ID": one.student})


def _column(
    layout: Layout, results: ClassMarks, wanted: str | None, notes: list[str]
) -> tuple[str, float]:
    """The column's title, and the points that it is out of."""
    name, columns = results.assignment.name, layout.columns
    if layout.system == "worksheet":
        first = next(iter(layout.students.values()))
        columns, fit = {"Grade": parse_number(first["Maximum Grade"])}, ["Grade"]
    else:
        sought = wanted or name
        fit = [
            title
            for title in columns
            if normalize_name(sought) in (normalize_name(title), normalize_name(_bare(title)))
        ]
        words = r"[\W_]*".join(re.findall(r"[^\W\d_]+|\d+", sought))
        if not fit:
            fit = [t for t in columns if re.search(rf"(?i)\b{words}\b(?!\.\d)", _bare(t))]
            notes += [
                f"{name} goes in the column {title!r}, as none is called just {sought!r}. "
                "If that is wrong, give --column."
                for title in fit
            ]
    if len(fit) > 1 or (wanted and columns and not fit):
        raise LooplabError(
            f"{len(fit) or 'No'} columns of the LMS's gradebook fit {wanted or name!r}.",
            f"Choose with --column: {'; '.join(fit or columns)}. "
            "For a newer column, give a fresh export with --template.",
        )
    if not fit:
        there = f" To fill one that exists, give --column: {'; '.join(columns)}." * bool(columns)
        notes.append(f"The LMS will offer to make a column called {wanted or name}.{there}")
        stated = f" [Total Pts: {results.points:g} Score]" * (layout.system == "blackboard")
        return wanted or name + stated, results.points
    points = columns[fit[0]] or results.points
    if points != results.points:
        notes.append(f"{name} is scaled from {results.points:g} points to the LMS's {points:g}.")
    elif not columns[fit[0]]:
        notes.append(f"See that {fit[0]} is out of {points:g} in the LMS. Its export does not say.")
    return fit[0], points


def _bare(title: str) -> str:
    return re.sub(r"(?i)^assignment: |\s*(\((\d+|real)\)|\[total pts.*)$", "", title)
