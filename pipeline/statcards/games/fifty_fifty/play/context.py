"""Making a season's cards playable: their basis and ratings, and the set's charts and line-ups."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import polars as pl

from statcards.cardset.model import Card
from statcards.games.fifty_fifty.play.chart_making import make_charts
from statcards.games.fifty_fifty.play.charts import Charts
from statcards.games.fifty_fifty.play.grades import (
    AVERAGE,
    WORST,
    Numbers,
    fielded_as,
    in_force,
    shipped_numbers,
)
from statcards.games.fifty_fifty.play.lineups import bats_as_pitcher, suggestions
from statcards.games.fifty_fifty.play.rates import (
    REGULATION_INNINGS,
    LeagueGroup,
    league_groups,
    with_chances,
)
from statcards.games.fifty_fifty.play.ratings import LeagueRunning, graded_positions, play_ratings
from statcards.sports.baseball.career import weighted_mean
from statcards.sports.baseball.model import ROLES, UNASSIGNED, Season
from statcards.sports.baseball.players import Players


def make_playable(players: Players) -> dict[str, Any]:
    """Add to the rated cards in place. Returns `charts` and `teams` for the set's context."""
    season, numbers = players.season, shipped_numbers()
    groups = league_groups(season, numbers)
    _give_basis(players, groups)
    cards = [*players.batters.cards, *players.pitchers.cards]
    for card in cards:
        card["ratings"] |= play_ratings(card)
    charts = [make_charts(group, season.year, _unrated_fielder(cards), numbers) for group in groups]
    teams = _teams(cards, season.year, numbers)
    for code, errors, double_plays in season.teams.select("team", "e", "dp").iter_rows():
        if code in teams:
            real = {"e": errors, "dp": double_plays}
            teams[code] = {key: count for key, count in real.items() if count} | teams[code]
    return {"charts": charts, "teams": teams}


def spanning_context(
    cards: Sequence[Card], yearly: Sequence[tuple[Sequence[Charts], float]]
) -> dict[str, Any]:
    """`charts` and `teams` for rated cards that span years, such as careers.

    `yearly` pairs each year's `context["charts"]` with a weight, such as the plate appearances
    that the set draws from that year. The one set of charts is figured from the mean rates of each
    year's first charts, which are the major leagues'.
    """
    rates = weighted_mean(
        [charts[0]["rates"] for charts, _ in yearly], [max(weight, 1e-9) for _, weight in yearly]
    )
    numbers = shipped_numbers()
    group = LeagueGroup((), rates, (), REGULATION_INNINGS, {})
    charts = make_charts(group, None, _unrated_fielder(cards), numbers)
    return {"charts": [charts], "teams": _teams(cards, None, numbers)}


def _unrated_fielder(cards: Sequence[Card]) -> str:
    """A man out of position is the worst of fielders, unless the statistics name no positions."""
    batters = [card for card in cards if card["role"] == "batter" and not bats_as_pitcher(card)]
    placed = sum("fielding" in card["ratings"] for card in batters)
    return WORST if placed * 2 > len(batters) else AVERAGE


def _teams(cards: Sequence[Card], year: int | None, numbers: Numbers) -> dict[str, dict[str, Any]]:
    rosters = defaultdict(list)
    for card in cards:
        rosters[card["team"]].append(card)
    rosters.pop(UNASSIGNED, None)
    teams = {}
    for code, roster in rosters.items():
        suggested = suggestions(roster, _uses_designated_hitter(roster, year, numbers))
        dh = any(entry["position"] == "DH" for entry in suggested.get("lineup", ()))
        teams[code] = {"dh": dh} | suggested
    return teams


def _uses_designated_hitter(roster: Sequence[Card], year: int | None, numbers: Numbers) -> bool:
    """By the rule of most of its players' league; elsewhere, if one of them was mainly a DH."""
    league = Counter(card.get("league") for card in roster).most_common(1)[0][0]
    spans = numbers["history"]["designated_hitter"].get(league)
    if spans and year is not None:
        return in_force(spans, year)
    return any((card.get("positions") or [""])[0] == "DH" for card in roster)


def _give_basis(players: Players, groups: Sequence[LeagueGroup]) -> None:
    games, fielding = _games(players.season), _fielding(players.season)
    group_of = {league: group for group in groups for league in group.leagues}
    running = {league: LeagueRunning.of(group.rates) for league, group in group_of.items()}
    for side in map(players.side, ROLES):
        whose = side.stints.group_by("card", maintain_order=True).agg(pl.last("player"))["player"]
        for card, player in zip(side.cards, whose, strict=True):
            league, basis = card.get("league"), card["basis"]
            if side.role == "batter":
                basis["running"] = list(running[league])
                if not card.get("pooled") and games.get(player):
                    basis["games"] = {
                        at: n for at in card["positions"] if (n := games[player].get(at))
                    }
            if records := _records(card, fielding.get(player, {}), group_of[league].error_rates):
                basis["fielding"] = records


def _records(
    card: Card, fielded: Mapping[str, tuple[int, int]], league: Mapping[str, float]
) -> dict[str, list[float]]:
    positions = map(fielded_as, graded_positions(card))
    return {
        at: [*fielded[at], round(league[at], 4)]
        for at in positions
        if at in fielded and at in league
    }


def _games(season: Season) -> dict[str, dict[str, int]]:
    games: dict[str, dict[str, int]] = defaultdict(dict)
    totals = season.positions.drop_nulls("g").group_by("player", "position").agg(pl.sum("g"))
    for player, position, count in totals.iter_rows():
        games[player][position] = count
    return games


def _fielding(season: Season) -> dict[str, dict[str, tuple[int, int]]]:
    records: dict[str, dict[str, tuple[int, int]]] = defaultdict(dict)
    totals = with_chances(season.fielding).group_by("player", "position")
    for player, position, chances, errors in totals.agg(pl.sum("chances", "e")).iter_rows():
        records[player][position] = chances, errors
    return records
