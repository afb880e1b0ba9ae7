"""Sending a batch's submissions through the engine, so that one failure stops no other."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy.exc import DatabaseError

from autograder._course.released_tests import hidden_test_markers
from autograder._engine import cluster, pool
from autograder._engine.job import EngineError, Job, MachineTrouble, Reference, Result
from autograder._grading.batch import Batch, PreparedSubmission
from autograder._grading.receipt import Receipt
from autograder._grading.reference import find_relied_on, make_reference
from autograder._grading.scores import cell_score
from autograder._grading.submission import Submission
from autograder._notebooks.cells import grade_id, is_test
from autograder._release.release import read_course_files
from autograder._repair.find import find_work
from looplab.errors import LooplabError


class GradingRun:
    """One run, with `jobs` kernels on this machine or on the Dask cluster at `scheduler`."""

    def __init__(
        self, batch: Batch, jobs: int, scheduler: str | None, progress: Callable[[str], None]
    ) -> None:
        self._batch, self._jobs, self._scheduler, self._progress = batch, jobs, scheduler, progress
        self._receipts: dict[str, Receipt] = {}
        self._reference: Reference | None = None
        self.warnings: dict[str, None] = {}  # in order, and each once

    def grade(self, students: list[str]) -> dict[str, Receipt]:
        """Grade and record each student's work, and return the receipts."""
        self._total = len(students)
        if students:
            with closing(self.run_unrecorded(self._prepare_all(students))) as results:
                for work, result in results:
                    if isinstance(result, MachineTrouble):
                        self._fail(work.student, str(result))
                    elif isinstance(result, EngineError):
                        self._fail(work.student, f"The grader failed. {result}")
                    else:
                        self.warnings |= dict.fromkeys(result.warnings)
                        self._record(work, result)
        return self._receipts

    def run_unrecorded(self, jobs: Iterable[tuple[Any, Job]]) -> Any:
        """Return a generator of each key with its job's result, run as any submission is."""
        reference = self._reference = self._reference or self._make_reference()
        protect = partial(replace, reference=reference, hidden_files=self._batch.hidden_files)
        return self._run_jobs((key, protect(job)) for key, job in jobs)

    def _make_reference(self) -> Reference:
        batch = self._batch
        markers = hidden_test_markers(batch.assignment.course.config)
        return make_reference(batch.masters, self._prepare_solution(), batch.support, markers)

    def _prepare_solution(self) -> Job:
        """Return the job that runs source/. The course's own preprocessors may need a student."""
        batch, assignment = self._batch, self._batch.assignment
        files = read_course_files(assignment.folder("source"), assignment)
        try:
            return batch.prepare(Submission("", files))[1]
        except Exception:
            found = find_work(files, {}, batch.masters, batch.support)
            return Job({name: b for name, b in found.notebooks.items() if name not in found.lost})

    def _prepare_all(self, students: list[str]) -> Iterator[tuple[PreparedSubmission, Job]]:
        batch = self._batch
        for student in students:
            if not (batch.hooks.converter.create_student or batch.scores.has_student(student)):
                self._fail(student, "Not on the roster, and c.Autograde.create_student is off.")
                continue
            batch.hooks.call_hook("pre", student, (master.name for master in batch.masters))
            try:
                yield batch.prepare(batch.inputs.read_submission(student))
            except Exception as error:  # a course's own preprocessor may raise anything
                self._fail(student, f"It could not be prepared: {type(error).__name__}: {error}")

    def _run_jobs(self, jobs: Iterable[tuple[Any, Job]]) -> Any:
        batch = self._batch
        relied_on = find_relied_on(self._reference) if self._reference else None
        setup = replace(batch.setup, relied_on=relied_on)
        if self._scheduler:
            return cluster.run_all(setup, jobs, batch.support, self._scheduler)
        return pool.run_all(setup, jobs, batch.support, self._jobs)

    def _record(self, work: PreparedSubmission, result: Result) -> None:
        try:
            receipt = self._batch.record(work, result)
        except (OSError, DatabaseError, LooplabError):  # the next submission would fail too
            raise
        except Exception as error:  # a course's own preprocessor or plugin may raise anything
            self._fail(work.student, f"It could not be recorded: {type(error).__name__}: {error}")
        else:
            self._finish(work.student, receipt)

    def _fail(self, student: str, cause: str) -> None:
        receipt = Receipt("failed", cause, work=self._batch.last_receipt(student).work)
        self._batch.mark_failed(student, receipt)
        self._finish(student, receipt)

    def _finish(self, student: str, receipt: Receipt) -> None:
        self._receipts[student] = receipt
        self._progress(f"[{len(self._receipts)}/{self._total}] {student}")

    def check_solution(self) -> str:
        """Return a warning if the instructor's solution also fails a test that nobody passes.

        Such a test may need something that the sandbox lacks.
        """
        batch = self._batch
        tests = {(m.name, id) for m in batch.masters for id, c in m.marked.items() if is_test(c)}
        unpassed = tests & batch.scores.cells_nobody_passes()
        if not (unpassed and any(r.status == "graded" for r in self._receipts.values())):
            return ""
        with closing(self._run_jobs([("", self._prepare_solution())])) as results:
            [(_, result)] = results
        if not isinstance(result, Result):
            return ""
        for name, notebook in result.notebooks.items():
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
