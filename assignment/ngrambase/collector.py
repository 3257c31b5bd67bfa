"""Python's cycle collector, which is only in the way where much data is made."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Spare it from searching millions of new tuples that hold no cycle."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


def settle(patience: int = 10_000) -> None:
    """Never search what exists now, and search the rest only after `patience` new containers.

    A search also touches, and so copies, every page that a process shares with its forks.
    """
    gc.freeze()
    gc.set_threshold(patience)
