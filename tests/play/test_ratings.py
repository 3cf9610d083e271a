from copy import deepcopy
from dataclasses import replace

import polars as pl
import pytest

import statcards
from helpers import built, card, raw_rows
from play.ballpark import GAME
from statcards.games.fifty_fifty.play.basis import career_play_basis

LEAGUE = [0.08, 0.15, 0.3, 0.7]


def play_ratings(card):
    solved = {"opposition": [0.1] * 7, "infield_share": 0.7, "league": {}}
    ratings = GAME.rework([{"name": "Al", **card, "basis": solved | card.get("basis", {})}], None)[
        0
    ]
    return {name: value for name, value in ratings.items() if name not in ("lines", "checks")}


def batter(positions=(), fielding=None, **stats):
    stats = {"pa": 600, "h": 150, "doubles": 30, "triples": 0, "hr": 20, "bb": 100} | stats
    basis = {"running": LEAGUE, "fielding": fielding or {}}
    return {"role": "batter", "positions": list(positions), "stats": stats, "basis": basis}


def test_fielding_sets_errors_against_those_expected():
    records = {"SS": [600, 8, 0.03], "OF": [200, 10, 0.02], "2B": [10, 1, 0.02]}
    man = batter(["SS", "LF", "DH", "2B", "C"], records)
    # 14 / 24, 16 / 10 and 7 / 6.2; he has no record at catcher.
    assert play_ratings(man)["fielding"] == {"SS": "A", "LF": "E", "2B": "D", "C": "C"}


@pytest.mark.parametrize(
    ("stats", "stealing"),
    [
        ({"sb": 40, "cs": 4}, 88),  # (40 + 6 x .7) / 50
        ({"sb": 0, "cs": 0}, 55),  # .7 - .15
        ({"sb": 8}, 63),  # half of the 16 expected, and no record of being caught: .7 - .075
        ({}, 70),
    ],
)
def test_stealing(stats, stealing):
    assert play_ratings(batter(**stats))["stealing"] == stealing


def test_running_uses_the_signs_that_were_recorded():
    # .4 ln(52 / 18) + .4 ln(12 / 8) + ln(100 / 89) = .70
    assert play_ratings(batter(sb=50, triples=10, r=100))["running"] == "A"
    # .4 ln(2 / 18) + .4 ln(2 / 6.5) = -1.35
    assert play_ratings(batter(sb=0))["running"] == "E"
    assert play_ratings(batter(triples=5))["running"] == "C"


@pytest.mark.parametrize(
    ("stats", "endurance"),
    [
        ({"bfp": 861, "g": 30, "gs": 30, "cg": 8}, {"starter": 36}),  # 28.7 + 5 + 2.7
        ({"bfp": 360, "g": 30, "gs": 10}, {"starter": 29, "reliever": 8}),  # 24 and 6
        ({"bfp": 200, "g": 10}, {"starter": 25}),
        ({"bfp": 200, "g": 50}, {"reliever": 6}),
        ({"bfp": 200}, {"starter": 27, "reliever": 9}),
    ],
)
def test_endurance(stats, endurance):
    assert play_ratings({"role": "pitcher", "stats": stats})["endurance"] == endurance


@pytest.mark.parametrize(
    ("stats", "starter"),
    [
        ({"bfp": 99, "g": 9, "gs": 1}, 27),  # by his own figures, 33 + 5
        ({"bfp": 30, "g": 1, "gs": 1, "cg": 1}, 27),  # 30 + 5 + 10
        ({"bfp": 40, "g": 13, "gs": 1}, 15),  # 10 + 5, which is less than the regulars'
        ({"bfp": 810, "g": 30, "gs": 30}, 32),  # a regular may outlast the others
    ],
)
def test_a_spot_starter_lasts_no_longer_than_the_regulars(stats, starter):
    pitcher = {"role": "pitcher", "stats": stats, "basis": {"regular_starters": [22, 0]}}
    assert play_ratings(pitcher)["endurance"]["starter"] == starter


