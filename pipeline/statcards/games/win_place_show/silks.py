"""Racing colours: a horse's silks, which follow from its name, and its saddlecloth."""

from __future__ import annotations

import zlib
from collections.abc import Sequence

from statcards.games.win_place_show.card import as_horse
from statcards.render.canvas import Canvas
from statcards.render.colors import INK, WHITE, tint
from statcards.render.geometry import Rect
from statcards.render.layout.scene import Field, Scene
from statcards.render.text import Style

# Each pair is a dark and a light, so that the pattern shows in greyscale too.
_DARK = ("#b3172b", "#17418f", "#1a1a1a", "#5b2a86", "#0f7a4a", "#7a2038", "#0b6b7d", "#b8480a")
_LIGHT = (WHITE, "#ffd83d", "#a9d6f5", "#f9b9cf")
# Marks on the body of the jacket, in hundredths: left, top, width, height and corner radius.
_PATTERNS = (
    ((0, 22, 100, 16, 0), (0, 56, 100, 16, 0)),
    ((18, 0, 20, 100, 0), (62, 0, 20, 100, 0)),
    ((0, 0, 50, 50, 0), (50, 50, 50, 50, 0)),
    ((50, 0, 50, 100, 0),),
    ((18, 24, 64, 48, 32),),
    ((0, 34, 100, 28, 0),),
    ((36, 0, 28, 100, 0), (0, 34, 100, 21, 0)),
    tuple((*spot, 28, 21, 14) for spot in ((12, 14), (60, 14), (36, 40), (12, 66), (60, 66))),
)
# The usual North American cloths for gates 1 to 6, and the colours of their numbers.
_CLOTHS = ("#c8102e", WHITE, "#1747a6", "#ffd21f", "#0f7a3d", INK)
_NUMBERS = (WHITE, INK, WHITE, INK, WHITE, "#ffd21f")


def draw_silks(canvas: Canvas, rect: Rect, scene: Scene, fields: Sequence[Field] = ()) -> None:
    """A jacket, in the largest square that fits."""
    side = min(rect.width, rect.height)
    rect = rect.inset((rect.width - side) / 2, (rect.height - side) / 2)
    lot = zlib.crc32(scene.subject.card["name"].encode(errors="replace"))
    main, mark = _DARK[lot % len(_DARK)], _LIGHT[(lot >> 8) % len(_LIGHT)]
    if canvas.ink_saver:
        main, mark = WHITE, tint(main, 0.5)
    elif (lot >> 12) % 3 == 0:
        main, mark = mark, main
    sleeves, cuffs = (mark, main) if (lot >> 16) % 2 and not canvas.ink_saver else (main, mark)

    def piece(fill: str, *place: float, radius: float = 0) -> None:
        corner = radius * rect.width / 100
        canvas.box(_part(rect, *place), fill, stroke=INK, weight=0.5, radius=corner, saver="keep")

    piece(cuffs, 38, 9, 24, 14, radius=3)
    piece(sleeves, 5, 17, 90, 30, radius=15)
    for left, outer_edge in ((5, 0), (77, 1)):
        piece(cuffs, left + 2, 70, 14, 11, radius=1)
        arm = _part(rect, left, 33, 18, 41)
        canvas.box(arm, sleeves, saver="keep")
        canvas.vline(arm.x + 0.25 + outer_edge * (arm.width - 0.5), arm.y, arm.height, INK)
        canvas.hline(arm.x, arm.bottom, arm.width, INK)
    body = _part(rect, 23, 17, 54, 72)
    canvas.box(body, main, saver="keep")
    for *place, radius in _PATTERNS[(lot >> 20) % len(_PATTERNS)]:
        canvas.box(_part(body, *place), mark, radius=radius * body.width / 100, saver="keep")
    canvas.box(body, stroke=INK, weight=0.5)


def _part(whole: Rect, *hundredths: float) -> Rect:
    x, y, width, height = (each / 100 for each in hundredths)
    left, top, across, down = whole
    return Rect(left + x * across, top + y * down, width * across, height * down)


def draw_saddlecloth(canvas: Canvas, rect: Rect, scene: Scene, _: Sequence[Field] = ()) -> None:
    if not (gate := as_horse(scene.subject.card).get("gate")):  # it is in no race
        return
    rect = rect.inset(max(0, rect.width - 22) / 2, 0)
    cloth, figure = _CLOTHS[gate - 1], _NUMBERS[gate - 1]
    canvas.shows(rect, "gate", "jockey")
    canvas.box(rect, cloth, stroke=INK, weight=0.6, radius=2)
    canvas.text(rect, str(gate), Style(rect.height * 0.72, "bold", figure, "center"))
