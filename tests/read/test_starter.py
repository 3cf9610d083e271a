"""A starter recipe builds unedited, and its cards make sense."""

import pytest

import statcards
from statcards.jobs.options import NewOptions
from statcards.jobs.recipes import new_recipe, tried_recipe
from statcards.problems import InputError, Report

HOOPS = """Rk,Player,Pos,Tm,G,FG,FGA,3P,TRB,AST,PTS
1,Ann*,C,TOT,80,6.0,10.0,1.0,11.5,1.5,15.1
1,Ann*,C,BOS,30,6.0,10.0,1.0,11.5,1.5,15.1
1,Ann*,C,NYK,50,6.0,10.0,1.0,11.5,1.5,15.1
2,Bea,PG,BOS,70,2.0,8.0,2.0,2.5,9.5,7.5
3,Cy,SF,BOS,0,0,0,0,0,0,0
"""
DARTS = """Tuesday darts

Who;Pub;Played;Won;Average;Faults;Doubles made;Doubles attempted
José;Crown;10;7;61,5;1;20;50
Ann;Crown;8;2;48,2;6;10;50
Bob;Swan;4;2;55;2;0;0
Cy;Swan;5;1;;3;0;10
"""


def cards_for(folder, text):
    table = folder / "table.csv"
    table.write_text(text, encoding="utf-8")
    recipe = new_recipe(folder / "game.yaml", NewOptions(for_table=(table,)), Report())
    tried_recipe(recipe)
    return {card["name"]: card for card in statcards.build(recipe, table).cards}


def test_a_known_sport(tmp_path):
    cards = cards_for(tmp_path, HOOPS)
    assert {name: card["team"] for name, card in cards.items()} == {"Bea": "BOS", "Ann": "NYK"}
    assert cards["Ann"]["ratings"] == {
        "scoring": 10,
        "outside": 1,
        "rebounding": 10,
        "passing": 1,
        "shot_chart": {"three": 10, "two": 50, "miss": 40},
    }


def test_a_hand_typed_table_of_another_sport(tmp_path):
    cards = cards_for(tmp_path, DARTS)
    best = cards["José"]["ratings"]
    assert (best["winning"], best["average_rating"], best["faults_rating"]) == (10, 10, 10)
    assert best["doubles_chart"] == {"made": 40, "missed": 60}
    # He has no attempts, and the others made 30 of 110.
    assert cards["Bob"]["ratings"]["doubles_chart"] == {"made": 27, "missed": 73}
    assert (cards["Cy"]["team"], cards["Cy"]["ratings"]["average_rating"]) == ("Swan", None)


@pytest.mark.parametrize(
    "headings",
    ["and,not,id", "1,2x,e5", 'a: b,"{c}",#d', "Size,Size,size", "득점,%,+/-", "Team,Rest,Scale"],
)
def test_any_headings_make_a_recipe(tmp_path, headings):
    assert len(cards_for(tmp_path, f"Name,{headings},Z\nAl,1,2,3,4\ntrue: {{x}},4,3,2,1")) == 2


def test_a_table_without_figures_is_refused(tmp_path):
    with pytest.raises(InputError, match="column of figures"):
        cards_for(tmp_path, "Name,Team\nAl,Owls\nBo,Hawks")
