"""What a set needs to be played, besides its cards: charts, line-ups and rotations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.card import AVERAGE, WORST
from statcards.games.fifty_fifty.choices import Numbers
from statcards.games.fifty_fifty.play.charts import Charts
from statcards.games.fifty_fifty.play.inning import AverageInning
from statcards.games.fifty_fifty.play.lineups import bats_as_pitcher, suggestions
from statcards.games.fifty_fifty.play.rates import PLACES, LeagueGroup, Rates
from statcards.names import grouped
from statcards.sports.baseball.averages import MAJOR_LEAGUES
from statcards.sports.baseball.card import league_of, positions_of
from statcards.sports.baseball.model import UNASSIGNED, Season

FIRST_EXTRA_INNINGS_RUNNER = 2020


def play_context(
    cards: Sequence[Card], season: Season, groups: Sequence[LeagueGroup], numbers: Numbers
) -> dict[str, Any]:
    """`charts` and `teams` for a season's rated cards."""
    teams = suggested_teams(cards, season.year)
    for code, errors, double_plays in season.teams.select("team", "e", "dp").iter_rows():
        if code in teams:
            real = {"e": errors, "dp": double_plays}
            teams[code] = {key: count for key, count in real.items() if count} | teams[code]
    charts = [make_charts(group, _unrated_fielder(cards), numbers) for group in groups]
    return {"charts": charts, "teams": teams}


def mean_charts(
    cards: list[Card], groups: list[LeagueGroup], time: Mapping[int, float], numbers: Numbers
) -> Charts:
    """From the major leagues' rates, weighted by each year's playing `time`."""
    rates = {group.year: group.rates for group in reversed(groups)}
    mean = {}
    for name in dict.fromkeys(name for year in time for name in rates[year]):
        weights = {year: max(n, 1e-9) for year, n in time.items() if name in rates[year]}
        total = sum(rates[year][name] * weight for year, weight in weights.items())
        mean[name] = round(total / sum(weights.values()), PLACES)
    return make_charts(LeagueGroup((), mean), _unrated_fielder(cards), numbers)


def make_charts(group: LeagueGroup, unrated_fielder: str, numbers: Numbers) -> Charts:
    is_major = any(league in MAJOR_LEAGUES for league in group.leagues)
    charts: Charts = {
        "leagues": [league for league in group.leagues if league],
        "innings": group.innings,
        "extra_innings_runner": is_major and group.year >= FIRST_EXTRA_INNINGS_RUNNER,
        "sacrifice_flies": _fly_scoring(group.rates, group.year),
        "unrated_fielder": unrated_fielder,
        "rates": group.rates,
        "defaults": list(group.defaults),
    }
    return charts | AverageInning(charts, numbers).charts()


def _fly_scoring(rates: Rates, year: int) -> str:
    """Which flies spare the batter an at-bat, so that averages compare with the real ones."""
    if "sacrifice_flies" in rates:
        return "separate"
    if 1926 <= year <= 1930:
        return "advancing"
    return "scoring" if 1908 <= year <= 1925 or year == 1939 else "none"


def _unrated_fielder(cards: Sequence[Card]) -> str:
    """A man out of position is the worst of fielders, unless the statistics name no positions."""
    batters = [card for card in cards if card["role"] == "batter" and not bats_as_pitcher(card)]
    placed = sum("fielding" in card["ratings"] for card in batters)
    return WORST if placed * 2 > len(batters) else AVERAGE


def suggest_again(cardset: CardSet, keeps_its_rule: str) -> None:
    """Line-ups and rotations, once cards have changed. A team with that key keeps its DH rule."""
    teams = cardset.context["teams"]
    rules = {code: team.get("dh") for code, team in teams.items() if keeps_its_rule in team}
    suggested = suggested_teams(cardset.cards, cardset.context.get("year"), rules)
    for code, facts in teams.items():
        kept = {key: each for key, each in facts.items() if key not in ("lineup", "rotation")}
        teams[code] = kept | suggested.get(code, {})


def suggested_teams(
    cards: Sequence[Card], year: object = None, dh_rules: Mapping[str, bool] | None = None
) -> dict[str, dict[str, Any]]:
    """Each team's line-up and rotation, and whether it has a `dh`, unless `dh_rules` says."""
    rosters, teams = grouped(cards, lambda card: card["team"]), {}
    for code in (code for code in rosters if code != UNASSIGNED):
        rule = (dh_rules or {}).get(code)
        its = suggestions(rosters[code], _has_dh(rosters[code], year) if rule is None else rule)
        dh = any(entry["position"] == "DH" for entry in its.get("lineup", ()))
        teams[code] = {"dh": dh if rule is None else rule} | its
    return teams


def _has_dh(roster: Sequence[Card], year: object) -> bool:
    """By the rule of most of its players' league; elsewhere, if one of them was mainly a DH."""
    league = Counter(league_of(card) for card in roster).most_common(1)[0][0]
    if league in ("AL", "NL") and isinstance(year, int):
        return year >= 1973 if league == "AL" else year == 2020 or year >= 2022
    return any(positions_of(card)[:1] == ["DH"] for card in roster)
