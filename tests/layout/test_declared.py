"""Layouts as a designer writes them in a recipe."""

import re

import pytest

from helpers import ROOT, run
from layout.ink import boxes_on, faults_of, text_of, words_of
from layout.league import FIRST_LINE, RECIPE, ROWS, League
from render.measure import pages
from statcards.problems import InputError
from statcards.render.markup import StyleSheet

EVERY_BLOCK = """\
card:
  badge: pos
  blocks:
    - side_by_side:
        - big: shooting
        - stack: [{rows: [edge]}, {grid: [pos]}]
    - bars: [stamina, {show: shooting, to: 20}]
    - {chart: shot, highlight: made, labels: {made: Swish}, columns: 2}
    - {text: Starter, fill: gold, when: starter}
    - space: 2
    - stats: [fg, {show: "{accuracy:.000}", label: Rate}]
back:
  blocks:
    - heading: Legs
    - {table: [[A, 2000], [B, 1000]], heads: [Grade, Minutes]}
    - form: [Won, Lost]
"""


def across(canvas, text):
    """The texts on the same line of a page as this one."""
    words = list(words_of(canvas))
    box = next(box for each, box, _ in words if each == text)
    level = [(b.left, each) for each, b, _ in words if b.top < box.bottom and b.bottom > box.top]
    return [each for _, each in sorted(level)]


def test_a_footer_alone_keeps_the_rest_automatic(tmp_path):
    (tmp_path / "game.yaml").write_text(RECIPE + 'card: {footer: "{fg} of {fga} from the floor"}')
    (tmp_path / "league.csv").write_text("Name,Team,Pos,MP,FG,FGA\nAnn,Hawks,PG,2100,300,600\n")
    files = (tmp_path / "game.yaml", tmp_path / "league.csv")
    assert run("build", *files, "--backs", "-o", tmp_path / "set").exit_code == 0
    front, back = pages((tmp_path / "set" / "cards.pdf").read_bytes())
    # Half of d66 is 18 faces: 11 to 36.
    for words in ("Ann", "Hawks", "SHOOTING", "+2", "11–36", "41–66", "300 of 600 from the floor"):
        assert words in front.text
    assert "2100" in back.text and "Figures from league.csv." in back.text


@pytest.mark.parametrize("size", ["poker", "bridge", "compact"])
@pytest.mark.parametrize("extra", ["", "  border: true\n  align: center\n"])
def test_every_block_prints_cleanly(tmp_path, size, extra):
    league = League(tmp_path, EVERY_BLOCK.replace("card:\n", f"card:\n{extra}"), card_size=size)
    assert faults_of(league.front()) == faults_of(league.back()) == []
    assert all(each in text_of(league.front()) for each in ("Swish", ".500", "Starter", "+2"))
    assert "Starter" not in text_of(league.front(1))
    assert across(league.back(), "B") == ["B", "1000"]


def test_a_bar_is_as_long_as_its_rating(tmp_path):
    layout = "card: {color: '#010203', blocks: [{bars: [{show: shooting, to: 20}, stamina]}]}"

    def widths(canvas):
        return [each.rect.width for each in boxes_on(canvas) if each.fill == "#010203"][1:]

    half, full = widths(League(tmp_path, layout).front())
    assert half == pytest.approx(full / 2, abs=0.01)
    assert widths(League(tmp_path, layout, [ROWS[0] | {"fg": 0}]).front()) == [full]


def test_a_roll_that_can_happen_is_not_printed_as_no_chance(tmp_path):
    rare = "  rare: {dice: 3d6, results: {wonder: 1/216, usual: rest}}\n"
    front = League(tmp_path, rare + "card: {blocks: [{chart: rare, chances: true}]}").front()
    assert {"<1%", ">99%"} <= set(front.texts)


def test_the_pages_own_examples_are_sound(tmp_path):
    page = (ROOT / "docs" / "card-layout.md").read_text(encoding="utf-8")
    ours = {"position": "pos", "is_sniper": "starter", "injured": "starter", "three": "made"}
    for example in re.findall(r"```yaml\n(.*?)```", page, re.S):
        example = re.sub(
            "|".join(ours), lambda name: ours[name[0]], example.replace("threes", "fg")
        )
        league = League(tmp_path, example)
        for canvas in (league.front(), *league.sheets(), *league.closing()):
            assert faults_of(canvas) == []


