import json
import re
from dataclasses import replace
from types import SimpleNamespace

import pytest

import statcards
from helpers import built, invented_league, rated, run, season_of
from play.ballpark import league_of, teams_of
from statcards.cardset.dump import to_yaml
from statcards.games.options import ReplayOptions
from statcards.jobs.replay import replay_set
from statcards.problems import InputError, Report


def saved(cardset, folder):
    (folder / "cards.yaml").write_bytes(to_yaml(cardset))
    return folder


def replayed(cardset, report=None, **options):
    return SimpleNamespace(**replay_set(cardset, ReplayOptions(**options), report).as_json())


def refusal(cardset, **options):
    with pytest.raises(InputError) as raised:
        replay_set(cardset, ReplayOptions(**options))
    return [problem.code for problem in raised.value.problems]


@pytest.mark.parametrize("seed", [1, 3, 5])
def test_one_replay_of_1976_is_near_the_real_season(seed):
    """The bounds are the targets, widened by the luck of a single season."""
    replay = replayed(built(1976), seed=seed)
    played = {key: figures["replay"] for key, figures in replay.comparison.items()}
    assert replay.games == 1939
    assert replay.runs_per_game == pytest.approx(4.00, rel=0.05)
    assert played["batting_average"] == pytest.approx(0.255, abs=0.004)
    for key, real in {
        "errors": 0.89,
        "double_plays": 0.94,
        "steals": 0.79,
        "sacrifices": 0.46,
        "complete_games": 0.268,
    }.items():
        assert played[f"{key}_per_game"] == pytest.approx(real, rel=0.1)
    for man in replay.players:
        time = "pa" if man["role"] == "batter" else "bfp"
        assert abs(man["replay"][time] - man["real"][time]) < 40 + man["real"][time] / 10


def test_a_seed_repeats_a_run_and_seasons_are_averaged(tmp_path):
    folder = saved(teams_of(1976, "CIN", "PHI", games=20), tmp_path)
    first, again, other = (
        run("replay", folder, "--format", "json", "--seasons", 3, "--seed", seed).stdout
        for seed in (5, 5, 6)
    )
    assert first == again != other
    replay = json.loads(first)
    teams = [team["replay"] for team in replay["standings"]]
    assert [team["w"] + team["l"] for team in teams] == pytest.approx([20, 20])
    assert replay["runs_per_game"] == pytest.approx(sum(t["r"] for t in teams) / 40, abs=0.001)
    assert "Cincinnati Reds" in run("replay", folder).stdout


def test_a_game_is_told_throw_by_throw(tmp_path):
    folder = saved(teams_of(1976, "CIN", "NYA"), tmp_path)
    told = run("replay", folder, "--away", "NYA", "--home", "CIN").stdout
    throws = re.findall(r" (\d)-(\d{3})-\d{3} +The (\d) picks .* where (\d{3}) is", told)
    assert len(throws) > 51
    assert all(throw[:2] == throw[2:] for throw in throws)


@pytest.mark.parametrize(("year", "share"), [(2020, 110 / 898), (1976, 0)])
def test_games_are_cut_short_only_in_a_year_when_the_real_ones_were(year, share):
    """In 2020 each game of a doubleheader had seven innings."""
    assert league_of(built(year)).short_games == pytest.approx(share, abs=0.02)


def test_the_replay_plays_by_the_saved_charts():
    cardset = teams_of(1976, "CIN", "PHI", games=40)
    cardset.context["charts"][0]["errors"]["SS"] = [500] * 5
    assert replayed(cardset).comparison["errors_per_game"]["replay"] > 2.5


def test_one_team_plays_a_league_average_opponent():
    replay = replayed(teams_of(1976, "CIN"), seasons=2)
    (reds,) = replay.standings
    assert reds["replay"]["w"] + reds["replay"]["l"] == 162
    assert reds["replay"]["w"] > 90
    assert refusal(teams_of(1976, "CIN", hits="second-roll")) == ["no-opponent"]


def test_a_typed_league_without_positions_or_games_can_play():
    replay = replayed(rated(season_of(*invented_league(1, teams=3, size=9))))
    assert all(team["replay"]["g"] > 50 for team in replay.standings)
    assert replay.comparison["runs_per_game"]["real"] is None


def test_seven_inning_games_reach_the_cards_the_rules_and_the_replay(tmp_path):
    batting = [f"{team} {n},{team},60,18,3,1,1,6,9" for team in ("Ash", "Elm") for n in "ABCDEFGHI"]
    pitching = [f"{team} Arm{n},{team},70,81,5,30,27,40" for team in ("Ash", "Elm") for n in "ab"]
    files = tmp_path / "bat.csv", tmp_path / "pitch.csv"
    files[0].write_text("\n".join(["Name,Team,AB,H,2B,3B,HR,BB,SO", *batting]))
    files[1].write_text("\n".join(["Name,Team,IP,H,HR,ER,BB,SO", *pitching]))
    cardset = statcards.build_season(*files, innings=7, complete=True)
    arm = next(card for card in cardset.cards if card["role"] == "pitcher")
    assert arm["ratings"]["endurance"] == {"starter": 21, "reliever": 7}  # 7/9 of 27 and 9
    assert replayed(cardset).leaders["earned_run_average"][0]["real"] == 3  # 7 x 30 / 70
    lengths = {len(replayed(cardset, one_game=True, seed=n).teams[0]["innings"]) for n in range(5)}
    assert min(lengths) == 7
    (sheets,) = statcards.print_sheets(cardset, tmp_path / "out", only="html")
    page = sheets.read_text(encoding="utf-8")
    assert "Play 7 innings" in page and ">3.00<" in page
    assert ">8<" in page and ">10<" not in page  # the scoresheet's last inning


