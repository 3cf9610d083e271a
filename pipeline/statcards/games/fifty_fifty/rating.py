"""A season's players to finished cards."""

from __future__ import annotations

from typing import Any

from statcards.cardset.model import CardSet
from statcards.games.baseball import Rated
from statcards.games.fifty_fifty.matchups import read_matchups
from statcards.games.fifty_fifty.opposition import (
    League,
    describe_opposition,
    give_basis,
    with_walk_rule,
)
from statcards.games.fifty_fifty.play.context import make_playable
from statcards.games.fifty_fifty.schedule import ONLY_LEAGUE, circuit_of
from statcards.games.fifty_fifty.settings import FormulaOptions, Settings, parameters
from statcards.games.fifty_fifty.working import give_ratings
from statcards.names import listed
from statcards.problems import InputError, Problem, Report
from statcards.sports.baseball.model import ROLES
from statcards.sports.baseball.players import Players


def rate_season(players: Players, options: FormulaOptions, report: Report) -> Rated:
    settings = Settings.chosen(options)
    players = with_walk_rule(players, settings)
    is_whole = all(map(players.season.is_whole, ROLES))
    if options.matchups and not is_whole:
        message = "--opposition faced needs a whole league's batting and pitching."
        raise InputError(Problem("option-conflict", message, "Give both, or leave it out."))
    matchups = read_matchups(options.matchups, players.season, report) if options.matchups else None
    league = give_basis(players, settings, matchups)
    for role in ROLES:
        give_ratings(players.side(role).cards, role, settings)
    cards = [*players.batters.cards, *players.pitchers.cards]
    against = describe_opposition(players, league, settings)
    for side, words in against.items():
        report.remark(f"Opposition for {side}: {words}.")
    context: dict[str, Any] = {"opposition": against}
    if unsettled := _unsettled(league, report):
        context["unsettled"] = unsettled
    # `check` can then tell whether a set still holds everyone who was in the opposition.
    whole_league = {"league_cards": len(cards)} if is_whole else {}
    sources = [matchups.source] if matchups else []
    return Rated(cards, vars(settings), context | whole_league | make_playable(players), sources)


def _unsettled(league: League, report: Report) -> dict[str, float]:
    """The circuits where the solver fell short, and by how much. A large miss is a warning."""
    limits = parameters()["solver"]
    misses = {
        name: round(m, 2) for name, m in league.misses.items() if m > limits["settled_within"]
    }
    if serious := {name: miss for name, miss in misses.items() if miss > limits["serious_miss"]}:
        remedy = "The cards can be played; `statcards check` shows whose are off."
        report.warn(Problem("not-settled", _did_not_settle(serious), remedy))
    return misses


def unsettled_remarks(cardset: CardSet) -> list[str]:
    """The small misses, in the leagues that have cards in this set."""
    if "unsettled" not in cardset.context:
        return []
    year = cardset.context.get("year")
    present = {circuit_of(card.get("league"), year) or ONLY_LEAGUE for card in cardset.cards}
    misses = {
        name: miss
        for name, miss in cardset.context["unsettled"].items()
        if name in present and miss <= parameters()["solver"]["serious_miss"]
    }
    return [_did_not_settle(misses)] if misses else []


def _did_not_settle(misses: dict[str, float]) -> str:
    return (
        f"The solver did not settle for the {listed(misses)}: a regular's card may miss his record "
        f"by {max(misses.values()):.1f} per 600 before rounding."
    )
