"""Diffs, packs and house ratings of sets that were built from recipe files."""

import json
from dataclasses import replace

import pytest

from diff.samples import cards_in, saved
from helpers import run
from statcards.jobs.sets import load_set
from statcards.read.schema import breaches

RECIPE = """
name: hoops
title: Hoops
columns:
  name: {type: text}
  club: {type: text}
  minutes: {}
  fg: {}
  fga: {}
group: club
parameters:
  ballast: 20
  unused: 1
tables:
  legs: {0: C, 1000: B, 2000: A}
steps:
  accuracy: (fg + ballast * 0.5) / (fga + ballast)
ratings:
  shooting: round(20 * accuracy)
  stamina: {formula: "band(legs, minutes)", order: [C, B, A]}
  traits: list(if(fg > 200, "P+", blank), if(minutes > 2000, "S+", blank))
charts:
  rebound:
    dice: 2d6
    results: {won: 0.25, lost: rest}
"""
TABLE = (
    "name,club,minutes,fg,fga\nAnn,Owls,2100,300,600\nBea,Owls,900,10,100\nCat,Jays,50,100,400\n"
)


@pytest.fixture
def build(tmp_path):
    def built(name, *edits, options=(), table=TABLE, house=None):
        text = RECIPE
        for old, new in edits:
            assert old in text
            text = text.replace(old, new)
        for file, content in (("r.yaml", text), ("t.csv", table), ("h.yaml", house or "")):
            (tmp_path / file).write_text(content, encoding="utf-8")
        options = (*options, *("--overrides", tmp_path / "h.yaml") * bool(house), "--only", "yaml")
        out = ("--edition", name, "-o", tmp_path / name)
        result = run("build", tmp_path / "r.yaml", tmp_path / "t.csv", *options, *out)
        assert result.exit_code == 0, result.output
        return tmp_path / name

    return built


def diff(old, new, *options):
    result = json.loads(run("diff", old, new, "--format", "json", *options).stdout)
    assert breaches(result, "diff") == []
    return result


def causes(result):
    return {each["name"]: [c["text"] for c in each["causes"]] for each in result["changed"]}


def test_each_card_is_given_only_the_parts_that_bear_on_it(build):
    # Bea's shooting goes from 20 x 20/120 = 3 to 20 x 35/150 = 5; Cat's from 5.2 to 5.6.
    settings = ("--set", "ballast=50", "--set", "unused=2")
    result = diff(build("a"), build("b", ("2000: A", "2500: A"), options=settings))
    ballast = ["the recipe (parameter ballast 20 -> 50)"]
    assert causes(result) == {"Ann": ["the recipe (table legs)"], "Bea": ballast, "Cat": ballast}
    assert "parameter unused 1 -> 2" in result["recipe"]


def test_a_formula_is_named_but_not_for_its_spaces(build):
    old = build("a")
    assert diff(old, build("b", ("20 * accuracy", "20*accuracy")))["recipe"] == []
    changed = build("c", ("ballast * 0.5", "ballast * 0"), ("name: hoops", "name: my-hoops"))
    assert causes(diff(old, changed)) == {"Bea": ["the recipe (the formula for accuracy)"]}


def test_a_change_in_the_recipes_own_function_is_named(build):
    def with_function(formula):
        defined = f"functions:\n  scaled: {{takes: [x], formula: {formula}}}\nsteps:"
        return ("steps:", defined), ("round(20 * accuracy)", "round(scaled(accuracy))")

    result = diff(build("a", *with_function("20 * x")), build("b", *with_function("40 * x")))
    assert list(causes(result).values()) == [["the recipe (function scaled)"]] * 3


def test_statistics_are_the_cause_where_the_recipes_change_moves_nothing(build):
    new = build("b", options=("--set", "unused=2"), table=TABLE.replace("10,100", "40,100"))
    (found,) = causes(diff(build("a"), new))["Bea"]
    assert found.lower() == "its statistics (fg 10 -> 40)"


