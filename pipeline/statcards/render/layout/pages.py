"""Whole pages of blocks. They close up to fit one page if they can, and run on if they cannot."""

from __future__ import annotations

from dataclasses import replace

from statcards.render.canvas import Canvas
from statcards.render.footnotes import HOUSE_LEGEND
from statcards.render.geometry import Rect
from statcards.render.layout.blocks import measured
from statcards.render.layout.card import body_of, draw_band, draw_footer, in_colors
from statcards.render.layout.model import Frame, Sentence
from statcards.render.layout.pieces import Piece, cut, stacked
from statcards.render.layout.scene import Scene
from statcards.render.page import Page

BAND, GUTTER = 55, 16
FEWEST_POINTS_LEFT_BEHIND = 70  # a heading, or the start of a table, needs this much under it
SCALES = [1 - step * 0.04 for step in range(11)]  # those that `one_page` tries

Column = list[Piece]


def pages_of(frame: Frame, scene: Scene, is_closing: bool) -> list[Page]:
    if is_closing:  # it is no team's page
        scene = replace(scene, colors=scene.colors._replace(is_chosen=False), logo=None)
    scene = in_colors(replace(scene, on_page=True, scale=1), frame)
    if not scene.holds(frame.when):
        return []
    if not is_closing and any(each.card.get("overrides") for each in scene.cards):
        frame = replace(frame, footer=(Sentence(f"{HOUSE_LEGEND}."), *frame.footer))
    pages: list[Page] = []
    free = _new_page(pages, frame, scene, is_closing)
    for scale in SCALES if frame.one_page else [1]:
        scaled = replace(scene, scale=scale, height=free[0].height)
        if len(columns := _columns(frame, scaled, free[0])) <= len(free):
            break
    for column in columns:
        free = free or _new_page(pages, frame, scene, is_closing)
        stacked(column, scaled.gap_of(frame)).draw(pages[-1].canvas, free.pop(0))
    return pages


def draw_header(canvas: Canvas, rect: Rect, frame: Frame, scene: Scene) -> None:
    """The strip above a page of cards."""
    scene = in_colors(replace(scene, on_page=True, scale=1), frame)
    room = draw_footer(canvas, rect, frame, scene)
    body_of(scene, frame, room, centred=False).draw(canvas, room)


def _new_page(pages: list[Page], frame: Frame, scene: Scene, is_closing: bool) -> list[Rect]:
    """Adds a page, and returns its columns."""
    page = scene.printing.page(scene.text(frame.title))
    if is_closing:
        page = page.with_banner(scene.text(frame.subtitle, ""), scene.colors.ink)
        body = page.body
    else:
        band, body = page.body.cut_top(BAND, gap=13)
        draw_band(page.canvas, band, frame, scene, 12)
    pages.append(page)
    return draw_footer(page.canvas, body, frame, scene).columns(frame.columns, GUTTER)


def _columns(frame: Frame, scene: Scene, room: Rect) -> list[Column]:
    """The blocks, dealt into as many columns of this size as they need."""
    waiting = [
        (piece, block.kind == "heading")
        for block in frame.blocks or ()
        for piece in measured(scene, [block], room.width)
    ]
    columns = []
    while waiting:
        columns.append(_take(waiting, room.height, scene.gap_of(frame)))
    return columns


def _take(waiting: list[tuple[Piece, bool]], room: float, gap: float) -> Column:
    """Take from `waiting`, where each piece says whether it is a heading, what one column holds."""
    taken: Column = []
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
