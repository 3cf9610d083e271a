"""What stands in a page's margins: cut marks, the footer, the ruler and the credits."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from statcards.cardset.model import CardSet
from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK, RULE
from statcards.render.geometry import INCH, MM, PAGE_MARGIN, PAPER_EDGE, Arrangement, Rect, Size
from statcards.render.impose import SheetSide, Tile, ready
from statcards.render.text import SMALLEST, Style

MARK_GAP = 1.5
MARK_LENGTH = 7
MARK_WEIGHT = 0.5
HAIRLINE = 0.3
STRIP = 8  # the height of the footer's line, and of the credits'
CLEARANCE = MARK_GAP + MARK_LENGTH + 1.5
# A ruler's label, its length and its number of parts.
RULERS = {"letter": ("2 in", 2 * INCH, 4), "a4": ("5 cm", 50 * MM, 5)}
RULER_ROOM = 215
SMALL = Style(SMALLEST, color=GREY)


def margin_tiles(
    side: SheetSide, paper: Size, ruler: str, cardset: CardSet, number: int
) -> list[Tile]:
    """Backs get no marks: cuts are made from the front."""
    if side.kind in ("backs", "blank"):
        return []
    footer, credits, turn = _strips(paper, side.arrangement)
    size = Size(max(footer.width, footer.height), STRIP)
    groups = side.groups
    parts = [cardset.title, f"Edition: {cardset.edition}"]
    parts += [groups[0].name] if len(groups) == 1 else []
    tiles = [Tile(ready(_footer(size, [*parts, f"Page {number}"], ruler)), footer, "margin", turn)]
    if cardset.credits:
        canvas = Canvas(size)
        canvas.text(canvas.rect, " · ".join(cardset.credits), SMALL)
        tiles.append(Tile(ready(canvas), credits, "margin", turn))
    if side.arrangement:
        cuts = tuple(tile.rect for tile in side.tiles if tile.kind == "card")
        marks = _cut_marks(side.arrangement, cuts)
        tiles.append(Tile(ready(marks), marks.rect, "margin"))
    return tiles


def _strips(paper: Size, arrangement: Arrangement | None) -> tuple[Rect, Rect, int]:
    """Where the footer and the credits go: below the cards, or up the sides if there is no room."""
    width = paper.width - 2 * PAGE_MARGIN
    top = paper.height - PAGE_MARGIN - 4
    if arrangement is not None:
        block = arrangement.block
        top = max(top, block.bottom + CLEARANCE)
        if top + 2 * STRIP > paper.height - PAPER_EDGE:
            out = min(CLEARANCE, block.x - PAPER_EDGE - STRIP)
            right = Rect(block.right + out, PAGE_MARGIN, STRIP, paper.height - 2 * PAGE_MARGIN)
            return right, right._replace(x=block.x - out - STRIP), -90
    footer = Rect(PAGE_MARGIN, top, width, STRIP)
    return footer, footer._replace(y=footer.bottom), 0


def _footer(size: Size, parts: list[str], ruler: str) -> Canvas:
    canvas = Canvas(size)
    label, length, divisions = RULERS[ruler]
    scale, words = canvas.rect.cut_right(RULER_ROOM)
    canvas.text(words, "  ·  ".join(parts), SMALL._replace(color=INK))
    bar, caption = scale.cut_right(length, gap=4)
    canvas.text(caption, f"{label} at true size", SMALL._replace(align="right"))
    canvas.hline(bar.x, bar.bottom - 1.5, length, INK, MARK_WEIGHT)
    for tick in range(divisions + 1):
        height = 3 if tick % divisions else 5.5
        x = bar.x + length * tick / divisions
        canvas.vline(x, bar.bottom - 1.5 - height, height, INK, MARK_WEIGHT)
    return canvas


@lru_cache(maxsize=32)
def _cut_marks(arrangement: Arrangement, cuts: tuple[Rect, ...]) -> Canvas:
    canvas = Canvas(arrangement.paper)
    across = sorted({round(x, 2) for cut in cuts for x in (cut.x, cut.right)})
    down = sorted({round(y, 2) for cut in cuts for y in (cut.y, cut.bottom)})
    bleed = arrangement.bleed
    for start, length in _ends(down[0] - bleed, down[-1] + bleed, arrangement.paper.height):
        for x in across:
            canvas.vline(x, start, length, INK, MARK_WEIGHT)
    for start, length in _ends(across[0] - bleed, across[-1] + bleed, arrangement.paper.width):
        for y in down:
            canvas.hline(start, y, length, INK, MARK_WEIGHT)
    if not bleed:
        # Cards that touch need a line between them, and the first cut takes the marks away.
        for x in across:
            end = max(cut.bottom for cut in cuts if cut.x - 1 < x < cut.right + 1)
            canvas.vline(x, down[0], end - down[0], RULE, HAIRLINE)
        for y in down:
            end = max(cut.right for cut in cuts if cut.y - 1 < y < cut.bottom + 1)
            canvas.hline(across[0], y, end - across[0], RULE, HAIRLINE)
    return canvas


def _ends(first: float, last: float, paper: float) -> Iterator[tuple[float, float]]:
    """The start and length of a mark before the cards, and of one after."""
    start = max(first - MARK_GAP - MARK_LENGTH, PAPER_EDGE)
    yield start, first - MARK_GAP - start
    yield last + MARK_GAP, min(MARK_LENGTH, paper - PAPER_EDGE - last - MARK_GAP)
