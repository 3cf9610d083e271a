"""Each job as a user does it, in headless Chromium. Skipped where there is no browser."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

import statcards
from helpers import ROOT, run
from web.browsing import card_of, downloaded, look, press, says

BOXERS = ROOT / "raw" / "boxers" / "published.csv"


def test_from_a_season_to_a_pdf_a_house_rating_and_an_update_pack(page, folder):
    # Each change rates a whole season, so it starts from a small one. Its tick is then dropped.
    page.goto("/make/fifty-fifty?years=1876&team=HAR")
    page.get_by_label("Season", exact=True).fill("1976")
    page.get_by_label("Montreal Expos").wait_for()
    page.get_by_label("Cincinnati Reds").check()
    says(page, "1976 season, Cincinnati Reds")
    page.reload()
    expect(card_of(page, "Pete Rose")).to_be_visible()
    look(page, "make")
    press(page, "Make the set")
    says(page, "Your cards are ready")
    look(page, "made")
    pdf = PdfReader(downloaded(page, "Download the PDF"))
    assert any("Johnny Bench" in each.extract_text() for each in pdf.pages)

    press(page, "As a table")
    page.get_by_role("link", name="home run", exact=True).click()
    # Foster hit 29 and Morgan 27, and nobody else 20.
    expect(page.get_by_role("rowheader").first).to_have_text(re.compile("Foster|Morgan"))
    look(page, "table")
    page.get_by_label("Find a name").fill("bench")
    expect(page.get_by_role("rowheader")).to_have_count(1)
    press(page, "Johnny Bench")
    page.get_by_label("Rating", exact=True).select_option("lines.home_run")
    page.get_by_label("New value").fill("90")
    page.get_by_label("Reason").fill("His October")
    page.keyboard.press("Enter")
    says(page, "→ 90 His October")
    says(page, "Bring the PDF up to date")
    look(page, "card")

    page.get_by_label("This set").get_by_role("link", name="Compare").click()
    expect(page.frame_locator("iframe").locator("article").first).to_contain_text("Johnny Bench")
    page.get_by_text("BBCode").click()
    expect(page.get_by_label("BBCode")).to_have_value(re.compile(r"\[b\].*Johnny Bench"))
    look(page, "compare")
    press(page, "Make the update pack")
    says(page, "Update pack: 1 card ")
    pack = PdfReader(downloaded(page, "Download cards.pdf"))
    assert "Johnny Bench" in "".join(each.extract_text() for each in pack.pages)


def test_horses_are_rolled_by_keyboard_alone(page, folder):
    page.goto("/make/win-place-show")
    while not page.evaluate("document.activeElement.name == 'count'"):
        page.keyboard.press("Tab")
    page.keyboard.type("12")
    says(page, "12 cards")
    look(page, "horses")
    while page.evaluate("document.activeElement.textContent") != "Make the set":
        page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    says(page, "Your cards are ready")
    page.go_back()
    expect(page.get_by_label("How many")).to_have_value("12")
    press(page, "Make the set")
    says(page, "You already have")
    look(page, "question")
    (made,) = folder.glob("win*")
    assert statcards.load(made).cards == statcards.build_horses(count=12).cards


def test_a_commands_set_is_reprinted_exported_deleted_and_put_back(page, folder):
    page.goto("/sets")
    look(page, "sets")
    press(page, "Title Bout")
    page.get_by_label("Reprint Graziano").check()
    press(page, "Reprint the 1 ticked card")
    look(page, "print")
    press(page, "Make the PDF")
    text = PdfReader(downloaded(page, "Download cards.pdf")).pages[0].extract_text()
    assert "Graziano" in text
    assert "Louis" not in text
    page.get_by_role("link", name="Download", exact=True).click()
    assert downloaded(page, "YAML").read_bytes() == (folder / "boxers/cards.yaml").read_bytes()
    page.get_by_label("any spreadsheet").check()
    press(page, "Export")
    assert "Joe Louis" in downloaded(page, re.compile(r"Download .*\.csv")).read_text("utf-8")
    look(page, "export")
    press(page, "Delete")
    press(page, "Delete it")
    says(page, "There are no sets yet")
    look(page, "deleted")
    press(page, "Undo")
    expect(card_of(page, "Joe Louis")).to_be_visible()


def test_check(page, folder):
    run("season", 1976, "--team", "CIN", "--team", "NYA", "--only", "yaml", "-o", folder / "two")
    page.goto("/check/two")
    expect(page.frame_locator("iframe").locator("svg").first).to_be_visible()
    look(page, "check")


def test_two_seasons_are_drafted_into_a_league(page, folder):
    for year, team in ((1927, "NYA"), (1975, "CIN")):
        run("season", year, "--team", team, "--only", "yaml", "-o", folder / team)
    page.goto("/merge")
    page.get_by_label("1927 season").check()
    page.get_by_label("1975 season").check()
    page.get_by_label("Or paste").fill(
        "Player,Owner\nBabe Ruth,Ann\nJohnny Bench,Ann\nPete Rose,Bill"
    )
    page.get_by_label("Title", exact=True).fill("Dream")
    look(page, "league")
    press(page, "Make the league")
    says(page, "Your cards are ready")
    page.get_by_label("Team", exact=True).select_option(label="Ann")
    expect(page.locator("figcaption")).to_have_text([re.compile("Bench"), re.compile("Ruth")])
