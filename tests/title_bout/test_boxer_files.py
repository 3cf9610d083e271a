"""Boxers as people type them, and as spreadsheets change them."""

import datetime

import pytest
import xlsxwriter

from statcards.games import game_named
from statcards.read import values
from statcards.read.numbers import Unreadable

HEAD = "Boxer,Boxer Rating,Punches Landed,HP,DEF,KDR 1,KOR"
ZALE = "10,1-43,8,-2,3,2"
ZALE_YAML = "rating: 10, pl: 1-43, hp/ki: 8/5, def: -2, kdr1: 3, kor: 2"


def table(*names):
    return "\n".join([HEAD, *(f"{name},{ZALE}" for name in names)])


def figure(stat, typed, half=None):
    return values.figure(game_named("title-bout-mini").columns[stat], typed, half)


def divisions(cardset):
    return {card["name"]: card["division"] for card in cardset.cards}


def workbook(path, sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "d-mmm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row.split(",") if isinstance(row, str) else row)
    return path


@pytest.mark.parametrize(
    "typed",
    [
        "1-39",
        "39",
        "39.0",
        "1 – 39",
        "1−39",
        "01-39",
        "1 to 39",
        "'1-39",
        '="1-39"',
        "Jan-39",
        "janv.-39",
        "ene-39",
        "Jän 39",
        "1/1/1939",
        "01.01.1939",
        "1/1/39",
        "1939-01-01",
        "2039-01-01 00:00:00",
        "January 1939",
        "01-Jan-39",
        "14246",
    ],
)
def test_punches_landed(typed):
    assert figure("punches_landed", typed) == 39


@pytest.mark.parametrize(
    ("typed", "value"),
    {"Even": 0, "E": 0, "0": 0, "+4": 4, "4": 4, "−2": -2, "– 2": -2, "(2)": -2}.items(),
)
def test_defense(typed, value):
    assert figure("def", typed) == value


@pytest.mark.parametrize("typed", ["7", "7/5", "7 / 5", "7-5", "7-Jul", "7/5/2026", "07.05.2026"])
def test_hp_from_a_pair(typed):
    assert figure("hp", typed, 0) == 7


@pytest.mark.parametrize(
    ("stat", "typed", "half", "problem"),
    [
        ("hp", "5-Jul", 0, "spreadsheet-date"),
        ("hp", "2026-07-05 00:00:00", 0, "spreadsheet-date"),
        ("hp", "46208", 0, "spreadsheet-date"),
        ("punches_landed", "Mar-39", None, "spreadsheet-date"),
        ("kor", "Jan-39", None, "spreadsheet-date"),
        ("hp", "1.4", 0, "bad-value"),
        ("hp", "75", 0, "bad-value"),
        ("hp", "1,000.5", 0, "bad-value"),
        ("hp", "-3", 0, "bad-value"),
        ("punches_landed", "-38", None, "bad-value"),
        ("punches_landed", "2-39", None, "bad-value"),
        ("kor", "3/2", None, "bad-value"),
        ("boxer_rating", "#REF!", None, "bad-value"),
    ],
)
def test_what_has_no_single_reading_is_refused(stat, typed, half, problem):
    with pytest.raises(Unreadable) as caught:
        figure(stat, typed, half)
    assert caught.value.args[0] == problem


def test_codes_as_typed(gym):
    codes = ("18C - 2HI", "18c − 2hi", "18/C/-2/H/I", "18COHI", "good", "")
    gym.build("\n".join([f"Code,{HEAD}", *(f"{c},No{n},{ZALE}" for n, c in enumerate(codes))]))
    found = sorted((each.row, each.code) for each in gym.report.warnings)
    assert found == [(5, "code-disagrees"), (6, "bad-code")]


def test_odd_names_stay_as_they_were_typed(gym):
    names = ["Count", "Mean", "Al [Bud] Ray", "Stop; Go", "Roy Jones, Jr."]
    text = "\n".join([HEAD, *(f'"{name}",{ZALE}' for name in names[2:])])
    cardset = gym.build(text + "\nCount,5,39,3,0,1,1\nMean,2,36,9,4,5,5")
    assert sorted(divisions(cardset)) == sorted(names)


@pytest.mark.parametrize(
    "text",
    [
        "kor;KDR1;Def;HP/KI;PL;CF;Rating;Name\n2;3;-2;8/5;43;11;10;Zale",
        "Boxer (Rating),Punches Landed,KI/HP,DEF,KDR 1/2,KOR/TKO\nZale (10),1-43,5/8,-2,3/1,2/4",
        "Fighter,Rating,Boxer Rating,PL,Power,HP,DEF,KDR 1,KDR 2,KOR\nZale,77,10,43,C,8,-2,3,1,2",
        "Last Name,BR,PL,Hitting Power (HP),HP/KI,Defence,KDR,KOR\nZale,10,43,8,5-Aug,-2,3,2",
        f"My boxers\n\n{table('Zale (10)')}\n{HEAD}\nAverage,10,43,8,-2,3,2\nSource: my cards",
        table("Zale").replace("Boxer,", "Middleweights,"),
    ],
)
def test_layouts_of_a_table(gym, text):
    assert gym.codes(gym.build(text)) == [("Zale", "18C-2HI")]
    assert gym.report.warnings == []


@pytest.mark.parametrize(
    "text",
    [
        f"- {{name: Zale, division: Middleweight, {ZALE_YAML}}}",
        f"division: MW\nboxers:\n- {{name: Zale, ratings: {{{ZALE_YAML}}}}}",
        f"Middleweights:\n- {{boxer: Zale, {ZALE_YAML}}}",
        f"title: Ours\nmiddleweight:\n  Zale: {{{ZALE_YAML}}}",
        f"divisions:\n- name: Middleweight\n  boxers: [{{name: Zale, {ZALE_YAML}}}]",
    ],
)
def test_layouts_of_yaml(gym, text):
    cardset = gym.build(gym.write(text, "ours.yml"))
    assert (gym.codes(cardset), divisions(cardset)) == (
        [("Zale", "18C-2HI")],
        {"Zale": "middleweight"},
    )


def test_no_boxer_in_yaml_is_lost_unseen(gym):
    text = f"boxers:\n  Zale: {{{ZALE_YAML}}}\n  Greb:\n  Al: {{typo: 1}}\nflyweight:\n- Wilde\n"
    found = [(each.code, each.card, each.line) for each in gym.errors(gym.write(text, "b.yaml"))]
    assert found == [("missing-value", *each) for each in (("Greb", 3), ("Al", 4), ("Wilde", 6))]


def test_every_bad_row_is_listed_with_boxer_row_and_column(gym):
    rows = [HEAD, "Al,,1-43,8,-2,3,2", f"Zale,{ZALE}", "Bo,9,lots,8,-2,3,", f"Cy (9),{ZALE}"]
    rows += [f",{ZALE}", f"ZALE,{ZALE}", "Di"]
    found = gym.errors("\n".join(rows), gym.folder / "gone.csv")
    assert [(each.code, each.card, each.row, each.column) for each in found] == [
        ("missing-file", None, None, None),
        ("missing-value", "Al", 2, "Boxer Rating"),
        ("bad-value", "Bo", 4, "Punches Landed"),
        ("missing-value", "Bo", 4, "KOR"),
        ("conflicting-values", "Cy", 5, "Boxer Rating"),
        ("missing-value", None, 6, "Boxer"),
        ("duplicate-boxer", "ZALE", 7, "Boxer"),
        ("missing-value", "Di", 8, "Boxer Rating"),
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("Boxer,Rating,PL,HP,DEF,KDR 2,KOR\nAl,9,41,8,0,3,2\nBo,9,41,8,0,3,2", "missing-column"),
        (f"Zale,{ZALE}", "no-header"),
        (HEAD, "no-boxers"),
        (f"{HEAD}\nZale,10,43,8,2,0,3,2", "extra-cells"),
    ],
)
def test_a_fault_of_the_table_is_one_error(gym, text, problem):
    assert [each.code for each in gym.errors(text)] == [problem]


