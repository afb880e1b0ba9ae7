"""Runs code that you do not trust. docs/sandbox.md lists the protections and the limits."""

from looplab.sandbox._run import Protections, Result, protections, run, run_python
from looplab.sandbox._watch import Limits

__all__ = ["Limits", "Protections", "Result", "protections", "run", "run_python"]
