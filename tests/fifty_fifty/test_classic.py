"""The classic method against sums done here, straight from the CSV files."""

import numpy as np
import pytest

from helpers import built, card, invented_league, rated, raw_rows, season_of
from statcards.problems import InputError
from statcards.rounding import largest_remainder


def plate_appearances(row):
    return row["AB"] + row["BB"] + row["HBP"] + row["SH"] + row["SF"]


def rate(rows, column, n):
    return sum(row[column] for row in rows) / sum(map(n, rows))


def pitchers_rate(column, league, without=None):
    rows = [r for r in raw_rows("Pitching") if r["lgID"] == league and r["teamID"] != without]
    return rate(rows, column, lambda row: row["BFP"])


@pytest.mark.parametrize(("opposition", "without"), [("rivals", "PHI"), ("league", None)])
def test_schmidt_against_his_opposition(opposition, without):
    schmidt = card(built(1976, method="classic", opposition=opposition), "schmimi01-batter")
    a = pitchers_rate("SO", "NL", without)
    assert schmidt["basis"]["opposition"][6] == pytest.approx(a, abs=1e-6)
    assert schmidt["ratings"]["lines"]["strikeout"] == pytest.approx(
        1000 * (2 * 149 / 705 - a), abs=1
    )


def test_a_traded_players_opposition_is_weighted_over_his_stints():
    stints = [row for row in raw_rows("Batting") if row["playerID"] == "montawi01"]
    weighted = [plate_appearances(r) * pitchers_rate("HR", r["lgID"], r["teamID"]) for r in stints]
    a = sum(weighted) / sum(map(plate_appearances, stints))
    montanez = card(built(1976, method="classic"), "montawi01-batter")
    assert len(stints) == 2
    assert montanez["basis"]["opposition"][3] == pytest.approx(a, abs=1e-6)


def test_leagues_that_played_each_other_are_one():
    def oppositions(year):
        cards = built(year, method="classic", opposition="league").cards
        return {
            tuple(c["basis"]["opposition"])
            for c in cards
            if c["role"] == "batter" and "stints" not in c
        }

    assert (len(oppositions(1976)), len(oppositions(1997))) == (2, 1)


@pytest.mark.parametrize(("teams", "oppositions"), [(5, 1), (6, 6)])
def test_rivals_needs_six_teams(teams, oppositions):
    cards = rated(season_of(*invented_league(1, teams)), method="classic").cards
    assert len({c["basis"]["opposition"][6] for c in cards if c["role"] == "batter"}) == oppositions


def test_second_roll():
    cardset = built(1976, hits="second-roll")
    assert cardset.settings["method"] == "classic"
    rivals = [r for r in raw_rows("Batting") if r["lgID"] == "NL" and r["teamID"] != "SLN"]
    a = rate(rivals, "H", plate_appearances) - rate(rivals, "HR", plate_appearances)
    lines = card(cardset, "dennyjo01-pitcher")["ratings"]["lines"]
    assert lines["hit"] == pytest.approx(1000 * (2 * 178 / 861 - a), abs=1)
    assert "single" not in lines
    # Pete Rose had 157 singles, 42 doubles and 6 triples.
    roll = card(cardset, "rosepe01-batter")["ratings"]["hit_roll"]
    assert roll == {"single": 766, "double": 205, "triple": 29}


def test_batter_only_doubles_a_batters_own_hits():
    lines = card(built(1976, hits="batter-only"), "rosepe01-batter")["ratings"]["lines"]
    assert lines["double"] == pytest.approx(1000 * 2 * 42 / 759, abs=1)


def test_the_other_hit_treatments_refuse_the_exact_method():
    with pytest.raises(InputError) as refusal:
        built(1976, hits="second-roll", method="exact")
    assert refusal.value.problems[0].code == "option-conflict"


def test_a_negative_value_becomes_nothing():
    kuiper = card(built(1976, method="classic"), "kuipedu01-batter")
    assert (kuiper["stats"]["hr"], kuiper["ratings"]["lines"]["home_run"]) == (0, 0)
    assert kuiper["ratings"]["checks"] == {}


def test_spare_chances_go_to_the_largest_remainders_and_ties_to_the_first():
    shares = np.array([[0.1004, 0.2007, 0.6989], [1 / 3, 1 / 3, 1 / 3]])
    assert largest_remainder(shares, 1000).tolist() == [[100, 201, 699], [334, 333, 333]]


def test_without_putouts_fielded_balls_go_two_to_one():
    for each in rated(season_of(*invented_league(2)), method="classic").cards:
        lines = each["ratings"]["lines"]
        assert lines["infield_chance"] == pytest.approx(2 * lines["outfield_chance"], abs=2)


def test_real_doubles_and_triples_replace_the_skew():
    batting, pitching = invented_league(3)
    pitching[0] |= {"doubles": 40, "triples": 0}
    pitcher = card(rated(season_of(batting, pitching), method="classic"), "p0-pitcher")
    c = 2 * 40 / pitching[0]["bfp"] - pitcher["basis"]["opposition"][1]
    assert pitcher["ratings"]["lines"]["double"] == pytest.approx(1000 * c, abs=1)
    assert pitcher["ratings"]["lines"]["triple"] == 0
