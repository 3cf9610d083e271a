"""How cards look where their recipe does not say. A sport may have conventions of its own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from statcards.cardset.game import Group
from statcards.cardset.model import Card
from statcards.formats import format_for
from statcards.recipe.model import Kind, Recipe
from statcards.render.colors import Colors
from statcards.render.layout.model import Written
from statcards.render.layout.scene import Subject

MOST_IN_A_STAT_LINE = 5
LONGEST_BADGE = 5
POSITION_NAMES = ("position", "pos")


class Defaults(NamedTuple):
    header: Written
    stat_line: list[str]  # a few real figures, for the front
    rates: list[str]  # those that head the back
    figures: list[str]  # all the others


class Conventions:
    """Those of a game that reads a plain table."""

    def colors(self, group: Group) -> Colors | None:
        """Those that a group is known by, if it has any."""
        return None

    def labels(self, recipe: Recipe, kind: Kind) -> dict[str, str]:
        """Those that are written out. A column's first heading, such as MP, makes a poor one."""
        columns = recipe.file.data.get("columns", {}).items()
        return {
            n.lower(): str(c["label"]) for n, c in columns if isinstance(c, dict) and "label" in c
        }

    def formats(self, kind: Kind, cards: Sequence[Card]) -> dict[str, str]:
        """A column of decimals has as many places on every card."""
        stats = [card.get("stats") or {} for card in cards]
        return {name.lower(): format_for([s.get(name) for s in stats]) for name in kind.inputs}

    def defaults(self, kind: Kind, cards: Sequence[Subject], figures: list[str]) -> Defaults:
        """`figures` are the names of the cards' statistics."""

        def is_badge(name: str) -> bool:
            return all(len(str(each.values.get(name) or "")) <= LONGEST_BADGE for each in cards)

        badge = next((name for name in POSITION_NAMES if name in figures and is_badge(name)), "")
        header = {"title": "{name}", "subtitle": "{group} · {version} · {game}", "badge": badge}
        # A figure that has a rating's name is not to be had by it, and is printed already.
        figures = [name for name in figures if name not in cards[0].kind.ratings]
        numbers = [name for name in figures if kind.types.get(kind.names[name]) == "number"]
        return Defaults(header, numbers[:MOST_IN_A_STAT_LINE], [], figures)
