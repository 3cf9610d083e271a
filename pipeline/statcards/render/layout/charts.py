"""The blocks that show what the dice give: a recipe's chart, and results that are listed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from statcards.formats import NOT_RECORDED, format_number
from statcards.names import grouped
from statcards.recipe.charts import MOST_CELLS
from statcards.recipe.dice import Dice
from statcards.render.canvas import Canvas
from statcards.render.colors import text_on
from statcards.render.geometry import Rect
from statcards.render.layout.figures import HEAD, dealt, of_rows, widest
from statcards.render.layout.listing import Line, Listing
from statcards.render.layout.model import Block, Look, Value
from statcards.render.layout.pieces import NOTHING, Piece
from statcards.render.layout.scene import CardChart, Scene
from statcards.render.layout.template import Values, as_text, value_of
from statcards.render.text import SMALLEST, Style, text_width

TIGHTEST_RESULT = 5.8  # figures and small letters still clear each other
SIDE_HEAD = 9
CHANCE_EMS = 2.8
# For a chart that is printed roll by roll, and has no columns of its own.
USUAL_ROWS, MOST_USUAL_COLUMNS = 18, 5


def chart(scene: Scene, block: Block, width: float) -> Piece:
    """What each roll of the dice gives."""
    if not (own := scene.subject.charts.get(block.name)):  # it belongs to another kind of card
        return NOTHING
    whole, colors = own.chart, scene.colors
    labels = {
        name: f"{scene.text(words) if words else whole.label_of(name)} {mark}".strip()
        for name in whole.results
        for words, mark in [
            (block.labels.get(name.lower()), scene.subject.mark(f"{whole.name}.{name}"))
        ]
    }
    is_asked = block.show == "rolls" if block.show else whole.shows_rolls
    by_roll = bool(is_asked and own.stored and len(whole.dice.rolls) <= MOST_CELLS)
    if not (listing := (_by_roll if by_roll else _by_result)(scene, block, own, labels)):
        return NOTHING
    heads = whole.entry.columns if by_roll else ()
    title = scene.text(block.label) if block.label else whole.label
    above = max(8, 11 * scene.scale) if title else 0
    rows, room = max(map(len, listing.parts)) + bool(heads), listing.text_size(width)

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.shows(rect, whole.name)
        band, body = rect.cut_top(above)
        if title:
            dice, name = band.cut_right(text_width(whole.dice_name, HEAD) + 0.1, gap=2)
            canvas.text(name, title.upper(), Style(7.5 * scene.scale, "bold", colors.ink))
            canvas.text(dice, whole.dice_name, HEAD)
            canvas.hline(band.x, band.bottom, band.width, colors.ink, 0.9)
        pitch = body.height / rows
        size = max(SMALLEST, min(room, pitch * (0.8 if by_roll else 0.74), 12 * scene.scale))
        if heads:
            band, body = body.cut_top(pitch)
            for head, place in zip(heads, band.columns(len(heads), listing.gap), strict=True):
                canvas.box(place, colors.main, saver="outline")
                canvas.text(place, head, Style(size, "bold", text_on(colors.main), "center"))
        listing.draw(canvas, body, size, are_level=not heads)

    piece = of_rows(rows, above, draw, room, scene)
    return piece._replace(least=above + rows * TIGHTEST_RESULT) if by_roll else piece


def _by_result(
    scene: Scene, block: Block, own: CardChart, labels: Mapping[str, str]
) -> Listing | None:
    """A result that cannot be rolled keeps its line."""
    chances = own.chart.chances(own.stored) if block.chances and own.stored else {}
    lines = []
    for name, rolls in own.rolls.items():
        look: Look | None = (
            "quiet" if not rolls else "solid" if name.lower() in block.highlight else None
        )
        cells = rolls or NOT_RECORDED, _percent(chances[name]) if chances and rolls else ""
        if rolls or not block.hide_empty:
            lines.append(Line(labels[name], cells, (f"{own.chart.name}.{name}",), look, True))
    if not lines:
        return None
    parts = dealt(lines, block.columns or (2 if len(lines) > 14 else 1))
    label_ems = max(
        widest([each.label], "bold" if each.look == "solid" else "regular") for each in lines
    )
    roll_ems = widest([*own.rolls.values(), "00–00"], "bold") + 0.6
    chance_ems = CHANCE_EMS if block.chances else 0
    return Listing(
        parts, "gutter", label_ems + 0.5, roll_ems, scene.colors.main, 5 * scene.scale, chance_ems
    )


def _by_roll(scene: Scene, block: Block, own: CardChart, labels: Mapping[str, str]) -> Listing:
    """A roll that is split has a line for each part."""
    whole = own.chart
    good = [name.lower() for name, each in whole.entry.results.items() if each.better == "higher"]
    rolls = whole.roll_by_roll(own.stored)
    columns = list(grouped(rolls, lambda roll: roll[0].column).values())
    if not whole.entry.columns:
        usual = min(ceil(len(rolls) / USUAL_ROWS), MOST_USUAL_COLUMNS)
        columns = dealt(rolls, block.columns or usual)
    parts = [
        [
            Line(
                f"{labels[name]} {faces.replace('-', '–')}".strip(),
                ("" if at else str(cell.roll),),
                (f"{whole.name}.{name}",),
                "bold" if name.lower() in (block.highlight or good) else None,
                is_ruled=not at,
            )
            for cell, results in column
            for at, (name, faces) in enumerate(results.items())
        ]
        for column in columns
    ]
    label_ems = widest([line.label for part in parts for line in part], "bold") + 0.3
    roll_ems = widest([str(roll) for roll in whole.dice.rolls], "bold") + 0.35
    return Listing(parts, "gutter", label_ems, roll_ems, scene.colors.main, gap=2)


def _percent(chance: float) -> str:
    """What can happen is never 0%, and what can fail is never 100%."""
    text = format_number(chance, "0%")
    return "<1%" if text == "0%" else ">99%" if text == "100%" and chance < 1 else text


class _Side(NamedTuple):
    values: Values
    rating: str  # what comes before a value's name in the name of its rating
    head: str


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
    listing = Listing(
        parts,
        "around" if sides[1:] else "before" if block.dice else "after",
        label_ems,
        0 if block.every_roll else cell_ems,
        scene.color(block.color, scene.colors.main),
        has_bold_labels=not block.dice,
    )
    largest = min(listing.text_size(width), (block.size or 11) * scene.scale)

    def draw(canvas: Canvas, rect: Rect) -> None:
        above, body = rect.cut_top(head)
        for place in above.columns(len(parts), listing.gap) if head else ():
            _draw_heads(canvas, place, sides)
        listing.draw(canvas, body, min(largest, body.height / len(parts[0]) * 0.9))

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


def _lines(scene: Scene, block: Block, sides: list[_Side]) -> list[Line]:
    values = [each for each in block.values if not each.when or scene.holds(each.when)]
    columns = [_texts(block, values, side.values) for side in sides]
    subject, lines, is_ruled = scene.subject, list[Line](), False
    for value, texts in zip(values, zip(*columns, strict=True), strict=True):
        is_ruled |= value.rule and not block.style  # a line that is left out hands its rule on
        if not any(texts):
            continue
        label, look = (
            subject.kind.about(value)[0] or scene.text(value.label),
            block.style or value.style,
        )
        ratings = tuple([side.rating + value.name for side in sides])
        if block.every_roll:
            lines += (Line(f"{roll} {label}", (), ratings, look) for roll in texts[0])
            continue
        if subject.card.get("overrides"):
            label = f"{label} {subject.mark(*ratings)}".strip()
        cells = tuple([own[0] if own else NOT_RECORDED for own in texts])
        lines.append(Line(label, cells, ratings, look, is_ruled))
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


def _draw_heads(canvas: Canvas, rect: Rect, sides: list[_Side]) -> None:
    if sides[1:]:
        canvas.row(rect, [sides[0].head, "", sides[1].head], Style(7, "bold"), [3, 2, 3])
    else:
        canvas.text(rect, sides[0].head, Style(7, "bold", align="center"))
