"""What the games that are built from a baseball season have in common."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from statcards.cardset.model import Card, CardSet
from statcards.games.base import PrintedGame
from statcards.games.baseball_cards import BaseballCards
from statcards.problems import Report
from statcards.sports.baseball.figures import figure, playing_time

if TYPE_CHECKING:
    from statcards.sports.baseball.career import Career
    from statcards.sports.baseball.players import Players

__all__ = ["BaseballGame", "Rated", "figure", "playing_time"]


@dataclass
class Rated:
    """A season's cards with their ratings, and the set's `settings` and `context`."""

    cards: list[Card]
    settings: dict[str, Any] = field(default_factory=dict)
    context: dict[str, Any] = field(default_factory=dict)
    # Files that the game read for itself.
    sources: list[dict[str, str]] = field(default_factory=list)


class BaseballGame(BaseballCards, PrintedGame):
    # The names of the formula options that this game takes.
    noun = "player"
    formula_options: frozenset[str] = frozenset()

    @abstractmethod
    def rate(self, players: Players, options: Mapping[str, Any], report: Report) -> Rated:
        """Rate every player. `options` holds those of `formula_options` that the user gave."""

    @abstractmethod
    def rate_career(self, career: Career, options: Mapping[str, Any], report: Report) -> Rated:
        """Rate the cards that `Career.add_up` gives."""

    def review(self, cardset: CardSet, report: Report) -> None:
        """Warn of anything that house ratings have upset between cards."""

    @property
    def own_options(self) -> frozenset[str]:
        return self.formula_options

    def prepare(self, players: Players, options: Mapping[str, Any], report: Report) -> Rated:
        return self.rate(players, options, report)

    def prepare_careers(self, career: Career, options: Mapping[str, Any], report: Report) -> Rated:
        return self.rate_career(career, options, report)

    def with_extras(self, rated: Rated, source: Any) -> Rated:
        return rated

    def by_kind(self, rated: Rated) -> list[Card]:
        return rated.cards

    def rated(self, cards: list[Card], report: Report) -> list[Card]:
        return cards

    def new_set(self, cards: list[Card]) -> CardSet:
        return CardSet(self.name, self.title, "", cards=cards)
