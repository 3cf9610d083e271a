"""What a game is to the jobs: its rules, and how it looks on paper."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING, Any

from statcards.cardset.game import Game
from statcards.cardset.model import CardSet

if TYPE_CHECKING:
    from statcards.render.design import Design


class PrintedGame(Game):
    @abstractmethod
    def design(self) -> Design:
        """Import the design in here: a build that stops at YAML should not pay for it."""

    def check(self, cardset: CardSet, tolerances: Any) -> Any:
        return None

    def replay(self, cardset: CardSet, options: Any, report: Any) -> Any:
        return None

    def review(self, cardset: CardSet, report: Any) -> None:
        pass

    def in_order(self, cards: Any, cardset: CardSet) -> Any:
        return cards
