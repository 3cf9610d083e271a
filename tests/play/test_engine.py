from collections import Counter
from random import Random

import pytest

from play.ballpark import alike_cards, league_of, scripted, teams_of
from statcards.games.fifty_fifty.replay.engine import Ballgame


class Umpire:
    """Counts the men who come up in each half-inning, and where they all went."""

    def __init__(self):
        self.halves = []

    def half_inning(self, game):
        self.halves.append(Counter())

    def called(self, game, call, name):
        self.halves[-1]["came up"] += call == "placed"

    def read(self, reading):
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
    ("year", "codes", "settings", "rules"),
    [
        (1876, ("CHN", "CN1"), {}, {"solitaire": True}),
        (1927, ("NYA", "PIT"), {"traded": "split", "pitcher_batting": "own"}, {}),
        (1976, ("NYA", "CIN"), {"hits": "second-roll"}, {"advanced": True}),
        (2024, ("NYA", "LAN"), {}, {}),
    ],
)
def test_innings_have_three_outs_and_box_scores_balance(year, codes, settings, rules):
    league, dice = league_of(teams_of(year, *codes, **settings), **rules), Random(year)
    away, home = clubs = league.clubs()
    tables, games = league.rules_at(home), 250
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


def first_inning(cardset, *throws):
    """How many came up in the visitors' first half-inning, and how many scored."""
    league, umpire = league_of(cardset), Umpire()
    away, home = league.clubs()
    game = Ballgame(away, home, league.rules_at(home), scripted(throws), umpire)
    game.half_inning(game.away, game.home)
    return umpire.halves[0]["came up"], umpire.halves[0]["runs"]


HOMER = (1, 150, 0)


def test_a_check_applies_only_off_the_other_card_and_goes_by_the_play_numbers_last_digits():
    cardset = alike_cards({"home_run": 40})
    assert first_inning(cardset, (3, 150, 999)) == (4, 1)
    assert first_inning(cardset, (4, 150, 939)) == (4, 1)
    assert first_inning(cardset, (4, 150, 140)) == (3, 0)


def test_an_error_puts_the_batter_on_and_a_hard_grounder_takes_him_off():
    assert first_inning(alike_cards(), (5, 700, 0), HOMER) == (5, 2)
    assert first_inning(alike_cards(), (5, 700, 0), (5, 700, 999), HOMER) == (4, 1)


def test_a_wild_pitch_comes_before_the_batters_result():
    on_third = ((1, 50, 0), (6, 300, 0), (6, 300, 0))
    assert first_inning(alike_cards(), *on_third, (6, 300, 0)) == (4, 1)
    assert first_inning(alike_cards(), *on_third, (5, 300, 0)) == (4, 0)


def test_a_tired_pitcher_gives_a_single_on_a_six():
    throws = ((1, 300, 0), (6, 799, 500), HOMER)
    assert first_inning(alike_cards(endurance=1), *throws) == (5, 2)
    assert first_inning(alike_cards(endurance=2), *throws) == (4, 1)
