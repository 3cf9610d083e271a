"""Our own PDF, and choosing and running the HTML engines."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from render.designs import SolidDesign
from render.measure import bookmarks, each_engine, make, need, pages
from render.samples import batter, hard_cases
from statcards.problems import Report
from statcards.render import drawing, engines, helper
from statcards.render.design import Rect, Style


@pytest.fixture
def break_engines(tmp_path, monkeypatch):
    """Make engines fail as WeasyPrint does without Pango: a banner, then an OSError."""

    def break_them(*names):
        for name in names:
            (tmp_path / f"{name}.py").write_text('print("A banner")\nraise OSError("no library")')
        monkeypatch.syspath_prepend(tmp_path)

    return break_them


def fonts_of(pdf):
    page = PdfReader(io.BytesIO(pdf)).pages[0]
    fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    return [font.get("/DescendantFonts", [font])[0].get_object() for font in fonts]


@each_engine
def test_the_pdf_is_the_same_on_any_run_and_number_of_cores(engine, monkeypatch):
    need(engine)
    cards = [batter(f"Man {number}", f"Team {number}") for number in range(3)]
    monkeypatch.setattr(drawing, "SIDES_IN_A_BATCH", 2)
    monkeypatch.setattr(helper, "FEWEST_SHARED", 2)
    made = []
    for cores in (1, 2):
        monkeypatch.setattr(helper, "cores", lambda cores=cores: cores)
        made.append(make(cards, design=SolidDesign(), engine=engine))
    assert made[0] == made[1]
    pdf = made[0]["cards.pdf"]
    assert not any("Date" in key for key in PdfReader(io.BytesIO(pdf)).metadata)
    assert all(card["name"] in page.text for card, page in zip(cards, pages(pdf), strict=True))
    assert {"Plex" in font["/BaseFont"] for font in fonts_of(pdf)} == {True}
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts_of(pdf))


@pytest.mark.parametrize("engine", engines.ENGINES)
def test_an_engine_loads_no_file(engine, tmp_path):
    need(engine)
    Image.new("RGB", (9, 9), "red").save(tmp_path / "picture.png")
    (tmp_path / "style.css").write_text('p::after { content: "loaded" }')
    style, picture = ((tmp_path / name).as_uri() for name in ("style.css", "picture.png"))
    html = f'<link rel="stylesheet" href="{style}"><p>Plain</p><img src="{picture}">'
    pdf = engines.render(engine, html)
    assert pages(pdf)[0].text == "Plain"
    assert not PdfReader(io.BytesIO(pdf)).pages[0].images


SHAPED = "Ọ̀ṣun Ade"  # no one letter has both marks


def test_plain_letters_need_no_engine(break_engines):
    break_engines("plutoprint", "weasyprint")
    report = Report()
    (page,) = pages(make([batter()], design=SolidDesign(), report=report)["cards.pdf"])
    assert "Abe Lindqvist" in page.text
    assert not report.warnings


def test_only_the_page_that_needs_it_goes_to_the_first_engine_that_loads(break_engines):
    need("weasyprint")
    break_engines("plutoprint")
    cards = [batter("Al Ames", "A"), batter(SHAPED, "B"), batter("Cy Cole", "C")]
    files = make(cards, design=SolidDesign(), pdf_per_team=True)
    printed = [*pages(files["cards.pdf"]), *pages(files["teams/b.pdf"])]
    names = ["Al Ames", "un Ade", "Cy Cole", "un Ade"]
    assert all(name in page.text for name, page in zip(names, printed, strict=True))
    assert bookmarks(files["cards.pdf"]) == [("A", 0), ("B", 1), ("C", 2)]
    read = PdfReader(io.BytesIO(files["cards.pdf"])).pages
    assert ["/bold" in page["/Resources"]["/Font"] for page in read] == [True, False, True]


class SamplerDesign(SolidDesign):
    """What the baseball cards may not show."""

    def front(self, canvas, card, printing):
        super().front(small := printing.card(), card, printing)
        canvas.place(small, 10, 10, scale=0.5)
        canvas.diamond(Rect(110, 10, 60, 40), "#000000", 2)
        canvas.box(Rect(110, 60, 60, 40), "#ffe14d", stroke="#000000", weight=3, radius=12)
        canvas.text(Rect(10, 140, 160, 20), "AVATAR To Yaw", Style(18, align="right"))
        canvas.text(Rect(10, 165, 40, 8), "Narrowed until it fits its box", Style(8))
        canvas.text(Rect(10, 175, 70, 12), "SPACED", Style(9, "italic", tracking=2))
        canvas.text(Rect(90, 175, 70, 12), "16C0HJ", Style(12, "bold"))
        canvas.paragraph(Rect(10, 195, 70, 50), "then plain", Style(9), lead="A long lead " * 2)


@pytest.mark.parametrize("design", [None, SamplerDesign()], ids=["baseball", "sampler"])
def test_our_pages_look_as_an_engine_draws_the_html(design):
    need("weasyprint")
    options = {"design": design, "cards_only": True, "bleed": 3}
    ours, its = (
        pages(make(hard_cases()[:4], engine=engine, **options)["cards.pdf"])[0].picture(3)
        for engine in ("auto", "weasyprint")
    )
    # Blurred, so that only ink that is missing or has moved by over a third of a point counts.
    blurred = (each.filter(ImageFilter.BoxBlur(2)) for each in (ours, its))
    assert ImageChops.difference(*blurred).getextrema()[1] < 60


@pytest.mark.parametrize(
    ("broken", "engine"), [(("plutoprint", "weasyprint"), "auto"), (("weasyprint",), "weasyprint")]
)
def test_without_an_engine_the_html_is_still_made(break_engines, broken, engine):
    break_engines(*broken)
    report = Report()
    files = make([batter(SHAPED)], report=report, engine=engine, calibration=True)
    assert list(files) == ["cards.html", "calibration.html"]
    assert b"un Ade" in files["cards.html"]
    assert [each.code for each in report.warnings] == ["no-pdf-engine"]


def test_the_html_is_the_same_with_or_without_a_pdf():
    cards = [batter(f"Man {number}", f"Team {number}") for number in range(13)]
    assert make(cards)["cards.html"] == make(cards, pdf=False)["cards.html"]


def test_progress_counts_up_to_the_number_of_pages():
    cards = [batter(team=f"Team {number}") for number in range(14)]
    calls = []
    make(cards, design=SolidDesign(), report=Report(progress=lambda _, *call: calls.append(call)))
    assert (calls[0], calls[-1]) == ((0, 14), (14, 14))
    assert len(calls) > 2
    assert calls == sorted(calls)


def test_a_script_with_no_main_guard_runs_once_whatever_lies_in_its_folder(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from render.measure import make\n"
        "from render.samples import batter\n"
        "print(list(make([batter('O\\u0323\\u0300')])))\n"
    )
    folder = tmp_path / "work"
    folder.mkdir()
    (folder / "pickle.py").write_text("raise SystemExit")
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parent.parent)}
    run = subprocess.run(
        [sys.executable, script], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert run.stdout.splitlines() == ["['cards.html', 'cards.pdf']"], run.stderr
