"""A learner's own checks and progress."""
