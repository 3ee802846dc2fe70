"""Spreading a command's work over cores."""

import signal
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_workers(work: Callable[[Item], Result], items: Iterable[Item], jobs: int) -> Iterator[Result]:
    """Like `map`, with the results in order."""
    if jobs <= 1:
        yield from map(work, items)
        return
    import multiprocessing

    # Workers ignore Ctrl-C from their first instruction, by inheritance; leaving the block ends them.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pool = multiprocessing.get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    finally:
        signal.signal(signal.SIGINT, handler)
    with pool:
        yield from pool.imap(work, items)
