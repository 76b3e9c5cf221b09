"""Spreads a step's parts over the machine's cores."""

import atexit
import gc
import multiprocessing
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from subaward_review import settings

T = TypeVar("T")

#: Told how many more files are done, for a progress bar.
Tick = Callable[[int], None]
#: Told that a step begins and how many files it has; returns what to tell as they are done.
Progress = Callable[[str, int], Tick]


def no_tick(_: int) -> None:
    pass


def no_progress(step: str, files: int) -> Tick:
    return no_tick


def workers() -> int:
    """How many processes this one may keep busy. One of several workers has only its own core."""
    from loky import cpu_count

    if multiprocessing.current_process().name.startswith("Loky"):
        return 1
    return max(settings.parsed("WORKERS", int, min(cpu_count(), 8)), 1)


def collect_seldom() -> None:
    """Imports and large runs make millions of objects that live on, which the collector would walk in vain."""
    gc.set_threshold(500_000, 20, 20)
    atexit.register(gc.freeze)


def batches(items: Sequence[T], weight: Callable[[T], int], limit: int = 0) -> list[list[T]]:
    """In order, each closed once it weighs `limit`.

    With none, the weights are invoices to judge. A large office takes more at a time, since each batch
    reads some of every file of a table.
    """
    limit = limit or min(max(sum(map(weight, items)) // 16, 2_000), 6_000)
    made: list[list[T]] = []
    held = limit
    for item in items:
        if held >= limit:
            made.append([])
            held = 0
        made[-1].append(item)
        held += weight(item)
    return made


def each(function: Callable[..., T], jobs: Sequence[tuple[Any, ...]]) -> Iterator[T]:
    """The results, in the order of the jobs. A single job is not worth starting a process for."""
    # A Celery worker's processes may have no children; there, the shards are the parallelism.
    if len(jobs) < 2 or multiprocessing.current_process().daemon or workers() == 1:
        return (function(*job) for job in jobs)
    from loky import get_reusable_executor

    collect_seldom()
    pool = get_reusable_executor(workers(), timeout=30, initializer=collect_seldom)
    return pool.map(function, *zip(*jobs, strict=True))
