"""A course and its assignments: configuration, folders, and access to the gradebook."""
