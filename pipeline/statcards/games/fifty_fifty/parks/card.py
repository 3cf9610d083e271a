"""Drawing a team's park card."""

from __future__ import annotations

from statcards.games.fifty_fifty.lines import LABELS, LINES
from statcards.games.fifty_fifty.parks.ballpark import POWERS, Ballpark, ballpark_of
from statcards.games.fifty_fifty.play.charts import range_text
from statcards.render.colors import tint
from statcards.render.design import GREY, Canvas, Rect, Style
from statcards.render.layout.card import draw_band, front_parts
from statcards.render.layout.scene import Scene

HOW = (
    "For both teams, in every game here. After any check, find the result below. If the play "
    "number (the dark dice) is in the range, the result changes, once."
)
SHARES = [1.3, 0.9, 1.3]
LOOSEST_ROW = 15


def park_cards(scene: Scene) -> list[Canvas]:
    cardset = scene.printing.cardset
    park = ballpark_of(cardset, scene.subject.values["group"]["code"])
    if not park or "player" in cardset.selection:
        return []
    canvas, scale = scene.printing.card(), scene.scale
    name = park.name.replace("{", "(").replace("}", ")")  # a title is a template
    header = {"title": name, "subtitle": "Ballpark · {group}", "header_height": 42}
    band, body = front_parts(canvas.size, header)
    draw_band(canvas, band, header, scene, body.x)
    rows, by_power = _rows(park)
    how = HOW if rows else "An average park: it changes no result."
    body = body.cut_top(canvas.paragraph(body, how, Style(7 * scale)), gap=3)[1]
    effects = [
        f"{LABELS[line]}s {factor - 1:+.0%}".replace("-", "−").replace(" ", "\xa0")
        for line in LINES
        if (factor := park.factors.get(line, 1)) != 1
    ]
    foot, body = body.cut_bottom(23 * scale, gap=2)
    if rows:
        canvas.paragraph(foot, f"In all: {', '.join(effects)}.", Style(6, color=GREY))
        _draw_rows(canvas, body, rows, by_power, scene)
    return [canvas]


def _rows(park: Ballpark) -> tuple[list[list[str]], list[str]]:
    """The changes; and, if home runs are added, their range for each POWER from 1."""
    swaps = sorted(park.swaps(0), key=lambda swap: LINES.index(swap.result))
    rows = [
        [LABELS[result].capitalize(), range_text(numbers, 3), LABELS[becomes]]
        for result, numbers, becomes in swaps
    ]
    if park.factors.get("home_run", 1) <= 1:
        return rows, []
    homers = ([s.numbers for s in park.swaps(n) if s.becomes == "home_run"] for n in POWERS[1:])
    by_power = [range_text(each[0], 3) if each else "never" for each in homers]
    return [*rows, ["Outfield chance", "see below", "home run"]], by_power


def _draw_rows(
    canvas: Canvas, rect: Rect, rows: list[list[str]], by_power: list[str], scene: Scene
) -> None:
    pitch = min(LOOSEST_ROW * scene.scale, rect.height / (len(rows) + 1 + 4 * bool(by_power)))
    style, head = Style(min(8 * scene.scale, pitch * 0.8)), Style(6, "bold", GREY, "center")
    top, rect = rect.cut_top(pitch * 0.8)
    canvas.row(top, ["RESULT", "PLAY NUMBER", "BECOMES"], head, SHARES)
    for number, cells in enumerate(rows):
        row, rect = rect.cut_top(pitch)
        canvas.box(row, None if number % 2 else tint(scene.colors.main, 0.14), radius=2)
        canvas.row(row, cells, style._replace(face="bold"), SHARES)
    if by_power:
        box = rect.cut_top(pitch * 4.2)[0].cut_top(pitch * 0.2)[1]
        canvas.box(box, stroke=scene.colors.main, weight=0.6, radius=2)
        top, *thirds = box.inset(1).rows(4)
        canvas.text(top, "HOME RUN, BY BATTER’S POWER (0: NEVER)", head)
        cells = [f"{power}: {span}" for power, span in enumerate(by_power, 1)]
        for first, row in enumerate(thirds):
            canvas.row(row, cells[first::3], style)
