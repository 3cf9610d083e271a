"""The advanced rules, each played from scripted dice and held to its printed words."""

import json
from itertools import groupby

import pytest

import statcards
from helpers import built, run
from play.ballpark import alike_cards, league_of, scripted, teams_of
from statcards.cardset.dump import to_yaml
from statcards.games.fifty_fifty.replay import calls
from statcards.games.fifty_fifty.replay.engine import Ballgame
from statcards.games.fifty_fifty.replay.scorer import Runner
from statcards.sports.baseball import builtin

SINGLE, HOMER, STRIKEOUT, INFIELD, OUTFIELD = 50, 150, 300, 600, 900


def situation(bases, outs, *throws, advanced=True, **ratings):
    league = league_of(alike_cards(**ratings), advanced=advanced)
    away, home = league.clubs()
    game = Ballgame(away, home, league.rules_at(home), scripted(throws))
    game.change_sides(game.away, game.home)
    game.bases, game.outs = bases, outs
    game.runners = dict.fromkeys(bases, Runner(game.away.order[-1], game.home.outing, True))
    return game


def after(bases, outs, *throws, call="", defence="", **more):
    """The bases, outs and runs after one batter."""
    game = situation(bases, outs, *throws, **more)
    game.bat(call, defence)
    return game.bases, game.outs, game.away.runs


@pytest.mark.parametrize(
    ("advanced", "roll", "bases"), [(True, 61, (2,)), (True, 62, ()), (False, 69, (2,))]
)
def test_the_catchers_arm_is_added_to_the_roll_of_a_steal(advanced, roll, bases):
    game = situation((1,), 0, (1, 0, roll), advanced=advanced, arm=8)
    game.steal(1)
    assert game.bases == bases


def test_the_arm_is_figured_from_the_runners_that_he_faced():
    caught = builtin.season(1976).fielding.filter(position="C")
    sb, cs = caught.filter(player="benchjo01").select("sb", "cs").row(0)
    usual = round(caught["cs"].sum() / (caught["sb"].sum() + caught["cs"].sum()), 3)
    cards = {card["id"]: card["ratings"] for card in built(1976).cards}
    assert cards["benchjo01-batter"]["arm"] == round(
        100 * (cs - usual * (sb + cs)) / (sb + cs + 60)
    )
    assert "arm" not in cards["morgajo02-batter"]
    assert not any("arm" in card["ratings"] for card in built(1927).cards)  # no CS on record


def test_on_a_close_play_a_runner_is_sent_only_when_his_chance_is_good_enough():
    close_play = 910  # Thrown out, in the basic game
    sharp, soft = (1, SINGLE, close_play), (3, SINGLE, close_play)
    assert after((2,), 1, sharp, advanced=False) == ((1,), 2, 0)
    assert after((2,), 1, sharp) == ((3, 1), 1, 0)
    assert after((2,), 1, soft, (1, 0, 81)) == ((1,), 1, 1)
    assert after((2,), 1, soft, (1, 0, 82)) == ((1,), 2, 0)
    assert after((2,), 2, sharp, (1, 0, 51)) == ((1,), 2, 1)  # 42, and 10 for two out


def test_a_runner_who_is_sent_on_a_short_fly_scores_or_is_doubled_up():
    short_fly = (1, OUTFIELD, 120)
    assert after((3,), 0, short_fly) == ((3,), 1, 0)
    assert after((3,), 1, short_fly, (1, 0, 41)) == ((), 2, 1)
    assert after((3,), 1, short_fly, (1, 0, 42))[1:] == (3, 0)


def test_the_infield_in_cuts_off_a_run_and_lets_a_hit_through():
    grounder, hard = (1, INFIELD, 500), (1, INFIELD, 999)
    assert after((3,), 1, grounder) == ((), 2, 1)
    assert after((3,), 1, grounder, defence="infield_in") == ((3,), 2, 0)
    assert after((3, 2, 1), 0, grounder, defence="infield_in") == ((3, 2, 1), 1, 0)
    assert after((3,), 1, hard) == ((3,), 2, 0)
    assert after((3,), 1, hard, defence="infield_in") == ((1,), 1, 1)


def test_the_hit_and_run_gains_a_base_and_risks_the_runner():
    def hit_and_run(card, play):
        return after((1,), 0, (1, card, play), call="hit_and_run")

    assert hit_and_run(SINGLE, 0) == ((3, 1), 0, 0)
    assert after((1,), 0, (1, INFIELD, 710)) == ((), 2, 0)
    assert hit_and_run(INFIELD, 710) == ((1,), 1, 0)
    assert hit_and_run(INFIELD, 500) == ((2,), 1, 0)
    assert hit_and_run(STRIKEOUT, 44) == ((2,), 1, 0)  # 44 + 25 is within 00-69
    assert hit_and_run(STRIKEOUT, 45) == ((), 2, 0)


def test_the_squeeze():
    def squeeze(card, play, **more):
        return after((3,), 0, (1, card, play), call="squeeze", **more)

    assert squeeze(OUTFIELD, 789) == ((), 1, 1)
    assert squeeze(OUTFIELD, 789, defence="infield_in") == ((1,), 1, 0)
    assert squeeze(STRIKEOUT, 0) == ((), 2, 0)
    assert squeeze(HOMER, 0) == ((1,), 0, 1)


def test_the_replay_shows_that_no_call_is_always_right(tmp_path, monkeypatch):
    monkeypatch.setattr(calls, "TRIES", 700)
    (tmp_path / "cards.yaml").write_bytes(to_yaml(teams_of(1976, "CIN", "PHI", "PIT", "NYA")))
    found = json.loads(run("replay", tmp_path, "--calls", "--format", "json").stdout)["calls"]
    runs = {call: [v["runs"] for v in own] for call, own in groupby(found, lambda v: v["call"])}
    assert len(runs) == 6
    assert [call for call, changes in runs.items() if not min(changes) < 0 < max(changes)] == []


def test_the_solitaire_chart_plays_a_season_like_the_real_one():
    cardset = teams_of(1976, "CIN", "PHI", "PIT", "SLN", "NYA", "BOS")
    found = statcards.replay(cardset, solitaire=True)["comparison"]
    for figure in ("steals_per_game", "sacrifices_per_game"):
        assert found[figure]["replay"] == pytest.approx(found[figure]["real"], rel=0.35)
