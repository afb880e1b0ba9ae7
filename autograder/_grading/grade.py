"""From submitted/ to autograded/ and the gradebook. docs/grading.md describes the whole."""

from __future__ import annotations

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from typing import Any

from sqlalchemy.exc import DatabaseError

from autograder._course.assignment import Assignment, Outcome
from autograder._course.folder_swap import lock_assignment
from autograder._course.released_tests import unreleased_tests
from autograder._engine import cluster, kernels, pool
from autograder._engine.forked import require_sandbox
from autograder._engine.job import Job, Result, Trouble
from autograder._grading.batch import Batch, PreparedSubmission
from autograder._grading.receipt import GradingInputs, Receipt, digest_json, read_receipt
from autograder._grading.scores import cell_score, outcomes
from autograder._grading.settings import describe_setup, make_setup, read_settings
from autograder._grading.submission import Submission
from autograder._notebooks.cells import grade_id, is_test
from autograder._policies.penalties import apply_policies
from autograder._policies.team_work import share_team_work
from autograder._release.release import generate_release, read_course_files
from looplab.errors import LooplabError

Say = Callable[[str], None]


def grade(
    assignment: Assignment,
    *,
    student: str | Collection[str] | None,
    jobs: int | None,
    force: bool,
    dry_run: bool,
    progress: Say,
    sandbox: bool = True,
    scheduler: str | None = None,
    warn: Say | None = None,
) -> list[Outcome]:
    """Without `warn`, warnings go to `progress`. With `sandbox`, the course's setting decides."""
    warn = warn or progress
    if dry_run:
        return _plan_grading(assignment, _students(assignment, student), force)
    if not (assignment.students("submitted") or _students(assignment, student)):
        return []
    with lock_assignment(assignment, progress):
        for doubt in dict.fromkeys(share_team_work(assignment).values()):
            warn(f"{doubt[0].upper()}{doubt[1:]}.")
        students = _students(assignment, student)
        if sandbox and read_settings(assignment.config).sandbox and not scheduler:
            require_sandbox()
        if GradingInputs(assignment).tests is None:
            generate_release(assignment, record=True)  # a fresh clone has no gradebook
        with assignment.gradebook() as gradebook:
            batch = Batch(assignment, gradebook, sandbox=sandbox)
            for concern in _concerns(assignment, batch, is_local=not scheduler):
                warn(concern)
            known = batch.ledger.students()
            due = [
                name
                for name in students
                if force
                or name not in known
                or _needs_grading(assignment, batch.basis, name, batch.settings)
            ]
            gradebook.db.commit()  # no transaction stays open while students' code runs
            run = _Run(batch, jobs or count_cores(), scheduler, progress)
            receipts = run.grade(due)
            if doubt := run.try_the_solution(assignment):
                warn(doubt)
            flagged = batch.ledger.flagged()
        apply_policies(assignment)
        scores = outcomes(assignment)
        return [
            _outcome(
                scores.get(name) or Outcome(name, ""), receipts.get(name) or batch.earlier(name),
                is_new=name in receipts, is_flagged=name in flagged,
            )
            for name in students
        ]  # fmt: skip


def _students(assignment: Assignment, wanted: str | Collection[str] | None) -> list[str]:
    if wanted is None or isinstance(wanted, str):
        return assignment.students("submitted", wanted)
    return [name for name in assignment.students("submitted") if name in wanted]


def count_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _needs_grading(
    assignment: Assignment, basis: GradingInputs, student: str, settings: str
) -> bool:
    receipt = read_receipt(assignment, student)
    if not receipt or receipt.settings not in ("", settings):
        return True
    return receipt.digest != basis.digest(basis.load(student))


def _plan_grading(assignment: Assignment, students: list[str], force: bool) -> list[Outcome]:
    basis = GradingInputs(assignment)
    settings = digest_json(describe_setup(make_setup(assignment, [], {})))
    known = outcomes(assignment) if basis.tests else {}
    due = [
        s
        for s in students
        if force or s not in known or _needs_grading(assignment, basis, s, settings)
    ]
    return [Outcome(name, "to grade" if name in due else "unchanged") for name in students]


