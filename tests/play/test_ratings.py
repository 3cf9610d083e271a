from copy import deepcopy

import pytest

from helpers import built, card
from statcards.games.fifty_fifty.game import GAME
from statcards.games.fifty_fifty.play.ratings import merged_basis, play_ratings

LEAGUE = [0.08, 0.15, 0.3, 0.7]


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


def test_a_career_adds_counts_and_weights_the_leagues_rates():
    first, second = batter(fielding={"SS": [100, 5, 0.06]}), batter(fielding={"SS": [300, 4, 0.02]})
    first["basis"]["games"], second["basis"]["games"] = {"SS": 20, "2B": 5}, {"2B": 70}
    second["basis"]["running"] = [0.04, 0.05, 0.3, 0.6]
    assert merged_basis([first, second]) == {
        "games": {"2B": 75, "SS": 20},
        "fielding": {"SS": [400, 9, 0.03]},
        "running": [0.06, 0.1, 0.3, 0.65],
    }


@pytest.mark.parametrize("card_id", ["morgajo02-batter", "dennyjo01-pitcher"])
def test_explain_gives_back_the_cards_ratings(card_id):
    his = card(built(1976), card_id)
    explanation = GAME.explain(his, built(1976))
    assert explanation.ratings == his["ratings"]
    assert "Fielding" in [step.title for step in explanation.steps]


def test_a_better_grade_is_a_gain():
    morgan = card(built(1976), "morgajo02-batter")
    assert GAME.change("fielding.2B", "C", "A", morgan).gain > 0
    assert GAME.change("stealing", 80, 60, morgan).gain < 0


def test_house_ratings_can_add_a_position_and_refuse_nonsense():
    morgan = deepcopy(card(built(1976), "morgajo02-batter"))
    assert "fielding.SS" in GAME.overridable(morgan)
    GAME.override(morgan, "fielding.SS", "d")
    assert morgan["ratings"]["fielding"] == {"2B": "B", "SS": "D"}
    for rating, value in (("running", "F"), ("stealing", 100), ("stealing", True)):
        with pytest.raises(ValueError, match="must be"):
            GAME.override(morgan, rating, value)
    morgan["ratings"]["endurance"] = {"starter": 20}
    assert [fault.path for fault in GAME.faults(morgan)] == [("ratings", "endurance")]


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
