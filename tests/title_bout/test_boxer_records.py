"""Boxers who have no Title Bout card, and are rated from their records."""

import pytest

from recipe.recipes import refusal
from title_bout.test_boxer_command import printed

CARD = "Boxer,Rating,PL,HP,DEF,KDR1,KOR"
RECORD = "W,L,D,KO,Stopped"
# By hand: 20 * 34.5 / 43 is 16.0; 3 + 10 * 20 / 39 is 8.1; 25 * 1.5 / 41 is 0.9.
BLOGGS, CODE = "30,4,1,19,1", "16C0II"


def test_they_share_a_table_and_only_their_cards_say_so(gym):
    cardset = gym.build(f"{CARD},{RECORD}\nZale,10,43,8,-2,3,2,1,9,0,0,9\nBloggs,,,,,,,{BLOGGS}")
    assert gym.codes(cardset) == [("Zale", "18C-2HI"), ("Bloggs", CODE)]
    assert gym.report.warnings == []
    roster, cards, *_ = printed(cardset)
    assert ("Bloggs †" in roster.text, "Zale †" in roster.text) == (True, False)
    assert cards.text.count("Rated from his record") == 1


def test_they_may_come_in_a_file_of_their_own(gym):
    cards = gym.write(f"{CARD}\nZale,10,43,8,-2,3,2", "cards.csv")
    records = gym.write(f"Boxer,{RECORD},Rating\nBloggs,{BLOGGS},854", "records.csv")
    typed = gym.write("- {name: Yam, wins: 30, losses: 4, draws: 1, kos: 19, stopped: 1}", "y.yaml")
    cardset = gym.build(cards, records, typed, division=["MW"])
    assert gym.codes(cardset) == [("Zale", "18C-2HI"), ("Bloggs", CODE), ("Yam", CODE)]
    assert {card["division"] for card in cardset.cards} == {"middleweight"}


@pytest.mark.parametrize(
    ("heading", "cell", "code"),
    [
        ("Opposition", "Elite", "20C0II"),
        ("Opposition", "1", "12C0II"),
        *(("Connect %", each, "18C0II") for each in ("38", "38%", "0.38")),
        ("Accuracy", "38%", "18C0II"),
        ("Opp Connect %", "20", "16C-4II"),
    ],
)
def test_what_else_is_known_of_him_counts(gym, heading, cell, code):
    cardset = gym.build(f"Boxer,{RECORD},{heading}\nBloggs,{BLOGGS},{cell}")
    assert gym.codes(cardset) == [("Bloggs", code)]


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (",,,,,,30,,1,19,", "no Losses"),
        (",,,,,,30,4,1,,1", "no KOs"),
        (",,,,,,30,4,1,31,1", "KOs is above Wins"),
        (",,,,,,30,4,1,19,5", "Stopped is above Losses"),
        (",,,,,,0,0,0,0,0", "no bouts"),
        (",,,,,,,4,1,19,1", "All the figures are missing"),
        (f"10,43,8,-2,3,,{BLOGGS}", "KOR is missing"),
    ],
)
def test_half_a_record_or_half_a_card_is_refused(gym, row, said):
    (problem,) = gym.errors(f"{CARD},{RECORD}\nBloggs,{row}")
    assert said in problem.message


def test_nobody_is_told_to_call_knockouts_kor(gym):
    problems = gym.errors("Boxer,Rating,PL,HP,DEF,KDR1,KO\nZale,10,43,8,-2,3,45")
    assert [each.message for each in problems] == ["There is no column for KOR."]
    assert "Rename" not in problems[0].remedy


def test_a_misspelt_stand_in_column_is_named(tmp_path):
    recipe = "columns: {a: {required: true, unless: winz}, wins: {}}\nratings: {b: a}"
    (problem,) = refusal(tmp_path, recipe)
    assert problem.remedy == "Did you mean wins?"


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("Record,KOs", "30-4-1,19"),
        ("W-L-D,KO", "30 – 4 – 1,19"),
        ("Record (W-L-D)", "30-4-1 (19 KOs)"),
        ("Pro Record", '"30-4-1-2, 19 KO"'),
        ("Record", "30-4-1 (1 NC) (19)"),
    ],
)
def test_a_record_may_be_in_one_cell(gym, headings, cells):
    cardset = gym.build(f"Boxer,Stopped,{headings}\nBloggs,1,{cells}")
    assert gym.codes(cardset) == [("Bloggs", CODE)]
    assert cardset.cards[0]["stats"].items() >= {"wins": 30, "losses": 4, "draws": 1}.items()
    assert not any("date" in each for each in gym.report.remarks)


@pytest.mark.parametrize(("cell", "said"), [("2001-04-30", "date"), ("30 wins", "not a record")])
def test_a_spoiled_record_is_refused_once(gym, cell, said):
    (problem,) = gym.errors(f"Boxer,Record,KOs\nBloggs,{cell},19")
    assert said in problem.message
