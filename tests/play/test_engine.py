from collections import Counter
from itertools import chain
from random import Random

import pytest

from play.ballpark import NUMBERS, teams_of
from statcards.games.fifty_fifty.replay.engine import Ballgame
from statcards.games.fifty_fifty.replay.league import League
from statcards.games.fifty_fifty.replay.lookup import ChartLookup
from statcards.problems import Report


class Umpire:
    """Counts the men who come up in each half-inning, and where they all went."""

    def __init__(self):
        self.halves = []

    def half_inning(self, game):
        self.halves.append(Counter())

    def called(self, game, call, name):
        self.halves[-1]["came up"] += call == "placed"

    def rolled(self, roll):
        pass

    def played(self, game, batter, result):
        half = self.halves[-1]
        half["came up"] += bool(result)
        half["runs"] += len(game.scored)
        half["outs"] = game.outs
        assert sorted(game.runners) == sorted(game.bases)
        assert len({runner.batter for runner in game.runners.values()}) == len(game.bases)
        if not game.is_over:
            assert half["came up"] == game.outs + half["runs"] + len(game.bases)


def total(men, name):
    return sum(man.tally[name] for man in men)


@pytest.mark.parametrize(
    ("year", "codes", "settings"),
    [
        (1876, ("CHN", "CN1"), {}),
        (1927, ("NYA", "PIT"), {"traded": "split", "pitcher_batting": "own"}),
        (1976, ("NYA", "CIN"), {"hits": "second-roll"}),
        (2024, ("NYA", "LAN"), {}),
    ],
)
def test_innings_have_three_outs_and_box_scores_balance(year, codes, settings):
    league, dice = League(teams_of(year, *codes, **settings), NUMBERS, Report()), Random(year)
    away, home = clubs = league.clubs()
    tables, games = ChartLookup(home.charts, league.numbers), 250
    for _ in range(games):
        umpire = Umpire()
        game = Ballgame(away, home, tables, dice.random, umpire)
        game.play()
        *whole, last = umpire.halves
        assert all(half["outs"] == 3 for half in whole)
        assert last["outs"] == 3 or game.home.runs > game.away.runs
        assert game.inning >= 9
        assert game.home.runs != game.away.runs
        assert [half["runs"] for half in umpire.halves[::2]] == game.away.line
        for side in (game.away, game.home):
            assert len(set(side.order)) == 9
    for club, rival in (clubs, clubs[::-1]):
        team, batters, pitchers = club.tally, club.batters, rival.pitchers
        trips = sum(total(batters, name) for name in ("ab", "bb", "hbp", "sh", "sf"))
        assert trips == team["pa"] == total(pitchers, "bfp")
        assert trips + team["placed"] == team["r"] + team["lob"] + total(pitchers, "outs")
        assert team["r"] == total(batters, "r") == total(pitchers, "r") >= total(batters, "rbi")
        assert all(total(batters, n) == total(pitchers, n) for n in ("h", "hr", "bb", "so"))
        assert team["w"] == total(club.pitchers, "w") == total(pitchers, "l")
        assert total(club.pitchers, "gs") == games
        assert bool(team["placed"]) == (year == 2024)


def alike_cards(checks=None, endurance=40):
    """000-099 single, 100-199 home run, 200-499 strikeout, 500-999 IFC; and nobody runs."""
    cardset = teams_of(1976, "BOS", "NYA")
    lines = {"single": 100, "double": 0, "triple": 0, "home_run": 100, "walk": 0}
    lines |= {"hit_by_pitch": 0, "strikeout": 300, "infield_chance": 500, "outfield_chance": 0}
    for card in cardset.cards:
        card["stats"] |= dict.fromkeys(("sb", "cs", "sh", "ibb"), 0)
        card["ratings"] |= {"lines": lines, "checks": checks if card["role"] == "batter" else {}}
        if card["role"] == "pitcher":
            card["ratings"]["endurance"] = {"starter": endurance}
            card["stats"]["gs"] = card["stats"]["g"]
    return cardset


def first_inning(cardset, *rolls):
    """The visitors' first half-inning. A roll is (face, number), or a number from 00 to 99."""
    dice = [
        (roll + 0.5) / 100
        if isinstance(roll, int)
        else ((roll[0] - 1) * 1000 + roll[1] + 0.5) / 6000
        for roll in rolls
    ]
    strikeouts = [0.05] * 3
    league = League(cardset, NUMBERS, Report())
    away, home = league.clubs()
    throws = chain(dice, strikeouts, iter(Random(0).random, None))
    umpire = Umpire()
    Ballgame(away, home, ChartLookup(home.charts, league.numbers), throws.__next__, umpire).play()
    return umpire.halves[0]["came up"], umpire.halves[0]["runs"]


def test_a_check_applies_only_off_the_other_card():
    cardset = alike_cards({"home_run": 40})
    assert first_inning(cardset, (3, 150)) == (4, 1)
    assert first_inning(cardset, (4, 150), 39) == (4, 1)
    assert first_inning(cardset, (4, 150), 40, (1, 999)) == (3, 0)


def test_an_error_puts_the_batter_on_and_a_hard_grounder_takes_him_off():
    assert first_inning(alike_cards(), (1, 700), (5, 0), (1, 150)) == (5, 2)
    assert first_inning(alike_cards(), (1, 700), (5, 0), (1, 700), (5, 999), (1, 150)) == (4, 1)


def test_a_wild_pitch_comes_before_the_batters_result():
    on_third = ((1, 50), (6, 300), (6, 300))
    assert first_inning(alike_cards(), *on_third, (6, 300)) == (4, 1)
    assert first_inning(alike_cards(), *on_third, (5, 300)) == (4, 0)


def test_a_tired_pitcher_gives_a_single_on_a_six():
    rolls = ((1, 300), (6, 999), (1, 150))
    assert first_inning(alike_cards(endurance=1), *rolls) == (5, 2)
    assert first_inning(alike_cards(endurance=2), *rolls) == (3, 0)