def test_versions_and_divisions_tell_cards_apart(gym):
    rows = ["peak,HW,Ali", "1980,HW,Ali", ",HW,Ali (1974)", ",MW,Ray", ",WW,Ray"]
    text = "\n".join([f"Version,Division,{HEAD}", *(f"{row},{ZALE}" for row in rows)])
    assert [card["id"] for card in gym.build(text).cards] == [
        *(f"ali-{version}-heavyweight" for version in ("1974", "1980", "peak")),
        "ray-middleweight",
        "ray-welterweight",
    ]


@pytest.mark.parametrize(
    ("file", "asked", "division"),
    [
        ("Light_Heavyweights-1980.csv", [], "light heavyweight"),
        ("jr middle.csv", [], "junior middleweight"),
        ("fly by night.csv", [], "Fly by night"),
        ("legends.csv", ["Welter"], "welterweight"),
        ("heavyweights.csv", ["Old-timers"], "Old-timers"),
    ],
)
def test_the_division_of_a_file_without_the_column(gym, file, asked, division):
    assert divisions(gym.build(gym.write(table("Al"), file), division=asked)) == {"Al": division}


def test_tables_stacked_under_their_divisions(gym):
    text = f"Heavyweights\n{table('Al')}\n\nLt. Heavy\nBo,{ZALE}\nFLYWEIGHT\n"
    text += "KOR,KDR1,DEF,HP,PL,Name\n2,3,-2,8,43,Cy (10)"
    cardset = gym.build(text)
    assert list(divisions(cardset).values()) == ["heavyweight", "light heavyweight", "flyweight"]
    assert {each for _, each in gym.codes(cardset)} == {"18C-2HI"}


