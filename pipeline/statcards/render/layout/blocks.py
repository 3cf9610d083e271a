"""From a list of blocks to measured pieces, and the blocks that hold words, pictures or blocks."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK, text_on
from statcards.render.geometry import Rect
from statcards.render.layout import charts, figures, forms, tables
from statcards.render.layout.model import Block
from statcards.render.layout.pieces import NOTHING, Piece, beside, stacked
from statcards.render.layout.scene import DrawingInParts, Scene
from statcards.render.text import SMALLEST, Style, paragraph_height

WIDEST_PHOTO = 1.2  # against its height: a wider one would lose the face
PANEL_LABEL = 8
STACK_GIVES_TO = 0.7  # of its `height`
FRONTS_ACROSS, FRONTS_GAP = 3, 8


def measured(scene: Scene, blocks: Sequence[Block], width: float) -> list[Piece]:
    """The blocks that show, each measured at this width."""
    pieces = (_piece(scene, each, max(width, 12)) for each in blocks if scene.holds(each.when))
    return [each for each in pieces if each.most]


def _piece(scene: Scene, block: Block, width: float) -> Piece:
    piece = BLOCKS[block.kind](scene, block, width)
    if block.height and piece.most:
        height = max(piece.least, block.height * scene.scale)
        # A stack gives the same on every card, so that the blocks under it stand in one place.
        least = max(piece.least, height * STACK_GIVES_TO if block.kind == "stack" else 0)
        piece = Piece(least, height, height, *piece[3:])

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.shows(rect, *block.rating)
        piece.draw(canvas, rect)

    return piece._replace(draw=draw) if block.rating else piece


def _text(scene: Scene, block: Block, width: float) -> Piece:
    text, lead = scene.text(block.words), scene.text(block.lead)
    if not (text.strip() or lead):
        return NOTHING
    fill, ratings = scene.color(block.fill, ""), scene.subject.kind.ratings_in(block.words)
    if not scene.on_page:
        text += scene.subject.mark(*ratings)
    usual_ink = text_on(fill) if fill else GREY if block.style == "quiet" else INK
    style = Style(
        max(SMALLEST, (block.size or (9.5 if scene.on_page else 8)) * scene.scale),
        block.style if block.style in ("bold", "italic") else "regular",
        scene.color(block.color, usual_ink),
        block.align or ("left" if scene.on_page else "center"),
    )
    pad, brief = style.size * 0.25 if fill else 0, scene.text(block.brief)
    tightest = style if scene.on_page and not block.height else style._replace(size=SMALLEST)

    def height_of(words: str, style: Style) -> float:
        return paragraph_height(words, max(width - 4 * pad, 6), style, lead) + 2 * pad

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.shows(rect, *ratings)
        canvas.box(rect, fill or None, radius=2, saver="outline")
        shown = brief if brief and height_of(text, tightest) > rect.height else text
        inner = rect.inset(2 * pad, pad + max(0, rect.height - ideal) / 2)
        canvas.paragraph(inner, shown, style, lead=lead)

    ideal = height_of(text, style)
    return Piece(min(ideal, height_of(brief or text, tightest)), ideal, ideal, draw)


def _heading(scene: Scene, block: Block, width: float) -> Piece:
    """On a page, a title over a rule or on a band of `fill`. On a card, a small band."""
    text, color = scene.text(block.words), scene.color(block.color, scene.colors.ink)

    def draw(canvas: Canvas, rect: Rect) -> None:
        if scene.on_page and (fill := scene.color(block.fill, "")):
            canvas.box(rect, fill, radius=3, saver="outline")
            left, right = rect.inset(10, 1).columns(2)
            style = Style(rect.height * 0.6, "bold", text_on(fill), tracking=1)
            canvas.text(left if block.note else rect.inset(10, 1), text.upper(), style)
            small = Style(7 + rect.height / 10, color=style.color, align="right")
            canvas.text(right, scene.text(block.note), small)
        elif scene.on_page:
            canvas.text(rect, scene.text(block.note), Style(8, color=GREY, align="right"))
            canvas.text(rect, text, Style(12, "bold", color))
            canvas.hline(rect.x, rect.bottom, rect.width, color, 0.75)
        else:
            canvas.box(rect, color, radius=2, saver="outline")
            style = Style(6.5, "bold", text_on(color), "center", 0.4)
            canvas.text(rect.inset(2, 0), text.upper(), style)

    least = 14 if block.fill else 18
    return Piece(least, 18, 18, draw) if scene.on_page else Piece(8, 11, 11, draw)


def _space(scene: Scene, block: Block, width: float) -> Piece:
    return NOTHING._replace(ideal=block.amount * scene.scale, most=block.amount * scene.scale)


def _picture(scene: Scene, block: Block, width: float) -> Piece:
    is_logo = block.name == "logo"
    if not (data := scene.logo if is_logo else scene.photo):
        return NOTHING

    def draw(canvas: Canvas, rect: Rect) -> None:
        if is_logo:
            canvas.logo(rect, data, scene.colors.ink)
        else:
            spare = max(0, rect.width - rect.height * WIDEST_PHOTO)
            canvas.photo(rect.inset(spare / 2, 0), data, radius=3)

    return Piece(20, 70 * scene.scale, max(20, scene.height), draw)


def _drawing(scene: Scene, block: Block, width: float) -> Piece:
    if scene.on_page and isinstance(drawing := scene.drawing(block.name), DrawingInParts):
        return stacked(drawing.parts(scene, scene.fields(block.values)), scene.gap)

    def draw(canvas: Canvas, rect: Rect) -> None:
        fields = scene.fields(block.values)
        canvas.shows(rect, *(rating for each in fields for rating in each.ratings))
        scene.drawing(block.name)(canvas, rect, scene, fields)

    # With no height of its own, it takes what the other blocks leave.
    height = (block.height or 100) * scene.scale
    return Piece(height * 0.7, height, max(height, scene.height), draw)


def _fronts(scene: Scene, block: Block, width: float) -> Piece:
    """Pictures of some cards, made smaller if they must be. A card cannot hold them."""
    if not (cards := scene.chosen(block)[: int(block.amount)] if scene.on_page else []):
        return NOTHING
    size, down = scene.printing.grid.card, math.ceil(len(cards) / FRONTS_ACROSS)

    def draw(canvas: Canvas, rect: Rect) -> None:
        rows = rect.rows(down, FRONTS_GAP)
        places = (cell for row in rows for cell in row.columns(FRONTS_ACROSS, FRONTS_GAP))
        for each, place in zip(cards, places, strict=False):
            scale = max(0.1, min(place.width / size.width, place.height / size.height, 1))
            left = place.x + (place.width - scale * size.width) / 2
            covered = canvas.place(scene.front(each.card), left, place.y, scale)
            canvas.box(covered, stroke=GREY, weight=0.5)

    whole = down * (size.height + FRONTS_GAP) - FRONTS_GAP
    return Piece(whole * 0.6, whole, whole, draw)


def _stack(scene: Scene, block: Block, width: float) -> Piece:
    return stacked(measured(scene, block.blocks, width), scene.gap_of(block))


def _panel(scene: Scene, block: Block, width: float) -> Piece:
    """Blocks within an outline, under a small label."""
    if not (inside := stacked(measured(scene, block.blocks, width - 2), 1)).most:
        return NOTHING
    label = scene.text(block.label)
    head = PANEL_LABEL if label else 0

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.box(rect, stroke=scene.colors.main, weight=0.7, radius=2)
        above, below = rect.inset(1).cut_top(head)
        style = Style(6.5, "bold", scene.colors.ink, block.align or "center")
        canvas.text(above.inset(2, 0), label, style)
        inside.draw(canvas, below)

    return Piece(inside.least + head + 2, inside.ideal + head + 2, inside.ideal + head + 2, draw)


def _side_by_side(scene: Scene, block: Block, width: float) -> Piece:
    """A block with nothing to show leaves its room to the others."""
    blocks, gap = list(block.blocks), scene.gap_of(block)
    while blocks:
        shares = [each.width for each in blocks]
        places = Rect(0, 0, width, 0).columns(shares, gap)
        found = [measured(scene, [b], p.width) for b, p in zip(blocks, places, strict=True)]
        if all(found):
            return beside([each[0] for each in found], shares, gap)
        blocks = [own for own, each in zip(blocks, found, strict=True) if each]
    return NOTHING


BLOCKS: dict[str, Callable[[Scene, Block, float], Piece]] = {
    "big": figures.tiles,
    "grid": figures.tiles,
    "rows": figures.rows,
    "bars": figures.rows,
    "strip": figures.strip,
    "stats": figures.stats,
    "meters": figures.meters,
    "band": figures.band,
    "chart": charts.chart,
    "results": charts.results,
    "roster": tables.roster,
    "table": tables.table,
    "form": forms.form,
    "blanks": forms.blanks,
    "text": _text,
    "heading": _heading,
    "picture": _picture,
    "drawing": _drawing,
    "fronts": _fronts,
    "space": _space,
    "stack": _stack,
    "panel": _panel,
    "side_by_side": _side_by_side,
}
