"""A plugin that gives Formgrader's Generate button the cleaning of `autograder release`.

c.GenerateAssignment.preprocessors.append("autograder.release.RemoveLeftovers")
"""

from autograder._release.leftovers import RemoveLeftovers

__all__ = ["RemoveLeftovers"]
