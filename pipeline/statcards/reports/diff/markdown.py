"""A diff to paste into a forum. It keeps to lists, since not every forum draws tables."""

from __future__ import annotations

import re
from collections.abc import Iterable

from statcards.names import plain
from statcards.reports.diff.outline import Line

_FORMS = {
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


def as_markdown(lines: Iterable[Line]) -> str:
    return "".join(f"{_dressed(line)}\n" for line in lines)


def _dressed(line: Line) -> str:
    lead = line.lead.strip() and f"**{escaped(line.lead)}** "
    return _FORMS[line.role].format(lead + escaped(line.text))


def escaped(text: str) -> str:
    return _SPECIAL.sub(lambda found: _ENTITIES.get(found[0], f"\\{found[0]}"), plain(text).strip())
