"""Work on blocks side by side. NumPy and PyArrow release Python's lock, so threads are enough."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

Block = TypeVar("Block")
Result = TypeVar("Result")

# More threads than this would mostly wait for memory and for each other.
WORKERS = min(os.cpu_count() or 1, 8)


def in_parallel(work: Callable[[Block], Result], blocks: Iterable[Block]) -> Iterator[Result]:
    """Like `map`. Unlike `Executor.map`, it runs only a few blocks ahead, which bounds memory."""
    with ThreadPoolExecutor(WORKERS) as pool:
        pending: deque[Future[Result]] = deque()
        for block in blocks:
            pending.append(pool.submit(work, block))
            if len(pending) > WORKERS:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def for_each(work: Callable[[Block], None], blocks: Iterable[Block]) -> None:
    """Run `work`, which fills in its own part of some array, on every block."""
    deque(in_parallel(work, blocks), maxlen=0)
