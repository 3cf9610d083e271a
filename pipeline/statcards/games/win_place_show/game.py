"""Win, Place & Show, as the shared stages see it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

from statcards.cardset.diff.editions import EARLIER
from statcards.cardset.game import Explanation, Fault, Group, Rating, Value
from statcards.cardset.model import Card, CardSet
from statcards.games.base import PrintedGame
from statcards.games.win_place_show.explain import explain
from statcards.games.win_place_show.formula import STRONGEST, WEAKEST

if TYPE_CHECKING:
    from statcards.render.design import Design

RESERVES = Group("reserves", "Reserves", is_leftover=True)
_DRAW = ("gate", "jockey")
_ORDINALS = {"1": "st", "2": "nd", "3": "rd"}


class WinPlaceShow(PrintedGame):
    name = "win-place-show"
    title = "Win, Place & Show"
    change_unit = "points"
    group_noun = "race"
    identity_keys = frozenset({"race", *_DRAW})

    def group(self, card: Card, cardset: CardSet) -> Group:
        return Group(str(card["race"]), f"Race {card['race']}") if "race" in card else RESERVES

    def ratings_of(self, card: Card) -> dict[str, Value]:
        """Gate and jockey too: the card prints them, so a diff must see them change."""
        return super().ratings_of(card) | {key: card[key] for key in _DRAW if "race" in card}

    def describe(self, rating: str, card: Card) -> Rating:
        if rating in _DRAW:
            return Rating(rating, "neither")
        if rating == "bonus":
            return Rating("bonus number", "neither")
        _, _, number = rating.partition(".")
        return Rating(f"{number}{_ORDINALS.get(number, 'th')} strength" if number else rating)

    def outside_cause(self, old: Card, new: Card) -> str | None:
        return "only the draw for gates and jockeys" if old["ratings"] == new["ratings"] else None

    def explain(self, card: Card, cardset: CardSet) -> Explanation:
        return explain(card, cardset)

    def faults(self, card: Card) -> Iterable[Fault]:
        total = sum(card["ratings"]["strengths"])
        if card["ratings"]["class"] != total:
            message = f"Class is the sum of the strengths, and they come to {total}."
            yield Fault(("ratings", "class"), "bad-sum", message, f"Make it {total}.")

    def set_faults(self, cards: list[Card], context: Mapping[str, Any]) -> Iterable[Fault]:
        # What members hold after an update pack is of several draws, which need not agree.
        if EARLIER in context:
            return
        first_in: dict[tuple[int, int], Card] = {}
        for number, card in enumerate(cards):
            if "race" not in card:
                continue
            first = first_in.setdefault((card["race"], card["gate"]), card)
            if first is not card:
                message = f"{first['name']} is in gate {card['gate']} of race {card['race']} too."
                yield Fault(("cards", number, "gate"), "gate-taken", message, "Move one of them.")

    def overridable(self, card: Card) -> list[str]:
        return [rating for rating in self.ratings_of(card) if rating not in ("class", *_DRAW)]

    def override(self, card: Card, rating: str, value: Value) -> None:
        """Class follows the strengths."""
        if rating == "bonus":
            return super().override(card, rating, value)
        if type(value) is not int or not WEAKEST <= value <= STRONGEST:
            raise ValueError(f"It must be a whole number from {WEAKEST} to {STRONGEST}.")
        ratings = card["ratings"]
        ratings["strengths"][int(rating.removeprefix("strengths.")) - 1] = value
        ratings["class"] = sum(ratings["strengths"])
        return None

    def design(self) -> Design:
        from statcards.games.win_place_show.design import WinPlaceShowDesign

        return WinPlaceShowDesign()


GAME = WinPlaceShow()
