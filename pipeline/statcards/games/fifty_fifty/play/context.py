"""What a set needs to be played, besides its cards: charts, line-ups and rotations."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from statcards.cardset.frames import to_cards
from statcards.cardset.model import Card
from statcards.games.fifty_fifty.play.basis import with_play_basis
from statcards.games.fifty_fifty.play.chart_making import make_charts
from statcards.games.fifty_fifty.play.grades import (
    AVERAGE,
    WORST,
    Numbers,
    in_force,
    shipped_numbers,
)
from statcards.games.fifty_fifty.play.lineups import bats_as_pitcher, suggestions
from statcards.games.fifty_fifty.play.rates import PLACES, LeagueGroup, league_groups
from statcards.games.fifty_fifty.play.ratings import play_ratings
from statcards.sports.baseball.history import NO_YEAR
from statcards.sports.baseball.model import UNASSIGNED, Season
from statcards.sports.baseball.players import Players


def play_context(
    cards: Sequence[Card], season: Season, groups: Sequence[LeagueGroup], numbers: Numbers
) -> dict[str, Any]:
    """`charts` and `teams` for a season's rated cards."""
    teams = _teams(cards, season.year or NO_YEAR, numbers)
    for code, errors, double_plays in season.teams.select("team", "e", "dp").iter_rows():
        if code in teams:
            real = {"e": errors, "dp": double_plays}
            teams[code] = {key: count for key, count in real.items() if count} | teams[code]
    charts = [make_charts(group, _unrated_fielder(cards), numbers) for group in groups]
    return {"charts": charts, "teams": teams}


def career_context(
    cards: Sequence[Card],
    groups: Sequence[LeagueGroup],
    time: Mapping[int, float],
    numbers: Numbers,
) -> dict[str, Any]:
    """One set of charts, from the major leagues' rates weighted by each year's playing `time`."""
    rates = {group.year: group.rates for group in reversed(groups)}
    mean = {}
    for name in dict.fromkeys(name for year in time for name in rates[year]):
        weights = {year: max(n, 1e-9) for year, n in time.items() if name in rates[year]}
        total = sum(rates[year][name] * weight for year, weight in weights.items())
        mean[name] = round(total / sum(weights.values()), PLACES)
    charts = make_charts(LeagueGroup((), mean), _unrated_fielder(cards), numbers)
    return {"charts": [charts], "teams": _teams(cards, NO_YEAR, numbers)}


def _unrated_fielder(cards: Sequence[Card]) -> str:
    """A man out of position is the worst of fielders, unless the statistics name no positions."""
    batters = [card for card in cards if card["role"] == "batter" and not bats_as_pitcher(card)]
    placed = sum("fielding" in card["ratings"] for card in batters)
    return WORST if placed * 2 > len(batters) else AVERAGE


def _teams(cards: Sequence[Card], year: int, numbers: Numbers) -> dict[str, dict[str, Any]]:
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


def _uses_designated_hitter(roster: Sequence[Card], year: int, numbers: Numbers) -> bool:
    """By the rule of most of its players' league; elsewhere, if one of them was mainly a DH."""
    league = Counter(card.get("league") for card in roster).most_common(1)[0][0]
    spans = numbers["history"]["designated_hitter"].get(league)
    if spans and year != NO_YEAR:
        return in_force(spans, year)
    return any((card.get("positions") or [""])[0] == "DH" for card in roster)


def make_playable(players: Players) -> dict[str, Any]:
    numbers = shipped_numbers()
    groups = league_groups(players.season, numbers)
    for pool in (players.batters, players.pitchers):
        based = to_cards(with_play_basis(pool.frame, pool, groups, numbers))
        for card, other in zip(pool.cards, based, strict=True):
            card["basis"] |= other.get("basis", {})
            card["ratings"] |= play_ratings(card)
    cards = [*players.batters.cards, *players.pitchers.cards]
    return play_context(cards, players.season, groups, numbers)


def spanning_context(cards: Sequence[Card], yearly: Sequence[tuple[Any, float]]) -> dict[str, Any]:
    groups = [LeagueGroup((), charts[0]["rates"], n) for n, (charts, _) in enumerate(yearly)]
    time = {n: weight for n, (_, weight) in enumerate(yearly)}
    return career_context(cards, groups, time, shipped_numbers())
