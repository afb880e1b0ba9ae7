"""Runs untrusted notebooks. This package knows nothing of courses or gradebooks.

    with Runner(Setup()) as runner:
        result = runner.run(Job({"lab": notebook}, files))

`job` has those types, `runner` runs one job at a time, and `pool` and `cluster` run many.
This file imports nothing, because each kernel is a fork of a process that has imported it.
"""
