"""Settings for nbgrader, Formgrader and `autograder` alike."""

import os
from pathlib import Path

c = get_config()
course = Path(__file__).resolve().parent

c.CourseDirectory.course_id = "looplab"
c.CourseDirectory.root = str(course)

# Assignments write their programs and reports into made/. Grading makes them again from the
# notebook, and an instructor's own copies, which are solutions, must never be released.
# Only hidden tests get the files in hidden_files/.
c.CourseDirectory.ignore = [
    ".ipynb_checkpoints", "*.pyc", "__pycache__", "feedback", "made", "hidden_files"
]  # fmt: skip

# Where assignments, submissions and feedback change hands. Students must be able to reach it.
c.Exchange.root = os.environ.get("LOOPLAB_EXCHANGE") or str(course / "exchange")

# Catch work that is handed in under another's name or with a false time, in Formgrader too.
c.ExchangeFactory.collect = "autograder.exchange.Collect"

# Formgrader's Release Feedback buttons send no page whose mark is out of date.
c.ExchangeFactory.release_feedback = "autograder.exchange.ReleaseFeedback"

# Formgrader's Autograde button and `nbgrader autograde` use the engine of `autograder grade`, with
# its repairs and its sandbox. docs/teaching/grading-settings.md lists what c.Grader can set.
c.Autograde.exporter_class = "autograder.formgrader.Engine"

# Formgrader's Generate button removes a model answer's pictures, as `autograder release` does.
c.GenerateAssignment.preprocessors.append("autograder.release.RemoveLeftovers")

# False is the same as --no-sandbox: students' code then runs with your own permissions.
c.Grader.sandbox = True

# A stored widget state would blank the widgets' still pictures in exported pages.
c.Execute.store_widget_state = False

# Put back a test cell that a student deleted, instead of scoring it zero.
c.OverwriteCells.add_missing_cells = True

# nbgrader fails a test cell that writes anything to stderr. A warning is not a wrong answer.
c.IgnorePattern.enabled = True
c.IgnorePattern.pattern = r"[\s\S]"

# nbgrader's own page would show the hidden tests.
c.GenerateFeedback.exporter_class = "autograder.feedback.FeedbackPage"
