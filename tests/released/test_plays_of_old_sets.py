"""Sets of format 1 gain their games' plays."""

from pathlib import Path

import pytest
import yaml

import statcards

FORMAT_1 = Path(__file__).parent / "format-1"


@pytest.mark.parametrize("game", ["statis-pro", "deadball", "time-travel", "fast-break"])
def test_odds_can_be_asked(game):
    cardset = statcards.load(FORMAT_1 / "sets-with-recipes" / f"{game}.yaml")
    first = next(each for each in cardset.cards if each.get("role") != "pitcher")
    second = next(each for each in cardset.cards[::-1] if each.get("role") != "batter")
    (chances,) = statcards.odds(cardset, first["id"], second["id"])["plays"].values()
    assert sum(chances.values()) == pytest.approx(1, abs=1e-4)


def test_a_whole_league_is_checked_and_explained_by_playing_it(tmp_path):
    recipe = FORMAT_1 / "recipes" / "statis-pro.yaml"
    (path,) = statcards.save(statcards.build_season(1901, game=recipe), tmp_path, only="yaml")
    old = yaml.load(path.read_bytes(), yaml.CSafeLoader)
    old["format"] = old["recipe"]["format"] = 1
    (path := tmp_path / "old.yaml").write_text(
        yaml.dump(old, None, yaml.CSafeDumper, sort_keys=False)
    )
    found = statcards.check(cardset := statcards.load(path))
    sides = [(each["play"], each["role"]) for each in found["regulars"]]
    assert sides == [("at_bat", "batter"), ("at_bat", "pitcher")]
    lajoie = next(each for each in found["players"] if each["id"] == "lajoina01-batter")
    assert lajoie["real"]["hits"] == pytest.approx(600 * 232 / lajoie["n"], abs=0.01)
    assert lajoie["card"]["hits"] == pytest.approx(lajoie["real"]["hits"], abs=5)
    assert "In play, as the batter" in statcards.explain(cardset, "Nap Lajoie")


def test_a_house_rule_may_still_change_statis_pros_check(tmp_path):
    (rules := tmp_path / "mine.yaml").write_text(
        "extends: statis-pro\nkinds: {batter: {check: {lines: {hits: {within: 0.1}}}}}"
    )
    assert not statcards.check(statcards.build_season(1976, league="NL", game=rules))["passed"]


def test_a_changed_copy_of_a_game_gains_no_play_that_it_cannot_read(tmp_path):
    old = yaml.safe_load((FORMAT_1 / "sets-with-recipes" / "fast-break.yaml").read_bytes())
    old["recipe"]["ratings"]["defense"]["formula"] = '"A"'
    for card in old["cards"]:
        card["ratings"]["defense"] = "A"
    (path := tmp_path / "old.yaml").write_text(yaml.safe_dump(old, sort_keys=False))
    assert statcards.check(path)["differ"] == []
