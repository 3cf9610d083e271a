"""Canvases as PDF. All is placed and measured already, so no engine need lay it out."""

from __future__ import annotations

import zlib
from codecs import utf_16_be_encode
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple

from pydyf import PDF, Array, Dictionary, Stream

from statcards.render import font, scripts
from statcards.render.canvas import Box, Canvas, Element, Picture
from statcards.render.geometry import Rect, Size
from statcards.render.impose import Tile
from statcards.render.pictures import Encoded, pixels
from statcards.render.scripts import ASCENT, DESCENT, EM
from statcards.render.text import Style, Text

BASELINE = (ASCENT + DESCENT) / 2 / EM  # below the middle of a line, as a browser sets it
LENT = "-borrowed"
FONTS = {face + lent: face for face in font.FILES for lent in ("", LENT)}
LEAN = {"left": 0, "center": 0.5, "right": 1}
CORNER = 0.4477  # a quarter circle's control points, from the corner, in radii
TURNS = {0: "1 0 0 1", 45: ".7071 .7071 -.7071 .7071", 90: "0 1 -1 0", -90: "0 -1 1 0"}
TO_UNICODE = (
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Adobe-Identity-UCS "
    "def /CMapType 2 def 1 begincodespacerange <0000> <ffff> endcodespacerange\n{}"
    "endcmap CMapName currentdict /CMap defineresource pop end end"
)


class PageStream(NamedTuple):
    content: bytes  # compressed
    fonts: set[str]
    letters: str
    pictures: list[Encoded]
    bookmarks: list[str]


def page(
    paper: Size, tiles: Iterable[tuple[Tile, Canvas]], letters: str, bookmarks: list[str]
) -> PageStream:
    commands = [f"1 0 0 -1 0 {paper.height:.3f} cm\n"]  # y runs down, as on a canvas
    shown: list[Encoded] = []
    for tile, canvas in tiles:
        x, y = tile.origin
        commands.append(f"q {TURNS[tile.turn]} {x:.2f} {y:.2f} cm\n")
        commands += (*map(_element, canvas.elements), "Q\n")
        shown += [each.fitted for each in canvas.elements if type(each) is Picture]
    content = "".join(commands)
    fonts = {name for name in FONTS if f"/{name} " in content}
    return PageStream(zlib.compress(content.encode(), 1), fonts, letters, shown, bookmarks)


def file(paper: Size, pages: Sequence[PageStream], title: str, two_sided: bool) -> bytes:
    """Its pages share their fonts and pictures. It has no date."""
    pdf, saved = PDF(), BytesIO()
    letters = set("".join(each.letters for each in pages))
    used = sorted({name for each in pages for name in each.fonts})
    fonts = Dictionary({name: _font(pdf, name, letters) for name in used})
    shown = {picture.digest: picture for each in pages for picture in each.pictures}
    images = {name: _image(pdf, each) for name, each in shown.items()}
    for each in pages:
        own = Dictionary({(name := p.digest): images[name] for p in each.pictures})
        about = Dictionary({"Type": "/Page", "Parent": pdf.pages.reference})
        about["Resources"] = Dictionary({"Font": fonts, "XObject": own})
        about.update(MediaBox=Array([0, 0, *paper]), Contents=_stream(pdf, each.content))
        pdf.add_page(about)
    _add_bookmarks(pdf, pages)
    pdf.info.update(Title=_string(title), Creator="(statcards)")
    # A viewer's print dialogue starts from these: true size, and turned on the long edge.
    duplex = {"Duplex": "/DuplexFlipLongEdge"} if two_sided else {}
    pdf.catalog["ViewerPreferences"] = Dictionary({"PrintScaling": "/None", **duplex})
    pdf.write(saved)
    return saved.getvalue()


@lru_cache(maxsize=8192)
def _element(element: Element) -> str:
    if isinstance(element, Text):
        return _text(element)
    if min(element.rect[2:]) <= 0:
        return ""
    return _box(element) if isinstance(element, Box) else _picture(element)


def _text(text: Text) -> str:
    rect, lines, style, squeeze, lead, is_kerned = text
    size, face, _, align, tracking = style
    lent = font.borrowed("\n".join(lines), face == "bold")
    lean, commands, last = LEAN[align], [_text_start(rect, len(lines), style, squeeze)], 0.0
    for line in lines:
        if not line:
            commands.append("T*")
            continue
        if lent or lead > 0 or is_kerned:
            shown, width = _mixed_line(line, text, max(lead, 0), lent)
            lead -= len(line) + 1
        else:
            shown, width = f"<{_codes(line)}>Tj", font.ems(line, face) if lean else 0
        if lean:
            back = round((width * size + tracking * len(line)) * lean, 2)
            shown, last = f"{last - back:.2f} 0 Td{shown}", back
        commands.append(f"{shown} T*")
    return " ".join(commands) + " ET\n"


@lru_cache(maxsize=8192)
def _text_start(rect: Rect, lines: int, style: Style, squeeze: float) -> str:
    size, face, color, align, tracking = style
    pitch = rect.height / lines
    x, y = rect.x + rect.width * LEAN[align], rect.y + pitch / 2 + size * BASELINE
    return (
        f"BT {_color(color)} rg /{face} {size:.2f} Tf {tracking:.2f} Tc {pitch:.3f} TL "
        f"{squeeze:.4f} 0 0 -1 {x:.2f} {y:.2f} Tm"
    )


