"""Headers, footers and cells as sites and people lay them out. All the players are invented."""

import io

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from statcards.problems import InputError
from statcards.sports.baseball.sources import vocabulary

HEAD = "Name,Team,AB,H,2B,3B,HR,BB,SO\n"
AL = "Al Quill,Hawks,100,30,6,1,4,10,20\n"
BO = "Bo Zent,Hawks,80,20,3,0,0,5,9\n"
BATTING = HEAD + AL + BO
PITCHING = "Name,Team,IP,H,ER,HR,BB,SO\nAl Quill,Hawks,20.1,18,7,2,6,15\n"
BATTED = [("al-quill", 100, 30, 6, 1, 4, 10, 20), ("bo-zent", 80, 20, 3, 0, 0, 5, 9)]
PITCHED = [("al-quill", 61, 18, 7, 2, 6, 15)]


def batted(season):
    return season.batting.select("player", "ab", "h", "doubles", "triples", "hr", "bb", "so").rows()


def pitched(season):
    return season.pitching.select("player", "outs", "h", "er", "hr", "bb", "so").rows()


def as_workbook(sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data, {"strings_to_numbers": True}) as book:
        for name, text in sheets.items():
            sheet = book.add_worksheet(name)
            for number, line in enumerate(text.splitlines()):
                sheet.write_row(number, 0, line.split(","))
    return data.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        BATTING,
        "When using this data, cite us\n\n" + BATTING + "\nProvided by example.com",
        HEAD + AL + HEAD + BO,
        HEAD + ",,AB - At Bats,H - Hits,2B - Doubles,3B - Triples,,,\n" + AL + BO,
        BATTING + "Team Totals,,180,50,9,1,4,15,29\nRank in 8 teams,,1,2,3,4,5,6,7\n",
        BATTING + "LgAvg per 600 PA,,540,140,27,3,18,50,130\n",
        BATTING + ",,180,50,9,1,4,15,29\n",
        BATTING + "Hawks,,180,50,9,1,4,15,29\n",
        "```csv\n" + BATTING + "```",
        "k,walks,HOME RUNS,3b,2b,1b,At-Bats,Last,First\n20,10,4,1,6,19,100,Quill,Al\n"
        "9,5,0,0,3,17,80,Zent,Bo",
        "Name,AB,H,D,T,HR,W,K,H\nAl Quill,100,30,6,1,4,10,20,30\nBo Zent,80,20,3,0,0,5,9,20",
        "Name,AB,H,2B,3B,HR,BB,SO\nAl QuillHAW,100,30,6,1,4,10,20\nBo ZentOWL,80,20,3,0,0,5,9",
        HEAD + "Al Quill,Hawks,100.000,30.000,6.000,1.000,4.000,10.000,20.000\n" + BO,
    ],
)
def test_layouts_of_one_table(load, text):
    assert batted(load(text)) == BATTED
    assert load.warnings == []


@pytest.mark.parametrize(
    "files",
    [
        {"a.csv": PITCHING, "b.csv": BATTING},
        {"both.csv": f"Batting\n{BATTING}\nPitching\n{PITCHING}"},
        {"book.xlsx": as_workbook({"Notes": "Hello", "Bat": BATTING, "Pitch": PITCHING})},
        {
            "wide.csv": ",,,Batting,,,,,,,,Pitching,,,,,,,Fielding,,\n"
            "Number,Last,First,GP,AB,H,2B,3B,HR,BB,SO,IP,GP,H,ER,HR,BB,SO,PO,2B,3B\n"
            "1,Quill,Al,30,100,30,6,1,4,10,20,20.1,5,18,7,2,6,15,9,3.1,0.0\n"
            "2,Zent,Bo,25,80,20,3,0,0,5,9,0.0,0,0,0,0,0,0,4,0.0,9.0\n"
            "Totals,,,30,180,50,9,1,4,15,29,20.1,5,18,7,2,6,15,13,3.1,9.0\nGlossary,GP=Games"
        },
        {
            "beside.csv": "Name,AB,H,2B,3B,HR,BB,SO,,Name,IP,H,ER,HR,BB,SO\n"
            "Bo Zent,80,20,3,0,0,5,9,,Al Quill,20.1,18,7,2,6,15\n"
            "Al Quill,100,30,6,1,4,10,20,,,,,,,,"
        },
    ],
)
def test_batting_and_pitching_together(load, files):
    season = load(files)
    assert (batted(season), pitched(season)) == (BATTED, PITCHED)
    assert season.pitching["doubles"].to_list() == [None]
    assert load.warnings == []


