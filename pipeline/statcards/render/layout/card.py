"""A card's two sides: the header, the small print, and the blocks between them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from statcards.cardset.model import UNNAMED_EDITION
from statcards.render.canvas import HOUSE_TAG, Canvas
from statcards.render.colors import GREY, WHITE, Colors, text_on
from statcards.render.font import hangs_low
from statcards.render.footnotes import draw_footnote
from statcards.render.geometry import SAFE, Rect, Size
from statcards.render.layout.blocks import measured
from statcards.render.layout.model import Frame, words_of
from statcards.render.layout.pieces import Piece, cut, stacked
from statcards.render.layout.scene import Scene
from statcards.render.text import LEADING, SMALLEST, Style, paragraph_height, text_width

POKER = Size(180, 252)
BAND, LOW_BAND, BORDER = 46, 36, 6  # on a poker card
MOST_FOOTER_LINES = 4
EDITION_HEIGHT = 7


@cache
def scale_of(size: Size) -> float:
    return max(0.6, min(size.height / POKER.height, size.width / POKER.width / 0.9))


def front_parts(size: Size, frame: Frame) -> tuple[Rect, Rect]:
    """The header's band, and the room for all else."""
    scale = scale_of(size)
    band, body = Rect(0, 0, *size).cut_top(max(27, (frame.header_height or BAND) * scale))
    border = BORDER * scale + 3 if frame.border else 0
    _, body = body.inset(max(SAFE, 9 * scale, border + 1), 0).cut_top(
        (5 if border else 7.5) * scale
    )
    return band, body.cut_bottom(max(SAFE, border))[1]


def back_parts(size: Size, frame: Frame) -> tuple[Rect, Rect]:
    scale = scale_of(size)
    inside = Rect(0, 0, *size).inset(SAFE + 5 * scale)
    return inside.cut_top(max(22, (frame.header_height or 33) * scale), gap=4 * scale)


def body_of(scene: Scene, frame: Frame, room: Rect, centred: bool = True) -> Piece:
    scene = replace(scene, height=room.height)
    return stacked(measured(scene, frame.blocks or (), room.width), scene.gap_of(frame), centred)


def in_colors(scene: Scene, frame: Frame) -> Scene:
    """The scene with the colours that a card or page asks for, in place of its group's."""
    wanted, trim = frame.color, frame.trim
    if wanted is None and trim is None:
        return scene
    if not isinstance(wanted, str | None):
        names = [str(scene.value(name)).casefold() for name in ("group", "group.code")]
        wanted = next((c for group, c in wanted.items() if str(group).casefold() in names), None)
    if wanted not in ("pale", "trim"):
        declared = scene.color(wanted, scene.colors.main)
        if declared != scene.colors.main and not scene.colors.is_chosen:
            scene = replace(scene, colors=Colors.of(declared))
        wanted = None
    # Under a pale header, `main` is still the colour that it is a tint of.
    own = scene.colors
    if own.is_chosen and trim not in ("main", "pale"):
        trim = None
    colors = own._replace(main=scene.color(wanted, own.main), trim=scene.color(trim, own.trim))
    return replace(scene, colors=colors._replace(header="") if wanted else colors)


def group_cards(frame: Frame, scene: Scene) -> Iterator[Canvas]:
    """A card about a whole group. What it cannot hold runs on to more."""
    _, room = front_parts(scene.printing.grid.card, frame)
    colored = in_colors(scene, frame)
    footer = footer_of(colored, frame, room.width)[2]
    height = room.height - (footer + scene.gap if footer else 0)
    rest = body_of(colored, frame, room, centred=False)
    while True:
        own, rest = cut(rest, height, must=True)
        draw_front(canvas := scene.printing.card(), frame, scene, own)
        yield canvas
        if not rest.most:
            return


