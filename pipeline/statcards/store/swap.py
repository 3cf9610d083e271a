"""Replacing files all together: each is written to a hidden folder first, and then moved."""

from __future__ import annotations

import os
import secrets
import shutil
import signal
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from statcards.problems import InputError, Problem, setting
from statcards.store.lock import locked

_SCRATCH = ".statcards-" + "[0-9a-f]" * 12
_IN_USE = "lock"
_CLOSE_EVENT = 2  # on Windows; logging off and shutting down come after it


@contextmanager
def worded(path: Path) -> Iterator[None]:
    """Turn the system's errors about this file or folder into problems."""
    try:
        yield
    except OSError as error:
        named = Path(error.filename) if error.filename else path
        culprit = named if named.parent == path and not named.match(_SCRATCH) else path
        if isinstance(error, PermissionError) and os.path.isfile(culprit):  # noqa: PTH113
            holder = "a PDF viewer" if culprit.suffix == ".pdf" else "another program"
            message = f"The file is open in {holder}, or is read-only."
            problem = Problem("file-in-use", message, "Close it and try again.", file=str(culprit))
        else:
            message = f"Nothing can be written here ({error.strerror})."
            remedy = f"Choose another place with {setting('out')}."
            problem = Problem("cannot-write", message, remedy, file=str(culprit))
        raise InputError(problem) from None


@contextmanager
def scratch(folder: Path) -> Iterator[Path]:
    """A hidden folder within this one. If its job is killed, the next job there removes it."""
    # Not a temporary directory: on Windows its files would stay private to this user.
    hidden = folder / f".statcards-{secrets.token_hex(6)}"
    in_use, made = FileLock(hidden / _IN_USE), list[Path]()
    try:
        with worded(folder), locked(folder):
            made += (each for each in (folder, *folder.parents) if not each.exists())
            remove_leftovers(folder)
            hidden.mkdir(parents=True)
            in_use.acquire()
        yield hidden
    finally:
        in_use.release()
        shutil.rmtree(hidden, ignore_errors=True)
        with suppress(OSError):  # those that are still empty
            for each in made:
                each.rmdir()


def remove_leftovers(folder: Path) -> None:
    """A lock ends with its process, so a hidden folder whose lock is free belongs to nobody."""
    for hidden in folder.glob(_SCRATCH):
        with suppress(OSError):
            with FileLock(hidden / _IN_USE, timeout=0):
                pass
            shutil.rmtree(hidden)


def staged(data: bytes, hidden: Path) -> Path:
    """A new file in a hidden folder, safely on the disk."""
    path = hidden / secrets.token_hex(8)
    with path.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
    return path


def swap_in(moves: Sequence[tuple[Path, Path]], undo: ExitStack) -> None:
    """Move each staged file to its place. `undo` is given the steps that put the old ones back."""
    for new, path in moves:
        with worded(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            old = Path(shutil.copy2(path, new.with_suffix(".old"))) if path.exists() else None
            undo.callback(_put_back, path, new, old)
            new.replace(path)


def _put_back(path: Path, new: Path, old: Path | None) -> None:
    if new.exists():  # it was never moved
        return
    if old:
        old.replace(path)
    else:
        path.unlink()


def replace_files(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write files that carry no checksum: all of them, or none."""
    with uninterrupted(), scratch(folder) as hidden, worded(folder), ExitStack() as undo:
        swap_in([(staged(data, hidden), folder / name) for name, data in files.items()], undo)
        undo.pop_all()


@contextmanager
def uninterrupted() -> Iterator[None]:
    """If the terminal is closed or the job is told to end, that takes effect afterwards."""
    with ExitStack() as afterwards:
        if sys.platform == "win32":
            import ctypes

            # Windows ends the process when this returns, or else after five seconds.
            @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
            def wait(event: int) -> int:
                if event >= _CLOSE_EVENT:
                    done.wait()
                return 0

            done, set_handler = threading.Event(), ctypes.windll.kernel32.SetConsoleCtrlHandler
            set_handler(wait, True)
            afterwards.callback(set_handler, wait, False)
            afterwards.callback(done.set)
        elif threading.current_thread() is threading.main_thread():
            later = afterwards.enter_context(ExitStack())

            def put_off(number: int, _: object) -> None:
                later.callback(signal.raise_signal, number)

            for number in (signal.SIGHUP, signal.SIGTERM):
                afterwards.callback(signal.signal, number, signal.signal(number, put_off))
        yield
