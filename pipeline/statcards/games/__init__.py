"""A recipe as a game. Nothing heavy loads until a game is asked for."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from statcards.games.shipped import SHIPPED

if TYPE_CHECKING:
    from statcards.cardset.model import CardSet
    from statcards.games.recipe_game import RecipeGame

__all__ = ["SHIPPED", "game_named", "game_of"]


@cache
def game_named(name: str) -> RecipeGame:
    """A shipped game, as it is shipped."""
    from statcards.games.loading import open_game

    return open_game(name)


def game_of(cardset: CardSet) -> RecipeGame:
    """By the recipe that the set holds. One typed by hand may just name a shipped game."""
    from statcards.games.loading import stored_game

    return stored_game(cardset.recipe) if cardset.recipe else game_named(cardset.game)
