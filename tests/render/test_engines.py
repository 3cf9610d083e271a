"""Choosing and running the PDF engines."""

import io
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from render.designs import SolidDesign
from render.measure import each_engine, make, need, pages
from render.samples import batter
from statcards.problems import Report
from statcards.render import engines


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
    cards = [batter(f"Man {number}", f"Team {number}") for number in range(13)]  # two batches
    made = []
    for cores in (1, 2):
        monkeypatch.setattr(engines, "_cores", lambda cores=cores: cores)
        made.append(make(cards, design=SolidDesign(), engine=engine))
    assert made[0] == made[1]
    pdf = made[0]["cards.pdf"]
    assert not any("Date" in key for key in PdfReader(io.BytesIO(pdf)).metadata)
    assert all(card["name"] in page.text for card, page in zip(cards, pages(pdf), strict=True))
    assert {"Plex" in font["/BaseFont"] for font in fonts_of(pdf)} == {True}
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts_of(pdf))


@each_engine
def test_an_engine_loads_no_file_but_the_font(engine, tmp_path):
    need(engine)
    Image.new("RGB", (9, 9), "red").save(tmp_path / "picture.png")
    (tmp_path / "style.css").write_text('p::after { content: "loaded" }')
    style, picture = ((tmp_path / name).as_uri() for name in ("style.css", "picture.png"))
    html = f'<link rel="stylesheet" href="{style}"><p>Plain</p><img src="{picture}">'
    with engines.EnginePool(engine, 1) as pool:
        pdf = pool.submit(html).result()
    assert pages(pdf)[0].text == "Plain"
    assert not PdfReader(io.BytesIO(pdf)).pages[0].images


def test_auto_falls_back_on_weasyprint(break_engines):
    need("weasyprint")
    break_engines("plutoprint")
    report = Report()
    (page,) = pages(make([batter()], design=SolidDesign(), report=report)["cards.pdf"])
    assert "Abe Lindqvist" in page.text
    assert not report.warnings


@pytest.mark.parametrize(
    ("broken", "engine"), [(("plutoprint", "weasyprint"), "auto"), (("weasyprint",), "weasyprint")]
)
def test_without_an_engine_the_html_is_still_made(break_engines, broken, engine):
    break_engines(*broken)
    report = Report()
    files = make([batter()], report=report, engine=engine, calibration=True)
    assert list(files) == ["cards.html", "calibration.html"]
    assert b"Abe Lindqvist" in files["cards.html"]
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
        "print(list(make([batter()])))\n"
    )
    folder = tmp_path / "work"
    folder.mkdir()
    (folder / "pickle.py").write_text("raise SystemExit")
    environment = {**os.environ, "PYTHONPATH": str(Path(__file__).parent.parent)}
    run = subprocess.run(
        [sys.executable, script], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert run.stdout.splitlines() == ["['cards.html', 'cards.pdf']"], run.stderr
