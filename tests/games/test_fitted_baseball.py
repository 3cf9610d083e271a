"""Strat-O-Matic and MLB Showdown. Chances are counted from the printed cards, by the benchmark."""

import runpy
from collections import Counter
from copy import deepcopy
from statistics import mean

import pytest

import statcards
from career.builds import build, teams_of
from helpers import ROOT, card
from statcards.cardset.overrides import apply_overrides
from statcards.games import game_of
from statcards.jobs.diff import diff_sets
from statcards.problems import Report
from statcards.read.yamlfile import read_yaml

BENCHMARK = runpy.run_path(str(ROOT / "benchmarks" / "fitted_baseball.py"))
GAMES = BENCHMARK["GAMES"]
# The typical miss per 600 for batters and for pitchers, and that in on-base.
LIMITS = {"strat-o-matic": (1.8, 1.4, 0.002), "showdown": (4.6, 4.6, 0.009)}
BATTING = """\
Name,Pos,AB,H,2B,3B,HR,BB,HBP,SO,SB
Ann Archer,SS,90,40,9,3,4,10,0,12,18
Bo Baker,C,90,30,6,0,3,10,0,18,1
Cy Cole,CF,90,29,4,3,2,10,0,15,6
"""
PITCHING = """\
Name,G,GS,IP,BF,H,HR,BB,HBP,SO,ER
Kit Kane,10,9,56,220,36,2,20,0,66,8
Lu Lamb,9,1,25,100,20,1,8,0,24,9
"""


def on_base(game, batter, pitcher):
    return GAMES[game]([batter], [pitcher])[0, 0, :5].sum()


def of_role(cards, role):
    return [each for each in cards if each["role"] == role and "pooled" not in each]


@pytest.mark.parametrize("game", GAMES)
def test_a_season_comes_back(game):
    found = BENCHMARK["season_figures"](game, build(1950, game).cards, 1950)
    *typical, in_on_base = LIMITS[game]
    for role, limit in zip(BENCHMARK["ROLES"], typical, strict=True):
        assert BENCHMARK["typical"](found[role]) <= limit
        assert BENCHMARK["on_base_miss"](found[role]) <= in_on_base
    assert all(abs(BENCHMARK["total_miss"](found, line)) <= 0.03 for line in BENCHMARK["TOTALS"])


def test_home_runs_that_are_rarer_than_a_face_are_not_rounded_away():
    found = BENCHMARK["season_figures"]("showdown", build(1907, "showdown").cards, 1907)
    assert abs(BENCHMARK["total_miss"](found, "home runs")) <= 0.03


@pytest.mark.parametrize("game", GAMES)
def test_odds_are_those_of_the_printed_cards(game):
    cardset = build(1950, game)
    musial, spahn = card(cardset, "musiast01-batter"), card(cardset, "spahnwa01-pitcher")
    odds = statcards.odds(cardset, musial["id"], spahn["id"])
    assert odds["lines"]["at_bat"]["on_base"] == pytest.approx(on_base(game, musial, spahn), 1e-4)
    assert "differs from" not in statcards.explain(cardset, musial["id"])


def test_strat_o_matic_cards_have_the_games_shape():
    fielders = {"ss": 7, "2b": 6, "3b": 3, "c": 3, "cf": 3, "1b": 2, "lf": 2, "rf": 2, "p": 2}
    for each in build(1950, "strat-o-matic").cards:
        chart, is_pitcher = each["ratings"]["card"], each["role"] == "pitcher"
        assert "".join(chart) == ("456" if is_pitcher else "123")
        x_chances = Counter()
        for roll, cell in (each for column in chart.values() for each in column.items()):
            if isinstance(cell, dict):
                assert sum(cell.values()) == 20 and "walk" not in cell
            elif cell.startswith("x_"):
                x_chances[cell.removeprefix("x_")] += 6 - abs(int(roll) - 7)
        assert x_chances == (fielders if is_pitcher else {})


def test_showdown_points_follow_house_ratings_unless_they_are_set_too(tmp_path):
    def kiner(ratings):
        house = tmp_path / "house.yaml"
        house.write_text(f"overrides: [{{card: Ralph Kiner, ratings: {ratings}, reason: Vote}}]")
        cardset = deepcopy(build(1950, "showdown"))
        apply_overrides(cardset, game_of(cardset), read_yaml(house), Report())
        return card(cardset, "kinerra01-batter")["ratings"]

    usual = card(build(1950, "showdown"), "kinerra01-batter")["ratings"]
    assert usual["speed"] == "B"
    assert kiner("{speed: A}")["points"] == usual["points"] + 30  # the table speed_points
    assert kiner(f"{{home run: {usual['chart']['home_run'] + 1}}}")["points"] > usual["points"]
    assert kiner("{points: 100, home run: 1}")["points"] == 100