def test_a_figure_that_is_not_there_is_null(load):
    season = load(BATTING)
    assert season.batting.select("pa", "hbp", "ibb").unique().rows() == [(None, None, None)]
    assert (season.year, season.reference, season.credits) == (None, None, ())


def test_every_fault_is_listed_with_its_place(load):
    rows = [
        "A,T,ten,3,0,0,0,1,1",
        "B,T,10,11,0,0,0,1,0",
        "C,T,10,3,2,1,1,1,1",
        "D,T,10,3,0,0,0,1,8",
        "E,T,10,3,0,0,,1,1",
        ",T,10,3,0,0,0,1,1",
        "F, Jo,T,10,3,0,0,0,1,1",
        "G,T,10,3,0",
    ]
    assert load.faults(HEAD + "\n".join(rows)) == [
        ("bad-value", 2, "AB", "ten"),
        ("impossible-count", 3, "H", "11"),
        ("impossible-count", 4, "H", "3"),
        ("impossible-count", 5, "SO", "8"),
        ("missing-value", 6, "HR", None),
        ("missing-value", 7, "Name", None),
        ("extra-cells", 8, None, None),
        ("bad-value", 8, "AB", "T"),
        ("short-row", 9, None, None),
    ]


@pytest.mark.parametrize(
    "text, fault",
    [
        (
            "Name,PA,HR,RBI,BB%,AVG\nAl,9,1,2,9 %,.250",
            ("missing-column", 1, "AB, H, 2B, 3B, BB, SO"),
        ),
        (HEAD.strip() + ",Hits\n" + AL.strip() + ",31", ("conflicting-values", 2, "H")),
        (HEAD.strip() + ",RBI,IP\n" + AL.strip() + ",3,2", ("batting-or-pitching", 1, None)),
        (PITCHING + "Bo Zent,Hawks,6.3,1,1,1,1,1", ("not-innings", 3, "IP")),
        (BATTING + BO.replace(",", ";"), ("ragged-row", 4, None)),
        ("Name,AB,H,2B,3B,HR,Name,BB,SO\nAl,9,2,0,0,0,Bo,1,1", ("ragged-row", 2, "Name")),
        (HEAD, ("no-players", 1, None)),
        (AL + BO, ("no-table", None, None)),
        ("", ("empty-file", None, None)),
    ],
)
def test_files_that_cannot_be_rated_from(load, text, fault):
    assert [each[:3] for each in load.faults(text)] == [fault]


def test_blanks_are_zeros_where_nobody_writes_a_zero(load):
    assert batted(load(HEAD + AL + "Bo Zent,Hawks,80,20,3,,-,5,9\n")) == BATTED
    assert load.warnings == ["blank-as-zero"]


def test_an_average_that_does_not_fit_is_pointed_out(load):
    load(HEAD.strip() + ",AVG\n" + AL.strip() + ",.300\n" + BO.strip() + ",.350")
    assert [(p.code, p.row) for p in load.report.warnings] == [("average-disagrees", 3)]


def test_the_config_maps_and_ignores_columns(load):
    text = BATTING.replace("BB", "Free passes").replace("Team", "Hits")
    assert batted(load(text, columns={"Free passes": "BB", "Hits": "ignore"})) == BATTED
    assert load.faults(text, columns={"Free passes": "Gifts"})[0][0] == "unknown-column"


@pytest.mark.parametrize("era, earned", [("3.10", 7), ("2.41", 7), ("0.00", 0), ("inf", None)])
def test_earned_runs_follow_from_era_in_games_of_nine_or_seven(load, era, earned):
    season = load(f"Name,IP,ERA,H,HR,BB,SO\nAl,20.1,{era},18,2,6,15\nBo,0.0,,1,0,1,0")
    assert season.pitching.select("outs", "er").rows() == [(61, earned), (0, None)]


