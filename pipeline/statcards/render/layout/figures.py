"""The blocks that show a card's values: tiles, rows, bars, strips, stat lines and dice charts."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import repeat
from typing import Any

from statcards.formats import format_number
from statcards.render import font
from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK, RULE, WHITE, text_on, tint
from statcards.render.geometry import Rect
from statcards.render.layout.pieces import NOTHING, Piece
from statcards.render.layout.scene import Field, Result, Scene, Spec, as_list
from statcards.render.layout.template import as_text
from statcards.render.text import SMALLEST, Style, text_width

TIGHTEST_ROW = 6.8
COMFORTABLE = 8  # text of this size, on a poker card, wants no more width
SEGMENTS = 10
HEAD = Style(SMALLEST, color=GREY)
PALE, PALER = 0.13, 0.07


def tiles(scene: Scene, spec: Spec, width: float) -> Piece:
    """`big` and `grid`: labels over values, on a tinted panel."""
    is_big = "big" in spec
    fields = scene.fields(spec["big" if is_big else "grid"])
    if not fields:
        return NOTHING
    across = int(spec.get("columns", min(len(fields), 3 if len(fields) in (5, 6, 9) else 4)))
    lines = dealt(fields, math.ceil(len(fields) / across))
    fill = scene.color(spec.get("fill"), tint(scene.colors.main, PALE))
    ink = scene.color(spec.get("color"), text_on(fill))
    label_ink = scene.colors.ink if "fill" not in spec else ink
    cell = width / len(lines[0]) - 4
    labels = [each.marked_label.upper() for each in fields]
    label_room = cell / _widest(labels, "bold")
    value_room = (cell - 2) / _widest([each.text for each in fields] + ["00"], "bold")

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


def rows(scene: Scene, spec: Spec, width: float) -> Piece:
    """`rows` and `bars`: each label with its value, and perhaps a bar, to the right."""
    has_bars = "bars" in spec
    fields = scene.fields(spec["bars" if has_bars else "rows"])
    if not fields:
        return NOTHING
    parts = dealt(fields, int(spec.get("columns", 1)))
    count, gap, pad = len(parts[0]), 7 * scene.scale, 0 if has_bars else 2.5 * scene.scale
    bar_width = width / len(parts) * 0.42 * has_bars
    larger = 1.45 if has_bars else 1.15  # a value against its label
    value_ems = [_widest([each.text for each in part] + ["00"], "bold") * larger for part in parts]
    ems = [
        _widest([each.label + " ◊" * bool(each.mark) for each in part]) + value + 0.4
        for part, value in zip(parts, value_ems, strict=True)
    ]
    room = (width - 2 * pad - gap * (len(parts) - 1) - bar_width * len(parts)) / sum(ems)

    def draw(canvas: Canvas, rect: Rect) -> None:
        pitch = rect.height / count
        size = max(SMALLEST, min(room, pitch * 0.7, 10 * scene.scale))
        _stripe(canvas, rect, count, None if has_bars else scene.colors.main)
        places = rect.inset(pad, 0).columns([each * room + bar_width for each in ems], gap)
        for part, value, place in zip(parts, value_ems, places, strict=True):
            place = place._replace(height=pitch * len(part))
            for each, row in zip(part, place.rows(len(part)), strict=True):
                canvas.shows(row, *each.ratings)
            if place.x > rect.x + pad:
                canvas.vline(place.x - gap / 2, rect.y, rect.height, RULE, 0.4)
            if has_bars:
                bars, place = place.cut_right(bar_width - 4, gap=4)
                _draw_bars(canvas, bars, [_share(scene, each, spec) for each in part], scene)
            values, labels = place.cut_right(min(value * size + 0.1, place.width * 0.7), gap=1)
            canvas.column(labels, [each.marked_label for each in part], Style(size))
            style = Style(size * larger, "bold", align="center" if has_bars else "right")
            canvas.column(values, [each.text for each in part], style)

    return _of_rows(count, 0, draw, room, scene)


def _share(scene: Scene, field: Field, block: Spec) -> float | None:
    """How much of a bar is filled. Without `from` and `to`, by the rating's order and `better`."""
    name = field.ratings[0] if field.ratings else field.name
    value, about, spec = scene.value(name), scene.subject.ratings.get(name), {**block, **field.spec}
    if about and value in about.scale and "to" not in field.spec:
        scale = about.scale[::-1] if about.better == "lower" else about.scale
        return (scale.index(value) + 1) / len(scale)
    return _between(value, spec)


