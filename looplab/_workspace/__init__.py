"""A learner's own copy of the course: creating it, opening it, and backing it up."""
