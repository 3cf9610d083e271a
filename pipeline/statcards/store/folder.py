"""Putting a build's files in their folder: all of them, or none."""

from __future__ import annotations

import contextlib
import itertools
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from statcards.problems import InputError, Problem
from statcards.store.seal import State, seal, state_of

SET_FILE = "cards.yaml"


@dataclass(frozen=True)
class Written:
    files: list[Path]
    # Where the cards.yaml that was there is now, if it differed from the new one.
    previous: Path | None = None


def require_room(folder: Path, names: Iterable[str], force: bool) -> None:
    """Refuse to go on if writing these files would destroy someone's work."""
    problems = []
    with worded(folder):
        for path in (folder / name for name in names):
            if path.is_dir():
                message, remedy = "A folder is in the way.", "Move it, or choose another with -o."
                problems.append(Problem("in-the-way", message, remedy, file=str(path)))
            elif path.exists() and not force:
                state = state_of(path.name, path.read_bytes())
                if state is not State.UNTOUCHED:
                    problems.append(_refusal(path, state))
    if problems:
        raise InputError(problems)


def _refusal(path: Path, state: State) -> Problem:
    remedy = "Choose another folder with -o, or add --force to replace it."
    if state is State.FOREIGN:
        return Problem("foreign-file", "statcards did not write this file.", remedy, file=str(path))
    if path.name == SET_FILE:
        remedy += " Ratings in an --overrides file survive every rebuild."
    return Problem(
        "edited-file", "This file was edited after it was built.", remedy, file=str(path)
    )


def write_files(folder: Path, files: Mapping[str, bytes], force: bool = False) -> Written:
    """Names are relative to the folder, and end in .yaml, .html or .pdf."""
    require_room(folder, files, force)
    contents = {folder / name: seal(name, data) for name, data in files.items()}
    written = list(contents)
    previous = None
    with worded(folder):
        if SET_FILE in files and (folder / SET_FILE).exists():
            old = (folder / SET_FILE).read_bytes()
            if old.splitlines() != contents[folder / SET_FILE].splitlines():
                previous = _keeping_place(folder, state_of(SET_FILE, old))
                contents = {previous: old, **contents}
    replace_files(contents)
    return Written(written, previous)


def _keeping_place(folder: Path, state: State) -> Path:
    """A built set takes the place of the last one kept. Someone's own work is kept for good."""
    usual = folder / "cards.previous.yaml"
    is_free = not usual.exists() or state_of(usual.name, usual.read_bytes()) is State.UNTOUCHED
    if state is State.UNTOUCHED and is_free:
        return usual
    numbered = (folder / f"cards.kept-{number}.yaml" for number in itertools.count(1))
    return next(path for path in numbered if not path.exists())


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Write every file beside its place, then swap them in. A failure puts the old ones back."""
    with contextlib.ExitStack() as cleanup:
        staged = {}
        for path, data in contents.items():
            with worded(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                # Not a temporary directory: on Windows its files would stay private to this user.
                staged[path] = path.with_name(f".statcards-{secrets.token_hex(6)}")
                staged[path].mkdir()
                cleanup.callback(shutil.rmtree, staged[path], ignore_errors=True)
                _write_through(staged[path] / "new", data)
                if path.exists():
                    shutil.copyfile(path, staged[path] / "old")
        _swap_in(staged)


def _write_through(path: Path, data: bytes) -> None:
    with path.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _swap_in(staged: Mapping[Path, Path]) -> None:
    # PDFs go first, since they are the files that another program is likely to hold.
    order = sorted(staged, key=lambda path: path.suffix != ".pdf")
    try:
        for path in order:
            with worded(path):
                (staged[path] / "new").replace(path)
    except BaseException:
        for path in reversed(order):
            if (staged[path] / "new").exists():
                continue
            if (staged[path] / "old").exists():
                (staged[path] / "old").replace(path)
            else:
                path.unlink()
        raise


@contextlib.contextmanager
def worded(path: Path) -> Iterator[None]:
    """Turn the system's errors about this file or folder into problems."""
    try:
        yield
    except OSError as error:
        named = Path(error.filename) if error.filename else path
        culprit = named if named.parent == path else path
        if isinstance(error, PermissionError) and os.path.isfile(culprit):  # noqa: PTH113
            holder = "a PDF viewer" if culprit.suffix == ".pdf" else "another program"
            message = f"The file is open in {holder}, or is read-only."
            problem = Problem("file-in-use", message, "Close it and try again.", file=str(culprit))
        else:
            message = f"Nothing can be written here ({error.strerror})."
            remedy = "Choose another place with -o."
            problem = Problem("cannot-write", message, remedy, file=str(culprit))
        raise InputError(problem) from None
