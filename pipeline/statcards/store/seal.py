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

LEDGER = ".statcards-checksums"
# What is to be written: bytes, or a file that holds them, where memory could not hold them all.
Content = bytes | Path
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


def bytes_of(content: Content) -> bytes:
    return content.read_bytes() if isinstance(content, Path) else content


def sealed(files: Mapping[Path, Content], owner: str, comments: bool = True) -> dict[Path, Content]:
    """What is to be written for these files to be known again, ledgers included."""
    contents = dict(files)
    ledgers: dict[Path, dict[str, str]] = {}
    for path, content in files.items():
        data = bytes_of(content)
        if comments and path.suffix in _COMMENTS:
            contents[path] = _with_comment(path, _plain(path.name, data), owner)
            continue
        if path.parent not in ledgers:
            ledgers[path.parent] = read_notes(path.parent / LEDGER)
        ledgers[path.parent][path.name] = f"{_checksum(_plain(path.name, data))} {owner}".strip()
    for folder, ledger in ledgers.items():
        kept = (name for name in ledger if folder / name in files or (folder / name).exists())
        text = json.dumps({name: ledger[name] for name in sorted(kept)}, indent=0)
        contents[folder / LEDGER] = text.encode()
    return contents


def _with_comment(path: Path, data: bytes, owner: str) -> bytes:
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
    listed, _, owner = str(read_notes(path.parent / LEDGER).get(path.name, "")).partition(" ")
    if listed and listed == _checksum(data):
        return Mark(State.UNTOUCHED, owner)
    mark = _mark_in(path.name, data)
    return Mark(State.EDITED) if listed and mark.state is State.FOREIGN else mark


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
