"""A set through a league's year: editions, house ratings, owners, packs and what goes stale."""

import json
import shutil
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

import statcards
from helpers import RAW, ROOT, card, run
from statcards.jobs.editions import change_rating
from statcards.jobs.stale import stale_files
from statcards.problems import Report

RELEASED = ROOT / "tests" / "released" / "format-1"
RECIPE = """\
title: Pond
columns: {name: {type: text}, team: {type: text}, goals: {}}
parameters: {bonus: 0}
ratings: {shot: goals + bonus}
"""
WEEK_1 = "Name,Team,Goals\nAda Quill,Owls,1\nBo Reed,Owls,2\nCy Stone,Jays,3\nDi Tull,Jays,4\n"
WEEK_2 = WEEK_1.replace("Owls,1", "Owls,7")
SET = Path("league")
BUILD = ("build", "pond.yaml", "stats.csv", "-o", SET)


def do(*words, status=0):
    result = run(*words)
    assert result.exit_code == status, result.output
    return result.output


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")
    return name


def shots(path=SET):
    return {each["name"][:2]: each["ratings"]["shot"] for each in statcards.load(path).cards}


def owners(path=SET):
    return {each["name"]: each["owner"] for each in statcards.load(path).cards if "owner" in each}


def rate(card_id, value):
    change_rating(SET, card_id, "shot", value and (str(value), "Our vote"), Report())


def everything():
    return {path: path.read_bytes() for path in SET.rglob("*") if path.is_file()}


def printed(path):
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def league():
    write("pond.yaml", RECIPE)
    write("stats.csv", WEEK_1)
    do(*BUILD, "--edition", "week 1", "--bonus", 10)


def test_a_moved_set_is_made_again_without_its_first_files(league):
    write("house-rule.yaml", "extends: pond.yaml\nparameters: {bonus: 20}\n")
    do("build", "house-rule.yaml", *BUILD[2:], "--team", "Owls", "--paper", "a4", "--afresh")
    Path("elsewhere").mkdir()
    moved = Path(shutil.move(SET, "elsewhere"))
    for name in ("pond.yaml", "house-rule.yaml", "stats.csv"):
        Path(name).unlink()
    assert "(second)" in do("update", moved)
    assert shots(moved) == {"Ad": 21, "Bo": 22}
    assert round(PdfReader(moved / "cards.pdf").pages[0].mediabox.width) == 595


def test_a_house_rating_that_left_the_file_is_taken_off_by_name(league):
    for name in ("Ada Quill", "Bo Reed"):
        file = write("house.yaml", f"- {{card: {name}, rating: shot, value: 50, reason: Voted}}")
        said = do("update", SET, "--overrides", file, "--only", "yaml")
    assert "taken off: Ada Quill." in said
    assert (shots()["Ad"], shots()["Bo"]) == (11, 50)


def test_an_edition_with_another_title_is_kept_once(league):
    do("update", SET, write("new.csv", WEEK_2), "--title", "Spring")
    assert statcards.load(SET / "editions" / "1-week-1.yaml").title != "Spring"
    assert not list(SET.glob("cards.kept*"))


def test_a_pack_says_how_it_is_printed_again(league):
    do("update", SET, write("new.csv", WEEK_2))
    do("pack", SET)
    assert "open its cards.pdf" in do("print", SET / "packs" / "1", status=2)
    assert "Ada Quill" in printed(SET / "packs" / "1" / "cards.pdf")


def test_every_edition_is_kept_and_a_house_rating_is_none(league):
    assert "only one edition" in do("diff", SET, status=2)
    rate("bo-reed", 50)
    assert "only one edition" in do("diff", SET, "--since", "week 1", status=2)
    do("update", SET, write("new.csv", WEEK_2))
    statcards.update(SET, write("new.csv", WEEK_2.replace("Jays,3", "Jays,9")))
    rate("di-tull", 60)
    assert shots() == {"Ad": 17, "Bo": 50, "Cy": 19, "Di": 60}
    last = json.loads(do("diff", SET, "--format", "json", status=1))
    assert (last["old"]["edition"], last["new"]["edition"]) == ("week 2", "week 3")
    assert {each["id"] for each in last["changed"]} == {"cy-stone", "di-tull"}
    assert len(statcards.diff(SET, since="Week 1")["changed"]) == 3


