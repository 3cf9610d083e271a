"""What all that is written for a forum shares."""

from __future__ import annotations

import re
from collections.abc import Iterable

from statcards.names import plain

LONGEST_POST = 10_000


def escaped(text: object) -> str:
    """BBCode has no escape, so brackets turn round. Some forums cut a post at "<" and a letter."""
    return re.sub(r"<(?=[\w/])", "< ", plain(text)).replace("[", "(").replace("]", ")")


def posts(pieces: Iterable[str], heading: str = "") -> list[str]:
    """The pieces, unbroken, in as few posts as forums will take. Each opens with the heading."""
    found = [heading]
    for piece in pieces:
        if found[-1] != heading and len(found[-1]) + len(piece) >= LONGEST_POST:
            found.append(heading)
        found[-1] += piece
    return found
