"""A page with an inning that the replay played with the set's own cards, and those cards."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

from statcards.cardset.model import Card, CardSet
from statcards.games.fifty_fifty.design.pages import numbers_of
from statcards.games.fifty_fifty.play.grades import Numbers
from statcards.games.fifty_fifty.play.lineups import BATTING_ORDER
from statcards.games.fifty_fifty.replay.engine import Ballgame, EndlessInningError
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.fifty_fifty.replay.story import Narrator
from statcards.games.options import ReplayOptions
from statcards.problems import InputError, Report
from statcards.render.design import GREY, Column, Page, Style, Table
from statcards.render.layout.scene import Scene

ACROSS, DOWN = 3, 2
BATTERS = ACROSS * DOWN - 1
TRIES = 150
# What an inning can teach, and how much each is worth in choosing one.
LESSONS = {"check": 3, "single": 3, "infield": 3, "run": 2, "outfield": 1, "errors": 1}
ENOUGH = 11  # a check, both charts and a run
SIZE, GAP = 8.5, 8


class _Inning(NamedTuple):
    worth: int
    cards: list[Card]  # the pitcher's, then the batters'
    rows: list[tuple[str, str, str, str]]


def example_page(scene: Scene) -> list[Page]:
    """There is none if no team in the set can take the field."""
    cardset = scene.printing.cardset
    if not cardset.edition:  # as in a diff: a new edition is no reason to reprint an example
        return []
    teams = list(scene.printing.groups.values())
    if not (inning := _best_inning(cardset, teams, numbers_of(scene))):
        return []
    page = scene.printing.page("An example inning").with_banner(cardset.title)
    where = ", in a neutral park" * ("parks" in cardset.context)
    words = (
        f"{inning.cards[0]['name']} is pitching{where}. A throw is written as the die, the card "
        "number and the play number. Follow each one on the cards below, and on the page of charts."
    )
    used = page.canvas.paragraph(page.body, words, Style(SIZE + 1))
    columns = [
        Column("Batter", 2, face="bold", wrap=True),
        Column("Throw", 1.4),
        Column("How it is read", 6.8, wrap=True),
        Column("Then", 3.6, wrap=True),
    ]
    table, body = Table(columns, inning.rows, SIZE), page.body.cut_top(used + GAP)[1]
    top, room = body.cut_top(min(table.height(body.width), body.height / 2), GAP)
    table.draw(page.canvas, top)
    places = [cell for row in room.rows(DOWN, GAP) for cell in row.columns(ACROSS, GAP)]
    for card, place in zip(inning.cards, places, strict=False):
        front = scene.front(card)
        scale = min(place.width / front.size.width, place.height / front.size.height, 1)
        left = place.x + (place.width - scale * front.size.width) / 2
        page.canvas.box(page.canvas.place(front, left, place.y, scale), stroke=GREY, weight=0.5)
    return [page]


def _best_inning(cardset: CardSet, teams: list[list[Card]], numbers: Numbers) -> _Inning | None:
    """The first team that can play bats against the second, or else against its own pitcher."""
    leagues = [*islice(_playable(cardset, teams, numbers), 2)]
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
        except EndlessInningError:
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


def _playable(cardset: CardSet, teams: list[list[Card]], numbers: Numbers) -> Iterator[League]:
    for cards in teams:
        try:
            league = League(replace(cardset, cards=cards), numbers, ReplayOptions(), Report())
        except InputError:
            continue
        if len(league.clubs()) == 1:
            yield league


def _rows(narrator: Narrator) -> Iterator[tuple[str, str, str, str]]:
    for play in narrator.halves[0]["plays"]:
        yield play["batter"], play["throw"], " ".join(play["rolls"]), play["then"]