def test_a_showdown_card_rises_and_falls_with_its_points():
    old, new = build(1950, "showdown"), build(1951, "showdown")
    moves = [
        (each.new.ratings["points"] - each.old.ratings["points"], each.gain)
        for each in diff_sets(old, new, 0).changed
        if each.new.ratings["points"] != each.old.ratings["points"]
    ]
    assert len(moves) > 300
    assert all(points * gain > 0 for points, gain in moves)


def test_showdown_cards_are_near_the_typical_ones_and_a_team_costs_about_the_limit():
    cardset = build(1950, "showdown")
    batters, pitchers = (of_role(cardset.cards, role) for role in ("batter", "pitcher"))
    assert mean(each["ratings"]["on_base"] for each in batters) == pytest.approx(8, abs=1)
    assert mean(each["ratings"]["control"] for each in pitchers) == pytest.approx(3, abs=1)

    def cost(team):
        def points(role, time, count):
            busiest = sorted(of_role(team, role), key=lambda each: -each["stats"][time])
            return [each["ratings"]["points"] for each in busiest[:count]]

        bats = points("batter", "pa", 12)
        return sum(bats[:9]) + sum(bats[9:]) / 5 + sum(points("pitcher", "outs", 8))

    assert mean(map(cost, teams_of(cardset).values())) == pytest.approx(5000, rel=0.1)


@pytest.mark.parametrize("game", GAMES)
def test_a_career_is_fitted_against_a_whole_league(game):
    (smith,) = build("1982-1992", game, career=True, player=("Ozzie Smith",)).cards
    given = smith["basis"]["in play"]["at_bat"]["batter"]
    assert given["opposition"] > 100_000
    assert given["expected"]["on_base"] == pytest.approx(given["real"]["on_base"], abs=0.015)
    assert smith["ratings"]["fielding"] in ({"ss": 1}, {"SS": 5})


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("files", [(BATTING, PITCHING), (BATTING,), (PITCHING,)])
def test_a_school_team_meets_opponents_of_its_level_and_not_itself(game, files, tmp_path):
    paths = [tmp_path / f"{number}.csv" for number in range(len(files))]
    for path, text in zip(paths, files, strict=True):
        path.write_text(text, encoding="utf-8")
    real = {"Ann Archer": 50 / 100, "Bo Baker": 40 / 100, "Kit Kane": 56 / 220}
    cards = statcards.build_season(*paths, game=game, regress=0).cards
    assert len(cards) == sum(text.count("\n") - 1 for text in files)
    for each in (each for each in cards if each["name"] in real):
        given = each["basis"]["in play"]["at_bat"][each["role"]]["expected"]
        assert given["on_base"] == pytest.approx(real[each["name"]], abs=2 * LIMITS[game][2])


def test_a_small_league_whose_totals_swing_is_no_cause_for_a_warning():
    assert statcards.build_season(1889, game="showdown", strict=True).cards


def test_a_league_rate_is_over_the_rows_that_have_both_figures(tmp_path):
    (recipe := tmp_path / "game.yaml").write_text(
        "reads: [batters, pitchers]\nratings:\n"
        "  own: league_rate(h, if(h > 0, g, blank))\n"
        "  theirs: league_rate(batters.hr, batters.ab)\n"
    )
    cards = statcards.build_season(1871, game=recipe).cards
    batters = [each["stats"] for each in cards if each["role"] == "batter"]
    hits, homers, at_bats = (sum(each[n] for each in batters) for n in ("h", "hr", "ab"))
    games = sum(each["g"] for each in batters if each["h"])
    assert cards[0]["ratings"]["own"] == pytest.approx(hits / games, abs=1e-6)
    assert {each["ratings"]["theirs"] for each in cards} == {round(homers / at_bats, 6)}


def test_a_house_rating_on_a_kind_of_out_gets_the_rolls_that_it_asks_for(tmp_path):
    """Foul outs are dealt last, when only rolls of five or six chances may be left."""
    (file := tmp_path / "house.yaml").write_text(
        "- {card: Joey Votto, rating: foul_out, value: 3, reason: Ours}"
    )
    made = statcards.build("strat-o-matic", 2011, player="Joey Votto", overrides=file)
    columns = made.cards[0]["ratings"]["card"].values()
    rolls = [int(roll) for column in columns for roll in column if column[roll] == "foul_out"]
    assert sum(6 - abs(7 - roll) for roll in rolls) == 3