def _between(value: Any, spec: Spec) -> float | None:
    empty, full = spec.get("from", 0), spec.get("to", SEGMENTS)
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


def strip(scene: Scene, spec: Spec, width: float) -> Piece:
    """A list's items in a row of cells. With `to`, each has an upright bar over it."""
    field = scene.field(spec["strip"])
    items = as_list(scene.value(field.name)) or [None]
    texts, main = [as_text(each) for each in items], scene.colors.main

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.shows(rect, *field.ratings)
        head, rest = rect.cut_top(8, gap=2 if "to" in spec else 0)
        canvas.text(
            head, field.marked_label.upper(), Style(6.5, "bold", scene.colors.ink, "center")
        )
        cells, above = rest.cut_bottom(min(rest.height, 18 * scene.scale), gap=1)
        canvas.box(cells, main, radius=2, saver="outline")
        canvas.row(cells, texts, Style(cells.height * 0.7, "bold", text_on(main)))
        for item, place in zip(items, above.columns(len(items)), strict=True):
            if "to" in spec and above.height > 0 and (share := _between(item, spec)):
                bar = place.inset(place.width / 12, 0).cut_bottom(place.height * share)[0]
                canvas.box(bar, tint(main, 0.45), saver="outline")

    ideal, most = (56, 90) if "to" in spec else (16, 18)
    return Piece(17, 8 + ideal * scene.scale, 8 + most * scene.scale, draw)


def stats(scene: Scene, spec: Spec, width: float) -> Piece:
    """Small heads over figures, as on the back of a bubble-gum card."""
    fields = scene.fields(spec["stats"])
    if not fields:
        return NOTHING
    lines = dealt(fields, math.ceil(len(fields) / spec.get("columns", 7)))

    def draw(canvas: Canvas, rect: Rect) -> None:
        for line, row in zip(lines, rect.rows(len(lines)), strict=True):
            canvas.hline(row.x, row.y, row.width)
            figures = [(each.marked_label, each.text) for each in line]
            size = min(row.height * 0.48, 10 * scene.scale)
            places = labelled_row(canvas, row.cut_top(1.5)[1], figures, size)
            for each, place in zip(line, places, strict=True):
                canvas.shows(place, *each.ratings)

    needs = (sum(_widest([each.label, each.text], "bold") + 0.5 for each in line) for line in lines)
    least, ideal, most = (len(lines) * max(15, each * scene.scale) for each in (0, 19, 22))
    return Piece(least, ideal, most, draw, width / max(needs) / SMALLEST)


def labelled_row(
    canvas: Canvas, rect: Rect, figures: Sequence[tuple[str, str]], size: float
) -> list[Rect]:
    """Heads over values, in equal columns if there is room. Returns each column's rect."""
    heads, values = zip(*figures, strict=True)
    bold = Style(size, "bold")
    least = text_width("000", bold)
    widths = [
        max(text_width(head, HEAD), text_width(value, bold), least) for head, value in figures
    ]
    shares = [1.0] * len(widths)
    if (max(widths) + size) * len(widths) > rect.width:
        spare = max(0, rect.width - sum(widths)) / len(widths)
        shares = [width + spare for width in widths]
    above, below = rect.cut_top(max(6.5, min(rect.height * 0.42, 9)))
    canvas.row(above, heads, HEAD, shares)
    canvas.row(below, values, bold, shares)
    return rect.columns(shares)


