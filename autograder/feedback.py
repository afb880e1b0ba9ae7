"""The plugin that gives stock nbgrader and Formgrader the page of `autograder feedback`."""

from autograder._feedback.plugin import FeedbackPage

__all__ = ["FeedbackPage"]
