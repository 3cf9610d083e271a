"""Any sport's table, read by a recipe's columns."""

import pytest
import xlsxwriter

from statcards.problems import Report
from statcards.read.columns import Column, columns_of
from statcards.read.numbers import Unreadable
from statcards.read.rows import read_rows, rows_of
from statcards.read.tables import read_tables
from statcards.read.template import template_bytes
from statcards.read.values import figure


@pytest.mark.parametrize(
    "text",
    [
        "Player,Tm,PTS\nAnn Lee,Owls,1204.5\nBea,Hawks,",
        "Ours, 2024\n\nRk,Name,Tm,Pts\n1,Ann Lee*,Owls,1204.5\nRk,Name,Tm,Pts\n2,Bea+,Hawks,-",
        "PTS;Tm;Player\n1.204,5;Owls;Lee, Ann\nN/A;Hawks;Bea\n602,3;;League Average",
        'First Name,Last Name,Tm,PTS (total)\nAnn,Lee,Owls,"1,204.5"\nBea,,Hawks,\nSource: us',
        "Player\tTm\tScoring\n\t\tPTS\nAnn Lee\tOwls\t1204.5\nBea\tHawks\t",
        "Player,Tm,PTS,G\n,,PTS - Points,G - Games\nAnn Lee,Owls,1204.5,9\nBea,Hawks,,2",
        "Owls\nPlayer,PTS,G\nAnn Lee,1204.5,9\n\nHawks\nPlayer,PTS,G\nBea,,2",
    ],
)
def test_layouts_give_the_same_rows(desk, text):
    assert desk.read(text) == [
        ("ann-lee", "Ann Lee", "Owls", 1204.5),
        ("bea", "Bea", "Hawks", None),
    ]
    assert desk.report.warnings == []


@pytest.mark.parametrize(
    ("typed", "value"),
    [
        *[(".439", 0.439), ("45%", 0.45), ("13.4 %", 0.134), ("0,5", 0.5), ("−7", -7), ("(7)", -7)],
        *[("12:15", 12.25), ("12:15:00", 12.25), ("1899-12-31 12:15:00", 12.25)],
        *[("1900-01-01 01:30:00", 25.5), ("1:02:30", 62.5), ("$1,200,000", 1_200_000)],
        *[("45000", 45000), ("+3", 3), ("--", None), ("inf", None)],
    ],
)
def test_figures_as_sites_write_them(typed, value):
    assert figure(Column("x"), typed) == value


@pytest.mark.parametrize("typed", ["11-6-0", "6-7", "lots", "#DIV/0!", "5-Jul", "1e400"])
def test_what_is_no_figure_is_refused(typed):
    with pytest.raises(Unreadable):
        figure(Column("x"), typed)


def test_a_spreadsheets_error_is_not_taken_for_a_word():
    with pytest.raises(Unreadable, match="Correct its formula"):
        figure(Column("x"), "#REF!")


def test_the_table_decides_what_a_point_means(desk):
    assert [row[3] for row in desk.read("Player,PTS,G\nA,12.056,1.5\nB,9,2")] == [12.056, 9]
    assert [row[3] for row in desk.read("Player;PTS;G\nA;12.056;1,5\nB;900;2")] == [12056, 900]


def test_wide_digits_and_percentages(desk):
    assert [row[3] for row in desk.read("Player,PTS\nA,１２\nB,45%")] == [0.12, 0.45]
    assert "45% as 0.45" in desk.remarks


@pytest.mark.parametrize(
    ("other", "most", "expected"),
    [("6.6", None, [6.6, 6.6]), (".066", None, [0.066, 0.066]), ("0", 1, [0.066, 0])],
)
def test_a_percent_sign_that_repeats_the_headings(desk, other, most, expected):
    rows = desk.read(f"Player,TD%\nA,6.6%\nB,{other}", td={"headings": ["TD%"], "most": most})
    assert [row[3] for row in rows] == expected


def test_a_hidden_sheet_is_accounted_for(desk):
    with xlsxwriter.Workbook(desk.folder / "league.xlsx") as book:
        for team, name in (("Owls", "Al"), ("Old", "Bo")):
            sheet = book.add_worksheet(team)
            sheet.write_column(0, 0, ["Player", name])
            sheet.write_column(0, 1, ["PTS", 2])
        sheet.hide()
    assert [row[1] for row in desk.read(desk.folder / "league.xlsx")] == ["Al"]
    assert "sheet Old: passed over, as it is hidden" in desk.remarks