def draw_front(canvas: Canvas, frame: Frame, scene: Scene, body: Piece | None = None) -> None:
    scene = in_colors(scene, frame)
    band, room = front_parts(canvas.size, frame)
    if frame.border:
        inside = canvas.rect.inset(BORDER * scene.scale)
        canvas.box(canvas.rect, scene.colors.main)
        canvas.box(inside.cut_top(band.height - inside.y)[1], WHITE, radius=3)
        if canvas.ink_saver:
            canvas.box(inside.inset(-2), stroke=scene.colors.ink, weight=1.5, radius=4)
    draw_band(canvas, band, frame, scene, room.x)
    body = body or body_of(scene, frame, room)
    room = draw_footer(canvas, room, frame, scene)
    card = scene.subject.card
    tags = Rect(room.x, band.bottom - 2.5, room.width, EDITION_HEIGHT)
    if card.get("overrides") and not frame.notes:
        tag, tags = tags.cut_right(HOUSE_TAG.width, gap=2)
        canvas.house_tag(tag.x, band.bottom - HOUSE_TAG.height / 2 - 1)
    if card["id"]:
        _draw_edition(canvas, tags, scene)
    if not frame.notes:
        body.draw(canvas, room)
        return
    most = max(8, min(23 * scene.scale, room.height - body.least - 2))
    brief = scene.text(words_of(frame.notes), "") if isinstance(frame.notes, str) else ""
    body.draw(canvas, draw_footnote(canvas, room, card, most, brief))


def _draw_edition(canvas: Canvas, room: Rect, scene: Scene) -> None:
    """A tab on the header's edge, where it takes no room. A diff draws with no edition."""
    edition = scene.printing.editions.of(scene.subject.card).edition
    if scene.printing.cardset.edition and edition != UNNAMED_EDITION:
        text = edition if "edition" in str(edition).lower() else f"Edition: {edition}"
        style = Style(SMALLEST, align="center")
        tab = room.cut_right(min(text_width(text, style) + 6, room.width))[0]
        canvas.box(tab, WHITE, stroke=scene.colors.ink, weight=0.4, radius=2, saver="keep")
        canvas.text(tab.inset(2, 0), text, style)


def draw_back(canvas: Canvas, frame: Frame, scene: Scene) -> None:
    """Within a white margin, which hides it when the two sides are not quite in line."""
    scene = in_colors(scene, frame)
    canvas.box(canvas.rect.inset(SAFE), stroke=scene.colors.ink, weight=1.25, radius=5)
    names, room = back_parts(canvas.size, frame)
    if frame.pictures:
        if scene.photo and scene.logo:
            place, names = names.cut_right(min(names.height, names.width / 6), gap=3)
            canvas.logo(place, scene.logo, scene.colors.ink)
        names = _draw_picture(canvas, names, replace(scene, logo=None) if scene.photo else scene)
    _draw_names(
        canvas, names, replace(frame, align=frame.align or "center"), scene, scene.colors.ink
    )
    body_of(scene, frame, room).draw(canvas, draw_footer(canvas, room, frame, scene))


