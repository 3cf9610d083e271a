"""Redraw docs/images/web.png from the real page: python scripts/draw_web_picture.py"""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from statcards.web import server

PICTURE = Path(__file__).parents[1] / "docs" / "images" / "web.png"
PAGE = "/make/fifty-fifty?years=1976&team=CIN&team=NYA&team=KCA&team=PHI&title=1976+playoffs"

with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
    listening = server.listener(0)
    server.start(Path(folder), listening)
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 1300, "height": 960}, device_scale_factor=1.5)
    page.goto("http://{}:{}".format(*listening.getsockname()) + PAGE, timeout=120_000)
    page.evaluate("document.fonts.ready")
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(256, dither=Image.Dither.NONE).save(PICTURE, optimize=True)
