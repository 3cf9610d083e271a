"""The shipped games' plays, against their odds worked out by other means."""

import pytest

import statcards
from helpers import ROOT, card
from recipe.recipes import written

BASKETBALL = ROOT / "raw" / "basketball" / "league.csv"


def test_deadball_adds_the_pitch_die_to_the_swing():
    """Ruth is 36/49, and Hoyt's 2.63 ERA is a d12, which adds 6.5 on average."""
    cardset = statcards.build_season(1927, game="deadball", team="Yankees")
    odds = statcards.odds(cardset, "Babe Ruth", "Waite Hoyt")["plays"]["at_bat"]
    assert odds == {"hit": 0.295, "walk": 0.13, "out": 0.575}


def test_statis_pro_starts_again_after_a_wild_pitch():
    cardset = statcards.build_season(1976, game="statis-pro", team="Reds")
    batter, pitcher = (
        card(cardset, i)["ratings"] for i in ("morgajo02-batter", "nolanga01-pitcher")
    )
    his = {"2-5": 10, "2-6": 15, "2-7": 21, "2-8": 26, "2-9": 30}[pitcher["pb"]] / 36
    again = his * sum(pitcher["results"][name] for name in ("BK", "PB", "WP"))
    walks = (his * pitcher["results"]["W"] + (1 - his) * batter["results"]["W"]) / (64 - again)
    odds = statcards.odds(cardset, "Joe Morgan", "Gary Nolan")["plays"]["at_bat"]
    assert odds["W"] == pytest.approx(walks, abs=1e-6)
    assert sum(odds.values()) == pytest.approx(1, abs=1e-5)


def test_fast_break_is_checked_by_playing_it():
    cardset = statcards.build("fast-break", BASKETBALL)
    found = statcards.check(cardset)
    assert found["passed"] and found["tested_against_real"]
    player, guard = cardset.cards[0], cardset.cards[-1]
    chart, beaten = player["ratings"]["play"], 1 - guard["ratings"]["defense"] / 20
    points = 3 * chart["three"] + 2 * (chart["two"] + beaten * chart["contested"])
    points += 2 * chart["fouled"] * player["ratings"]["free_throw"] / 100
    odds = statcards.odds(cardset, player["id"], guard["id"])
    assert odds["lines"]["throw"]["points"] == pytest.approx(points / 1000, abs=1e-6)


def test_an_old_house_rule_that_removes_what_a_play_reads_still_builds(tmp_path):
    rule = "extends: fast-break\ncharts: {play: {results: {turnover: }}}\n"
    cardset = statcards.build(written(tmp_path, "house.yaml", rule), BASKETBALL)
    assert "turnover" not in cardset.cards[0]["ratings"]["play"]


def test_time_travel_reads_either_card_at_even_odds():
    cardset = statcards.build_season(1976, game="time-travel", team="Reds")
    cards = [card(cardset, i)["ratings"] for i in ("morgajo02-batter", "nolanga01-pitcher")]
    odds = statcards.odds(cardset, "Joe Morgan", "Gary Nolan")
    expected = {"hits": sum(c["h"] for c in cards) / 72, "walks": sum(c["w"] for c in cards) / 72}
    assert odds["lines"]["at_bat"] == pytest.approx(expected, abs=1e-6)
    found = statcards.check(cardset)
    assert found["passed"] and found["tested_against_real"]


def test_careers_met_no_league_and_so_are_not_played():
    found = statcards.check(statcards.build_season("1871-1872", career=True, game="time-travel"))
    assert (found["passed"], found["tested_against_real"], found["players"]) == (True, False, [])
