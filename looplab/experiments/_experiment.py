"""What an experiment is, and how one is run."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

from looplab.clients import ModelClient

Job = Callable[[ModelClient], Any]


@dataclass(frozen=True)
class Experiment:
    """An experiment: `jobs(cases, samples)` makes independent jobs, and `summary` reports on them.

    With `cases`, only that many are used, spread over the kinds. `samples` is the usual number of
    repeats, for the parts that are repeated.
    """

    jobs: Callable[[int | None, int], Sequence[Job]]
    summary: Callable[[list[Any]], list[str]]
    samples: int = 1


def run_jobs(jobs: Sequence[Job], client: ModelClient, at_once: int) -> Iterator[Any]:
    """Yield the jobs' results in order. After a failure, running jobs finish and none starts."""
    pool = ThreadPoolExecutor(at_once)
    try:
        yield from pool.map(lambda job: job(client), jobs)
    finally:
        pool.shutdown(cancel_futures=True)
