"""`check` says what it tested, and never that a set has passed when nothing real was compared."""

import pytest

import statcards
from helpers import run
from recipe.recipes import SMALL, build

CHART = f"{SMALL}charts: {{c: {{dice: d6, results: {{goal: a / 30, save: rest}}}}}}\n"
STEPS = "steps: {real: 100 * a / 30, given: 100 * c.goal / 6}\n"
LINES = "check: {sample: a, lines: {goals: {real: real, card: given%s}}}\n"


def checked(folder, recipe, *flags):
    statcards.save(build(folder, recipe), folder / "set", only="yaml")
    result = run("check", folder / "set", *flags)
    return result.exit_code, " ".join(result.output.split())


@pytest.mark.parametrize("recipe", [CHART, CHART + STEPS + LINES % ""])
def test_cards_that_only_match_their_recipe_have_not_passed(tmp_path, recipe):
    status, text = checked(tmp_path, recipe)
    assert (status, "PASSED" in text, "NOT TESTED against real results" in text) == (0, False, True)
    assert "3 cards, and each is what the recipe gives." in text
    assert "Goal has a chance but no face on 1 card." in text
    assert statcards.check(tmp_path / "set")["tested_against_real"] is False


@pytest.mark.parametrize(("within", "verdict", "status"), [(4, "PASSED", 0), (3, "FAILED", 1)])
def test_the_sample_comes_from_the_set(tmp_path, within, verdict, status):
    """Ann and Cy want 20% and have one face in six, which misses by 3.3."""
    found, text = checked(tmp_path, CHART + STEPS + LINES % f", within: {within}")
    assert (found, verdict in text) == (status, True)
    assert "2 of 3 cards, those with 3 or more a and no house rating." in text


def test_a_sample_that_nobody_reaches_fails(tmp_path):
    status, text = checked(tmp_path, CHART + STEPS + LINES % ", within: 4", "--sample", 7)
    assert (status, "PASSED" in text, "0 of 3 cards" in text) == (1, False, True)
