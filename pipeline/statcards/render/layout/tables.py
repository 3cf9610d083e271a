"""The blocks that are tables: a roster of cards, and a table that is typed or worked out."""

from __future__ import annotations

import math
import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, zip_longest

from statcards.cardset.order import ranks_of
from statcards.render import font
from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK, RULE
from statcards.render.geometry import Rect
from statcards.render.layout.figures import TIGHTEST_ROW, dealt
from statcards.render.layout.model import Align, Block, Look, Value, as_list
from statcards.render.layout.pieces import NOTHING, Piece, beside
from statcards.render.layout.scene import Field, Scene
from statcards.render.layout.template import as_text, condition_of, holds, value_of
from statcards.render.table import Column, Table, TableLook, TableRow
from statcards.render.text import SMALLEST, Style, text_width

GAP = 10
ROSTER_TEXT, TIGHTEST_ROSTER_ROW, LOOSEST_ROSTER_ROW = 9.5, 8.0, 21
EASY_ROSTER_ROW = 11  # a list that would be closer than this goes into several columns if it can
MOST_ROSTER_PARTS = 4
HIGHLIGHT = "#f7efd7"
_MINUS = re.compile(r"^-(?=\d)")
TABLE_LOOKS: dict[Look | None, TableLook] = {"plain": "ruled", "bare": "bare"}


