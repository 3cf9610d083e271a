"""The blocks that show a card's values: tiles, rows, bars, strips, stat lines and meters."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import repeat
from typing import TypeVar

from statcards.render import font
from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK, RULE, WHITE, text_on, tint
from statcards.render.geometry import Rect
from statcards.render.layout.model import Align, Block, as_list
from statcards.render.layout.pieces import NOTHING, Piece
from statcards.render.layout.scene import Field, Scene
from statcards.render.layout.template import as_text
from statcards.render.text import SMALLEST, Style, text_width

T = TypeVar("T")
METER_LIMITS = 1.5  # a meter has room for this many times its limit
TIGHTEST_ROW = 6.8
COMFORTABLE = 8  # text of this size, on a poker card, wants no more width
SEGMENTS = 10
HEAD = Style(SMALLEST, color=GREY)
PALE, PALER = 0.13, 0.07


def tiles(scene: Scene, block: Block, width: float) -> Piece:
    """`big` and `grid`: labels over values, on a tinted panel."""
    is_big = block.kind == "big"
    fields = scene.fields(block.values)
    if not fields:
        return NOTHING
    across = block.columns or min(len(fields), 3 if len(fields) in (5, 6, 9) else 4)
    lines = dealt(fields, math.ceil(len(fields) / across))
    fill = scene.color(block.fill, tint(scene.colors.main, PALE))
    ink = scene.color(block.color, text_on(fill))
    label_ink = scene.colors.ink if not block.fill else ink
    cell = width / len(lines[0]) - 4
    labels = [each.marked_label.upper() for each in fields]
    label_room = cell / widest(labels, "bold")
    value_room = (cell - 2) / widest([each.text for each in fields] + ["00"], "bold")

    def draw(canvas: Canvas, rect: Rect) -> None:
        outline = scene.colors.ink if canvas.ink_saver else None
        canvas.box(rect, fill, stroke=outline, radius=4 * scene.scale)
        rule, weight = (RULE, 0.5) if canvas.ink_saver else (WHITE, 1.25)
        pitch = rect.height / len(lines)
        label = Style(max(SMALLEST, min(label_room * 0.92, pitch / 5.5, 9)), "bold", label_ink)
        head = label.size + 1 if any(labels) else 0
        size = min((pitch - head) * 0.68, (72 if is_big else 28) * scene.scale)
        size = min(size, max(value_room, size / 2))
        used = min(pitch - 1, head + size * 1.2)
        for line, row in zip(lines, rect.rows(len(lines)), strict=True):
            if row.y > rect.y:
                canvas.hline(row.x, row.y, row.width, rule, weight)
            above, below = row.inset(0, (pitch - used) / 2).cut_top(head)
            canvas.row(above, [each.marked_label.upper() for each in line], label)
            canvas.row(below, [each.text for each in line], Style(size, "bold", ink))
            for each, place in zip(line, row.columns(len(line)), strict=True):
                canvas.shows(place.inset(1, 0), *each.ratings)
                if place.x > row.x:
                    canvas.vline(place.x, place.y, place.height, rule, weight)

    ideal, most = (52, 150) if is_big else (28, 60)
    heights = (len(lines) * max(16, each * scene.scale) for each in (0, ideal, most))
    least, usual, tallest = heights
    fit = min(label_room / SMALLEST, value_room / (1.3 * COMFORTABLE * scene.scale))
    return Piece(least, usual, tallest, draw, fit)


def rows(scene: Scene, block: Block, width: float) -> Piece:
    """`rows` and `bars`: each label with its value, and perhaps a bar, to the right."""
    has_bars = block.kind == "bars"
    fields = scene.fields(block.values)
    if not fields:
        return NOTHING
    parts = dealt(fields, block.columns or 1)
    count, gap, pad = len(parts[0]), 7 * scene.scale, 0 if has_bars else 2.5 * scene.scale
    bar_width = width / len(parts) * 0.42 if has_bars else 0
    larger = 1.45 if has_bars else 1.15  # a value against its label
    value_ems = [widest([each.text for each in part] + ["00"], "bold") * larger for part in parts]
    ems = [
        widest([each.marked_label for each in part]) + value + 0.4
        for part, value in zip(parts, value_ems, strict=True)
    ]
    room = (width - 2 * pad - gap * (len(parts) - 1) - bar_width * len(parts)) / sum(ems)

    def draw(canvas: Canvas, rect: Rect) -> None:
        pitch = rect.height / count
        size = max(SMALLEST, min(room, pitch * 0.7, 10 * scene.scale))
        stripe(canvas, rect, count, None if has_bars else scene.colors.main)
        places = rect.inset(pad, 0).columns([each * room + bar_width for each in ems], gap)
        for part, value, place in zip(parts, value_ems, places, strict=True):
            place = place._replace(height=pitch * len(part))
            for each, row in zip(part, place.rows(len(part)), strict=True):
                canvas.shows(row, *each.ratings)
            if place.x > rect.x + pad:
                canvas.vline(place.x - gap / 2, rect.y, rect.height, RULE, 0.4)
            if has_bars:
                bars, place = place.cut_right(bar_width - 4, gap=4)
                _draw_bars(canvas, bars, [_share(scene, each, block) for each in part], scene)
            values, labels = place.cut_right(min(value * size + 0.1, place.width * 0.7), gap=1)
            canvas.column(labels, [each.marked_label for each in part], Style(size))
            style = Style(size * larger, "bold", align="center" if has_bars else "right")
            canvas.column(values, [each.text for each in part], style)

    return of_rows(count, 0, draw, room, scene)


def _share(scene: Scene, field: Field, block: Block) -> float | None:
    """How much of a bar is filled. Without `from` and `to`, by the rating's order and `better`."""
    own = field.value
    name = field.ratings[0] if field.ratings else own.name
    value, about = scene.value(name), scene.subject.kind.ratings.get(name)
    if about and value in about.scale and own.to is None:
        scale = about.scale[::-1] if about.better == "lower" else about.scale
        return (scale.index(value) + 1) / len(scale)
    low = block.low if own.low is None else own.low
    return _between(value, low, block.to if own.to is None else own.to)


