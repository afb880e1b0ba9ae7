"""Tests a command-line program as an agent would use it. See docs/building/probe.md."""

from looplab.probe._probe import probe
from looplab.probe._report import Finding, Report

__all__ = ["Finding", "Report", "probe"]
