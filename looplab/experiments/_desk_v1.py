"""Does the model resolve the support desk's tickets? Each is judged on the database afterwards."""

from __future__ import annotations

from collections import Counter
from functools import partial

from looplab._intervals import rate
from looplab.experiments._experiment import Experiment, Job
from looplab.worlds.desk._agent import Outcome, work_ticket
from looplab.worlds.desk._database import load_tickets


def _make_jobs(count: int | None, samples: int) -> list[Job]:
    every = load_tickets()
    chosen = every[:: max(1, len(every) // count)][:count] if count else every
    return [partial(work_ticket, t, sample=sample) for sample in range(samples) for t in chosen]


def group_by_difficulty(outcomes: list[Outcome]) -> dict[str, list[Outcome]]:
    """Return the outcomes of each difficulty, and then all of them under "all"."""
    levels = dict.fromkeys(outcome.ticket.difficulty for outcome in outcomes)
    grouped = {level: [o for o in outcomes if o.ticket.difficulty == level] for level in levels}
    return {**grouped, "all": outcomes}


def _summarise(outcomes: list[Outcome]) -> list[str]:
    lines = [
        f"{name}: right {rate((o.correct for o in group), len({o.ticket for o in group}))}"
        for name, group in group_by_difficulty(outcomes).items()
    ]
    causes = Counter(
        o.refusal.partition(":")[0] or "wrong decision" for o in outcomes if not o.correct
    )
    if causes:
        lines.append("failures: " + "; ".join(f"{why} {n}" for why, n in causes.most_common()))
    return lines


EXPERIMENT = Experiment(_make_jobs, _summarise, samples=2)
