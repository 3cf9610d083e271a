import copy
import re

import pytest

from helpers import RATED, built, card
from statcards.games import game_of
from statcards.jobs.explain import explanation_text
from statcards.problems import InputError

FORMULAS = [{}, {"method": "classic"}, {"hits": "second-roll"}, {"hits": "batter-only"}]


@pytest.mark.parametrize("formula", FORMULAS)
def test_every_card_can_be_worked_out_again(formula):
    game = game_of(cardset := built(1976, **formula))
    blanked = [each | {"ratings": {}} for each in cardset.cards]
    worked = game.rework(blanked, cardset)
    assert worked == [each["ratings"] for each in cardset.cards]
    # One card at a time is slow, so `explain` is held to the same answer on a sample.
    assert [game.explain(each, cardset).ratings for each in blanked[::40]] == worked[::40]


def test_the_table_shown_is_right_by_calculator():
    text = explanation_text(built(1976), "John Denny").partition("His card\n")[2]
    rows = re.findall(r"^   ([a-z ]+?)" + r" +([\d.]+)" * 5 + "$", text, re.MULTILINE)
    assert [row[0].replace(" ", "_") for row in rows] == list(RATED)
    for p, opposition, standing, c, chances in (map(float, row[1:]) for row in rows):
        assert (2 * p - opposition) / standing == pytest.approx(c, abs=3e-5)
        assert chances == pytest.approx(1000 * c, abs=1)


def test_it_opens_with_what_he_did_what_he_faced_and_what_his_card_gives():
    opening = " ".join(explanation_text(built(1976), "John Denny").partition("1. ")[0].split())
    walks = card(built(1976), "dennyjo01-pitcher")["ratings"]["lines"]["walk"]
    assert "He faced 861 batters, who had 189 H, 11 HR, 74 BB and 74 SO." in opening
    assert "batters on his league's other teams" in opening
    assert f"walks {walks}" in opening and "=" not in opening


@pytest.mark.parametrize(
    "typed", ["jose cruz", "JOSÉ  CRUZ", "Cruz, Jose", "cruzjo01-batter", "cruzjo01"]
)
def test_names_match_loosely(typed):
    assert "[cruzjo01-batter]" in explanation_text(built(1976), typed)


def test_several_matches_are_listed():
    with pytest.raises(InputError) as refusal:
        explanation_text(built(1976), "Niekro")
    (problem,) = refusal.value.problems
    assert problem.code == "ambiguous-player"
    assert "niekrjo01-pitcher" in problem.remedy and "niekrph01-pitcher" in problem.remedy


def test_a_miss_offers_near_names():
    with pytest.raises(InputError) as refusal:
        explanation_text(built(1976), "Jon Deny")
    assert "John Denny" in refusal.value.problems[0].remedy


def test_a_hand_edit_is_pointed_out():
    cardset = copy.deepcopy(built(1976))
    assert "differs" not in explanation_text(cardset, "John Denny")
    lines = card(cardset, "dennyjo01-pitcher")["ratings"]["lines"]
    lines["walk"], lines["single"] = lines["single"], lines["walk"]
    assert f"the card has {lines['walk']}, the working gives {lines['single']}" in explanation_text(
        cardset, "John Denny"
    )
