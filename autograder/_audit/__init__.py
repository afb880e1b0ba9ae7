"""Testing an assignment's checks. docs/authoring/audit.md describes it.

runner.py grades notebooks that exist only in memory. trials.py uses it to grade the reference, the
release and the stored answers. mutants.py makes small bugs in the reference, run_mutants.py finds
those that no check catches, and survivors.py reads the author's reasons for allowing them.
audit.py runs all of these steps.
"""
