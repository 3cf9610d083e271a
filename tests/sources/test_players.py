"""Totals, namesakes and teams. The players are invented."""

import pytest


def table(*rows):
    """Each row gives name, team, age, position, at-bats and hits."""
    return "Name,Team,Age,Pos,AB,H,2B,3B,HR,BB,SO\n" + "".join(f"{r},0,0,0,0,0\n" for r in rows)


def stints(season):
    return season.batting.sort("player", "stint").select("player", "team", "h").rows()


@pytest.mark.parametrize("label", ["TOT", "2TM", "- - -", "2 Tms", "AAA/BBB", "", "Both"])
def test_a_total_is_not_added_to_its_stints(load, label):
    season = load(table("Al Q,AAA,,,60,20", f"Al Q,{label},,,100,30", "Al Q,BBB,,,40,10"))
    assert stints(season) == [("al-q", "AAA", 20), ("al-q", "BBB", 10)]
    assert load.warnings == []


def test_two_totals_and_a_namesake(load):
    rows = ["TOT,,,100,30", "TOT,,,70,25", "A,,,30,5", "B,,,50,20", "C,,,20,5", "D,,,9,2"]
    assert stints(load(table(*(f"Al Q,{row}" for row in rows)))) == [
        *(("al-q-a", "A", 5), ("al-q-a", "B", 20), ("al-q-a", "C", 5)),
        ("al-q-d", "D", 2),
    ]
    assert load.warnings == []


def test_a_total_without_all_its_stints_is_kept(load):
    season = load(table("Al Q,TOT,,,100,30", "Bo Z,TOT,,,90,25", "Bo Z,A,,,50,15"))
    assert stints(season) == [("al-q", None, 30), ("bo-z", None, 10), ("bo-z", "A", 15)]


@pytest.mark.parametrize(
    "first, second, players, warnings",
    [
        ("25,C", "31,C", 2, []),
        ("25,C", "25,C", 1, []),
        (",C", ",SS", 2, []),
        ("25,C", "25,SS", 2, ["namesakes"]),
        (",", ",", 2, ["namesakes"]),
    ],
)
def test_namesakes_go_by_age_and_position(load, first, second, players, warnings):
    season = load(table(f"Al Q,A,{first},60,20", f"Al Q,B,{second},40,10"))
    assert (season.people.height, season.batting["h"].sum()) == (players, 30)
    assert load.warnings == warnings


def test_ids_settle_it(load):
    season = load(table("Al Q\\qal01,A,25,C,60,20", "Al Q\\qal02,B,25,C,40,10"))
    assert stints(season) == [("qal01", "A", 20), ("qal02", "B", 10)]


def test_a_pitcher_is_the_batter_of_his_name_on_his_team(load):
    pitching = "Name,Team,IP,H,HR,BB,SO\nAl Q,B,5,4,0,1,2\nBo Z,C,5,4,0,1,2"
    batting = table("Al Q,A,20,,60,20", "Al Q,B,30,,4,1", "Bo Z,A,,,9,2")
    season = load({"b.csv": batting, "p.csv": pitching})
    assert season.pitching["player"].to_list() == ["al-q-b", "bo-z-c"]


def test_a_row_given_twice_counts_once(load):
    row = "Al Q,A,,,60,20"
    assert stints(load(table(row, row))) == [("al-q", "A", 20)]
    assert load.warnings == ["repeated-row"]
    season = load({"a.csv": table(row), "b.csv": table(row, "Bo Z,A,,,9,2")})
    assert season.batting["h"].to_list() == [20, 2]


def test_two_files_that_disagree_are_refused(load):
    files = {"july.csv": table("Al Q,A,,,60,20"), "may.csv": table("Al Q,A,,,30,9")}
    assert load.faults(files) == [("player-twice", 2, None, None)]


def test_marks_give_sides_and_spellings_of_a_team_meet(load):
    season = load(table("Al Q*,Hawks,,,9,2", "Bo Z#,hawks.,,,9,3", "Cy Y,Hawks,,,9,4"))
    assert season.people["bats"].to_list() == ["L", "B", "R"]
    assert season.teams["team"].to_list() == ["Hawks"]


@pytest.mark.parametrize(
    "name, options, team",
    [
        ("red_hawks_batting_2031 (1).csv", {}, "Red Hawks"),
        ("Tigers 1976.csv", {}, "Tigers"),
        ("stats.csv", {}, None),
        ("stats.csv", {"file_teams": {"stats.csv": "Owls"}}, "Owls"),
    ],
)
def test_a_teams_own_file_is_labelled(load, name, options, team):
    season = load({name: table("Al Q,,,,9,2").replace("Team", "Note")}, **options)
    assert season.batting["team"].to_list() == [team]
    assert season.teams["name"].to_list() == [team] * bool(team)


def test_a_folder_for_each_team(load):
    for team, row in (("Hawks", "Al Q,,,,9,2"), ("Owls", "Bo Z,,,,9,3")):
        load.save(f"{team}/batting.csv", table(row).replace("Team", "Note"))
    load.save("Owls/standings.csv", "Team,W,L\nOwls,3,1")
    season = load.paths(load.folder, complete=True)
    assert stints(season) == [("al-q", "Hawks", 2), ("bo-z", "Owls", 3)]


def test_footnote_marks_are_left_off(load):
    season = load(table("Al Q*[a],Owls[a],,C[b],90[1],2", "Bo Z,Owls,,SS,9,3", "Cy Y,Owls*,,P,9,4"))
    assert stints(season) == [("al-q", "Owls", 2), ("bo-z", "Owls", 3), ("cy-y", "Owls", 4)]
    assert (season.people["bats"][0], season.positions["position"][0]) == ("L", "C")
