"""Putting a build's files in their folder: all of them, or none."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

from statcards.names import slug
from statcards.problems import InputError, Problem, Report, setting
from statcards.store.lock import locked
from statcards.store.seal import (
    LEDGER,
    State,
    ledger_entry,
    ledgers,
    mark_of,
    takes_comment,
    with_comment,
)
from statcards.store.swap import remove_leftovers, scratch, staged, swap_in, uninterrupted, worded

SET_FILE = "cards.yaml"
PREVIOUS_FILE = "cards.previous.yaml"
OVERRIDES_FILE = "house-ratings.yaml"
DISCARD_FILE = "throw-away.html"
STALE_FILE = "OUT-OF-DATE.txt"
RECORD_FOLDER, EDITIONS, PACKS = "made-from", "editions", "packs"
MEMBERS_FILE = f"{PACKS}/members.yaml"  # the set as a league's members hold it
_SET_FILES = r"cards(\..+)?\.yaml|cards\.(html|pdf)|house-ratings\.yaml|throw-away\.html"
# Sheets that were drawn for the set in a folder stay its sheets, whatever it is called since.
AT_HOME = ("", "set*")
# Short, since a whole path on Windows may have only 260 characters.
LONGEST_STEM = 40
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@dataclass
class Written:
    """Complete once its `Writing` has ended."""

    files: list[Path] = field(default_factory=list)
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


def require_no_set(path: Path) -> None:
    """Only a set takes a set's place, since only then is the old one kept. Force is no excuse."""
    with worded(path):
        beside_a_set = (path.parent / SET_FILE).is_file()
        is_a_set = path.is_file() and re.search(rb"(?m)^cards:", path.read_bytes())
    if is_a_set or (beside_a_set and re.fullmatch(_SET_FILES, path.name, re.IGNORECASE)):
        message, remedy = "This file is part of a card set.", "Choose another name."
        raise InputError(Problem("in-the-way", message, remedy, file=str(path)))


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


@dataclass
class _Delivery:
    folder: Path
    hidden: Path
    force: bool
    owners: Sequence[str]
    sweep: Iterable[str]
    written: Written = field(default_factory=Written)
    staged: dict[Path, Path] = field(default_factory=dict)
    listed: dict[Path, str] = field(default_factory=dict)  # entries for the ledgers

    def move_in(self, undo: ExitStack) -> None:
        names = (str(path.relative_to(self.folder)) for path in self.staged)
        require_room(self.folder, names, self.force, self.owners)
        kept, new_set = {}, self.staged.get(self.folder / SET_FILE)
        if new_set and (self.folder / SET_FILE).exists():
            kept = _sets_to_keep(self.folder, new_set.read_bytes())
            self.written.previous = next(iter(kept), None)
        # Until the last file is in, the ledgers know both the old files and the new. So even after
        # a power cut, the next job takes none of them for edited.
        before = {**ledgers(self.listed, keep_old=True), **kept}
        # PDFs go first, since they are the files that another program is likely to hold.
        order = sorted(self.staged, key=lambda path: path.suffix != ".pdf")
        moves = [(staged(data, self.hidden), path) for path, data in before.items()]
        moves += [(self.staged[path], path) for path in order]
        moves += [(staged(data, self.hidden), path) for path, data in ledgers(self.listed).items()]
        swap_in(moves, undo)

    def tidy(self) -> None:
        swept = {path for pattern in self.sweep for path in self.folder.glob(pattern)}
        stale = sorted(swept - self.staged.keys())
        self.written.removed = [path for path in stale if _remove(path, self.owners)]
        for inner in {path.parent for path in (*swept, *self.staged)} - {self.folder}:
            remove_leftovers(inner)
            with suppress(OSError):
                if [each.name for each in inner.iterdir()] == [LEDGER]:
                    (inner / LEDGER).unlink()
                    inner.rmdir()


class Writing:
    """All that one job writes, in any number of folders.

    Nothing is replaced until the `with` block ends, and then only if the report holds no error.
    """

    def __init__(self, report: Report) -> None:
        self._report, self._hidden = report, ExitStack()
        self._deliveries: list[_Delivery] = []

    def __enter__(self) -> Writing:
        return self

    def add(
        self,
        folder: Path,
        files: Iterable[tuple[str, bytes]],
        force: bool = False,
        *,
        owners: Sequence[str] = AT_HOME,
        sweep: Iterable[str] = (),
        comments: bool = True,
    ) -> Written:
        """Files of any kind, under names that are relative to the folder. They wait on disk.

        They are marked as the first owner's, and may replace untouched files of any of the owners.
        Such files that match a pattern of `sweep`, and are not written again, are removed.
        """
        each = _Delivery(folder, self._hidden.enter_context(scratch(folder)), force, owners, sweep)
        for name, data in files:
            path = folder / name
            if comments and takes_comment(path):
                data = with_comment(path, data, owners[0])
            else:
                each.listed[path] = ledger_entry(path, data, owners[0])
            with worded(path):
                each.staged[path] = staged(data, each.hidden)
        each.written.files = list(each.staged)
        self._deliveries.append(each)
        return each.written

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        with uninterrupted(), self._hidden, ExitStack() as undo:
            if failure:
                return
            self._report.stop_on_errors()
            for each in self._deliveries:
                with worded(each.folder), locked(each.folder):
                    each.move_in(undo)
            undo.pop_all()
            for each in self._deliveries:
                each.tidy()


def _remove(path: Path, owners: Sequence[str]) -> bool:
    """A copy that someone made under another name stays, and so does a file that is in use."""
    with suppress(OSError):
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
        editions = folder.glob(f"{EDITIONS}/*.yaml")
        is_apart = _heading(data) != _heading(old) and data not in map(Path.read_bytes, editions)
        if is_apart or mark_of(path).state is not State.UNTOUCHED:
            numbered = (folder / f"cards.kept-{number}.yaml" for number in itertools.count(1))
            free = (each for each in numbered if not each.exists() or each.read_bytes() == data)
            kept[next(each for each in free if each not in kept)] = data
        if path == outgoing:
            kept[previous] = old
    return kept


def _heading(data: bytes) -> list[bytes]:
    return re.findall(rb"(?m)^(?:game|title): [^\r\n]*", data[:4000])


def stems(
    names: Iterable[str], otherwise: str, ascii_only: bool = False, longest: int = LONGEST_STEM
) -> list[str]:
    """File names that are safe on every system, and differ even where the names do not."""
    taken: dict[str, None] = {}
    for name in names:
        stem = slug(name).encode("ascii", "ignore").decode() if ascii_only else slug(name)
        stem = stem[:longest].strip("-") or otherwise
        if _RESERVED_ON_WINDOWS.fullmatch(stem):
            stem += f"-{otherwise}"
        tries = (f"{stem}-{copy}" if copy > 1 else stem for copy in itertools.count(1))
        taken[next(each for each in tries if each not in taken)] = None
    return list(taken)
