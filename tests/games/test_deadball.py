"""The expected cards were worked apart from this code, by the rules in docs/deadball.md."""

import pytest
from pypdf import PdfReader

import statcards
from helpers import ROOT, card, run


def season(folder, *arguments):
    result = run("season", *arguments, "--game", "deadball", "--only", "yaml", "-o", folder)
    assert result.exit_code == 0, result.output
    return statcards.load(folder)


def line(ratings):
    parts = (ratings["pos"], ratings["hand"], ratings.get("pitch_die"))
    targets = f"{ratings['bt']}/{ratings['obt']}"
    return " ".join([*filter(None, parts), targets, *ratings["traits"]])


@pytest.mark.parametrize(
    ("name", "year", "expected"),
    [
        ("Babe Ruth", 1927, "RF L 36/49 P++ T+"),
        ("Carl Crawford", 2006, "LF L 31/35 S+ T+"),
        ("Ozzie Smith", 1985, "SS S 28/35 P- S+ T+"),
        ("Steve Garvey", 1984, "1B R 28/31 P- D+ T+"),
        ("Ted Williams", 1953, "LF L 35/48 P++ C+"),
        ("Jeff Bagwell", 1994, "1B R 37/45 P++ C+ S+ T+"),
        ("Nolan Ryan", 1973, "SP R d12 13/16 K+ CN- ST+"),
        ("Mariano Rivera", 2005, "RP R d20 10/15 ST+"),
    ],
)
def test_worked_examples(tmp_path, name, year, expected):
    cardset = season(tmp_path, year, "--player", name)
    assert [line(each["ratings"]) for each in cardset.cards] == [expected]
    assert statcards.check(cardset)["passed"]


def test_a_file_gets_careers_where_the_built_in_seasons_know_the_player(tmp_path):
    table = tmp_path / "few.csv"
    table.write_text(
        "Name,G,AB,H,2B,3B,HR,SB,BB,HBP,SO\n"
        "Mickey Mantle,127,461,136,24,3,21,8,79,0,90\nYogi Berra,137,503,149,23,5,27,0,50,3,32\n"
        "Ted Williams,37,91,37,6,0,13,0,19,0,10\nAl Quill,10,20,10,1,0,1,0,0,0,2\n"
    )
    cardset = season(tmp_path / "set", table, "--year", 1953)
    assert line(card(cardset, "willite01-batter")["ratings"]) == "LF L 35/48 P++ C+"
    quill = card(cardset, "al-quill-batter")
    # His 10 for 20 is held to the best regular's record, which is Williams's.
    assert line(quill["ratings"]) == "UT R 35/48"
    assert quill["notes"][0].startswith("Provisional")
    bare = season(tmp_path / "bare", table, "--year", 1953, "--set", "regress=0")
    assert line(card(bare, "al-quill-batter")["ratings"]) == "UT R 50/50"


def test_targets_from_100_at_bats_are_those_of_the_release():
    released = ROOT / "tests" / "released" / "format-1" / "recipes" / "deadball.yaml"
    old, new = (statcards.build_season(1927, game=game).cards for game in (released, "deadball"))
    full = [
        (a["ratings"], b["ratings"])
        for a, b in zip(old, new, strict=True)
        if not any("filled up" in note for note in b["notes"])
    ]
    assert len(full) > 400
    assert all(a == b for a, b in full)


def test_a_team_is_one_page_and_then_its_cards(tmp_path):
    house = tmp_path / "house.yaml"
    house.write_text("- {card: Pat Darcy, rating: traits, value: [GB+], reason: A sinker}")
    command = ("season", 1976, "--game", "deadball", "--team", "Reds", "--overrides", house)
    assert run(*command, "-o", tmp_path).exit_code == 0
    sheet, cards, *_ = (page.extract_text() for page in PdfReader(tmp_path / "cards.pdf").pages)
    assert all(each["name"] in sheet for each in statcards.load(tmp_path).cards)
    line_up = sheet[: sheet.index("BENCH")]
    eight = ["Morgan", "Rose", "Griffey", "Geronimo", "Foster", "Bench", "Concepcion", "Perez"]
    assert sorted(eight, key=line_up.index)[:2] == ["Morgan", "Griffey"]  # 44, then 40 by id
    assert "GB+" in sheet
    assert "LINE-UP" not in cards
