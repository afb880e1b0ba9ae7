"""What an instructor wants to know of one assignment, as plain data."""

from __future__ import annotations

import re
import statistics
from collections import defaultdict
from contextlib import suppress
from typing import Any

from autograder._grading.receipt import read_receipt
from autograder._notebooks.cells import grade_id, read_notebook, record_for_score
from autograder._policies.formatting import format_datetime, format_late_rule, format_rough_duration
from autograder._reports.results import CellKey, ClassMarks, Mark
from autograder._reports.similarity import Reference
from autograder.checks import Record
from looplab._shared.files import Json
from looplab.errors import LooplabError


def assignment_statistics(results: ClassMarks) -> Json:
    terms, marked = results.terms, [one for one in results.students if one.marks]
    counted = [one for one in marked if one.status != "flagged"]
    records, close = _read_notebooks(results, marked)
    scores = [one.so_far for one in counted]
    return {
        "assignment": results.assignment.name,
        "points": results.points,
        "due": terms.due and format_datetime(terms.due, terms.zone),
        "late_policy": format_late_rule(terms.policy),
        "counted": len(counted),
        "median": statistics.median(scores) if scores else None,
        "mean": round(statistics.fmean(scores), 2) if scores else None,
        "distribution": _distribution(scores, results.points),
        "checks": _checks(results, counted, records),
        "mistakes": _mistakes(counted, records),
        "close_to_reference": close,
        "students": [_student(results, one) for one in results.students],
    }


def _student(results: ClassMarks, one: Mark) -> Json:
    receipt = read_receipt(results.assignment, one.student) if one.marks else None
    return {
        "student": one.student,
        "name": one.name,
        "email": one.email,
        "team": one.team,
        "status": one.status,
        "score": one.score,
        "score_so_far": one.so_far if one.marks else None,
        "late": format_rough_duration(one.late)
        if one.late
        else "marked by the LMS" * one.marked_late,
        "late_penalty": one.penalty,
        "notes": one.notes,
        "repairs": list(receipt.notes) if receipt else [],
    }


def _distribution(scores: list[float], points: float) -> list[Json]:
    """In tenths of the points. The last also holds full marks and extra credit."""
    tenths = [min(9, int(round(10 * score / points, 9))) if points else 0 for score in scores]
    return [{"from_percent": 10 * n, "students": tenths.count(n)} for n in range(10)]


def _read_notebooks(
    results: ClassMarks, marked: list[Mark]
) -> tuple[dict[CellKey, dict[str, Record]], list[Json]]:
    """Each test's verdict on each student, and the answers that are close to the reference."""
    assignment, close = results.assignment, []
    tests = {q.key: q.points for q in results.questions if q.is_test and q.points}
    records: dict[CellKey, dict[str, Record]] = defaultdict(dict)
    for path in sorted(assignment.folder("source").glob("*.ipynb")):
        reference = Reference.of(read_notebook(path), assignment)
        for one in marked:
            # Scores are in the gradebook, so a notebook that cannot be read costs only its hints.
            with suppress(LooplabError):
                book = read_notebook(assignment.folder("autograded", one.student) / path.name)
                for cell in book["cells"]:
                    if (key := (path.stem, grade_id(cell))) in tests:
                        passed = (one.marks.get(key) or 0) >= tests[key]
                        records[key][one.student] = record_for_score(cell, passed=passed)
                if answers := reference.close_answers(book):
                    shares = {id: round(share, 2) for id, share in answers.items()}
                    entry = {"student": one.student, "notebook": path.stem, "answers": shares}
                    close.append(entry | {"compared": len(reference.cells)})
    return records, sorted(close, key=lambda entry: -len(entry["answers"]))


def _checks(
    results: ClassMarks, counted: list[Mark], records: dict[CellKey, dict[str, Record]]
) -> list[Json]:
    checks = []
    for question in (question for question in results.questions if question.points):
        marks = [mark for one in counted if (mark := one.marks.get(question.key)) is not None]
        verdicts = _among(counted, records[question.key]).values()
        titles = [record.title for record in verdicts if record.title != question.key[1]]
        checks.append(
            {
                "id": question.label,
                "title": statistics.mode(titles) if titles else "",
                "points": question.points,
                "is_written": not question.is_test,
                "marked": len(marks),
                "passed": sum(mark >= question.points for mark in marks),
                "not_started": sum(record.status == "not_started" for record in verdicts),
                "mean": round(statistics.fmean(marks), 2) if marks else None,
            }
        )
    return checks


def _mistakes(counted: list[Mark], records: dict[CellKey, dict[str, Record]]) -> list[Json]:
    """Failures of one check that drew the same hint, or with no hint the same error."""
    groups: dict[Any, list[tuple[str, Record]]] = defaultdict(list)
    for key, verdicts in records.items():
        for student, record in _among(counted, verdicts).items():
            if record.status == "failed":
                gist = record.hint or record.why or record.observed.partition(":")[0]
                groups[key, re.sub(r"\d+|(?<!\w)(['\"]).*?\1", "", gist)].append((student, record))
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


def _among(students: list[Mark], verdicts: dict[str, Record]) -> dict[str, Record]:
    return {one.student: verdicts[one.student] for one in students if one.student in verdicts}
