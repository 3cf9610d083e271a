"""The ratings for play: fielding, running, stealing and endurance.

`play_ratings(card)` needs only the card's `role`, `positions`, `stats` and these keys of `basis`:

    games     {position: games}, where they are known
    fielding  {position: [chances, errors, his league's errors per chance]}; the outfield is OF
    running   his league's [steals per time on first, triples per double or triple,
              runs per time on base, share of steals that succeed]

For a career, give the card its summed `stats` and its `positions`, and then:

    card["basis"] |= merged_basis(yearly_cards)
    card["ratings"] |= play_ratings(card)

and take the set's charts and line-ups from `play.context.spanning_context`.
"""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from math import log
from typing import Any, NamedTuple

import polars as pl

from statcards.cardset.frames import to_cards
from statcards.cardset.game import flatten
from statcards.cardset.model import Card
from statcards.games.baseball import figure, playing_time
from statcards.games.fifty_fifty.play.grades import (
    AVERAGE,
    GRADES,
    clamp,
    fielded_as,
    shipped_numbers,
)
from statcards.games.fifty_fifty.play.rates import PLACES
from statcards.rounding import round_half_up

Outings = dict[str, tuple[int, float]]


class LeagueRunning(NamedTuple):
    """A card's `basis.running`."""

    steals: float
    triples: float
    runs: float
    success: float


class Sign(NamedTuple):
    """A sign of speed: his count, and an average runner's in the same opportunities."""

    his: float
    expected: float


def play_ratings(card: Card) -> dict[str, Any]:
    ratings: dict[str, Any] = {}
    if grades := {at: fielding_grade(card, at) for at in graded_positions(card)}:
        ratings["fielding"] = grades
    if card["role"] == "pitcher":
        ratings["endurance"] = endurance(card)
    elif "running" in card.get("basis", {}):
        ratings |= {"running": running_grade(card), "stealing": stealing(card)}
    return ratings


def with_play_ratings(frame: pl.DataFrame) -> pl.DataFrame:
    rated = [flatten(play_ratings(card), "ratings.") for card in to_cards(frame)]
    return frame.with_columns(pl.DataFrame(rated, infer_schema_length=None))


def graded_positions(card: Card) -> list[str]:
    """A pitcher fields by his pitching card, so a batting card has no grade at P."""
    if card["role"] == "pitcher":
        return ["P"]
    return [position for position in card.get("positions") or () if position not in ("P", "DH")]


def fielding_record(card: Card, position: str) -> Sequence[float] | None:
    records: dict[str, Sequence[float]] = card.get("basis", {}).get("fielding", {})
    return records.get(fielded_as(position))


def error_ratio(record: Sequence[float]) -> float:
    chances, errors, league_rate = record
    ballast: int = shipped_numbers()["fielding"]["ballast"]
    return (errors + ballast) / (chances * league_rate + ballast)


def fielding_grade(card: Card, position: str) -> str:
    record = fielding_record(card, position)
    if record is None:
        return AVERAGE
    return GRADES[
        bisect_left([*shipped_numbers()["fielding"]["limits"].values()], error_ratio(record))
    ]


def _count(card: Card, name: str) -> float:
    return figure(card, name) or 0


def times_on_first(card: Card) -> float:
    long_hits = _count(card, "doubles") + _count(card, "triples") + _count(card, "hr")
    return max(_count(card, "h") - long_hits, 0) + _count(card, "bb") + _count(card, "hbp")


def signs_of_speed(card: Card) -> dict[str, Sign]:
    """Only those that were recorded for him."""
    league, stats = LeagueRunning(*card["basis"]["running"]), card["stats"]
    on_first, long_hits = times_on_first(card), _count(card, "doubles") + _count(card, "triples")
    signs = {}
    if stats.get("sb") is not None:
        signs["steals"] = Sign(stats["sb"], on_first * league.steals)
    if stats.get("triples") is not None:
        signs["triples"] = Sign(stats["triples"], long_hits * league.triples)
    if stats.get("r") is not None:
        runs = max(stats["r"] - _count(card, "hr"), 0)
        signs["runs"] = Sign(runs, (on_first + long_hits) * league.runs)
    return signs


