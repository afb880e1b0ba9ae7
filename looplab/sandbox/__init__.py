"""Runs code that you do not trust. docs/building/sandbox.md lists its protections."""

from looplab.sandbox._run import Protections, Result, protections, run, run_python
from looplab.sandbox._watch import Limits

__all__ = ["Limits", "Protections", "Result", "protections", "run", "run_python"]
