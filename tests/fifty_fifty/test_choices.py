"""Parameters, oppositions and pooling, through the real command."""

import pytest
import yaml

import statcards
from helpers import run
from statcards.games import game_of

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
    assert "(1 + 0.9 *" in working and "differs" not in working
    assert run("check", tmp_path / "set").exit_code == 0


@pytest.mark.parametrize("bad", ["rounds=1000000", "rounds=2.5", "least_standing=0", "skew=much"])
def test_a_bad_parameter_is_named(tmp_path, bad):
    result = run("season", 1927, "--set", bad, "--only", "yaml", "-o", tmp_path / "set")
    assert result.exit_code and bad.partition("=")[0] in result.output
    assert "has a bug" not in result.output


@pytest.mark.parametrize(
    "options",
    [
        ("--method", "exact", "--hits", "second-roll"),
        ("--set", "method=exact", "--set", "hits=second-roll"),
        ("--method", "exact", "--set", "opposition_ibb=keep"),
    ],
)
def test_a_classic_choice_is_refused_beside_the_exact_method(tmp_path, options):
    result = run("season", 1976, *options, "--only", "yaml", "-o", tmp_path / "set")
    assert result.exit_code == 2 and "belongs to the classic method" in result.output


def test_a_flag_wins_over_the_recipe_and_the_set_stores_what_followed(tmp_path, larks):
    mine = tmp_path / "mine.yaml"
    mine.write_text("extends: fifty-fifty\nparameters: {regress: 10, hits: batter-only}")
    season(tmp_path, larks, "--game", mine, "--regress", 50)
    stored = statcards.load(tmp_path / "set")
    names = ("regress", "method", "opposition")
    assert [game_of(stored).parameters[name] for name in names] == [50, "classic", "average"]
    assert stored.settings["skew"] == "hr-share"


def test_a_house_rule_on_the_counts_reaches_the_solver(tmp_path):
    mine = tmp_path / "mine.yaml"
    mine.write_text("extends: fifty-fifty\nsteps: {count.hit_by_pitch: 0}")
    cards, _ = season(tmp_path, 1976, "--game", mine, "--player", "Don Baylor")
    assert cards["Don Baylor"]["stats"]["hbp"] == 20
    assert cards["Don Baylor"]["ratings"]["lines"]["hit_by_pitch"] == 0
    assert cards["Don Baylor"]["basis"]["opposition"][5] == 0


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ("parameters: {rounds: {value: 1000000, most: 1000000}}", "at most 500"),
        ("parameters: {rounds: null}", "needs the parameter rounds"),
        ("steps: {count.walk: age}", "from the step count.walk"),
    ],
)
def test_a_recipe_that_the_solver_cannot_use_is_told_why(tmp_path, larks, changes, said):
    (mine := tmp_path / "mine.yaml").write_text(f"extends: fifty-fifty\n{changes}")
    result = run("season", larks, "--game", mine, "--only", "yaml", "-o", tmp_path / "set")
    assert result.exit_code == 2 and said in " ".join(result.output.split())


def test_a_house_rule_may_leave_a_runner_unrated(tmp_path):
    rules = tmp_path / "mine.yaml"
    rules.write_text("extends: fifty-fifty\nratings: {stealing: blank, running: blank}")
    cardset = statcards.build_season(1976, team="Reds", game=rules)
    statcards.save(cardset, tmp_path / "set", only="html")
    assert "Joe Morgan" in (tmp_path / "set" / "cards.html").read_text(encoding="utf-8")
