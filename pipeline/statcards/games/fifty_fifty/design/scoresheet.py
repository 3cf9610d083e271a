"""A scoresheet for one game, with room for the grades that the charts ask for, and a field."""

from __future__ import annotations

from collections.abc import Sequence

from statcards.games.fifty_fifty.design.pages import printed_charts
from statcards.games.fifty_fifty.play.lineups import BATTING_ORDER
from statcards.render.design import GREY, RULE, Canvas, Column, Page, Rect, Style, Table
from statcards.render.layout.scene import Field, Scene

EXTRA_INNINGS = 2
PITCHERS = 5
SIZE = 7.5
GAP = 5
WRITING_ROW = 12.5
FIELD_HEIGHT = 170
BASE = 40  # a coin fits on it


def scoresheet(scene: Scene) -> list[Page]:
    cardset = scene.printing.cardset
    page = scene.printing.page("Scoresheet").with_banner(cardset.title)
    innings = max(each["innings"] for each in printed_charts(cardset)) + EXTRA_INNINGS
    for side, rect in zip(("Visitors", "Home"), page.body.rows(2, gap=2 * GAP), strict=True):
        _draw_team(page.canvas, rect, side, innings)
    return [page]


def draw_field(canvas: Canvas, room: Rect, scene: Scene, fields: Sequence[Field]) -> None:
    """Bases and outs to mark with coins, at the foot of `room`, if they fit there."""
    if room.height < FIELD_HEIGHT:
        return
    rect = room.cut_bottom(min(room.height - GAP, room.width))[0]
    canvas.box(rect, stroke=RULE, radius=4)
    strip, field = rect.inset(2 * GAP).cut_bottom(BASE, GAP)
    places = {"1st": (1, 0.5), "2nd": (0.5, 0), "3rd": (0, 0.5), "Home": (0.5, 1)}
    label, side = Style(9, "bold", GREY, "center"), field.height - BASE
    for name, (across, down) in places.items():
        left = field.x + (field.width - field.height) / 2 + across * side
        base = Rect(left, field.y + down * side, BASE, BASE)
        canvas.box(base, stroke=GREY, radius=3)
        canvas.text(base, name, label)
    for name, cut in (("1 out", strip.cut_left), ("2 out", strip.cut_right)):
        canvas.box(cut(BASE)[0], stroke=GREY, radius=BASE / 2)
        canvas.text(cut(BASE)[0], name, label)


def _draw_team(canvas: Canvas, rect: Rect, side: str, innings: int) -> None:
    title, rect = rect.cut_top(14, GAP - 2)
    canvas.text(title, side, Style(10, "bold"))
    canvas.hline(title.x + 40, title.bottom - 2, title.width / 2.5, GREY)
    pitchers = _pitchers()
    below, above = rect.cut_bottom(pitchers.height(rect.width), GAP)
    _draw_batters(canvas, above, innings)
    pitchers.draw(canvas, below)


def _centred(heads: str, share: float) -> list[Column]:
    return [Column(head, share, "center") for head in heads.split()]


def _draw_batters(canvas: Canvas, rect: Rect, count: int) -> None:
    particulars = [Column("Batter, and his substitute", 4.3), *_centred("Pos Field Run", 0.95)]
    innings = _centred(" ".join(str(n + 1) for n in range(count)), 11.55 / count)
    columns = [*particulars, *innings, *_centred("AB R H RBI", 0.8)]
    blanks = [""] * (len(columns) - 1)
    rows = [[str(n + 1), *blanks] for n in range(BATTING_ORDER)] + [["Runs", *blanks]]
    pitch = (rect.height - Table(columns, [], SIZE).head_height) / len(rows)
    drawn = Table(columns, rows, SIZE, row_height=pitch, grid=True).draw(canvas, rect)
    # Each turn in the order has a second line, for a substitute.
    for row in drawn[:BATTING_ORDER]:
        cells = row.columns([column.share for column in columns])
        start, end = row.x + 10, cells[len(particulars)].x
        canvas.hline(start, row.y + row.height / 2, end - start, RULE, 0.25)


def _pitchers() -> Table:
    columns = [
        Column("Pitcher", 4.3),
        *_centred("Field", 0.95),
        Column("Tires after", 1.9, "center"),
        Column("Batters faced (tally)", 9.95),
        *_centred("IP H R ER BB SO", 0.8),
    ]
    return Table(columns, [[""] * len(columns)] * PITCHERS, SIZE, row_height=WRITING_ROW, grid=True)
