import csv
import re
import zipfile

import fastexcel
import pytest

import statcards
from export.samples import contents, hoops, of_1976
from helpers import built, raw_rows, run

AWKWARD = ["=1+1", "+Al", "@Bo", "1-2", "March 5", "1e5", "007", "TRUE"]
PLAIN = ["May Day", "Jan Marsh", "José 2B"]


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def with_owners(path, owners):
    """The list as its user saves it, after typing owners into their column."""
    if path.suffix == ".csv":
        rows = [row | {"Owner": owners.get(row["ID"], "")} for row in rows_of(path)]
        with path.open("w", encoding="utf-8", newline="") as stream:
            csv.writer(stream).writerows([rows[0], *(row.values() for row in rows)])
        return path
    ids = fastexcel.read_excel(path).load_sheet(0).to_polars()["ID"].to_list()
    with zipfile.ZipFile(path) as book:
        parts = {name: book.read(name).decode() for name in book.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    for card_id, owner in owners.items():
        cell = f'<c r="B{ids.index(card_id) + 2}"'
        typed = f'{cell} t="inlineStr"><is><t>{owner}</t></is></c>'
        parts[sheet] = re.sub(f"{cell}[^>]*/>", typed, parts[sheet])
    with zipfile.ZipFile(path, "w") as book:
        for name, text in parts.items():
            book.writestr(name, text)
    return path


def test_a_row_has_ratings_statistics_limit_and_worth(tmp_path):
    season = built(1976)
    (path,) = statcards.export_cards(season, "csv", tmp_path, team="Reds")
    rows = {row["ID"]: row for row in rows_of(path)}
    cards = {card["id"]: card for card in season.cards if card["team"] == "CIN"}
    assert rows.keys() == cards.keys()
    morgan, nolan = rows["morgajo02-batter"], rows["nolanga01-pitcher"]
    assert [morgan[key] for key in ("AVG", "HR", "Limit", "Owner")] == ["0.32", "27", "599", ""]
    assert int(morgan["Home run"]) == cards[morgan["ID"]]["ratings"]["lines"]["home_run"]
    assert [nolan[key] for key in ("ERA", "IP", "Limit in")] == ["3.46", "239.1", "batters faced"]
    # Against the whole season, though only one team is listed.
    pitching = raw_rows("Pitching")
    rate = sum(row["ER"] for row in pitching) / sum(row["IPouts"] for row in pitching)
    assert float(nolan["Worth"]) == pytest.approx(718 * rate * 1.25 - 92, abs=0.05)
    assert max(rows.values(), key=lambda row: float(row["Worth"] or 0)) is morgan


def test_a_recipe_gives_its_own_worth_and_limit(tmp_path):
    steps = "steps: {draft_worth: points / 8, draft_limit: minutes - 1}\n"
    (path,) = statcards.export_cards(hoops(tmp_path, [("Ann", "Owls")], steps), "csv", tmp_path)
    (row,) = rows_of(path)
    assert [float(row[key]) for key in ("Worth", "Limit", "Scoring")] == [12.5, 900, 1]


def test_names_stay_text(tmp_path):
    cardset = hoops(tmp_path, [(name, "Owls") for name in AWKWARD + PLAIN])
    (path,) = statcards.export_cards(cardset, "csv", tmp_path / "a")
    assert [row["Player"] for row in rows_of(path)] == [f"'{name}" for name in AWKWARD] + PLAIN
    (path,) = statcards.export_cards(cardset, "xlsx", tmp_path / "a")
    table = fastexcel.read_excel(path).load_sheet(0).to_polars()
    assert table["Player"].to_list() == AWKWARD + PLAIN
    assert table["Scoring"].to_list() == list(range(1, 12))
    sheet = zipfile.ZipFile(path).read("xl/worksheets/sheet1.xml").decode()
    assert "<f>" not in sheet and '<autoFilter ref="A1:' in sheet
    assert re.search(r'<pane [^>]*ySplit="1"[^>]*state="frozen"', sheet)
    for target in ("csv", "xlsx"):
        statcards.export_cards(cardset, target, tmp_path / "b")
    assert contents(tmp_path / "a") == contents(tmp_path / "b")


@pytest.mark.parametrize("target", ["csv", "xlsx"])
def test_a_filled_list_is_a_rosters_file(target, tmp_path):
    (path,) = statcards.export_cards(built(1976), target, tmp_path, team="Reds")
    picks = {"morgajo02-batter": "Dana", "nolanga01-pitcher": "Lee", "cin-pitchers-batter": "Lee"}
    league = statcards.build_season(1976, game="calcu-ball", rosters=with_owners(path, picks))
    teams = {card["name"]: card["team"] for card in league.cards}
    assert [teams[name] for name in ("Joe Morgan", "Gary Nolan", "Pete Rose")] == [
        "Dana",
        "Lee",
        "CIN",
    ]
    (again,) = statcards.export_cards(
        league, "csv", tmp_path / "again", player=["Joe Morgan", "Pete Rose"]
    )
    homes = {row["Player"]: (row["Owner"], row["Team"]) for row in rows_of(again)}
    assert homes == {
        "Joe Morgan": ("Dana", "Cincinnati Reds"),
        "Pete Rose": ("", "Cincinnati Reds"),
    }


def test_a_filled_list_gives_horses_their_owners(tmp_path):
    horses = statcards.build_horses()
    (path,) = statcards.export_cards(horses, "xlsx", tmp_path / "a")
    picks = {card["id"]: ("Dana", "Lee")[at % 2] for at, card in enumerate(horses.cards[:-1])}
    league = statcards.build_horses(owners=with_owners(path, picks))
    (path,) = statcards.export_cards(league, "csv", tmp_path / "b")
    assert {row["ID"]: row["Owner"] for row in rows_of(path) if row["Owner"]} == picks


@pytest.mark.parametrize("tables", [False, True])
def test_posts_are_short_and_hold_no_markup_of_the_users(tables, tmp_path):
    players = [(f"[url=x]<b {at}[/code]", "Owls") for at in range(400)]
    paths = statcards.export_cards(hoops(tmp_path, players), "bbcode", tmp_path, tables=tables)
    posts = [path.read_text(encoding="utf-8") for path in paths]
    assert len(posts) > 1 and max(map(len, posts)) < 10_000
    for post in posts:
        tags = set(re.findall(r"\[/?([^\]]*)\]", post))
        assert tags == ({"b", "table", "tr", "td"} if tables else {"b", "code"})
        assert "<b" not in post
    found = re.findall(r"< b (\d+)\(/code\)\D+(\d+)", "".join(posts))
    assert found == [(str(at), str(at + 1)) for at in range(400)]


def test_a_roster_fits_a_forums_width(tmp_path):
    cardset = of_1976("morgajo02-batter", "youngjo02-batter", "nolanga01-pitcher")
    (path,) = statcards.export_cards(cardset, "bbcode", tmp_path)
    post = path.read_text(encoding="utf-8")
    assert max(map(len, post.splitlines())) < 80
    (morgan,) = (card for card in cardset.cards if card["name"] == "Joe Morgan")
    assert " ".join(map(str, morgan["ratings"]["lines"].values())) in " ".join(post.split())


def test_the_command(tmp_path):
    statcards.save(hoops(tmp_path, [("Ann", "Owls"), ("Bea", "Elks")]), tmp_path, only="yaml")
    assert run("export", tmp_path, "--to", "csv").exit_code == 0
    assert run("export", tmp_path, "--to", "csv", "--team", "elks").exit_code == 0
    whole, some = (
        tmp_path / "export" / name / "draft-list.csv" for name in ("csv", "csv-selection")
    )
    assert [len(rows_of(whole)), len(rows_of(some))] == [2, 1]
    filled = with_owners(whole, {rows_of(whole)[0]["ID"]: "Dana"}).read_bytes()
    for arguments, words in {
        ("--to", "csv"): "edited after",
        (): "Add --to with png",
        ("--to", "mpc", "--dpi", "600"): "--to mpc has no use for --dpi",
    }.items():
        result = run("export", tmp_path, *arguments)
        assert result.exit_code == 2 and words in " ".join(result.output.split())
    assert whole.read_bytes() == filled


def test_ratings_that_differ_only_by_stars_keep_their_headings(tmp_path):
    cardset = statcards.build_season(1871, game="strat-o-matic", team="Troy")
    (file,) = statcards.export_cards(cardset, "csv", tmp_path)
    headings = file.read_text(encoding="utf-8-sig").splitlines()[0].split(",")
    assert {"SINGLE", "SINGLE*", "SINGLE**", "Role", "Role (rating)"} <= set(headings)
