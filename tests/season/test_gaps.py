import pytest

from helpers import card, rated, season_of
from statcards.cardset.frames import to_cards
from statcards.sports.baseball import builtin
from statcards.sports.baseball.options import Dealing
from statcards.sports.baseball.players import deal

BATTER = {"ab": 90, "h": 25, "doubles": 4, "triples": 1, "hr": 2, "bb": 10, "so": 20}
BATTER |= {"ibb": 1, "hbp": 0, "sh": 0, "sf": 0}
PITCHER = {
    "bfp": 100,
    "outs": 66,
    "h": 25,
    "hr": 2,
    "bb": 10,
    "ibb": 1,
    "hbp": 0,
    "so": 20,
    "er": 9,
}


def dealt(season, role="batter", **dealing):
    """The cards before any game rates them, by id."""
    return {c["id"]: c for c in to_cards(deal(season, Dealing(**dealing)).side(role).frame)}


def first(role, batting=(), pitching=(), year=None):
    return dealt(season_of(batting, pitching, year), role)[f"{role[0]}0-{role}"]


def test_missing_intentional_walks_are_estimated_stint_by_stint():
    stints = [BATTER | {"player": "b0", "stint": n, "bb": 25, "ibb": None} for n in (1, 2)]
    his = card(rated(season_of(stints)), "b0-batter")
    assert "ibb" not in his["stats"]
    assert his["estimates"] == {"ibb": 3 + 3}
    assert his["notes"]


def test_a_zero_counts_only_in_a_league_that_kept_the_figure():
    zero, one, blank = (BATTER | {"league": "AL", "ibb": each} for each in (0, 1, None))
    assert first("batter", [zero, one, blank], year=1950)["stats"]["ibb"] == 0
    assert "ibb" not in first("batter", [zero, one, blank, blank], year=1950)["stats"]
    assert "ibb" not in first("batter", [zero, zero], year=1950)["stats"]


def test_a_zero_that_a_user_typed_is_a_zero():
    zero = BATTER | {"ibb": 0}
    assert "estimates" not in card(rated(season_of([zero, zero], year=1950)), "b0-batter")


def test_missing_strikeouts_take_the_other_sides_rate():
    his = first("batter", [BATTER | {"so": None}], [PITCHER | {"so": 30}])
    assert his["estimates"] == {"so": 30}


@pytest.mark.parametrize(
    ("league", "year", "so", "estimates"),
    [
        ("NNL", 1924, 9, {"so": 20}),
        ("NNL", 1924, 11, None),
        ("NNL", 2024, 9, None),
        ("School", None, 2, None),
        ("AL", 1976, 2, None),
    ],
)
def test_recorded_strikeouts_are_doubted_only_in_the_negro_leagues(league, year, so, estimates):
    batter, pitcher = BATTER | {"so": so, "league": league}, PITCHER | {"league": league}
    assert first("batter", [batter], [pitcher], year).get("estimates") == estimates


@pytest.mark.parametrize(
    ("player", "year", "side"),
    [
        ("duncama01", 1985, "B"),
        ("duncama01", 1993, "R"),
        ("snowjt01", 1997, "B"),
        ("barnhtu01", 2024, "L"),
        ("rosepe01", 1976, "B"),
    ],
)
def test_a_batters_side_is_that_of_the_season(player, year, side):
    assert builtin.season(year).people.filter(player=player)["bats"].item() == side


@pytest.mark.parametrize("bfp", [None, 0, 50])
def test_missing_or_impossible_batters_faced(bfp):
    assert first("pitcher", [BATTER], [PITCHER | {"bfp": bfp}])["estimates"] == {
        "bfp": 66 + 25 + 10
    }


def test_batters_faced_may_be_short_of_outs_plus_runners():
    assert "estimates" not in first("pitcher", [BATTER], [PITCHER | {"bfp": 95}])


@pytest.mark.parametrize(
    ("row", "pa"),
    [({"pa": 102, "sf": 1}, 101), ({"pa": 104, "sh": None}, 104), ({"sh": None}, 100)],
)
def test_plate_appearances(row, pa):
    assert first("batter", [BATTER | row])["stats"]["pa"] == pa


def test_estimated_hit_batsmen_fit_in_the_pa_column():
    rows = [BATTER | {"hbp": None, "pa": 101}]
    assert first("batter", rows, [PITCHER | {"hbp": 5}])["estimates"] == {"hbp": 1}


def test_the_two_impossible_rows_are_mended_and_noted():
    taylor = dealt(builtin.season(1912), pitcher_batting="own")["tayloci99-batter"]
    assert taylor["estimates"]["h"] == taylor["stats"]["h"] + 1
    cantwell = dealt(builtin.season(1909), pitcher_batting="own")["cantwto01-batter"]
    assert (cantwell["stats"]["so"], cantwell["estimates"]["so"]) == (3, 2)
    assert all(any("The record shows" in note for note in c["notes"]) for c in (taylor, cantwell))


def test_1884_association_batters_strike_out_as_often_as_its_pitchers_say():
    cards = dealt(builtin.season(1884), traded="split").values()
    batters = [c for c in cards if c["league"] == "AA"]
    assert sum(c["estimates"]["so"] for c in batters) == pytest.approx(5672, rel=0.03)
