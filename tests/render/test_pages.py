"""Sizes and places, measured on the real PDF."""

import pytest
from pytest import approx

from render.designs import BLUE, PageDesign, SolidDesign
from render.measure import MM, Box, bookmarks, each_engine, make, need, pages
from render.samples import CREDIT, batter

BLACK = "#16181d"


def squad(count, team="SLN"):
    return [batter(f"{team} player {number:02}", team) for number in range(count)]


def card_under(page, name):
    (card,) = (box for box in page.fills(BLUE) if box.holds(page.find(name)))
    return card


@pytest.mark.parametrize(
    ("engine", "paper", "paper_size", "card_size", "inches", "on_a_page"),
    [
        ("auto", "letter", (612, 792), "poker", (2.5, 3.5), 9),
        ("auto", "a4", (595.3, 841.9), "bridge", (2.25, 3.5), 9),
        ("auto", "a4", (595.3, 841.9), "compact", (1.875, 2.625), 16),
        ("weasyprint", "letter", (612, 792), "compact", (1.875, 2.625), 16),
        ("weasyprint", "a4", (595.3, 841.9), "poker", (2.5, 3.5), 9),
    ],
)
def test_cards_are_whole_and_true_to_size(engine, paper, paper_size, card_size, inches, on_a_page):
    need(engine)
    cards = squad(on_a_page + 2)
    files = make(cards, design=SolidDesign(), engine=engine, paper=paper, card_size=card_size)
    first, second = printed = pages(files["cards.pdf"])
    assert [len(page.fills(BLUE)) for page in printed] == [on_a_page, 2]
    for number, card in enumerate(cards):
        page = first if number < on_a_page else second
        assert (page.width, page.height) == approx(paper_size, abs=0.1)
        box = card_under(page, card["name"])
        assert (box.width / 72, box.height / 72) == approx(inches, abs=0.001)


@pytest.mark.parametrize(("paper", "ruler"), [("letter", 144), ("a4", 50 * MM)])
def test_margins_hold_cut_marks_a_footer_and_a_ruler(paper, ruler):
    (page,) = pages(make(squad(9), design=SolidDesign(), paper=paper)["cards.pdf"])
    cards, lines = page.fills(BLUE), page.fills(BLACK)
    assert all(words in page.text for words in ("Test season", "second", CREDIT))
    assert any(max(line.width, line.height) == approx(ruler, abs=0.02) for line in lines)
    for card in cards:
        for x in (card.left, card.right):
            assert sum(line.left < x < line.right and line.width < 1 for line in lines) >= 2
        for y in (card.top, card.bottom):
            assert sum(line.top < y < line.bottom and line.height < 1 for line in lines) >= 2
    paper_box = Box(0, 0, page.width, page.height)
    assert all(paper_box.holds(box, 3.9 * MM) for box in lines + [x.box for x in page.letters()])
    assert not any(line.overlaps(card) for line in lines for card in cards)


@each_engine
@pytest.mark.parametrize("bleed", [0, 3])
def test_each_back_falls_behind_its_front_on_a_part_filled_page_too(engine, bleed):
    need(engine)
    cards = squad(11)
    offsets = {"back_offset_x": 1.5, "back_offset_y": -2}
    files = make(cards, design=SolidDesign(), engine=engine, backs=True, bleed=bleed, **offsets)
    printed = pages(files["cards.pdf"])
    assert len(printed) == 4
    for card in cards:
        name = card["name"]
        front, back = printed[:2] if name in printed[0].text else printed[2:]
        face, behind = card_under(front, name), card_under(back, name)
        assert behind.left == approx(612 - face.right + 1.5 * MM, abs=0.05)
        assert behind.top == approx(face.top - 2 * MM, abs=0.05)
        assert (behind.width, behind.height) == approx((face.width, face.height), abs=0.05)
        if bleed:  # on their sides: the two names must start at opposite edges of the card
            starts_at_top = [
                page.find(name).top - box.top < box.bottom - page.find(name).bottom
                for page, box in ((front, face), (back, behind))
            ]
            assert starts_at_top == [True, False]


