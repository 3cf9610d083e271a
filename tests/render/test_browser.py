"""cards.html in headless Chromium. Skipped where there is no browser."""

import shutil

import pytest
from playwright.sync_api import Error, sync_playwright

from render.designs import PageDesign
from render.measure import make, pages
from render.samples import batter, hard_cases
from statcards.games import game_named

MARKUP = '<img src=x onerror="document.title=1">'


@pytest.fixture(scope="module")
def browser():
    installed = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    with sync_playwright() as playwright:
        for path in (None, *installed):
            try:
                found = playwright.chromium.launch(executable_path=path)
            except Error:
                continue
            yield found
            found.close()
            return
        pytest.skip("no Chromium here")


@pytest.fixture
def show(browser, tmp_path):
    """Opens HTML from a file, and fails the test if it logs an error or asks for another file."""
    page = browser.new_page()
    file = tmp_path / "cards.html"
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url == file.as_uri() or faults.append(request.url))

    def open_it(html, width=1200):
        file.write_bytes(html)
        page.set_viewport_size({"width": width, "height": 700})
        page.goto(file.as_uri())
        return page

    yield open_it
    page.close()
    assert faults == []


def names_shown(page):
    return page.locator(".card:visible").evaluate_all("all => all.map(card => card.dataset.name)")


def test_the_search_ignores_case_accents_and_punctuation(show):
    page = show(make([*hard_cases(), batter(MARKUP)], pdf=False)["cards.html"])
    everything = names_shown(page)
    for typed, found in (
        ("DONCIC acuna", ["Luka Dončić-Acuña"]),
        ("onerror", [MARKUP]),
        ("nobody", []),
        ("", everything),
    ):
        page.get_by_role("searchbox").fill(typed)
        assert names_shown(page) == found
    assert page.title() == "Test season (second)"
    assert page.locator("img").count() == 0


def test_the_index_leads_to_each_team(show):
    page = show(make(hard_cases(), pdf=False)["cards.html"], width=375)
    page.get_by_role("link", name="Oakland Athletics").click()
    bar = page.locator(".bar").bounding_box()
    heading = page.get_by_role("heading", name="Oakland Athletics").bounding_box()
    assert bar["height"] <= heading["y"] < 200


@pytest.mark.parametrize("design", [game_named("fifty-fifty").design(), PageDesign()])
def test_cards_and_pages_fit_a_phone(show, design):
    page = show(make(hard_cases(), design=design, bleed=3, pdf=False)["cards.html"], width=340)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    boxes = [tile.bounding_box() for tile in page.locator(".tile:visible").all()]
    assert len(boxes) > 9
    assert all(box["x"] >= 0 and 200 < box["width"] <= 340 - box["x"] for box in boxes)


@pytest.mark.parametrize("options", [{"paper": "letter"}, {"paper": "a4", "bleed": 3}])
def test_a_browser_prints_it_as_the_pdf_is(show, options):
    files = make(hard_cases(), backs=True, cards_only=True, **options)
    page = show(files["cards.html"], width=375)
    page.get_by_role("searchbox").fill("Okafor")
    from_browser = pages(page.pdf(prefer_css_page_size=True))
    for theirs, ours in zip(from_browser, pages(files["cards.pdf"]), strict=True):
        assert (theirs.width, theirs.height) == pytest.approx((ours.width, ours.height), abs=1)
        places = {}
        for letter in theirs.letters():
            places.setdefault(letter.text, []).append(letter.box)
        assert sum(map(len, places.values())) == len(ours.letters())
        for text, box, _ in ours.letters():
            nearest = min(abs(box.left - b.left) + abs(box.top - b.top) for b in places[text])
            assert nearest < 1, (text, box)
