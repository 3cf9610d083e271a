"""What a set needs to be played, besides its cards: charts, line-ups and rotations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.card import AVERAGE, WORST
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play.chart_making import make_charts
from statcards.games.fifty_fifty.play.lineups import bats_as_pitcher, suggestions
from statcards.games.fifty_fifty.play.rates import PLACES, LeagueGroup
from statcards.names import grouped
from statcards.sports.baseball.card import league_of, positions_of
from statcards.sports.baseball.history import NO_YEAR
from statcards.sports.baseball.model import UNASSIGNED, Season


def play_context(
    cards: Sequence[Card], season: Season, groups: Sequence[LeagueGroup], numbers: Numbers
) -> dict[str, Any]:
    """`charts` and `teams` for a season's rated cards."""
    teams = _teams(cards, season.year or NO_YEAR)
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
    return {"charts": [charts], "teams": _teams(cards, NO_YEAR)}


def suggest_again(cardset: CardSet) -> None:
    """Line-ups and rotations, once cards have changed teams."""
    year, teams = cardset.context.get("year"), cardset.context["teams"]
    for facts in teams.values():
        facts.pop("lineup", None)
        facts.pop("rotation", None)
    for code, usual in _teams(cardset.cards, year if isinstance(year, int) else NO_YEAR).items():
        roster = [card for card in cardset.cards if card["team"] == code]
        keeps_its_rule = "dh" in teams[code] and "league" in teams[code]
        teams[code] |= suggestions(roster, teams[code]["dh"]) if keeps_its_rule else usual


def _unrated_fielder(cards: Sequence[Card]) -> str:
    """A man out of position is the worst of fielders, unless the statistics name no positions."""
    batters = [card for card in cards if card["role"] == "batter" and not bats_as_pitcher(card)]
    placed = sum("fielding" in card["ratings"] for card in batters)
    return WORST if placed * 2 > len(batters) else AVERAGE


def _teams(cards: Sequence[Card], year: int) -> dict[str, dict[str, Any]]:
    rosters = grouped(cards, lambda card: card["team"])
    rosters.pop(UNASSIGNED, None)
    teams = {}
    for code, roster in rosters.items():
        suggested = suggestions(roster, _uses_designated_hitter(roster, year))
        dh = any(entry["position"] == "DH" for entry in suggested.get("lineup", ()))
        teams[code] = {"dh": dh} | suggested
    return teams


def _uses_designated_hitter(roster: Sequence[Card], year: int) -> bool:
    """By the rule of most of its players' league; elsewhere, if one of them was mainly a DH."""
    league = Counter(league_of(card) for card in roster).most_common(1)[0][0]
    if league in ("AL", "NL") and year != NO_YEAR:
        return year >= 1973 if league == "AL" else year == 2020 or year >= 2022
    return any(positions_of(card)[:1] == ["DH"] for card in roster)
