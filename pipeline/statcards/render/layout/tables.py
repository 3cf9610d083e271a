"""The blocks that are tables: a roster of cards, a table typed in the recipe, a form to fill in."""

from __future__ import annotations

import re
from bisect import bisect_right
from dataclasses import replace
from functools import partial
from itertools import accumulate, zip_longest

from statcards.cardset.order import ranks_of
from statcards.render import font
from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK
from statcards.render.geometry import Rect
from statcards.render.layout.figures import TIGHTEST_ROW, dealt
from statcards.render.layout.pieces import NOTHING, Piece, beside
from statcards.render.layout.scene import Scene, Spec, as_list, call_drawing
from statcards.render.layout.template import as_text, holds, value_of
from statcards.render.table import Column, Table, TableRow
from statcards.render.text import SMALLEST, Style, text_width

GAP = 10
ROSTER_TEXT, TIGHTEST_ROSTER_ROW, LOOSEST_ROSTER_ROW = 9.5, 8.0, 21
EASY_ROSTER_ROW = 11  # a list that would be closer than this goes into several columns if it can
MOST_ROSTER_PARTS = 4
HIGHLIGHT = "#f7efd7"
_MINUS = re.compile(r"^-(?=\d)")


def roster(scene: Scene, spec: Spec, width: float) -> Piece:
    """A line for each card. A long list drops its `optional` columns and stands in parts."""
    items = [item for item in as_list(spec["roster"]) if isinstance(item, str) or scene.shows(item)]
    cards = scene.chosen(spec)
    ranked_by = next(iter(as_list(spec.get("sort"))), "id").removeprefix("-")
    added = (name for card in cards for name in card.added if name in card.ratings)
    items += dict.fromkeys(added if items else ())
    lines = []
    ranks = ranks_of(value_of(card.values, ranked_by) for card in cards)
    for number, (card, rank) in enumerate(zip(cards, ranks, strict=True), 1):
        card = replace(card, values={**card.values, "row": {"": number, "rank": rank}})
        lines.append(replace(scene, subject=card, on_page=False))
    if not (lines and items):
        return NOTHING
    needed = [item for item in items if isinstance(item, str) or not item.get("optional")] or items
    brief = _roster_table(lines, needed, spec)
    narrowest = sum(column.share for column in brief.columns) * 6.5 + GAP
    wanted = -(-len(lines) * EASY_ROSTER_ROW // max(scene.height, 1))
    count = int(spec.get("columns", max(1, min(wanted, width // narrowest, MOST_ROSTER_PARTS))))
    whole = brief if count > 1 or needed == items else _roster_table(lines, items, spec)
    return _in_parts(whole, count, width, scene)


def _in_parts(whole: Table, count: int, width: float, scene: Scene) -> Piece:
    if not whole.rows:
        return NOTHING
    each = (width - GAP * (count - 1)) / count
    parts = [replace(whole, rows=rows) for rows in dealt(list(whole.rows), count)]
    pieces = [_roster_piece(part, each, scene) for part in parts]

    def split(height: float) -> tuple[Piece, Piece]:
        fits = count * max(1, int((height - whole.head_height) // EASY_ROSTER_ROW))
        first, rest = (replace(whole, rows=own) for own in (whole.rows[:fits], whole.rows[fits:]))
        return _in_parts(first, count, width, scene), _in_parts(rest, count, width, scene)

    return beside(pieces, [1.0] * len(parts), GAP)._replace(split=split)


def _roster_table(lines: list[Scene], items: list[str | Spec], block: Spec) -> Table:
    """Each column's share is the width that it needs, in ems."""
    scene, columns = lines[0], []
    rows = [_roster_line(line, items, block) for line in lines]
    for field, texts in zip(map(scene.field, items), zip(*rows, strict=True), strict=True):
        spec, is_name = field.spec, field.name == "name"
        style = spec.get("style", "rating" if field.ratings else "bold" if is_name else "plain")
        column = Column(
            field.label.upper(),
            align=spec.get("align", "left" if is_name else "center"),
            face="bold"
            if style in ("rating", "bold")
            else "italic"
            if style == "italic"
            else "regular",
            color=GREY if style == "quiet" else INK,
            scale={"rating": 1.1, "quiet": 0.85}.get(style, 1),
            tinted=style == "rating",
            ruled=not (spec.get("show") or "drawing" in spec),
        )
        ems = 10 * column.scale * max(font.ems(text, column.face) for text in set(texts))
        ems = max(ems, text_width(column.head, Style(8, "bold")), 100 * is_name, 14 * column.ruled)
        columns.append(replace(column, share=spec.get("width", ems / 10) + 0.9))
    head_size, is_light = 7 * min(1, scene.scale), block.get("style") == "plain"
    table = Table(columns, rows, color=scene.colors.ink, head_size=head_size, is_light=is_light)
    return replace(table, size=block.get("size", 0), row_height=block.get("line_height"))


def _roster_line(scene: Scene, items: list[str | Spec], block: Spec) -> TableRow:
    fields = [scene.field(item) for item in items]
    line = TableRow(f"{each.text} {each.mark}" if each.mark else each.text for each in fields)
    if "highlight" in block and holds(block["highlight"], scene.subject.values):
        line.fill = HIGHLIGHT

    def draw(name: str, canvas: Canvas, rect: Rect) -> None:
        call_drawing(scene, "block", name, canvas, rect, scene, [])

    names = ((at, each.spec.get("drawing")) for at, each in enumerate(fields))
    line.drawings = [(at, partial(draw, name)) for at, name in names if name]
    return line


def _roster_piece(table: Table, width: float, scene: Scene) -> Piece:
    room = width / sum(column.share for column in table.columns)
    head, count = table.head_height, len(table.rows)
    tightest, loosest = TIGHTEST_ROSTER_ROW, LOOSEST_ROSTER_ROW
    if not scene.on_page or scene.height < 300:
        tightest, loosest = TIGHTEST_ROW, 16

    def draw(canvas: Canvas, rect: Rect) -> None:
        pitch = max(1, rect.height - head) / count
        size = max(SMALLEST, min(table.size or ROSTER_TEXT + (room > 12), pitch * 0.72, room))
        replace(table, size=size, row_height=pitch).draw(canvas, rect)

    ideal = head + count * (table.row_height or loosest)
    return Piece(head + count * tightest, ideal, ideal, draw, room / SMALLEST, has_rows=True)


def table(scene: Scene, spec: Spec, width: float) -> Piece:
    """Rows typed in the layout, or one of the recipe's `tables`, under `heads`. Long cells wrap."""
    if isinstance(spec["table"], Table):
        return _table_piece(replace(spec["table"], color=scene.colors.ink), width, scene.on_page)
    heads = [scene.text(head) for head in spec.get("heads", ())]
    if isinstance(name := spec["table"], str):
        rows = _entries(scene.subject.tables[name.lower()], max(1, len(heads) - 1))
    else:
        rows = [[scene.text(cell) for cell in row] for row in spec["table"]]
    if spec.get("across"):
        heads, *rows = map(list, zip_longest(*filter(None, [heads, *rows]), fillvalue=""))
    count = max(map(len, [heads, *rows]))
    heads, *rows = (row + [""] * (count - len(row)) for row in [heads, *rows])
    size = spec.get("size", 10 if scene.on_page else 7.5) * scene.scale
    size = max(size, SMALLEST)
    needs = [
        max(text_width(text, Style(size, "bold")) for text in texts) + size
        for texts in zip(heads, *rows, strict=True)
    ]
    # Short columns keep what they need; long ones share the rest, and wrap if they must.
    is_long = [need > max(width / count, 8 * size) for need in needs]
    long_need = sum(need for need, long in zip(needs, is_long, strict=True) if long)
    left = max(width - sum(needs) + long_need, width / 3)
    even = [count / 4, *[1] * count] if isinstance(name, str) and count > 2 else []
    shares = spec.get("widths", even)
    columns = [
        Column(
            head,
            shares[at] if at < len(shares) else need * left / long_need if long else need,
            spec.get("align", "left" if long_need and at else "center"),
            "bold" if at == 0 or spec.get("style") == "bold" else "regular",
            wrap=long and left < long_need,
        )
        for at, (head, need, long) in enumerate(zip(heads, needs, is_long, strict=True))
    ]
    return _table_piece(Table(columns, rows, size, scene.colors.ink), width, scene.on_page)


def _entries(entries: Spec, cells: int) -> list[list[str]]:
    """Each key with its value. A value that is to fill several cells is split at its spaces."""
    texts = {str(key): as_text(value) for key, value in entries.items()}
    rows = ([key, *text.split(maxsplit=cells - 1)] for key, text in texts.items())
    return [[_MINUS.sub("−", cell) for cell in row] for row in rows]


def _table_piece(whole: Table, width: float, is_firm: bool) -> Piece:
    ends = list(accumulate(whole.row_heights(width), initial=whole.head_height))
    give = 0 if is_firm else (whole.pitch - whole.size * 1.15) * len(whole.rows)

    def draw(canvas: Canvas, rect: Rect) -> None:
        whole.draw(canvas, rect)

    def split(height: float) -> tuple[Piece, Piece]:
        fits = max(1, bisect_right(ends, height) - 1)
        parts = (replace(whole, rows=rows) for rows in (whole.rows[:fits], whole.rows[fits:]))
        first, rest = (
            _table_piece(part, width, is_firm) if part.rows else NOTHING for part in parts
        )
        return first, rest

    return Piece(ends[-1] - give, ends[-1], ends[-1], draw, split=split)


def form(scene: Scene, spec: Spec, width: float) -> Piece:
    """Empty, ruled lines under heads. With `repeat`, as many copies as there is room for."""
    heads = [scene.text(head) for head in spec["form"]]
    shares = [*spec.get("widths", ()), *[1] * len(heads)]
    columns = [
        Column(head, share, "left" if share > 2 else "center")
        for head, share in zip(heads, shares, strict=False)
    ]
    lines = [[""] * len(heads)] * int(spec.get("lines", 2))
    blank = Table(columns, lines, 7.5, scene.colors.ink, row_height=18 * scene.scale, grid=True)
    if "repeat" not in spec:
        return _table_piece(blank, width, scene.on_page)
    pitch = blank.height(width) + GAP

    def draw(canvas: Canvas, rect: Rect) -> None:
        for copy in range(int((rect.height + GAP + 0.01) // pitch)):
            blank.draw(canvas, rect.cut_top(copy * pitch)[1])

    return Piece(0, 0, spec["repeat"] * pitch - GAP, draw)