@pytest.mark.parametrize(
    "words",
    [
        ("update", SET, "bad.csv"),
        ("update", SET, "missing.csv"),
        ("update", SET, "--edition", "week 1"),
        ("draft", SET, "bad.csv"),
        ("draft", SET, "nobody.csv"),
        ("pack", SET, "--since", "week 9"),
    ],
    ids=str,
)
def test_bad_input_changes_nothing(league, words):
    write("bad.csv", "Name,Goals,Owner\nAda Quil,many,Ann\n")
    write("nobody.csv", "Name,Owner\nAda Quill,\n")
    before = everything()
    do(*words, status=2)
    assert everything() == before


def test_a_record_cannot_name_a_file_outside_its_folder(league):
    record = SET / "made-from" / "choices.yaml"
    record.write_text(record.read_text().replace("statistics/1/stats.csv", "../../stats.csv"))
    assert "not a file in made-from" in do("update", SET, status=2)


def test_a_house_rating_outlives_a_typed_rebuild_unless_that_is_afresh(league):
    rate("bo-reed", 50)
    do(*BUILD)
    assert shots()["Bo"] == 50
    do(*BUILD, "--afresh")
    do("update", SET)
    assert shots()["Bo"] == 2


def test_an_edition_that_is_built_apart_keeps_the_house_ratings_and_owners(league):
    build = (*BUILD[:3], "--only", "yaml")
    do(*build, "--rosters", write("draft.csv", "Player,Owner\nAda Quill,Ann\n"))
    change_rating(Path("build/pond-first"), "bo-reed", "shot", ("50", "Our vote"), Report())
    assert "of pond-first are kept" in do(*build, "--edition", "second")
    do("update", "build/pond-second")
    assert (shots("build/pond-second")["Bo"], owners("build/pond-second")) == (
        50,
        {"Ada Quill": "Ann"},
    )
    do(*build, "--edition", "bare", "--afresh")
    assert (shots("build/pond-bare")["Bo"], owners("build/pond-bare")) == (2, {})


def test_a_set_from_a_table_can_be_cut_to_an_owner_and_made_again(league):
    draft = write("draft.csv", "Player,Owner\nAda Quill,Ann\nCy Stone,Ann\nBo Reed,Ben\n")
    do(*BUILD, "--rosters", draft, "--team", "ann", "--afresh", "--only", "yaml")
    assert (shots(), statcards.load(SET).title) == ({"Ad": 1, "Cy": 3}, "Pond, Ann")
    do("update", SET, write("later.csv", WEEK_2))
    assert (shots(), set(owners().values())) == ({"Ad": 7, "Cy": 3}, {"Ann"})


def test_other_players_with_the_same_default_title_get_a_folder_of_their_own(league):
    heads = "Name,Team,AB,H,2B,3B,HR,BB,SO\n"
    write("hawks.csv", f"{heads}Al Quill,Hawks,100,30,6,1,4,10,20\n")
    for hits in (25, 35):
        do("season", "hawks.csv", "--only", "yaml")
        write("owls.csv", f"{heads}Bo Renn,Owls,100,{hits},6,1,4,10,20\n")
        do("season", "owls.csv", "--only", "yaml")
    found = {each.name: statcards.load(each).cards for each in Path("build").iterdir()}
    assert {name: [each["stats"]["h"] for each in cards] for name, cards in found.items()} == {
        "season-first": [30],
        "season-owls-first": [35],
    }


def test_a_league_that_has_moved_on_is_not_replaced_by_its_first_year(league):
    do("season", 1876, "--only", "yaml")
    do("update", "build/1876-season-first", 1877, "--only", "yaml")
    do("season", 1876, "--only", "yaml")
    titles = {each.name: statcards.load(each).title for each in Path("build").iterdir()}
    assert titles["1876-season-first"] == "1877 season" and len(titles) == 2


