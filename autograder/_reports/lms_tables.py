"""Grades in the layout that Canvas, Moodle or Blackboard takes back."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from nbgrader.api import Gradebook

from autograder._course.class_table import ClassTable
from autograder._course.course import Course
from autograder._grading.mark import ClassMarks, Mark
from autograder._parsing.tables import normalize_name
from autograder._parsing.utc import utc_now
from autograder._reports.grade_tables import Scores
from autograder._reports.table_files import Cell, Table
from autograder._roster.lms_columns import (
    grade_columns,
    identity_cells,
    parse_number,
    worksheet_rows,
)
from autograder._roster.lookup import Roster
from autograder._roster.read import read_class_list
from looplab.errors import LooplabError

_NO_GRADE = re.compile(r"(?i)|-|needs grading|in progress")
_EXCUSED = re.compile(r"(?i)ex|excused|exempt")
_IGNORED_BY_CANVAS = re.compile(r"(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")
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
    left_class: set[str] = field(default_factory=set)

    @classmethod
    def from_gradebook(
        cls, system: str, course: Course, name: str | None, gradebook: Gradebook
    ) -> Layout:
        """Return the layout that `roster` and `import` last saw."""
        table = ClassTable(gradebook)
        if system == "moodle" and (rows := table.worksheet(name or "").read()):
            return cls("worksheet", rows, is_whole_class=True)
        columns = {title: points for title, [points] in table.lms_columns(system).read().items()}
        students = table.lms_students(system).read()
        for id, student in Roster(course, gradebook).students.items():
            if system == "canvas" and student.lms_user_id:
                students.setdefault(id, {"ID": student.lms_user_id})
        return cls(system, students, columns, left_class={*table.left_class().read()})

    @classmethod
    def from_template(
        cls, path: Path, course: Course, gradebook: Gradebook, notes: list[str]
    ) -> Layout:
        """Return the layout of a gradebook that the LMS has exported."""
        found, roster = read_class_list(path, has_options=False), Roster(course, gradebook)
        if (system := found.header.system) is None:
            raise LooplabError(
                f"{path} is not a gradebook from Canvas, Moodle or Blackboard.",
                "Give the file as the LMS exported it.",
            )
        everyone = roster.match(found)
        if unknown := [id for id, _ in everyone if id not in roster.ids]:
            notes.append(f"In {path.name} and not on the roster: {', '.join(unknown)}.")
        if system == "worksheet":
            grades = {id: {"Grade": p.row[found.header.find_column("Grade")]} for id, p in everyone}
            return cls(system, worksheet_rows(found, everyone), {}, grades, is_whole_class=True)
        titles = found.header.row.cells
        grades = {id: dict(zip(titles, p.row.cells, strict=False)) for id, p in everyone}
        students = {id: identity_cells(found, person) for id, person in everyone}
        return cls(system, students, grade_columns(found), grades, is_whole_class=True)

    def lms_grade(self, student: str, title: str) -> str:
        """Return the grade that the LMS already has in that column, or ""."""
        grade = self.grades.get(student, {}).get(title, "")
        return "" if _NO_GRADE.fullmatch(grade) else grade


@dataclass
class Upload:
    """A table for an LMS. `unknown` students are left out of it.

    `kept` are the LMS's own grades that are written back, by assignment and student. `locked` are
    the students whose score the LMS will skip.
    """

    rows: Table
    unknown: list[str] = field(default_factory=list)
    kept: dict[tuple[str, str], str] = field(default_factory=dict)
    locked: list[str] = field(default_factory=list)


def table_for_lms(
    layout: Layout,
    assignments: list[ClassMarks],
    scores: list[Scores],
    wanted: str | None,
    notes: list[str],
) -> Upload:
    """Return the rows to upload. `wanted` is the title from --column. Advice goes in `notes`."""
    if layout.system == "worksheet" and len(assignments) > 1:
        raise LooplabError("A grading worksheet is for one assignment.", "Name it.")
    columns = [_choose_column(layout, results, wanted, notes) for results in assignments]
    if len({title for title, _ in columns}) < len(columns):
        raise LooplabError("Two assignments fit one column.", "Export each alone, with --column.")
    headings = _HEADINGS[layout.system]
    rows: Table = [[*headings, *(title for title, _ in columns)]]
    if layout.system == "canvas":
        rows.append(["    Points Possible", *[None] * 4, *(points for _, points in columns)])
    upload = Upload(rows)
    missing = [{s.student for s in r.marks.values() if s.status == "missing"} for r in assignments]
    everyone = {id: mark for results in assignments for id, mark in results.marks.items()}
    written: dict[str, list[Cell]] = {}
    for id, mark in sorted(everyone.items()):
        if (known := _student_cells(layout, mark)) is None:
            upload.unknown.append(id)
            continue
        row: list[Cell] = [known.get(heading, "") for heading in headings]
        for n, (results, (title, points)) in enumerate(zip(assignments, columns, strict=True)):
            score, existing = scores[n].get(id), layout.lms_grade(id, title)
            # Only a score that was earned replaces a grade, and nothing replaces an excuse.
            if existing and (score is None or id in missing[n] or _EXCUSED.fullmatch(existing)):
                upload.kept[results.assignment.name, id] = existing
                number = parse_number(existing) or 0
                row.append(number if number < 0 else existing)  # as text, -1 would become '-1
            elif score is not None and results.points:
                scaled = round(score * points / results.points, 2)
                row.append(_fit_maximum(layout, scaled, points, f"{id} ({title})", notes))
            elif score is not None and points:  # only bonus questions, so nothing to scale by
                row.append(_fit_maximum(layout, score, points, f"{id} ({title})", notes))
            else:
                row.append(score)
        written[id] = row
    rows += written.values()
    if layout.system == "worksheet":
        rows[0] += ["Maximum Grade", "Last modified (grade)"]  # Moodle refuses a file without it
        _finish_worksheet(layout, written, columns[0][1], upload, notes)
    elif layout.system == "moodle":
        notes += _describe_moodle_risks(layout, written)
    elif layout.system == "canvas":
        notes += [
            f"Canvas skips the column {title!r}, which it takes for a total. Rename it there."
            for title, _ in columns
            if _IGNORED_BY_CANVAS.search(title)
        ]
    return upload


def _finish_worksheet(
    layout: Layout, rows: dict[str, list[Cell]], points: float, upload: Upload, notes: list[str]
) -> None:
    """Add the last two cells to each student's row, so that Moodle takes the row's score.

    Moodle skips a row that is dated before its own grade.
    """
    now = f"{utc_now():%Y-%m-%d %H:%M:%S} +0000"
    kept = {id for _, id in upload.kept}
    for id, row in rows.items():
        cells, score = layout.students[id], row[-1]
        if id in kept or not isinstance(score, int | float):
            row += [points, cells["Last modified (grade)"] or "-"]
            continue
        if cells.get("Grade can be changed", "").casefold() == "no":
            upload.locked.append(id)
        row[-1:] = [score, points, now]
    notes.append(
        "The scores are dated now, so they replace the grades that Moodle has, even ones typed "
        "there. It skips a grade that changes between now and the upload."
    )


def _describe_moodle_risks(layout: Layout, rows: dict[str, list[Cell]]) -> list[str]:
    """Return a note for each kind of row that can make Moodle's gradebook refuse the whole file."""
    notes = []
    if layout.students and (unknown := [id for id in rows if id not in layout.students]):
        notes.append(
            "Moodle refuses the whole file if a student is not in its course, and its gradebook "
            f"did not have {', '.join(unknown)}. Give a fresh export with --template."
        )
    if left := [id for id in rows if id in layout.left_class]:
        notes.append(
            "Moodle refuses the whole file if a student is no longer enrolled, as may be so for "
            f"{', '.join(left)}. Give a fresh export with --template."
        )
    return notes


