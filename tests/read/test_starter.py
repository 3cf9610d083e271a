"""A starter recipe builds unedited, and its cards make sense."""

import pytest

import statcards
from helpers import run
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


def started(folder, files):
    paths = [folder / name for name in files]
    for path, text in zip(paths, files.values(), strict=True):
        path.write_text(text, encoding="utf-8")
    recipe = new_recipe(folder / "game.yaml", NewOptions(for_table=tuple(paths)), Report())
    tried_recipe(recipe)
    return recipe, paths


def cards_for(folder, text):
    recipe, paths = started(folder, {"table.csv": text})
    return {card["name"]: card for card in statcards.build(recipe, *paths).cards}


def rating(cards, name):
    return [cards[player]["ratings"][name] for player in sorted(cards)]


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
    best = cards["José"]
    assert set(best["ratings"]) == {"winning", "care", "result_chart", "doubles_chart"}
    assert (best["ratings"]["winning"], best["ratings"]["care"], best.get("team")) == (10, 10, None)
    assert best["ratings"]["doubles_chart"] == {"made": 40, "missed": 60}


def test_a_column_that_is_listed_can_be_switched_on(tmp_path):
    recipe, paths = started(tmp_path, {"table.csv": DARTS})
    text = recipe.read_text(encoding="utf-8")
    recipe.write_text(text.replace("# average", "average"), encoding="utf-8")
    cards = {card["name"]: card for card in statcards.build(recipe, *paths).cards}
    assert rating(cards, "average_rating") == [1, 6, None, 10]


def test_a_small_sample_does_not_beat_the_best_regular(tmp_path):
    rows = [f"P{n},82,{10 + 5 * n},300" for n in range(8)]
    cards = cards_for(tmp_path, "\n".join(["Player,GP,Goals,Shots", *rows, "Lucky,2,3,5"]))
    best, lucky = (cards[name]["ratings"] for name in ("P7", "Lucky"))
    assert best["shot_chart"]["goal"] == 15
    assert lucky["shot_chart"]["goal"] <= 15
    assert lucky["scoring"] <= best["scoring"]


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("Name,Wins,Losses,Height,Reach\nA,8,0,170,172\nB,20,41,190,195", "winning", [10, 1]),
        ("Name,Rounds,Avg Putts,Wins\nA,80,28.1,1\nB,80,28.5,\nC,80,29,", "winning", [10, 1, 1]),
        (
            "Name,Span,Balls,Runs,Wkts,Econ\nA,1980-91,6000,2000,99,2\nB,1980-91,6000,4000,50,4",
            "thrift",
            [10, 1],
        ),
        ("Name,Mat,Runs,HS,Ave\nA,50,2000,170*,40.5\nB,50,1500,163,30.5", "big_score", [10, 1]),
        ("Name,G,Pass_Yds,Rush_Yds,Rec_Yds\nA,90,9000,60,0\nB,90,4,20,9000", "receiving", [1, 10]),
        ("Name,G,Yds,TD\nA,16,900,1\nB,10,800,2", "yardage", [1, 10]),
    ],
)
def test_it_rates_only_where_it_knows_what_is_better(tmp_path, text, name, expected):
    cards = cards_for(tmp_path, text)
    assert rating(cards, name) == expected
    assert not {"height", "reach"} & cards["A"]["stats"].keys()
    assert "team" not in cards["A"]


def test_figures_that_it_does_not_know_are_shown_as_they_are(tmp_path):
    cards = cards_for(tmp_path, "Name,Wins,Debut\nA,8,1990\nB,20,2001")
    assert cards["B"]["ratings"] == {"wins": 20, "debut": 2001}


def test_cards_are_filed_under_teams_and_not_countries(tmp_path):
    head = "PLAYER_NAME,COUNTRY,TEAM_NAME,GP,RPG,PPG"
    cards = cards_for(tmp_path, f"{head}\nA,Elmia,Owls,60,5.5,9.5\nB,Elmia,Hawks,20,6.5,9.9")
    assert [cards[name]["team"] for name in "AB"] == ["Owls", "Hawks"]
    assert rating(cards, "scoring") == [1, 10]


def test_of_several_situations_the_whole_is_rated(tmp_path):
    rows = [
        f"{n},P{n},{kind},40,{goals + n}"
        for n in range(2)
        for kind, goals in (("all", 12), ("5on5", 9))
    ]
    cards = cards_for(
        tmp_path, "\n".join(["playerId,name,situation,games_played,I_F_goals", *rows])
    )
    assert [card["stats"]["goals"] for card in cards.values()] == [12, 13]


