"""Parameters, oppositions and pooling, through the real command."""

import pytest
import yaml

from helpers import run
from statcards.games import game_named
from statcards.games.fifty_fifty.settings import FormulaOptions, Settings

BATTING = """Name,Team,Lg,Pos,AB,H,2B,3B,HR,BB,SO
Ada Cole,Larks,CL,P,80,34,7,1,8,10,5
Bo Dunn,Larks,CL,SS,75,21,4,2,1,6,12
Cy Eads,Larks,CL,C,65,15,3,0,1,4,14
Di Ford,Larks,CL,P,10,2,0,0,0,0,4
"""


def season(folder, *arguments):
    result = run("season", *arguments, "--only", "yaml", "-o", folder / "set")
    assert result.exit_code == 0, result.output
    stored = yaml.safe_load((folder / "set" / "cards.yaml").read_text(encoding="utf-8"))
    return {card["name"]: card for card in stored["cards"]}, result.output


@pytest.fixture
def larks(tmp_path):
    (tmp_path / "larks.csv").write_text(BATTING)
    return tmp_path / "larks.csv"


@pytest.mark.parametrize(("rule", "published"), [("estimate", 70), ("recorded", 78)])
def test_dennys_walk_chances_as_minch_gave_them(tmp_path, rule, published):
    options = ("--ibb", rule, "--opposition-ibb", "keep", "--player", "John Denny")
    cards, _ = season(tmp_path, 1976, *options)
    assert cards["John Denny"]["ratings"]["lines"]["walk"] == pytest.approx(published, abs=2)


def test_a_pitcher_who_bats_regularly_keeps_her_card(tmp_path, larks):
    cards, said = season(tmp_path, larks)
    assert "batting card by team: Di Ford." in said
    assert cards["Ada Cole"]["stats"]["hr"] == 8
    assert cards["Larks pitchers"]["stats"]["ab"] == 10


def test_one_team_meets_an_opponent_of_its_own_level(tmp_path, larks):
    cards, said = season(tmp_path, larks, "--opposition", "average", "--ibb", "keep")
    assert "of their own level" in said
    # The team struck out 35 times in 250 trips, or 252 with the estimated hit batsmen.
    assert cards["Bo Dunn"]["basis"]["opposition"][-1] == pytest.approx(35 / 250, abs=0.002)


def test_a_foreign_league_is_told_whom_it_met(tmp_path, larks):
    cards, said = season(tmp_path, larks, "--year", 1976)
    assert "built-in 1976 AL and NL pitchers" in said and "his league" not in said
    assert "Rated against the built-in 1976 AL and NL pitchers." in cards["Bo Dunn"]["notes"]


def test_a_retuned_number_is_no_hand_edit(tmp_path):
    season(tmp_path, 1927, "--player", "Waite Hoyt", "--set", "blend_era=0.9")
    working = run("explain", tmp_path / "set", "Waite Hoyt").output
    assert "(1 + 0.9 x" in working and "differs" not in working
    assert run("check", tmp_path / "set").exit_code == 0


@pytest.mark.parametrize("bad", ["rounds=1000000", "rounds=2.5", "least_standing=0", "skew=much"])
def test_a_bad_parameter_is_named(tmp_path, bad):
    result = run("season", 1927, "--set", bad, "--only", "yaml", "-o", tmp_path / "set")
    assert result.exit_code and bad.partition("=")[0] in result.output
    assert "has a bug" not in result.output


def test_the_shipped_recipe_is_what_sets_without_one_were_built_with():
    parameters = game_named("fifty-fifty").parameters
    assert vars(Settings()).keys() <= parameters.keys()
    assert Settings.chosen(FormulaOptions(), parameters) == Settings()


def test_a_flag_wins_over_the_recipe():
    chosen = Settings.chosen(FormulaOptions(regress=50), {"regress": 10, "method": "classic"})
    assert (chosen.regress, chosen.skew) == (50, "hr-share")
