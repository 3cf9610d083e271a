"""Giving work to a second core.

On Linux, where a process can be copied safely, a copy does the work. It is never waited for: if it
is slow, fails, or sticks (as polars may there), we do its work too. So work must change nothing.
"""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Pipe
from typing import TypeVar

Result = TypeVar("Result")
FEWEST_SHARED = 12  # fewer pages are drawn before a helper has paid for its start


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def shared(
    task: Callable[[int], Result], count: int, meanwhile: Callable[[], object] = list
) -> Iterator[tuple[int, Result]]:
    """Each number below `count` with its result. A helper works back from the last to meet us.

    We do `meanwhile` as soon as it has started.
    """
    if count:
        yield 0, task(0)  # which loads what both will need
    first, last = 1, count - 1
    with helping(map(task, range(last, 0, -1)), count >= FEWEST_SHARED) as arrived:
        meanwhile()
        while first <= last:
            if results := arrived():
                yield last, results[0]
                last -= 1
            else:
                yield first, task(first)
                first += 1


@contextmanager
def helping(work: Iterable[Result], is_worth_it: bool) -> Iterator[Callable[[], list[Result]]]:
    """A helper runs through `work`. Gives a function for its next result, in a list, if ready."""
    is_main = threading.current_thread() is threading.main_thread()  # a server is not copied
    if sys.platform != "linux" or not (is_worth_it and is_main and cores() > 1):
        yield list
        return
    from fcntl import F_SETPIPE_SZ, fcntl

    (ours, theirs), helper = Pipe(duplex=False), None
    with suppress(OSError):
        fcntl(ours.fileno(), F_SETPIPE_SZ, 2**20)  # so that it can get well ahead
    with suppress(OSError), warnings.catch_warnings(action="ignore"):
        helper = os.fork()
    if helper == 0:
        try:
            gc.disable()
            ours.close()
            for result in work:
                theirs.send(result)
        finally:
            os._exit(0)
    theirs.close()

    def arrived() -> list[Result]:
        with suppress(EOFError, OSError):
            return [ours.recv()] if ours.poll() else []
        return []

    try:
        yield arrived
    finally:
        ours.close()
        if helper:
            with suppress(OSError):  # a program may have its children cleared away for it
                os.kill(helper, signal.SIGKILL)
                os.waitpid(helper, 0)
