"""Tiny fonts in which every glyph is a block, named as Windows names its own."""

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

ARABIC = {"ب": "beh", "م": "meem", "\u064e": "fatha", "۱": "one.farsi", "۲": "two.farsi"}
FORMS = ("init", "medi", "fina")
JOINED = [f"{letter}.{form}" for letter in ("beh", "meem") for form in FORMS]
JOINING = "languagesystem arab dflt;" + "".join(
    f"feature {form} {{ sub beh by beh.{form}; sub meem by meem.{form}; }} {form};"
    for form in FORMS
)
HINDI = {"क": "ka", "ष": "ssa", "\u093f": "i", "\u094d": "virama"}
CONJUNCT = "languagesystem dev2 dflt; feature akhn { sub ka virama ssa by kssa; } akhn;"


def write_all(folder):
    folder.mkdir()
    for name, width, weight, slant in (("", 500, 400, 0), ("b", 600, 700, 0), ("-i", 700, 400, -9)):
        _font(ARABIC, JOINED, JOINING, width, weight, slant).save(folder / f"segoeui{name}.ttf")
    _font(HINDI, ["kssa"], CONJUNCT).save(folder / "Nirmala.ttf")
    emoji = _font({"😀": "face"}, ["layer"], "")
    emoji.setupCPAL([[(1, 0, 0, 1)]])
    emoji.setupCOLR({"face": [("layer", 0)]})
    emoji.save(folder / "seguiemj.ttf")


def _font(letters, others, features, width=500, weight=400, slant=0):
    names, pen = [".notdef", *letters.values(), *others], TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in ((0, 700), (width, 700), (width, 0)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(letter): name for letter, name in letters.items()})
    builder.setupGlyf(dict.fromkeys(names, pen.glyph()))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (width, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    builder.setupOS2(usWeightClass=weight, fsType=0)
    builder.setupPost(italicAngle=slant)
    builder.addOpenTypeFeatures(features)
    return builder
