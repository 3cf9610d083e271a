import polars as pl
import pytest

from helpers import built, card, raw_rows
from statcards.jobs.sets import require_valid
from statcards.sports.baseball import builtin


@pytest.mark.parametrize("traded", ["combined", "split"])
@pytest.mark.parametrize("pitcher_batting", ["team", "own"])
def test_nobody_is_lost_or_counted_twice(traded, pitcher_batting):
    cards = built(1976, traded=traded, pitcher_batting=pitcher_batting).cards
    for role, table, columns in (
        ("batter", "Batting", ("AB", "R", "H", "HR", "BB", "SO", "SB")),
        ("pitcher", "Pitching", ("BFP", "W", "H", "HR", "BB", "SO")),
    ):
        rows = raw_rows(table)
        for column in columns:
            on_cards = sum(c["stats"][column.lower()] for c in cards if c["role"] == role)
            assert on_cards == sum(row[column] for row in rows)


@pytest.mark.parametrize("year", [*range(1871, 2026, 11), 1894, 1902, 1933, 1943, 2020])
def test_seasons_of_every_era_build_valid_sets_that_add_up(year):
    cardset = built(year)
    require_valid(cardset)
    for role, table in (("batter", "Batting"), ("pitcher", "Pitching")):
        hits = builtin.table(table).filter(year=year)["h"].cast(pl.Int64).sum()
        assert sum(c["stats"]["h"] for c in cardset.cards if c["role"] == role) == hits


def test_a_traded_player_is_filed_with_his_last_team():
    montanez = card(built(1976), "montawi01-batter")
    assert (montanez["team"], montanez["stats"]["h"]) == ("ATL", 206)
    split = [c for c in built(1976, traded="split").cards if c["id"].startswith("montawi01")]
    assert {c["team"]: c["stats"]["h"] for c in split} == {"SFN": 71, "ATL": 135}


def test_pitchers_bat_from_one_card_a_team():
    ids = {c["id"] for c in built(1976).cards}
    assert "dennyjo01-batter" not in ids
    assert card(built(1976), "sln-pitchers-batter")["name"] == "Cardinals pitchers"
    assert "dennyjo01-batter" in {c["id"] for c in built(1976, pitcher_batting="own").cards}


@pytest.mark.parametrize(("year", "player"), [(1918, "ruthba01"), (2021, "ohtansh01")])
def test_two_way_players_get_both_cards(year, player):
    assert {f"{player}-batter", f"{player}-pitcher"} <= {c["id"] for c in built(year).cards}


def test_a_runner_who_never_batted_keeps_his_steals():
    washington = card(built(1974), "washihe01-batter")
    assert (washington["stats"]["pa"], washington["stats"]["sb"]) == (0, 29)
    assert washington["flags"] == ["regressed"]
    assert card(built(1974, regress=0), "washihe01-batter")["flags"] == ["no-sample"]


@pytest.mark.parametrize(("role", "table"), [("batter", "Batting"), ("pitcher", "Pitching")])
def test_every_built_in_split_is_of_a_man_who_played_that_year(role, table):
    splits = builtin.table("Splits").filter(role=role)
    assert splits.join(builtin.table(table), ["player", "year"], "anti").rows() == []
