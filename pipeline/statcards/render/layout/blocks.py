"""From a list of blocks to measured pieces, and the blocks that hold words or other blocks."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from statcards.render.canvas import Canvas
from statcards.render.colors import GREY, INK, Colors, text_on
from statcards.render.geometry import Rect
from statcards.render.layout import figures, tables
from statcards.render.layout.pieces import NOTHING, Piece, beside, stacked
from statcards.render.layout.scene import Scene, Spec, call_drawing
from statcards.render.text import SMALLEST, Style, paragraph_height

WIDEST_PHOTO = 1.2  # against its height: a wider one would lose the face


def gap_in(scene: Scene) -> float:
    return 9 if scene.on_page else 5 * scene.scale


def measured(scene: Scene, blocks: Sequence[Spec], width: float) -> list[Piece]:
    """The blocks that show, each measured at this width."""
    pieces = (_piece(scene, spec, max(width, 12)) for spec in blocks if scene.shows(spec))
    return [each for each in pieces if each.most]


def _piece(scene: Scene, spec: Spec, width: float) -> Piece:
    piece = BLOCKS[next(filter(BLOCKS.__contains__, spec))](scene, spec, width)
    if "height" not in spec or not piece.most:
        return piece
    height = max(piece.least, spec["height"] * scene.scale)
    return piece._replace(ideal=height, most=height)


def _text(scene: Scene, spec: Spec, width: float) -> Piece:
    text, lead = scene.text(spec["text"]), scene.text(spec.get("lead"))
    if not (text.strip() or lead):
        return NOTHING
    fill, look = scene.color(spec.get("fill"), ""), spec.get("style")
    ratings = scene.ratings_in(spec["text"])
    text += scene.subject.mark(*ratings) * (not scene.on_page)
    style = Style(
        max(SMALLEST, spec.get("size", 9.5 if scene.on_page else 8) * scene.scale),
        look if look in ("bold", "italic") else "regular",
        scene.color(spec.get("color"), text_on(fill) if fill else GREY if look == "quiet" else INK),
        spec.get("align", "left" if scene.on_page else "center"),
    )
    pad = style.size * 0.25 * bool(fill)
    ideal, least = (
        paragraph_height(text, max(width - 4 * pad, 6), each, lead) + 2 * pad
        for each in (style, style if scene.on_page else style._replace(size=SMALLEST))
    )

    def draw(canvas: Canvas, rect: Rect) -> None:
        canvas.shows(rect, *ratings)
        canvas.box(rect, fill or None, radius=2, saver="outline")
        inner = rect.inset(2 * pad, pad + max(0, rect.height - ideal) / 2)
        canvas.paragraph(inner, text, style, lead=lead)

    return Piece(least, ideal, ideal, draw)


def _heading(scene: Scene, spec: Spec, width: float) -> Piece:
    """On a page, a title over a rule or on a band of `fill`. On a card, a small band."""
    text, color = scene.text(spec["heading"]), scene.color(spec.get("color"), scene.colors.ink)

    def draw(canvas: Canvas, rect: Rect) -> None:
        if scene.on_page and (fill := scene.color(spec.get("fill"), "")):
            canvas.box(rect, fill, radius=3, saver="outline")
            left, right = rect.inset(10, 1).columns(2)
            style = Style(rect.height * 0.6, "bold", text_on(fill), tracking=1)
            canvas.text(left if "note" in spec else rect.inset(10, 1), text.upper(), style)
            small = Style(7 + rect.height / 10, color=style.color, align="right")
            canvas.text(right, scene.text(spec.get("note")), small)
        elif scene.on_page:
            canvas.text(rect, scene.text(spec.get("note")), Style(8, color=GREY, align="right"))
            canvas.text(rect, text, Style(12, "bold", color))
            canvas.hline(rect.x, rect.bottom, rect.width, color, 0.75)
        else:
            canvas.box(rect, color, radius=2, saver="outline")
            style = Style(6.5, "bold", text_on(color), "center", 0.4)
            canvas.text(rect.inset(2, 0), text.upper(), style)

    least = 14 if "fill" in spec else 18
    return Piece(least, 18, 18, draw) if scene.on_page else Piece(8, 11, 11, draw)


def _space(scene: Scene, spec: Spec, width: float) -> Piece:
    return NOTHING._replace(ideal=spec["space"] * scene.scale, most=spec["space"] * scene.scale)


def _picture(scene: Scene, spec: Spec, width: float) -> Piece:
    is_logo = spec["picture"] == "logo"
    if not (data := scene.logo if is_logo else scene.photo):
        return NOTHING

    def draw(canvas: Canvas, rect: Rect) -> None:
        if is_logo:
            canvas.logo(rect, data, scene.colors.ink)
        else:
            spare = max(0, rect.width - rect.height * WIDEST_PHOTO)
            canvas.photo(rect.inset(spare / 2, 0), data, radius=3)

    return Piece(20, 70 * scene.scale, max(20, scene.height), draw)


def _stack(scene: Scene, spec: Spec, width: float) -> Piece:
    return stacked(measured(scene, spec["stack"], width), gap_in(scene))


def _side_by_side(scene: Scene, spec: Spec, width: float) -> Piece:
    """A block with nothing to show leaves its room to the others."""
    blocks, gap = list(spec["side_by_side"]), gap_in(scene)
    while blocks:
        shares = [float(each.get("width", 1)) for each in blocks]
        places = Rect(0, 0, width, 0).columns(shares, gap)
        found = [measured(scene, [b], p.width) for b, p in zip(blocks, places, strict=True)]
        if all(found):
            return beside([each[0] for each in found], shares, gap)
        blocks = [block for block, each in zip(blocks, found, strict=True) if each]
    return NOTHING


def _drawing(scene: Scene, spec: Spec, width: float) -> Piece:
    def draw(canvas: Canvas, rect: Rect) -> None:
        fields = scene.fields(spec.get("with"))
        canvas.shows(rect, *(rating for each in fields for rating in each.ratings))
        call_drawing(scene, "block", spec["drawing"], canvas, rect, scene, fields)

    # With no height of its own, it takes what the other blocks leave.
    height = spec.get("height", 100) * scene.scale
    return Piece(height * 0.7, height, max(height, scene.height), draw)


def in_colors(scene: Scene, spec: Spec) -> Scene:
    """The scene with the colours that a card or page asks for, in place of its group's."""
    if "color" not in spec and "trim" not in spec:
        return scene
    wanted = spec.get("color")
    if isinstance(wanted, dict):
        names = [str(scene.value(name)).casefold() for name in ("group", "group.code")]
        wanted = next((c for group, c in wanted.items() if str(group).casefold() in names), None)
    if wanted not in ("pale", "trim"):
        declared = scene.color(wanted, scene.colors.main)
        if declared != scene.colors.main and not scene.colors.is_chosen:
            scene = replace(scene, colors=Colors.of(declared))
        wanted = None
    # Under a pale header, `main` is still the colour that it is a tint of.
    own, trim = scene.colors, spec.get("trim")
    if own.is_chosen and trim not in ("main", "pale"):
        trim = None
    colors = own._replace(main=scene.color(wanted, own.main), trim=scene.color(trim, own.trim))
    return replace(scene, colors=colors._replace(header="") if wanted else colors)


BLOCKS: dict[str, Callable[[Scene, Spec, float], Piece]] = {
    "big": figures.tiles,
    "grid": figures.tiles,
    "rows": figures.rows,
    "bars": figures.rows,
    "strip": figures.strip,
    "stats": figures.stats,
    "chart": figures.chart,
    "roster": tables.roster,
    "table": tables.table,
    "form": tables.form,
    "text": _text,
    "heading": _heading,
    "picture": _picture,
    "space": _space,
    "stack": _stack,
    "side_by_side": _side_by_side,
    "drawing": _drawing,
}
