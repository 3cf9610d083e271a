"""Repeated and compound headings, and other files that were once misread. All are invented."""

import json

import pytest

import statcards

COUNTS = ["AB", "H", "2B", "3B", "HR", "BB", "SO"]
HEAD = ",".join(COUNTS)
AL = "500,140,25,5,15,55,90"
LEFT, RIGHT = "100,30,6,1,4,10,20", "300,80,15,2,9,28,70"


def rows(frame, columns):
    return frame.select(columns.split()).rows()


@pytest.mark.parametrize("ratio", ["P/IP", "P/BF", "K/BB", "H/IP"])
def test_a_ratio_is_not_the_figure_that_it_divides_by(load, ratio):
    season = load(
        f"Name,IP,P-H,ER,P-BB,P-SO,P-HR,P-BF,{ratio}\nJo Finch,60.1,55,26,20,58,5,262,16.4"
    )
    assert rows(season.pitching, "outs h bfp") == [(181, 55, 262)]


@pytest.mark.parametrize(
    "text",
    [
        f"Name,G,GS,{HEAD},G,GS,TC,A,PO,E,IP\nAl Quill,140,130,{AL},133,128,300,6,290,4,1120.1",
        f"Name,G,{HEAD},TC,A,PO,E,IP\nAl Quill,140,{AL},300,6,290,4,1120.1",
        f"Name,G,{HEAD},PO,A,E,IP\nAl Quill,140,{AL},20,1,0,90",
        f"Name,G,{HEAD},GS,IP\nAl Quill,140,{AL},128,1120.1",
        f"Name,G,Inn,PO,E,G,{HEAD}\nAl Quill,133,1120.1,290,4,140,{AL}",
        f"Name,G,{HEAD},RBI,PO,Innings,2B,3B\nAl Quill,140,{AL},70,290,1120.1,900,220",
    ],
)
def test_fielding_beside_batting_leaves_a_batter(load, text):
    season = load(text)
    assert rows(season.batting, "g h doubles") == [(140, 140, 25)]
    assert season.pitching.is_empty()


def halves(*patterns):
    return "Player," + ",".join(each.format(count) for each in patterns for count in COUNTS)


@pytest.mark.parametrize(
    "head",
    [
        halves("{}_LHP", "{}_RHP"),
        halves("{}_L", "{}_R"),
        halves("vL {}", "vR {}"),
        halves("{} (vs L)", "{} (vs R)"),
        ",vs LHP,,,,,,,vs RHP\n" + halves("{}", "{}"),
    ],
)
def test_left_and_right_are_added_up_and_kept(load, head):
    season = load(f"{head}\nAl Quill,{LEFT},{RIGHT}")
    assert rows(season.batting, "ab h hr bb so") == [(400, 110, 13, 38, 90)]
    assert rows(season.splits, "versus pa h") == [("L", 110, 30), ("R", 328, 80)]


def test_home_and_away_are_added_up_and_a_stated_total_is_used(load):
    season = load(f"{halves('home_{}', 'away_{}')}\nAl Quill,{LEFT},{RIGHT}")
    assert (rows(season.batting, "ab h"), season.splits.height) == ([(400, 110)], 0)
    season = load(f"{halves('{}', '{}_LHP', '{}_RHP')}\nAl Quill,{AL},{LEFT},{RIGHT}")
    assert (rows(season.batting, "ab h"), season.splits.height) == ([(500, 140)], 2)


@pytest.mark.filterwarnings("ignore:1 card with no known hand")
def test_splits_beside_the_counts_serve_platoon_cards(load):
    path = load.save("owls.csv", f"{halves('{}_LHP', '{}_RHP')}\nAl Quill,{LEFT},{RIGHT}")
    (card,) = statcards.build_season(path, platoon=True).cards
    assert [side["n"] for side in card["basis"]["splits"].values()] == [110, 328]


@pytest.mark.parametrize("heading", ["name_last_first", "last_first_name", "player_display_name"])
def test_a_scripts_heading_for_names(load, heading):
    season = load(f'{heading},player_id,{HEAD}\n"Quill, Al",900001,{AL}')
    assert season.people["name"].to_list() == ["Al Quill"]


def test_one_id_with_ages_years_apart_is_two_men(load):
    season = load(f"Name,ID,Team,Age,{HEAD}\nDan Ward,p9,Owls,22,{AL}\nDan Ward,p9,Hawks,33,{LEFT}")
    assert rows(season.people, "name age") == [("Dan Ward", 33), ("Dan Ward", 22)]
    assert load.warnings == ["shared-id"]


def test_names_and_teams_that_differ_stay_different(load):
    season = load(f"Name,Team,Age,{HEAD}\nकमल,A+,20,{AL}\nकोमल,A-,20,{LEFT}\nAl,A,20,{RIGHT}")
    assert (season.people.height, season.teams["team"].to_list()) == (3, ["A", "A+", "A-"])


def test_playoffs_are_not_added_to_the_season(load):
    text = f"Name,Season Type,{HEAD}\nAl,{{}},{AL}\nAl,Playoffs,{LEFT}"
    assert rows(load(text.format("Regular Season")).batting, "ab") == [(500,)]
    assert load.faults(text.format("Spring"))[0][:3] == ("several-splits", 1, "Season Type")


def test_a_json_list_of_records(load):
    record = dict(zip(["Name", *COUNTS], ["Al Quill", *map(int, AL.split(","))], strict=True))
    assert rows(load({"a.json": json.dumps([record])}).batting, "player h") == [("al-quill", 140)]
    faults = load.faults({"a.json": json.dumps([record, record | {"Name": "Bo", "H": "x"}])})
    assert faults == [("bad-value", 2, "H", "x")]


def test_an_aces_team_keeps_its_batters_strikeouts(load):
    batting = [f"Kid {n},Owls,{81 + n},28,5,1,0,12,8" for n in range(9)]
    files = {
        "b.csv": "\n".join([f"Name,Team,{HEAD}", *batting]),
        "p.csv": "Name,Team,IP,BF,H,HR,BB,SO\nJo Finch,Owls,120,480,60,2,30,210",
    }
    cards = statcards.build_season(*(load.save(*each) for each in files.items())).cards
    assert [card["estimates"].get("so") for card in cards if card["role"] == "batter"] == [None] * 9