def test_a_blank_division_follows_the_row_above_with_a_warning(gym):
    cardset = gym.build(f"Division,{HEAD}\nBantam,Al,{ZALE}\n,Bo,{ZALE}")
    assert set(divisions(cardset).values()) == {"bantamweight"}
    assert [(each.code, each.row) for each in gym.report.warnings] == [("no-division", 3)]


def test_a_workbook_has_a_sheet_for_each_division(gym):
    dated = ["Al", 9, datetime.date(1939, 1, 1), datetime.date(2026, 7, 7), "E", 3, 2]
    unsure = ["Cy", 9, 39, datetime.date(2026, 7, 5), "E", 3, 2]
    sheets = {
        "Light Heavyweights": [HEAD, dated],
        "Legends": [HEAD, f"Bo,{ZALE}"],
        "Flyweight": [HEAD, unsure],
        "Notes": ["Typed from the cards"],
    }
    path = workbook(gym.folder / "league.xlsx", sheets)
    assert [(e.code, e.sheet, e.row) for e in gym.errors(path)] == [
        ("spreadsheet-date", "Flyweight", 2)
    ]
    cardset = gym.build(path, division=["LHW, legends"])
    assert gym.codes(cardset) == [("Al", "15D0HI"), ("Bo", "18C-2HI")]
    assert cardset.selection == {"division": ["light heavyweight", "Legends"]}
    assert [each.code for each in gym.errors(path, division=["heavyweight"])] == [
        "unknown-division"
    ]


def test_a_folder_or_a_pattern_stands_for_its_files(gym):
    first = gym.write(table("Al"), "heavy.csv")
    gym.write(table("Bo"), "welter.csv")
    for named in ([gym.folder], [gym.folder / "*.csv", first]):
        assert divisions(gym.build(*named)) == {"Al": "heavyweight", "Bo": "welterweight"}


def test_a_year_is_a_version_only_where_one_is_needed(gym):
    rows = (f"{row},{ZALE}" for row in ("1967,Ali", "1980,Ali", "1946,Zale"))
    cards = gym.build("\n".join([f"Year,{HEAD}", *rows])).cards
    assert [card.get("version") for card in cards] == ["1967", "1980", None]
