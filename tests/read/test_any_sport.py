"""Numbers, names, teams and summary rows, whatever the sport."""

import pytest

from statcards.problems import Report
from statcards.read.columns import columns_of
from statcards.read.files import find_files
from statcards.read.numbers import number, thousands_marks
from statcards.read.people import joined_teams, read_name
from statcards.read.rows import read_rows
from statcards.read.text import tidy


@pytest.mark.parametrize(
    "columns, first",
    [
        ([["12.056", "10"]], 12.056),
        ([["1.234", "987"]], 1234),
        ([["1,234", "987"]], 1234),
        ([["1.234", "987"], [".300"]], 1.234),
        ([["1.234"], ["0,300"]], 1234),
        ([["1,234"], ["0,300"]], 1.234),
        ([["1,234"], ["7"]], 1234),
        ([["100,000"], ["1,000"]], 100),
        ([["1.234.567", "12"]], 1234567),
        ([["−1 234,5"]], -1234.5),
    ],
)
def test_the_table_decides_what_a_separator_means(columns, first):
    assert number(columns[0][0], thousands_marks(columns)) == first


@pytest.mark.parametrize(
    "cell, expected",
    [
        ("Al Peña*\\penaal01", ("Al Peña", "*", "penaal01", ())),
        ("Al Peña# (10-day IL)", ("Al Peña", "#", None, ("(10-day IL)",))),
        ("Al Peña* HOF", ("Al Peña", "*", None, ("HOF",))),
    ],
)
def test_what_stands_beside_a_name(cell, expected):
    assert read_name(cell) == expected


@pytest.mark.parametrize(
    "cell, name",
    [
        *((same, same) for same in ("Al [Bud] Ray", "Al (Bud) Ray", "Stop; Go", "<b>Al</b> =A1")),
        *((cell, "Al Peña Jr.") for cell in ("Peña Jr., Al", "Peña, Al, Jr.", "Al Peña, Jr.*")),
        ("Peña, JR", "JR Peña"),
        *((cell, "Al Peña") for cell in ("**Al Peña**", "#12 Al Peña", '<a href="x">Al Peña</a>')),
        *((f"Al Pe{n}a", "Al Peña") for n in (r"\xc3\xb1", r"\xf1", r"\u00f1", "<U+00F1>")),
        *((cell, "Al Peña") for cell in ("Al Pe&ntilde;a", r"b'Al Pe\xc3\xb1a'")),
        (r"Al O\'Day", "Al O'Day"),
        (r"Al Ucea\uceaal01", "Al Ucea"),
    ],
)
def test_names(cell, name):
    assert read_name(tidy(cell)).text == name


@pytest.mark.parametrize("joint", ["", "/", ",", ", ", "-", " ", " & ", "; ", "|", " and ", " -> "])
@pytest.mark.parametrize("teams", [["HAW", "OWL"], ["Hawks", "Owls"]])
def test_teams_however_joined(teams, joint):
    assert joined_teams([*teams, joint.join(teams)]) == {joint.join(teams): teams}


def test_a_team_named_like_two_others_is_one_team():
    column = ["Texas", "Arlington", "Texas-Arlington"] * 9 + ["Miami, Ohio", "A", "AA", "AAA"]
    assert joined_teams(column) == {}


@pytest.mark.parametrize(
    "row, stays",
    [
        *(("Count,30,2", True), ("Mean,25,9", True), ("Overall,12,1", True), ("Max,5,5", True)),
        *(("Count,3,3", False), ("Mean,20,4", False), ("Overall,60,12", False)),
        *(("League Average,1,1", False), (",60,Totals", False)),
    ],
)
def test_a_word_that_is_also_a_name_is_judged_by_its_figures(tmp_path, row, stays):
    path = tmp_path / "boxers.csv"
    path.write_text(f"Name,W,L\nAl Ray,10,2\nBo Day,20,4\nCy May,30,6\n{row}\n")
    report = Report()
    kept = read_rows([path], columns_of({"w": {}, "l": {}}), report).frame
    assert len(kept) == 3 + stays
    assert ["(row 5)" in remark for remark in report.remarks] == ([] if stays else [True])


def test_a_pattern_names_files(tmp_path):
    for name in ("a.csv", "b.csv", "c.txt"):
        (tmp_path / name).touch()
    found = find_files([tmp_path / "*.csv"], Report())
    assert found == {tmp_path / "a.csv": True, tmp_path / "b.csv": True}
