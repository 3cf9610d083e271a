"""Checksums that show later whether a file is ours, untouched, and of which set.

A set or a sheet carries its own in a comment, so that it can be moved, mailed or kept in git.
Any other file, which a comment might spoil for programs, is listed in a ledger in its folder.
"""

from __future__ import annotations

import codecs
import hashlib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from statcards.names import grouped

LEDGER = ".statcards-checksums"
_SEAL = re.compile(
    rb"(?:# |%|<!-- )statcards checksum ([0-9a-f]{16})(?: of (\w+))?(?: as (\w+))?[^\n]*\n"
)
_COMMENTS = {
    ".yaml": "# {} (a rebuild uses it to notice your edits and keep them)\n",
    ".html": "<!-- {} -->\n",
    ".pdf": "%{}\n",
}


class State(Enum):
    UNTOUCHED = "untouched"
    EDITED = "edited"
    FOREIGN = "foreign"


@dataclass(frozen=True)
class Mark:
    state: State
    owner: str = ""  # a set has none, and neither have the first release's sheets
    renamed: bool = False

    def is_of(self, owners: Iterable[str]) -> bool:
        return any(fnmatchcase(self.owner, pattern) for pattern in owners)


def owner_of(*names: str) -> str:
    """A short stand-in for whatever tells one set, or one kind of report, from another."""
    return _checksum(ascii(names).encode())


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _plain(name: str, data: bytes) -> bytes:
    """What an editor or git does to a text file without being asked is no edit."""
    if name.endswith(".pdf") or b"\0" in data:
        return data
    text = data.removeprefix(codecs.BOM_UTF8)
    if b"\r" in text:
        text = text.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    return text.rstrip(b"\n") + b"\n"


def ledger_entry(path: Path, data: bytes, owner: str) -> str:
    return f"{_checksum(_plain(path.name, data))} {owner}".strip()


def ledgers(entries: Mapping[Path, str], keep_old: bool = False) -> dict[Path, bytes]:
    """The ledgers of these files' folders. With `keep_old`, the files that are there stay known."""
    found = {}
    for folder, paths in grouped(entries, lambda path: path.parent).items():
        known = read_notes(folder / LEDGER)
        ledger = {name: entry for name, entry in known.items() if (folder / name).exists()}
        for path in paths:
            old = f",{ledger[path.name]}" if keep_old and path.name in ledger else ""
            ledger[path.name] = entries[path] + old
        found[folder / LEDGER] = json.dumps(ledger, indent=0, sort_keys=True).encode()
    return found


def takes_comment(path: Path) -> bool:
    return path.suffix in _COMMENTS


def with_comment(path: Path, data: bytes, owner: str) -> bytes:
    data = _plain(path.name, data)
    is_set = path.suffix == ".yaml"
    text = f"statcards checksum {_checksum(data)}" + (
        f" of {owner}" if owner and not is_set else ""
    )
    at = 0 if is_set else len(data)
    if path.suffix == ".pdf":
        # A comment here moves none of the offsets that a PDF keeps.
        at, text = max(data.rfind(b"startxref"), 0), f"{text} as {owner_of(path.name)}"
    return data[:at] + _COMMENTS[path.suffix].format(text).encode() + data[at:]


def read_notes(path: Path) -> dict[str, Any]:
    """A file of our own in JSON. One that is missing or damaged says nothing."""
    try:
        return dict(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def mark_of(path: Path) -> Mark:
    data = _plain(path.name, path.read_bytes())
    listed = str(read_notes(path.parent / LEDGER).get(path.name, ""))
    for entry in filter(None, listed.split(",")):
        checksum, _, owner = entry.partition(" ")
        if checksum == _checksum(data):
            return Mark(State.UNTOUCHED, owner)
    mark = _mark_in(path.name, data)
    return Mark(State.EDITED) if listed and mark.state is State.FOREIGN else mark


def is_untouched(name: str, data: bytes) -> bool:
    return _mark_in(name, data).state is State.UNTOUCHED


def _mark_in(name: str, data: bytes) -> Mark:
    # Users' text might quote a seal, but ours stands before it in a set, and after it in a sheet.
    at = (data.find if name.endswith(".yaml") else data.rfind)(b"statcards checksum ")
    found = _SEAL.search(data, max(at - len("<!-- "), 0)) if at >= 0 else None
    if not found:
        return Mark(State.FOREIGN)
    checksum, owner, written_as = (part.decode() for part in found.groups(b""))
    intact = _checksum(data[: found.start()] + data[found.end() :]) == checksum
    renamed = written_as not in ("", owner_of(name))
    return Mark(State.UNTOUCHED if intact else State.EDITED, owner, renamed)
