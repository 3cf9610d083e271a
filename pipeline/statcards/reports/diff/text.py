"""A diff's outline for a terminal or a plain file, and for forums that read markdown or BBCode."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from statcards.names import plain
from statcards.reports.bbcode import escaped, posts
from statcards.reports.diff.outline import Line
from statcards.reports.text import WIDTH

_INDENTS = {"card": "  ", "item": "  ", "rest": "  ", "detail": "      "}
_COLORS = {"better": "green", "worse": "red"}
_LEAD_WIDTH = 10
# Markdown keeps to lists, since not every forum draws tables.
_MARKDOWN = {
    "title": "## {}\n",
    "counts": "{} Compared by statcards.\n",
    "summary": "- {}",
    "section": "\n### {}\n",
    "card": "- {}",
    "item": "- {}",
    "detail": "    - {}",
    "rest": "\n{}",
}
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
# All that can open markup, a link, a mention, or (at the start) a list. An arrow is left alone.
_SPECIAL = re.compile(r"[\\`*_\[\]|~#^$@&<]|(?<!-)>|:(?=\S)|(?<=www)\.|^[-+](?= )|(?<=^\d)[.)]")
# BBCode needs no tag but bold and colour.
_BBCODE = {
    "title": "[b]{}[/b]",
    "counts": "{} Compared by statcards.\n",
    "section": "\n[b][u]{}[/u][/b]",
    "detail": "• {}",
}
NEXT_POST = "\n----- Too long for one post: start another here -----\n\n"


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


def as_markdown(lines: Iterable[Line]) -> str:
    return "".join(f"{_markdown_line(line)}\n" for line in lines)


def _markdown_line(line: Line) -> str:
    lead = line.lead.strip() and f"**{_no_markdown(line.lead)}** "
    return _MARKDOWN[line.role].format(lead + _no_markdown(line.text))


def _no_markdown(text: str) -> str:
    return _SPECIAL.sub(lambda found: _ENTITIES.get(found[0], f"\\{found[0]}"), plain(text).strip())


def as_bbcode(lines: Iterable[Line]) -> str:
    """A card stays in one post with its details, and a heading with its first card."""
    pieces, last = [""], ""
    for line in lines:
        text = escaped(line.text).strip()
        if line.tone in _COLORS:
            text = f"[color={_COLORS[line.tone]}]{text}[/color]"
        lead = line.lead.strip() and f"[b]{escaped(line.lead)}[/b] "
        if line.role != "detail" and last != "section":
            pieces.append("")
        pieces[-1] += _BBCODE.get(line.role, "{}").format(lead + text) + "\n"
        last = line.role
    return NEXT_POST.join(posts(pieces))
