"""Tests a command-line program as an agent would use it. docs/probe.md has the input's format."""

from looplab.probe._probe import probe
from looplab.probe._report import Finding, Report

__all__ = ["Finding", "Report", "probe"]
