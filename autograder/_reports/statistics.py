"""The figures in the class report, for one assignment, as plain data."""

from __future__ import annotations

import re
import statistics
from collections import defaultdict
from contextlib import suppress
from typing import Any

from autograder._grading.mark import CellKey, ClassMarks, Mark
from autograder._notebooks.cells import grade_id, read_notebook, record_for_score
from autograder._policies.formatting import format_datetime, format_rough_duration
from autograder._policies.penalties import format_late_rule
from autograder._reports.close_students import ClassAnswers
from autograder._reports.given_text import read_given
from autograder._reports.similarity import Reference
from autograder.checks import Record
from looplab._shared.files import Json
from looplab.errors import LooplabError


def assignment_statistics(results: ClassMarks) -> Json:
    policies, marked = results.policies, [mark for mark in results.marks.values() if mark.cells]
    counted = [mark for mark in marked if mark.status != "flagged"]
    records, close, alike = _read_notebooks(results, marked)
    scores = [mark.score_so_far for mark in counted]
    return {
        "assignment": results.assignment.name,
        "points": results.points,
        "bonus_points": results.bonus_points,
        "due": policies.due and format_datetime(policies.due, policies.zone),
        "late_policy": format_late_rule(policies.late_rule),
        "counted": len(counted),
        "median": statistics.median(scores) if scores else None,
        "mean": round(statistics.fmean(scores), 2) if scores else None,
        "distribution": _count_by_tenth(scores, results.points),
        "checks": _describe_checks(results, counted, records),
        "mistakes": _group_mistakes(counted, records),
        "close_to_reference": close,
        "close_to_each_other": alike,
        "students": [_describe_student(mark) for mark in results.marks.values()],
    }


def _describe_student(mark: Mark) -> Json:
    receipt = mark.receipt if mark.cells else None
    late = "marked by the LMS" if mark.marked_late else ""
    return {
        "student": mark.student,
        "name": mark.name,
        "email": mark.email,
        "team": mark.team,
        "status": mark.status,
        "score": mark.score,
        "score_so_far": mark.score_so_far if mark.cells else None,
        "late": format_rough_duration(mark.late) if mark.late else late,
        "late_penalty": mark.penalty,
        "notes": mark.notes,
        "repairs": list(receipt.notes) if receipt else [],
    }


def _count_by_tenth(scores: list[float], points: float) -> list[Json]:
    """Count the scores in each tenth of the points. The last includes full marks and above."""
    tenths = [min(9, int(round(10 * score / points, 9))) if points else 0 for score in scores]
    return [{"from_percent": 10 * n, "students": tenths.count(n)} for n in range(10)]


def _read_notebooks(
    results: ClassMarks, marked: list[Mark]
) -> tuple[dict[CellKey, dict[str, Record]], list[Json], list[Json]]:
    """Return each test's records, and the answers close to the reference and to each other."""
    assignment, close, alike = results.assignment, [], []
    given = read_given(assignment) if len(marked) > 1 else set()
    tests = {q.key: q.points for q in results.questions if q.is_test and q.points}
    records: dict[CellKey, dict[str, Record]] = defaultdict(dict)
    for path in sorted(assignment.folder("source").glob("*.ipynb")):
        reference = Reference.from_notebook(read_notebook(path), assignment)
        answers_of_class = ClassAnswers(given)
        for mark in marked:
            # Scores are in the gradebook, so a notebook that cannot be read costs only its hints.
            with suppress(LooplabError):
                book = read_notebook(assignment.folder("autograded", mark.student) / path.name)
                for cell in book["cells"]:
                    if (key := (path.stem, grade_id(cell))) in tests:
                        passed = (mark.cells.get(key) or 0) >= tests[key]
                        records[key][mark.student] = record_for_score(cell, passed=passed)
                answers_of_class.add(mark.student, mark.team, book)
                if answers := reference.close_answers(book):
                    shares = {id: round(share, 2) for id, share in answers.items()}
                    entry = {"student": mark.student, "notebook": path.stem, "answers": shares}
                    close.append(entry | {"compared": len(reference.cells)})
        alike += [{"notebook": path.stem, **group} for group in answers_of_class.find_close()]
    return records, sorted(close, key=lambda entry: -len(entry["answers"])), alike


def _describe_checks(
    results: ClassMarks, counted: list[Mark], records: dict[CellKey, dict[str, Record]]
) -> list[Json]:
    checks = []
    for question in (question for question in results.questions if question.points):
        scores = [score for mark in counted if (score := mark.cells.get(question.key)) is not None]
        found = _records_of(counted, records[question.key]).values()
        titles = [record.title for record in found if record.title != question.key[1]]
        checks.append(
            {
                "id": question.label,
                "title": statistics.mode(titles) if titles else "",
                "points": question.points,
                "is_written": not question.is_test,
                "is_bonus": question.is_bonus,
                "marked": len(scores),
                "passed": sum(score >= question.points for score in scores),
                "not_started": sum(record.status == "not_started" for record in found),
                "mean": round(statistics.fmean(scores), 2) if scores else None,
            }
        )
    return checks


def _group_mistakes(counted: list[Mark], records: dict[CellKey, dict[str, Record]]) -> list[Json]:
    """Group each check's failures by their hint, or with no hint by their error."""
    groups: dict[Any, list[tuple[str, Record]]] = defaultdict(list)
    for key, by_student in records.items():
        for student, record in _records_of(counted, by_student).items():
            if record.status == "failed":
                reason = record.hint or record.why or record.observed.partition(":")[0]
                without_values = re.sub(r"\d+|(?<!\w)(['\"]).*?\1", "", reason)
                groups[key, without_values].append((student, record))
    mistakes = [
        {
            "check": key[1],
            "title": (first := group[0][1]).title,
            "hint": (first.hint or first.why)[:500],
            "observed": first.observed[:200],
            "lesson": first.lesson,
            "students": [student for student, _ in group],
        }
        for (key, _), group in groups.items()
    ]
    return sorted(mistakes, key=lambda mistake: -len(mistake["students"]))


def _records_of(students: list[Mark], by_student: dict[str, Record]) -> dict[str, Record]:
    return {
        mark.student: by_student[mark.student] for mark in students if mark.student in by_student
    }