def _between(value: object, low: float | None, high: float | None) -> float | None:
    empty, full = low or 0, SEGMENTS if high is None else high
    if not isinstance(value, int | float) or empty == full:
        return None
    return float(max(0, min(1, (value - empty) / (full - empty))))


def _draw_bars(canvas: Canvas, rect: Rect, shares: list[float | None], scene: Scene) -> None:
    for share, row in zip(shares, rect.rows(len(shares)), strict=True):
        height = min(7 * scene.scale, row.height * 0.6) / (3 if canvas.ink_saver else 1)
        track = row.inset(0, (row.height - height) / 2)
        canvas.box(track, tint(scene.colors.main, 0.15), saver="keep")
        if share:
            lit = max(1, math.floor(share * SEGMENTS + 1e-9)) / SEGMENTS
            canvas.box(track._replace(width=track.width * lit), scene.colors.main, saver="keep")
    for segment in rect.columns(SEGMENTS)[1:]:
        canvas.vline(segment.x, rect.y, rect.height, WHITE, 1.1 * scene.scale)


def strip(scene: Scene, block: Block, width: float) -> Piece:
    """A list's items in a row of cells. With `to`, each has an upright bar over it."""
    field = scene.field(block.values[0])
    items = as_list(scene.value(field.value.name)) or [None]
    texts, main = [as_text(each) for each in items], scene.colors.main

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.shows(rect, *field.ratings)
        head, rest = rect.cut_top(8, gap=2 if block.to is not None else 0)
        canvas.text(
            head, field.marked_label.upper(), Style(6.5, "bold", scene.colors.ink, "center")
        )
        cells, above = rest.cut_bottom(min(rest.height, 18 * scene.scale), gap=1)
        canvas.box(cells, main, radius=2, saver="outline")
        canvas.row(cells, texts, Style(cells.height * 0.7, "bold", text_on(main)))
        for item, place in zip(items, above.columns(len(items)), strict=True):
            if (
                block.to is not None
                and above.height > 0
                and (share := _between(item, block.low, block.to))
            ):
                bar = place.inset(place.width / 12, 0).cut_bottom(place.height * share)[0]
                canvas.box(bar, tint(main, 0.45), saver="outline")

    ideal, most = (56, 90) if block.to is not None else (16, 18)
    return Piece(17, 8 + ideal * scene.scale, 8 + most * scene.scale, draw)


