"""Totals, namesakes, seasons and joined tables, in any sport."""

import random

import pytest

from statcards.problems import InputError

GOALS = {"goals": {}}


def brief(rows):
    return [row[1:] for row in rows]


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 1, 2, 0), (1, 3, 0, 2)])
def test_a_row_beyond_a_traded_players_total_is_another_man(desk, order):
    rows = ["Jo Vane,TOT,30", "Jo Vane,Owls,20", "Jo Vane,Hawks,10", "Jo Vane,Elks,2"]
    found = desk.read("\n".join(["Player,Tm,Goals", *(rows[at] for at in order)]), **GOALS)
    assert sorted(brief(found)) == [("Jo Vane", "Elks", 2), ("Jo Vane", "Hawks", 30)]


def test_in_a_table_of_averages_the_games_add_up(desk):
    rows = ["Jo,TOT,50,10.4,190", "Jo,Owls,20,8.0,190", "Jo,Hawks,30,12.0,190", "Jo,Elks,4,1.5,201"]
    found = desk.read("\n".join(["Player,Tm,G,PTS,Height", *rows]), pts={}, height={})
    assert brief(found) == [("Jo", "Hawks", 10.4, 190), ("Jo", "Elks", 1.5, 201)]


def test_a_total_needs_no_known_label(desk):
    found = desk.read("Player,Tm,Goals\nJo,Owls,20\nJo,Hawks,10\nJo,Gesamt,30", **GOALS)
    assert brief(found) == [("Jo", "Hawks", 30)]


@pytest.mark.parametrize(
    ("last", "stays"),
    [
        ("Everyone,,11,130", False),
        ("Gesamt,Liga,11,130", False),
        ("Hawks Total,Hawks,6,70", False),
        ("Owls Total,,4,4", False),
        ("Total Recall,Hawks,12,140", True),
        ("Bo Elm,Hawks,6,70", True),
        ("Bo Elm,Hawks,11,75", True),
    ],
)
def test_a_row_is_a_total_because_it_is_the_sum_of_others(desk, last, stays):
    text = (
        f"Player,Tm,Goals,Shots\nTotal Eclipse,Owls,3,40\nBig Red,Owls,2,20\nAnn,Hawks,6,70\n{last}"
    )
    names = [row[1] for row in desk.read(text, goals={}, shots={})]
    assert names[:3] == ["Total Eclipse", "Big Red", "Ann"]
    assert len(names) == 3 + stays


def test_one_figure_adds_up_by_chance_unless_the_row_has_no_team(desk):
    text = "Player,Tm,Goals\nTotal Eclipse,Owls,3\nBig Red,Owls,2\nAnn,Hawks,6\nEveryone,{},11"
    assert len(desk.read(text.format(""), **GOALS)) == 3
    assert '"Everyone", as the sum' in desk.remarks
    assert len(desk.read(text.format("Elks"), **GOALS)) == 4


def test_one_id_with_ages_years_apart_is_two_men(desk):
    text = "Player,ID,Tm,Age,GP,Goals\nDan,p9,Owls,22,9,3\nDan,p9,Hawks,33,8,4"
    assert [row[0] for row in desk.read(text, **GOALS)] == ["p9-22", "p9-33"]
    assert [(each.code, each.row) for each in desk.report.warnings] == [("shared-id", 3)]


def test_stints_are_added_up_where_the_columns_are_counts(desk):
    text = "Player,Stint,Tm,GP,Goals,Height,Avg\nJo,2,Hawks,30,5,190,1.5\nJo,1,Owls,10,5,190,0.5"
    assert brief(desk.read(text, goals={}, height={})) == [("Jo", "Hawks", 10, 190)]
    assert len(desk.read(text, goals={}, avg={})) == 2
    assert brief(desk.read(text, goals={}, avg={"combine": "mean"})) == [("Jo", "Hawks", 10, 1.25)]


