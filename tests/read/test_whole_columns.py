"""A column's unit is decided once, and names that differ stay different."""

import pytest

from statcards.names import fold, fold_or_keep, slug
from statcards.problems import InputError
from statcards.read.people import read_name


def read(desk, cells, heading="X", separator=",", **keys):
    rows = (f'P{number}{separator}"{cell}"' for number, cell in enumerate(cells.split()))
    text = "\n".join([f"Player{separator}{heading}", *rows])
    return [row[3] for row in desk.read(text, x={"headings": [heading], **keys})]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("2:05:00 2:05:01 2:10:30", [125, 125 + 1 / 60, 130.5]),
        ("2:05 2:05:01", [125, 125 + 1 / 60]),
        ("59:30 1:02:00", [59.5, 62]),
        ("12:15 25:30:00", [12.25, 25.5]),
        ("12:15:00 25:30:00", [12.25, 25.5]),
        ("1:59.3 58.2", [119.3 / 60, 58.2 / 60]),
        ("12:15 15 0", [12.25, 15, 0]),
        ("45% 50", [0.45, 0.5]),
        ("45% .5 1", [0.45, 0.5, 1]),
        ("0.5% 0.7", [0.005, 0.007]),
        ("90% 100% 5", [0.9, 1, 0.05]),
        ("170* 163 12†", [170, 163, 12]),
    ],
)
def test_cells_are_read_alike(desk, cells, expected):
    assert read(desk, cells) == pytest.approx(expected)


@pytest.mark.parametrize("cells", ["1:59.3 2:01.0 15", "45% .5 .4 .3 50"])
def test_a_figure_whose_unit_cannot_be_told_is_refused(desk, cells):
    with pytest.raises(InputError, match="unit is unclear"):
        read(desk, cells)


def test_semicolons_suggest_decimal_commas(desk):
    assert read(desk, "1,234 2,345", separator=";") == [1.234, 2.345]
    assert "read 1,234 as 1.234" in desk.remarks
    assert read(desk, "1,234 2,345") == [1234, 2345]
    assert "read 1,234 as 1234" in desk.remarks
    assert read(desk, "1,234 987", separator=";") == [1234, 987]
    assert read(desk, "1.234,5 1.234.567", separator=";") == [1234.5, 1234567]


def test_one_unit_serves_all_the_tables(desk):
    files = {"a.csv": "Player,X\nAl,45%", "b.csv": "Player,X\nBo,50"}
    assert [row[3] for row in desk.read(files, x={})] == [0.45, 0.5]


def test_innings_come_in_thirds(desk):
    assert read(desk, "6.1 7.2 5", type="innings") == pytest.approx([19 / 3, 23 / 3, 5])


def test_a_number_in_json_has_no_thousands(desk):
    files = {"a.json": '[{"Player": "Al", "X": 1.234}, {"Player": "Bo", "X": 987}]'}
    assert [row[3] for row in desk.read(files, x={})] == [1.234, 987]


def test_teams_that_differ_by_a_sign(desk):
    rows = desk.read("Player,Tm,PTS\nAnn,A+,10\nBea,A-,50\nCy,A,20\nDi,a+,7")
    assert [row[2] for row in rows] == ["A+", "A-", "A", "A+"]
    assert len(desk.read("Player,Tm,PTS\nAnn,A+,10\nBea,A-,50\nCy,A,20", asked=["A-"])) == 3
    assert desk.result.picked == ["A-"]
    assert fold_or_keep("Group 1.2") != fold_or_keep("Group 12")
    assert fold_or_keep("Red-Sox") == fold_or_keep("red sox")


@pytest.mark.parametrize(
    "pair", [("कमल", "कोमल"), ("राम", "रीमा"), ("カトウ", "ガトウ"), ("ปิติ", "ปีติ")]
)
def test_a_vowel_sign_is_no_accent(desk, pair):
    assert len(set(map(fold, pair))) == len(set(map(slug, pair))) == 2
    text = "Player,PTS\n" + "\n".join(f"{name},4" for name in pair)
    assert [row[1] for row in desk.read(text, pts={"combine": "sum"})] == list(pair)


@pytest.mark.parametrize(
    "cell", ["Owls, Hawks", "Owls/Hawks", "Owls & Hawks", "Elks, Hawks", "Elks/Hawks"]
)
def test_a_list_of_teams_is_no_team(desk, cell):
    rows = desk.read(f'Player,Tm,PTS\nAnn,"{cell}",9\nBea,Owls,5\nCy,Hawks,3\nDi,Hawks,2')
    assert [row[2] for row in rows] == ["Hawks", "Owls", "Hawks", "Hawks"]


def test_a_slash_parts_teams_that_no_other_row_has(desk):
    rows = desk.read("Player,Tm,PTS\nAnn,Owls/Elks,9\nCy,Hawks,3\nDi,Hawks,2")
    assert [row[2] for row in rows] == ["Elks", "Hawks", "Hawks"]


def test_a_share_among_percentages_is_questioned(desk):
    with pytest.raises(InputError, match="unit is unclear"):
        read(desk, "45.0 .512 48.1", heading="FG%")
    assert read(desk, "1.000 .512 .000", heading="FG%") == [1, 0.512, 0]


def test_money_has_no_three_decimals(desk):
    assert read(desk, "$950,000 $87,000") == [950_000, 87_000]


def test_ditto_marks_repeat_the_cell_above(desk):
    rows = desk.read('Player,Tm,PTS\nAnn,Owls,9\nBea,〃,5\nCy,Elks,3\nDi,"""",2')
    assert [row[2] for row in rows] == ["Owls", "Owls", "Elks", "Elks"]


@pytest.mark.parametrize(
    "mark", ["[a]", "[12]", " [b]", "[A]", "[note 1]", "[a][2]", "†", "¹", "*"]
)
def test_a_footnote_mark_makes_no_other_team_name_or_figure(desk, mark):
    rows = desk.read(f"Player,Tm,PTS[1]\nAnn{mark},Owls{mark},12{mark}\nBea,Owls,5")
    assert rows == [("ann", "Ann", "Owls", 12), ("bea", "Bea", "Owls", 5)]
    titled = f"Owls{mark}\nPlayer,PTS\nAnn,1\nElks\nPlayer,PTS\nCy,2\nOwls\nPlayer,PTS\nBea,4"
    assert [row[2] for row in desk.read(titled)] == ["Owls", "Elks", "Owls"]


def test_a_second_team_is_no_footnote(desk):
    teams = ["Owls", "Owls [B]", "Owls (a)", "Owls [U21]"]
    text = "Player,Tm,PTS\n" + "\n".join(f"P{at},{team},1" for at, team in enumerate(teams))
    assert [row[2] for row in desk.read(text)] == teams


@pytest.mark.parametrize("cell", ["Flo Hart[1]*", "Hart[5], Flo*", "Flo Hart¹* (C)"])
def test_a_footnote_inside_a_names_cell_is_left_off(cell):
    assert read_name(cell)[:2] == ("Flo Hart", "*")
