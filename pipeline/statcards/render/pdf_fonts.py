"""Fonts in a PDF. The card font is embedded whole, and a glyph's code is its number in the font.

Of any other font, the glyphs that are used are drawn into Type 3 fonts. That serves every kind of
font alike: TrueType, PostScript, variable, and emoji in layers of colour or as pictures.
"""

from __future__ import annotations

import zlib
from collections.abc import Collection, Mapping
from functools import cache
from io import BytesIO

import uharfbuzz as hb
from pydyf import PDF, Array, Dictionary, Stream

from statcards.names import grouped
from statcards.render import font
from statcards.render.fallback_fonts import EM
from statcards.render.font import ASCENT, DESCENT, Face, Glyph

TYPE_3_CODES = 256
TO_UNICODE = (
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Adobe-Identity-UCS "
    "def /CMapType 2 def 1 begincodespacerange <{first}> <{last}> endcodespacerange\n{meanings}"
    "endcmap CMapName currentdict /CMap defineresource pop end end"
)


def add(pdf: PDF, item: Dictionary | Stream) -> bytes:
    """Returns the reference to it."""
    pdf.add_object(item)
    return bytes(item.reference)


def add_stream(pdf: PDF, compressed: bytes, **about: object) -> bytes:
    return add(pdf, Stream([compressed], {"Filter": "/FlateDecode", **about}))


def font_name(glyph: Glyph) -> str:
    name = glyph.typeface.name
    return name if name in font.FILES else f"{name}-{glyph.number // TYPE_3_CODES}"


def code(glyph: Glyph) -> str:
    is_ours = glyph.typeface.name in font.FILES
    return f"{glyph.number:04x}" if is_ours else f"{glyph.number % TYPE_3_CODES:02x}"


def own_width(glyph: Glyph) -> int:
    """How far a viewer moves on after it, unless told otherwise."""
    return int(glyph.typeface.font.get_glyph_h_advance(glyph.number))


@cache
def plain_codes(face: Face) -> dict[int, str]:
    """For `str.translate`."""
    return {ord(letter): code(glyph) for letter, glyph in font.plain_glyphs(face).items()}


def add_fonts(pdf: PDF, faces: Collection[Face], shaped: Collection[Glyph]) -> Dictionary:
    """The fonts by name: these faces of the card font, and whatever the shaped glyphs need."""
    # Where a glyph stands for several texts, the last is taken: the shortest that is not empty.
    in_order = sorted(shaped, key=lambda it: (bool(it.text), -len(it.text), it.text, it.number))
    by_font = grouped(in_order, font_name)
    fonts = {str(face): _card_font(pdf, face, by_font.pop(face, [])) for face in sorted(faces)}
    fonts |= {name: _drawn_font(pdf, by_font[name]) for name in sorted(by_font)}
    return Dictionary(fonts)


@cache
def _compressed_file(face: Face) -> bytes:
    return zlib.compress(font.file(face))