def test_a_roster_is_filtered_sorted_and_ranked(tmp_path):
    layout = """\
pages:
  cards: [{where: not starter, sort: -stamina, first: 1}, {where: {pos: [pg]}}]
  group:
    - blocks: [{roster: [row.rank, name, shooting, stamina], sort: [-shooting, -name]}]
"""
    league = League(tmp_path, layout)
    league.cards[0]["overrides"] = [{"rating": "stamina"}]
    (sheet,) = league.sheets()
    assert [text for text, *_ in words_of(sheet) if text in ("Ann", "Bea", "Cy")] == [
        "Cy",
        "Ann",
        "Bea",
    ]
    assert across(sheet, "Ann") == ["1", "Ann", "10", "A ◊"]
    assert across(sheet, "Bea") == ["3", "Bea", "5", "C"]
    assert "◊ has a house rating" in text_of(sheet)
    assert [card["name"] for card in league.design.choose(*league.team)] == ["Cy", "Ann"]


@pytest.mark.parametrize(("count", "sheets"), [(55, 1), (200, 1), (450, 2)])
def test_a_long_roster_closes_up_and_then_runs_on_losing_nobody(tmp_path, count, sheets):
    rows = [{**ROWS[0], "name": f"Player{number}"} for number in range(count)]
    layout = "pages: {group: [{blocks: [{heading: All}, {roster: [name, shooting]}]}]}"
    drawn = League(tmp_path, layout, rows).sheets()
    assert len(drawn) == sheets and not any(map(faults_of, drawn))
    names = [text for each in drawn for text, *_ in words_of(each) if text.startswith("Player")]
    assert names == [row["name"] for row in rows]


def test_closing_pages_run_on_with_each_heading_over_its_text(tmp_path):
    rules = "".join(f"{{heading: Rule{n}}}, {{text: Text{n}{' word' * 70}}}, " for n in range(25))
    table = ", ".join(f"[Roll{number}, x]" for number in range(90))
    drawn = League(tmp_path, f"pages: {{closing: [{{blocks: [{rules}{{table: [{table}]}}]}}]}}")
    texts = [text_of(each) for each in drawn.closing()]
    assert len(texts) > 3 and not any(map(faults_of, drawn.closing()))
    for text in texts:
        assert re.findall(r"Rule(\d+)", text) == re.findall(r"Text(\d+)", text)
    assert re.findall(r"Roll(\d+)", " ".join(texts)) == [str(number) for number in range(90)]


def test_a_group_may_have_a_card_and_a_header_of_its_own(tmp_path):
    layout = """\
card: {size: [2, 2]}
pages:
  group_cards: [{blocks: [{roster: [name, pos]}]}]
  header: {height: 30, blocks: [{text: "{group}: {group.count} players"}]}
"""
    league = League(tmp_path, layout)
    (roster,) = league.design.lead_cards(*league.team)
    assert roster.size == (144, 144) and across(roster, "Bea") == ["Bea", "C"]
    strip = league.printing.card()
    league.design.header(strip, *league.team)
    assert text_of(strip) == "Hawks: 3 players"


def test_text_stays_text_and_only_a_colour_reaches_the_page(tmp_path):
    layout = 'card: {color: "{pos}", blocks: [{text: "<i>{name}</i> {{x}}", fill: "{team}"}]}'
    rows = [{**ROWS[0], "name": "<b>{fg}", "pos": "red;top:0", "team": "url(x)"}]
    canvas = League(tmp_path, layout, rows).front()
    assert "<i><b>{fg}</i> {x}" in text_of(canvas)
    styles = StyleSheet()
    assert not re.search("<[bi]>", styles.tile(canvas, ""))
    assert not re.search("red;|url", styles.css())


