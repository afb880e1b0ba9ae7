"""Widgets about reasoning, voting and checking."""
