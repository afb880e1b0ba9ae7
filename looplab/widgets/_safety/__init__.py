"""Widgets about approval, prompt injection and evaluation."""