@pytest.mark.parametrize(
    ("line", "code", "advice"),
    [
        ('footer: "{acuracy}"', "unknown-name", "accuracy"),
        ('footer: "{fg / fga}"', "unknown-name", "step"),
        ('footer: "{name.__class__}"', "unknown-name", ""),
        ('footer: "{fg:.3f}"', "bad-format", ".000"),
        ('footer: "{fg"', "bad-text", "{name}"),
        ("title: {name}", "needs-quotes", "quotes"),
        ("color: #14386b", "needs-quotes", "quotes"),
        ("color: nevy", "bad-color", "navy"),
        ('color: "red;top:0"', "bad-color", ""),
        ('footer: "{group.cuont}"', "unknown-name", "group.count"),
        ('footer: "{box.avrg}"', "unknown-name", "box.avg"),
        ("blocks: {grid: edge}", "bad-value", "dash"),
        ("blocks: [edge]", "bad-block", "big: edge"),
        ("foter: x", "unknown-field", "footer"),
        ("blocks: [{grd: [shooting]}]", "unknown-field", "grid"),
        ("blocks: [{grid: [shoting]}]", "unknown-name", "shooting"),
        ("blocks: [{grid: edge, rows: edge}]", "bad-block", "dash"),
        ("blocks: [{grid: edge, lines: 2}]", "unknown-field", "columns"),
        ("blocks: [{chart: shots}]", "unknown-name", "shot"),
        ("blocks: [{chart: shot, highlight: maid}]", "unknown-name", "made"),
        ("blocks: [{bars: [shooting]}]", "bar-without-end", "to:"),
        ("blocks: [{text: x, when: not startr}]", "unknown-name", "starter"),
        ("blocks: [{text: x, size: 9999}]", "bad-value", "72"),
        ("blocks: [{drawing: os.system}]", "unknown-name", ""),
        ("blocks: " + "[{stack: " * 9 + "[]" + "}]" * 9, "layout-too-large", "simpler"),
    ],
)
def test_a_slip_gives_its_line_and_a_remedy(tmp_path, line, code, advice):
    with pytest.raises(InputError) as raised:
        League(tmp_path, f"card:\n  subtitle: Fine\n  {line}\n")
    (problem,) = raised.value.problems
    assert (problem.code, problem.line) == (code, FIRST_LINE + 2)
    assert advice in problem.remedy


def printed_by(folder, recipe, *build):
    (path := folder / "house.yaml").write_text(recipe, encoding="utf-8")
    result = run("build", path, *build, "--only", "html", "-o", folder / "out")
    assert result.exit_code == 0, result.output
    return (folder / "out" / "cards.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("game", "heading"),
    [("fifty-fifty", "Clutch"), ("deadball", "Clutch"), ("calcu-ball", "CLUTCH")],
)
def test_a_rating_added_to_a_game_is_printed_on_its_cards_or_rosters(tmp_path, game, heading):
    recipe = f"extends: {game}\nratings:\n  clutch: rbi + 7000\n"
    page = printed_by(tmp_path, recipe, 1976, "--player", "George Foster")
    assert f">{heading}<" in page and ">7121<" in page  # he drove in 121


def test_an_added_rating_can_be_kept_off_or_placed_by_hand(tmp_path):
    ratings = "ratings:\n  secret: {formula: 7001, print: false}\n  clutch: 7002\n"
    recipe = f"extends: deadball\n{ratings}card:\n  subtitle: 'is {{clutch}}'\n"
    page = printed_by(tmp_path, recipe, 1976, "--player", "George Foster")
    assert ">7001<" not in page and ">7002<" not in page and "is 7002" in page


@pytest.mark.parametrize(
    ("minutes", "printed"),
    [((26, 27.3), ["26.0", "27.3"]), ((12 + 19 / 60, 9), ["12.3", "9.0"]), ((26, 9), ["26", "9"])],
)
def test_a_column_has_as_many_decimal_places_on_every_card(tmp_path, minutes, printed):
    rows = [row | {"minutes": each} for row, each in zip(ROWS, minutes, strict=False)]
    league = League(tmp_path, "card: {blocks: [{big: minutes}]}", rows)
    assert all(text in league.front(at).texts for at, text in enumerate(printed))
