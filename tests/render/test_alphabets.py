"""Names in other alphabets, kerning, and the zero in a code."""

import sys

import pypdfium2
import pytest

from render import fonts
from render.designs import SolidDesign
from render.measure import each_engine, make, need, pages
from render.samples import batter, pitcher
from statcards.problems import Report
from statcards.render import canvas, fallback_fonts, font, pdf, text
from statcards.render.text import Style, text_width

EVERYWHERE = ["Александр Овечкин", "Γιάννης Αντετοκούνμπο"]
EASTERN = ["大谷 翔平", "류현진", "陈伟殷 王建民"]


@pytest.fixture
def no_fonts_installed(monkeypatch):
    def forget():
        for module in (fallback_fonts, font, text, canvas, pdf):
            for each in vars(module).values():
                getattr(each, "cache_clear", list)()

    monkeypatch.setattr(fallback_fonts, "FOLDERS", ())
    monkeypatch.setattr(fallback_fonts, "PACKAGES", fallback_fonts.PACKAGES[:1])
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
    assert font.FALLBACK_FAMILY.encode() + b'";unicode-range:' in made["cards.html"]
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
    monkeypatch.setattr(fallback_fonts, "FOLDERS", (str(tmp_path),))
    assert font.lacking("Ж大") == {"大"}


def test_latin_text_opens_no_other_font(no_fonts_installed):
    make([batter("Luka Dončić")], pdf=False, backs=True)
    assert not fallback_fonts.font_files.cache_info().currsize


@pytest.mark.parametrize(
    ("code", "slashed"),
    [("16C0HJ", True), ("20C+1HJ", True), ("000–164", False), ("$10M", False), ("10th", False)],
)
def test_a_zero_is_slashed_where_it_could_be_a_letter(code, slashed):
    assert font.has_slashed_zero(code) == slashed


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


def test_slanting_letters_are_moved_together_and_upright_ones_are_not():
    def gain(pair):
        (run,) = font.shaped(pair, "bold", kerned=True)
        return font.ems(pair, "bold") * 1000 - sum(each.advance for each in run.glyphs)

    assert gain("AV") > 10 and gain("HH") == pytest.approx(0)


@pytest.fixture
def windows_fonts(no_fonts_installed, monkeypatch, tmp_path):
    """Small stand-ins for its fonts, under their names, and no WeasyPrint."""
    fonts.write_all(tmp_path / "Fonts")
    monkeypatch.setenv("WINDIR", str(tmp_path))
    monkeypatch.setattr(fallback_fonts, "FOLDERS", ("$WINDIR/Fonts",))
    monkeypatch.setitem(sys.modules, "weasyprint", None)


def glyph_names(line, face="regular"):
    glyphs = (each for run in font.shaped(font.printable(line), face) for each in run.glyphs)
    return " ".join(each.typeface.font.get_glyph_name(each.number) for each in glyphs)


@pytest.mark.parametrize(
    ("line", "from_the_left"),
    [
        ("ببب", "beh.fina beh.medi beh.init"),
        ("بب مم", "meem.fina meem.init space beh.fina beh.init"),
        ("بَمم", "meem.fina meem.medi fatha beh.init"),
        # Persian: the joiner parts two letters that would otherwise join.
        ("بب\u200cمم", "meem.fina meem.init beh.fina beh.init"),
        ("A بم (12)", "A space parenleft one two parenright space meem.fina beh.init"),
        ("بم ۱۲", "one.farsi two.farsi space meem.fina beh.init"),
        # Hindi: the short i is typed after its consonant, and drawn before it.
        ("कि", "i ka"),
        ("क्ष", "kssa"),
        ("क्\u200cष", "ka virama ssa"),
    ],
)
def test_letters_join_and_stand_in_the_right_order(windows_fonts, line, from_the_left):
    assert glyph_names(line) == from_the_left


def test_the_upright_font_of_the_right_weight_is_taken(windows_fonts):
    assert (font.ems("ب", "regular"), font.ems("ب", "bold")) == (0.5, 0.6)


def test_our_writer_prints_arabic_and_hindi_that_can_be_searched(windows_fonts):
    report = Report()
    made = make([batter("ببم"), batter("किक्ष")], design=SolidDesign(), report=report)
    (page,) = pages(made["cards.pdf"])
    assert not report.warnings
    assert "ببم" in page.text and "किक्ष" in page.text
    # Each glyph is a block that fills its width, and these three are 0.6 em wide at 12 points.
    letters = sorted((each.box for each in page.letters() if each.text in "بم"), key=min)
    left, right = min(box.left for box in letters), max(box.right for box in letters)
    assert right - left == pytest.approx(3 * 0.6 * 12, abs=0.1)
    row = (letters[0].top + letters[0].bottom) / 2
    assert page.picture(scale=4).getpixel(((left + right) * 2, row * 4)) > 240


def test_a_joiner_reaches_the_html(windows_fonts):
    assert "بب\u200cمم" in make([batter("بب\u200cمم")], pdf=False)["cards.html"].decode()


def test_an_emoji_keeps_its_colours(windows_fonts):
    made = make([batter("😀")], design=SolidDesign())["cards.pdf"]
    picture = pypdfium2.PdfDocument(made)[0].render(scale=2).to_pil().convert("RGB")
    assert (255, 0, 0) in {color for _, color in picture.getcolors(2**16)}
