"""A recipe's parameters as flags, config keys and keywords."""

import re

import pytest

import statcards
from helpers import ROOT, run

RECIPE = """\
columns: {name: {type: text}, goals: {}}
parameters:
  extra_goals: {value: 0, least: 0, whole: true, about: Added to everyone's.}
  doubled: false
  style: {value: plain, choices: [plain, lucky]}
  title: 5
ratings:
  score: (goals + extra_goals + title) * if(doubled, 2, 1) + if(style = "lucky", 100, 0)
"""
BUILD = ("build", "mine.yaml", "players.csv", "--only", "yaml", "-o", "out")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.yaml").write_text(RECIPE)
    (tmp_path / "players.csv").write_text("Name,Goals\nAnn,1\n")
    (tmp_path / "config.yaml").write_text("extra-goals: 2\ndoubled: yes\nmethod: classic\n")
    return tmp_path


def score(*words):
    result = run(*words)
    assert result.exit_code == 0, result.output
    return statcards.load("out").cards[0]["ratings"]["score"]


@pytest.mark.parametrize(
    ("flags", "expected"),
    [
        ("--extra-goals 3", 9),
        ("--extra-goals=3 --doubled", 18),
        ("--style LUCKY", 106),
        ("--title Mine --set title=0", 1),
        ("--config config.yaml", 16),
        ("--config config.yaml --no-doubled", 8),
        ("--config config.yaml --set extra_goals=0", 12),
    ],
)
def test_a_parameter_is_a_flag_and_a_config_key(flags, expected):
    assert score(*BUILD, *flags.split()) == expected
    assert score("build", *flags.split(), *BUILD[1:]) == expected


def test_a_config_file_may_name_the_game(folder):
    (folder / "config.yaml").write_text("game: mine.yaml\nextra_goals: 1\n")
    assert score("season", *BUILD[2:], "--config", "config.yaml", "--doubled") == 14


def test_a_flag_a_keyword_and_set_give_one_set():
    run(*BUILD, "--extra-goals", 3, "--doubled")
    by_keyword = statcards.build("mine.yaml", "players.csv", extra_goals=3, doubled=True)
    by_set = statcards.build("mine.yaml", "players.csv", set={"extra_goals": 3, "doubled": True})
    assert statcards.load("out") == by_keyword == by_set


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--extra-goals -1", "--extra-goals"),
        ("--extra-goal 1", "--extra-goals"),
        ("--style odd", "lucky"),
        ("--method classic", "Mine has no use for --method"),
        ("--min-pa 5", "Mine has no use for --min-pa"),
    ],
)
def test_a_wrong_flag(flags, said):
    result = run(*BUILD, *flags.split())
    assert result.exit_code == 2
    assert said in result.output


def test_a_wrong_keyword():
    with pytest.raises(statcards.InputError, match="no use for `method`"):
        statcards.build("mine.yaml", "players.csv", method="classic")
    with pytest.raises(TypeError, match="extra_goals"):
        statcards.build("mine.yaml", "players.csv", extra_goal=1)


def test_a_misspelt_config_key_is_refused_but_not_a_games(folder):
    horses = ("horses", "--count", 6, "--only", "yaml", "--config", "config.yaml")
    (folder / "config.yaml").write_text("method: classic\nmatchups: m.csv\nseed: 4\n")
    assert "seed 4" in run(*horses).output
    (folder / "config.yaml").write_text("metod: classic\n")
    assert run(*horses).exit_code == 2


def test_help_is_short_and_says_where_the_rest_is():
    short, whole = (run("season", flag).output for flag in ("--help", "--help-all"))
    assert len(re.findall(r"(?m)^  -(?!h)", short)) == 12
    assert "statcards season --help-all" in short
    assert "--method" in whole and "--bleed" in whole
    assert "Added to everyone's." in run("build", "mine.yaml", "--help-all").output


def test_horses_are_built_like_any_other_game():
    assert statcards.build("win-place-show", count=6, seed=3) == statcards.build_horses(
        count=6, seed=3
    )
    with pytest.raises(statcards.InputError, match="extends: win-place-show"):
        statcards.build_horses(recipe=ROOT / "pipeline/statcards/games/deadball/recipe.yaml")
