import copy
import json
from dataclasses import replace

import pytest

from fifty_fifty.report import checked
from helpers import built, card, run
from statcards.cardset.dump import to_yaml
from statcards.jobs.explain import explanation_text
from statcards.jobs.sets import load_set


def percent_off(result, line):
    (total,) = (t for t in result.totals if (t.league, t.role, t.line) == ("NL", "batter", line))
    return total.percent


def with_more_home_runs(card_id, chances=20):
    cardset = copy.deepcopy(built(1976))
    lines = card(cardset, card_id)["ratings"]["lines"]
    lines["home_run"] += chances
    lines["infield_chance"] -= chances
    return cardset


@pytest.mark.parametrize("year", [1884, 1927, 1976, 2024])
def test_exact_cards_give_back_the_regulars(year):
    result = checked(built(year))
    assert result.opposition == "cards"
    assert sum(player.judged for player in result.players) > 150
    assert all(player.passed for player in result.players)
    assert all(total.passed for total in result.totals if total.league in ("AL", "NL", "AL+NL"))


def test_the_classic_flaw_is_measured_as_known():
    result = checked(built(1976, method="classic", regress=0))
    assert not result.passed
    assert percent_off(result, "home_run") == pytest.approx(15, abs=1.5)
    assert percent_off(result, "triple") == pytest.approx(13, abs=1.5)
    assert next(p for p in result.players if p.id == "kuipedu01-batter").beyond_the_dice


def test_batter_only_inflates_as_known():
    result = checked(built(1976, hits="batter-only"))
    found = [percent_off(result, line) for line in ("home_run", "walk", "strikeout")]
    assert found == pytest.approx([33, 18, 17], abs=2)


def test_the_second_roll_gives_a_batter_his_own_triples():
    result = checked(built(1976, hits="second-roll"))
    cash = next(player for player in result.players if player.id == "cashda01-batter")
    assert cash.card["triple"] == pytest.approx(600 * 12 / 727, abs=0.3)


@pytest.mark.parametrize("card_id", ["rosepe01-batter", "dennyjo01-pitcher", "asselbr01-batter"])
def test_one_edited_card_is_caught(card_id):
    result = checked(with_more_home_runs(card_id))
    assert [player.id for player in result.players if not player.passed] == [card_id]
    assert checked(with_more_home_runs(card_id), tolerance=7).passed


def test_an_overridden_card_fails_nobody():
    cardset = with_more_home_runs("dennyjo01-pitcher", 400)
    house = {"rating": "lines.home_run", "was": 6, "value": 406, "reason": "For fun"}
    card(cardset, "dennyjo01-pitcher")["overrides"] = [house]
    result = checked(cardset)
    assert result.passed
    assert [player.id for player in result.players if player.overridden] == ["dennyjo01-pitcher"]


def test_some_cards_are_checked_against_the_saved_opposition():
    whole = built(1976)
    result = checked(replace(whole, cards=[c for c in whole.cards if c["team"] == "SLN"]))
    assert (result.opposition, result.passed) == ("saved", True)


@pytest.mark.parametrize(("keep", "advice"), [("bench", "--sample "), ("house", "house ratings")])
def test_a_check_that_judged_nobody_has_not_passed(tmp_path, keep, advice):
    cardset = copy.deepcopy(built(1976))
    if keep == "bench":
        cardset.cards = [c for c in cardset.cards if 200 < c["stats"].get("pa", 0) < 210]
    else:
        cardset.cards = [card(cardset, "rosepe01-batter")]
        house = {"rating": "running", "was": "A", "value": "B", "reason": "Older"}
        cardset.cards[0] |= {"overrides": [house]}
        cardset.cards[0]["ratings"]["running"] = "B"
    (tmp_path / "cards.yaml").write_bytes(to_yaml(cardset))
    result = run("check", tmp_path, "--sample", 300, "-o", tmp_path / "check.txt")
    assert result.exit_code == 1
    text = " ".join((tmp_path / "check.txt").read_text(encoding="utf-8").split())
    assert "PASSED" not in text and advice in text


def test_a_short_season_is_judged_on_its_own_regulars():
    """In 2020 nobody came to the plate more than 267 times."""
    result = checked(built(2020))
    judged = [each for each in result.players if each.judged]
    assert result.tolerances.sample == 134
    assert {each.role for each in judged} == {"batter", "pitcher"}
    assert len(judged) == sum(each.n >= 134 for each in result.players) > 300
    assert result.passed


def test_the_command(tmp_path):
    cardset = with_more_home_runs("rosepe01-batter")
    cardset.cards = [each for each in cardset.cards if each["team"] == "CIN"]
    card(cardset, "rosepe01-batter")["name"] = "<b>Pete</b>"
    (tmp_path / "cards.yaml").write_bytes(to_yaml(cardset))
    text = run("check", tmp_path)
    assert text.exit_code == 1
    assert "saved" in text.stdout
    assert run("check", tmp_path, "--tolerance", 10).exit_code == 0
    worst = json.loads(run("check", tmp_path, "--format", "json").stdout)["players"][0]
    assert (worst["id"], worst["worst_line"]) == ("rosepe01-batter", "home_run")
    for _ in range(2):
        assert run("check", tmp_path, "-o", tmp_path / "check.html").exit_code == 1
    page = (tmp_path / "check.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 7
    assert "<b>Pete" not in page and "&lt;b&gt;Pete" in page
    assert run("check", tmp_path, "-o", tmp_path / "cards.yaml").exit_code == 2


def test_cards_kept_from_other_settings_are_no_hand_edits(tmp_path):
    for method in ("classic", "exact"):
        run(
            "season",
            1976,
            "--team",
            "SLN",
            "--method",
            method,
            "--only",
            "yaml",
            "-o",
            tmp_path / method,
        )
    run(
        "diff",
        tmp_path / "classic",
        tmp_path / "exact",
        "--min-change",
        30,
        "--update-pack",
        tmp_path / "pack",
    )
    held = load_set(tmp_path / "pack")
    assert 0 < sum("standing" in each["basis"] for each in held.cards) < len(held.cards)
    assert not any(player.edited for player in checked(held).players)
    assert not any("differs" in explanation_text(held, each["id"]) for each in held.cards)
