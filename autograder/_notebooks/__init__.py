"""Notebooks as data: their cells, the instructor's master copy, and stored answers."""
