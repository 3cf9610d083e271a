"""One writer at a time in a folder, whichever thread or process it is."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from statcards.problems import InputError, Problem
from statcards.store.seal import owner_of


def lock_of(path: Path) -> BaseFileLock:
    """Kept outside the folder, which may be moved meanwhile. It ends with its process."""
    user, name = os.path.expanduser("~"), os.path.normcase(os.path.realpath(path))  # noqa: PTH111
    locks = Path(tempfile.gettempdir(), f"statcards-locks-{owner_of(user)}")
    return FileLock(locks / owner_of(name), is_singleton=True)


@contextmanager
def locked(path: Path, patience: float = 120) -> Iterator[None]:
    """A thread may lock what it already holds. `patience` is in seconds."""
    lock = lock_of(path)
    try:
        lock.acquire(patience)
    except Timeout:
        message = "Another window or command is writing here."
        raise InputError(Problem("busy", message, "Try again when it ends.", path.name)) from None
    try:
        yield
    finally:
        lock.release()
