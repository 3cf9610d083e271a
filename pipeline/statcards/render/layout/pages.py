"""Whole pages of blocks. They close up to fit one page if they can, and run on if they cannot."""

from __future__ import annotations

from dataclasses import replace

from statcards.render.footnotes import HOUSE_LEGEND
from statcards.render.geometry import Rect
from statcards.render.layout.blocks import gap_in, in_colors, measured
from statcards.render.layout.card import draw_band, draw_footer
from statcards.render.layout.pieces import Piece, cut, stacked
from statcards.render.layout.scene import Scene, Spec, call_drawing
from statcards.render.page import Page

BAND, GUTTER = 55, 16
FEWEST_POINTS_LEFT_BEHIND = 70  # a heading, or the start of a table, needs this much under it


def pages_of(spec: Spec, scene: Scene, is_closing: bool) -> list[Page]:
    """A drawing in Python may give a `gap` between blocks, and a `Table` as a block's `table`."""
    if is_closing:  # it is no team's page
        scene = replace(scene, colors=scene.colors._replace(is_chosen=False), logo=None)
    scene = in_colors(replace(scene, on_page=True, scale=1), spec)
    if not scene.shows(spec):
        return []
    if "drawing" in spec:
        return list(call_drawing(scene, "pages", spec["drawing"], scene))
    if not is_closing and any(each.card.get("overrides") for each in scene.cards):
        spec = {**spec, "footer": [f"{HOUSE_LEGEND}.", spec.get("footer")]}
    pages: list[Page] = []
    free = _new_page(pages, spec, scene, is_closing)
    scene = replace(scene, height=free[0].height)
    blocks, gap = spec.get("blocks", ()), spec.get("gap", gap_in(scene))
    waiting = [(p, "heading" in b) for b in blocks for p in measured(scene, [b], free[0].width)]
    while waiting:
        free = free or _new_page(pages, spec, scene, is_closing)
        column = free.pop(0)
        own = _take(waiting, column.height, gap)
        stacked(own, gap).draw(pages[-1].canvas, column)
    return pages


def _new_page(pages: list[Page], spec: Spec, scene: Scene, is_closing: bool) -> list[Rect]:
    """Adds a page, and returns its columns."""
    page = scene.printing.page(scene.text(spec.get("title")))
    if is_closing:
        page = page.with_banner(scene.text(spec.get("subtitle"), ""), scene.colors.ink)
        body = page.body
    else:
        band, body = page.body.cut_top(BAND, gap=13)
        draw_band(page.canvas, band, spec, scene, 12)
    pages.append(page)
    return draw_footer(page.canvas, body, spec, scene).columns(int(spec.get("columns", 1)), GUTTER)


def _take(waiting: list[tuple[Piece, bool]], room: float, gap: float) -> list[Piece]:
    """Take from `waiting`, where each piece says whether it is a heading, what one column holds."""
    taken: list[Piece] = []
    after_heading = False
    while waiting:
        piece, is_heading = waiting[0]
        must = not taken or after_heading
        starts_late = is_heading or piece.least > room
        if starts_late and room < FEWEST_POINTS_LEFT_BEHIND and not must:
            break
        head, tail = cut(piece, room, must=not taken or (after_heading and len(taken) == 1))
        if after_heading and not head.most:
            waiting.insert(0, (taken.pop(), True))
            break
        taken.append(head)
        if tail.most:
            waiting[0] = (tail, False)
            break
        del waiting[0]
        room, after_heading = room - head.least - gap, is_heading
    return taken
