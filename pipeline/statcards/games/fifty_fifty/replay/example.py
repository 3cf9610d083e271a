"""An inning that the replay played with the set's own cards, to print as an example."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import Any

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.play.lineups import BATTING_ORDER
from statcards.games.fifty_fifty.replay.engine import Ballgame
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.fifty_fifty.replay.story import Narrator
from statcards.games.options import ReplayOptions
from statcards.problems import InputError, Report

BATTERS = 5  # with the pitcher, their cards fill the page
TRIES = 150
# What an inning can teach, and how much each is worth in choosing one.
LESSONS = {"check": 3, "single": 3, "infield": 3, "outfield": 1, "errors": 1}
RUN, ENOUGH = 2, 11  # enough is a check, both charts and a run
Inning = tuple[list[Card], list[dict[str, Any]]]  # the pitcher's and the batters' cards; the plays


def best_inning(cardset: CardSet, teams: Iterable[list[Card]]) -> Inning:
    """The first team that can play bats against the second, or else against its own pitcher."""
    best: Inning = [], []
    most, leagues = -1, [*islice(_playable(cardset, teams), 2)]
    if not leagues:
        return best
    (away,), (home,) = leagues[0].clubs(), leagues[-1].clubs()
    home.park = None
    for seed in range(TRIES):
        for man in away.batters:  # no calls, and the same nine start each time
            man.bunt_rate = man.walk_rate = man.steal_rate = man.trips = 0
        narrator = Narrator()
        game = Ballgame(away, home, leagues[-1].rules_at(home), Random(seed).random, narrator)
        # Later tries start further down the order, where more cards have checks.
        game.away.turn = first = seed * (BATTING_ORDER - BATTERS + 1) // TRIES
        cards = [game.home.outing.pitcher.card, *(man.card for man in game.away.order[first:])]
        try:
            game.half_inning(game.away, game.home)
        except InputError:  # it would never end
            return [], []
        plays, seen = narrator.halves[0]["plays"], narrator.looked_at
        worth = sum(LESSONS.get(each, 0) for each in seen) + (RUN if game.away.runs else 0)
        # Only one with a row for each batter, and none for a wild pitch or a new pitcher.
        if worth > most and len(plays) == game.home.outing.faced <= BATTERS:
            most, best = worth, (cards[: len(plays) + 1], plays)
        if most >= ENOUGH:
            break
    return best


def _playable(cardset: CardSet, teams: Iterable[list[Card]]) -> Iterator[League]:
    for cards in teams:
        try:
            league = League(replace(cardset, cards=cards), ReplayOptions(), Report())
        except InputError:
            continue
        if len(league.clubs()) == 1:
            yield league
