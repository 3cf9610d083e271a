"""A colour for each division."""

from __future__ import annotations

from statcards.cardset.game import Group
from statcards.games.title_bout.divisions import CLASSIC, group_of
from statcards.render.design import color_for

GOLD = "#f3cb5c"
OLD_GOLD = "#a67c1b"
_OF_CLASSIC = (
    "#9c1526",
    "#a8430b",
    "#14386b",
    "#14603f",
    "#4b2a7b",
    "#0b5f6b",
    "#8f1f63",
    "#5a3d22",
)
_BY_GROUP = dict(zip(map(group_of, CLASSIC), _OF_CLASSIC, strict=True))


def division_color(division: Group) -> str:
    return _BY_GROUP.get(division) or color_for(division.code)
