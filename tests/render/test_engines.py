"""Our own PDF, and WeasyPrint's on request."""

import io
import sys

import pytest
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from render.designs import SolidDesign
from render.measure import bookmarks, each_engine, make, need, pages
from render.samples import batter, hard_cases
from statcards.jobs.config import read_config
from statcards.options import options_of
from statcards.problems import Report
from statcards.render import document, weasy
from statcards.render.geometry import Rect
from statcards.render.options import SheetOptions
from statcards.render.text import Style


def fonts_of(pdf):
    page = PdfReader(io.BytesIO(pdf)).pages[0]
    fonts = [font.get_object() for font in page["/Resources"]["/Font"].values()]
    return [font.get("/DescendantFonts", [font])[0].get_object() for font in fonts]


@each_engine
def test_the_pdf_is_the_same_on_any_run(engine, monkeypatch):
    need(engine)
    cards = [batter(f"Man {number}", f"Team {number}") for number in range(3)]
    monkeypatch.setattr(document, "SIDES_IN_A_BATCH", 2)
    made = [make(cards, design=SolidDesign(), engine=engine) for _ in range(2)]
    assert made[0] == made[1]
    pdf = made[0]["cards.pdf"]
    assert not any("Date" in key for key in PdfReader(io.BytesIO(pdf)).metadata)
    assert all(card["name"] in page.text for card, page in zip(cards, pages(pdf), strict=True))
    assert {"Plex" in font["/BaseFont"] for font in fonts_of(pdf)} == {True}
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts_of(pdf))


def test_weasyprint_loads_no_file(tmp_path):
    need("weasyprint")
    Image.new("RGB", (9, 9), "red").save(tmp_path / "picture.png")
    (tmp_path / "style.css").write_text('p::after { content: "loaded" }')
    style, picture = ((tmp_path / name).as_uri() for name in ("style.css", "picture.png"))
    html = f'<link rel="stylesheet" href="{style}"><p>Plain</p><img src="{picture}">'
    pdf = weasy.render(html)
    assert pages(pdf)[0].text == "Plain"
    assert not PdfReader(io.BytesIO(pdf)).pages[0].images


def test_each_file_from_weasyprint_has_its_own_pages_and_bookmarks():
    need("weasyprint")
    cards = [batter("Al Ames", "A"), batter("Bo Bell", "B")]
    files = make(cards, design=SolidDesign(), pdf_per_team=True, engine="weasyprint")
    printed = [*pages(files["cards.pdf"]), *pages(files["teams/b.pdf"])]
    names = ["Al Ames", "Bo Bell", "Bo Bell"]
    assert all(name in page.text for name, page in zip(names, printed, strict=True))
    assert bookmarks(files["cards.pdf"]) == [("A", 0), ("B", 1)]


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


def test_without_pango_our_writer_stands_in(tmp_path, monkeypatch, capsys):
    (tmp_path / "weasyprint.py").write_text('print("A banner")\nraise OSError("no library")')
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "weasyprint", raising=False)
    report, cards = Report(), [batter()]
    files = make(cards, design=SolidDesign(), report=report, engine="weasyprint")
    assert files == make(cards, design=SolidDesign())
    assert [each.code for each in report.warnings] == ["no-pdf-engine"]
    assert not capsys.readouterr().out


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


def test_a_config_file_that_names_plutoprint_gets_our_writer(tmp_path):
    (tmp_path / "league.yaml").write_text("engine: PlutoPrint\npaper: a4\n")
    assert read_config(tmp_path / "league.yaml", options_of(SheetOptions)) == {"paper": "a4"}
