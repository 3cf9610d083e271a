"""The blocks that show what the dice give: a recipe's chart, and results that are listed."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from statcards.formats import NOT_RECORDED, format_number
from statcards.recipe.dice import Dice
from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK, RULE, text_on, tint
from statcards.render.font import Face
from statcards.render.geometry import Rect
from statcards.render.layout.figures import HEAD, PALE, dealt, of_rows, stripe, widest
from statcards.render.layout.model import Align, Block, Look, Value
from statcards.render.layout.pieces import NOTHING, Piece
from statcards.render.layout.rolls import RollGrid
from statcards.render.layout.scene import Result, Scene
from statcards.render.layout.template import Values, as_text, value_of
from statcards.render.text import SMALLEST, Style, text_width

TIGHTEST_RESULT = 5.8  # figures and small letters still clear each other
SIDE_HEAD, PADDING = 9, 2
FACES: dict[Look | None, Face] = {"bold": "bold", "shaded": "bold", "solid": "bold"}
FACES |= {"italic": "italic", "outlined": "italic"}


def chart(scene: Scene, block: Block, width: float) -> Piece:
    """What each roll of the dice gives. A result that cannot be rolled keeps its line."""
    subject, main = scene.subject, scene.colors.main
    if block.name not in subject.charts:  # it belongs to another kind of card
        return NOTHING
    whole = subject.charts[block.name]
    labels = {key: scene.text(text) for key, text in block.labels.items()}
    results = [
        each._replace(label=f"{labels.get(each.key.lower(), each.label)} {mark}".strip())
        for each in whole.results
        for mark in [subject.mark(f"{whole.key}.{each.key}")]
        if each.rolls or not block.hide_empty
    ]
    if not results:
        return NOTHING
    parts = dealt(results, block.columns or (2 if len(results) > 14 else 1))
    title = scene.text(block.label) if block.label else whole.label
    head, gap = max(8, 11 * scene.scale) if title else 0, 5 * scene.scale
    roll_ems = widest([each.rolls for each in results] + ["00–00"], "bold") + 0.6
    ems = roll_ems + widest([each.label for each in results]) + 0.5
    chance_ems = 2.8 if block.chances else 0
    room = (width - gap * (len(parts) - 1)) / len(parts) / (ems + chance_ems)

    grid = None
    if (block.show == "rolls" if block.show else whole.shows_rolls) and whole.rolls():
        grid = RollGrid(scene, block, whole, {each.key: each.label for each in results}, width)

    def draw_part(canvas: Canvas, rect: Rect, part: list[Result]) -> None:
        size = max(SMALLEST, min(room, rect.height / len(part) * 0.74, 12 * scene.scale))
        rolls, words = rect.cut_left(rect.width * roll_ems / max(ems, rect.width / size))
        stripe(canvas, rect, len(part), None)
        canvas.box(rolls, tint(main, PALE))
        if chance_ems:
            chances, words = words.cut_right(chance_ems * size)
            texts = [_percent(each.chance) if each.rolls else "" for each in part]
            canvas.column(chances, texts, Style(size * 0.8, color=GREY, align="right"))
        words = words.cut_left(size * 0.4)[1]
        looks = []
        for each, row in zip(part, rect.rows(len(part)), strict=True):
            canvas.shows(row, f"{whole.key}.{each.key}")
            is_lit = bool(each.rolls) and each.key.lower() in block.highlight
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
        if grid:
            grid.draw(canvas, body)
            return
        for part, place in zip(parts, body.columns(len(parts), gap), strict=True):
            draw_part(canvas, place._replace(height=body.height * len(part) / len(parts[0])), part)

    if grid:
        piece = of_rows(grid.rows, head, draw, grid.text_size, scene)
        return piece._replace(least=head + grid.rows * TIGHTEST_RESULT)
    return of_rows(len(parts[0]), head, draw, room, scene)


def _percent(chance: float) -> str:
    """What can happen is never 0%, and what can fail is never 100%."""
    text = format_number(chance, "0%")
    return "<1%" if text == "0%" else ">99%" if text == "100%" and chance < 1 else text


class _Side(NamedTuple):
    values: Values
    rating: str  # what comes before a value's name in the name of its rating
    head: str


class _Line(NamedTuple):
    label: str
    cells: tuple[str, ...]  # one for each side
    value: Value
    is_ruled: bool


def results(scene: Scene, block: Block, width: float) -> Piece:
    """A line for each value that a card has: its rolls or its text, on one side or on two."""
    sides = _sides(scene, block)
    if not (sides and (lines := _lines(scene, block, sides))):
        return NOTHING
    head, parts = SIDE_HEAD if any(s.head for s in sides) else 0, dealt(lines, block.columns or 1)
    # In ems. With dice, room is kept for a long label, so that all cards have one size of text.
    label_ems = widest([each.label for each in lines], "regular" if block.every_roll else "bold")
    label_ems = max(label_ems, 7) if block.dice and not block.every_roll else label_ems
    cell_ems = widest([*(cell for each in lines for cell in each.cells), "00"], "bold") + 0.9
    ems = label_ems + cell_ems * len(lines[0].cells)
    largest = min((width / len(parts) - 2 * PADDING) / ems, (block.size or 11) * scene.scale)

    def draw(canvas: Canvas, rect: Rect) -> None:
        above, body = rect.cut_top(head)
        pitch = body.height / len(parts[0])
        size = max(SMALLEST, min(largest, pitch * 0.9))
        style = Style(size, color=scene.color(block.color, scene.colors.main))
        for part, place in zip(parts, body.columns(len(parts), 1), strict=True):
            place = Rect(place.x, place.y, place.width, pitch * len(part))
            if head:
                _draw_heads(canvas, Rect(place.x, above.y, place.width, head), sides)
            columns = _columns(place, label_ems / ems, cell_ems * size, block, len(sides))
            _draw_lines(canvas, place, part, columns, style, block)
            for side, cell in zip(sides, columns[1:], strict=False):
                for line, row in zip(
                    part, (cell if sides[1:] else place).rows(len(part)), strict=True
                ):
                    canvas.places[side.rating + line.value.name] = row

    ideal = max(TIGHTEST_RESULT, (block.size or 7.5) * 1.27 * scene.scale)
    pitches = (TIGHTEST_RESULT, ideal, max(ideal, 30 * scene.scale))
    least, usual, tallest = (head + len(parts[0]) * each for each in pitches)
    return Piece(least, usual, tallest, draw, has_rows=True)


def _sides(scene: Scene, block: Block) -> list[_Side]:
    """The first two groups under `of` that this card has; or, with no `of`, the card itself."""
    heads = [each.label for each in block.heads] + [()] * (1 + len(block.within))
    if not block.within:
        return [_Side(scene.subject.values, "", scene.text(heads[0]))]
    ratings = [*block.rating, *block.within[len(block.rating) :]]
    return [
        _Side(values, f"{rating.removeprefix('ratings.')}.", scene.text(head))
        for name, rating, head in zip(block.within, ratings, heads, strict=False)
        if (values := scene.value(name)) and isinstance(values, dict)
    ][: 1 if block.every_roll else 2]


def _lines(scene: Scene, block: Block, sides: list[_Side]) -> list[_Line]:
    values = [each for each in block.values if not each.when or scene.holds(each.when)]
    columns = [_texts(block, values, side.values) for side in sides]
    subject, lines, is_ruled = scene.subject, list[_Line](), False
    for value, texts in zip(values, zip(*columns, strict=True), strict=True):
        is_ruled |= value.rule  # a line that is left out hands its rule on
        if not any(texts):
            continue
        label = subject.kind.about(value)[0] or scene.text(value.label)
        if block.every_roll:
            lines += (_Line(f"{roll} {label}", (), value, False) for roll in texts[0])
            continue
        if subject.card.get("overrides"):
            label = f"{label} {subject.mark(*(s.rating + value.name for s in sides))}".strip()
        cells = tuple([own[0] if own else NOT_RECORDED for own in texts])
        lines.append(_Line(label, cells, value, is_ruled and bool(lines)))
        is_ruled = False
    return lines


def _texts(block: Block, values: Sequence[Value], side: Values) -> list[tuple[str, ...]]:
    """For each value, the texts of its lines. With dice, the values are counts of faces."""
    found = [side[v.name] if v.name in side else value_of(side, v.name) for v in values]
    if not block.dice:
        return [() if each is None else (as_text(each),) for each in found]
    texts, first, from_zero = [], 0, block.low == 0
    for each in found:
        count = int(each) if type(each) in (int, float) and 0 < each < 10**9 else 0
        texts.append(_rolls(block.dice, from_zero, first, count, block.every_roll) if count else ())
        first += count
    return texts


_dice_named = lru_cache(maxsize=16)(Dice.named)


@lru_cache(maxsize=16384)
def _rolls(name: str, from_zero: bool, first: int, count: int, every: bool) -> tuple[str, ...]:
    dice = _dice_named(name)
    assert dice
    last = min(first + count, dice.outcomes) - 1
    shown = range(first, last + 1) if every or last <= first else (first, last)
    digits = len(str(dice.outcomes - 1))
    texts = [str(at).zfill(digits) if from_zero else str(dice.face(at)) for at in shown]
    return tuple(texts) if every or not texts else ("–".join(texts),)


def _columns(rect: Rect, label_share: float, cell: float, block: Block, sides: int) -> list[Rect]:
    """The labels' column, and then each side's. Labels go between sides, or after rolls."""
    if sides > 1:
        left, labels, right = rect.columns([1 - label_share, 2 * label_share, 1 - label_share])
        return [labels, left, right]
    inside = rect.inset(PADDING, 0)
    if block.every_roll:
        return [inside]
    if block.dice:
        return [*inside.cut_left(min(cell, inside.width / 2))][::-1]
    return [*inside.cut_left(inside.width * label_share, gap=5)]


def _draw_heads(canvas: Canvas, rect: Rect, sides: list[_Side]) -> None:
    if sides[1:]:
        canvas.row(rect, [sides[0].head, "", sides[1].head], Style(7, "bold"), [3, 2, 3])
    else:
        canvas.text(rect, sides[0].head, Style(7, "bold", align="center"))


def _draw_lines(
    canvas: Canvas, rect: Rect, lines: list[_Line], places: list[Rect], of: Style, block: Block
) -> None:
    """`places` are the labels' column and then each side's. `of` gives the size and the colour."""
    top, pitch, color = rect.y, rect.height / len(lines), of.color
    align: Align = "center" if places[2:] else "left"
    for at, line in enumerate(lines):
        if line.is_ruled and not block.style:
            canvas.hline(rect.x, top + at * pitch, rect.width, RULE)
    for look, run in groupby(lines, lambda each: block.style or each.value.style):
        texts = [(each.label, *each.cells) for each in run]
        span = Rect(rect.x, top, rect.width, pitch * len(texts))
        if look == "solid":
            canvas.box(span, color, radius=2, saver="outline")
        elif look == "shaded":
            outline = color if canvas.ink_saver else None
            canvas.box(span, tint(color, 0.15), stroke=outline, weight=0.4, radius=2)
        elif look == "outlined":
            canvas.box(span, stroke=tint(color, 0.55), weight=0.4, radius=2)
        ink = text_on(color) if look == "solid" else GREY if look == "quiet" else INK
        usual = Style(of.size, FACES.get(look, "regular"), ink, align)
        style = usual if block.dice else usual._replace(face="bold")
        for place, column in zip(places, zip(*texts, strict=True), strict=True):
            canvas.column(Rect(place.x, top, place.width, span.height), column, style)
            style = usual
        top += span.height
