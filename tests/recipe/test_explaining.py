"""Formulas that go by the parameters, and what `explain` makes of a recipe."""

import pytest

import statcards
from recipe.recipes import SMALL, build, ratings, refusal

BY_PARAMETER = """\
ratings:
  big.@:
    each: [a, b]
    formula: "@ * 10"
    cases:
      - {when: {k: [3, 4]}, each: [b], formula: "0"}
      - {when: {k: 3}, formula: "@ * 100"}
  extra: {when: {k: 4}, formula: a + 1}
"""


def explained(tmp_path, recipe):
    return " ".join(statcards.explain(build(tmp_path, SMALL + recipe), "Ann").split())


@pytest.mark.parametrize(
    ("k", "expected"),
    [
        (2, {"big": {"a": 60, "b": 40}}),
        (3, {"big": {"a": 600, "b": 0}}),
        (4, {"big": {"a": 60, "b": 0}, "extra": 7}),
    ],
)
def test_the_first_case_that_fits_gives_the_formula(tmp_path, k, expected):
    assert ratings(build(tmp_path, SMALL + BY_PARAMETER, set={"k": k}))["Ann"] == expected


@pytest.mark.parametrize(
    ("recipe", "code"),
    [
        ("ratings: {c: {when: {kk: 2}, formula: a}}", "unknown-name"),
        ("ratings: {c: {formula: a, cases: [{when: {k: 2}, formula: nothing}]}}", "unknown-name"),
        ("ratings: {c: a}\nexplain: {did: 'She had {aa}.'}", "unknown-name"),
    ],
)
def test_a_slip_in_a_condition_or_a_sentence_is_placed(tmp_path, recipe, code):
    (problem,) = refusal(tmp_path, SMALL + recipe)
    assert problem.code == code and problem.line


def test_explain_opens_with_plain_lines_before_the_algebra(tmp_path):
    told = explained(tmp_path, "ratings: {c: a - lowest(a)}").partition("1. ")[0]
    assert "The record: A 6." in told
    assert "set against other players' figures, in working out c." in told
    assert "The card has c 5." in told


def test_a_recipe_words_its_opening_and_a_sentence_without_a_value_is_left_out(tmp_path):
    worded = """\
explain:
  did: She made {a} of {b:0.0}.
  gives: ["Her extra is {extra}.", "She is worth {big.a}."]
"""
    told = explained(tmp_path, BY_PARAMETER + worded).partition("1. ")[0]
    assert "She made 6 of 4.0. No other player's figures go into the card. She is worth 60." in told


def test_under_a_heading_a_repeated_formula_is_shown_once_with_a_table(tmp_path):
    recipe = """\
steps:
  twice.@: {each: [a, b], formula: k * @, heading: Doubling}
  more.@: {each: [a, b], formula: twice.@ + 0.5}
ratings: {c: more.a + more.b}
"""
    section = explained(tmp_path, recipe).partition("2. ")[2].partition("3. ")[0]
    assert section.startswith("Doubling twice = k * @, where k = 2 more = twice + 0.5")
    assert section.endswith("twice more a 6 12 12.50 b 4 8 8.50 ")