def test_a_rating_that_only_one_recipe_has_is_never_hidden(build, tmp_path):
    old, new = build("a"), build("b", ("ratings:", "ratings:\n  luck: 1"))
    for pair in ((old, new), (new, old)):
        result = diff(*pair, "--min-change", 9)
        assert list(causes(result).values()) == [["the recipe (the formula for luck)"]] * 3
        assert run("diff", *pair, "--format", "html").stdout.count("<article>") == 3


def test_a_new_layout_or_other_dice_reprint_every_card(build, week):
    old = build("a")
    new = build("b", ("charts:", "card: {footer: 'Made {fg}'}\ncharts:"))
    assert causes(diff(old, new))["Ann"] == ["the recipe (the card's layout)"]
    for other in (new, build("c", ("2d6", "d20"))):
        assert cards_in(week(old, load_set(other), "--min-change", 99)) == {"Ann", "Bea", "Cat"}


def test_kept_cards_are_explained_by_their_own_recipe_which_is_stored_once(build, week):
    new = load_set(build("b", options=("--set", "ballast=50")))
    pack = week(build("a"), new, "--min-change", 2)
    assert cards_in(pack) == {"Bea"}
    week(pack, load_set(build("c", options=("--set", "ballast=60"))), "--min-change", 2)
    held = load_set(pack)
    assert [each["ratings"]["shooting"] for each in held.cards if each["name"] == "Cat"] == [5]
    assert (pack / "cards.yaml").read_text(encoding="utf-8").count("ballast: 20") == 1
    for name in ("Ann", "Bea", "Cat"):
        result = run("explain", pack, name)
        assert result.exit_code == 0 and "differs" not in result.stdout


def test_a_house_rule_against_the_shipped_game_with_or_without_its_recipe(tmp_path):
    (tmp_path / "r.yaml").write_text(
        "name: ours\nextends: calcu-ball\nparameters: {grade_size: 5}", encoding="utf-8"
    )
    for name, game in (("a", "calcu-ball"), ("b", tmp_path / "r.yaml")):
        run(
            "season", 1976, "--game", game, "--team", "CIN", "--only", "yaml", "-o", tmp_path / name
        )
    released = saved(replace(load_set(tmp_path / "a"), recipe={}), tmp_path / "released")
    result = diff(released, tmp_path / "a")
    assert result["same"] and not result["recipe"]
    for old in (released, tmp_path / "a"):
        found = causes(diff(old, tmp_path / "b"))
        assert found["Joe Morgan"] == ["the recipe (parameter grade_size 10 -> 5)"]
        assert "Gary Nolan" not in found


def test_a_list_is_one_rating(build):
    result = diff(build("a"), build("b", table=TABLE.replace("2100", "2000")))
    (change,) = result["changed"][0]["changes"]
    assert (change["old"], change["new"], change["size"]) == (["P+", "S+"], ["P+"], 1)


@pytest.mark.parametrize(
    ("typed", "rating", "value"),
    [
        ("traits: [S+]", "traits", ["S+"]),
        ("traits: S+, P+", "traits", ["S+", "P+"]),
        ("traits: none", "traits", []),
        ("won: 2-4, 12", "rebound", {"won": [2, 3, 4, 12], "lost": [5, 6, 7, 8, 9, 10, 11]}),
        ("won: 7", "rebound", {"won": [7], "lost": [2, 3, 4, 5, 6, 8, 9, 10, 11, 12]}),
    ],
)
def test_a_house_rating_gives_a_whole_list(build, typed, rating, value):
    folder = build("a", house=f"- name: Ann\n  club: Owls\n  reason: Vote\n  ratings:\n    {typed}")
    (ann,) = (each for each in load_set(folder).cards if each["name"] == "Ann")
    assert ann["ratings"][rating] == value
    assert "differs" not in run("explain", folder, "Ann").stdout
