"""An output folder as a library: its sets, the user's recipes and uploads, and a bin."""

from __future__ import annotations

import hashlib
import json
import os
import re
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any

from statcards.cardset.model import CardSet
from statcards.jobs.home import editions_of
from statcards.jobs.sets import heading_of, load_set, set_file
from statcards.problems import InputError, Problem
from statcards.read.text import LARGEST_FILE, MEGABYTE
from statcards.store.folder import DISCARD_FILE, MEMBERS_FILE, PREVIOUS_FILE, SET_FILE
from statcards.store.lock import locked
from statcards.store.seal import read_notes
from statcards.store.swap import replace_files, worded

# No set is named like these, since a title's slug has no underscore.
GAMES, UPLOADS, BIN = "_games", "_uploads", "_bin"
CHOICES_FILE = ".statcards-choices"
DAYS_KEPT = 30
PATIENCE = 60  # seconds
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)")


@dataclass(frozen=True)
class Shelved:
    """What a list says of a set, read without opening it whole."""

    name: str
    game: str
    title: str
    edition: str
    cards: int
    changed: float
    has_previous: bool
    has_members: bool  # a record of the cards that they hold
    editions: dict[str, str]  # the earlier ones' files
    pack_file: str  # what to open, if it is an update pack


class Library:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, *names: str) -> Path:
        """Every name from outside comes through here, and none leads out, even by a link."""
        path = self.folder.joinpath(*names)
        parts = [part for name in names for part in name.split("/")]
        with suppress(OSError, ValueError):
            is_plain = all(re.fullmatch(r"[^.\\:][^\\:]*", part) for part in parts)
            if is_plain and self.folder.resolve() in path.resolve().parents:
                return path
        raise missing("/".join(names))

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def sets(self) -> list[Shelved]:
        """The newest first."""
        found = []
        for top, folders, files in os.walk(self.folder):
            folders[:] = [f for f in folders if f[0] != "." and f not in (GAMES, UPLOADS, BIN)]
            with suppress(OSError, InputError):
                if SET_FILE in files:
                    file = self.path(name := self.name_of(Path(top)), SET_FILE)
                    about = (*_heading(file, stamp(file)), file.stat().st_mtime)
                    past = {key: self.name_of(at) for key, at in editions_of(Path(top)).items()}
                    opens = "cards.pdf" if "cards.pdf" in files else DISCARD_FILE
                    pack_file = opens if DISCARD_FILE in files else ""
                    has = PREVIOUS_FILE in files, Path(top, MEMBERS_FILE).exists()
                    found.append(Shelved(name, *about, *has, past, pack_file))
        return sorted(found, key=lambda each: -each.changed)

    def set_path(self, name: str) -> Path:
        """A set's folder, or an earlier edition's file within it."""
        path = self.path(name)
        file = self.path(self.name_of(set_file(path)))
        if name.startswith((UPLOADS, BIN)) or not file.is_file():
            raise missing(name)
        return path

    def open(self, name: str) -> CardSet:
        """Callers share it, and must not change it."""
        file = set_file(self.set_path(name))
        return _opened(file, stamp(file))

    def recipes(self) -> list[Path]:
        return sorted(p for p in (self.folder / GAMES).glob("[!.]*.y*ml") if not p.is_symlink())

    def keep(self, name: str, data: bytes) -> str:
        """Store an upload under its checksum, and return what `upload` finds it by."""
        own = PureWindowsPath(re.sub(r'[\x00-\x1f\x7f<>:"|?*]', "_", name)).name
        own = own.encode(errors="replace")[-120:].decode(errors="ignore").strip(". ") or "file"
        own = f"_{own}" if _DEVICE.match(own) else own
        if len(data) > LARGEST_FILE:
            message = f"The file is over the limit of {LARGEST_FILE // MEGABYTE} MB."
            raise InputError(Problem("too-large", message, "Save only what you need.", own))
        key = f"{hashlib.sha256(data).hexdigest()[:12]}/{own}"
        if not (path := self.path(UPLOADS, key)).exists():
            replace_files(path.parent, {path.name: data})
        return key

    def upload(self, key: str) -> Path:
        if not (path := self.path(UPLOADS, key)).is_file():
            raise InputError(Problem("gone", "This file is gone.", "Add it again.", path.name))
        return path

    def gathered(self, keys: Sequence[str]) -> Path:
        """Uploads as one folder."""
        folder = self.path(UPLOADS, hashlib.sha256(ascii(sorted(keys)).encode()).hexdigest()[:12])
        if not folder.exists():
            replace_files(folder, {each.name: each.read_bytes() for each in map(self.upload, keys)})
        return folder

    def binned(self) -> list[dict[str, Any]]:
        """The newest first: each one's `id`, `name`, `why` and `when`."""
        entries = sorted((self.folder / BIN).glob("*/kept"), reverse=True)
        return [about for each in entries if (about := read_choices(each.parent))]

    def discard(self, path: Path, why: str = "deleted", copy: bool = False) -> str:
        """Move a set or a recipe to the bin, and return what `restore` finds it by."""
        entry = self.folder / BIN / str(time.time_ns())
        about = {"id": entry.name, "name": self.name_of(path), "why": why, "when": time.time()}
        with locked(path, PATIENCE), worded(path):
            write_choices(entry, about)
            if copy and path.is_dir():
                shutil.copytree(path, entry / "part", symlinks=True)
            elif copy:
                shutil.copy2(path, entry / "part")
            (entry / "part" if copy else path).rename(entry / "kept")
        return entry.name

    @contextmanager
    def replacing(self, path: Path) -> Iterator[str | None]:
        """Hold a set or a recipe while it is written, with a copy of the old one in the bin."""
        with locked(path, PATIENCE):
            entry = self.discard(path, "replaced", copy=True) if path.exists() else None
            try:
                yield entry
            except Exception:
                if entry:
                    shutil.rmtree(self.folder / BIN / entry, ignore_errors=True)
                raise

    def restore(self, entry: str) -> Path:
        """Whatever has taken its place goes to the bin in turn."""
        if not (kept := self.path(BIN, entry, "kept")).exists():
            raise InputError(Problem("gone", "This has already been put back."))
        path = self.path(read_choices(kept.parent)["name"])
        with locked(path, PATIENCE), worded(path):
            if path.exists():
                self.discard(path, "replaced")
            path.parent.mkdir(parents=True, exist_ok=True)
            kept.rename(path)
            shutil.rmtree(kept.parent, ignore_errors=True)
        return path

    def sweep(self) -> None:
        """Remove what has long lain in the bin, and old uploads that nothing was made from."""
        oldest = time.time() - DAYS_KEPT * 86400
        with suppress(OSError):
            used = "".join(each.read_text("ascii") for each in self.folder.rglob(CHOICES_FILE))
            for each in (*self.folder.glob(f"{BIN}/*"), *self.folder.glob(f"{UPLOADS}/*")):
                is_needed = each.parent.name == UPLOADS and each.name in used
                if each.stat().st_mtime < oldest and not is_needed:
                    shutil.rmtree(each, ignore_errors=True)


def missing(name: str) -> InputError:
    remedy = "It may have been moved or deleted."
    return InputError(Problem("not-found", f'There is nothing called "{name}".', remedy))


def stamp(file: Path) -> tuple[int, int, int]:
    """Differs once the file has changed."""
    found = file.stat()
    return found.st_mtime_ns, found.st_size, found.st_ino


def read_choices(folder: Path) -> dict[str, Any]:
    """What was chosen when the things in a folder were made, if that was noted."""
    return read_notes(folder / CHOICES_FILE)


def write_choices(folder: Path, choices: dict[str, Any]) -> None:
    replace_files(folder, {CHOICES_FILE: json.dumps(read_choices(folder) | choices).encode()})


@lru_cache(maxsize=4)
def _opened(file: Path, version: object) -> CardSet:
    return load_set(file)


@lru_cache(maxsize=1024)
def _heading(file: Path, version: object) -> tuple[str, str, str, int]:
    game, title, edition = heading_of(file)
    listed = file.read_bytes().partition(b"\ncards:")[2]
    first = re.search(rb"\n *- ", listed)  # every card begins as the first does
    cards = listed.count(first[0]) if first else 0
    return game, title or file.parent.name, edition, cards
