"""A workbook into which a school's or a club's season can be typed."""

from __future__ import annotations

from statcards.read.columns import Column
from statcards.read.template import template_bytes
from statcards.sports.baseball.sources.vocabulary import TEMPLATE, usual


def season_template() -> bytes:
    sheets = {
        sheet: [_column(key, *about) for key, about in TEMPLATE[sheet].items()]
        for sheet in ("Batting", "Pitching")
    }
    return template_bytes(sheets, "A baseball or softball season", TEMPLATE["advice"])


def _column(key: str, about: str, example: str) -> Column:
    is_text = key in ("name", "_team", "_position")
    return Column(key, [usual(key)], "text" if is_text else "number", help=about, example=example)
