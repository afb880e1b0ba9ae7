"""Comparing the work that counts with the other copies that a student or team handed in.

The other copies are run too, and only their scores are stored. If one may be better, the work is
flagged in Formgrader, so that a person decides.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import datetime
from typing import Any

from nbgrader.api import Gradebook

from autograder._course.assignment import Assignment
from autograder._course.class_table import ClassTable
from autograder._engine.job import EngineError, Job
from autograder._grading.batch import Batch
from autograder._grading.inputs import GradingInputs
from autograder._grading.mark import Mark, Question
from autograder._grading.scores import cell_score
from autograder._policies.attempts import Attempt
from autograder._policies.choose_work import Choice, describe_attempt
from autograder._policies.due_dates import Policies
from autograder._policies.penalties import late_penalty
from autograder._policies.plugin import CourseLatePlugin


class CopyComparer:
    """Compares one assignment's copies. The caller commits the flags that it changes."""

    def __init__(
        self,
        assignment: Assignment,
        gradebook: Gradebook,
        policies: Policies,
        questions: list[Question],
        inputs: GradingInputs,
    ) -> None:
        self._assignment, self._gradebook = assignment, gradebook
        self._policies, self._questions = policies, questions
        table = ClassTable(gradebook)
        self._flag_rows = table.copy_flags(assignment.name)
        self._flags = self._flag_rows.read()
        self._scores = {
            content: row["score"]
            for content, row in table.copy_scores(assignment.name).read().items()
            if row["tests"] == inputs.tests_digest
        }

    def compare(self, mark: Mark, choice: Choice | None, team: list[Mark]) -> None:
        """Set `unscored_copies` and `better_copy` on a mark whose grading is up to date."""
        cause, rivals = "", choice.rivals if choice else []
        if choice and self._may_have_lost_points(mark, choice):
            mark.unscored_copies = [each for each in rivals if each.content not in self._scores]
            if mark.unscored_copies:
                return
            cause = self._find_higher_score(mark, choice) or self._find_unreadable(mark, choice)
        if choice and not cause:
            cause = self._find_lost_answer(mark, choice)
        about = []
        if choice and cause and mark.receipt:  # a new grading with another cause resets the flag
            about = [mark.receipt.cause, *(each.content for each in (choice.work, *rivals))]
        self._update_flag(mark, about, team)
        if mark.is_flagged:
            mark.better_copy = cause

    def _may_have_lost_points(self, mark: Mark, choice: Choice) -> bool:
        return self._fails_a_test(mark) or (len(choice.members) > 1 and bool(mark.late))

    def _fails_a_test(self, mark: Mark) -> bool:
        scores = mark.auto_scores
        return any((scores.get(q.key) or 0) < q.points for q in self._questions if q.is_test)

    def _find_higher_score(self, mark: Mark, choice: Choice) -> str:
        own = sum(score or 0 for score in mark.auto_scores.values())
        scores = {rival: self._scores[rival.content] for rival in choice.rivals}
        after = ""
        if len(choice.members) > 1 and mark.late:  # one member must not make the others late
            own = self._after_penalty(mark, own, choice.handed_in)
            scores = {r: self._after_penalty(mark, score, r.when) for r, score in scores.items()}
            after = " after any late penalty"
        best = max(scores, key=scores.__getitem__, default=None)
        if best is None or round(scores[best] - own, 6) <= 0:
            return ""
        seen = f"scores {scores[best]:g} on the tests{after}, and the work that counts {own:g}"
        return self._describe(best, choice, seen)

    def _after_penalty(self, mark: Mark, score: float, when: datetime | None) -> float:
        penalty = late_penalty(
            self._policies.late_rule,
            CourseLatePlugin(self._assignment.course.config),
            student=mark.student,
            late=self._policies.lateness(mark.student, when),
            score=score,
            points=sum(question.points for question in self._questions if not question.is_bonus),
        )
        return score - (penalty or 0)

    def _find_unreadable(self, mark: Mark, choice: Choice) -> str:
        if not (choice.unreadable and self._fails_a_test(mark)):
            return ""
        return self._describe(choice.unreadable[-1], choice, "may be newer, but cannot be read")

    def _find_lost_answer(self, mark: Mark, choice: Choice) -> str:
        """Look for a written answer that is blank now. nbgrader gives a blank one 0."""
        scores = mark.auto_scores
        blank = [q for q in self._questions if not q.is_test and scores.get(q.key) == 0]
        for rival in choice.rivals:
            if lost := [q.label for q in blank if q.points and q.key in rival.answered]:
                seen = f"answers {', '.join(lost)}, and the work that counts does not"
                return self._describe(rival, choice, seen)
        return ""

    def _describe(self, other: Attempt, choice: Choice, seen: str) -> str:
        source, target = (
            os.path.relpath(each.folder, self._assignment.course.root)
            for each in (other, choice.work)
        )
        return (
            f"{describe_attempt(other, self._policies)} {seen}. To count it, copy its notebook "
            f"from {source} to {target} and grade again. Otherwise lower the flag in Formgrader"
        )

    def _update_flag(self, mark: Mark, about: list[str], team: list[Mark]) -> None:
        """Raise the flag once for each set of copies. Lowered for one member, it is for all."""
        stored = self._flags.get(mark.student)
        if about and (stored is None or stored["copies"] != about):
            self._set_flag(mark, {"copies": about, "is_raised": True})
        elif stored and stored["is_raised"] and about:
            rows = [(each, self._flags.get(each.student, {})) for each in team]
            if any(row.get("copies") == about and not each.is_flagged for each, row in rows):
                self._set_flag(mark, {"copies": about, "is_raised": False})
        elif stored and not about:
            if stored["is_raised"] and not (mark.receipt and mark.receipt.status == "flagged"):
                self._set_flag(mark, {"copies": [], "is_raised": False})
            self._flag_rows.put(mark.student, None)

    def _set_flag(self, mark: Mark, row: dict[str, Any]) -> None:
        self._flags[mark.student] = row
        self._flag_rows.put(mark.student, row)
        for notebook in self._gradebook.find_submission(
            self._assignment.name, mark.student
        ).notebooks:
            notebook.flagged = mark.notebooks[notebook.name].is_flagged = row["is_raised"]


def score_copies(
    batch: Batch,
    gradebook: Gradebook,
    copies: Iterable[Attempt],
    run_jobs: Callable[[Iterable[tuple[Any, Job]]], Any],
    warn: Callable[[str], None],
) -> None:
    """Run each copy, and store its score. Nothing of it enters autograded/."""

    def store(copy: Attempt, score: float) -> None:
        row = {"tests": batch.inputs.tests_digest, "score": score}
        ClassTable(gradebook).copy_scores(batch.assignment.name).put(copy.content, row)
        gradebook.db.commit()

    def prepare_all() -> Iterator[tuple[Attempt, Job]]:
        for copy in {each.content: each for each in copies}.values():
            try:
                _, job = batch.prepare(batch.inputs.read_copy(copy.student, copy.folder))
            except Exception as error:  # a course's own preprocessor may raise anything
                warn(f"{copy.folder} could not be prepared, so it is not compared: {error}")
                store(copy, 0)
            else:
                yield copy, job

    with closing(run_jobs(prepare_all())) as results:
        for copy, result in results:
            if isinstance(result, EngineError):
                warn(f"The grader failed on {copy.folder}. Grade again. {result}")
            else:
                cells = (cell for book in result.notebooks.values() for cell in book["cells"])
                store(copy, sum(cell_score(cell) or 0 for cell in cells))