def test_colour_runs_past_the_cut_marks_by_the_bleed():
    (page,) = pages(make(squad(6), design=SolidDesign(), bleed=3)["cards.pdf"])
    cards = page.fills(BLUE)
    marks = [(line.left + line.right) / 2 for line in page.fills(BLACK) if line.width < 1]
    assert len(cards) == 6
    for card in cards:
        assert sorted((card.width, card.height)) == approx((180 + 6 * MM, 252 + 6 * MM), abs=0.05)
        assert approx(card.left + 3 * MM, abs=0.05) in marks
        assert sum(card.overlaps(other, by=0.05) for other in cards) == 1


def test_each_team_starts_a_page_behind_its_roster_card_and_has_a_bookmark():
    pdf = make(squad(10) + squad(2, "OAK"))["cards.pdf"]
    assert bookmarks(pdf) == [("St. Louis Cardinals", 0), ("Oakland Athletics", 2)]
    last = pages(pdf)[2]
    assert Box(36, 18, 216, 270).holds(last.find("Roster"))
    assert "SLN player" not in last.text


def test_packing_fills_the_pages_and_each_team_can_still_have_its_own_pdf():
    files = make(squad(10) + squad(2, "OAK"), design=SolidDesign(), pack=True, pdf_per_team=True)
    assert [len(page.fills(BLUE)) for page in pages(files["cards.pdf"])] == [9, 3]
    assert bookmarks(files["cards.pdf"]) == [("St. Louis Cardinals", 0), ("Oakland Athletics", 1)]
    (page,) = pages(files["teams/oakland-athletics.pdf"])
    assert len(page.fills(BLUE)) == 2


def test_teams_with_awkward_names_get_safe_and_separate_files():
    teams = ["A/B", "a b", "CON", "../.."]
    files = make([batter(f"Man {n}", team) for n, team in enumerate(teams)], pdf_per_team=True)
    names = ["teams/a-b.pdf", "teams/a-b-2.pdf", "teams/con-team.pdf", "teams/team.pdf"]
    assert list(files) == ["cards.html", "cards.pdf", *names]
    for number, name in enumerate(names):
        (page,) = pages(files[name])
        assert f"Man {number}" in page.text


def test_a_game_can_have_pages_a_grid_and_a_pick_of_its_own():
    cards = squad(60)
    pdf = make(cards, design=PageDesign())["cards.pdf"]
    roster, more_roster, twenty, rules = pages(pdf)
    assert all((roster.text + more_roster.text).count(card["name"]) == 1 for card in cards)
    assert "Number" in more_roster.text
    assert len(twenty.fills(BLUE)) == 20
    assert rules.text.count("Runners") == 45
    assert bookmarks(pdf) == [("St. Louis Cardinals", 0), ("How to play", 3)]


@pytest.mark.parametrize(
    ("choices", "cards_by_page"),
    [
        ({"everyone": True, "rules": False}, [0, 20, 5]),
        ({"cards_only": True}, [20, 5]),
        ({"backs": True}, [0, 0, 20, 20, 0]),  # a blank side keeps the backs behind the fronts
    ],
)
def test_options_choose_what_is_printed(choices, cards_by_page):
    pdf = make(squad(25), design=PageDesign(), **choices)["cards.pdf"]
    assert [len(page.fills(BLUE)) for page in pages(pdf)] == cards_by_page


def test_the_calibration_mark_that_meets_the_line_gives_the_offset():
    front, back = pages(make(squad(1), calibration=True)["calibration.pdf"])
    (upright,) = (line for line in front.fills(BLACK) if line.height > 200)
    (level,) = (line for line in front.fills(BLACK) if line.width > 200 and line.height < 1)
    marks = [line for line in back.fills(BLACK) if max(line.width, line.height) == approx(14, 0.01)]
    # If this mark meets the line, the backs fall 2.5 mm too far right, and -2.5 mends that.
    label = back.find("-2.5")
    (mark,) = (m for m in marks if m.width < 1 and m.top < label.top < m.bottom)
    assert mark.left - (612 - upright.right) == approx(-2.5 * MM, abs=0.05)
    leftmost = min((mark for mark in marks if mark.height < 1), key=lambda mark: mark.left)
    assert leftmost.top - level.top == approx(-5 * MM, abs=0.05)


def test_an_empty_set_still_gives_a_page():
    (page,) = pages(make([])["cards.pdf"])
    assert "Test season" in page.text
