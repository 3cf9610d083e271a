"""Names in other scripts, and the zero in a code."""

import pytest

from render.designs import SolidDesign
from render.measure import each_engine, make, need, pages
from render.samples import batter, pitcher
from statcards.problems import Report
from statcards.render import font, scripts
from statcards.render.text import Style, text_width

EVERYWHERE = ["Александр Овечкин", "Γιάννης Αντετοκούνμπο"]
EASTERN = ["大谷 翔平", "류현진", "陈伟殷 王建民"]


@pytest.fixture
def no_fonts_installed(monkeypatch):
    def forget():
        for remembering in (scripts.font_files, scripts.letter, font._widths, font.ems, text_width):
            remembering.cache_clear()

    monkeypatch.setattr(scripts, "FOLDERS", ())
    monkeypatch.setattr(scripts, "PACKAGES", scripts.PACKAGES[:1])
    forget()
    yield
    forget()


@each_engine
@pytest.mark.parametrize("names", [EVERYWHERE, EASTERN], ids=["cyrillic-greek", "cjk"])
def test_names_print_as_wide_as_they_were_measured(engine, names):
    need(engine)
    if names is EASTERN and font.lacking("".join(names)):
        pytest.skip("no font here has Japanese, Korean and Chinese")
    report = Report()
    made = make(map(batter, names), design=SolidDesign(), report=report, engine=engine)
    (page,) = pages(made["cards.pdf"])
    assert not report.warnings
    assert font.BORROWED.encode() + b'";src:url(data:' in made["cards.html"]
    for name in names:
        # Ink falls short of the measure by the room at each end.
        assert 0 < text_width(name, Style(12, "bold")) - page.find(name).width < 2


def test_only_a_letter_that_no_font_has_is_reported(no_fonts_installed):
    report = Report()
    make([*map(batter, EVERYWHERE), pitcher("Ян 大谷")], report=report, pdf=False, backs=True)
    (warning,) = report.warnings
    assert (warning.code, warning.card) == ("missing-glyph", "Ян 大谷")
    assert "has 大 谷, so" in warning.message


def test_a_letter_that_no_font_has_is_printed_as_a_box(no_fonts_installed):
    (page,) = pages(make([batter("A大😀Z")], design=SolidDesign())["cards.pdf"])
    name = [each for each in page.letters() if each.size > 11]
    assert (name[0].text, name[-1].text, len(name)) == ("A", "Z", 4)
    assert all(each.box.width > 4 for each in name)


def test_a_damaged_font_is_passed_over(no_fonts_installed, monkeypatch, tmp_path):
    (tmp_path / "IBMPlex.ttf").write_bytes(b"\0\1\0\0 not a font")
    monkeypatch.setattr(scripts, "FOLDERS", (str(tmp_path),))
    assert font.lacking("Ж大") == {"大"}


def test_latin_text_opens_no_other_font(no_fonts_installed):
    make([batter("Luka Dončić")], pdf=False, backs=True)
    assert not scripts.font_files.cache_info().currsize


@pytest.mark.parametrize(
    ("text", "slashed"),
    [("16C0HJ", True), ("20C+1HJ", True), ("000–164", False), ("$10M", False), ("10th", False)],
)
def test_a_zero_is_slashed_where_it_could_be_a_letter(text, slashed):
    assert font.has_slashed_zero(text) == slashed


@each_engine
def test_each_engine_draws_the_slash(engine):
    need(engine)
    made = make([batter("16C0HJ"), batter("0")], design=SolidDesign(), engine=engine)
    (page,) = pages(made["cards.pdf"])
    assert "16C0HJ" in "".join(each.text for each in page.letters())
    picture = page.picture(scale=6)
    zeros = [each.box for each in page.letters() if each.text == "0" and each.size > 11]
    middles = [((box.left + box.right) * 3, (box.top + box.bottom) * 3) for box in zeros]
    assert [picture.getpixel(each) > 200 for each in middles] == [True, False]


@pytest.mark.parametrize(
    ("text", "shaped"),
    [("محمد صلاح", True), ("עמרי", True), ("Ọ̀ṣun", True), ("Dončić – Овечкин", False)],
)
def test_letters_that_join_or_run_from_the_right_need_an_engine(text, shaped):
    assert font.needs_shaping(font.printable(text)) == shaped
