"""The tool-contract linter. It reads definitions, and never calls a tool."""

from looplab.lint._findings import Finding, Severity
from looplab.lint._lint import lint, lint_server
from looplab.lint._report import Report

__all__ = ["Finding", "Report", "Severity", "lint", "lint_server"]