def test_a_game_log_keeps_games_that_are_alike(desk):
    text = "Player,Tm,Goals\nJo,Owls,10\nJo,Owls,10\nJo,Owls,20"
    assert brief(desk.read(text, goals={"combine": "sum"})) == [("Jo", "Owls", 40)]


SEASONS = """Year,Season_type,Player,Tm,Goals
2030-31,Regular Season,Ann,Owls,5
2030-31,Playoffs,Ann,Owls,5
2031-32,Regular Season,Ann,Owls,7
2031-32,Regular Season,Bea,Owls,2"""


def test_years_and_playoffs_are_told_apart_or_chosen(desk):
    desk.read(SEASONS, **GOALS)
    assert desk.versions == ["2030-31", "2030-31 Playoffs", "2031-32", "2031-32"]
    assert [row[0] for row in desk.read(SEASONS, year=2031, **GOALS)] == ["ann", "bea"]
    assert desk.versions == [None, None]
    phase = {"headings": ["Season type"], "type": "text", "only": "playoffs"}
    assert brief(desk.read(SEASONS, phase=phase, **GOALS)) == [("Ann", "Owls", "Playoffs", 5)]
    with pytest.raises(InputError, match="2030-31 and 2031-32"):
        desk.read(SEASONS, year=1999, **GOALS)


def test_a_row_for_all_situations_stands_for_the_others(desk):
    text = "Player,Tm,Situation,Goals\nAnn,Owls,all,9\nAnn,Owls,5on5,9\nAnn,Owls,4on5,0"
    assert brief(desk.read(text, **GOALS)) == [("Ann", "Owls", 9)]
    assert "Situation is not all" in desk.remarks


@pytest.mark.parametrize(
    ("files", "versions"),
    [
        ("Player,Tm,Surface,Goals\nAnn,Owls,Clay,9\nAnn,Owls,Grass,9", ["Clay", "Grass"]),
        ("Player,Tm,Playoffs,Goals\nAnn,Owls,0,9\nAnn,Owls,1,4", [None, "Playoffs"]),
        (
            {"May.csv": "Player,Tm,Goals\nAnn,Owls,9", "X.csv": "Player,Tm,Goals\nAnn,Owls,4"},
            ["May", "X"],
        ),
    ],
)
def test_cards_that_would_look_alike_say_how_they_differ(desk, files, versions):
    desk.read(files, **GOALS)
    assert desk.versions == versions


BOTH = {"goals": {}, "hits": {}}
SCORING = "Player,Tm,Goals\nAnn Lee,Owls,5\nJo Vane,Owls,3\nJo Vane,Elks,1\n"


def test_tables_are_joined_by_name_and_namesakes_by_team(desk):
    hits = 'Player,Team,Hits\nJo Vane,Elks,30\n"Lee, Ann",Old Owls,10\nJo Vane,Owls,20'
    assert brief(desk.read({"a.csv": SCORING, "b.csv": hits}, **BOTH)) == [
        ("Ann Lee", "Owls", 5, 10),
        ("Jo Vane", "Owls", 3, 20),
        ("Jo Vane", "Elks", 1, 30),
    ]
    assert desk.report.warnings == []


def test_the_build_says_who_did_not_match(desk):
    files = {
        "a.csv": "Player,Tm,Goals\nAnn,Owls,5\nBea,Owls,3",
        "b.csv": "Player,Hits\nAnn,10\nBee,2",
    }
    assert brief(desk.read(files, **BOTH)) == [("Ann", "Owls", 5, 10)]
    assert ["(Bea)" in w.message or "(Bee)" in w.message for w in desk.report.warnings] == [
        True
    ] * 2
    rows = desk.read(files, goals={}, hits={"optional": True})
    assert brief(rows) == [("Ann", "Owls", 5, 10), ("Bea", "Owls", 3, None)]
    assert "Not in b.csv: 1 player (Bea)" in desk.remarks


