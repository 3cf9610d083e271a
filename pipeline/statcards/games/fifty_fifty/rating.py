"""A season's players to finished cards."""

from __future__ import annotations

from statcards.games.baseball import Rated
from statcards.games.fifty_fifty.matchups import read_matchups
from statcards.games.fifty_fifty.opposition import (
    League,
    describe_opposition,
    give_basis,
    with_walk_rule,
)
from statcards.games.fifty_fifty.play.context import make_playable
from statcards.games.fifty_fifty.settings import FormulaOptions, Settings, parameters
from statcards.games.fifty_fifty.working import give_ratings
from statcards.problems import InputError, Problem, Report
from statcards.season.model import ROLES
from statcards.season.players import Players


def rate_season(players: Players, options: FormulaOptions, report: Report) -> Rated:
    settings = Settings.chosen(options)
    players = with_walk_rule(players, settings)
    is_whole = all(map(players.season.is_whole, ROLES))
    if options.matchups and not is_whole:
        message = "--opposition faced needs a whole league's batting and pitching."
        raise InputError(Problem("option-conflict", message, "Give both, or leave it out."))
    matchups = read_matchups(options.matchups, players.season, report) if options.matchups else None
    league = give_basis(players, settings, matchups)
    _warn_if_unsettled(league, report)
    for role in ROLES:
        give_ratings(players.side(role).cards, role, settings)
    cards = [*players.batters.cards, *players.pitchers.cards]
    against = describe_opposition(players, league, settings)
    for side, words in against.items():
        report.remark(f"Opposition for {side}: {words}.")
    context = {"opposition": against}
    # `check` can then tell whether a set still holds everyone who was in the opposition.
    whole_league = {"league_cards": len(cards)} if is_whole else {}
    sources = [matchups.source] if matchups else []
    return Rated(cards, vars(settings), context | whole_league | make_playable(players), sources)


def _warn_if_unsettled(league: League, report: Report) -> None:
    if league.miss is not None and league.miss > parameters()["solver"]["settled_within"]:
        year = league.season.year or "this season"
        message = (
            f"The solver did not settle for {year}: a regular's card may miss his record by "
            f"{league.miss:.1f} per 600 before rounding."
        )
        remedy = "The cards can be played; `statcards check` shows whose are off."
        report.warn(Problem("not-settled", message, remedy))
