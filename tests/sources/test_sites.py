"""Files as scrapers, projection systems and school leagues write them."""

import io
import re
import zipfile

import pytest
import xlsxwriter

from statcards.problems import InputError
from statcards.read.tables import read_tables
from statcards.sports.baseball import builtin
from statcards.sports.baseball.team_codes import team_aliases
from statcards.sports.baseball.template import season_template

COUNTS = "AB,H,2B,3B,HR,BB,SO"
HEAD = f"Name,Team,{COUNTS}"
AL = "100,30,6,1,4,10,20"


def rows(frame, columns):
    return frame.select(columns.split()).rows()


def said(load, text):
    return any(text in remark for remark in load.report.remarks)


def test_three_decimals_are_not_thousands(load):
    text = "Name,W,IP,H,HR,BB,SO\nAl Ash,11.204,170,150,20,40,160\nBo Elm,9,150,140,18,50,120\n"
    assert load.faults(text) == [("bad-value", 2, "W", "11.204")]


def test_a_count_beyond_all_playing_time_is_questioned(load):
    head = "Name,W,G,IP,H,HR,BB,SO\n"
    assert load.faults(head + "Al Ash,11204,30,170,150,20,40,160")[0][:3] == (
        "impossible-count",
        2,
        "W",
    )
    load(head + "Al Ash,41,30,170,150,20,40,160")
    assert load.warnings == ["unlikely-count"]


def test_a_projection_is_rounded(load):
    season = load("Name,IP,H,HR,BB,SO\nAl Ash,170.812,150.627,20.243,40.5,160.499\n")
    assert rows(season.pitching, "outs h hr bb so") == [(512, 151, 20, 41, 160)]
    assert said(load, "projection")


def test_a_projections_parts_still_fit_after_rounding(load):
    text = "Name,PA,AB,H,1B,2B,3B,HR,BB,SO,AVG\nAl Ash,60.2,55.4,15.4,9.6,3.6,.6,1.6,4.8,9.1,.278\n"
    season = load(text + "Bo Elm,9.1,8.2,1.9,.2,.6,.5,.6,.9,2.2,.232\n")
    assert rows(season.batting, "ab h doubles triples hr") == [(55, 15, 4, 1, 2), (8, 3, 1, 1, 1)]
    assert load.warnings == []


def test_averages_per_game_are_no_projection(load):
    assert load.faults(f"{HEAD}\nAl Ash,Owls,3.8,1.2,.3,.1,.2,.4,.9\n")[0][0] == "bad-value"


@pytest.mark.parametrize(
    "head",
    [
        "player_name_en," + re.sub(r"\w+", r"batting_\g<0>", COUNTS),
        "Name," + re.sub(r"\w+", r"\g<0>_bat", COUNTS),
        "player.fullName,stat.atBats,stat.hits,stat.doubles,stat.triples,stat.homeRuns,"
        "stat.baseOnBalls,stat.strikeOuts",
        "선수명,타수,안타,2루타,3루타,홈런,볼넷,삼진",
        "名前,打数,安打,2塁打,3塁打,本塁打,四球,三振",
        "球員,打數,安打,二安,三安,全壘打,四壞球,被三振",
        "球员,打数,安打,二垒打,三垒打,本垒打,四坏球,三振",
    ],
)
def test_headings_of_scripts_and_other_languages(load, head):
    season = load(f"{head}\nAl Ash,{AL}\n")
    assert rows(season.batting, "player ab h doubles triples hr bb so") == [
        ("al-ash", 100, 30, 6, 1, 4, 10, 20)
    ]


@pytest.mark.parametrize("prefix", ["", "batting_"])
def test_prefixes_part_batting_from_pitching(load, prefix):
    batting = re.sub(r"\w+", prefix + r"\g<0>", COUNTS)
    head = f"Name,pitching_H,{batting},pitching_IP,pitching_BB,pitching_SO,pitching_HR"
    season = load(f"{head}\nAl Ash,,{AL},,,,\nBo Elm,7,,,,,,,,5.1,2,3,1\n")
    assert rows(season.batting, "player h") == [("al-ash", 30)]
    assert rows(season.pitching, "player outs h so") == [("bo-elm", 16, 7, 3)]


def test_retrosheets_wins_saves_and_wild_pitches(load):
    season = load(
        "gid,id,team,p_ipouts,p_h,p_hr,p_w,p_k,p_wp,wp,lp,save,win\n"
        "X1,asha001,XXX,24,5,0,2,8,3,1,,,1\n"
        "X1,elmb001,XXX,3,0,0,0,1,0,,,1,1\n"
        "X2,asha001,XXX,20,9,2,1,4,1,,1,,0\n"
    )
    assert rows(season.pitching, "outs w l sv wp") == [(44, 1, 1, 0, 4), (3, 0, 0, 1, 0)]


