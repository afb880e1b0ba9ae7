"""Runs fixed cases on each version of an agent, and compares the results with a baseline."""

from looplab.evaluation._cases import Case, evaluate
from looplab.evaluation._compare import Comparison, compare
from looplab.evaluation._report import Report
from looplab.evaluation._results import Result, Score
from looplab.evaluation._statistics import pass_at_k, pass_hat_k

__all__ = [
    "Case",
    "Comparison",
    "Report",
    "Result",
    "Score",
    "compare",
    "evaluate",
    "pass_at_k",
    "pass_hat_k",
]