def test_drafted_teams_have_no_real_record():
    cardset = teams_of(1976, "CIN", "PHI", games=10)
    moved = next(card for card in cardset.cards if card["id"] == "morgajo02-batter")
    moved |= {"team": "PHI", "stints": [{"team": "CIN", "league": "NL", "n": 599}]}
    replay = replayed(cardset)
    assert all(team["real"]["r"] is None for team in replay.standings)
    story = replayed(cardset, away="Phillies")
    assert "Joe Morgan" in [man["name"] for man in story.teams[0]["batting"]]


def thin_draft():
    """Two teams swap their catchers, and each keeps only its busiest players."""
    cardset, kept = teams_of(1976, "CIN", "PHI", games=162), []
    for team in ("CIN", "PHI"):
        for role, time, most in (("batter", "pa", 11), ("pitcher", "bfp", 6)):
            own = [c for c in cardset.cards if (c["team"], c["role"]) == (team, role)]
            kept += sorted(own, key=lambda c: -c["stats"][time])[:most]
    for each in (c for c in kept if c["id"] in ("benchjo01-batter", "boonebo01-batter")):
        each["stints"] = [{"team": each["team"], "league": "NL", "n": each["stats"]["pa"]}]
        each["team"] = "PHI" if each["team"] == "CIN" else "CIN"
    return replace(cardset, cards=kept)


def past_their_limits(replay):
    men = (man for man in replay.players if not man["id"].endswith("pitchers-batter"))
    times = ((man, "pa" if man["role"] == "batter" else "bfp") for man in men)
    return [man["name"] for man, time in times if man["replay"][time] > man["real"][time]]


def test_a_drafted_league_keeps_to_the_limits_on_its_cards():
    replay = replayed(thin_draft())
    assert past_their_limits(replay) == []
    assert 90 < replay.games < 162
    assert f"allow {replay.games} games" in " ".join(replay.notes)


def test_limits_that_cannot_be_kept_are_named():
    replay = replayed(thin_draft(), games=162)
    past = past_their_limits(replay)
    assert replay.games == 162 and past
    assert f"{len(past)} cards went past the limit" in replay.notes[-1]
    assert any(name in replay.notes[-1] for name in past)


def test_a_team_that_cannot_play_is_left_out_with_a_warning():
    cardset, report = teams_of(1976, "CIN", "PHI", "SLN", games=5), Report()
    cardset.cards = [c for c in cardset.cards if c["team"] != "SLN" or c["id"].startswith("brock")]
    cardset.cards = [card for card in cardset.cards if "stints" not in card]
    assert len(replayed(cardset, report).standings) == 2
    assert [problem.code for problem in report.warnings] == ["short-team"]
    assert refusal(cardset, home="Cardinals") == ["short-team"]


def test_what_cannot_be_played_is_refused():
    both = teams_of(1976, "CIN", "PHI", games=5)
    batters = [card for card in both.cards if card["role"] == "batter"]
    assert refusal(replace(both, game="calcu-ball", recipe={})) == ["wrong-game"]
    assert refusal(replace(both, cards=batters)) == ["one-sided"]
    assert refusal(replace(both, cards=[batters[0], both.cards[-1]])) == ["no-team"]
    assert refusal(replace(both, context={})) == ["no-charts"]
    assert refusal(both, away="Yankees") == ["unknown-team"]
    assert refusal(both, away="CIN", home="Reds") == ["option-conflict"]
    assert refusal(both, one_game=True, seasons=2) == ["option-conflict"]
    for card in both.cards:
        lines = dict.fromkeys(card["ratings"]["lines"], 0) | {"home_run": 1000}
        card["ratings"] |= {"lines": lines, "checks": {}}
    assert refusal(both) == ["endless-inning"]


def test_in_a_series_the_heart_of_the_order_does_not_bunt():
    """Gehrig is credited with 21 sacrifices in 1927, which a season's replay tries to match."""
    cardset = teams_of(1927, "NYA", "PIT")
    cardset.context["charts"][0]["sacrifice_flies"] = "none"

    def bunts(**options):
        players = replayed(cardset, **options).players
        return next(man["replay"]["sh"] for man in players if man["name"] == "Lou Gehrig")

    assert bunts(games=60) > 3
    assert bunts(series=7, seasons=10) == 0
