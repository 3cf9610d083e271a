"""An inning that the replay played with the set's own cards, to print as an example."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import islice
from random import Random
from typing import NamedTuple

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.play.lineups import BATTING_ORDER
from statcards.games.fifty_fifty.replay.engine import Ballgame
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.fifty_fifty.replay.story import Narrator
from statcards.games.options import ReplayOptions
from statcards.problems import InputError, Report
from statcards.render.layout.scene import Subject
from statcards.render.layout.subjects import NamedValues

BATTERS = 5  # with the pitcher, their cards fill the page
TRIES = 150
# What an inning can teach, and how much each is worth in choosing one.
LESSONS = {"check": 3, "single": 3, "infield": 3, "run": 2, "outfield": 1, "errors": 1}
ENOUGH = 11  # a check, both charts and a run


class _Inning(NamedTuple):
    worth: int
    cards: list[Card]  # the pitcher's, then the batters'
    rows: list[tuple[str, str, str, str]]


class Example(NamedValues):
    """It has nothing if no team in the set can take the field."""

    def of(self, subject: Subject) -> Mapping[str, object]:
        if not (inning := self._inning):
            return {}
        turns = (at for at, card in enumerate(inning.cards, 1) if card["id"] == subject.card["id"])
        return {
            "plays": inning.rows,
            "pitcher": inning.cards[0]["name"],
            "turn": next(turns, None),  # of this card among those that are printed with it
            "has_parks": "parks" in self.cardset.context,
        }

    @cached_property
    def _inning(self) -> _Inning | None:
        if not self.cardset.edition:  # as in a diff: a new edition is no reason to reprint it
            return None
        teams = [[each.card for each in team] for team in self.subjects.groups.values()]
        return _best_inning(self.cardset, teams)


def _best_inning(cardset: CardSet, teams: list[list[Card]]) -> _Inning | None:
    """The first team that can play bats against the second, or else against its own pitcher."""
    leagues = [*islice(_playable(cardset, teams), 2)]
    if not leagues:
        return None
    (away,), (home,) = leagues[0].clubs(), leagues[-1].clubs()
    for man in away.batters:
        man.bunt_rate = man.walk_rate = man.steal_rate = 0
    home.park = best = None
    for seed in range(TRIES):
        narrator = Narrator()
        game = Ballgame(away, home, leagues[-1].rules_at(home), Random(seed).random, narrator)
        # Later tries start further down the order, where more cards have checks.
        game.away.turn = first = seed * (BATTING_ORDER - BATTERS + 1) // TRIES
        cards = [game.home.outing.pitcher.card, *(man.card for man in game.away.order[first:])]
        try:
            game.half_inning(game.away, game.home)
        except InputError:  # it would never end
            return None
        for man in away.batters:
            man.trips = 0  # so that the same nine start again
        # Only one with a row for each batter, and none for a wild pitch or a new pitcher.
        if len(narrator.halves[0]["plays"]) == game.home.outing.faced <= BATTERS:
            seen = narrator.looked_at | ({"run"} if game.away.runs else set())
            worth = sum(LESSONS.get(each, 0) for each in seen)
            if not best or worth > best.worth:
                best = _Inning(worth, cards[: game.home.outing.faced + 1], [*_rows(narrator)])
            if worth >= ENOUGH:
                break
    return best


def _playable(cardset: CardSet, teams: list[list[Card]]) -> Iterator[League]:
    for cards in teams:
        try:
            league = League(replace(cardset, cards=cards), ReplayOptions(), Report())
        except InputError:
            continue
        if len(league.clubs()) == 1:
            yield league


def _rows(narrator: Narrator) -> Iterator[tuple[str, str, str, str]]:
    for play in narrator.halves[0]["plays"]:
        yield play["batter"], play["throw"], " ".join(play["rolls"]), play["then"]
