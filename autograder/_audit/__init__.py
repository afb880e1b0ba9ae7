"""Checking an assignment's checks. docs/authoring/audit.md describes it.

`bench` grades notebooks that exist only in memory. `trials` tries the reference, the release and
the kept answers on it, `mutants` makes small faults, and `hunt` finds those that no check catches.
"""
