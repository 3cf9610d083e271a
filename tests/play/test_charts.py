from dataclasses import replace

import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import statcards
from helpers import built, invented_league, rated, season_of
from play.ballpark import NUMBERS, teams_of
from statcards.games.fifty_fifty.play.charts import ROWS, rolls, tired_faces
from statcards.games.fifty_fifty.play.context import make_charts
from statcards.games.fifty_fifty.play.rates import LeagueGroup
from statcards.sports.baseball import builtin


def assert_one_result_a_roll(charts):
    for name in ROWS:
        for grade in "ABCDE":
            covered = [roll for span in rolls(charts, name, grade).values() for roll in span]
            assert covered == list(range(len(covered) if name == "battery" else 1000))
            assert name != "battery" or len(covered) <= 100
            assert min(min(row) for row in charts[name].values()) >= 0
    assert all(row == sorted(row) and row[-1] < 1000 for row in charts["errors"].values())


@pytest.mark.parametrize("year", [1876, 1927, 1976])
def test_every_roll_has_one_result(year):
    for charts in built(year).context["charts"]:
        assert_one_result_a_roll(charts)


@given(st.data())
def test_every_roll_has_one_result_whatever_the_rates(data):
    real = built(1976).context["charts"][0]["rates"]
    times = st.sampled_from([0, 0.3, 1, 2, 12])
    rates = {name: min(rate * data.draw(times), 0.3) for name, rate in real.items()}
    rates |= {name: real[name] for name in ("steal_success", "infield_share")}
    assert_one_result_a_roll(make_charts(LeagueGroup((), rates), "C", NUMBERS))


def test_the_rates_are_the_seasons_own():
    rates = built(1976).context["charts"][0]["rates"]
    season = builtin.season(1976)
    trips = sum(season.batting[name].sum() for name in ("ab", "bb", "hbp", "sh", "sf"))
    errors = sum(rate for name, rate in rates.items() if name.startswith("errors"))
    assert errors == pytest.approx(season.fielding["e"].sum() / trips, abs=1e-5)
    assert rates["double_plays"] == pytest.approx(season.teams["dp"].sum() / trips, abs=1e-6)


def test_1927_has_more_errors_and_its_negro_leagues_have_their_own_charts():
    majors, others = built(1927).context["charts"]
    assert (majors["leagues"], others["leagues"]) == (["AL", "NL"], ["ECL", "NNL"])
    later = built(1976).context["charts"][0]
    assert later["errors"]["SS"][2] < majors["errors"]["SS"][2] < others["errors"]["SS"][2]
    assert {"grounded_double_plays", "sacrifice_flies"} <= set(majors["defaults"])
    assert not later["defaults"]


def test_runs_set_only_how_boldly_runners_run():
    season = builtin.season(1976)
    more = replace(season, batting=season.batting.with_columns(pl.col("r") * 11 // 10))
    (changed,), (real,) = (each.context["charts"] for each in (rated(more), built(1976)))
    assert changed["single"]["extra_base"][2] > real["single"]["extra_base"][2] + 50
    assert changed["bunt"] == real["bunt"]
    unfitted = NUMBERS | {"boldness": NUMBERS["boldness"] | {"reach": 0}}
    first, second = (
        make_charts(LeagueGroup((), c["rates"]), "C", unfitted) for c in (changed, real)
    )
    assert first | {"rates": None} == second | {"rates": None}


def test_a_filter_does_not_change_the_charts():
    reds = statcards.build_season(1976, team="CIN")
    assert reds.context["charts"] == built(1976).context["charts"]


def test_a_league_without_fielding_or_steals_gets_stated_defaults():
    (charts,) = rated(season_of(*invented_league(1))).context["charts"]
    assert {"errors", "double_plays", "steals", "wild_pitches"} <= set(charts["defaults"])
    assert charts["unrated_fielder"] == "C"
    assert_one_result_a_roll(charts)


def test_short_games_are_noticed():
    batting, pitching = invented_league(1)
    pitching = [row | {"gs": row["outs"] // 20} for row in pitching]
    assert rated(season_of(batting, pitching)).context["charts"][0]["innings"] == 7


def test_an_edit_that_leaves_a_roll_without_a_result_is_refused():
    cardset = teams_of(1976, "CIN")
    cardset.context["charts"][0]["infield"]["force"][1] -= 1
    assert [(p.code, p.field) for p in statcards.validate(cardset)] == [
        ("bad-sum", "context.charts.1.infield")
    ]


@pytest.mark.parametrize(
    ("faced", "faces"), [(26, []), (27, [6]), (31, [6]), (32, [5, 6]), (60, [4, 5, 6])]
)
def test_a_pitcher_tires_by_stages(faced, faces):
    assert list(tired_faces(faced, 27, 5)) == faces