def test_a_row_that_is_cut_short_is_warned_of(desk):
    desk.read("Player,Tm,G,PTS\nAl,BOS,3,\nBo,BOS,4")
    assert [(each.code, each.card) for each in desk.report.warnings] == [("short-row", "Bo")]


def test_a_heading_that_is_there_twice(desk):
    text = ",,Goals,,Assists,\nPlayer,Tm,EV,PP,EV,PP\nAnn,Owls,1,2,3,4"
    columns = {"ev": {}, "second": {"headings": ["EV (2)"]}, "pp": {"headings": ["Assists PP"]}}
    assert desk.read(text, **columns)[0][3:] == (1, 3, 4)
    desk.read(text, ev={})
    assert '"EV (2)"' in desk.remarks


def test_a_listed_heading_outranks_the_columns_name(desk):
    assert desk.read("Player,GP,G\nAnn,80,7", g={"headings": ["GP"]})[0][3] == 80


def test_a_total_stands_for_its_player_under_his_last_team(desk):
    rows = [r"Al\al01,TOT,30", r"Al\al01,BOS,10", r"Al\al01,NYK,20", r"Al\al02,BOS,5", "Cy,2TM,9"]
    assert desk.read("\n".join(["Player,Tm,PTS", *rows])) == [
        ("al01", "Al", "NYK", 30),
        ("al02", "Al", "BOS", 5),
        ("cy", "Cy", "Several teams", 9),
    ]
    assert "Several teams for 2 players" in desk.remarks


def test_a_total_is_found_without_a_team_in_the_recipe(tmp_path):
    (tmp_path / "a.csv").write_text("Player,Tm,PTS\nAl,BOS,10\nAl,NYK,20\nAl,2TM,30")
    rows = read_rows([tmp_path], columns_of({"pts": {}}), Report())
    assert rows.frame["pts"].to_list() == [30]


def test_rows_without_a_total_are_combined_only_by_rule(desk):
    text = "Player,Tm,PTS,Lng\nAl,BOS,10,7\nAl,NYK,20,5"
    assert [row[0] for row in desk.read(text)] == ["al-bos", "al-nyk"]
    assert "no total for 1 player (Al)" in desk.remarks
    rules = {"pts": {"combine": "sum"}, "lng": {"combine": "max"}}
    assert desk.read(text, **rules) == [("al", "Al", "NYK", 30, 7)]


def test_namesakes_keep_their_ids_in_any_order(desk):
    rows = ["Al,BOS,22,1", "Al,BOS,31,2", "Bo,BOS,20,3"]
    first = desk.read("\n".join(["Player,Tm,Age,PTS", *rows]), pts={"combine": "sum"})
    assert [row[0] for row in first] == ["al-22", "al-31", "bo"]
    assert desk.read("\n".join(["Player,Tm,Age,PTS", *rows[::-1]])) == first[::-1]


def test_people_with_odd_names_stay(desk):
    text = "Player,PTS\nAl [Bud] Ray,10\nCount,30\nMean,7\nStop; Go,2\nTeam Totals,49"
    assert [row[1] for row in desk.read(text)] == ["Al [Bud] Ray", "Count", "Mean", "Stop; Go"]
    assert '"Team Totals" (row 6)' in desk.remarks


def test_a_missing_column_names_the_nearest_heading(desk):
    (problem,) = desk.errors("Player,Tm,Points\nAl,BOS,3\nBo,BOS,4", point={})
    assert (problem.code, problem.row) == ("missing-column", 1)
    assert '"Points"' in problem.remedy


def test_defaults_and_optional_columns(desk):
    columns = {"pts": {"default": 0}, "ast": {"default": 1, "optional": True}}
    assert desk.read("Player,Tm,PTS\nAl,BOS,", **columns, reb={"optional": True})[0][3:] == (
        0,
        1,
        None,
    )
    assert "no AST: everyone gets 1" in desk.remarks