def sign_score(name: str, sign: Sign) -> float:
    weight, ballast = (shipped_numbers()["running"][name][key] for key in ("weight", "ballast"))
    return float(weight * log((sign.his + ballast) / (sign.expected + ballast)))


def speed_score(card: Card) -> float:
    return sum(sign_score(name, sign) for name, sign in signs_of_speed(card).items())


def running_grade(card: Card) -> str:
    score = speed_score(card)
    return GRADES[sum(score < limit for limit in shipped_numbers()["running"]["limits"].values())]


def expected_success(card: Card) -> float:
    """The league's rate, lowered for one who seldom ran."""
    rule, league = shipped_numbers()["stealing"], LeagueRunning(*card["basis"]["running"])
    if (stolen := card["stats"].get("sb")) is None:
        return league.success
    frequency = stolen / max(times_on_first(card) * league.steals, 1)
    shift: float = rule["idle_penalty"] * (min(frequency, 1) - 1)
    return league.success + shift


def stealing(card: Card) -> int:
    rule, success = shipped_numbers()["stealing"], expected_success(card)
    stolen, caught = card["stats"].get("sb"), card["stats"].get("cs")
    if stolen is not None and caught is not None:
        success = (stolen + rule["ballast"] * success) / (stolen + caught + rule["ballast"])
    return round_half_up(clamp(100 * success, rule["lowest"], rule["highest"]))


def outings(card: Card) -> Outings:
    """His games and average batters faced, as starter and as reliever. Empty if not recorded."""
    rule, stats, faced = shipped_numbers()["endurance"], card["stats"], playing_time(card)
    starts = stats.get("gs")
    games = max(stats.get("g") or 0, starts or 0)
    if not games:
        return {}
    if starts is None:
        starts = games if faced / games >= rule["starter_outing"] else 0
    a_start = faced / (starts + (games - starts) * rule["relief_length"])
    both = {
        "starter": (starts, a_start),
        "reliever": (games - starts, a_start * rule["relief_length"]),
    }
    return {role: outing for role, outing in both.items() if outing[0]}


def endurance(card: Card) -> dict[str, int]:
    rule, batters = shipped_numbers()["endurance"], {}
    for role, (games, average) in outings(card).items():
        finished = min(_count(card, "cg") / games, 1) if role == "starter" else 0
        limit = round_half_up(average + rule[role] + rule["finisher"] * finished)
        batters[role] = min(limit, rule["most"])
    basis = card.get("basis", {})
    if "starter" in batters and "regular_starters" in basis:
        starts, (a_start, completed) = card["stats"]["gs"], basis["regular_starters"]
        if starts <= max(rule["spot_starts"], rule["spot_share"] * card["stats"].get("g", 0)):
            regular = round_half_up(a_start + rule["starter"] + rule["finisher"] * completed)
            batters["starter"] = min(batters["starter"], regular)
    length = basis.get("innings", 9) / 9
    return batters or {role: round_half_up(n * length) for role, n in rule["usual"].items()}


def merged_basis(yearly: Sequence[Card]) -> dict[str, Any]:
    """The play basis of one player's career in one role, from his yearly cards.

    Counts are added, and each league rate is weighted by his opportunities in that year.
    """
    games: Counter[str] = Counter()
    fielding: dict[str, tuple[float, float, float]] = {}
    for card in yearly:
        games.update(card["basis"].get("games", {}))
        for position, (chances, errors, rate) in card["basis"].get("fielding", {}).items():
            before = fielding.get(position, (0, 0, 0))
            fielding[position] = before[0] + chances, before[1] + errors, before[2] + chances * rate
    basis = {
        "games": dict(games.most_common()),
        "fielding": {at: [n, e, round(due / n, PLACES)] for at, (n, e, due) in fielding.items()},
        "running": _merged_running([card for card in yearly if "running" in card["basis"]]),
    }
    return {key: value for key, value in basis.items() if value}


def _merged_running(yearly: Sequence[Card]) -> list[float]:
    weights = [max(times_on_first(card), 1) for card in yearly]
    return [
        round(sum(w * rate for w, rate in zip(weights, rates, strict=True)) / sum(weights), 3)
        for rates in zip(*(card["basis"]["running"] for card in yearly), strict=True)
    ]
