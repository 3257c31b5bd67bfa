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


def settle() -> None:
    """Never search what exists now, and search what comes later seldom.

    A search also touches, and so copies, every page that a process shares with its forks.
    """
    gc.freeze()
    gc.set_threshold(300_000)
