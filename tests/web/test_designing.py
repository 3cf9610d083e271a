"""Designing a game in the browser."""

import re

import pytest
from playwright.sync_api import expect

from helpers import ROOT
from statcards.jobs.recipe_drafts import copy_of, drafts_in, new_draft
from statcards.recipe.functions import FUNCTIONS
from statcards.web.forms import WORDS
from test_tutorial import blocks
from web.browsing import card_of, look, press, says, settled

TABLE = "Player,Team,G,Shots\nAnn Ash,Reds,10,40\nBea Birch,Reds,30,60\nCy Cole,Blues,9,90\n"
RECIPE = """name: puck
title: Puck
columns:
  team: {type: text}
  goals: {headings: [G]}
  shots: {}
ratings:
  aim: round(100 * goals / shots)  # in a hundred
"""


@pytest.fixture
def draft(page):
    library = page.desk.library
    draft = new_draft(library, RECIPE, {"file": [library.keep("puck.csv", TABLE.encode())]})
    page.goto(f"/design/edit/{draft.id}")
    return draft


def retype(page, label, text):
    page.get_by_label(label, exact=True).click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Backspace")
    page.keyboard.insert_text(text)


def test_a_rating_is_added_to_a_starter_with_no_yaml(page, tmp_path, monkeypatch):
    monkeypatch.setattr("statcards.web.make.SHIPPED", ["title-bout-mini"])
    (tmp_path / "puck.csv").write_text(TABLE)
    page.goto("/design")
    page.get_by_label("Its name").fill("Mike's NHL Face-Off")
    page.get_by_label("From my table").check()
    page.get_by_label("Drop a table").set_input_files(tmp_path / "puck.csv")
    press(page, "Open the recipe")
    page.get_by_label("The name of a new rating").press_sequentially("Big shot")
    page.keyboard.press("Enter")
    page.keyboard.type("max(7000, 100 * sho")
    expect(page.get_by_role("option", name="shots").first).to_be_visible()
    look(page, "completion")
    page.keyboard.press("Enter")
    page.keyboard.type(")")
    page.keyboard.press("Enter")
    says(page, "Your changes move 3 of 3 cards")
    page.get_by_role("button", name="Big shot", exact=True).click()
    expect(page.locator(".tabulator-row").first).to_contain_text(re.compile("Cy Cole.*9000"))
    page.get_by_label("Cy Cole", exact=True).check()
    expect(page.get_by_role("img", name="The card of")).to_have_count(1)
    expect(card_of(page, "Cy Cole")).to_contain_text(re.compile("9,?000"))
    press(page, "Save, and make a set")
    expect(page.get_by_role("heading", level=1)).to_have_text("Mike's NHL Face-Off")
    expect(card_of(page, "Ann Ash")).to_contain_text(re.compile("7,?000"))
    page.goto("/")
    expect(page.locator("li", has_text="Mike's").locator(".tile").first).to_contain_text("000")
    page.goto("/design")
    look(page, "design")


def test_a_copy_of_our_game_takes_a_change_with_no_complaint(page):
    page.goto("/design")
    press(page, "Open the recipe")
    retype(page, "The formula for Stamina", "3")
    says(page, "Your changes move")
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("#examples")).to_have_count(0)
    look(page, "formulas")
    page.get_by_label("The whole recipe").check()
    expect(page.locator(".cm-line", has_text="stamina:")).to_be_in_viewport()
    page.get_by_label("Help", exact=True).check()
    look(page, "recipe")


def test_a_column_that_the_recipe_left_out_is_taken_up_with_a_click(page):
    library, recipe = page.desk.library, "columns: {shots: {}}\nratings:\n  aim: shots\n"
    draft = new_draft(library, recipe, {"file": [library.keep("puck.csv", TABLE.encode())]})
    page.goto(f"/design/edit/{draft.id}")
    page.get_by_text("Other columns in your table").click()
    press(page, "Use the column G")
    page.get_by_text("Numbers to tune").first.click()
    page.get_by_label("The name of a new number").fill("Bonus")
    retype(page, "The formula for a new number", "700")
    press(page, "Add the number")
    retype(page, "The formula for aim", "g + bonus")
    expect(card_of(page, "Ann Ash")).to_contain_text("710")