def _fit_maximum(layout: Layout, score: float, points: float, who: str, notes: list[str]) -> float:
    """Return a score that the LMS accepts. Moodle skips or refuses one above the maximum."""
    if score <= points or layout.system not in ("moodle", "worksheet"):
        return score
    notes.append(
        f"{who} has {score:g}, and is given {points:g}, the most that Moodle takes. "
        f"Put the other {round(score - points, 2):g} in an extra credit item there."
    )
    return points


def _student_cells(layout: Layout, mark: Mark) -> dict[str, str] | None:
    """Return the cells that identify the student, by heading, or None if the LMS would not."""
    known = layout.students.get(mark.student)
    if known is None and layout.is_whole_class:
        return None
    from_roster = {
        "Student": ", ".join(filter(None, [mark.last_name, mark.first_name])) or mark.student
    }
    from_roster |= {"Full name": mark.name, "Email address": mark.email, "Username": mark.student}
    from_roster |= dict.fromkeys(["First name", "First Name"], mark.first_name)
    from_roster |= dict.fromkeys(["Last name", "Last Name"], mark.last_name)
    cells = from_roster | (known or {"SIS Login ID": mark.student})
    if layout.system == "moodle" and not cells["Email address"]:
        # Moodle would give this row's grade to the student in the row above.
        has_addresses = any(other["Email address"] for other in layout.students.values())
        if known is None or (has_addresses and not mark.email):
            return None
        cells["Email address"] = mark.email
    return cells


def _choose_column(
    layout: Layout, results: ClassMarks, wanted: str | None, notes: list[str]
) -> tuple[str, float]:
    """Return the title of the assignment's column, and the points that it is out of."""
    name, columns = results.assignment.name, layout.columns
    if layout.system == "worksheet":
        first = next(iter(layout.students.values()))
        if first.get("Scale"):
            raise LooplabError(
                f"Moodle grades {name} on a scale of words, and would skip every score.",
                "Set its grade type to Point there, and give a fresh worksheet with --template.",
            )
        columns, fit = {"Grade": parse_number(first["Maximum Grade"])}, ["Grade"]
    else:
        sought = wanted or name
        fit = [
            title
            for title in columns
            if normalize_name(sought)
            in (normalize_name(title), normalize_name(_assignment_name(title)))
        ]
        words = r"[\W_]*".join(re.findall(r"[^\W\d_]+|\d+", sought))
        if not fit:
            fit = [
                t for t in columns if re.search(rf"(?i)\b{words}\b(?!\.\d)", _assignment_name(t))
            ]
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
        note = f"The LMS will offer to make a column called {wanted or name}."
        if columns:
            note += f" To fill one that exists, give --column: {'; '.join(columns)}."
        notes.append(note)
        if layout.system == "blackboard":
            name += f" [Total Pts: {results.points:g} Score]"
        return wanted or name, results.points
    points = columns[fit[0]] or results.points
    if results.points and points != results.points:
        notes.append(f"{name} is scaled from {results.points:g} points to the LMS's {points:g}.")
    elif not columns[fit[0]]:
        notes.append(f"See that {fit[0]} is out of {points:g} in the LMS. Its export does not say.")
    return fit[0], points


def _assignment_name(title: str) -> str:
    return re.sub(r"(?i)^assignment: |\s*(\((\d+|real)\)|\[total pts.*)$", "", title)
