"""A card's ratings from its own figures and basis. Only h and w have a published meaning."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from statcards.cardset.model import Card
from statcards.games.baseball import figure, playing_time
from statcards.games.time_travel.fielding import fielding
from statcards.games.time_travel.parameters import PARAMETERS, PUBLISHED
from statcards.games.time_travel.rolls import potential
from statcards.rounding import round_half_up
from statcards.sports.baseball import worth

HARD_LUCK = "HARD-LUCK"
RANKS = (HARD_LUCK, "STANDARD", "TOUGH", "ACE")
INJURIES = ("D", "C", "B", "A")
# For a file without games: what a start and a day's batting usually come to.
USUAL_OUTS_A_START = 18
USUAL_PA_A_GAME = 4


def _count(card: Card, name: str) -> float:
    return float(figure(card, name) or 0)


def is_pitchers_batting(card: Card) -> bool:
    """Such a card takes no place on the roster, and so has no salary."""
    return card["role"] == "batter" and card.get("positions") == ["P"]


def starts(card: Card) -> float:
    """Where starts were not recorded, a pitcher who averaged four innings was a starter."""
    if figure(card, "gs") is not None:
        return _count(card, "gs")
    outs, games = _count(card, "outs"), _count(card, "g")
    if not games:
        return outs // USUAL_OUTS_A_START
    return games if outs >= games * USUAL_OUTS_A_START * 2 / 3 else 0


def reliefs(card: Card) -> float:
    return max(0, _count(card, "g") - starts(card))


def era_ratio(card: Card) -> float:
    """His ERA over his league's, steadied with some league-average innings."""
    usual, more = card["basis"]["league"]["era"] / 27, PARAMETERS["rank"]["steadying_outs"]
    his = (_count(card, "er") + usual * more) / (_count(card, "outs") + more)
    return round(float(his / usual), 4) if usual else 1


def rank(card: Card) -> str:
    ratio, limits = era_ratio(card), card["basis"]["ranks"]
    if ratio >= limits["hard_luck"]:
        return HARD_LUCK
    return "ACE" if ratio <= limits["ace"] else "TOUGH" if ratio <= limits["tough"] else "STANDARD"


def outs_a_start(card: Card) -> float:
    in_relief: float = reliefs(card) * PARAMETERS["workhorse"]["outs_a_relief"]
    return max(0, _count(card, "outs") - in_relief) / starts(card) if starts(card) else 0


def is_workhorse(card: Card) -> bool:
    rules = PARAMETERS["workhorse"]
    is_starter = starts(card) >= max(rules["fewest_starts"], reliefs(card))
    return bool(is_starter and outs_a_start(card) >= rules["outs_a_start"])


def team_games(card: Card) -> float:
    return float(max(card["basis"]["team_games"], 1))


def seasons(card: Card) -> float:
    """His teams' games, as seasons of 162."""
    rules = PARAMETERS["season"]
    return float(max(team_games(card), rules["fewest_games"]) / rules["games"])


def runs_a_season(card: Card, points: Mapping[str, int]) -> float:
    """Above a replacement. `points` are his fielding points, his main position first."""
    league, rules = card["basis"]["league"], PARAMETERS["salary"]
    if card["role"] == "pitcher":
        runs = worth.pitcher_worth(_count(card, "er"), _count(card, "outs"), league["era"] / 27)
    else:
        made, time = worth.batting_runs(lambda name: _count(card, name)), playing_time(card)
        glove = next(iter(points.values()), 0) * rules["runs_a_fielding_point"]
        runs = (
            worth.batter_worth(made, time, league["runs"]) + glove * time / rules["full_season_pa"]
        )
    return float(runs / seasons(card))


def top_salary(role: str) -> float:
    ours = PARAMETERS["salary"]["best_batter"]
    return float(PUBLISHED["best_pitcher_salary"] if role == "pitcher" else ours)


def salary(runs: float, role: str) -> float:
    """In millions."""
    rules = PARAMETERS["salary"]
    steps = round_half_up(runs / rules["runs_a_million"][role] / rules["step"])
    return float(min(max(steps * rules["step"], rules["least"]), top_salary(role)))


def share_played(card: Card) -> float:
    """Of his team's games. A pitcher is counted in on the days that he rests."""
    rules = PARAMETERS["injury"]
    if card["role"] == "pitcher":
        games = starts(card) * rules["games_a_start"] + reliefs(card) * rules["games_a_relief"]
    else:
        games = _count(card, "g") or playing_time(card) / USUAL_PA_A_GAME
        games *= rules["catcher_credit"] if card.get("positions", [])[:1] == ["C"] else 1
    return float(games / team_games(card))


def injury(card: Card) -> str:
    share, letters = share_played(card), PARAMETERS["injury"]["letters"]
    return next((letter for letter, least in letters.items() if share >= least), INJURIES[0])


def ratings(card: Card) -> dict[str, Any]:
    rated = potential(card)
    if is_pitchers_batting(card):
        return rated
    if card["role"] == "pitcher":
        rated |= {"rank": rank(card), "workhorse": is_workhorse(card)}
    glove = fielding(card)
    pay = salary(runs_a_season(card, glove["fielding"]), card["role"])
    return rated | {"salary": pay, **glove, "injury": injury(card)}
