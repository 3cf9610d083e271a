"""A diff to paste into a forum that reads BBCode. It needs no tag but bold and colour."""

from __future__ import annotations

from collections.abc import Iterable

from statcards.reports.bbcode import escaped, posts
from statcards.reports.diff.outline import Line

NEXT_POST = "\n----- Too long for one post: start another here -----\n\n"
_FORMS = {
    "title": "[b]{}[/b]",
    "counts": "{} Compared by statcards.\n",
    "section": "\n[b][u]{}[/u][/b]",
    "detail": "• {}",
}
_COLORS = {"better": "green", "worse": "red"}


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
        pieces[-1] += _FORMS.get(line.role, "{}").format(lead + text) + "\n"
        last = line.role
    return NEXT_POST.join(posts(pieces))
