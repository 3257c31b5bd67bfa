"""Running many students' code at once, in workers forked from a parent that is already warm."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import wait as wait_for
from typing import Any, TypeVar

import psutil

from ngrambase.collector import settle
from ngramgrade.errors import GraderFault
from ngramgrade.sandbox.host.sandbox import Launcher, Sandbox

Key = TypeVar("Key")
Job = TypeVar("Job")
Done = TypeVar("Done")
_HEADROOM = 1 << 30  # Bytes that a worker may grow by, whatever a student asks the reference for.
_do: Callable[[Any], Any]


def run_all(
    sandbox: Sandbox,
    worker: Callable[[Launcher], Callable[[Job], Done]],
    queue: Iterable[tuple[Key, Job]],
    receive: Callable[[Key, Done], None],
) -> None:
    """Hand each result to `receive` as it comes. The queue is not touched until all is ready."""
    sandbox.wait_until_ready()
    settle(50_000)  # A worker makes few cycles.
    forks, size = multiprocessing.get_context("fork"), len(sandbox.scratches)
    with ProcessPoolExecutor(size, forks, _start, (worker, sandbox, forks.Value("i", 0))) as pool:
        try:
            for key, done in _as_finished(pool, iter(queue), 2 * size):
                receive(key, done)
        except BrokenProcessPool:
            raise GraderFault("a grading process died") from None
        finally:
            for child in multiprocessing.active_children():
                child.kill()


def _as_finished(
    pool: ProcessPoolExecutor, queue: Iterator[tuple[Key, Any]], window: int
) -> Iterator[tuple[Key, Any]]:
    """Keep only `window` submissions in memory, however large the class."""
    running: dict[Future[Any], Key] = {}
    while True:
        while len(running) < window and (job := next(queue, None)):
            running[pool.submit(_run, job[1])] = job[0]
        if not running:
            return
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            yield running.pop(future), future.result()


def _start(worker: Callable[[Launcher], Any], sandbox: Sandbox, started: Any) -> None:
    global _do
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent decides what Ctrl-C means.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    with started.get_lock():
        number, started.value = started.value, started.value + 1
    if sys.platform == "linux" and (this := psutil.Process()).rlimit(psutil.RLIMIT_AS)[0] < 0:
        this.rlimit(psutil.RLIMIT_AS, (this.memory_info().vms + _HEADROOM, -1))
    _do = worker(sandbox.launcher(number))


def _die_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait_for([parent.sentinel])
    os._exit(1)


def _run(job: Any) -> Any:
    return _do(job)
