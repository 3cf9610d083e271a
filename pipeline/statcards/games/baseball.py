"""What the games that are built from a baseball season have in common."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from statcards.cardset.game import Group
from statcards.cardset.model import Card, CardSet
from statcards.games.base import PrintedGame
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


class BaseballGame(PrintedGame):
    group_noun = "team"
    identity_keys = frozenset(
        {"role", "team", "league", "stints", "year", "age", "bats", "throws", "pooled"}
    )
    shorthand = MappingProxyType(
        {"1b": "single", "2b": "double", "3b": "triple", "hr": "homerun", "homer": "homerun"}
        | {"bb": "walk", "hbp": "hitbypitch", "k": "strikeout", "so": "strikeout"}
        | {"ifc": "infieldchance", "ofc": "outfieldchance"}
    )
    # The names of the formula options that this game takes.
    formula_options: frozenset[str] = frozenset()

    @abstractmethod
    def rate(self, players: Players, options: Mapping[str, Any], report: Report) -> Rated:
        """Rate every player. `options` holds those of `formula_options` that the user gave."""

    @abstractmethod
    def rate_career(self, career: Career, options: Mapping[str, Any], report: Report) -> Rated:
        """Rate the cards that `Career.add_up` gives."""

    def review(self, cardset: CardSet, report: Report) -> None:
        """Warn of anything that house ratings have upset between cards."""

    def own_basis(self, card: Card) -> dict[str, Any]:
        """His plays and errors, which `basis.fielding` keeps, listed or named, by his league's."""
        return {
            "fielding": {
                position: record[:2]
                if isinstance(record, list)
                else [record.get("plays"), record.get("errors")]
                for position, record in card.get("basis", {}).get("fielding", {}).items()
            }
        }

    def group(self, card: Card, cardset: CardSet) -> Group:
        team = cardset.context.get("teams", {}).get(card["team"], {})
        aliases = tuple(team[key] for key in ("bbref_code", "franchise") if key in team)
        return Group(card["team"], team.get("name", card["team"]), aliases)