def test_in_1976_only_spot_starters_are_cut_short():
    regulars = [row for row in raw_rows("Pitching") if row["GS"] >= 20]
    starts = sum(row["GS"] for row in regulars)
    usual = 5 + sum(row["BFP"] + 10 * row["CG"] for row in regulars) / starts
    for his in built(1976).cards:
        games, started, faced = (his["stats"].get(name) for name in ("g", "gs", "bfp"))
        if started:
            own = faced / (started + (games - started) / 4) + 5 + 10 * his["stats"]["cg"] / started
            is_spot = started <= max(3, games / 2)
            wanted = pytest.approx(
                min(own, usual) if is_spot else own, abs=1.5 if is_spot else 0.51
            )
            assert his["ratings"]["endurance"]["starter"] == wanted


def test_a_parameter_changes_the_cards_and_explain_keeps_it():
    reds = statcards.build_season(1976, team="CIN", set="stealing.highest=50")
    assert card(reds, "morgajo02-batter")["ratings"]["stealing"] == 50
    assert "differs" not in statcards.explain(reds, "Joe Morgan")


def test_a_career_adds_counts_and_weights_the_leagues_rates():
    counts = ("h", "doubles", "triples", "hr", "bb", "hbp")
    parts = {f"{part}.{name}": [9, 9] for part in ("stats", "estimates") for name in counts}
    parts |= {"_career": ["al-batter"] * 2, "year": [1, 2], "basis.games.2B": [5, 70]}
    parts["basis.fielding.SS"] = [[100.0, 5.0, 0.06], [300.0, 4.0, 0.02]]
    parts["basis.running"] = [LEAGUE, [0.04, 0.05, 0.3, 0.6]]
    assert career_play_basis(pl.DataFrame(parts)).rows() == [
        (75, [400, 9, 0.03], [0.06, 0.1, 0.3, 0.65])
    ]


@pytest.mark.parametrize("card_id", ["morgajo02-batter", "dennyjo01-pitcher"])
def test_explain_gives_back_the_cards_ratings(card_id):
    his = card(built(1976), card_id)
    explanation = GAME.explain(his, built(1976))
    assert explanation.ratings == his["ratings"]
    assert "Fielding" in [step.title for step in explanation.steps]


def test_a_better_grade_is_a_gain():
    morgan = card(built(1976), "morgajo02-batter")
    assert GAME.describe("fielding.2B", morgan).change("fielding.2B", "C", "A").gain > 0
    assert GAME.describe("stealing", morgan).change("stealing", 80, 60).gain < 0


def test_house_ratings_can_add_a_position_and_refuse_nonsense():
    morgan = deepcopy(card(built(1976), "morgajo02-batter"))
    assert "fielding.SS" in GAME.overridable(morgan)
    GAME.override(morgan, "fielding.SS", "d")
    assert morgan["ratings"]["fielding"] == {"2B": "B", "SS": "D"}
    for rating in ("running", "fielding.C"):
        with pytest.raises(ValueError, match="must be"):
            GAME.override(morgan, rating, "F")
    for wrong in ({"stealing": 100}, {"stealing": True}, {"endurance": {"starter": 20}}):
        edited = morgan | {"ratings": morgan["ratings"] | wrong}
        (problem,) = statcards.validate(replace(built(1976), cards=[edited]))
        assert problem.field == f"ratings.{next(iter(wrong))}"


def test_the_1976_reds_line_up_as_they_did():
    teams = built(1976).context["teams"]
    eight = {"C": "Bench", "1B": "Perez", "2B": "Morgan", "3B": "Rose", "SS": "Concepcion"}
    eight |= {"LF": "Foster", "CF": "Geronimo", "RF": "Griffey", "P": "pitcher"}
    assert {e["position"]: e["name"].split()[-1] for e in teams["CIN"]["lineup"]} == eight
    assert teams["CIN"]["rotation"][0]["name"] == "Gary Nolan"
    assert all(team["dh"] == (team["league"] == "AL") for team in teams.values())
    assert all(len(team["lineup"]) == 9 + team["dh"] for team in teams.values())
    assert not any(team["dh"] for team in built(1927).context["teams"].values())


def test_a_regular_is_not_moved_to_make_room_for_a_slightly_busier_man():
    # Simmons caught 113 games. Ferguson, also a catcher, had 11 more trips than Hernandez.
    lineup = built(1976).context["teams"]["SLN"]["lineup"]
    placed = {each["position"]: each["name"] for each in lineup}
    assert (placed["C"], placed["1B"]) == ("Ted Simmons", "Keith Hernandez")