def test_a_log_that_never_writes_a_zero(load):
    season = load(
        "Name,Opponent,IP,H,BB,SO,HR-A,2B-A,3B-A\n"
        "Al Ash,Elks,NA,NA,NA,NA,NA,NA,NA\n"
        "Al Ash,Rams,4.1,6,2,5,1,2,NA\n"
        "Al Ash,Owls,7.0,3,NA,8,NA,NA,NA\n"
    )
    assert rows(season.pitching, "g outs bb hr doubles triples") == [(2, 34, 2, 1, 2, 0)]
    assert load.warnings == []
    assert said(load, "row 2: left out")


def test_a_log_is_known_by_its_rows(load):
    games = [f"{game},{name},4,2,1,0,0,0,1" for game in "abc" for name in ("Ash", "Elm")]
    season = load("\n".join([f"fixture,Name,{COUNTS}", *games]))
    assert rows(season.batting, "player g ab h") == [("ash", 3, 12, 6), ("elm", 3, 12, 6)]


def test_joined_teams_and_leagues_are_a_traded_players(load):
    teams = {"Al Ash": "ELK,AL", "Bo Elm": "ELKRAM,ALNL", "Cy Fir": "RAM,NL"}
    season = load(
        "\n".join([f"Name,Team,Lg,{COUNTS}", *(f"{n},{t},{AL}" for n, t in teams.items())])
    )
    assert rows(season.teams, "team league") == [("ELK", "AL"), ("RAM", "NL")]
    assert rows(season.batting, "team league h")[1] == (None, None, 30)


def test_two_invented_clubs_of_one_city(load):
    season = load(f"Name,Tm,Lev,{COUNTS}\nAl Ash,Elm,Maj-AL,{AL}\nBo Fir,Elm,Maj-NL,{AL}\n")
    assert rows(season.teams, "team league") == [("Elm (AL)", "AL"), ("Elm (NL)", "NL")]


def test_two_real_clubs_of_one_city_need_no_league(load):
    season = load(f"{HEAD}\nDerek Jeter,New York,{AL}\nDavid Wright,New York,{AL}\n", year=2008)
    assert rows(season.batting, "player team") == [
        ("jeterde01", "New York Yankees"),
        ("wrighda03", "New York Mets"),
    ]


@pytest.mark.parametrize(
    "pitched, games",
    [("140,25,150", 25), ("140,0,2", None), ("140,2,60", None), ("30,25,160", 30)],
)
def test_a_pitching_table_that_counts_all_his_games(load, pitched, games):
    files = {
        "batting.csv": f"Name,Team,G,{COUNTS}\nAl Ash,Owls,140,500,150,20,2,25,50,99\n",
        "pitching.csv": f"Name,Team,G,GS,IP,H,HR,BB,SO\nAl Ash,Owls,{pitched},9,1,2,3\n",
    }
    assert rows(load(files).pitching, "g") == [(games,)]
    assert said(load, "all of Al Ash's games") == (games != 30)


def test_people_named_like_summaries_stay_and_notes_are_accounted_for(load):
    names = ("League", "Overall", "Al [Bud] Ray", "Bo Elm (DFA)", "Team Totals")
    typed = [f"{name},Owls,{90 + 9 * n},{20 + n},6,1,4,10,20" for n, name in enumerate(names)]
    season = load("\n".join([HEAD, *typed]))
    assert sorted(season.people["name"]) == ["Al [Bud] Ray", "Bo Elm", "League", "Overall"]
    assert said(load, '"Team Totals" (row 6)')
    assert said(load, '"(DFA)" after Bo Elm')


def workbook(home_runs="=1+3", result=0):
    """With a row of totals, a column of averages and a chart sheet, as a script would write."""
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, [*HEAD.split(","), "AVG"])
        sheet.write_row(1, 0, ["Al Ash", "Owls", 100, 30, 6, 1, home_runs, 10, 20])
        if result != 0:
            sheet.write_formula("G2", home_runs, None, result)
        else:
            sheet.write_formula("J2", "=D2/C2")
        sheet.write_row(2, 0, ["Totals", "", "=SUM(C2:C2)"])
        chart = book.add_chart({"type": "bar"})
        chart.add_series({"values": "=Sheet1!$C$2:$C$2"})
        book.add_chartsheet().set_chart(chart)
    return {"owls.xlsx": stream.getvalue()}


@pytest.mark.parametrize("result", [0, ""])
def test_a_formula_with_no_result_is_named(load, result):
    with pytest.raises(InputError, match="formula in G2"):
        load(workbook(result=result))


