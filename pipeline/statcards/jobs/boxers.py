"""Title Bout ratings to a set of mini-game cards, and each division's ranking."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from statcards.cardset.model import CardSet
from statcards.games import game_of
from statcards.games.loading import open_game
from statcards.games.table_game import TableGame
from statcards.games.title_bout.options import GAME, BoxerOptions
from statcards.jobs.options import BuildOptions
from statcards.jobs.table import table_set
from statcards.problems import Report

__all__ = ["GAME", "build_boxers", "rankings"]


def build_boxers(
    files: Sequence[Path], options: BoxerOptions, build: BuildOptions, report: Report
) -> CardSet:
    game = open_game(GAME, build.set)
    assert isinstance(game, TableGame)
    return table_set(game, files, options.division, (), build, report)


def rankings(cardset: CardSet) -> dict[str, list[tuple[int, str, str, bool]]]:
    """By division: each boxer's rank, name and code, and whether he has a house rating."""
    game = game_of(cardset)
    divisions: dict[str, list[tuple[int, str, str, bool]]] = {}
    ranks: dict[tuple[str, float], int] = {}
    for card, values in zip(cardset.cards, game.values(cardset.cards, cardset), strict=True):
        lines = divisions.setdefault(division := game.group(card, cardset).name, [])
        rank = ranks.setdefault((division, values["base"]), len(lines) + 1)
        lines.append((rank, values["full_name"], values["code"], bool(card.get("overrides"))))
    return divisions
