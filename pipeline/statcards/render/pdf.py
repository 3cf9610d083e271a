"""Canvases as PDF. All is placed and measured already, so no engine need lay it out."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple

from pydyf import PDF, Array, Dictionary, Stream

from statcards.render import font, pictures
from statcards.render.canvas import Box, Canvas, Element, Picture
from statcards.render.geometry import Rect, Size
from statcards.render.impose import Tile
from statcards.render.scripts import ASCENT, DESCENT, EM
from statcards.render.text import Text

BASELINE = (ASCENT + DESCENT) / 2 / EM  # below the middle of a line, as a browser sets it
LEAN = {"left": 0, "center": 0.5, "right": 1}
CORNER = 0.4477  # a quarter circle's control points, from the corner, in radii
TURNS = {0: "1 0 0 1", 45: ".7071 .7071 -.7071 .7071", 90: "0 1 -1 0", -90: "0 -1 1 0"}
TO_UNICODE = (
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Adobe-Identity-UCS "
    "def /CMapType 2 def 1 begincodespacerange <0000> <ffff> endcodespacerange\n{}"
    "endcmap CMapName currentdict /CMap defineresource pop end end"
)


class PdfPage(NamedTuple):
    content: bytes  # compressed
    pictures: list[Picture]
    bookmarks: list[str]


class _Codes(dict[int, str]):
    """The letters of one font, numbered as they are first met. For `str.translate`."""

    def __missing__(self, letter: int) -> str:
        return self.setdefault(letter, f"{len(self) + 1:04x}")


class PdfWriter:
    """Pages that share their fonts, and any number of files made of them. No file has a date."""

    def __init__(self, paper: Size) -> None:
        self._paper = paper
        self._fonts = {(face, lent): _Codes() for face in font.FILES for lent in (False, True)}
        self._pictures: dict[Picture, str] = {}
        self._commands = lru_cache(maxsize=8192)(self._element)

    def page(self, tiles: Iterable[tuple[Tile, Canvas]], bookmarks: list[str]) -> PdfPage:
        commands = [f"1 0 0 -1 0 {self._paper.height:.3f} cm\n"]  # y runs down, as on a canvas
        shown: list[Picture] = []
        for tile, canvas in tiles:
            x, y = tile.origin
            commands.append(f"q {TURNS[tile.turn]} {x:.2f} {y:.2f} cm\n")
            commands += (*map(self._commands, canvas.elements), "Q\n")
            shown += [each for each in canvas.elements if type(each) is Picture]
        return PdfPage(zlib.compress("".join(commands).encode(), 3), shown, bookmarks)

    def file(self, pages: Sequence[PdfPage], title: str, two_sided: bool) -> bytes:
        pdf, saved = PDF(), BytesIO()
        fonts = Dictionary()
        for (face, is_lent), codes in self._fonts.items():
            if letters := "".join(map(chr, codes)):
                file = font.borrowed_file(set(letters), face) if is_lent else font.file(face)
                name = f"Borrowed{zlib.crc32(file):X}" if is_lent else font.NAME
                fonts[f"{face}{is_lent:d}"] = _font(
                    pdf, f"{name}-{font.FILES[face]}", file, letters
                )
        used = {self._pictures[each]: each for page in pages for each in page.pictures}
        images = {name: _image(pdf, each) for name, each in used.items()}
        for page in pages:
            own = Dictionary({(name := self._pictures[p]): images[name] for p in page.pictures})
            about = {"Type": "/Page", "Parent": pdf.pages.reference}
            about["MediaBox"] = Array([0, 0, *self._paper])
            about["Resources"] = Dictionary({"Font": fonts, "XObject": own})
            about["Contents"] = _stream(pdf, page.content)
            pdf.add_page(Dictionary(about))
        _add_bookmarks(pdf, pages)
        pdf.info.update(Title=_string(title), Creator="(statcards)")
        # A viewer's print dialogue starts from these: true size, and turned on the long edge.
        duplex = {"Duplex": "/DuplexFlipLongEdge"} if two_sided else {}
        pdf.catalog["ViewerPreferences"] = Dictionary({"PrintScaling": "/None", **duplex})
        pdf.write(saved)
        return saved.getvalue()

    def _element(self, element: Element) -> str:
        if isinstance(element, Text):
            return f"BT {_color(element.style.color)} rg {''.join(self._text(element))}ET\n"
        if min(element.rect[2:]) <= 0:
            return ""
        return _box(element) if isinstance(element, Box) else self._picture(element)

    def _text(self, text: Text) -> Iterator[str]:
        (left, top, room, height), lines, (size, face, _, align, tracking), squeeze, *_ = text
        lent = font.borrowed("\n".join(lines), face == "bold")
        pitch, last = height / len(lines), ""
        yield f"{tracking:.2f} Tc "
        for number, runs in text.runs():
            x, y = left, top + (number + 0.5) * pitch + size * BASELINE
            if align != "left":
                width = sum(font.ems(run, face) * size + tracking * len(run) for run, face in runs)
                if text.is_kerned:
                    width += sum(font.kerning(*runs[0])) * size / EM
                x += max(0, room - width * squeeze) * LEAN[align]
            yield f"{squeeze:.4g} 0 0 -1 {x:.2f} {y:.2f} Tm"
            for run, face in runs:
                for is_lent, part in groupby(run, lent.__contains__) if lent else ((False, run),):
                    if (name := f"{face}{is_lent:d}") != last:
                        yield f"/{(last := name)} {size:.2f} Tf"
                    letters, codes = "".join(part) if lent else run, self._fonts[face, is_lent]
                    if text.is_kerned and not is_lent:
                        pairs = zip(letters, [*font.kerning(letters, face), 0], strict=True)
                        moved = (codes[ord(c)] + (f">{-by}<" if by else "") for c, by in pairs)
                        yield f"[<{''.join(moved)}>]TJ\n"
                    else:
                        yield f"<{letters.translate(codes)}>Tj\n"

    def _picture(self, picture: Picture) -> str:
        name = self._pictures.setdefault(picture, f"P{len(self._pictures)}")
        x, y, width, height = picture.rect
        columns, rows = picture.fitted.size
        scale = (min if picture.is_logo else max)(width / columns, height / rows)
        across, down = columns * scale, rows * scale
        x, y = x + (width - across) / 2, y + (height + down) / 2
        place = f"{across:.2f} 0 0 {-down:.2f} {x:.2f} {y:.2f} cm"
        return f"q {_path(picture.rect, picture.radius)} W n {place} /{name} Do Q\n"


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


def _font(pdf: PDF, name: str, file: bytes, letters: str) -> Any:
    """`letters` are in the order of their codes, from 1. One that the file lacks is a box."""
    known = font.glyphs(file)
    glyphs = [known.get(each, (0, font.UNKNOWN_WIDTH)) for each in letters]
    numbers = b"\0\0" + b"".join(number.to_bytes(2) for number, _ in glyphs)
    meanings = "".join(
        f"1 beginbfchar <{code:04x}> <{letter.encode('utf-16-be').hex()}> endbfchar\n"
        for code, letter in enumerate(letters, 1)
    )
    about = {"Type": "/FontDescriptor", "FontName": f"/{name}", "Flags": 4, "ItalicAngle": 0}
    about |= {"Ascent": ASCENT, "Descent": DESCENT, "CapHeight": 698, "StemV": 80}
    about["FontBBox"] = Array([-EM // 4, DESCENT, EM * 5 // 4, ASCENT])
    about["FontFile2"] = _stream(pdf, _compressed_font(file), Length1=len(file))
    named = {"Type": "/Font", "BaseFont": f"/{name}"}
    inner = Dictionary(named | {"Subtype": "/CIDFontType2"})
    inner["CIDSystemInfo"] = "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>"
    inner["FontDescriptor"] = _add(pdf, Dictionary(about))
    inner["W"] = Array([1, Array(round(width * EM) for _, width in glyphs)])
    inner["CIDToGIDMap"] = _stream(pdf, zlib.compress(numbers))
    outer = Dictionary(named | {"Subtype": "/Type0", "Encoding": "/Identity-H"})
    outer["DescendantFonts"] = Array([_add(pdf, inner)])
    outer["ToUnicode"] = _stream(pdf, zlib.compress(TO_UNICODE.format(meanings).encode()))
    return _add(pdf, outer)


def _image(pdf: PDF, picture: Picture) -> Any:
    fitted = picture.fitted
    about = {"Subtype": "/Image", "ColorSpace": "/DeviceRGB", "BitsPerComponent": 8}
    about |= {"Width": fitted.size[0], "Height": fitted.size[1], "Interpolate": "true"}
    if fitted.kind == "jpeg":
        return _stream(pdf, fitted.data, Filter="/DCTDecode", **about)
    return _stream(pdf, zlib.compress(pictures.pixels(fitted.data)), **about)


def _add_bookmarks(pdf: PDF, pages: Sequence[PdfPage]) -> None:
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