def test_a_slip_is_shown_in_place_and_can_be_saved(page, draft, folder):
    retype(page, "The formula for aim", "goalz / 2")
    expect(page.locator(".formula .slip").first).to_contain_text("goals")
    expect(card_of(page, "Ann Ash")).to_contain_text("25")
    look(page, "slip")
    press(page, "Line 8")
    expect(page.locator(".cm-lintRange-error")).to_have_text("goalz")
    retype(page, "The recipe", RECIPE.replace("[G]", "[Gls]"))
    expect(page.locator("#slips")).to_contain_text("Line 5: puck.csv has no column headed “Gls”")
    press(page, "Save the game")
    says(page, "Puck is saved")
    assert "[Gls]" in (folder / "_games" / "puck.yaml").read_text()


def test_typing_outlasts_leaving_and_a_server_that_does_not_answer(page, draft):
    retype(page, "The formula for aim", "goals + 100")
    page.goto("/design")  # before the pause after which it would be sent
    page.go_back()
    expect(card_of(page, "Ann Ash")).to_contain_text("110")
    page.route("**/design/edit/*", lambda route: route.abort())
    retype(page, "The formula for aim", "goals + 200")
    expect(page.locator("#offline")).to_be_visible()
    page.unroute("**/design/edit/*")
    page.reload()
    expect(card_of(page, "Ann Ash")).to_contain_text("210")
    assert draft.text() == RECIPE.replace("round(100 * goals / shots)", "goals + 200")
    page.faults[:] = [each for each in page.faults if "ERR_FAILED" not in str(each)]


def test_an_older_tab_asks_before_it_replaces_a_save_and_a_new_name_is_a_copy(page, draft, folder):
    press(page, "Save the game")
    says(page, "Puck is saved")
    newer = page.context.new_page()
    newer.goto("/design/edit?game=puck.yaml")
    retype(newer, "The formula for aim", "goals + 1")
    press(newer, "Save the game")
    says(newer, "Puck is saved")
    retype(page, "The formula for aim", "goals + 2")
    settled(page)
    press(page, "Save the game")
    says(page, "saved elsewhere after you opened it")
    page.get_by_label("The game's name").fill("Puck: two")
    press(page, "Save the game")
    says(page, "Puck: two is saved")
    assert "goals + 1" in (folder / "_games" / "puck.yaml").read_text()
    assert "goals + 2" in (folder / "_games" / "puck-two.yaml").read_text()
    assert all(each.is_saved for each in drafts_in(page.desk.library))


def test_a_game_with_plays_shows_real_against_expected_and_odds(page):
    library = page.desk.library
    files = [library.keep(f.name, f.read_bytes()) for f in (ROOT / "raw" / "hockey").glob("*.csv")]
    (_, _, recipe), *_ = blocks("tutorial.md", "Shooter against goalie")
    page.goto(f"/design/edit/{new_draft(library, recipe, {'file': files}).id}")
    page.get_by_label("Chances", exact=True).check()
    says(page, "Real against expected")
    page.get_by_label("First player or team").fill("Alex Ovechkin")
    page.get_by_label("Second player or team").fill("Peter Budaj")
    says(page, "Alex Ovechkin as shooter and Peter Budaj as keeper")
    look(page, "odds")


@pytest.mark.parametrize(
    ("pasted", "file"),
    [("extends: deadball\n", "puck.yaml"), ("title: Hot Hand\nratings: {a: 1}\n", "hot-hand.yaml")],
)
def test_a_recipe_pasted_from_the_manual_is_saved_under_its_title(client, pasted, file):
    draft = new_draft(client.desk.library, RECIPE, {})
    client.do(f"/design/edit/{draft.id}", text=pasted, seen=draft.version, do="save")
    (saved,) = client.desk.library.recipes()
    assert saved.name == file
    assert f'name: "{saved.stem}"' in saved.read_text()


def test_a_copy_loses_its_examples_and_nothing_else(tmp_path):
    examples = "# Worked by hand.\nexamples:\n- rows: []\n\n  expect: {}\n"
    (tmp_path / "a.yaml").write_text(f"{RECIPE}{examples}noun: skater\n")
    assert copy_of(tmp_path / "a.yaml", "Puck") == f"{RECIPE}noun: skater\n"


def test_the_editors_help_has_every_function():
    named = {name for name in FUNCTIONS if name[0].isalpha()} - {"and", "or", "not"}
    assert {call.partition("(")[0] for call in WORDS["functions"]} == named


def test_a_corrected_table_takes_the_old_ones_place_in_the_editor(page, draft):
    page.get_by_text("Statistics", exact=True).click()
    corrected = TABLE.replace("10,40", "30,40").encode()
    file = {"name": "puck.csv", "mimeType": "text/csv", "buffer": corrected}
    page.get_by_label("Drop files here").set_input_files(file)
    page.get_by_text("Cards and results").click()
    expect(card_of(page, "Ann Ash")).to_contain_text("75")
    says(page, "3 cards")