def test_the_same_horses_go_to_the_same_folder(league):
    for count in (6, 6, 12):
        do("horses", "--count", count, "--only", "yaml")
    assert [each.name for each in Path("build").iterdir()] == ["win-place-show-seed-1-first"]


def test_a_house_rating_for_a_card_that_is_filtered_out_waits_for_him(league):
    house = write("house.yaml", "- {card: Cy Stone, rating: shot, value: 40, reason: Old}\n")
    do(*BUILD, "--only", "yaml", "--team", "Owls", "--overrides", house)
    assert "Cy" not in shots()
    do("update", SET, write("traded.csv", WEEK_1.replace("Stone,Jays", "Stone,Owls")))
    assert shots()["Cy"] == 40


def test_house_ratings_alone_make_no_edition_and_diff_shows_them(league):
    house = write("house.yaml", "- {card: Cy Stone, rating: shot, value: 40, reason: Old}\n")
    do("update", SET, "--overrides", house, "--only", "yaml")
    assert (statcards.load(SET).edition, shots()["Cy"]) == ("week 1", 40)
    assert "13 -> 40" in do("diff", SET, status=1)


def test_only_the_owners_play_a_drafted_sets_season(league):
    do("season", 1876, "--only", "yaml", "-o", "old")
    owner = {"BSN": "Ann", "HAR": "Ben"}
    drafted = (each for each in statcards.load("old").cards if each["team"] in owner)
    rows = "".join(f"{each['id']},{each['name']},{owner[each['team']]}\n" for each in drafted)
    do("draft", "old", write("draft.csv", f"ID,Player,Owner\n{rows}"), "--only", "yaml")
    standings = statcards.replay("old", games=2)["standings"]
    assert sorted(each["name"] for each in standings) == ["Ann", "Ben"]


def test_a_file_of_house_ratings_changes_only_what_has_changed_in_it(league):
    def build(**values):
        lines = (
            f"- {{card: {k}, rating: shot, value: {v}, reason: Old}}\n" for k, v in values.items()
        )
        do(*BUILD, "--only", "yaml", "--overrides", write("house.yaml", "".join(lines)))

    build(Ada_Quill=30, Bo_Reed=31, Cy_Stone=32)
    rate("ada-quill", 40)
    rate("bo-reed", None)
    build(Ada_Quill=30, Bo_Reed=31, Di_Tull=33)
    assert shots() == {"Ad": 40, "Bo": 2, "Cy": 3, "Di": 33}
    build(Ada_Quill=35, Bo_Reed=31, Di_Tull=33)
    assert shots()["Ad"] == 35


def test_a_player_who_misses_an_edition_keeps_his_owner_and_house_rating(league):
    rate("bo-reed", 50)
    do("draft", SET, write("draft.csv", "Player,Owner\nAda Quill,Ann\nBo Reed,Ben"))
    said = do("update", SET, write("new.csv", WEEK_1.replace("Bo Reed,Owls,2\n", "")))
    assert "no card here: Bo Reed (Ben)" in said
    do("update", SET, "stats.csv")
    assert owners() == {"Ada Quill": "Ann", "Bo Reed": "Ben"}
    assert shots()["Bo"] == 50
    assert "keepers" not in statcards.load(SET).context


def test_a_pack_holds_all_since_the_last_and_every_pack_stays(league):
    assert "nothing to print" in do("pack", SET)
    rate("ada-quill", 40)
    rate("bo-reed", 50)
    assert statcards.pack(SET)["printed"] == ["ada-quill", "bo-reed"]
    assert "nothing to print" in do("pack", SET)
    do("update", SET, write("new.csv", WEEK_1.replace("Jays,3", "Jays,9")))
    do("update", SET)
    assert "1 card to print, 1 card to throw away" in do("pack", SET)
    first, second = (printed(SET / "packs" / name / "cards.pdf") for name in "12")
    assert "Ada Quill" in first and "Bo Reed" in first and "Cy Stone" not in first
    assert "Cy Stone" in second and "Ada Quill" not in second
    for post in (SET / "packs" / "2").glob("post.*"):
        assert "Cy Stone" in (text := post.read_text(encoding="utf-8"))
        assert "--" not in text and "min_change" not in text
    rate("di-tull", 60)
    do("pack", SET, "--handed-out")
    assert statcards.pack(SET)["printed"] == []


