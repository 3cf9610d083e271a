"""Text fits its box, stays text, and is reported when it cannot print well."""

import random

import pytest

from render.designs import SolidDesign
from render.measure import Box, each_engine, make, need, pages
from render.samples import batter, hard_cases
from statcards.games import game_named
from statcards.problems import Report
from statcards.render.geometry import Rect
from statcards.render.text import Style

WORDS = ["Encarnacion-Strand", "Dončić", "Acuña", "WWWWWWWWWWWW", "of", "fïj", "1951–1968", "<i>"]


class FittingDesign(SolidDesign):
    """Draws a card's name in the box and the manner that the card asks for."""

    def front(self, canvas, card, printing):
        rect, text, style = card["rect"], card["name"], card["style"]
        if card["how"] in ("text", "paragraph"):
            getattr(canvas, card["how"])(rect, text, style)
        elif card["how"] == "column":
            canvas.column(rect, [text, "x"], style)
        else:
            canvas.row(rect, [text, "x"], style)


def fitting_case(dice):
    face, align = dice.choice(["regular", "bold", "italic"]), dice.choice(["left", "right"])
    return batter(
        " ".join(dice.choices(WORDS, k=dice.choice([1, 2, 3, 9]))),
        rect=Rect(20, 20, dice.uniform(30, 90), dice.uniform(16, 50)),
        style=Style(dice.choice([4, 8, 14, 30]), face, align=align),
        how=dice.choice(["text", "paragraph", "column", "row"]),
    )


@each_engine
def test_no_text_leaves_its_box_loses_a_letter_or_falls_under_six_points(engine):
    need(engine)
    dice = random.Random(7)
    cases = [fitting_case(dice) for _ in range(63)]
    printed = pages(make(cases, design=FittingDesign(), engine=engine)["cards.pdf"])
    letters_by_page = [page.letters() for page in printed]
    for number, case in enumerate(cases):
        left, top = 36 + number % 3 * 180, 18 + number % 9 // 3 * 252
        card, rect = Box(left, top, left + 180, top + 252), case["rect"]
        letters = [each for each in letters_by_page[number // 9] if card.holds(each.box)]
        expected = case["name"].replace(" ", "") + ("x" if case["how"] in ("column", "row") else "")
        # The reader marks a hyphen at the end of a line as \x02.
        assert sorted(each.text.replace("\x02", "-") for each in letters) == sorted(expected)
        box = Box(left + rect.x, top + rect.y, left + rect.right, top + rect.bottom)
        # An accent or an italic letter's tail may lean a little outside its own width.
        assert all(box.holds(each.box, margin=-0.12 * each.size) for each in letters), case
        assert min(each.size for each in letters) > 5.99


@each_engine
def test_every_name_can_be_found_in_the_pdf_as_it_was_typed(engine):
    need(engine)
    cards = [*hard_cases()[1:], batter('<b>Al</b> &amp; "Bo"', "</style><i>")]
    files = make(cards, engine=engine, cards_only=True)
    (page,) = pages(files["cards.pdf"])
    assert [card["name"] for card in cards if card["name"] not in page.text] == []
    assert "</style><i>" in page.text
    assert b"<b>Al" not in files["cards.html"]


def test_loose_accents_are_joined_and_control_characters_dropped():
    report = Report()
    html = make([batter("Acun\u0303a\u202e\tJr.\x00")], report=report, pdf=False)["cards.html"]
    assert ">Acuña Jr.<" in html.decode()
    assert not report.warnings


def test_text_too_long_to_read_is_reported():
    report = Report()
    make([batter("Long " * 60)], report=report, pdf=False, cards_only=True)
    assert [(each.code, each.card) for each in report.warnings] == [("text-squeezed", "Long " * 60)]


@pytest.mark.parametrize("design", [SolidDesign(), game_named("fifty-fifty").design()])
def test_any_design_marks_a_house_rating(design):
    override = {"rating": "running", "was": "C", "value": "B", "reason": "Quick."}
    for overrides in ([override], []):
        files = make([batter(overrides=overrides)], design=design, pdf=False, cards_only=True)
        assert files["cards.html"].count("◊ HOUSE".encode()) == len(overrides)