def chart(scene: Scene, spec: Spec, width: float) -> Piece:
    """What each roll of the dice gives. A result that cannot be rolled keeps its line."""
    subject, main = scene.subject, scene.colors.main
    if spec["chart"].lower() not in subject.charts:  # it belongs to another kind of card
        return NOTHING
    whole = subject.charts[spec["chart"].lower()]
    labels = {str(key).lower(): scene.text(text) for key, text in spec.get("labels", {}).items()}
    results = [
        each._replace(label=f"{labels.get(each.key.lower(), each.label)} {mark}".strip())
        for each in whole.results
        for mark in [subject.mark(f"{whole.key}.{each.key}")]
        if each.rolls or not spec.get("hide_empty")
    ]
    if not results:
        return NOTHING
    parts = dealt(results, int(spec.get("columns", 1 + (len(results) > 14))))
    title = scene.text(spec["label"]) if "label" in spec else whole.label
    head, gap = max(8, 11 * scene.scale) * bool(title), 5 * scene.scale
    lit = {str(key).lower() for key in as_list(spec.get("highlight"))}
    roll_ems = _widest([each.rolls for each in results] + ["00–00"], "bold") + 0.6
    ems = roll_ems + _widest([each.label for each in results]) + 0.5
    chance_ems = 2.8 * bool(spec.get("chances"))
    room = (width - gap * (len(parts) - 1)) / len(parts) / (ems + chance_ems)

    def draw_part(canvas: Canvas, rect: Rect, part: list[Result]) -> None:
        size = max(SMALLEST, min(room, rect.height / len(part) * 0.74, 12 * scene.scale))
        rolls, words = rect.cut_left(rect.width * roll_ems / max(ems, rect.width / size))
        _stripe(canvas, rect, len(part), None)
        canvas.box(rolls, tint(main, PALE))
        if chance_ems:
            chances, words = words.cut_right(chance_ems * size)
            texts = [_percent(each.chance) if each.rolls else "" for each in part]
            canvas.column(chances, texts, Style(size * 0.8, color=GREY, align="right"))
        words = words.cut_left(size * 0.4)[1]
        looks = []
        for each, row in zip(part, rect.rows(len(part)), strict=True):
            canvas.shows(row, f"{whole.key}.{each.key}")
            is_lit = bool(each.rolls) and each.key.lower() in lit
            if is_lit:
                canvas.box(
                    row._replace(width=words.right - row.x), main, radius=1.5, saver="outline"
                )
            looks.append(text_on(main) if is_lit else INK if each.rolls else GREY)
        for ink in dict.fromkeys(looks):
            own = [each if look == ink else None for each, look in zip(part, looks, strict=True)]
            texts = [each.rolls or "–" if each else "" for each in own]
            canvas.column(rolls.inset(0.5, 0), texts, Style(size, "bold", ink, "center"))
            canvas.column(
                words, [each.label if each else "" for each in own], Style(size, color=ink)
            )

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.shows(rect, whole.key)
        band, body = rect.cut_top(head)
        if title:
            style = Style(7.5 * scene.scale, "bold", scene.colors.ink)
            dice, name = band.cut_right(text_width(whole.dice, HEAD) + 0.1, gap=2)
            canvas.text(name, title.upper(), style)
            canvas.text(dice, whole.dice, HEAD)
            canvas.hline(band.x, band.bottom, band.width, scene.colors.ink, 0.9)
        for part, place in zip(parts, body.columns(len(parts), gap), strict=True):
            draw_part(canvas, place._replace(height=body.height * len(part) / len(parts[0])), part)

    return _of_rows(len(parts[0]), head, draw, room, scene)


def _percent(chance: float) -> str:
    """What can happen is never 0%, and what can fail is never 100%."""
    text = format_number(chance, "0%")
    return "<1%" if text == "0%" else ">99%" if text == "100%" and chance < 1 else text


def _of_rows(
    count: int, head: float, draw: Callable[[Canvas, Rect], None], text_size: float, scene: Scene
) -> Piece:
    pitches = (max(TIGHTEST_ROW, each * scene.scale) for each in (0, 11.5, 26))
    least, ideal, most = (head + count * pitch for pitch in pitches)
    fit = text_size / max(SMALLEST, COMFORTABLE * scene.scale)
    return Piece(least, ideal, most, draw, fit, has_rows=True)


def _stripe(canvas: Canvas, rect: Rect, count: int, color: str | None) -> None:
    """Every other row tinted; or, with no colour or the ink saver, rules between them."""
    for number, row in enumerate(rect.rows(count)):
        if color and not canvas.ink_saver:
            canvas.box(row, None if number % 2 else tint(color, PALER))
        elif number:
            canvas.hline(row.x, row.y, row.width, tint(RULE, 0.7), 0.4)


def _widest(texts: Sequence[str], face: font.Face = "regular") -> float:
    """In ems."""
    return max(0.1, *map(font.ems, texts, repeat(face)))


def dealt(items: list[Any], parts: int) -> list[list[Any]]:
    """In order, into parts as nearly equal as can be, the longer ones first."""
    parts = min(parts, len(items))
    each, over = divmod(len(items), parts)
    starts = [part * each + min(part, over) for part in range(parts + 1)]
    return [items[starts[part] : starts[part + 1]] for part in range(parts)]
