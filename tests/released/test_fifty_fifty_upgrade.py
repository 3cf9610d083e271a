"""Format 1 had fifty-fifty's arithmetic in Python. Its sets and recipes gain it as steps."""

from pathlib import Path

import pytest

import statcards
from helpers import built, card

FORMAT_1 = Path(__file__).with_name("format-1")


def stored(name):
    return statcards.load(FORMAT_1 / "sets-with-recipes" / f"fifty-fifty-{name}.yaml")


@pytest.mark.parametrize("options", [{}, {"hits": "second-roll"}, {"platoon": True}])
def test_a_users_copy_of_the_recipe_builds_the_bare_cards_that_it_did(options):
    mine = statcards.build_season(1976, game=FORMAT_1 / "recipes" / "fifty-fifty.yaml", **options)
    expected = built(1976, regress=0, **options)
    assert [each["ratings"] for each in mine.cards] == [each["ratings"] for each in expected.cards]


def test_a_copy_with_its_own_names_for_the_kinds_builds_and_plays(tmp_path):
    head, kinds = (FORMAT_1 / "recipes" / "fifty-fifty.yaml").read_text("utf-8").split("\nkinds:")
    kinds = kinds.replace("\n  batter:", "\n  hitter:").replace("\n  pitcher:", "\n  hurler:")
    (path := tmp_path / "mine.yaml").write_text(f"{head}\nkinds:{kinds}", "utf-8")
    mine, usual = statcards.build_season(1976, game=path), built(1976, regress=0)
    assert [each["ratings"] for each in mine.cards] == [each["ratings"] for each in usual.cards]
    two = "Joe Morgan", "Tom Seaver"
    assert statcards.odds(mine, *two) == statcards.odds(usual, *two)


def test_a_merged_set_with_a_filled_sample_checks_as_it_was_built():
    merged = stored("merged")
    assert card(merged, "andrefr01-1976-batter")["basis"]["own_share"] == 9 / 50
    report = statcards.check(merged, sample=1)
    assert report["passed"] and not any(each["edited"] for each in report["players"])


def test_editions_that_differed_only_in_their_settings_are_each_worked_by_their_own():
    mixed = stored("two-editions")
    assert "surplus" in statcards.explain(mixed, "Mike Schmidt")  # of the classic method
    assert "surplus" not in statcards.explain(mixed, "Fred Andrews")
    assert not any(each["edited"] for each in statcards.check(mixed)["players"])


def test_a_diff_with_a_new_build_blames_no_formula():
    old = statcards.load(FORMAT_1 / "sets" / "fifty-fifty-classic.yaml")
    new = built(old.context["year"], player=tuple(each["name"] for each in old.cards))
    causes = [cause for each in statcards.diff(old, new)["changed"] for cause in each["causes"]]
    assert causes and not any("formula" in each["text"] for each in causes)
