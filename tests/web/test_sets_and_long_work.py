"""Work that takes a while, titles that collide, reprints and series."""

import re
import threading

import pytest
from playwright.sync_api import expect

from helpers import ROOT, run
from statcards.games import SHIPPED
from statcards.jobs import library
from statcards.web import make
from test_tutorial import blocks
from web.browsing import look, press, says

BOXERS = (ROOT / "raw" / "boxers" / "published.csv").read_text(encoding="utf-8")
HORSES = "/make/win-place-show?count=6"


@pytest.fixture
def gate(monkeypatch):
    """A build reports progress until this is set."""
    gate, build = threading.Event(), make.sets_of

    def slowly(order, report):
        for step in range(10**6):
            report.progress("Rolling", step, 10**6)
            if gate.wait(0.02):
                break
        return build(order, report)

    monkeypatch.setattr(make, "sets_of", slowly)
    yield gate
    gate.set()


def test_cancel_takes_a_slow_click(page, gate, folder):
    page.goto(HORSES)
    press(page, "Make the set")
    cancel = page.get_by_role("button", name="Cancel").element_handle()
    expect(page.locator(".progress")).not_to_have_text(page.locator(".progress").inner_text())
    cancel.hover()  # still the same button
    with page.expect_response("**/task/*"):
        page.mouse.down()
    page.mouse.up()
    expect(page.locator(".notice.warn")).to_contain_text("Cancelled. Nothing was changed.")
    assert not list(folder.glob("win*"))


def test_work_that_was_left_says_how_it_ended(page, gate):
    page.goto(HORSES)
    press(page, "Make the set")
    says(page, "Rolling")
    press(page, "My sets")
    expect(page.locator("#news")).to_contain_text("Making your cards…")
    gate.set()
    press(page, "Making your cards: done")
    says(page, "Your cards are ready")
    expect(page.get_by_role("link", name="Replay")).to_have_count(0)
    press(page, "My sets")
    expect(page.locator("#news a")).to_have_count(0)
    expect(page.locator(".shelf li", has_text="Place")).to_contain_text("6 cards")


@pytest.mark.parametrize("is_sound", [True, False])
def test_a_set_that_is_slow_to_open_shows_progress(page, folder, monkeypatch, is_sound):
    gate, load = threading.Event(), library.load_set
    monkeypatch.setattr(library, "load_set", lambda file: gate.wait(60) and load(file))
    if not is_sound:
        (folder / "boxers" / "cards.yaml").write_text("game: deadball\ncards: 7\n")
    page.goto("/set/boxers?q=zale")
    says(page, "Opening the set")
    expect(page.locator("progress")).to_be_visible()
    gate.set()
    says(page, "Knockdown" if is_sound else "field cards")
    assert "q=zale" in page.url
    page.faults[:] = [each for each in page.faults if is_sound or "status of 400" not in each]


def test_two_sets_with_one_title_can_both_be_kept(client):
    url = "/make/title-bout-mini"
    client.do(url, pasted=BOXERS, title="Fights", do="make")
    asked = client.do(url, pasted=BOXERS, title="Fights", do="make").text
    title = re.search(r'class="primary" form="form" name="retitle" value="(.*?)"', asked)[1]
    client.do(url, pasted=BOXERS, title="Fights", retitle=title)
    assert {"Fights", title} < {each.title for each in client.desk.library.sets()}


def test_other_players_are_kept_beside_a_set_with_their_default_title_unasked(client):
    for name, team in (("Al Quill", "Hawks"), ("Bo Renn", "Owls")):
        table = f"Name,Team,AB,H,2B,3B,HR,BB,SO\n{name},{team},100,30,6,1,4,10,20\n"
        assert "cards are ready" in client.do("/make/fifty-fifty", pasted=table, do="make").text
    assert {"Season", "Season, Owls"} < {each.title for each in client.desk.library.sets()}


def test_ticks_outlast_a_search_and_no_tick_prints_nothing(page, folder):
    page.goto("/set/boxers")
    page.get_by_label("Reprint Graziano").check()
    page.get_by_label("Find a name").fill("louis")
    expect(page.get_by_label("Reprint Graziano")).to_have_count(0)
    page.get_by_label("Reprint Joe Louis").check()
    press(page, "Reprint the 2 ticked cards")
    for name in ("Graziano", "Joe Louis"):
        page.get_by_label(name).uncheck()
    page.get_by_role("button", name="Make the PDF").click()
    says(page, "No card was ticked")
    assert not list(folder.rglob("*.pdf"))


