"""Widgets about the agent loop and its limits."""