def roster(scene: Scene, block: Block, width: float) -> Piece:
    """A line for each card. A long list drops its `optional` columns and stands in parts."""
    values, cards = [v for v in block.values if scene.holds(v.when)], scene.chosen(block)
    if not (cards and values):
        return NOTHING
    if scene.on_page:  # some games print their ratings nowhere else
        added = (name for card in cards for name in card.kind.added if name in card.kind.ratings)
        values += map(Value.of, dict.fromkeys(added))
    ranked_by = block.sort[0].removeprefix("-") if block.sort else "id"
    ranks = ranks_of(value_of(card.values, ranked_by) for card in cards)
    lines = [
        replace(scene, subject=card.with_values(row={"": number, "rank": rank}), on_page=False)
        for number, (card, rank) in enumerate(zip(cards, ranks, strict=True), 1)
    ]
    needed = [each for each in values if not each.optional] or values
    brief = _roster_table(lines, needed, block)
    narrowest = sum(column.share for column in brief.columns) * 6.5 + GAP
    wanted = math.ceil(len(lines) * EASY_ROSTER_ROW / max(scene.height, 1))
    count = block.columns or max(1, min(wanted, int(width // narrowest), MOST_ROSTER_PARTS))
    whole = brief if count > 1 or needed == values else _roster_table(lines, values, block)
    return _in_parts(whole, count, width, scene)


def _in_parts(whole: Table, count: int, width: float, scene: Scene) -> Piece:
    if not whole.rows:
        return NOTHING
    each = (width - GAP * (count - 1)) / count
    parts = [replace(whole, rows=rows) for rows in dealt(list(whole.rows), count)]
    pieces = [_roster_piece(part, each, scene) for part in parts]

    def split(height: float) -> tuple[Piece, Piece]:
        pitch = EASY_ROSTER_ROW if scene.on_page else TIGHTEST_ROW
        fits = count * max(1, int((height - whole.head_height) // pitch))
        if not scene.on_page:  # its cards share the lines evenly
            fits = math.ceil(len(whole.rows) / math.ceil(len(whole.rows) / fits))
        first, rest = (replace(whole, rows=own) for own in (whole.rows[:fits], whole.rows[fits:]))
        return _in_parts(first, count, width, scene), _in_parts(rest, count, width, scene)

    return beside(pieces, [1.0] * len(parts), GAP)._replace(split=split)


def _roster_table(lines: list[Scene], values: list[Value], block: Block) -> Table:
    """Each column's share is the width that it needs, in ems."""
    scene, columns = lines[0], []
    rows = [_roster_line(line, values, block) for line in lines]
    for field, texts in zip(map(scene.field, values), zip(*rows, strict=True), strict=True):
        value = field.value
        is_name = value.shorten or (value.name == "name" and len(value.show) == 1)
        look = value.style or ("rating" if field.ratings else "bold" if is_name else "plain")
        column = _column(
            field.label.upper(), look, value.align or ("left" if is_name else "center")
        )
        column = replace(column, ruled=not (value.show or value.drawing), shortens=value.shorten)
        needs = [column.scale * font.ems(text, column.face) for text in set(texts)]
        needs += [
            0.8 * font.ems(column.head, "bold"),
            10 if is_name else 1.4 if column.ruled else 0,
        ]
        if value.cells:
            needs.append(1.6 * len(as_list(scene.value(value.name))))
        columns.append(replace(column, share=(value.width or max(needs)) + 0.9))
    table = Table(columns, rows, block.size or 0, scene.colors.ink, block.line_height)
    look_of_table = TABLE_LOOKS.get(block.style, "striped")
    return replace(table, look=look_of_table, head_size=7 * min(1, scene.scale))


def _column(head: str, look: Look, align: Align) -> Column:
    return Column(
        head,
        align=align,
        face="bold" if look in ("rating", "bold") else "italic" if look == "italic" else "regular",
        color=GREY if look == "quiet" else INK,
        scale={"rating": 1.1, "quiet": 0.85}.get(look, 1),
        tinted=look == "rating",
    )


def _roster_line(scene: Scene, values: list[Value], block: Block) -> TableRow:
    fields = [scene.field(each) for each in values]
    line = TableRow("" if f.value.cells else f"{f.text} {f.mark}".rstrip() for f in fields)
    if block.highlight and holds(condition_of(block.highlight[0]), scene.subject.values):
        line.fill = HIGHLIGHT
    drawn = ((at, each) for at, each in enumerate(fields) if each.value.drawing or each.value.cells)
    line.drawings = [(at, partial(_draw_in_line, scene, each)) for at, each in drawn]
    return line


def _draw_in_line(scene: Scene, field: Field, canvas: Canvas, rect: Rect) -> None:
    """A drawing; or a list in even cells, which line up from one line to the next."""
    if field.value.drawing:
        return scene.drawing(field.value.drawing)(canvas, rect, scene, ())
    name = field.value.name
    texts = [as_text(each) for each in as_list(scene.value(name))] or [""]
    size = max(SMALLEST, min(10.5, rect.height * 0.8, rect.width / len(texts) * 0.75))
    for x in (rect.x, rect.right):
        canvas.vline(x, rect.y, rect.height, RULE, 0.4)
    canvas.row(rect, texts, Style(size))
    # Above its figure: beside it, the mark would pass for a 0.
    marks = [scene.subject.mark(f"{name}.{number}") for number in range(1, len(texts) + 1)]
    return canvas.row(rect.inset(0, -2).cut_top(6)[0], marks, Style(6, "bold"))


def _roster_piece(table: Table, width: float, scene: Scene) -> Piece:
    room = width / sum(column.share for column in table.columns)
    if any(column.shortens for column in table.columns):
        room *= 1.3
    head, count = table.head_height, len(table.rows)
    tightest, loosest = TIGHTEST_ROSTER_ROW, LOOSEST_ROSTER_ROW
    if not scene.on_page or scene.height < 300:
        tightest, loosest = TIGHTEST_ROW, 16

    def draw(canvas: Canvas, rect: Rect) -> None:
        pitch = max(1, rect.height - head) / count
        size = max(
            SMALLEST,
            min(table.size or (ROSTER_TEXT + 1 if room > 12 else ROSTER_TEXT), pitch * 0.72, room),
        )
        replace(table, size=size, row_height=pitch).with_names_shortened(rect.width).draw(
            canvas, rect
        )

    ideal = head + count * (table.row_height or loosest)
    return Piece(head + count * tightest, ideal, ideal, draw, room / SMALLEST, has_rows=True)


def table(scene: Scene, block: Block, width: float) -> Piece:
    """Rows under `heads`. Long cells wrap."""
    if not (rows := _rows(scene, block)):
        return NOTHING
    heads, is_of_recipe = [scene.text(h.label) for h in block.heads], _is_of_recipe(scene, block)
    if block.name and not is_of_recipe:  # rows that are worked out have the heads that they need
        heads = heads[: max(map(len, rows))]
    if block.across:
        heads, *rows = map(list, zip_longest(*filter(None, [heads, *rows]), fillvalue=""))
    count = max(map(len, [heads, *rows]))
    heads, *rows = (row + [""] * (count - len(row)) for row in [heads, *rows])
    size = max(SMALLEST, (block.size or (10 if scene.on_page else 7.5)) * scene.scale)
    needs = [
        max(text_width(text, Style(size, "bold")) for text in texts) + size
        for texts in zip(heads, *rows, strict=True)
    ]
    is_long = [need > max(width / count, 8 * size) for need in needs]
    if block.widths or any(head.width for head in block.heads):
        shares = shares_of(block, count)
    elif is_of_recipe and count > 2:
        shares = [count / 4, *[1] * (count - 1)]
    else:
        shares = _by_need(needs, is_long, width)
    columns = []
    for at, own in enumerate([*(() if block.across else block.heads), *[Value()] * count][:count]):
        look = own.style or ("bold" if at == 0 or block.style == "bold" else "plain")
        align = own.align or block.align or ("left" if any(is_long) and at else "center")
        wraps = is_long[at] and needs[at] > shares[at] / sum(shares) * width + 0.01
        columns.append(replace(_column(heads[at], look, align), share=shares[at], wrap=wraps))
    pitch = block.line_height and max(block.line_height * scene.scale, size * 1.15)
    whole = Table(columns, rows, size, scene.colors.ink, pitch)
    if block.style == "bare":
        whole = replace(whole, look="bare", head_size=7 * min(1, scene.scale))
    return table_piece(whole, width, scene.on_page)


def shares_of(block: Block, count: int | None = None) -> list[float]:
    """Of each column: from `widths`, or its own `width`, or else 1."""
    given = [*block.widths, *(head.width or 1 for head in block.heads[len(block.widths) :])]
    return [*given, *[1] * (count or 0)][: count or len(block.heads)]


def _by_need(needs: list[float], is_long: list[bool], width: float) -> list[float]:
    """Short columns keep what they need, and long ones share the rest."""
    pairs = list(zip(needs, is_long, strict=True))
    long_need = sum(need for need, long in pairs if long)
    left = max(width - sum(needs) + long_need, width / 3)
    return [need * left / long_need if long else need for need, long in pairs]


def _is_of_recipe(scene: Scene, block: Block) -> bool:
    return block.name in scene.subject.kind.tables


def _rows(scene: Scene, block: Block) -> list[list[str]]:
    if _is_of_recipe(scene, block):
        return _entries(scene.subject.kind.tables[block.name], max(1, len(block.heads) - 1))
    if block.name:
        rows: Sequence[object] = as_list(scene.value(block.name))
        return [[as_text(cell) for cell in row] for row in rows if isinstance(row, list | tuple)]
    return [[scene.text(cell) for cell in row] for row in block.rows]


def _entries(entries: Mapping[str, object], cells: int) -> list[list[str]]:
    """Each key with its value. A value that is to fill several cells is split at its spaces."""
    texts = {str(key): as_text(value) for key, value in entries.items()}
    rows = ([key, *text.split(maxsplit=cells - 1)] for key, text in texts.items())
    return [[_MINUS.sub("−", cell) for cell in row] for row in rows]


def table_piece(whole: Table, width: float, is_firm: bool) -> Piece:
    ends = list(accumulate(whole.row_heights(width), initial=whole.head_height))
    give = 0 if is_firm else (whole.pitch - whole.size * 1.15) * len(whole.rows)

    def draw(canvas: Canvas, rect: Rect) -> None:
        whole.draw(canvas, rect)

    def split(height: float) -> tuple[Piece, Piece]:
        fits = max(1, bisect_right(ends, height) - 1)
        parts = (replace(whole, rows=rows) for rows in (whole.rows[:fits], whole.rows[fits:]))
        first, rest = (
            table_piece(part, width, is_firm) if part.rows else NOTHING for part in parts
        )
        return first, rest

    return Piece(ends[-1] - give, ends[-1], ends[-1], draw, split=split)
