"""A learner's own copy of the course: making it, opening it, and carrying it elsewhere."""
