"""Runs many jobs on this machine."""

from __future__ import annotations

import queue
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import islice
from typing import TypeVar

from autograder._engine.job import EngineError, Files, Job, Result, Setup
from autograder._engine.runner import Runner

Key = TypeVar("Key")


def run_all(
    setup: Setup, jobs: Iterable[tuple[Key, Job]], shared: Files, at_once: int
) -> Iterator[tuple[Key, Result | EngineError]]:
    """Yield each result when it is ready. Jobs are read only as needed, to save memory."""
    runners = [Runner(setup) for _ in range(at_once)]
    idle: queue.LifoQueue[Runner] = queue.LifoQueue()
    for runner in runners:
        idle.put(runner)

    def run(job: Job) -> Result | EngineError:
        runner = idle.get()
        try:
            return runner.run(job, shared)
        except EngineError as error:
            return error
        finally:
            idle.put(runner)

    waiting, threads = iter(jobs), ThreadPoolExecutor(at_once)  # a thread mostly waits for a kernel
    running: dict[Future[Result | EngineError], Key] = {}
    try:
        while True:
            for key, job in islice(waiting, at_once + 2 - len(running)):
                running[threads.submit(run, job)] = key
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                yield running.pop(future), future.result()
    finally:
        for runner in runners:
            runner.halt.set()
        threads.shutdown(cancel_futures=True)
        for runner in runners:
            runner.close()