def test_two_teams_sheets_download_under_two_names(client, folder):
    run(
        "build",
        "fast-break",
        ROOT / "raw/basketball/league.csv",
        "--only",
        "yaml",
        "-o",
        folder / "b",
    )
    names = set()
    for team in ("Elm City Owls", "Harbor Gulls"):
        link = re.search(r'href="(/file/[^"]*\.pdf[^"]*)"', client.do("/print/b", team=team).text)
        with client.get(link[1]) as download:
            names.add(download.headers["Content-Disposition"])
    assert len(names) == 2
    table = client.get("/set/b?view=table&sort=-playing time").text
    assert re.search(r"(?s)Minutes.*?Abe Gorsely.*?<td>2187</td>", table)


def test_a_series_is_chosen_from_lists_and_playing_again_rolls_again(page, folder):
    run("season", 1976, "--team", "CIN", "--team", "NYA", "--only", "yaml", "-o", folder / "two")
    page.goto("/replay/two")
    page.get_by_label("Visitor").select_option(label="New York Yankees")
    page.get_by_label("At home").select_option(label="Cincinnati Reds")
    page.get_by_role("button", name="Play", exact=True).click()
    game = page.frame_locator("iframe").locator("body")
    expect(game).to_contain_text("Pete Rose")
    first = game.text_content()
    page.get_by_label("Length").select_option("7")
    look(page, "replay")
    page.get_by_label("Length").select_option("")
    with page.expect_navigation():
        press(page, "Play again")
    expect(game).to_contain_text("Pete Rose")
    assert game.text_content() != first


def test_a_range_of_years_is_headed_as_several_sets(client):
    assert "2 sets, one for each season" in client.get("/make/calcu-ball?years=1876-1877").text


@pytest.mark.parametrize("game", SHIPPED)
def test_no_form_shows_a_flag_a_backtick_or_a_raw_value(client, game):
    page = client.get(f"/make/{game}?from=file").text.partition('id="preview"')[0]
    shown = re.sub(r"(?s)<!--.*?-->|<[^>]*>", " ", page)
    assert "The set" in shown
    assert not re.findall(r"`|--\w+|\b[a-z]+_[a-z]+\b|hr-share|second-roll", shown)


def test_a_week_of_a_league_with_a_heading_of_its_own(page, client, folder):
    own = BOXERS.replace("KOR", "Chin")
    client.do("/make/title-bout-mini", pasted=own, title="Club", do="make", **{"means.Chin": "KOR"})
    page.goto("/updates/club-first")
    page.get_by_label("A draft or a trade").fill("Player,Owner\nZale,Ann\nGreb,Ann\nMonzon,Ben")
    press(page, "Give the cards to their owners")
    says(page, "Ann 2 cards")
    newer = own.replace("Monzon,middleweight,12,", "Monzon,middleweight,8,").encode()
    file = {"name": "week 2.csv", "mimeType": "text/csv", "buffer": newer}
    page.get_by_label("Drop the new statistics").set_input_files(file)
    press(page, "Make the next edition")
    says(page, "What changed since first")
    press(page, "Make the update pack")
    says(page, "Update pack: 1 card ")
    look(page, "updates")
    press(page, "My sets")
    says(page, "1 earlier edition")
    look(page, "shelf")


def test_a_set_with_plays_gives_the_odds_between_two_teams(client, folder, tmp_path):
    (_, _, text), *_ = blocks("tutorial.md", "Shooter against goalie")
    (recipe := tmp_path / "penalty.yaml").write_text(text)
    run("build", recipe, *(ROOT / "raw/hockey").glob("*.csv"), "--only", "yaml", "-o", folder / "h")
    assert "Show the odds" in client.get("/replay/h?go=series&away=WAS&home=TBL&odds=yes").text
    (task,) = client.desk.tasks.values()
    assert task.ended.wait(120)
    assert "WAS to win" in task.page
    recipe.write_text(recipe.read_text().partition("contest:")[0])
    run("build", recipe, *(ROOT / "raw/hockey").glob("*.csv"), "--only", "yaml", "-o", folder / "p")
    page = client.get("/replay/p").text
    assert "Show the odds" in page
    assert "Best of" not in page