def test_a_default_does_not_stand_in_for_a_whole_column(desk):
    goals = {"headings": ["Gls"], "default": 0}
    (problem,) = desk.errors("Player,Tm,G,PTS\nAl,BOS,3,4", goals=goals, pts={})
    assert (problem.code, problem.column) == ("missing-column", "Gls")
    assert '"G"' in problem.remedy


def test_a_likely_heading_is_offered_for_an_optional_column(desk):
    text, steals = "Player,PTS,Stl Tot\nAl,3,4", {"headings": ["STL"], "optional": True}
    assert desk.read(text, pts={}, steals=steals)[0][3:] == (3, None)
    assert '"Stl Tot"' in desk.report.warnings[0].remedy
    assert '"Stl Tot"' in desk.errors(text, pts={}, steals=steals | {"default": 0})[0].remedy


def test_figures_that_cannot_be_name_their_cells(desk):
    columns = {"fg": {"least": 0, "part_of": "fga"}, "fga": {"least": 0}}
    found = desk.errors("Player,FG,FGA\nAl,-3,-14\nBo,9,8\nCy,8,8\nDi,8,", **columns)
    assert [(each.row, each.column) for each in found] == [(2, "FG"), (2, "FGA"), (3, "FG")]
    assert found[-1].message == "FG is above FGA, which is 8."


def test_a_blank_team_is_not_borrowed_from_a_list_in_no_order(desk):
    text = "Player,Tm,PTS\nA,BOS,1\nB,NYK,1\nC,,1\nD,BOS,1"
    assert desk.read(text)[2][2] == "No team"


def test_faults_in_a_group_that_was_not_asked_for_are_not_reported(desk):
    text = "Player,Tm,PTS\nAl,Red Owls,1\nBo,Hawks,lots"
    assert [(e.code, e.card, e.row, e.column) for e in desk.errors(text)] == [
        ("bad-value", "Bo", 3, "PTS")
    ]
    assert len(desk.read(text, asked=["owls"])) == 1
    assert desk.result.picked == ["Red Owls"]


def test_a_folder_of_tables_yaml_and_other_files(desk):
    files = {
        "owls.csv": "Player,PTS\nAl,1",
        "more.yaml": "Hawks:\n- {name: Bo, pts: 2}",
        "game.yaml": "columns: {pts: {}}\nexamples: [{rows: [{name: Ann, pts: 3}]}]",
        "cards.yaml": "game: x\ncards: [{name: Cy, pts: 3}]",
        "readme.txt": "Our league",
    }
    for name, text in files.items():
        (desk.folder / name).write_text(text)
    assert sorted(desk.read(desk.folder)) == [("al", "Al", "Owls", 1), ("bo", "Bo", "Hawks", 2)]


def test_a_workbook_names_its_teams_and_its_uncalculated_formulas(desk):
    path = desk.folder / "league.xlsx"
    for points in (2, "=1+1"):
        with xlsxwriter.Workbook(path) as book:
            for team, name in (("Owls", "Al"), ("Hawks", "Bo")):
                sheet = book.add_worksheet(team)
                sheet.write_row(0, 0, ["Player", "PTS"])
                sheet.write_row(1, 0, [name, points])
        if points == 2:
            assert desk.read(path) == [("al", "Al", "Owls", 2), ("bo", "Bo", "Hawks", 2)]
    assert desk.errors(path)[0].code == "uncalculated-formula"


def test_rows_in_hand():
    rows = rows_of([{"name": "Ann", "pts": 3}, {"name": "Bo"}], columns_of({"pts": {}}), Report())
    assert rows.frame.select("id", "pts").rows() == [("ann", 3), ("bo", None)]


def test_a_template_survives_any_sheet_name(tmp_path):
    columns = [Column("name", help="=1+1 " * 80), Column("pts")]
    sheets = dict.fromkeys(["Old\x07/New", "old new", "x" * 40, "'"], columns)
    (tmp_path / "t.xlsx").write_bytes(template_bytes(sheets, "A\x00B", ["Save it."]))
    tables = read_tables(tmp_path / "t.xlsx")
    assert [table.sheet for table in tables[:3]] == ["old new", "x" * 31, "Table"]
    assert list(next(tables[0].rows()).cells) == ["Name", "PTS"]
