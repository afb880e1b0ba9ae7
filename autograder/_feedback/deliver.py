"""From autograded/ to feedback/, and back through the exchange."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from nbgrader.converters import GenerateFeedback

from autograder._course.assignment import Assignment, Outcome, StepFailed
from autograder._course.folder_swap import lock_assignment, replacing
from autograder._course.released_tests import notebook_rows
from autograder._feedback.page import PageRenderer
from autograder._grading import scores as _scores
from autograder._grading.receipt import GradingInputs, read_receipt
from autograder._notebooks.cells import read_notebook
from autograder._policies.penalties import apply_policies
from autograder._policies.team_work import team_author
from autograder.feedback import FeedbackPage
from looplab.errors import LooplabError

_EXCHANGES = ("submission_secret.txt", "timestamp.txt")


def return_feedback(
    assignment: Assignment, *, student: str | None, dry_run: bool, progress: Callable[[str], None]
) -> list[Outcome]:
    graded = assignment.students("autograded", student)
    waiting = [] if student else sorted({*assignment.students("submitted")} - {*graded})
    outcomes = [Outcome(name, "failed", "handed in, but not graded") for name in waiting]
    if dry_run or not graded:
        outcomes += _triage(assignment, graded)
    else:
        with lock_assignment(assignment, progress):
            apply_policies(assignment)
            outcomes += _return_all(assignment, _triage(assignment, graded), progress)
    return sorted(outcomes, key=lambda outcome: outcome.student)


def _triage(assignment: Assignment, students: list[str]) -> list[Outcome]:
    basis = GradingInputs(assignment)
    scores = _scores.outcomes(assignment) if basis.tests else {}
    outcomes = []
    for name in students:
        receipt, why = read_receipt(assignment, name), ""
        if receipt and receipt.status == "failed":
            why = f"{receipt.cause} Grade it again."
        elif name not in scores:
            why = "not in the gradebook: grade it again"
        elif basis.is_out_of_date(name):
            why = "the work or its tests changed: grade it again"
        outcomes.append(Outcome(name, "failed" if why else "to return", why))
    return outcomes


def _return_all(
    assignment: Assignment, triaged: list[Outcome], progress: Callable[[str], None]
) -> list[Outcome]:
    outcomes = [outcome for outcome in triaged if outcome.status == "failed"]
    if not (students := [outcome.student for outcome in triaged if outcome.status != "failed"]):
        return outcomes
    scores = _scores.outcomes(assignment)
    with assignment.gradebook() as gradebook:
        names = [row.name for row in notebook_rows(assignment, gradebook)]
        writer = _Writer(
            assignment, PageRenderer(gradebook, assignment.config, assignment.name), names
        )
        for done, student in enumerate(students, 1):
            try:
                writer.write(student)
                outcomes.append(_send(assignment, scores[student]))
            except LooplabError as error:
                outcomes.append(Outcome(student, "failed", error.cause))
            progress(f"[{done}/{len(students)}] {student}")
    return outcomes


def _send(assignment: Assignment, scored: Outcome) -> Outcome:
    folder = assignment.folder("feedback", scored.student)
    if not all((folder / name).exists() for name in _EXCHANGES):
        detail = f"not handed in through the exchange; send the page in {folder} yourself"
        return replace(scored, status="written", detail=detail)
    try:
        assignment.exchange("ReleaseFeedback", scored.student)
    except UnicodeDecodeError:
        raise StepFailed("Its submission_secret.txt or timestamp.txt is not text.") from None
    return replace(scored, status="returned")


class _Writer:
    """Draws our page directly, which is quick. A course with its own ways goes through nbgrader."""

    def __init__(self, assignment: Assignment, pages: PageRenderer, notebooks: list[str]) -> None:
        self._assignment, self._pages, self._notebooks = assignment, pages, notebooks
        theirs = assignment.config.GenerateFeedback
        self._exporter = theirs.get("exporter_class", FeedbackPage)
        self._stock = GenerateFeedback(assignment.coursedir, config=assignment.config)
        hooks = self._stock.pre_convert_hook or self._stock.post_convert_hook
        is_ours = self._exporter in (FeedbackPage, "autograder.feedback.FeedbackPage")
        self._is_direct = is_ours and not hooks and "preprocessors" not in theirs

    def write(self, student: str) -> None:
        assignment = self._assignment
        if not self._is_direct:
            settings = {"exporter_class": self._exporter}
            return assignment.convert(GenerateFeedback, student, GenerateFeedback=settings)
        graded, author = assignment.folder("autograded", student), team_author(assignment, student)
        files = {}
        for name in self._notebooks:
            if (path := graded / f"{name}.ipynb").exists():
                page = self._pages.draw(read_notebook(path), name, student, author)
                files[f"{name}.html"] = page.encode()
        if not files:
            raise StepFailed(f"{graded} holds no notebook: grade it again with --force.")
        files |= {
            name: (graded / name).read_bytes() for name in _EXCHANGES if (graded / name).exists()
        }
        mode, shared = int(str(self._stock.permissions), 8), assignment.coursedir.groupshared
        with replacing(assignment.folder("feedback", student), files, mode, shared):
            return None