def stats(scene: Scene, block: Block, width: float) -> Piece:
    """Small heads over figures, as on the back of a bubble-gum card; under a rule, or on `fill`."""
    if not (fields := scene.fields(block.values)):
        return NOTHING
    lines = dealt(fields, math.ceil(len(fields) / (block.columns or 7)))
    fill = scene.color(block.fill, "")

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, fill or None, radius=2)
        for line, row in zip(lines, rect.rows(len(lines)), strict=True):
            if canvas.ink_saver or not (fill or block.style == "bare"):
                canvas.hline(row.x, row.y, row.width)
            size = max(7, 8.5 * scene.scale) if fill else min(row.height * 0.48, 10 * scene.scale)
            inside = row.inset(0, 0.75 * scene.scale) if fill else row.cut_top(1.5)[1]
            _draw_stat_line(canvas, inside, line, Style(size, "bold"))

    least, ideal, most = (len(lines) * max(15, each * scene.scale) for each in (0, 19, 22))
    if not scene.is_trial:
        return Piece(least, ideal, most, draw)
    needs = (sum(widest([each.label, each.text], "bold") + 0.5 for each in line) for line in lines)
    return Piece(least, ideal, most, draw, width / max(needs) / SMALLEST)


def _draw_stat_line(canvas: Canvas, rect: Rect, fields: Sequence[Field], bold: Style) -> None:
    """In equal columns if there is room. A first value of too many words takes two lines."""
    heads, texts = [each.marked_label for each in fields], [each.text for each in fields]
    least = text_width("000", bold)
    widths = [
        max(text_width(head, HEAD), text_width(text, bold), least)
        for head, text in zip(heads, texts, strict=True)
    ]
    spare = (rect.width - sum(widths)) / len(widths)
    if spare < 4 and " " in texts[0] and fields[1:]:
        rest, left = rect.cut_right(min(sum(widths[1:]) + 4 * len(widths[1:]), rect.width * 0.75))
        canvas.paragraph(left.cut_left(3)[1], texts[0], bold._replace(size=min(7.5, bold.size)))
        canvas.shows(left, *fields[0].ratings)
        return _draw_stat_line(canvas, rest, fields[1:], bold)
    shares = [1.0] * len(widths)
    if (max(widths) + bold.size) * len(widths) > rect.width:
        shares = [width + max(0, spare) for width in widths]
    above, below = rect.cut_top(max(6.5, min(rect.height * 0.42, 9)))
    canvas.row(above, heads, HEAD, shares)
    canvas.row(below, texts, bold, shares)
    for each, place in zip(fields, rect.columns(shares), strict=True):
        if each.ratings:
            canvas.shows(place, *each.ratings)
    return None


