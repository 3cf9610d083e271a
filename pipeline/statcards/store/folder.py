"""Putting a build's files in their folder: all of them, or none."""

from __future__ import annotations

import contextlib
import itertools
import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from statcards.names import slug
from statcards.problems import InputError, Problem, setting
from statcards.store.seal import LEDGER, Content, State, bytes_of, mark_of, sealed

SET_FILE = "cards.yaml"
PREVIOUS_FILE = "cards.previous.yaml"
# Sheets that were drawn for the set in a folder stay its sheets, whatever it is called since.
AT_HOME = ("", "set*")
# Short, since a whole path on Windows may have only 260 characters.
LONGEST_STEM = 40
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@dataclass(frozen=True)
class Written:
    files: list[Path]
    # Where the cards.yaml that was there is now, if it differed from the new one.
    previous: Path | None = None
    removed: Sequence[Path] = ()


def require_room(
    folder: Path, names: Iterable[str], force: bool, owners: Sequence[str] = AT_HOME
) -> None:
    """Refuse to go on if writing these files would destroy someone's work."""
    with worded(folder):
        problems = [each for name in names if (each := _refusal(folder / name, force, owners))]
    if problems:
        raise InputError(problems)


def _refusal(path: Path, force: bool, owners: Sequence[str]) -> Problem | None:
    remedy = f"Choose another place with {setting('out')}"
    if path.exists() and not path.is_file():
        message = "A folder has this name." if path.is_dir() else "This is not an ordinary file."
        return Problem("in-the-way", message, f"{remedy}.", file=str(path))
    if force or not path.exists() or not path.stat().st_size:
        return None
    mark = mark_of(path)
    remedy += f", or add {setting('force', True)} to replace it."
    if mark.state is State.FOREIGN:
        code, message = "foreign-file", "This file does not look like one that statcards wrote."
    elif mark.state is State.EDITED:
        code, message = "edited-file", "This file was edited after statcards wrote it."
        if path.name == SET_FILE:
            remedy += f" Ratings given with {setting('overrides')} survive every rebuild."
    elif not mark.is_of(owners):
        code, message = "other-set", "This file was made from another set, or by another command."
    else:
        return None
    return Problem(code, message, remedy, file=str(path))


def write_files(
    folder: Path,
    files: Mapping[str, Content],
    force: bool = False,
    *,
    owners: Sequence[str] = AT_HOME,
    sweep: Iterable[str] = (),
) -> Written:
    """Write files of any kind, under names that are relative to the folder.

    They are marked as the first owner's, and may replace untouched files of any of the owners.
    Such files that match a pattern of `sweep`, and are not written again, are removed.
    """
    from statcards.store.lock import locked

    written = [folder / name for name in files]
    previous = None
    with worded(folder), locked(folder):
        require_room(folder, files, force, owners)
        contents = sealed(dict(zip(written, files.values(), strict=True)), owners[0])
        if SET_FILE in files and (folder / SET_FILE).exists():
            kept = _sets_to_keep(folder, bytes_of(contents[folder / SET_FILE]))
            previous, contents = next(iter(kept), None), {**kept, **contents}
        replace_files(contents)
    stale = {path for pattern in sweep for path in folder.glob(pattern)} - set(contents)
    removed = [path for path in sorted(stale) if _remove(path, owners)]
    for emptied in {path.parent for path in removed} - {folder}:
        with contextlib.suppress(OSError):
            if [each.name for each in emptied.iterdir()] == [LEDGER]:
                (emptied / LEDGER).unlink()
                emptied.rmdir()
    return Written(written, previous, removed)


def _remove(path: Path, owners: Sequence[str]) -> bool:
    """A copy that someone made under another name stays, and so does a file that is in use."""
    with contextlib.suppress(OSError):
        mark = mark_of(path)
        if mark.state is State.UNTOUCHED and mark.is_of(owners) and not mark.renamed:
            path.unlink()
            return True
    return False


def _sets_to_keep(folder: Path, new: bytes) -> dict[Path, bytes]:
    """The outgoing set, which comes first, becomes the previous one.

    Someone's own work, and a previous set that is no edition of it, are also kept for good.
    """
    outgoing, previous = folder / SET_FILE, folder / PREVIOUS_FILE
    old = outgoing.read_bytes()
    if old.splitlines() == new.splitlines():
        return {}
    kept: dict[Path, bytes] = {}
    for path in filter(Path.exists, (outgoing, previous)):
        data = path.read_bytes()
        if mark_of(path).state is not State.UNTOUCHED or _heading(data) != _heading(old):
            numbered = (folder / f"cards.kept-{number}.yaml" for number in itertools.count(1))
            free = (each for each in numbered if not each.exists() or each.read_bytes() == data)
            kept[next(each for each in free if each not in kept)] = data
        if path == outgoing:
            kept[previous] = old
    return kept


def _heading(data: bytes) -> list[bytes]:
    return re.findall(rb"(?m)^(?:game|title): [^\r\n]*", data[:4000])


def replace_files(contents: Mapping[Path, Content]) -> None:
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
                _write_through(staged[path] / "new", bytes_of(data))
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
            remedy = f"Choose another place with {setting('out')}."
            problem = Problem("cannot-write", message, remedy, file=str(culprit))
        raise InputError(problem) from None


def stems(
    names: Iterable[str], otherwise: str, ascii_only: bool = False, longest: int = LONGEST_STEM
) -> list[str]:
    """File names that are safe on every system, and differ even where the names do not."""
    taken: dict[str, None] = {}
    for name in names:
        stem = slug(name).encode("ascii", "ignore").decode() if ascii_only else slug(name)
        stem = stem[:longest].strip("-") or otherwise
        stem += f"-{otherwise}" * bool(_RESERVED_ON_WINDOWS.fullmatch(stem))
        tries = (f"{stem}-{copy}" if copy > 1 else stem for copy in itertools.count(1))
        taken[next(each for each in tries if each not in taken)] = None
    return list(taken)