def test_after_a_draft_a_pack_holds_only_the_owners_changes(league):
    statcards.draft(SET, write("draft.csv", "Player,Owner\nAda Quill,Ann\nBo Reed,Ben"))
    assert statcards.pack(SET)["printed"] == []
    do("update", SET, write("new.csv", WEEK_2.replace("Jays,3", "Jays,9")))
    do("draft", SET, write("trade.csv", "Player,Owner\nDi Tull,Ben\nBo Reed,"))
    pack = statcards.pack(SET)
    assert (pack["printed"], set(pack["discarded"])) == (
        ["ada-quill", "di-tull"],
        {"ada-quill", "bo-reed"},
    )
    post = (SET / "packs" / "1" / "post.txt").read_text(encoding="utf-8")
    assert "Ada Quill" in post and "Cy Stone" not in post


def test_an_update_that_is_killed_at_any_move_leaves_an_edition_whole(league, monkeypatch):
    """A copy of the folder after each move is what a power cut then would leave."""
    rate("bo-reed", 50)
    move, left = Path.replace, []

    def copying(source, target):
        move(source, target)
        left.append(shutil.copytree(SET, f"cut-{len(left)}"))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", copying)
        do("update", SET, write("new.csv", WEEK_2), "--only", "yaml")
    assert {(statcards.load(each).edition, shots(each)["Ad"]) for each in left} == {
        ("week 1", 11),
        ("week 2", 17),
    }
    for each in left:
        do("update", each, "new.csv", "--edition", "last", "--only", "yaml")
        assert shots(each) == {"Ad": 17, "Bo": 50, "Cy": 13, "Di": 14}
        assert statcards.diff(each, since="week 1")["changed"][0]["id"] == "ada-quill"


def test_the_look_and_print_choices_of_the_whole_set_are_kept_but_not_a_reprints(league):
    Image.new("RGB", (60, 60), "teal").save("owl.png")
    look = write("look.csv", "Team,Color,Logo\nOwls,#0b5f6b,owl.png\n")
    do("print", SET, "--look", look, "--paper", "a4", "--backs")
    do("print", SET, "--player", "Cy Stone", "--paper", "letter", "--no-backs")
    assert round(PdfReader(SET / "reprint" / "cards.pdf").pages[0].mediabox.width) == 612
    Path("owl.png").unlink()
    for _ in range(2):
        do("update", SET, "--strict")
    owls = statcards.load(SET).context["teams"]["Owls"]
    assert owls["color"] == "#0b5f6b" and (SET / owls["logo"]).exists()
    assert round(PdfReader(SET / "cards.pdf").pages[0].mediabox.width) == 595
    assert statcards.pack(SET)["printed"] == []


def test_what_is_stale_is_named_until_it_is_made_again(league):
    do("print", SET, "--pdf-per-team")
    do("print", SET, "--player", "Cy Stone")
    do("export", SET, "--to", "csv")
    rate("cy-stone", 50)
    assert stale_files(SET) == ["cards.html", "cards.pdf", "export/csv", "reprint", "teams"]
    assert "export/csv and reprint" in do("update", SET)
    assert "50" in printed(SET / "teams" / "jays.pdf")
    do("export", SET, "--to", "csv")
    assert "reprint" in (SET / "OUT-OF-DATE.txt").read_text()
    do("print", SET, "--player", "Cy Stone")
    assert not (SET / "OUT-OF-DATE.txt").exists()


def test_keepers_follow_their_players_into_another_year():
    do("season", 1976, "--team", "Reds", "--game", "deadball", "--only", "yaml", "-o", SET)
    picks = "Player,Owner\nTony Perez,Ann\nPete Rose,Ann\nBob Bailey,Ben\nMerv Rettenmund,Ben"
    do("draft", SET, write("draft.csv", picks), "--only", "yaml")
    do("update", SET, 1977, "--only", "yaml")
    new = statcards.load(SET)
    assert new.title.startswith("1977 season") and len(owners()) == 4
    assert card(new, "perezto01-batter")["real_team"] == "MON"
    assert {each["team"] for each in new.cards} == {"Ann", "Ben", "CIN"}
    assert "no card here: Bob Bailey (Ben)" in do("update", SET, 1979, "--only", "yaml")
    assert card(statcards.load(SET), "seaveto01-pitcher")["team"] == "CIN"


