"""Spreads independent jobs over the machine's cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

Job = TypeVar("Job")
Done = TypeVar("Done")

#: Starting a worker costs about as much as this many small jobs.
_JOBS_FOR_A_WORKER = 8
#: Windows allows no more.
_MOST_WORKERS = 61


def on_every_core(work: Callable[[Job], Done], jobs: Sequence[Job]) -> Iterator[Done]:
    """Each job's result, in order."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(cores, len(jobs) // _JOBS_FOR_A_WORKER, _MOST_WORKERS)
    if workers < 2:
        yield from map(work, jobs)
        return
    # A new interpreter would import from the working folder, which in a club's CI holds what members send.
    os.environ["PYTHONSAFEPATH"] = "1"
    # A fork would inherit the progress bar's and the sandbox's threads, and perhaps a lock that one of them holds.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(work, jobs, chunksize=4)
    finally:
        pool.shutdown(cancel_futures=True)
