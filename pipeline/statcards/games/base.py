"""What a game is to the jobs: its rules, and how it looks on paper."""

from __future__ import annotations

from abc import abstractmethod
from typing import TYPE_CHECKING

from statcards.cardset.game import Game

if TYPE_CHECKING:
    from statcards.render.design import Design


class PrintedGame(Game):
    @abstractmethod
    def design(self) -> Design:
        """Import the design in here: a build that stops at YAML should not pay for it."""
