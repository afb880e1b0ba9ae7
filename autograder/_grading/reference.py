"""The instructor's solution, which the engine runs first to learn what honest work does."""

from __future__ import annotations

import secrets
from collections.abc import Sequence

from autograder._engine.job import Files, Job, Reference
from autograder._engine.plan import make_plan
from autograder._notebooks.master import Markers, Master


def make_reference(
    masters: Sequence[Master], solution: Job, support: Files, markers: Markers
) -> Reference:
    scripts = [data.decode(errors="replace") for n, data in support.items() if n.endswith(".py")]
    notebooks = solution.notebooks
    plans = {
        master.name: make_plan(
            master.cells, notebooks.get(master.name, {"cells": []})["cells"], scripts, markers
        )
        for master in masters
    }
    return Reference(secrets.token_hex(8), solution, plans)


def find_relied_on(reference: Reference) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """Return the modules that the tests import, and the attributes that they name."""
    plans = reference.plans.values()
    imports = {name for plan in plans for name in plan.imports}
    words = {word for plan in plans for word in plan.words}
    return tuple(sorted(imports)), tuple(sorted(words))
