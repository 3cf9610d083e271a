"""The page's main path in headless Firefox. Skipped without Firefox and geckodriver."""

import os
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

import statcards
from helpers import ROOT
from statcards.jobs.recipe_drafts import new_draft
from statcards.web import server
from web.browsing import PATIENCE
from web.test_designing import RECIPE, TABLE

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
DRIVER = shutil.which("geckodriver")
BOXERS = (ROOT / "raw" / "boxers" / "published.csv").read_text(encoding="utf-8")
pytestmark = pytest.mark.skipif(not (FIREFOX and DRIVER), reason="no Firefox or geckodriver here")


@pytest.fixture(scope="module")
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location, options.enable_bidi = FIREFOX, True
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(DRIVER)) as driver:
        driver.set_window_size(1280, 1000)
        yield driver


class User:
    def __init__(self, driver, folder):
        listening = server.listener(0)
        self.driver, self.desk = driver, server.start(folder, listening)
        self.url = "http://{}:{}".format(*listening.getsockname())
        self.until = WebDriverWait(
            driver, PATIENCE / 1000, 0.1, [StaleElementReferenceException]
        ).until

    def opens(self, path):
        self.driver.get(self.url + path)

    def finds(self, path):
        def shown(driver):
            return next((e for e in driver.find_elements(By.XPATH, path) if e.is_displayed()), None)

        return self.until(shown, path)

    def field(self, label):
        return self.finds(f'//*[@aria-label="{label}"]')

    def presses(self, words):
        control = f'//*[self::button or self::label][contains(normalize-space(), "{words}")]'
        self.until(lambda _: self.finds(control).click() or True, words)

    def types(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def sees(self, words):
        self.until(lambda driver: words in driver.find_element(By.TAG_NAME, "main").text, words)

    def sees_card(self, name, words):
        self.finds(f'//*[@aria-label="The card of {name}"][contains(., "{words}")]')

    def looks(self, name):
        if pictures := os.environ.get("STATCARDS_PICTURES"):
            self.driver.save_full_page_screenshot(str(Path(pictures, f"firefox-{name}.png")))


@pytest.fixture
def user(firefox, folder):
    """Fails the test if a script on the page throws an error."""
    faults = []
    handler = firefox.script.add_javascript_error_handler(faults.append)
    user = User(firefox, folder)
    yield user
    firefox.script.remove_javascript_error_handler(handler)
    firefox.get("about:blank")
    user.desk.tasks.cancel_all()
    assert faults == []


def test_a_team_is_previewed_and_made(user, folder):
    user.opens("/make/calcu-ball?years=1876")
    user.presses("Hartford")
    user.sees("1876 season, Calcu-Ball, Hartford")
    user.sees_card("Tommy Bond", "Hartford")
    user.looks("make")
    user.presses("Make the set")
    user.sees("Your cards are ready")
    user.looks("made")
    (pdf,) = folder.glob("1876-*/cards.pdf")
    assert {card["team"] for card in statcards.load(pdf.parent).cards} == {"HAR"}


def test_a_table_is_mended_in_its_grid(user, tmp_path):
    file = tmp_path / "mine.csv"
    file.write_text(BOXERS.replace("KOR", "Chin").replace("1-38", "lots"), encoding="utf-8")
    user.opens("/make/title-bout-mini")
    user.driver.find_element(By.NAME, "file").send_keys(str(file))
    Select(user.field("What Chin holds")).select_by_value("KOR")
    user.presses(", Punches Landed")
    user.looks("grid")
    user.types("1-38")
    user.sees_card("Rudi Lubbers", "7D+5GG")  # as the article prints it


def test_a_rating_is_typed_in_the_editor_and_saved(user):
    library = user.desk.library
    draft = new_draft(library, RECIPE, {"file": [library.keep("puck.csv", TABLE.encode())]})
    user.opens(f"/design/edit/{draft.id}")
    user.field("The name of a new rating").send_keys("Big shot", Keys.ENTER)
    user.types("100 * shots ", Keys.ENTER)
    user.sees("Your changes move 3 of 3 cards")
    user.looks("formulas")
    user.presses("The whole recipe")
    user.sees("big_shot: {formula:")
    user.looks("recipe")
    user.presses("Save, and make a set")
    user.sees_card("Ann Ash", "000")
    assert "100 * shots" in library.recipes()[0].read_text(encoding="utf-8")