def test_a_folder_of_statistics_is_copied_without_its_other_files():
    shutil.copytree(RAW, "lahman")
    write("lahman/notes.txt", "My bank's number")
    do("season", "lahman", "--game", "deadball", "--only", "yaml", "-o", SET)
    before = statcards.load(SET).cards
    shutil.rmtree("lahman")
    assert statcards.update(SET, only="yaml").cards == before
    assert not list(SET.rglob("notes.txt"))


def test_a_merged_set_is_drafted_traded_and_made_again():
    parts = [statcards.build_season(year, team="Reds") for year in (1975, 1976)]
    statcards.save(statcards.merge(*parts, against=1980), SET, only="yaml")
    before = {each["id"]: each["ratings"] for each in statcards.load(SET).cards}
    for owner in ("Ann", "Ben"):
        rows = f"Player,Year,Owner\nPete Rose,1976,{owner}"
        statcards.draft(SET, write("draft.csv", rows), only="yaml")
    after = statcards.update(SET, only="yaml")
    assert {each["id"]: each["ratings"] for each in after.cards} == before
    assert [each["id"] for each in after.cards if "owner" in each] == ["rosepe01-1976-batter"]
    assert owners() == {"Pete Rose": "Ben"}


def test_a_merged_set_that_was_cut_to_its_owners_is_updated():
    parts = [statcards.build_season(year, team="Reds") for year in (1975, 1976)]
    rosters = write("draft.csv", "Player,Year,Owner\nPete Rose,1976,Ann\nJoe Morgan,1975,Ben")
    statcards.save(statcards.merge(*parts, rosters=rosters, team=["Ann", "Ben"]), SET, only="yaml")
    for _ in range(2):
        assert len(statcards.update(SET, only="yaml").cards) == 2
        assert owners() == {"Pete Rose": "Ann", "Joe Morgan": "Ben"}


def test_a_drafted_merge_of_the_last_release_keeps_its_owners():
    SET.mkdir()
    shutil.copy(
        RELEASED / "sets-with-recipes" / "fifty-fifty-merged-drafted.yaml", SET / "cards.yaml"
    )
    do("print", SET, "--paper", "a4", "--only", "html")
    assert "Merge the sets again" in do("update", SET, status=2)
    parts = statcards.build_season(1927, team="Yankees"), statcards.build_season(1975, team="Reds")
    statcards.save(statcards.merge(*parts), SET, only="yaml")
    assert owners() == {"Babe Ruth": "Ann", "Joe Morgan": "Ann", "Waite Hoyt": "Ben"}


def test_regress_reaches_a_merge_of_any_game():
    def reds(year, **options):
        return statcards.build_season(year, team="Reds", game="statis-pro", **options)

    statcards.save(reds(1975), "saved", only="yaml")
    bare = statcards.merge(reds(1975, regress=0), reds(1976, regress=0))
    assert statcards.merge("saved", reds(1976), regress=0).cards == bare.cards
    assert statcards.merge("saved", reds(1976)).cards != bare.cards


@pytest.mark.parametrize("name", ["fifty-fifty", "deadball", "win-place-show"])
def test_a_set_of_the_last_release_gains_what_it_can(name):
    SET.mkdir()
    shutil.copy(RELEASED / "sets-with-recipes" / f"{name}.yaml", SET / "cards.yaml")
    write(
        SET / ".statcards-choices", json.dumps({"sheets": {"paper": "a4", "bleed": "", "q": "x"}})
    )
    old = statcards.load(SET)
    new = statcards.update(SET)
    assert [each["id"] for each in new.cards] == [each["id"] for each in old.cards]
    assert (new.title, new.selection) == (old.title, old.selection)
    assert round(PdfReader(SET / "cards.pdf").pages[0].mediabox.width) == 595


