"""Widgets about planning."""
