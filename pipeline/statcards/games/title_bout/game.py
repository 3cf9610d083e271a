"""The Title Bout mini-game, as the shared stages see it."""

from __future__ import annotations

from types import MappingProxyType
from typing import TYPE_CHECKING

from statcards.cardset.game import Explanation, Group, Rating, Value
from statcards.cardset.model import Card, CardSet
from statcards.games.base import PrintedGame
from statcards.games.title_bout.divisions import group_of
from statcards.games.title_bout.explain import explain
from statcards.games.title_bout.formula import GRADED_FROM, GRADES
from statcards.games.title_bout.reading.values import figure

if TYPE_CHECKING:
    from statcards.render.design import Design

# Grades rise with the figure that they come from, and a high KDR 1 or KOR is a weak chin.
_DESCRIPTIONS = {
    "base": Rating("base number"),
    "power": Rating("power", "higher", scale=tuple(GRADES)),
    "defense": Rating("defense", "lower"),
    "knockdown": Rating("knockdown", "lower", scale=tuple(GRADES)),
    "knockout": Rating("knockout", "lower", scale=tuple(GRADES)),
}


class TitleBout(PrintedGame):
    name = "title-bout-mini"
    title = "Title Bout mini-game"
    change_unit = "points or letter grades"
    group_noun = "division"
    identity_keys = frozenset({"version", "division"})
    shorthand = MappingProxyType(
        {"kd": "knockdown", "ko": "knockout", "defence": "defense"}
        | {"def": "defense", "hp": "power", "kor": "knockout"}
    )

    def group(self, card: Card, cardset: CardSet) -> Group:
        return group_of(card["division"])

    def describe(self, rating: str, card: Card) -> Rating:
        return _DESCRIPTIONS[rating]

    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        return explain(card)

    def override(self, card: Card, rating: str, value: Value) -> None:
        if rating in GRADED_FROM:
            value = str(value).strip().upper()
            if value not in tuple(GRADES):
                raise ValueError(f"It must be a letter from {GRADES[-1]} to {GRADES[0]}.")
        elif rating == "defense":
            value = figure("def", str(value))
        super().override(card, rating, value)

    def design(self) -> Design:
        from statcards.games.title_bout.design import TitleBoutDesign

        return TitleBoutDesign()


GAME = TitleBout()
