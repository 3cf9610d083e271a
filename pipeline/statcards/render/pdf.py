"""Canvases as PDF. All is placed and measured already, so no engine need lay it out."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from isal import isal_zlib
from pydyf import PDF, Array, Dictionary

from statcards.render import font
from statcards.render.canvas import Box, Canvas, Element, Picture
from statcards.render.fallback_fonts import EM
from statcards.render.font import ASCENT, DESCENT, Face, Glyph, Run
from statcards.render.geometry import Rect, Size
from statcards.render.impose import Tile
from statcards.render.pdf_fonts import (
    add,
    add_fonts,
    add_stream,
    code,
    font_name,
    own_width,
    plain_codes,
)
from statcards.render.pictures import Encoded, pixels
from statcards.render.text import Style, Text

BASELINE = (ASCENT + DESCENT) / 2 / EM  # below the middle of a line, as a browser sets it
LEAN = {"left": 0, "center": 0.5, "right": 1}
CORNER = 0.4477  # a quarter circle's control points, from the corner, in radii
TURNS = {0: "1 0 0 1", 45: ".7071 .7071 -.7071 .7071", 90: "0 1 -1 0", -90: "0 -1 1 0"}

Commands = tuple[str, tuple[Glyph, ...]]  # with the glyphs that were shaped for them


class PageStream(NamedTuple):
    content: bytes  # compressed
    faces: set[Face]
    shaped: set[Glyph]
    pictures: list[Encoded]
    bookmarks: list[str]


def page(paper: Size, tiles: Iterable[tuple[Tile, Canvas]], bookmarks: list[str]) -> PageStream:
    commands = [f"1 0 0 -1 0 {paper.height:.3f} cm\n"]  # y runs down, as on a canvas
    shaped, shown = set[Glyph](), list[Encoded]()
    for tile, canvas in tiles:
        x, y = tile.origin
        commands.append(f"q {TURNS[tile.turn]} {x:.2f} {y:.2f} cm\n")
        drawn = list(map(_element, canvas.elements))
        commands += (*map(itemgetter(0), drawn), "Q\n")
        shaped.update(*filter(None, map(itemgetter(1), drawn)))
        shown += [each.fitted for each in canvas.elements if type(each) is Picture]
    content = "".join(commands)
    faces = {face for face in font.FILES if f"/{face} " in content}
    return PageStream(isal_zlib.compress(content.encode(), 2), faces, shaped, shown, bookmarks)


def file(paper: Size, pages: Sequence[PageStream], title: str, two_sided: bool) -> bytes:
    """Its pages share their fonts and pictures. It has no date."""
    pdf, saved = PDF(), BytesIO()
    faces = {face for each in pages for face in each.faces}
    fonts = add_fonts(pdf, faces, {glyph for each in pages for glyph in each.shaped})
    shown = {picture.digest: picture for each in pages for picture in each.pictures}
    images = {name: _image(pdf, each) for name, each in shown.items()}
    for each in pages:
        own = Dictionary({(name := p.digest): images[name] for p in each.pictures})
        about = Dictionary({"Type": "/Page", "Parent": pdf.pages.reference})
        about["Resources"] = Dictionary({"Font": fonts, "XObject": own})
        about.update(MediaBox=Array([0, 0, *paper]), Contents=add_stream(pdf, each.content))
        pdf.add_page(about)
    _add_bookmarks(pdf, pages)
    pdf.info.update(Title=_string(title), Creator="(statcards)")
    # A viewer's print dialogue starts from these: true size, and turned on the long edge.
    duplex = {"Duplex": "/DuplexFlipLongEdge"} if two_sided else {}
    pdf.catalog["ViewerPreferences"] = Dictionary({"PrintScaling": "/None", **duplex})
    pdf.write(saved)
    return saved.getvalue()


@lru_cache(maxsize=8192)
def _element(element: Element) -> Commands:
    if isinstance(element, Text):
        return _text(element)
    if min(element.rect[2:]) <= 0:
        return "", ()
    return _box(element) if isinstance(element, Box) else _picture(element), ()


def _text(text: Text) -> Commands:
    rect, lines, style, squeeze, lead, is_kerned = text
    size, face, _, align, tracking = style
    whole = "\n".join(lines)
    is_slashed = font.has_slashed_zero(whole)
    is_plain = not (is_kerned or is_slashed) and font.is_plain(whole)
    lean, commands, last = LEAN[align], [_text_start(rect, len(lines), style, squeeze)], 0.0
    shaped: list[Glyph] = []
    for line in lines:
        if not line:
            commands.append("T*")
            continue
        if is_plain and lead <= 0:
            shown, width = f"<{_plain(line, face)}>Tj", font.ems(line, face) if lean else 0
        else:
            runs = font.shaped(line[:lead], "bold", is_kerned, is_slashed)
            runs += font.shaped(line[lead:], face, is_kerned, is_slashed)
            glyphs = [glyph for run in runs for glyph in run.glyphs]
            shown = "".join(_run(run, size) for run in runs) + f"/{face} {size:.2f} Tf"
            width, lead = sum(each.advance for each in glyphs) / EM, max(0, lead - len(line) - 1)
            shaped += glyphs
        if lean:
            back = round((width * size + tracking * len(line)) * lean, 2)
            shown, last = f"{last - back:.2f} 0 Td{shown}", back
        commands.append(f"{shown} T*")
    return " ".join(commands) + " ET\n", tuple(shaped)


@lru_cache(maxsize=8192)
def _text_start(rect: Rect, lines: int, style: Style, squeeze: float) -> str:
    size, face, color, align, tracking = style
    pitch = rect.height / lines
    x, y = rect.x + rect.width * LEAN[align], rect.y + pitch / 2 + size * BASELINE
    return (
        f"BT {_color(color)} rg /{face} {size:.2f} Tf {tracking:.2f} Tc {pitch:.3f} TL "
        f"{squeeze:.4f} 0 0 -1 {x:.2f} {y:.2f} Tm"
    )


@lru_cache(maxsize=16384)
def _plain(line: str, face: Face) -> str:
    return line.translate(plain_codes(face))


@lru_cache(maxsize=4096)
def _run(run: Run, size: float) -> str:
    commands = ""
    for (name, up), glyphs in groupby(run.glyphs, lambda each: (font_name(each), each.up)):
        shown = f"/{name} {size:.2f} Tf[{''.join(map(_placed, glyphs)).replace('><', '')}]TJ"
        commands += f" {up * size / EM:.2f} Ts{shown} 0 Ts" if up else shown
    if run.is_from_the_right or all(len(each.text) == 1 for each in run.glyphs):
        return commands
    # Its glyphs do not spell it, as when a Hindi vowel is drawn before its consonant.
    return f"/Span<</ActualText{_string(run.text)}>>BDC{commands} EMC"


@lru_cache(maxsize=4096)
def _placed(glyph: Glyph) -> str:
    """Its code, between the moves to the left that come before and after it."""
    before, after = -glyph.right, own_width(glyph) + glyph.right - glyph.advance
    return f"{before or ''}<{code(glyph)}>{f'{after} ' if after else ''}"


def _picture(picture: Picture) -> str:
    x, y, width, height = picture.rect
    columns, rows = picture.fitted.size
    scale = (min if picture.is_logo else max)(width / columns, height / rows)
    across, down = columns * scale, rows * scale
    x, y = x + (width - across) / 2, y + (height + down) / 2
    place = f"{across:.2f} 0 0 {-down:.2f} {x:.2f} {y:.2f} cm"
    return f"q {_path(picture.rect, picture.radius)} W n {place} /{picture.fitted.digest} Do Q\n"


def _box(box: Box) -> str:
    rect, fill, stroke, weight, radius, is_turned = box
    if is_turned:
        x, y, width, height = rect
        centred = Rect(-width / 2, -height / 2, width, height)
        upright = _box(box._replace(rect=centred, is_turned=False))
        return f"q {TURNS[45]} {x + width / 2:.2f} {y + height / 2:.2f} cm {upright}Q\n"
    commands = f"{_color(fill)} rg {_filled(rect, radius)}\n" if fill else ""
    if stroke:
        path = _path(rect.inset(weight / 2), radius - weight / 2)
        commands += f"{_color(stroke)} RG {weight:.2f} w {path} S\n"
    return commands


def _filled(rect: Rect, radius: float) -> str:
    """PDFium fills a plain rectangle far quicker than a curved shape, so only the rim is one."""
    middle = rect.inset(radius / 3 + 1)
    hole = middle.inset(0.5)  # they overlap, so that no seam shows
    if not radius or min(hole.width, hole.height) < 2:
        return f"{_path(rect, radius)} f"
    return f"{_path(rect, radius)} {_path(hole, 0)} f* {_path(middle, 0)} f"


def _path(rect: Rect, radius: float) -> str:
    x, y, width, height = rect
    if (radius := min(radius, width / 2, height / 2)) <= 0:
        return f"{x:.2f} {y:.2f} {width:.2f} {height:.2f} re"
    # Six places along each side: its end, a control point, and where the curve meets the straight.
    (x0, x1, x2, x3, x4, x5), (y0, y1, y2, y3, y4, y5) = (
        [f"{at:.2f}" for at in (a, a + near, a + radius, b - radius, b - near, b)]
        for a, b, near in ((x, x + width, radius * CORNER), (y, y + height, radius * CORNER))
    )
    return (
        f"{x2} {y0} m {x3} {y0} l {x4} {y0} {x5} {y1} {x5} {y2} c "
        f"{x5} {y3} l {x5} {y4} {x4} {y5} {x3} {y5} c {x2} {y5} l {x1} {y5} {x0} {y4} {x0} {y3} c "
        f"{x0} {y2} l {x0} {y1} {x1} {y0} {x2} {y0} c h"
    )


@cache
def _color(color: str) -> str:
    return " ".join(f"{part / 255:.4g}" for part in bytes.fromhex(color[1:7]))


def _string(text: str) -> str:
    return f"<feff{font.printable(text).encode('utf-16-be').hex()}>"


def _image(pdf: PDF, fitted: Encoded) -> bytes:
    about = {"Subtype": "/Image", "ColorSpace": "/DeviceRGB", "BitsPerComponent": 8}
    about |= {"Width": fitted.size[0], "Height": fitted.size[1], "Interpolate": "true"}
    if fitted.kind == "jpeg":
        return add_stream(pdf, fitted.data, Filter="/DCTDecode", **about)
    return add_stream(pdf, zlib.compress(pixels(fitted.data)), **about)


def _add_bookmarks(pdf: PDF, pages: Sequence[PageStream]) -> None:
    root, marks = Dictionary({"Type": "/Outlines"}), list[Dictionary]()
    pdf.catalog["Outlines"] = add(pdf, root)
    for page, reference in zip(pages, pdf.page_references, strict=True):
        for title in page.bookmarks:
            mark = Dictionary({"Title": _string(title), "Dest": Array([reference, "/Fit"])})
            mark["Parent"], root["Last"] = root.reference, add(pdf, mark)
            if marks:
                mark["Prev"], marks[-1]["Next"] = marks[-1].reference, mark.reference
            marks.append(mark)
            root.update(First=marks[0].reference, Count=len(marks))
