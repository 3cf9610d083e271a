"""Dropping, pasting and typing tables in the browser."""

import io
import re

import pytest
from playwright.sync_api import expect

from helpers import ROOT
from web.browsing import card_of, downloaded, look, press, says, settled

BOXERS = (ROOT / "raw" / "boxers" / "published.csv").read_text(encoding="utf-8")
BATTING = """Name,Team,PA,AB,Knocks,2B,3B,HR,BB,SO,OPS+
Ann Ash,Sharks,550,500,150,30,3,20,50,80,120
Bea Birch,Sharks,440,400,100,20,2,10,40,70,95
Cy Cole,Pirates,330,300,75,10,1,5,30,60,80
"""
PITCHING = "Name,Team,IP,H,HR,BB,SO\nDee Dale,Sharks,200,190,20,60,150\n"
PASTE = """(target, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const details = {clipboardData, bubbles: true, cancelable: true};
    target.dispatchEvent(new ClipboardEvent("paste", details));
}"""


def drop(page, name, text):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Drop files here").set_input_files(file)


def paste(page, text):
    page.locator(":focus").evaluate(PASTE, text)


def test_a_heading_is_explained_and_a_cell_mended_in_place(page):
    page.goto("/make/title-bout-mini")
    drop(page, "mine.csv", BOXERS.replace("KOR", "Chin").replace("1-38", "lots"))
    meanings = page.get_by_label("What Chin holds")
    expect(meanings.locator("option").nth(1)).to_contain_text("KOR")
    meanings.select_option("KOR")
    expect(page.locator("[aria-invalid=true]")).to_have_value("lots")
    look(page, "problems")
    press(page, re.compile(r"Row \d+, Punches Landed"))
    page.keyboard.type("1-38")
    expect(card_of(page, "Rudi Lubbers")).to_contain_text("7D+5GG")  # as the article prints it
    expect(page.locator("[aria-invalid=true]")).to_have_count(0)
    page.reload()
    assert downloaded(page, "Save this table").read_text("utf-8-sig") == BOXERS


def test_a_league_is_not_cut_down_to_the_sample_team_and_a_paste_joins_its_file(page):
    page.goto("/make/deadball?years=1887&team=PIT")
    page.get_by_label("My own figures").check()
    drop(page, "batting.csv", BATTING)
    page.get_by_label("What Knocks holds").select_option(label="Hits (H)")
    says(page, "batting, 3 rows")
    page.get_by_label("Or paste a table").focus()
    paste(page, PITCHING.replace(",", "\t"))
    says(page, "pitching, 1 row")
    expect(card_of(page, "Ann Ash")).to_be_visible()
    expect(card_of(page, "Dee Dale")).to_be_visible()
    expect(page.locator("#teams :checked")).to_have_count(0)
    look(page, "own-figures")


def test_the_second_table_in_one_paste_has_its_own_headings(page):
    page.goto("/make/calcu-ball?from=file")
    page.get_by_label("Or paste a table").focus()
    paste(page, BATTING.replace("Knocks", "H") + "\n" + PITCHING.replace(",H,", ",Given up,"))
    page.get_by_label("What Given up holds").select_option(label="Hits (H)")
    says(page, "pitching, 1 row")
    expect(page.get_by_label("IP, row 7")).to_have_value("200")


def test_a_tick_outlasts_a_half_typed_year(page):
    page.goto("/make/calcu-ball?years=1876&team=HAR")
    page.get_by_label("Season", exact=True).fill("187")
    says(page, "to mend")
    page.get_by_label("Season", exact=True).fill("1877")
    expect(page.locator("#teams :checked")).to_have_value("HAR")


def test_a_file_dropped_while_another_is_read_joins_it(page):
    header, *rows = BOXERS.splitlines()
    page.goto("/make/title-bout-mini")
    held = []
    page.route("**/make/*", lambda route: held.append(route), times=1)
    with page.expect_request("**/make/*"):
        drop(page, "one.csv", f"{header}\n{rows[0]}\n")
    drop(page, "two.csv", f"{header}\n{rows[1]}\n")
    held[0].continue_()
    expect(page.locator("#kept-file span")).to_have_text(["one.csv", "two.csv"])


def test_boxers_are_typed_and_pasted_into_a_grid(page):
    first, *others = (line.split(",") for line in BOXERS.splitlines()[1:4])
    headings = BOXERS.splitlines()[0].split(",")
    page.goto("/make/title-bout-mini")
    page.get_by_label("Type them in").check()
    page.get_by_label("Boxer, row 2").click()
    page.keyboard.type(first[0])
    says(page, "Row 2 gets its card when it is finished")
    expect(page.get_by_role("alert")).to_have_count(0)
    columns = page.locator(".tabulator-col-title b").all_text_contents()

    def in_order(row):
        return [dict(zip(headings, row, strict=True)).get(each, "") for each in columns]

    for cell in in_order(first)[1:]:
        page.keyboard.press("Tab")
        page.keyboard.type(cell)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Boxer, row 3")).to_be_focused()
    paste(page, "".join("\t".join(in_order(row)) + "\r\n" for row in others))
    says(page, "3 cards")
    settled(page)
    page.reload()
    expect(page.get_by_label("Boxer, row 4")).to_have_value(others[1][0])
    expect(card_of(page, "Joe Louis")).to_contain_text("22A0HJ")
    look(page, "grid")


def test_a_corrected_file_replaces_the_old_one_and_a_namesake_does_not(client):
    def files_after(old, new):
        files = [client.desk.library.keep("stats.csv", old.encode())]
        files.append((io.BytesIO(new.encode()), "stats.csv"))
        page = client.do("/make/deadball", file=files, **{"from": "file"})
        keys = page.request.args.getlist("file")
        return [client.desk.library.upload(key).read_text() for key in keys]

    corrected = BATTING.replace("150", "151").replace("Knocks", "H")
    other_team = re.sub(r"(?m)^(\w+) ", r"\1ny ", BATTING)
    assert files_after(BATTING, corrected) == [corrected]
    assert files_after(BATTING, other_team) == [BATTING, other_team]
    assert files_after(BATTING, PITCHING) == [BATTING, PITCHING]


def test_a_paste_with_no_team_is_not_filed_under_how_it_came(client):
    table = BATTING.replace("Knocks", "H").replace("Team", "Mascot")
    page = client.do("/make/calcu-ball", pasted=table, **{"from": "file"}).text
    cards = page.partition('id="preview"')[2].partition("<details")[0]
    assert "Ann Ash" in cards
    assert not re.search("(?i)pasted|my table", cards)


@pytest.mark.parametrize("source", ["pasted", "typed"])
def test_a_form_that_the_last_release_kept_with_a_set_still_opens(client, source):
    key = client.desk.library.keep(f"{source}.csv", BOXERS.encode())
    assert "10 cards" in client.get(f"/make/title-bout-mini?from={source}&{source}={key}").text