def test_a_set_of_the_last_release_keeps_its_house_rules():
    SET.mkdir()
    shutil.copy(RELEASED / "sets-with-recipes" / "fifty-fifty-house-rules.yaml", SET / "cards.yaml")
    for year, clutch in ((1928, 7), (1929, 8)):  # a twentieth of 142 and 154 runs batted in
        cards = statcards.update(SET, year, only="yaml").cards
        assert [c["ratings"]["clutch"] for c in cards if c["id"] == "ruthba01-batter"] == [clutch]


def test_a_set_with_no_record_asks_for_its_statistics_and_holds_its_own_recipe(league):
    rate("bo-reed", 50)
    shutil.rmtree(SET / "made-from")
    (SET / "house-ratings.yaml").unlink()
    assert "no copy of stats.csv" in do("update", SET, status=2)
    Path("pond.yaml").unlink()
    do("update", SET, write("new.csv", WEEK_2))
    assert shots() == {"Ad": 17, "Bo": 50, "Cy": 13, "Di": 14}


def test_a_set_with_no_record_keeps_its_house_ratings_after_it_is_printed(league):
    rate("bo-reed", 50)
    shutil.rmtree(SET / "made-from")
    (SET / "house-ratings.yaml").unlink()
    do("print", SET, "--paper", "a4", "--only", "html")
    do("update", SET, write("new.csv", WEEK_2))
    assert shots()["Bo"] == 50


def test_a_set_with_no_record_keeps_the_park_that_a_team_was_given():
    parks = ("--parks", "neutral", "--home-park", "Reds=Fenway Park")
    do("season", 1976, "--team", "Reds", *parks, "--only", "yaml", "-o", SET)
    shutil.rmtree(SET / "made-from")
    assert statcards.update(SET, 1977, only="yaml").context["teams"]["CIN"]["park"] == "BOS"


def test_a_changed_roster_names_who_joined_and_who_left():
    do("season", 1976, "--team", "Reds", "--only", "yaml", "-o", SET)
    picks = "Player,Owner\nPete Rose,Ann\nJoe Morgan,Ann\nJohnny Bench,Ben\nTony Perez,Ben"
    old = statcards.draft(SET, write("draft.csv", picks), only="yaml")
    trade = write("trade.csv", "Player,Owner\nPete Rose,Ben\nJohnny Bench,Ann")
    pages = statcards.diff(old, statcards.draft(SET, trade, only="yaml"))["pages"]
    assert {"title": "Ann roster", "changes": ["Johnny Bench joined", "Pete Rose left"]} in pages


def test_a_catcher_who_pitches_an_inning_neither_joins_nor_leaves_his_team():
    """Drew Butera caught for the Twins in both years, and pitched in the second."""
    first, second = (statcards.build_season(year, team="Twins") for year in (2011, 2012))
    assert "buterdr01-pitcher" in {c["id"] for c in second.cards} - {c["id"] for c in first.cards}
    for old, new in (first, second), (second, first):
        (roster,) = (p for p in statcards.diff(old, new)["pages"] if "Twins" in p["title"])
        assert "Brian Dozier" in str(roster) and "Butera" not in str(roster)


def test_a_changed_boxer_changes_no_chart():
    boxers = ROOT / "raw" / "boxers"
    house = write("house.yaml", "- {card: Fullmer, rating: base, value: 22, reason: Our vote}")
    found = statcards.diff(*(statcards.build_boxers(boxers, overrides=h) for h in (None, house)))
    assert [each["title"] for each in found["pages"]] == ["Middleweight roster"]


def test_two_seasons_lead_with_regulars_in_two_lines_each():
    for year in (1975, 1976):
        do("season", year, "--team", "Reds", "--only", "yaml", "-o", year)
    listed = do("diff", 1975, 1976, status=1).partition("Ratings changed")[2].splitlines()[1:7]
    cards = {each["name"]: each["stats"] for each in statcards.load("1976").cards}
    for line in listed[::2]:
        stats = cards[line.partition(" (")[0].strip()]
        assert (stats.get("pa") or stats["bfp"]) > 200
    assert all(line.startswith("      ") and "->" in line for line in listed[1::2])