@pytest.mark.parametrize(("heading", "ids"), [("playerID", "a1 b1 c1"), ("ID", "1 2 3")])
def test_names_may_stand_in_a_table_of_their_own(desk, heading, ids):
    a, b, c = ids.split()
    files = {
        "goals.csv": f"{heading},Year,Tm,Goals\n{a},2030,Owls,5\n{b},2030,Owls,3\n{a},2031,Elks,1",
        "people.csv": f"{heading},First,Last\n{b},Jo,Vane\n{a},Jo,Vane\n{c},Cy,Moss",
    }
    assert [row[1:] for row in desk.read(files, **GOALS)] == [
        ("Jo Vane", "Owls", 5),
        ("Jo Vane", "Owls", 3),
        ("Jo Vane", "Elks", 1),
    ]
    assert desk.report.warnings == []


def test_the_numbers_of_rows_join_nobody(desk):
    files = {
        "a.csv": "ID,Player,Goals\n1,Ann,5\n2,Bea,3",
        "b.csv": "ID,Player,Hits\n1,Bea,20\n2,Ann,10",
    }
    assert [row[3:] for row in desk.read(files, **BOTH)] == [(5, 10), (3, 20)]


def test_one_heading_in_two_tables(desk):
    files = {"pass.csv": "Player,Cmp,Yds\nAnn,5,50", "rush.csv": "Player,Att,Yds\nAnn,3,9"}
    desk.read(files, cmp={}, att={}, yds={})
    assert [each.code for each in desk.report.warnings] == ["tables-disagree"]
    columns = {key: {"headings": ["Yds"], "table": key} for key in ("pass", "rush")}
    assert desk.read(files, **columns)[0][3:] == (50, 9)


def test_a_table_of_other_players_must_have_the_columns_itself(desk):
    files = {"a.csv": "Player,Goals,Hits\nAnn,5,1", "b.csv": "Player,Goals,Hit\nBo,3,2"}
    assert [(each.code, each.file) for each in desk.errors(files, **BOTH)] == [
        ("missing-column", "b.csv")
    ]


def test_an_earned_run_average_is_no_era(desk):
    desk.read("Player,Tm,ERA,Goals\nJo,TOT,3.5,9\nJo,Owls,0,4\nJo,Elks,27,5", **GOALS)
    assert desk.versions == [None]


@pytest.mark.parametrize("columns", [["goals"], ["goals", "assists"]])
def test_no_player_of_a_large_league_is_taken_for_a_total(desk, columns):
    dice = random.Random(1)
    figures = (",".join(str(int(dice.expovariate(1 / 25))) for _ in columns) for _ in range(4000))
    rows = [f"P{number},T{number // 8},{own}" for number, own in enumerate(figures)]
    text = "\n".join([f"Player,Tm,{','.join(columns)}", *rows])
    assert len(desk.read(text, **dict.fromkeys(columns))) == 4000


PIECES = [
    "Jo",
    "Jo",
    "Al",
    "TOT",
    "Owls",
    "Owls/Elks",
    "",
    "0",
    "7",
    "30",
    "1,5",
    "45%",
    "2:05",
    "2030",
    "all",
    "a1",
]
HEADINGS = [
    "Player",
    "ID",
    "playerID",
    "Tm",
    "Year",
    "Stint",
    "Age",
    "GP",
    "Split",
    "Goals",
    "Hits",
]


def test_any_tables_give_distinct_cards_or_a_problem(desk):
    dice, built = random.Random(2), 0
    for _ in range(300):
        files = {}
        for name in dice.sample(["a.csv", "b.csv", "c.csv"], dice.randint(1, 3)):
            head = list(
                dict.fromkeys([*dice.sample(HEADINGS, 4), "Player", "Goals"][: dice.randint(4, 6)])
            )
            choices = [
                PIECES[:3] if h == "Player" else PIECES[6:10] if h in HEADINGS[-2:] else PIECES
                for h in head
            ]
            rows = ["\t".join(map(dice.choice, choices)) for _ in range(dice.randint(1, 6))]
            files[name] = "\n".join(["\t".join(head), *rows])
        try:
            rows = desk.read(files, goals={}, hits={"optional": True})
        except InputError as error:
            assert all(problem.message for problem in error.problems)
        else:
            assert len({row[0] for row in rows}) == len(rows)
            assert all(row[1] for row in rows)
            built += 1
    assert built > 100


