"""Career cards: his summed figures, against the opposition of the seasons he played."""

from __future__ import annotations

from collections import Counter
from typing import Any

from statcards.cardset.model import Card
from statcards.games.baseball import Rated, playing_time
from statcards.games.fifty_fifty.opposition import OPPOSITE, give_basis, with_walk_rule
from statcards.games.fifty_fifty.play.charts import Charts
from statcards.games.fifty_fifty.play.context import make_playable, spanning_context
from statcards.games.fifty_fifty.play.ratings import merged_basis, play_ratings
from statcards.games.fifty_fifty.settings import FormulaOptions, Settings
from statcards.games.fifty_fifty.working import ONES, ZEROS, Working, give_ratings
from statcards.problems import Report
from statcards.sports.baseball.career import Career, Narrow, Summed
from statcards.sports.baseball.model import ROLES, Role
from statcards.sports.baseball.players import Players

# A season's card leaves these out of its basis where they change nothing.
UNSAVED = {"reconcile": ONES, "reconcile_add": ZEROS}


def rate_career(career: Career, options: FormulaOptions, report: Report) -> Rated:
    settings = Settings.chosen(options)
    charts: dict[int | None, list[Charts]] = {}

    def study(players: Players, narrow: Narrow) -> Players:
        players = with_walk_rule(players, settings)
        give_basis(players, settings)
        wanted = narrow(players)
        for role in ROLES:
            bases = {card["id"]: card["basis"] for card in players.side(role).cards}
            for card in wanted.side(role).cards:
                # A season's lines are not needed, only what lies behind them.
                card |= {"basis": bases[card["id"]], "ratings": {}}
        charts[players.season.year] = make_playable(wanted)["charts"]
        return wanted

    sums = career.add_up(study)
    drawn_from: Counter[int] = Counter()
    for each in sums:
        each.card["basis"] = _basis(each, settings)
        for part in each.parts:
            drawn_from[part["year"]] += playing_time(part)
    cards = [each.card for each in sums]
    for role in ROLES:
        if side := [card for card in cards if card["role"] == role]:
            give_ratings(side, role, settings)
    for card in cards:
        card["ratings"] |= play_ratings(card)
    against = {f"{role}s": _opposition(role, settings) for role in ROLES}
    play = spanning_context(cards, [(charts[year], time) for year, time in drawn_from.items()])
    return Rated(cards, vars(settings), {"opposition": against} | play)


def _basis(career: Summed, settings: Settings) -> dict[str, Any]:
    # Each of a traded player's cards holds the fielding of his whole year.
    for_play = merged_basis(list({part["year"]: part for part in career.parts}.values()))
    counted = {"games", "fielding"}

    def for_lines(part: Card) -> dict[str, Any]:
        return UNSAVED | {key: n for key, n in part["basis"].items() if key not in counted}

    basis = {key: n for key, n in career.mean(for_lines).items() if n != UNSAVED.get(key)}
    if Working([career.card], career.card["role"], settings).n[0] >= max(settings.regress, 1):
        basis.pop("average", None)
    unwanted = counted if career.card.get("pooled") else set()
    return basis | {key: value for key, value in for_play.items() if key not in unwanted}


def _opposition(role: Role, settings: Settings) -> str:
    where = "in his league" if settings.opposition == "league" else "on his league's other teams"
    return f"the {OPPOSITE[role]}s {where} in each of his seasons, weighted by his playing time"
