"""A season's players, or careers, to finished cards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from statcards.cardset.model import Card
from statcards.games.baseball import Rated, figure, playing_time
from statcards.games.calcu_ball import formula
from statcards.games.calcu_ball.defense import WITHOUT_FIELDING, team_defense
from statcards.games.calcu_ball.ties import Batter, distinct_ratings
from statcards.names import counted
from statcards.problems import Report
from statcards.rounding import round_half_up
from statcards.sports.baseball.averages import with_earned_runs
from statcards.sports.baseball.career import Career, Narrow, weighted_mean
from statcards.sports.baseball.model import UNASSIGNED
from statcards.sports.baseball.players import Players


def rate_season(players: Players, report: Report) -> Rated:
    players = with_earned_runs(players)
    cards = [*players.batters.cards, *players.pitchers.cards]
    return _rated(cards, team_defense(players.season), report)


def rate_career(career: Career, report: Report) -> Rated:
    defenses: dict[tuple[int | None, str], int] = {}

    def study(players: Players, narrow: Narrow) -> Players:
        for team, facts in team_defense(players.season).items():
            defenses[players.season.year, team] = facts["defense"]
        return narrow(with_earned_runs(players))

    sums = career.add_up(study)
    seasons: dict[str, list[Card]] = {}
    for each in sums:
        if each.card["role"] == "batter":
            each.card["basis"] = {"games": each.card["stats"].get("g", 0)}
        seasons.setdefault(each.card["team"], []).extend(each.parts)
    teams = {}
    for team, parts in seasons.items():
        played_with = [defenses.get((part["year"], part["team"])) for part in parts]
        if mean := weighted_mean(played_with, list(map(playing_time, parts))):
            teams[team] = {"defense": round_half_up(mean), "defense_mean": round(mean, 3)}
    return _rated([each.card for each in sums], teams, report)


def _rated(cards: list[Card], defenses: Mapping[str, dict[str, Any]], report: Report) -> Rated:
    teams: dict[str, list[Card]] = {}
    for card in cards:
        teams.setdefault(card["team"], []).append(card)
    for code, team in teams.items():
        if code != UNASSIGNED:
            _part_ties(sorted((c for c in team if c["role"] == "batter"), key=lambda c: c["id"]))
    for card in cards:
        card["ratings"] = formula.ratings(card)
        card["notes"] += _notes(card)
    if unknown := teams.keys() - defenses.keys() - {UNASSIGNED}:
        report.remark(
            f"No fielding is known for {counted(len(unknown), 'team')}: "
            f"team defense is taken as {WITHOUT_FIELDING}."
        )
    if any(card["role"] == "batter" for card in teams.get(UNASSIGNED, ())):
        report.remark("Batters of no known team may share a rating; --rosters gives them teams.")
    facts = {
        code: defenses.get(code, {"defense": WITHOUT_FIELDING})
        for code in teams
        if code != UNASSIGNED
    }
    return Rated(cards, context={"teams": facts})


def _part_ties(cards: list[Card]) -> None:
    batters = [
        Batter(formula.published_batting(c), formula.average(c), round(figure(c, "ab") or 0))
        for c in cards
    ]
    for card, batter, rating in zip(cards, batters, distinct_ratings(batters), strict=True):
        if rating != batter.rating:
            card.setdefault("basis", {})["move"] = rating - batter.rating


def _notes(card: Card) -> Iterable[str]:
    if card["role"] == "pitcher":
        if formula.era(card) is None:
            yield "He got nobody out, so he has no ERA and is rated 0."
        return
    if formula.average(card) is None:
        yield "No at-bats; he has the lowest batting rating that was free."
    elif card.get("basis", {}).get("move"):
        yield f"Batting moved from {formula.published_batting(card)} so that teammates differ."
    if figure(card, "sb") is None:
        yield "Stolen bases not recorded; speed is unrated."