def _mixed_line(line: str, text: Text, lead: int, lent: set[str]) -> tuple[str, float]:
    """One that changes its font or is kerned, and its width in ems."""
    (size, usual, *_), commands, width = text.style, "", 0.0
    faces: tuple[font.Face, ...] = ("bold", usual)
    for words, face in zip((line[:lead], line[lead:]), faces, strict=True):
        for is_lent, letters in groupby(words, lent.__contains__):
            run = "".join(letters)
            moves = font.kerning(run, face) if text.is_kerned and not is_lent else []
            pairs = zip(run, moves, strict=False)
            codes = "".join([_codes(c) + (f">{-by}<" if by else "") for c, by in pairs])
            commands += (
                f"/{face}{LENT * is_lent} {size:.2f} Tf[<{codes}{_codes(run[len(moves) :])}>]TJ"
            )
            width += font.ems(run, face) + sum(moves) / EM
    return f"{commands}/{usual} {size:.2f} Tf", width


@lru_cache(maxsize=16384)
def _codes(text: str) -> str:
    """A letter's code in the PDF is its code in Unicode. One that needs more bytes is lacking."""
    codes = utf_16_be_encode(text)[0]
    if len(codes) > 2 * len(text):
        return _codes("".join(min(each, font.LAST_CODE) for each in text))
    return codes.hex()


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
    commands = f"{_color(fill)} rg {_path(rect, radius)} f\n" if fill else ""
    if stroke:
        path = _path(rect.inset(weight / 2), radius - weight / 2)
        commands += f"{_color(stroke)} RG {weight:.2f} w {path} S\n"
    return commands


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


def _add(pdf: PDF, item: Any) -> Any:
    pdf.add_object(item)
    return item.reference


def _stream(pdf: PDF, compressed: bytes, **about: object) -> Any:
    return _add(pdf, Stream([compressed], {"Filter": "/FlateDecode", **about}))


_compressed_font = lru_cache(maxsize=8)(zlib.compress)


def _font(pdf: PDF, key: str, letters: set[str]) -> Any:
    """A letter that the font lacks is printed as a box."""
    face = FONTS[key]
    file, name, glyphs = font.file(face), f"{font.NAME}-{font.FILES[face]}", font.glyphs(face)
    if key.endswith(LENT):
        file = font.borrowed_file(font.borrowed("".join(letters), face == "bold") | {"0"}, face)
        name, glyphs = f"Borrowed-{zlib.crc32(file):X}", scripts.glyphs(file)
    codes = sorted({ord(min(each, font.LAST_CODE)) for each in letters})
    numbers, widths, meanings = bytearray(2 * max(codes, default=0) + 2), Array(), ""
    for code in codes:
        number, width = glyphs.get(chr(code), (0, font.UNKNOWN_WIDTH))
        numbers[2 * code : 2 * code + 2] = number.to_bytes(2)
        widths += [code, code, round(width * EM)]
        meanings += f"1 beginbfchar <{code:04x}> <{code:04x}> endbfchar\n"
    about = {"Type": "/FontDescriptor", "FontName": f"/{name}", "Flags": 4, "ItalicAngle": 0}
    about |= {"Ascent": ASCENT, "Descent": DESCENT, "CapHeight": 698, "StemV": 80}
    about["FontBBox"] = Array([-EM // 4, DESCENT, EM * 5 // 4, ASCENT])
    about["FontFile2"] = _stream(pdf, _compressed_font(file), Length1=len(file))
    named = {"Type": "/Font", "BaseFont": f"/{name}"}
    inner = Dictionary(named | {"Subtype": "/CIDFontType2"})
    inner["CIDSystemInfo"] = "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>"
    inner["FontDescriptor"] = _add(pdf, Dictionary(about))
    inner["W"] = widths
    inner["CIDToGIDMap"] = _stream(pdf, zlib.compress(numbers))
    outer = Dictionary(named | {"Subtype": "/Type0", "Encoding": "/Identity-H"})
    outer["DescendantFonts"] = Array([_add(pdf, inner)])
    outer["ToUnicode"] = _stream(pdf, zlib.compress(TO_UNICODE.format(meanings).encode()))
    return _add(pdf, outer)


def _image(pdf: PDF, fitted: Encoded) -> Any:
    about = {"Subtype": "/Image", "ColorSpace": "/DeviceRGB", "BitsPerComponent": 8}
    about |= {"Width": fitted.size[0], "Height": fitted.size[1], "Interpolate": "true"}
    if fitted.kind == "jpeg":
        return _stream(pdf, fitted.data, Filter="/DCTDecode", **about)
    return _stream(pdf, zlib.compress(pixels(fitted.data)), **about)


def _add_bookmarks(pdf: PDF, pages: Sequence[PageStream]) -> None:
    root, marks = Dictionary({"Type": "/Outlines"}), list[Any]()
    pdf.catalog["Outlines"] = _add(pdf, root)
    for page, reference in zip(pages, pdf.page_references, strict=True):
        for title in page.bookmarks:
            mark = Dictionary({"Title": _string(title), "Dest": Array([reference, "/Fit"])})
            mark["Parent"], root["Last"] = root.reference, _add(pdf, mark)
            if marks:
                mark["Prev"], marks[-1]["Next"] = marks[-1].reference, mark.reference
            marks.append(mark)
            root.update(First=marks[0].reference, Count=len(marks))
