"""Real seasons: Lahman files, the built-in data behind other files, years, whole and partial."""

from pathlib import Path

import polars as pl
import pytest
from polars.testing import assert_frame_equal

import statcards
from statcards.sports.baseball import builtin

RAW = Path(__file__).parents[2] / "raw" / "1976"
HEADINGS = {"name": "Name", "bbref_code": "Tm", "ab": "AB", "h": "H", "doubles": "2B"}
HEADINGS |= {"triples": "3B", "hr": "HR", "bb": "BB", "so": "SO"}
EVERYONE = pl.lit(True)


def export(year, rows=EVERYONE, share=1.0):
    """A season's batting as a site would give it, without ids, after `share` of the games."""
    season = builtin.season(year)
    return (
        season.batting.join(season.people, on="player")
        .join(season.teams.select("team", "bbref_code"), on="team")
        .filter(rows)
        .with_columns((pl.col("ab", "h") * share).ceil().cast(int))
        .with_columns((pl.col("doubles", "triples", "hr", "bb", "so") * share).cast(int))
        .with_columns(so=pl.min_horizontal("so", pl.col("ab") - pl.col("h")))
        .sort("player", "stint")
        .select(pl.col(ours).alias(theirs) for ours, theirs in HEADINGS.items())
    )


@pytest.mark.parametrize("paths", [[RAW], [RAW / "Pitching.csv", RAW / "Batting.csv"]])
def test_lahman_files_give_the_built_in_season(load, paths):
    season = load.paths(*paths)
    for frame in ("batting", "pitching", "people", "positions", "fielding", "teams"):
        assert_frame_equal(getattr(season, frame), getattr(builtin.season(1976), frame))
    assert (season.year, season.partial, load.warnings) == (1976, frozenset(), [])


def test_a_lahman_folder_of_ones_own(load):
    head = "playerID;yearID;stint;teamID;lgID;AB;H;2B;3B;HR;BB;SO\n"
    load.save(
        "Batting.csv", head + "aaronha01;1976;1;BOS;NA;9;3;1;0;0;1;\nx;1975;1;A;NA;9;9;0;0;0;0;0"
    )
    load.save("BattingPost.csv", head + "aaronha01;1976;1;BOS;NA;4;1;0;0;0;0;0")
    load.save("People.csv", "playerID,nameFirst,nameLast,bats\naaronha01,Al,Quill,S")
    load.save("Teams.csv", "yearID,teamID,name\n1976,BOS,Bay Hawks\n1975,BOS,Old Hawks")
    load.save("readme.txt", "About these files")
    season = load.paths(load.folder, year=1976)
    assert season.batting.select("league", "h", "so").rows() == [("NA", 3, None)]
    assert season.people.select("name", "bats", "age").rows() == [("Al Quill", "B", None)]
    assert season.teams["name"].to_list() == ["Bay Hawks"]
    assert [each["file"] for each in season.sources] == ["Batting.csv", "People.csv", "Teams.csv"]


def test_an_impossible_row_passes_only_if_the_record_has_it(load):
    text = "playerID,yearID,teamID,AB,H,2B,3B,HR,BB,SO\ncantwto01,1909,CIN,5,3,1,0,0,0,"
    assert load(text + "3").batting["so"].to_list() == [3]
    assert load.faults(text + "4") == [("impossible-count", 2, "SO", "4")]


def test_names_alone_find_every_player_and_the_year(load):
    season = load(export(1976).write_csv(), complete=None)
    real = builtin.season(1976).batting
    assert (season.year, season.partial, load.warnings) == (1976, frozenset(), [])
    hits = [
        side.filter(pl.col("ab") > 0).group_by("player").agg(pl.sum("h"))
        for side in (season.batting, real)
    ]
    assert_frame_equal(*hits, check_row_order=False)
    cardinals = season.teams.filter(team="STL").select("name", "league", "outfield_putouts")
    assert cardinals.rows() == [("St. Louis Cardinals", "NL", 1203)]


@pytest.mark.parametrize("share, year", [(1.0, 2025), (0.5, 2026), (0.1, 2026)])
@pytest.mark.parametrize(
    "rows, whole",
    [
        (EVERYONE, True),
        (pl.col("league") == "AL", True),
        (pl.col("ab") > 150, False),
        (pl.col("team").is_in(["NYA", "BOS", "TOR"]), False),
    ],
    ids=["all", "one league", "regulars", "three teams"],
)
def test_whole_or_partial_at_any_point_of_a_season(load, share, year, rows, whole):
    season = load(export(2025, rows, share).write_csv(), year=year, complete=None)
    assert season.is_whole("batter") == whole
    assert (season.year, season.reference.year) == (year, 2025)
    assert ("nearest-season" in load.warnings) == (year == 2026 and not whole)
    assert "judgeaa01" in season.people["player"]


def test_a_team_and_its_year_are_known_by_its_players(load):
    text = export(1976, pl.col("team") == "CIN").drop("Tm").write_csv()
    assert load(text, complete=None).year == 1976
    season = load({"batting 1976.csv": text}, complete=None)
    assert (season.year, season.partial) == (1976, {"batter"})
    assert season.teams["name"].to_list() == ["Cincinnati Reds"]