@pytest.mark.parametrize("arguments", [(4,), ("=1+3", 4)])
def test_formulas_that_have_results_or_are_not_needed_and_charts(load, capfd, arguments):
    assert rows(load(workbook(*arguments)).batting, "hr") == [(4,)]
    assert (load.warnings, capfd.readouterr().err) == ([], "")


def test_the_template_is_read_once_filled_in(load):
    sheets = read_tables(load.save("blank.xlsx", season_template()))
    examples = {
        "Batting": "Di Ash,Owls,70,31,8,1,4,12,6",
        "Pitching": "Di Ash,Owls,45.1,38,2,14,51",
    }
    filled = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(season_template())) as blank,
        zipfile.ZipFile(filled, "w") as book,
    ):
        for name in blank.namelist():
            part = blank.read(name).decode()
            for number, row in enumerate(examples.values(), 1):
                if name.endswith(f"sheet{number}.xml"):
                    for column, cell in zip("ABCDEFGHI", row.split(","), strict=False):
                        typed = f'<c r="{column}2" t="str"><v>{cell}</v></c>'
                        part = re.sub(f'<c r="{column}2"[^>]*/>', typed, part)
            book.writestr(name, part)
    season = load({"owls.xlsx": filled.getvalue()})
    assert [sheet.sheet for sheet in sheets][:2] == list(examples)
    assert rows(season.batting, "ab h hr so") == [(70, 31, 4, 6)]
    assert rows(season.pitching, "outs h hr so") == [(136, 38, 2, 51)]
    assert load.warnings == []


def test_games_of_seven_innings(load):
    text = "Name,IP,H,HR,BB,SO,ERA\nDi Ash,42,30,1,9,50,2.17\n"
    assert (load(text).innings, said(load, "games of 7 innings")) == (9, True)
    season = load(text, innings=7)
    assert (season.innings, season.pitching["er"][0], said(load, "games of")) == (7, 13, False)


def test_an_invented_team_needs_no_year(load):
    season = load(f"{HEAD}\nAl Ash,Hawks,{AL}\n", complete=None)
    assert (season.own_level, season.partial) == (True, frozenset())
    assert not load(f"{HEAD}\nAl Ash,Hawks,{AL}\n", complete=None, year=2020).own_level
    assert load.faults(f"{HEAD}\nAaron Judge,NYY,{AL}\n", complete=None)[0][0] == "year-needed"


@pytest.mark.parametrize(
    "year, code, name",
    [
        (2015, "ANA", "Los Angeles Angels of Anaheim"),
        (2025, "ANA", "Los Angeles Angels"),
        (2025, "CWS", "Chicago White Sox"),
        (2025, "NYA", "New York Yankees"),
        (1959, "CIN", "Cincinnati Reds"),
        (1960, "KC", "Kansas City Athletics"),
    ],
)
def test_every_sites_code_finds_one_club_under_its_name_of_the_day(year, code, name):
    teams = builtin.table("Teams").filter(year=year).to_dicts()
    assert [team["name"] for team in teams if code in team_aliases(team)] == [name]


def test_figures_above_the_headings_are_accounted_for(load):
    load(f"Bo Elm,Owls,{AL}\n{HEAD}\nAl Ash,Owls,{AL}\n")
    assert said(load, "above the headings (row 1)")


def test_a_trade_within_one_city(load):
    text = f"{HEAD}\nAnthony Rizzo,Chicago,{AL}\nRyan Tepera,Chicago,{AL}\n"
    season = load(text, year=2021)
    assert rows(season.batting, "team") == [("Chicago Cubs",), (None,)]
    assert season.people["filed_under"].to_list() == [None, "Chicago White Sox"]


def test_a_catchers_fielding_holds_the_steals_against_him():
    bench = builtin.season(1976).fielding.filter(player="benchjo01", position="C")
    assert rows(bench, "sb cs") == [(57, 42)]


def test_sacrifices_allowed_come_from_lahmans_tables(load):
    assert rows(builtin.season(1976).pitching.filter(player="seaveto01"), "sh") == [(7,)]
    text = "playerID,yearID,teamID,IPouts,H,HR,BB,SO,SH\nashal01,1976,XXX,90,30,2,9,20,4\n"
    assert rows(load(text).pitching, "sh") == [(4,)]


def test_a_colleges_two_counts_in_one_cell(load):
    files = {
        "b.csv": f"Name,GP-GS,{COUNTS},SB-ATT\nAl Ash,120-118,{AL},5-7",
        "p.csv": "Name,W-L,APP-GS,IP,H,HR,BB,SO\nBo Elm,5-2,10-9,54,50,3,12,40",
    }
    season = load(files)
    assert rows(season.batting, "g sb") == [(120, 5)]
    assert rows(season.pitching, "w l g gs") == [(5, 2, 10, 9)]