def draw_band(canvas: Canvas, band: Rect, frame: Frame, scene: Scene, margin: float) -> None:
    """The coloured header of a card or a page, with its title, subtitle and badge."""
    colors = scene.colors
    if not frame.border:
        canvas.box(band, colors.header or colors.main)
        canvas.box(Rect(band.x, band.bottom, band.width, 2.5 * scene.scale), colors.trim)
    is_white = canvas.ink_saver or (colors.header and not frame.border)
    ink = colors.ink if is_white else text_on(colors.main)
    if canvas.ink_saver:
        canvas.hline(band.x + margin, band.bottom, band.width - 2 * margin, ink, 1.25)
    words = band.inset(margin, 0).cut_top(SAFE - 1)[1].cut_bottom(band.height / 10)[1]
    if frame.pictures:
        words = _draw_picture(canvas, words, scene)
    if frame.emblem:
        place, words = words.cut_left(words.height, gap=6 * scene.scale)
        canvas.box(place, WHITE, radius=4)
        inside = place.inset(2 * scene.scale)
        scene.drawing(frame.emblem)(canvas, inside, scene, ())
    badge = scene.field(frame.badge) if frame.badge else None
    if badge and badge.text not in ("", "–"):
        place, words = words.cut_right(words.height * (1 if scene.on_page else 0.95), gap=5)
        place = place.inset(0, (place.height - place.width) / 2)
        radius = place.width / (2 if scene.on_page or frame.border else 6)
        canvas.box(place, WHITE, stroke=ink if is_white else None, radius=radius)
        style = Style(
            place.height * (0.62 if scene.on_page else 0.52), "bold", colors.ink, "center"
        )
        canvas.text(place.inset(place.width / 9, place.height / 6), badge.text + badge.mark, style)
        canvas.shows(place, *badge.ratings)
        if scene.on_page and badge.value.label:
            about, words = words.cut_right(100, gap=8)
            label, note = about.cut_right(3)[1].cut_top(19)
            canvas.text(label, badge.label.upper(), Style(11, "bold", ink, "right", 0.5))
            canvas.paragraph(
                note, scene.text(badge.value.note), Style(7.5, "regular", ink, "right")
            )
    _draw_names(canvas, words, frame, scene, ink)


def _draw_picture(canvas: Canvas, rect: Rect, scene: Scene) -> Rect:
    """The photograph with the logo at its corner, or either alone. Returns the room left."""
    if not (scene.photo or scene.logo):
        return rect
    side = min(rect.height, rect.width / 5)
    place, rest = rect.cut_left(side * (0.9 if scene.photo else 1), gap=5 * scene.scale)
    if scene.photo:
        canvas.photo(place, scene.photo, radius=2)
        place = Rect(rest.x - side * 0.48, place.bottom - side * 0.38, side * 0.42, side * 0.42)
    else:
        place = place.inset(0, (place.height - side) / 2)
    if scene.logo:
        canvas.logo(place, scene.logo, scene.colors.ink)
    return rest


def _draw_names(canvas: Canvas, rect: Rect, frame: Frame, scene: Scene, ink: str) -> None:
    align, subtitle = frame.align or "left", scene.text(frame.subtitle, "").strip()
    if subtitle:
        under, rect = rect.cut_bottom(max(7, rect.height * 0.3))
        style = Style(under.height * 0.78, color=ink, align=align)
        if align == "center":
            subtitle = subtitle.upper()
            style = style._replace(
                face="bold", tracking=0.9 * scene.scale if len(subtitle) < 26 else 0
            )
        canvas.text(under, subtitle, style)
    size = min(rect.height * 0.82, 26 if scene.on_page else 22 * scene.scale)
    if hangs_low(title := scene.text(frame.title)):
        rect, size = rect.cut_bottom(size / 5)[1], size * 0.85
    canvas.text(rect, title, Style(size, "bold", ink, align))


def footer_of(scene: Scene, frame: Frame, width: float) -> tuple[str, Style, float]:
    """The small print's text, its style and its height."""
    text = scene.text(frame.footer).strip()
    style = Style(7 * scene.scale, color=GREY, align="left" if scene.on_page else "center")
    if paragraph_height(text, width, style) > 7 * LEADING * scene.scale and not scene.on_page:
        style = style._replace(size=SMALLEST)
    lines = 2 * MOST_FOOTER_LINES if scene.on_page else MOST_FOOTER_LINES
    most = lines * max(style.size, SMALLEST) * LEADING
    return text, style, min(paragraph_height(text, width, style), most)


def draw_footer(canvas: Canvas, room: Rect, frame: Frame, scene: Scene) -> Rect:
    """Returns the room that is left."""
    text, style, height = footer_of(scene, frame, room.width)
    if not text:
        return room
    place, room = room.cut_bottom(height, gap=scene.gap * 0.6)
    canvas.paragraph(place, text, style)
    ratings = scene.subject.kind.ratings_in(frame.footer)
    canvas.shows(place, *(each for each in ratings if not canvas.place_of(each)))
    return room
