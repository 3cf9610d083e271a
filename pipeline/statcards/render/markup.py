"""Canvases as HTML that any engine lays out quickly: placed boxes of preformatted text."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from importlib.resources import files
from itertools import chain
from operator import itemgetter
from string import Template
from typing import NamedTuple

from statcards.render import font
from statcards.render.canvas import Box, Canvas, Element, Picture
from statcards.render.colors import INK
from statcards.render.font import FALLBACK_FAMILY, FAMILY, font_css, printable
from statcards.render.geometry import Rect, Size
from statcards.render.impose import Tile
from statcards.render.text import Style, Text

TILE_CSS = (
    f'.tile{{font-family:"{FAMILY}","{FALLBACK_FAMILY}",sans-serif;color:{INK};white-space:pre;'
    'text-align:left;font-feature-settings:"kern" 0,"liga" 0;text-rendering:geometricPrecision;'
    "-webkit-print-color-adjust:exact;print-color-adjust:exact}\n"
    ".tile div{position:absolute}.tile>div{left:0;top:0}\n"
)
# Browsers round boxes and baselines to whole pixels, which moves small text by over a point, so
# they draw each tile large and scale it back. Safari, which may not zoom text, is left as it is.
BROWSER_CSS = (
    "@supports (zoom:8) and (not (font:-apple-system-body)){"
    ".tile{contain:size layout}.tile>div{zoom:8;transform:scale(.125);transform-origin:0 0}}\n"
)


class StyleSheet(dict[str, str]):
    """A class for each distinct style, so that it is written only once."""

    def tile(self, canvas: Canvas, css: str, kind: str = "", attributes: str = "") -> str:
        boxes = list(map(_element, canvas.elements))
        self.update(map(itemgetter(1), boxes))
        self[name := _class(css)[0]] = css
        classes, html = " ".join(filter(None, ("tile", kind, name))), map(itemgetter(0), boxes)
        return f'<div class="{classes}"{attributes}><div>{"".join(html)}</div></div>\n'

    def css(self) -> str:
        return "".join(f".{name}{{{css}}}\n" for name, css in self.items())


@lru_cache(maxsize=8192)
def _class(css: str) -> tuple[str, str]:
    """Its name, and the style. The name comes from the style, so it is the same in every file."""
    digest = hashlib.sha256(css.encode()).digest()[:6]
    return f"s{base64.urlsafe_b64encode(digest).decode()}", css


@lru_cache(maxsize=8192)
def _element(element: Element) -> tuple[str, tuple[str, str]]:
    """Its HTML, and its class."""
    if isinstance(element, Text):
        rect, lines, style, squeeze, lead, is_kerned = element
        text = "\n".join(lines).rstrip("\n")
        features = _features(is_kerned, font.has_slashed_zero(text))
        own = _text_class(rect, len(lines), style, squeeze, features)
        html = f"<b>{escape(text[:lead], quote=False)}</b>" if lead else ""
        html += escape(text[lead:], quote=False)
    else:
        own, html = _class(_box_css(element)), ""
    return f"<div class={own[0]}>{html}</div>", own


def _box_css(box: Box | Picture) -> str:
    x, y, width, height = map(_pt, box.rect)
    css = f"left:{x};top:{y};width:{width};height:{height};"
    if isinstance(box, Picture):  # as a style, it is written once however many cards have it
        data, kind, *_ = box.fitted
        css += f"background-image:url(data:image/{kind};base64,{base64.b64encode(data).decode()});"
        css += f"background-size:{'contain' if box.is_logo else 'cover'};"
        css += "background-position:center;background-repeat:no-repeat;"
    else:
        css += f"background-color:{box.fill};" if box.fill else ""
        if box.is_turned:
            css += "transform:rotate(45deg);"
        if box.stroke:
            css += f"box-sizing:border-box;border:{_pt(box.weight)} solid {box.stroke};"
    return css + (f"border-radius:{_pt(box.radius)};" if box.radius else "")


@lru_cache(maxsize=8192)
def _text_class(
    rect: Rect, lines: int, style: Style, squeeze: float, features: str
) -> tuple[str, str]:
    css = (
        f"left:{_pt(rect.x)};top:{_pt(rect.y)};width:{_pt(rect.width / squeeze)};"
        f"font-size:{_pt(style.size)};line-height:{_pt(rect.height / lines)};"
        f"{font.FACE_CSS[style.face]}"
    )
    if style.color != INK:
        css += f"color:{style.color};"
    if style.align != "left":
        css += f"text-align:{style.align};"
    if style.tracking:
        css += f"letter-spacing:{_pt(style.tracking)};"
    if squeeze < 1:
        css += f"transform:scale({squeeze:.4f},1);transform-origin:0 0;"
    return _class(css + features)


def _features(is_kerned: bool, is_slashed: bool) -> str:
    if not (is_kerned or is_slashed):
        return ""
    return f'font-feature-settings:"kern" {is_kerned:d},"liga" 0,"zero" {is_slashed:d};'


@lru_cache(maxsize=8192)
def _pt(length: float) -> str:
    return f"{round(length, 2) + 0.0:g}pt"


def size_css(size: Size) -> str:
    return f"width:{_pt(size.width)};height:{_pt(size.height)};"


class SideHtml(NamedTuple):
    html: str
    styles: StyleSheet
    links: str  # to the parts that start on it


def side(tiles: Iterable[tuple[Tile, Canvas]], number: int) -> SideHtml:
    """Tiles in their places on the page. A screen shows a heading before one that opens a part."""
    styles, html, links = StyleSheet(), "", ""
    for at, (tile, canvas) in enumerate(tiles, 1):
        x, y = map(_pt, tile.origin)
        css = f"left:{x};top:{y};{size_css(canvas.size)}"
        if tile.turn:
            # Laid out at the page's corner and then moved, since an engine breaks the page at any
            # box that would run off it before it is turned.
            css = f"left:0;top:0;{size_css(canvas.size)}transform-origin:0 0;"
            css += f"transform:translate({x},{y}) rotate({tile.turn}deg);"
        if tile.opens:
            links += f'<a href="#part-{number}-{at}">{_text(tile.opens)}</a>'
            html += f'<h2 id="part-{number}-{at}">{_text(tile.opens)}</h2>'
        name = f' data-name="{_text(tile.card["name"])}"' if tile.card else ""
        html += styles.tile(canvas, css, tile.kind, name)
    return SideHtml(f"<section>{html}</section>\n", styles, links)


def whole(
    paper: Size, sides: Sequence[SideHtml], title: str = "", credits: Sequence[str] = ()
) -> str:
    """One self-contained file."""
    script, body = _asset("search.js"), "".join(each.html for each in sides)
    css = StyleSheet(chain.from_iterable(each.styles.items() for each in sides)).css()
    return Template(_asset("sheets.html")).substitute(
        title=_text(title),
        print_css=font_css(body) + _print_css(paper) + BROWSER_CSS + css,
        screen_css=_asset("screen.css"),
        family=FAMILY,
        index="".join(each.links for each in sides),
        sides=body,
        credits=_text(" · ".join(credits)),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _print_css(paper: Size) -> str:
    # A side is a little shorter than the paper, so that rounding never spills a blank page.
    side = size_css(Size(paper.width - 1, paper.height - 2))
    return (
        f"{TILE_CSS}"
        f"@page{{size:{_pt(paper.width)} {_pt(paper.height)};margin:0}}\n"
        "body{margin:0}header,footer,h2,hr{display:none}\n"
        f"section{{position:relative;overflow:hidden;{side}}}\n"
        "section+section{break-before:page}.tile{position:absolute}\n"
    )


def _asset(name: str) -> str:
    return (files("statcards.render") / "assets" / name).read_text(encoding="utf-8")


def _text(text: str) -> str:
    return escape(printable(text))