def meters(scene: Scene, block: Block, width: float) -> Piece:
    """Abreast, each value as a bar with a mark at the limit, and its `note` under it."""
    fields, limit, color = scene.fields(block.values), scene.value(block.limit), scene.colors.main
    if not (fields and isinstance(limit, int | float) and limit > 0):
        return NOTHING

    def draw(canvas: Canvas, rect: Rect) -> None:
        for each, place in zip(fields, rect.columns(len(fields), scene.gap), strict=True):
            (words, bar, note), amount = place.rows([13, 8, 10]), scene.value(each.value.name)
            amount = max(0, amount) if isinstance(amount, int | float) else 0
            label, text = words.columns([font.ems(it, "bold") + 0.2 for it in each[:2]])
            canvas.shows(place, *each.ratings)
            canvas.text(label, each.marked_label, Style(7.5, "bold", color))
            canvas.text(text, each.text, Style(7.5, "bold", align="right"))
            bar = bar.inset(0, 1.5)
            unit = bar.width / max(limit * METER_LIMITS, amount)
            canvas.box(bar.cut_left(unit * amount)[0], tint(color, 0.4), saver="outline")
            canvas.box(bar.cut_left(unit * min(amount, limit))[0], color, saver="outline")
            canvas.box(bar, stroke=RULE, weight=0.4)
            canvas.vline(bar.x + unit * limit, bar.y - 1.5, bar.height + 3, INK, 1)
            style = Style(7, "bold") if amount > limit else Style(7, color=GREY)
            canvas.text(note, scene.text(each.value.note), style._replace(align="right"))

    return Piece(24, 31, 31, draw)


def band(scene: Scene, block: Block, width: float) -> Piece:
    """Values on a band to the foot of a card: dark under a pale header, pale under a dark one."""
    if not (fields := scene.fields(block.values)):
        return NOTHING
    color, is_dark = scene.colors.trim, scene.colors.main != scene.colors.trim
    aligns: list[Align] = ["center"] * len(fields)
    if fields[1:]:
        aligns[0], aligns[-1] = "left", "right"

    def draw(canvas: Canvas, rect: Rect) -> None:
        ground = rect if scene.on_page else canvas.rect.cut_top(rect.y)[1]
        canvas.box(ground, color if is_dark else tint(color, 0.17))
        if canvas.ink_saver:
            canvas.hline(rect.x, rect.y, rect.width, color, 1.5 if is_dark else 0.6)
        room = rect._replace(height=min(rect.height + 4, ground.height))
        places = room.columns([1 if each == "center" else 1.2 for each in aligns])
        for each, place, align in zip(fields, places, aligns, strict=True):
            canvas.text(place, each.text, Style(9.5, "bold", WHITE if is_dark else INK, align))
            canvas.shows(place, *each.ratings)

    return Piece(7, max(7, 16 * scene.scale), max(7, 16 * scene.scale), draw)


def of_rows(
    count: int, head: float, draw: Callable[[Canvas, Rect], None], text_size: float, scene: Scene
) -> Piece:
    pitches = (max(TIGHTEST_ROW, each * scene.scale) for each in (0, 11.5, 26))
    least, ideal, most = (head + count * pitch for pitch in pitches)
    fit = text_size / max(SMALLEST, COMFORTABLE * scene.scale)
    return Piece(least, ideal, most, draw, fit, has_rows=True)


def stripe(canvas: Canvas, rect: Rect, count: int, color: str | None) -> None:
    """Every other row tinted; or, with no colour or the ink saver, rules between them."""
    for number, row in enumerate(rect.rows(count)):
        if color and not canvas.ink_saver:
            canvas.box(row, None if number % 2 else tint(color, PALER))
        elif number:
            canvas.hline(row.x, row.y, row.width, tint(RULE, 0.7), 0.4)


def widest(texts: Sequence[str], face: font.Face = "regular") -> float:
    """In ems."""
    return max(0.1, *map(font.ems, texts, repeat(face)))


def dealt(items: list[T], parts: int) -> list[list[T]]:
    """In order, into parts as nearly equal as can be, the longer ones first."""
    if (parts := min(parts, len(items))) == 1:
        return [items]
    each, over = divmod(len(items), parts)
    starts = [part * each + min(part, over) for part in range(parts + 1)]
    return [items[starts[part] : starts[part + 1]] for part in range(parts)]