def _concerns(assignment: Assignment, batch: Batch, *, is_local: bool) -> Iterator[str]:
    if changed := unreleased_tests(assignment, batch.masters):
        yield (
            f"{', '.join(changed[:5])} changed in source/ after the last release, whose tests are "
            f"used. Run `autograder release {assignment.name}`, and grade again."
        )
    for name in batch.customs.ignored:
        yield f"The course's preprocessor {name} is not run, since the engine does that step."
    for master in batch.masters:
        name = kernels.name_in({"metadata": master.metadata})
        language = master.metadata.get("kernelspec", {}).get("language") or "python"
        if "python" not in language.lower():
            raise LooplabError(
                f"{master.name}.ipynb is in {language}, and only Python can be graded here.",
                "Use stock `nbgrader autograde`, without c.Autograde.exporter_class.",
            )
        if is_local and name != "python3" and not kernels.spec(name):
            yield f"The kernel {name} is not installed, so this Python is used."


def _outcome(scored: Outcome, receipt: Receipt, *, is_new: bool, is_flagged: bool) -> Outcome:
    if receipt.status == "failed":
        return Outcome(scored.student, "failed", receipt.cause)
    if receipt.status == "flagged" and is_flagged:
        return replace(scored, status="flagged", detail=receipt.cause, notes=receipt.notes)
    return replace(scored, status="graded" if is_new else "unchanged", notes=receipt.notes)


class _Run:
    def __init__(self, batch: Batch, jobs: int, scheduler: str | None, say: Say) -> None:
        self._batch, self._jobs, self._scheduler, self._say = batch, jobs, scheduler, say
        self._receipts: dict[str, Receipt] = {}

    def grade(self, students: list[str]) -> dict[str, Receipt]:
        self._total = len(students)
        if students:
            with closing(self._results(self._cases(students))) as results:
                for case, result in results:
                    if isinstance(result, Trouble):
                        self._fail(case.student, f"The grader failed. {result}")
                    else:
                        self._record(case, result)
        return self._receipts

    def _record(self, case: PreparedSubmission, result: Result) -> None:
        try:
            receipt = self._batch.record(case, result)
        except (OSError, DatabaseError, LooplabError):  # the next would fare no better
            raise
        except Exception as error:  # such as a course's own preprocessor or plugin
            self._fail(case.student, f"It could not be recorded: {type(error).__name__}: {error}")
        else:
            self._finish(case.student, receipt)

    def _cases(self, students: list[str]) -> Iterator[tuple[PreparedSubmission, Job]]:
        batch = self._batch
        for student in students:
            if not (batch.customs.converter.create_student or batch.ledger.knows(student)):
                self._fail(student, "Not on the roster, and c.Autograde.create_student is off.")
                continue
            batch.customs.hook("pre", student, (master.name for master in batch.masters))
            try:
                yield batch.prepare(batch.basis.load(student))
            except Exception as error:  # such as a course's own preprocessor: go on to the next
                self._fail(student, f"It could not be prepared: {type(error).__name__}: {error}")

    def _results(self, jobs: Iterable[tuple[PreparedSubmission, Job]]) -> Any:
        batch = self._batch
        if self._scheduler:
            return cluster.run_all(batch.setup, jobs, batch.support, self._scheduler)
        return pool.run_all(batch.setup, jobs, batch.support, self._jobs)

    def _fail(self, student: str, cause: str) -> None:
        receipt = Receipt("failed", cause, work=self._batch.earlier(student).work)
        self._batch.mark_failed(student, receipt)
        self._finish(student, receipt)

    def _finish(self, student: str, receipt: Receipt) -> None:
        self._receipts[student] = receipt
        self._say(f"[{len(self._receipts)}/{self._total}] {student}")

    def try_the_solution(self, assignment: Assignment) -> str:
        """A test that nobody passes may need something that the sandbox lacks."""
        batch = self._batch
        tests = {(m.name, id) for m in batch.masters for id, c in m.marked.items() if is_test(c)}
        unpassed = tests & batch.ledger.never_passed()
        if not (unpassed and any(r.status == "graded" for r in self._receipts.values())):
            return ""
        solution = Submission("", read_course_files(assignment.folder("source"), assignment))
        try:
            prepared = batch.prepare(solution)
        except Exception:  # a course's own preprocessor may insist on a real student
            return ""
        with closing(self._results([prepared])) as results:
            [(_, result)] = results
        for name, notebook in result.notebooks.items() if isinstance(result, Result) else ():
            errors = (o for c in notebook["cells"] for o in c.get("outputs", ()) if "ename" in o)
            for cell in notebook["cells"]:
                if (name, grade_id(cell)) in unpassed and not cell_score(cell):
                    first = next((f"{e['ename']}: {e['evalue'][:300]}" for e in errors), "none")
                    return (
                        f"Nobody passes {grade_id(cell)}, and nor does your own solution. Its "
                        f"first error is {first}\nIf it needs files or variables from outside, "
                        "see c.Grader.readable and c.Grader.environment."
                    )
        return ""
