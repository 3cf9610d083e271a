"""The blocks that the shipped games' cards, rosters and scoresheets are declared with."""

import re

import pytest

from layout.ink import boxes_on, faults_of, text_of, texts_on
from layout.league import RECIPE, ROWS, League
from layout.test_declared import across
from statcards.problems import InputError

# Ann's shooting is 10, and her edge 2.
COUNTS = "[{show: edge, label: Dunk, style: solid}, {show: set.year}, {show: shooting, label: Two}]"


def front_with(folder, block, **options):
    return League(folder, f"card: {{blocks: [{block}]}}", **options).front()


@pytest.mark.parametrize(
    ("dice", "dunk", "two"),
    [("d20", "1–2", "3–12"), ("d66", "11–12", "13–26"), ("d100, from: 0", "00–01", "02–11")],
)
def test_results_take_the_dice_in_order(tmp_path, dice, dunk, two):
    front = front_with(tmp_path, f"{{results: {COUNTS}, dice: {dice}}}")
    assert (across(front, "Dunk"), across(front, "Two")) == ([dunk, "Dunk"], [two, "Two"])
    assert "YEAR" not in front.texts
    assert front.place_of("edge").bottom == pytest.approx(front.place_of("shooting").y)


def test_results_can_list_every_roll_and_stop_at_the_last_face(tmp_path):
    front = front_with(tmp_path, f"{{results: {COUNTS}, dice: d6, every_roll: true}}")
    listed = [each for each in front.texts if each[0].isdigit()]
    assert listed == ["1 Dunk", "2 Dunk", "3 Two", "4 Two", "5 Two", "6 Two"]


def test_results_of_two_groups_stand_either_side_of_their_labels(tmp_path):
    ratings = "ratings:\n  home.made: 3\n  away.made: 5\n  away.foul: 1\n"
    block = "{results: [made, foul], of: [home, away], heads: [Home, Away], dice: d20}"
    league = League(
        tmp_path, f"card: {{blocks: [{block}]}}", recipe=RECIPE.replace("ratings:\n", ratings)
    )
    front = league.front()
    assert across(front, "Home") == ["Home", "Away"]
    assert across(front, "MADE") == ["1–3", "MADE", "1–5"]
    assert across(front, "FOUL") == ["–", "FOUL", "6"]
    assert front.place_of("home.made").right < front.place_of("away.made").x


def test_a_panel_with_nothing_in_it_is_left_out(tmp_path):
    league = League(tmp_path, "card: {blocks: [{panel: [{text: Hi, when: starter}], label: Box}]}")
    assert ["Box" in league.front(at).texts for at in (0, 1)] == [True, False]


def test_a_text_that_does_not_fit_gives_way_to_its_brief_form(tmp_path):
    def printed(words):
        return text_of(front_with(tmp_path, f"{{text: {'word ' * words}, brief: Short}}"))

    assert "Short" not in printed(20) and "word" not in printed(399) and "Short" in printed(399)


def test_a_meter_is_filled_up_to_its_limit_and_paler_beyond(tmp_path):
    layout = "card: {color: '#010203', blocks: [{meters: [fg, fga], limit: fga}]}"
    bars = [b.rect.width for b in boxes_on(League(tmp_path, layout).front()) if b.fill == "#010203"]
    assert bars[1] == pytest.approx(bars[2] / 2)


def test_a_group_card_runs_on_to_more_and_shortens_long_names(tmp_path):
    rows = [{**ROWS[0], "name": f"Maximiliana Playerette{n}"} for n in range(70)]
    roster = "{roster: [{show: name, shorten: true}, shooting], columns: 2, style: bare}"
    league = League(tmp_path, f"pages: {{group_cards: [{{blocks: [{roster}]}}]}}", rows)
    cards = league.design.lead_cards(*league.team)
    assert len(cards) == 2 and not any(map(faults_of, cards))
    names = [text for each in cards for text in each.texts if "Playerette" in text]
    assert [re.sub(r"^M\. ", "", each) for each in names] == [f"Playerette{n}" for n in range(70)]


@pytest.mark.parametrize(("one_page", "pages"), [("false", 2), ("true", 1)])
def test_a_page_can_shrink_to_stay_one_page(tmp_path, one_page, pages):
    blocks = ", ".join(["{text: A rule.}"] * 45)
    page = f"{{one_page: {one_page}, blocks: [{blocks}]}}"
    drawn = League(tmp_path, f"pages: {{closing: [{page}]}}").closing()
    assert len(drawn) == pages and not any(map(faults_of, drawn))
    assert sum(each.texts.count("A rule.") for each in drawn) == 45


def test_a_form_numbers_its_lines_and_columns(tmp_path):
    form = '{form: [Who, {count: "{edge:0}", width: 4}], lines: 3, numbered: true, total: Sum}'
    (page,) = League(tmp_path, f"pages: {{closing: [{{blocks: [{form}]}}]}}").closing()
    assert across(page, "Who") == ["Who", "1", "2"]
    down = sorted((t.rect.y, t.lines[0]) for t in texts_on(page) if t.rect.x < 42)
    assert [text for _, text in down] == ["Who", "1", "2", "3", "Sum"]


def test_a_page_can_show_some_cards(tmp_path):
    blocks = "[{fronts: 1, where: not starter, sort: -minutes}]"
    (page,) = League(tmp_path, f"pages: {{closing: [{{blocks: {blocks}}}]}}").closing()
    assert {"Ann", "Bea", "Cy"} & set(page.texts) == {"Cy"}


@pytest.mark.parametrize(
    ("block", "words"),
    [
        ("{drawing: flash-rolls}", "no drawing for this game called `flash-rolls`"),
        ("{drawing: fifty_fifty_results}", "no drawing for this game"),
        ("{drawing: saddlecloth}", "no drawing for this game called `saddlecloth`"),
        ("{roster: [{drawing: strengths}]}", "no drawing for this game"),
        ('{text: "{player.fielding}"}', "Nothing is called `player.fielding`"),
        ("{table: charts.infield}", "Nothing is called `charts.infield`"),
        ("{results: [edge], dice: 2d6}", "equally likely"),
        ("{results: [edge], every_roll: true}", "equally likely"),
        ("{results: [edge], dice: d1000, every_roll: true}", "At most 100"),
        ("{results: [made], of: shoot}", "Nothing is called `shoot`"),
        ("{meters: [fg]}", "limit"),
    ],
)
def test_a_block_that_needs_what_the_game_lacks_is_an_error(tmp_path, block, words):
    with pytest.raises(InputError, match=words):
        front_with(tmp_path, block)


def test_pictures_that_need_nothing_serve_any_game(tmp_path):
    front = front_with(tmp_path, "{drawing: silks}, {drawing: belt, with: shooting}")
    assert "10" in front.texts and len(boxes_on(front)) > 15
