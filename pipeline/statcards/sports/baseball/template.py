"""A workbook into which a school's or a club's season can be typed."""

from __future__ import annotations

from statcards.read.columns import Column
from statcards.read.template import template_bytes
from statcards.sports.baseball.sources.vocabulary import TEMPLATE, usual

_TEXT = ("name", "team", "position")


def season_template() -> bytes:
    sheets = {
        sheet: [
            Column(
                key,
                label=usual(key),
                help=about,
                example=example,
                type="text" if key in _TEXT else "number",
            )
            for key, (about, example) in TEMPLATE[sheet].items()
        ]
        for sheet in ("Batting", "Pitching")
    }
    return template_bytes(sheets, "A baseball or softball season", TEMPLATE["advice"])
