"""A set whose formulas and dice now mean another thing, or are refused, keeps its own meaning."""

from pathlib import Path

import pytest
import yaml

import statcards

STORED = Path(__file__).with_name("format-1") / "old-meanings.yaml"


@pytest.mark.parametrize("stored", [STORED, STORED.with_name("old-totals.yaml")])
def test_its_cards_are_still_what_its_recipe_gives(stored, tmp_path):
    (saved,) = statcards.save(statcards.load(stored), tmp_path, only="yaml")
    for path in (stored, saved):
        cardset = statcards.load(path)
        assert cardset.cards == yaml.safe_load(stored.read_bytes())["cards"]
        for card in cardset.cards:
            assert "differs from" not in statcards.explain(cardset, card["id"])


def test_only_what_must_change_is_rewritten():
    recipe = statcards.load(STORED).recipe
    assert recipe["ratings"]["power"] == "2^(3^2) + 2^(-(1)^(2^1))"
    assert recipe["ratings"]["average"] == (
        "mean(g, by a) + above(g, year) + total(g, team, by ((year - 1) * 2), busy)"
    )
    assert recipe["charts"]["digits"]["dice"] == "666 faces"