def _card_font(pdf: PDF, face: Face, shaped: list[Glyph]) -> bytes:
    name, own = f"/{font.NAME}-{font.FILES[face]}", font.card_typeface(face).font
    about = {"Type": "/FontDescriptor", "FontName": name, "Flags": 4, "ItalicAngle": 0}
    about |= {"Ascent": ASCENT, "Descent": DESCENT, "CapHeight": 698, "StemV": 80}
    about["FontBBox"] = Array([-EM // 4, DESCENT, EM * 5 // 4, ASCENT])
    about["FontFile2"] = add_stream(pdf, _compressed_file(face), Length1=len(font.file(face)))
    inner = Dictionary({"Type": "/Font", "BaseFont": name, "Subtype": "/CIDFontType2"})
    inner["CIDSystemInfo"] = "<</Registry (Adobe) /Ordering (Identity) /Supplement 0>>"
    inner["FontDescriptor"] = add(pdf, Dictionary(about))
    inner["W"] = Array([0, Array(map(own.get_glyph_h_advance, range(own.face.glyph_count)))])
    inner["CIDToGIDMap"] = "/Identity"
    outer = Dictionary({"Type": "/Font", "BaseFont": name, "Subtype": "/Type0"})
    outer["Encoding"] = "/Identity-H"
    outer["DescendantFonts"] = Array([add(pdf, inner)])
    # Backwards, so that a glyph that serves a space and a no-break space means the space.
    glyphs = [*shaped, *reversed(font.plain_glyphs(face).values())]
    outer["ToUnicode"] = _meanings(pdf, {code(each): each.text for each in glyphs})
    return add(pdf, outer)


def _drawn_font(pdf: PDF, glyphs: list[Glyph]) -> bytes:
    by_code = dict(sorted({each.number % TYPE_3_CODES: each for each in glyphs}.items()))
    first, last, pictures = min(by_code), max(by_code), Dictionary()
    drawings = {
        f"g{at}": add_stream(pdf, zlib.compress(_drawing(pdf, each, pictures).encode()))
        for at, each in by_code.items()
    }
    widths = (own_width(by_code[at]) if at in by_code else 0 for at in range(first, last + 1))
    about = Dictionary({"Type": "/Font", "Subtype": "/Type3", "CharProcs": Dictionary(drawings)})
    about["FontMatrix"] = Array([1 / EM, 0, 0, 1 / EM, 0, 0])
    about["FontBBox"] = Array([-2 * EM, -EM, 3 * EM, 2 * EM])
    about["Encoding"] = Dictionary({"Differences": Array(f"{at} /g{at}" for at in by_code)})
    about.update(FirstChar=first, LastChar=last, Widths=Array(widths))
    about["Resources"] = Dictionary({"XObject": pictures})
    about["ToUnicode"] = _meanings(pdf, {code(each): each.text for each in glyphs})
    return add(pdf, about)


def _meanings(pdf: PDF, texts: Mapping[str, str]) -> bytes:
    """What each code stands for, so that the PDF can be searched."""
    digits = len(next(iter(texts)))
    meanings = "".join(
        f"1 beginbfchar <{at}> <{text.encode('utf-16-be').hex()}> endbfchar\n"
        for at, text in sorted(texts.items())
        if text
    )
    table = TO_UNICODE.format(first="0" * digits, last="f" * digits, meanings=meanings)
    return add_stream(pdf, zlib.compress(table.encode()))


def _drawing(pdf: PDF, glyph: Glyph, pictures: Dictionary) -> str:
    """The commands that paint a glyph. One that is a picture is added to `pictures`."""
    source, number, width = glyph.typeface.font, glyph.number, own_width(glyph)
    left, top, across, down = source.get_glyph_extents(number) or (0, 0, 0, 0)
    if png := source.get_glyph_color_png(number).data:
        pictures[f"p{number}"] = _picture(pdf, png)
        return f"{width} 0 d0 {across} 0 0 {-down} {left} {top + down} cm /p{number} Do"
    if not (layers := source.face.get_glyph_color_layers(number)):
        return f"{width} 0 {left} {top + down} {left + across} {top} d1 {_outline(source, number)}"
    commands, palette = f"{width} 0 d0 ", source.face.get_color_palette(0).colors
    for layer in layers:
        color = ""
        if layer.color_index < len(palette):  # any other layer takes the colour of the text
            red, green, blue, _ = (part / 255 for part in palette[layer.color_index])
            color = f"{red:.3f} {green:.3f} {blue:.3f} rg"
        commands += f"q {color} {_outline(source, layer.glyph)} Q "
    return commands


def _outline(source: hb.Font, number: int) -> str:
    path, pen = list[str](), hb.DrawFuncs()

    def step(operator: str, points: tuple[float, ...]) -> None:
        path.append(" ".join([*(f"{each:.1f}" for each in points), operator]))

    pen.set_move_to_func(lambda *given: step("m", given[:2]))
    pen.set_line_to_func(lambda *given: step("l", given[:2]))
    pen.set_cubic_to_func(lambda *given: step("c", given[:6]))
    pen.set_close_path_func(lambda *given: step("h", ()))
    source.draw_glyph(number, pen)
    return " ".join([*path, "f"]) if path else ""


def _picture(pdf: PDF, png: bytes) -> bytes:
    from PIL import Image

    picture = Image.open(BytesIO(png), formats=["PNG"]).convert("RGBA")
    about = {"Subtype": "/Image", "BitsPerComponent": 8}
    about |= {"Width": picture.width, "Height": picture.height}
    alpha, colors = picture.getchannel("A").tobytes(), picture.convert("RGB").tobytes()
    mask = add_stream(pdf, zlib.compress(alpha), ColorSpace="/DeviceGray", **about)
    return add_stream(pdf, zlib.compress(colors), ColorSpace="/DeviceRGB", SMask=mask, **about)
