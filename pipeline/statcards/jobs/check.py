"""Checking whether a saved set's cards give the results that they should."""

from __future__ import annotations

from statcards.cardset.model import CardSet
from statcards.games import game_of
from statcards.games.options import Tolerances
from statcards.problems import InputError, Problem
from statcards.reports.findings import Findings


def check_set(cardset: CardSet, tolerances: Tolerances) -> Findings:
    game = game_of(cardset)
    found: Findings | None = game.check(cardset, tolerances)
    if found:
        return found
    message = f"{game.title} has no dice charts, so there are no chances to check."
    remedy = "`validate` looks for slips in a set, and `explain` shows how a card was worked out."
    raise InputError(Problem("wrong-game", message, remedy))
