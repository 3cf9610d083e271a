"""A checksum inside each file we write, which shows later whether it is ours and untouched.

It travels with the file, so a set can be moved, mailed or kept in git.
"""

from __future__ import annotations

import codecs
import hashlib
import re
from enum import Enum
from pathlib import PurePath

_SEAL = re.compile(rb"(?:# |%|<!-- )statcards checksum ([0-9a-f]{16})[^\n]*\n")
_FORMS = {
    ".yaml": b"# statcards checksum %s (a rebuild uses it to notice your edits and keep them)\n",
    ".html": b"<!-- statcards checksum %s -->\n",
    ".pdf": b"%%statcards checksum %s\n",
}


class State(Enum):
    UNTOUCHED = "untouched"
    EDITED = "edited"
    FOREIGN = "foreign"


def _checksum(data: bytes) -> bytes:
    return hashlib.sha256(data).hexdigest()[:16].encode()


def seal(name: str, data: bytes) -> bytes:
    suffix = PurePath(name).suffix
    if suffix == ".pdf":
        # A comment here moves none of the offsets that a PDF keeps.
        at = max(data.rfind(b"startxref"), 0)
    else:
        data = data.rstrip(b"\n") + b"\n"
        at = 0 if suffix == ".yaml" else len(data)
    return data[:at] + _FORMS[suffix] % _checksum(data) + data[at:]


def state_of(name: str, data: bytes) -> State:
    if PurePath(name).suffix != ".pdf":
        # What an editor or git does to a file without being asked is no edit.
        data = re.sub(rb"\r\n?", b"\n", data.removeprefix(codecs.BOM_UTF8)).rstrip(b"\n") + b"\n"
    seals = list(_SEAL.finditer(data))
    if not seals:
        return State.FOREIGN
    found = seals[0] if PurePath(name).suffix == ".yaml" else seals[-1]
    rest = data[: found.start()] + data[found.end() :]
    return State.UNTOUCHED if _checksum(rest) == found[1] else State.EDITED
