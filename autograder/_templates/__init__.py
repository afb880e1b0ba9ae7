"""The HTML, CSS and JavaScript of the grader's pages."""
