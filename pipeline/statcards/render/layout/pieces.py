"""Blocks once they are measured, and how they share the room that there is."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from statcards.render.canvas import Canvas
from statcards.render.geometry import Rect

TIGHTEST_GAP = 0.4  # as shares of the usual gap
WIDEST_GAP = 2.5


class Piece(NamedTuple):
    """A block at a known width. It can be drawn at any height from `least` to `most`."""

    least: float
    ideal: float
    most: float
    draw: Callable[[Canvas, Rect], None]
    fit: float = 1  # below 1, its text is smaller than it should be, for want of width
    # For a piece that can run on to another page: the part that fits in a height, and the rest.
    split: Callable[[float], tuple[Piece, Piece]] | None = None
    has_rows: bool = False  # which are kept level with those of a piece beside it

    def height_as(self, whole: Piece, room: float) -> float:
        """Its height when it gives, or grows, as far as `whole` must to take up `room`."""
        if room < whole.least:
            return self.least * max(room, 1) / whole.least
        if room < whole.ideal:
            share = (room - whole.least) / (whole.ideal - whole.least)
            return self.least + (self.ideal - self.least) * share
        share = min(1, (room - whole.ideal) / (whole.most - whole.ideal or 1))
        return self.ideal + (self.most - self.ideal) * share


NOTHING = Piece(0, 0, 0, lambda canvas, rect: None)


def stacked(pieces: Sequence[Piece], gap: float, centred: bool = False) -> Piece:
    """One above another. All give or grow together, each within its own limits."""
    pieces = [each for each in pieces if each.most]
    if not pieces:
        return NOTHING
    space = Piece(gap * TIGHTEST_GAP, gap, gap * (WIDEST_GAP if centred else 1), NOTHING.draw)
    parts = [part for each in pieces for part in (space, each)][1:]
    least, ideal, most = map(sum, [*zip(*parts, strict=True)][:3])
    whole = Piece(least, ideal, most, NOTHING.draw)

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.is_crowded |= rect.height < least - 0.01
        top = rect.y + (max(0, rect.height - most) / 2 if centred else 0)
        for part in parts:
            height = part.height_as(whole, rect.height)
            if part is not space:
                part.draw(canvas, Rect(rect.x, top, rect.width, height))
            top += height

    def split(room: float) -> tuple[Piece, Piece]:
        count = 0
        while count < len(pieces) - 1 and pieces[count].ideal + gap < room:
            room -= pieces[count].ideal + gap
            count += 1
        head, tail = cut(pieces[count], room, must=not count)
        return stacked([*pieces[:count], head], gap), stacked([tail, *pieces[count + 1 :]], gap)

    fit, has_rows = min(each.fit for each in pieces), any(each.has_rows for each in pieces)
    return Piece(least, ideal, most, draw, fit, split, has_rows)


def beside(pieces: Sequence[Piece], widths: list[float], gap: float) -> Piece:
    """Side by side, from one top line."""
    longest = max(pieces, key=lambda each: (each.has_rows, each.ideal))

    def draw(canvas: Canvas, rect: Rect) -> None:
        for each, place in zip(pieces, rect.columns(widths, gap), strict=True):
            height = min(rect.height, each.most)
            if each.has_rows:
                height = min(height, max(each.least, each.height_as(longest, rect.height)))
            each.draw(canvas, place._replace(height=height))

    def split(room: float) -> tuple[Piece, Piece]:
        heads, tails = zip(*(cut(each, room, must=True) for each in pieces), strict=True)
        return beside(heads, widths, gap), beside(tails, widths, gap)

    least, ideal = max(each.least for each in pieces), max(each.ideal for each in pieces)
    # It stops growing before one side would be left with a hole under it.
    sides = [each for each in pieces if each.most and (each is longest or not each.has_rows)]
    most = max(ideal, min((each.most for each in sides), default=0))
    fit, has_rows = min(each.fit for each in pieces), any(each.has_rows for each in pieces)
    return Piece(least, ideal, most, draw, fit, split, has_rows)


def cut(piece: Piece, room: float, must: bool) -> tuple[Piece, Piece]:
    """What goes in `room`, and what is left. With `must`, something goes in even if it is tight."""
    if piece.least <= room:
        return piece, NOTHING
    head, tail = piece.split(room) if piece.split else (piece, NOTHING)
    return (head, tail) if must or head.least <= room else (NOTHING, piece)
