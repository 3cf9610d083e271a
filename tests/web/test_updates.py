"""The page's Updates screen."""

import io

import statcards
from helpers import ROOT

BOXERS = (ROOT / "raw" / "boxers" / "published.csv").read_text(encoding="utf-8")


def upload(text):
    return io.BytesIO(text.encode()), "table.csv"


def test_two_ratings_a_draft_an_edition_and_a_pack(client, folder):
    def rate(name, value):
        client.do(
            "/card/boxers", id=f"{name}-middleweight", rating="base", value=value, reason="Us"
        )

    owners = upload("Boxer,Owner\nZale,Ann\nGreb,Ann\nMonzon,Ben")
    assert "with their owners" in client.do("/updates/boxers", do="draft", owners=owners).text
    rate("zale", 20)
    rate("greb", 21)
    newer = upload(
        BOXERS.replace(
            "Monzon,middleweight,12,1-41,9,-2,1,1,19B-2JJ", "Monzon,middleweight,8,1-41,9,-2,1,1,"
        )
    )
    assert "“second” is ready" in client.do("/updates/boxers", do="update", file=newer).text
    cards = {each["name"]: each for each in statcards.load(folder / "boxers").cards}
    assert (cards["Zale"]["ratings"]["base"], cards["Zale"]["owner"]) == (20, "Ann")
    page = client.do("/updates/boxers", do="pack").text
    assert "Update pack: 3 cards " in page and "boxers/packs/1/cards.pdf" in page
    assert [each.name for each in client.desk.library.sets()] == ["boxers"]
    assert "editions/1-first.yaml" in client.get("/compare").text


def test_a_pack_of_two_sets_is_not_listed_as_a_set(client, folder):
    other = statcards.build_boxers(ROOT / "raw" / "boxers", division="middleweight")
    statcards.update_pack(other, folder / "boxers", folder / "pack")
    page = client.get("/sets").text
    assert "/file/pack/cards.pdf" in page and "/set/pack" not in page


def test_only_a_year_is_taken_for_a_season(client):
    assert "Give a year" in client.do("/updates/boxers", do="update", years="../x.csv").text


def test_the_compare_tab_packs_both_of_two_changed_ratings(client):
    for name in ("zale", "greb"):
        client.do("/card/boxers", id=f"{name}-middleweight", rating="base", value=20, reason="Us")
    assert "old=boxers%2Fpacks%2Fmembers.yaml" in client.get("/set/boxers").text
    page = client.do("/compare", old="boxers/packs/members.yaml", new="boxers", do="pack").text
    assert "Update pack: 2 cards " in page and "boxers/packs/1/cards.pdf" in page


def test_a_keeper_with_no_card_is_listed(client):
    table = "ID,Boxer,Owner\njoe-louis-heavyweight,Joe Louis,Ann\nmax-baer-heavyweight,Max Baer,Ben"
    client.do("/updates/boxers", do="draft", pasted=table)
    assert "Max Baer (Ben)" in client.get("/updates/boxers").text