def test_batting_against_adds_doubles_and_yields_on_the_rest(load):
    against = "Name,Tm,IP,PA,AB,H,2B,3B,HR,BB,SO\nAl Quill,Hawks,20.1,85,78,19,4,1,2,6,15"
    season = load({"a.csv": against, "p.csv": PITCHING})
    assert season.pitching.select("h", "doubles", "triples", "bfp").rows() == [(18, 4, 1, 85)]
    assert season.batting.is_empty()
    assert load.warnings == ["against-disagrees"]


def test_batting_against_may_join_two_stints_with_one_team(load):
    season = load(
        {
            "a.csv": "Name,Tm,IP,AB,H,2B,3B,HR,BB,SO\nAl Q\\qal01,X,5,20,5,2,0,1,3,4",
            "p.csv": "Name,Tm,IP,ER,H,HR,BB,SO\nAl Q\\qal01,TOT,5,2,5,1,3,4\n"
            "Al Q\\qal01,X,2,1,1,0,1,1\nAl Q\\qal01,X,3,1,4,1,2,3",
        }
    )
    assert season.pitching.select("outs", "h", "doubles").rows() == [(15, 5, 2)]
    assert load.warnings == []


def test_rows_for_each_game_are_added_up(load):
    games = (
        "gid,id,team,stattype,b_ab,b_h,b_d,b_t,b_hr,b_w,b_k,date,gametype\n"
        "G1,quila101,HAW,value,4,2,1,0,0,1,1,20300401,regular\n"
        "G1,quila101,HAW,official,4,2,1,0,0,1,1,20300401,regular\n"
        "G2,quila101,HAW,value,4,2,1,0,0,1,1,20300402,regular\n"
        "G3,quila101,HAW,value,5,1,0,0,1,0,0,20301002,worldseries\n"
    )
    season = load({"b.csv": games, "all.csv": "id,last,first,bat,throw\nquila101,Quill,Al,B,R"})
    assert batted(season) == [("quila101", 8, 4, 2, 0, 0, 2, 2)]
    assert (season.year, season.people.row(0)[1:3]) == (2030, ("Al Quill", "B"))


PIECES = [*',"\n;.*\\(', "TOT", "-1", "9" * 30, "Year,", "H,", "IP,", "ID,", HEAD, AL, PITCHING]
EDITS = st.lists(
    st.tuples(
        st.floats(0, 1),
        st.integers(0, 12),
        st.binary(max_size=3) | st.sampled_from(PIECES).map(str.encode),
    ),
    min_size=1,
    max_size=4,
)
WHOLE = [
    (BATTING + AL.replace("Hawks", "TOT") + PITCHING).encode(),
    BATTING.encode("utf-16"),
    b"playerID,yearID,stint,teamID,AB,H,2B,3B,HR,BB,SO\naaronha01,1976,1,ML4,271,62,8,0,10,35,38",
    as_workbook({"Bat": BATTING}),
]


@pytest.mark.parametrize("whole", WHOLE, ids=["csv", "utf-16", "lahman", "xlsx"])
@settings(max_examples=50)
@given(edits=EDITS)
def test_a_mangled_file_gives_a_sound_season_or_a_problem(load, whole, edits):
    for where, length, insert in edits:
        start = int(where * len(whole))
        whole = whole[:start] + insert + whole[start + length :]
    try:
        season = load(whole)
    except InputError as error:
        assert error.problems
        assert all(problem.file and problem.message for problem in error.problems)
    else:
        assert (season.batting["h"] <= season.batting["ab"]).all()
        players = {*season.batting["player"], *season.pitching["player"]}
        assert sorted(players) == season.people["player"].to_list()


def test_no_heading_stands_for_two_columns():
    assert [
        h for key, each in vocabulary.COLUMNS.items() for h in each if vocabulary.key_of(h) != key
    ] == []
    assert [vocabulary.key_of(heading) for heading in ("PH", "PK", "ERA-", "BB%", "H/9")] == [
        None
    ] * 5
