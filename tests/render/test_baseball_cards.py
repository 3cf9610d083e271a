"""What fifty-fifty cards say, and that the most crowded of them stay legible."""

from itertools import combinations

import pytest
from PIL import ImageStat

from render.measure import Box, make, pages
from render.samples import BATTING, PITCHING, TEAMS, batter, hard_cases, pitcher
from statcards.cardset.game import Group
from statcards.games.baseball_cards import BaseballConventions
from statcards.sports.baseball.box_score import stat_text


def printed_text(cards, **options):
    return " ".join(page.text for page in pages(make(cards, **options)["cards.pdf"]))


def test_a_front_shows_ranges_checks_ratings_and_the_real_line():
    checks = {"home_run": 40, "walk": 0, "triple": 1}
    card = batter(ratings={"checks": checks}, estimates={"pa": 620}, flags=["regressed"])
    card["ratings"]["lines"] = {
        "outfield_chance": 300,
        "infield_chance": 500,
        "strikeout": 49,
        "hit_by_pitch": 1,
        "walk": 0,
        "home_run": 0,
        "triple": 0,
        "double": 30,
        "single": 120,
    }
    (page,) = pages(make([card], cards_only=True)["cards.pdf"])
    rows = {
        "Single": "000–119",
        "Double": "120–149",
        "Triple": "needs 00, or is an outfield chance",
        "Home run": "needs 00–39, or is an outfield chance",
        "Walk": "is always an infield chance",
        "Hit by pitch": "150",
        "Strikeout": "151–199",
        "Infield chance": "200–699",
        "Outfield chance": "700–999",
    }
    for label, beside in rows.items():
        assert page.find(beside).top == pytest.approx(page.find(label).top, abs=3), label
    expected = ["1976 St. Louis Cardinals", "Bats left", "Limit 620 PA", "CF-B LF-A", "00–69"]
    expected += ["pitcher’s card", ".296 .367 .437 540 12 75 14", "PA 620", "Small sample"]
    assert [words for words in expected if words not in page.text] == []


def test_a_catchers_grade_names_his_position_in_full():
    card = batter(positions=["C", "1B"], ratings={"fielding": {"C": "C", "1B": "D"}})
    assert "Catcher-C 1B-D" in printed_text([card], cards_only=True)


def test_a_back_shows_the_whole_line_and_never_a_zero_for_what_was_not_recorded():
    card = pitcher(stats=PITCHING | {"ibb": None}, notes=["His walks were counted twice."])
    _, back = pages(make([card], cards_only=True, backs=True)["cards.pdf"])
    expected = ["11–9 2.52 1.27", "30 30 8 3 0 207.1", "861 189 11 71 58", "74 – 8 74 2 1", "twice"]
    assert [words for words in expected if words not in back.text] == []


@pytest.mark.parametrize(
    ("size", "width", "height"), [("poker", 180, 252), ("bridge", 162, 252), ("compact", 135, 189)]
)
def test_crowded_cards_keep_their_text_apart_and_clear_of_the_cut(size, width, height):
    files = make(hard_cases(), card_size=size, backs=True, pack=True)
    across, down = 540 // width, 756 // height
    left = (612 - across * width) / 2
    for page in pages(files["cards.pdf"]):
        letters = page.letters()
        assert all(each.size > 5.99 for each in letters)
        for slot in range(across * down):
            x, y = left + slot % across * width, 18 + slot // across * height
            card = Box(x, y, x + width, y + height)
            own = [each for each in letters if card.overlaps(each.box)]
            assert [each for each in own if not card.holds(each.box, margin=5)] == []
            clashes = [(a, b) for a, b in combinations(own, 2) if a.box.overlaps(b.box, by=1.2)]
            assert clashes == []


def test_the_ink_saver_keeps_every_word_dark_and_drops_most_of_the_ink():
    full, saver = (
        pages(make(hard_cases(), cards_only=True, ink_saver=on)["cards.pdf"])[0]
        for on in (False, True)
    )
    assert saver.text == full.text
    ink = [255 - ImageStat.Stat(page.picture()).mean[0] for page in (full, saver)]
    assert ink[1] < ink[0] / 2
    picture = saver.picture(scale=4)
    for letter in saver.letters():
        assert picture.crop([round(4 * edge) for edge in letter.box]).getextrema()[0] < 160, letter


@pytest.mark.parametrize("size", ["poker", "compact"])
def test_roster_cards_list_a_large_squad_and_its_suggested_starters(size, monkeypatch):
    cards = [batter(f"Bat{number:02}") for number in range(31)]
    cards += [pitcher(f"Arm{number:02}") for number in range(45)]
    starters = {
        "lineup": [{"id": cards[7]["id"], "name": "Bat07", "position": "SS"}],
        "rotation": [{"id": cards[34]["id"], "name": "Arm03"}],
    }
    monkeypatch.setitem(TEAMS, "SLN", TEAMS["SLN"] | starters)
    text = printed_text(cards, card_size=size)
    counts = {card["name"]: text.count(card["name"]) for card in cards}
    assert counts == dict.fromkeys(counts, 2) | {"Bat07": 3, "Arm03": 3}


def test_the_line_up_card_calls_a_renamed_player_by_his_new_name(monkeypatch):
    cards = [batter("Newbat"), pitcher("Newarm")]
    starters = {
        "lineup": [{"id": cards[0]["id"], "name": "Oldbat", "position": "SS"}],
        "rotation": [{"id": cards[1]["id"], "name": "Oldarm"}],
    }
    monkeypatch.setitem(TEAMS, "SLN", TEAMS["SLN"] | starters)
    text = printed_text(cards)
    assert ("Old" in text, text.count("Newbat"), text.count("Newarm")) == (False, 3, 3)


@pytest.mark.parametrize(
    ("positions", "shown"), [(["P", "LF"], "LF"), (["RF", "P"], "RF"), (["P"], "BAT")]
)
def test_a_batting_card_never_wears_a_pitchers_badge(positions, shown):
    card = batter("Al Quill", positions=positions)
    (page,) = pages(make([card], cards_only=True)["cards.pdf"])
    assert page.find(shown).top == pytest.approx(page.find("Al Quill").top, abs=12)


@pytest.mark.parametrize(
    ("stats", "key", "text"),
    [
        ({"h": 200, "ab": 605}, "avg", ".331"),  # Rod Carew, 1976
        ({"h": 1, "ab": 16}, "avg", ".063"),  # a half goes up
        ({"h": 2, "ab": 2}, "avg", "1.000"),
        ({"h": 0, "ab": 0}, "avg", "–"),
        ({"er": 65, "outs": 751}, "era", "2.34"),  # Mark Fidrych, 1976
        ({"er": 3, "outs": 0}, "era", "–"),
        ({"outs": 751}, "outs", "250.1"),
        (BATTING | {"doubles": None}, "slg", "–"),
    ],
)
def test_figures_are_written_as_a_box_score_has_them(stats, key, text):
    assert stat_text(stats, key) == text


def test_a_club_keeps_its_colours_whatever_its_source_calls_it():
    names = ["Los Angeles Angels of Anaheim", "California Angels", "Angels", "LAA"]
    team_colors = BaseballConventions().colors
    colors = {team_colors(Group("x", name)) for name in names}
    assert len(colors) == 1 and None not in colors
    assert team_colors(Group("x", "Los Angeles Dodgers")) not in colors
