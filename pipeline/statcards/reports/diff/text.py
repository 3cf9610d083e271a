"""A diff for a terminal, or as a plain file."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from statcards.names import plain
from statcards.reports.diff.outline import Line
from statcards.reports.text import WIDTH

_INDENTS = {"card": "  ", "item": "  ", "rest": "  ", "detail": "      "}
_COLORS = {"better": "green", "worse": "red"}
_LEAD_WIDTH = 10


class Styled(NamedTuple):
    text: str
    bold: bool = False
    color: str | None = None


def styled(lines: Iterable[Line]) -> Iterator[Styled]:
    for line in lines:
        if line.role == "summary":
            indent = " " * _LEAD_WIDTH
            lead = f"{plain(line.lead)} ".ljust(_LEAD_WIDTH)
            wrapped = textwrap.fill(
                plain(line.text),
                WIDTH,
                initial_indent=lead,
                subsequent_indent=indent,
                break_on_hyphens=False,
                break_long_words=False,
            )
            yield Styled(wrapped)
            continue
        if line.role == "section":
            yield Styled("")
        text = _INDENTS.get(line.role, "") + plain(f"{line.lead} {line.text}".strip())
        color = "cyan" if line.role == "section" else _COLORS.get(line.tone)
        yield Styled(text, line.role in ("title", "section", "card"), color)


def as_text(lines: Iterable[Line]) -> str:
    return "statcards diff: " + "".join(f"{line.text}\n" for line in styled(lines))
