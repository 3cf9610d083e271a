"""Sharing a list of tasks with a second core."""

from __future__ import annotations

import gc
import os
import signal
import sys
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

Result = TypeVar("Result")
FEWEST_SHARED = 12  # fewer pages are drawn before a helper has paid for its start


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def shared(task: Callable[[int], Result], count: int) -> Iterator[tuple[int, Result]]:
    """Each number below `count` with its result, in no set order. `task` must change nothing.

    On Linux, where a process can be copied safely, a copy works back from the last until we meet.
    It is never waited for: if it fails or sticks, as polars may in a copy, we do its tasks too.
    """
    is_main = threading.current_thread() is threading.main_thread()  # a server is not copied
    if sys.platform != "linux" or count < FEWEST_SHARED or cores() < 2 or not is_main:
        yield from enumerate(map(task, range(count)))
        return
    from multiprocessing.connection import Pipe

    yield 0, task(0)  # which loads the fonts and plans the layout, for both
    ours, theirs = Pipe()
    helper = None
    with suppress(OSError), warnings.catch_warnings(action="ignore"):
        helper = os.fork()
    if helper == 0:
        try:
            gc.disable()
            ours.close()
            for number in reversed(range(1, count)):
                theirs.send(task(number))
        finally:
            os._exit(0)
    theirs.close()
    try:
        first, last = 1, count - 1
        while first <= last:
            yield first, task(first)
            first += 1
            while first <= last and (arrived := _arrived(ours)):
                yield last, arrived[0]
                last -= 1
    finally:
        ours.close()
        if helper:
            with suppress(OSError):  # a program may have its children cleared away for it
                os.kill(helper, signal.SIGKILL)
                os.waitpid(helper, 0)


def _arrived(pipe: Any) -> list[Any]:
    with suppress(EOFError, OSError):
        return [pipe.recv()] if pipe.poll() else []
    return []
