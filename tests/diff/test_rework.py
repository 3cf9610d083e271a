"""The working that `explain` shows gives every card's ratings, in every game."""

from copy import deepcopy
from dataclasses import replace

import pytest

from helpers import ROOT, run
from statcards.games import game_of
from statcards.jobs.explain import explanation_text
from statcards.jobs.sets import load_set

SEASON = ("season", 1976, "--team", "CIN", "--game")
BUILDS = [
    (*SEASON, "fifty-fifty"),
    (*SEASON, "fifty-fifty", "--platoon", "--parks=neutral"),
    (*SEASON, "statis-pro"),
    (*SEASON, "deadball"),
    (*SEASON, "calcu-ball"),
    (*SEASON, "time-travel"),
    ("boxers", ROOT / "raw" / "boxers" / "published.csv"),
    ("horses", "--seed", 1),
    ("build", "fast-break", ROOT / "raw" / "basketball"),
]
DIFFERS = "differs from this working"


@pytest.fixture(scope="module", params=BUILDS, ids=lambda build: str(build[-1])[-12:])
def cardset(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("set")
    assert run(*request.param, "--only", "yaml", "-o", folder).exit_code == 0
    return load_set(folder)


def spoiled(value):
    """Every value changed, so that a working that copies the ratings is found out."""
    if isinstance(value, dict):
        return {key: spoiled(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(spoiled, value))
    if isinstance(value, bool):
        return not value
    return "?" if value is None else value + ("?" if isinstance(value, str) else 1)


def test_every_card_is_worked_again_without_a_look_at_its_ratings(cardset):
    cards = [card | {"ratings": spoiled(card["ratings"])} for card in deepcopy(cardset.cards)]
    edited = replace(cardset, cards=cards)
    assert len(cards) >= 10
    assert game_of(edited).rework(cards, edited) == [card["ratings"] for card in cardset.cards]
    assert DIFFERS in explanation_text(edited, cards[0]["id"])
    assert DIFFERS not in explanation_text(cardset, cards[0]["id"])


def test_a_card_typed_without_figures_is_not_worked_and_upsets_no_other(cardset):
    first, second, third = cardset.cards[:3]
    cards = [first, second | {"stats": {}, "basis": {}}, third]
    assert game_of(cardset).rework(cards, cardset) == [first["ratings"], None, third["ratings"]]


def test_a_card_that_lost_its_basis_upsets_no_other(cardset):
    first, second, third = cardset.cards[:3]
    worked = game_of(cardset).rework([first, second | {"basis": {}}, third], cardset)
    assert worked[::2] == [first["ratings"], third["ratings"]]
