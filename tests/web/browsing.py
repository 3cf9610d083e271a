"""What people do in a browser.

With STATCARDS_PICTURES set to a folder, each screen is also saved there, at three widths.
"""

import os
from pathlib import Path

from playwright.sync_api import expect

PATIENCE = int(os.environ.get("STATCARDS_PATIENCE", 120_000))  # milliseconds
UNLABELLED = """() => [...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
    .filter((each) => !each.labels.length && !each.ariaLabel).map((each) => each.name)"""
SETTLE = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
expect.set_options(timeout=PATIENCE)


def settled(page):
    """The server has answered the last change."""
    expect(page.locator("form[aria-busy=true]")).to_have_count(0)


def look(page, name):
    """Every field has a label, and a narrow window needs no scrolling sideways."""
    assert page.evaluate(UNLABELLED) == []
    for width in (390, 820, 1280):
        page.set_viewport_size({"width": width, "height": 800})
        page.locator("html").evaluate(SETTLE)
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        if pictures := os.environ.get("STATCARDS_PICTURES"):
            area = {"x": 0, "y": 0, "width": width, "height": 1500}
            page.screenshot(path=Path(pictures, f"{name}-{width}.png"), full_page=True, clip=area)


def press(page, name):
    page.get_by_role("button", name=name).or_(page.get_by_role("link", name=name)).first.click()


def says(page, text):
    expect(page.get_by_role("main")).to_contain_text(text)


def card_of(page, name):
    return page.get_by_role("img", name=f"The card of {name}").first


def downloaded(page, name):
    with page.expect_download() as download:
        press(page, name)
    return download.value.path()