def test_a_copy_of_a_file_counts_once(desk):
    assert len(desk.read({"a.csv": SCORING, "a (1).csv": SCORING}, **GOALS)) == 3
    assert "a copy of a.csv" in desk.remarks


def test_a_row_that_differs_anywhere_is_no_copy(desk):
    text = "Rk,Player,Tm,Shifts,Goals\n1,Ann,Owls,20,0\n2,Ann,Owls,{},0"
    assert [len(desk.read(text.format(shifts), **GOALS)) for shifts in (20, 21)] == [1, 2]


def test_a_player_with_no_row_for_all_situations_keeps_his_own(desk):
    text = "Player,Tm,Split,Goals\nAnn,Owls,Total,9\nAnn,Owls,Home,4\nBea,Owls,Home,2"
    assert brief(desk.read(text, **GOALS)) == [("Ann", "Owls", 9), ("Bea", "Owls", 2)]


SQUADS = "Player,Tm,Goals,Shots\nAl,Owls,3,40\nBo,Owls,2,20\nCy,Elks,7,90\nDi,Elks,4,10\n"


@pytest.mark.parametrize(
    ("row", "stays"),
    [
        *((f"{name},Owls,9,33", True) for name in ("Total", "Team", "Average", "TOTAL")),
        ("Average,Elks,4,40", True),  # the mean of all, but he has a team
        ("Total,Rams,5,22", True),
        ("Total,Elks,11,100", False),
        ("Total,League,16,160", False),
        ("Total,League,90,900", False),  # of more players than are listed
        ("Average,League,4,40", False),
        ("Average,Elks,5.5,50", False),
        ("Average,,9,33", False),
        ("Team,Owls,1,", False),  # what is credited to no player
    ],
)
def test_a_row_called_total_team_or_average_is_judged_by_its_figures(desk, row, stays):
    assert len(desk.read(SQUADS + row, goals={}, shots={})) == 4 + stays
    assert ("for a name" if stays else "left out 1 summary row") in desk.remarks


def test_totals_of_sections_go_where_there_are_no_teams(desk):
    text = "Player,Goals,Avg\nAl,3,.3\nBo,2,.2\nTotal,5,.25\nCy,7,.1\nDi,4,.5\nTotal,11,.3"
    assert [row[1] for row in desk.read(text, goals={}, avg={})] == ["Al", "Bo", "Cy", "Di"]


def test_a_team_may_be_called_total(desk):
    rows = desk.read("Player,Tm,Goals\nAl,Total,3\nBo,Total,2\nCy,Sky,7", **GOALS)
    assert [row[2] for row in rows] == ["Total", "Total", "Sky"]


@pytest.mark.parametrize("row", ["**Average**,,4,40", "Summe,,16,160\nMittelwert,,4,40"])
def test_summaries_in_other_dress(desk, row):
    assert len(desk.read(SQUADS + row, goals={}, shots={})) == 4


def test_what_a_college_credits_to_the_team_is_no_player(desk):
    text = "Player,FG,FT,AST,Goals\nAl,3,1,2,9\nBo,2,2,1,7\nTEAM,0,0,0,4"
    assert len(desk.read(text, **GOALS)) == 2


def test_totals_may_stand_over_their_players(desk):
    rows = "Elks,Elks,11\nCy,Elks,7\nDi,Elks,4\nOwls,Owls,25\nAl,Owls,13\nBo,Owls,12"
    found = desk.read(f"Player,Tm,Goals\n{rows}", **GOALS)
    assert [row[1] for row in found] == ["Cy", "Di", "Al", "Bo"]
