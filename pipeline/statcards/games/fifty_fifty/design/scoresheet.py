"""A scoresheet, a page for each team, and a field to move coins on."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from statcards.games.fifty_fifty.design.pages import printed_charts
from statcards.games.fifty_fifty.play.lineups import BATTING_ORDER
from statcards.render.design import GREY, INK, RULE, WHITE, Canvas, Column, Page, Rect, Style, Table
from statcards.render.layout.scene import Field, Scene

EXTRA_INNINGS = 1
MEN_A_TURN = 3  # a starter and two substitutes
PITCHERS = 9
SIZE = 7.5
GAP = 5
WRITING_ROW = 16
FIELD_HEIGHT = 130
BASE = 34  # a coin fits on it


def scoresheet(scene: Scene) -> list[Page]:
    cardset, pages = scene.printing.cardset, []
    innings = max(each["innings"] for each in printed_charts(cardset)) + EXTRA_INNINGS
    for side in ("visitors", "home team"):
        page = scene.printing.page(f"Scoresheet: {side}").with_banner(cardset.title)
        blanks, rect = page.body.cut_top(WRITING_ROW, GAP + 2)
        labels = ("Team", "Against", "Date", "Bunts used")
        for label, place in zip(labels, blanks.columns([3, 3, 2, 2], 2 * GAP), strict=True):
            page.canvas.text(place, label, Style(8.5, "bold"))
            page.canvas.hline(place.x, place.bottom, place.width, GREY)
        pitchers = _pitchers()
        below, above = rect.cut_bottom(pitchers.height(rect.width), 2 * GAP)
        _draw_batters(page.canvas, above, innings)
        pitchers.draw(page.canvas, below)
        pages.append(page)
    return pages


def draw_field(canvas: Canvas, room: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """Bases and outs to mark with coins, at the foot of `room`, if they fit there."""
    if room.height < FIELD_HEIGHT:
        return
    rect = room.cut_bottom(min(room.height - GAP, room.width))[0]
    canvas.box(rect, stroke=RULE, radius=4)
    field = rect.inset(GAP)
    canvas.diamond(field.inset(BASE / 2))
    places = {"1st": (1, 0.5), "2nd": (0.5, 0), "3rd": (0, 0.5), "Home": (0.5, 1)}
    label, side = Style(9, "bold", GREY, "center"), field.height - BASE
    for name, (across, down) in places.items():
        left = field.x + (field.width - field.height) / 2 + across * side
        base = Rect(left, field.y + down * side, BASE, BASE)
        canvas.box(base, WHITE, stroke=GREY, radius=3, saver="keep")
        canvas.text(base, name, label)
    strip = field.cut_bottom(BASE)[0]
    for name, cut in (("1 out", strip.cut_left), ("2 out", strip.cut_right)):
        canvas.box(cut(BASE)[0], stroke=GREY, radius=BASE / 2)
        canvas.text(cut(BASE)[0], name, label)


def _centred(heads: str, share: float) -> list[Column]:
    return [Column(head, share, "center") for head in heads.split()]


def _draw_batters(canvas: Canvas, rect: Rect, count: int) -> None:
    particulars = [Column("Batter, and substitutes", 108), *_centred("Pos Field", 22)]
    innings = _centred(" ".join(str(n + 1) for n in range(count)), 320 / count)
    columns = [*particulars, *innings, *_centred("AB R H RBI", 17)]
    shares, blanks = [column.share for column in columns], [""] * len(columns)
    foot, rect = rect.cut_bottom(WRITING_ROW + 2)
    pitch = (rect.height - Table(columns, [], SIZE).head_height) / BATTING_ORDER
    table = Table(columns, [blanks] * BATTING_ORDER, SIZE, row_height=pitch, grid=True)
    for number, row in enumerate(table.draw(canvas, rect), 1):
        cells = row.columns(shares)
        boxes = cells[len(particulars) :][:count]
        for box in boxes:
            canvas.diamond(box.inset(4), RULE, 0.5)
        lines = row.rows(MEN_A_TURN)
        canvas.text(lines[0].inset(2, 0), str(number), Style(SIZE, "bold"))
        sides = (row.x, boxes[0].x), (boxes[-1].right, row.right)
        for line, (start, end) in product(lines[1:], sides):
            canvas.hline(start, line.y, end - start, RULE, 0.25)
        canvas.hline(row.x, row.y, row.width, INK, 0.5)
    runs = [Column(share=column.share, face="bold") for column in columns]
    Table(runs, [["Runs", *blanks[1:]]], SIZE, row_height=foot.height, grid=True).draw(canvas, foot)


def _pitchers() -> Table:
    columns = [
        Column("Pitching against them", 108),
        *_centred("Field", 22),
        Column("Tires after", 44, "center"),
        Column("Batters faced (tally)", 234),
        *_centred("IP H R ER BB SO", 22),
    ]
    return Table(columns, [[""] * len(columns)] * PITCHERS, SIZE, row_height=WRITING_ROW, grid=True)
