"""Helpers that the library and the grader both use: files, text, and command-line output."""
