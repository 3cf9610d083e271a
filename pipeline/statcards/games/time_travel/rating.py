"""A season's players, or careers, to finished cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from statcards.cardset.model import Card
from statcards.games.baseball import Rated, figure, playing_time
from statcards.games.time_travel import fielding, formula, rolls
from statcards.games.time_travel.basis import give_basis
from statcards.games.time_travel.parameters import PUBLISHED
from statcards.games.time_travel.putouts import added_up
from statcards.sports.baseball.career import Career, Summed
from statcards.sports.baseball.players import Players


def rate_season(players: Players) -> Rated:
    players = give_basis(players)
    return _rated([*players.batters.cards, *players.pitchers.cards], PUBLISHED["season_budget"])


def rate_career(career: Career) -> Rated:
    sums = career.add_up(give_basis)
    for each in sums:
        each.card["basis"] = _career_basis(each)
    return _rated([each.card for each in sums], PUBLISHED["all_time_budget"])


def _career_basis(career: Summed) -> dict[str, Any]:
    basis = {"league": career.mean(lambda part: part["basis"]["league"])}
    basis["team_games"] = _career_games(career.parts)
    if not formula.is_pitchers_batting(career.card):
        basis["fielding"] = added_up(part["basis"]["fielding"] for part in career.parts)
    if career.card["role"] == "pitcher":
        basis["ranks"] = career.mean(lambda part: part["basis"]["ranks"])
    return basis


def _career_games(parts: Sequence[Card]) -> int:
    """His teams' games, with each season weighted by his playing time.

    His trips a game then come out as those of his usual season, and a September call-up does not
    count as five months lost.
    """
    time: Counter[int] = Counter()
    for part in parts:
        time[part["year"]] += playing_time(part)
    games = {part["year"]: formula.team_games(part) for part in parts}
    weighted = sum(n * n / games[year] for year, n in time.items())
    return round(time.total() ** 2 / weighted if weighted else sum(games.values()))


def _rated(cards: list[Card], budget: int) -> Rated:
    for card in cards:
        card["ratings"] = formula.ratings(card)
        card["notes"] += _notes(card)
    return Rated(cards, context={"budget": budget})


def _notes(card: Card) -> Iterator[str]:
    if rolls.trips(card) <= 0:
        yield "No plate appearances to rate; these are league-average rolls."
    elif sum(max(0, rolls.exact_potential(card, name)) for name in "hw") > rolls.ROLLS + 0.5:
        yield f"His hits and walks came to more than {rolls.ROLLS} rolls and were cut to fit."
    if formula.is_pitchers_batting(card):
        return
    played = fielding.records(card)
    if any("plays" not in played[place] for place in card["ratings"]["fielding"]):
        yield "Fielding not recorded; he has a middling fielder's points."
    if card["role"] == "pitcher" and figure(card, "gs") is None:
        yield "Starts not recorded; estimated from his innings."
    elif card["role"] == "batter" and figure(card, "g") is None:
        yield "Games not recorded; estimated from his plate appearances."
