import copy
import re

import pytest

from helpers import built, card
from statcards.games import game_named
from statcards.jobs.explain import explanation_text
from statcards.problems import InputError

FORMULAS = [{}, {"method": "classic"}, {"hits": "second-roll"}, {"hits": "batter-only"}]


@pytest.mark.parametrize("formula", FORMULAS)
def test_every_card_can_be_worked_out_again(formula):
    cardset, game = built(1976, **formula), game_named("fifty-fifty")
    blanked = [each | {"ratings": {}} for each in cardset.cards]
    worked = game.rework(blanked, cardset)
    assert worked == [each["ratings"] for each in cardset.cards]
    # One card at a time is slow, so `explain` is held to the same answer on a sample.
    assert [game.explain(each, cardset).ratings for each in blanked[::40]] == worked[::40]


@pytest.mark.parametrize("formula", FORMULAS[:2])
def test_the_sums_shown_are_right_by_calculator(formula):
    text = explanation_text(built(1976, **formula), "John Denny")
    sums = re.findall(r"= ([\d(][\d.()x/+\- ]*[x/+-][\d.()x/+\- ]+) = (\d+(?:\.\d+)?)", text)
    assert len(sums) >= 11
    for working, result in sums:
        assert eval(working.replace("x", "*")) == pytest.approx(float(result), rel=0.002, abs=3e-5)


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
