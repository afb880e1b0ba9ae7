"""Importing an LMS's download of submissions into submitted/."""
