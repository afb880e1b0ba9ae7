"""Widgets about the design and cost of tools."""