def test_a_traded_players_total_is_filed_with_his_last_team(load):
    season = load(
        "Name,Pos,AB,H,2B,3B,HR,BB,SO\nJazz Chisholm Jr.,85,562,144,21,4,24,53,152", year=2024
    )
    assert season.batting.select("player", "team").rows() == [("chishja01", None)]
    assert season.people.select("bats", "filed_under").rows() == [("L", "NYA")]
    assert season.teams["name"].to_list() == ["New York Yankees"]
    assert season.positions.select("position", "g").rows() == [("CF", 95 + 2), ("3B", 45)]


@pytest.mark.parametrize("teams, each, whole", [(4, 9, True), (4, 3, False), (1, 14, False)])
def test_an_invented_league(load, teams, each, whole):
    rows = (
        f"Kid {t}x{n},Town {t},{60 + n},{15 + t},3,1,1,5,9"
        for t in range(teams)
        for n in range(each)
    )
    text = "Name,Team,AB,H,2B,3B,HR,BB,SO\n" + "\n".join(rows)
    assert load(text, year=1990, complete=None).is_whole("batter") == whole
    assert load(text, year=1990, complete=not whole).is_whole("batter") != whole


def test_several_seasons_need_a_year(load):
    head = "Name,Season,AB,H,2B,3B,HR,BB,SO\n"
    text = head + "Al Q,2030,9,2,0,0,0,0,0\nAl Q,2031,9,3,0,0,0,0,0"
    assert load.faults(text)[0][0] == "several-seasons"
    assert load.faults(text, year=2029)[0][0] == "unknown-year"
    assert load(text, year=2031).batting["h"].to_list() == [3]
    by_class = head.replace("Season", "Year") + "Al Q,Jr,9,2,0,0,0,0,0"
    assert load({"saved 2031-05-02.csv": by_class}).year is None
    files = {"2030.csv": by_class, "2031.csv": by_class + "\n"}
    assert {fault[0] for fault in load.faults(files)} == {"several-seasons"}


def test_pitchers_under_batting_headings_are_not_taken_for_batters(load):
    names = ["Logan Gilbert", "Seth Lugo", "Logan Webb", "Zack Wheeler", "Aaron Nola"]
    text = "Name,PA,AB,H,2B,3B,HR,BB,SO\n" + "".join(f"{n},99,90,20,4,0,2,9,22\n" for n in names)
    assert load.faults(text, year=2024)[0][0] == "batting-or-pitching"
    assert load({"batting against.csv": text}, year=2024).pitching["bfp"].to_list() == [99] * 5


SCHOOL = {
    "batting": "Name,Team,AB,H,2B,3B,HR,BB,SO,SB\nAl Quill,TIGERS,70,31,8,1,4,12,6,9\n"
    "Bo Zent,TIGERS,60,18,3,0,0,5,9,2",
    "pitching": "Name,Team,IP,H,HR,BB,SO,ER\nJo Finch,TIGERS,45.1,38,2,14,51,17",
}


def school_ratings(load, stem, years, **options):
    """The same figures in each of these years."""
    paths = []
    for side, text in SCHOOL.items():
        head, *rows = text.splitlines()
        dated = [f"{head},Year", *(f"{row},{year}" for year in years for row in rows)]
        paths.append(load.save(f"{stem} {side}.csv", "\n".join(dated) if years else text))
    return [card["ratings"] for card in statcards.build_season(*paths, **options).cards]


@pytest.mark.parametrize("game", ["fifty-fifty", "time-travel"])
def test_a_year_in_a_schools_file_changes_no_rating(load, game):
    plain = school_ratings(load, "school", [], game=game)
    assert school_ratings(load, "school", [2024], game=game) == plain
    assert school_ratings(load, "school 2024", [], game=game) == plain
    assert school_ratings(load, "school", [2023, 2024], game=game, year=2024) == plain


def test_a_school_meets_the_majors_only_on_request(load):
    files = {"tigers 2024.csv": SCHOOL["batting"]}
    assert load(files, complete=None).reference is None
    for asked in ({"year": 2024, "complete": None}, {"complete": False}):
        season = load(files, **asked)
        assert (season.own_level, season.reference.year) == (False, 2024)
    rookies = {"2026.csv": SCHOOL["batting"].replace("TIGERS", "DET")}
    assert load(rookies, complete=None).reference.year == 2025


def test_a_major_league_team_of_a_later_year_still_meets_the_majors(load):
    names = ["Riley Greene", "Colt Keith", "Kerry Carpenter", *(f"Kid {n}" for n in range(7))]
    text = "Name,AB,H,2B,3B,HR,BB,SO\n" + "".join(f"{name},90,20,4,0,2,9,22\n" for name in names)
    assert load({"2029.csv": text}, complete=None).reference.year == 2025
    # Only a year on, so few can only be a school's namesakes.
    assert load({"2026.csv": text}, complete=None).reference is None


@pytest.mark.parametrize("years", [[2024], [2023, 2024]])
def test_a_schools_careers_are_rated_among_themselves(load, years):
    among_themselves = school_ratings(load, "school", years, career=True, complete=True)
    assert school_ratings(load, "school", years, career=True) == among_themselves