HOCKEY = {
    "Scoring.csv": "playerID,year,stint,tmID,pos,GP,G,A,SOG\nal01,2030,1,OWL,C,30,10,5,100\n"
    "al01,2030,2,ELK,C,40,20,5,100\nbo01,2030,1,OWL,C,70,5,9,100\ncy01,2030,1,OWL,G,60,0,1,0\n"
    "al01,2031,1,ELK,C,80,1,1,50",
    "Goalies.csv": "playerID,year,stint,tmID,GP,Min,GA,SA\ncy01,2030,1,OWL,60,3500,150,1500",
    "Master.csv": "playerID,firstName,lastName,pos,birthYear\nal01,Al,Ash,C,2001\n"
    "bo01,Bo,Elm,C,2002\ncy01,Cy,Fir,G,\ndi01,Al,Ash,D,1970",
}


def test_each_kind_takes_its_own_table_with_names_from_a_third(tmp_path):
    recipe, paths = started(tmp_path, HOCKEY)
    assert run("new", tmp_path / "other" / "game.yaml", "--for", *paths).exit_code == 0
    assert (tmp_path / "other" / "game.yaml").read_bytes() == recipe.read_bytes()
    cardset = statcards.build(recipe, *paths, year=2030, strict=True)
    assert {
        c["id"]: (c["name"], c["team"], c["ratings"]["shot_chart"]["goal"]) for c in cardset.cards
    } == {
        "al01-skater": ("Al Ash", "ELK", 15),
        "bo01-skater": ("Bo Elm", "OWL", 5),
        "cy01-goalie": ("Cy Fir", "OWL", 10),
    }
    every = statcards.build(recipe, *paths, strict=True).cards
    assert sorted(c["version"] for c in every if c["name"] == "Al Ash") == ["2030", "2031"]


@pytest.mark.parametrize(
    "headings",
    [
        "and,not,id",
        "1,2x,e5",
        'a: b,"{c}",#d',
        "Size,Size,size",
        "득점,%,+/-",
        "Team,Rest,Scale",
        "गोल,by,Rate",
    ],
)
def test_any_headings_make_a_recipe(tmp_path, headings):
    assert len(cards_for(tmp_path, f"Name,{headings},Z\nAl,1,2,3,4\ntrue: {{x}},4,3,2,1")) == 2


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Name,Team\nAl,Owls\nBo,Hawks", "column of figures"),
        ("winner_name,loser_name,round,w_ace\nAl,Bo,QF,4\nCy,Di,QF,5", "matches, not players"),
        ("HomeTeam,AwayTeam,FTHG,FTAG\nOwls,Elks,1,0\nElks,Rams,2,2", "matches, not players"),
        ("Player,Opp,Goals\nAl,Owls,1\nAl,Elks,0\nAl,Rams,2", "games, not players"),
        ("Rank,Name,Year\n1,Al,2020\n2,Bo,2020", "figures to rate"),
        ("Team,W,L\nOwls,9,1\nElks,1,9", "do not seem to be players"),
    ],
)
def test_a_table_that_is_not_of_players_is_refused(tmp_path, text, why):
    with pytest.raises(InputError, match=why):
        cards_for(tmp_path, text)


def test_a_diff_puts_a_fall_in_rank_down_to_her_statistics(tmp_path):
    table = "Player,G,Yds\nAnn,16,{}\nBea,16,810\nCy,16,720"
    recipe, (path,) = started(tmp_path, {"table.csv": table.format(900)})
    for name, yards in (("old", 900), ("new", 200)):
        path.write_text(table.format(yards))
        assert run("build", recipe, path, "-o", tmp_path / name, "--only", "yaml").exit_code == 0
    said = run("diff", tmp_path / "old", tmp_path / "new").output
    assert said.count("its statistics (Yds 900 -> 200)") == 1


def test_no_small_sample_is_left_with_no_roll_to_score_on(tmp_path):
    rows = ["Player,GP,G,SOG", "Star,80,40,300", "Next,80,30,280", "Luckless,70,0,98"]
    charts = rating(cards_for(tmp_path, "\n".join(rows)), "shot_chart")
    assert [chart["goal"] for chart in charts] == [1, 11, 13]


def test_yaml_is_surveyed_as_it_is_read(tmp_path):
    text = (
        "edition: 2\nOwls:\n  Al: {stats: {GP: 9, Goals: 5}}\nElks:\n- {name: Bo, GP: 9, Goals: 1}"
    )
    recipe, paths = started(tmp_path, {"league.yaml": text})
    cards = statcards.build(recipe, *paths).cards
    assert {c["name"]: (c["team"], c["ratings"]["scoring"]) for c in cards} == {
        "Al": ("Owls", 10),
        "Bo": ("Elks", 1),
    }


def test_a_table_of_teams_is_refused(tmp_path):
    teams = ("BOS,Boston Red Sox", "NYA,New York Yankees", "CHN,Chicago Cubs")
    text = "teamID,name,AB,H\n" + "".join(f"{each},5500,1400\n" for each in teams)
    with pytest.raises(InputError, match="teams, not players"):
        cards_for(tmp_path, text)
