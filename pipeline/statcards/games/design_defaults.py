"""What a card shows where its recipe does not say."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from statcards.render.layout.scene import Spec, Subject

if TYPE_CHECKING:
    from statcards.recipe.model import Kind

MOST_IN_A_STAT_LINE = 5
LONGEST_BADGE = 5
POSITION_NAMES = ("position", "pos")
# For each role, the front's stat line and the rates that head the back.
BASEBALL = {
    "batter": ("box.avg ab hr rbi sb", "box.avg box.obp box.slg"),
    "pitcher": ("box.wl box.era box.ip so bb", "box.era box.whip box.so9 box.ip"),
}


class Defaults(NamedTuple):
    header: Spec
    stat_line: list[Any]  # a few real figures, for the front
    rates: list[str]  # those that head the back
    figures: list[str]  # all the others


def defaults_for(kind: Kind, cards: Sequence[Subject]) -> Defaults:
    stats = set(map(str.lower, set[str]().union(*(c.card.get("stats", ()) for c in cards))))
    figures = [name.lower() for name in kind.inputs if name.lower() in stats]
    if kind.sections.reads:
        header = {"title": "{name}", "subtitle": "{box.team} · {box.hand}", "badge": "box.position"}
        line, rates = (names.split() for names in BASEBALL[str(kind.role)])
        return Defaults(header, line, rates, [name for name in figures if name != "outs"])

    def is_badge(name: str) -> bool:
        return all(len(str(each.values.get(name) or "")) <= LONGEST_BADGE for each in cards)

    badge = next((name for name in POSITION_NAMES if name in figures and is_badge(name)), "")
    header = {"title": "{name}", "subtitle": "{group} · {version} · {game}", "badge": badge}
    # A figure that has a rating's name is not to be had by it, and is printed already.
    figures = [name for name in figures if name not in cards[0].ratings]
    numbers = [name for name in figures if kind.types.get(kind.names[name]) == "number"]
    return Defaults(header, numbers[:MOST_IN_A_STAT_LINE], [], figures)
