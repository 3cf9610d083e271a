"""Hand-typed files with slips in them."""

import pytest

import statcards
from helpers import RAW, built
from statcards.problems import InputError, Report
from statcards.sports.baseball.load import load_season
from statcards.sports.baseball.options import SourceOptions

BATTING = "AB,H,2B,3B,HR,BB,SO"


@pytest.fixture
def read(tmp_path):
    def season_and_warnings(text):
        (tmp_path / "typed.csv").write_text(text)
        report = Report()
        season = load_season([tmp_path / "typed.csv"], SourceOptions(complete=True), report)
        return season, [(each.code, each.column) for each in report.warnings]

    return season_and_warnings


def test_a_mistyped_total_is_not_added_to_the_stints(read):
    rows = "Cy Z,Hawks,100,30,6,1,4,10,22\nCy Z,Owls,50,10,1,1,1,3,9\nCy Z,TOT,150,39,7,2,5,13,31"
    season, warnings = read(f"Name,Team,{BATTING}\n{rows}")
    assert (season.people.height, season.batting["h"].sum()) == (1, 40)
    assert warnings == [("total-disagrees", None)]


def test_one_batter_whose_innings_are_too_few_shows_that_they_are_no_pitchers(read):
    rows = "Al Q,100,30,6,1,4,10,20,40\nBo R,90,30,6,1,4,10,20,3"
    with pytest.raises(InputError, match="own batting"):
        read(f"Name,{BATTING},IP\n{rows}")


def test_batting_with_innings_beside_it_is_not_taken_for_pitching(read):
    rows = "Al Q,100,30,6,1,4,10,20,20.1,7\nBo R,90,20,6,1,4,10,20,0,0"
    with pytest.raises(InputError) as refusal:
        read(f"Name,{BATTING},IP,ER\n{rows}")
    assert "ambiguous-table" in [problem.code for problem in refusal.value.problems]


@pytest.mark.parametrize(
    ("text", "column"),
    [
        (f"Name,PA,{BATTING}\nAl Q,1100,100,30,6,1,4,10,20", "PA"),
        (f"Name,PA,{BATTING}\nAl Q,100,100,30,6,1,4,10,20", "PA"),
        ("Name,IP,H,HR,BB,SO\nAl Q,3.1,2,0,1,40", "SO"),
        ("Name,IP,H,HR,BB,SO,R,ER\nAl Q,9,9,0,1,4,1,9", "ER"),
        ("Name,IP,H,HR,BB,SO,BF\nAl Q,50,45,3,15,40,2000", "BF"),
    ],
)
def test_unlikely_figures_get_a_warning(read, text, column):
    assert read(text)[1] == [("unlikely-count", column)]


@pytest.mark.parametrize(("heading", "games"), [("Date", ("4/1/2026", "4/2/2026")), ("Game", "12")])
def test_a_game_log_is_added_up(read, heading, games):
    rows = "".join(f"Al Q,{game},4,1,0,0,0,0,1\n" for game in games)
    season, warnings = read(f"Name,{heading},{BATTING}\n{rows}")
    assert (season.batting["ab"].to_list(), warnings) == ([8], [])


def test_whole_batting_with_some_pitchers_gives_the_full_seasons_cards(tmp_path):
    lines = (RAW / "Pitching.csv").read_text().splitlines()
    (tmp_path / "Pitching.csv").write_text("\n".join(lines[:100]))
    mixed = statcards.build_season(RAW / "Batting.csv", tmp_path / "Pitching.csv", team="CIN")
    full = {card["id"]: card for card in built(1976).cards}
    assert all("built-in 1976" in words for words in mixed.context["opposition"].values())
    for card in mixed.cards:
        if card["stats"] == full[card["id"]]["stats"]:
            lines = full[card["id"]]["ratings"]["lines"]
            assert card["ratings"]["lines"] == pytest.approx(lines, abs=2)


def test_doubles_with_no_hits_are_not_taken_for_zero(read):
    with pytest.raises(InputError, match="H does not agree"):
        read(f"Name,{BATTING}\nAl Q,0,0,3,0,0,0,0\nBo R,9,2,0,0,0,1,")
