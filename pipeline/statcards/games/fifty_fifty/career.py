"""Career cards: his summed figures, against the opposition of the seasons he played."""

from __future__ import annotations

from typing import Any

from statcards.cardset.model import Card
from statcards.games.baseball import Rated
from statcards.games.fifty_fifty.opposition import OPPOSITE, give_basis, with_walk_rule
from statcards.games.fifty_fifty.settings import FormulaOptions, Settings
from statcards.games.fifty_fifty.working import ONES, ZEROS, Working, give_ratings
from statcards.problems import Report
from statcards.season.career import Career, Summed
from statcards.season.model import ROLES, Role
from statcards.season.players import Players

# A season's card leaves these out of its basis where they change nothing.
UNSAVED = {"reconcile": ONES, "reconcile_add": ZEROS}


def rate_career(career: Career, options: FormulaOptions, report: Report) -> Rated:
    settings = Settings.chosen(options)

    def study(players: Players) -> Players:
        players = with_walk_rule(players, settings)
        give_basis(players, settings)
        return players

    sums = career.add_up(study)
    for each in sums:
        each.card["basis"] = _basis(each, settings)
    cards = [each.card for each in sums]
    for role in ROLES:
        if side := [card for card in cards if card["role"] == role]:
            give_ratings(side, role, settings)
    against = {f"{role}s": _opposition(role, settings) for role in ROLES}
    return Rated(cards, vars(settings), {"opposition": against})


def _basis(career: Summed, settings: Settings) -> dict[str, Any]:
    def in_full(part: Card) -> dict[str, Any]:
        return UNSAVED | dict(part["basis"])

    mean = career.mean(in_full)
    basis = {key: value for key, value in mean.items() if value != UNSAVED.get(key)}
    if Working([career.card], career.card["role"], settings).n[0] >= max(settings.regress, 1):
        basis.pop("average", None)
    return basis


def _opposition(role: Role, settings: Settings) -> str:
    where = "in his league" if settings.opposition == "league" else "on his league's other teams"
    return f"the {OPPOSITE[role]}s {where} in each of his seasons, weighted by his playing time"
