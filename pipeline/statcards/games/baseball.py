"""What the games that are built from a baseball season have in common."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from statcards.cardset.model import Card, CardSet
from statcards.cardset.rules import Group
from statcards.games.base import Game
from statcards.problems import Report

if TYPE_CHECKING:
    from statcards.season.players import Players


@dataclass
class Rated:
    """A season's cards with their ratings, and the set's `settings` and `context`."""

    cards: list[Card]
    settings: dict[str, Any] = field(default_factory=dict)
    context: dict[str, Any] = field(default_factory=dict)
    # Files that the game read for itself.
    sources: list[dict[str, str]] = field(default_factory=list)


class BaseballGame(Game):
    group_noun = "team"
    # The names of the formula options that this game takes.
    formula_options: frozenset[str] = frozenset()

    @abstractmethod
    def rate(self, players: Players, options: Mapping[str, Any], report: Report) -> Rated:
        """Rate every player. `options` holds those of `formula_options` that the user gave."""

    def group(self, card: Card, cardset: CardSet) -> Group:
        team = cardset.context.get("teams", {}).get(card["team"], {})
        aliases = tuple(team[key] for key in ("bbref_code", "franchise") if key in team)
        return Group(card["team"], team.get("name", card["team"]), aliases)


def figure(card: Card, name: str) -> Any:
    """The figure that formulas use: its estimate if it has one, else what was read, else None."""
    return card.get("estimates", {}).get(name, card["stats"].get(name))


def playing_time(card: Card) -> int:
    """Plate appearances, or batters faced."""
    return round(figure(card, "pa" if card["role"] == "batter" else "bfp") or 0)
