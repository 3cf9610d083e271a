"""Canvases as HTML that any engine lays out quickly: placed boxes of preformatted text."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from string import Template

from statcards.render.canvas import Canvas
from statcards.render.colors import INK
from statcards.render.font import BORROWED, FAMILY, font_css, printable
from statcards.render.geometry import Size
from statcards.render.impose import Tile
from statcards.render.text import pt

TILE_CSS = (
    f'.tile{{font-family:"{FAMILY}","{BORROWED}",sans-serif;color:{INK};white-space:pre;'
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


class StyleSheet:
    """Gives each distinct style a class, so that it is written and parsed only once."""

    def __init__(self) -> None:
        self._classes: dict[str, str] = {}
        self._recent: dict[str, str] = {}

    def tile(self, canvas: Canvas, css: str, kind: str = "", attributes: str = "") -> str:
        known = self._recent.get
        boxes = "".join(
            f"<div class={known(style) or self._class(style)}>{html}</div>"
            for style, html, _ in canvas.elements
        )
        classes = " ".join(filter(None, ("tile", kind, self._class(css))))
        return f'<div class="{classes}"{attributes}><div>{boxes}</div></div>\n'

    def css(self) -> str:
        return _rules(self._classes)

    def take_recent_css(self) -> str:
        """Only the rules that were used since this was last called."""
        recent, self._recent = self._recent, {}
        return _rules(recent)

    def _class(self, css: str) -> str:
        self._recent[css] = self._classes.setdefault(css, f"s{len(self._classes):x}")
        return self._recent[css]


def _rules(classes: dict[str, str]) -> str:
    return "".join(f".{name}{{{css}}}\n" for css, name in classes.items())


def size_css(size: Size) -> str:
    return f"width:{pt(size.width)};height:{pt(size.height)};"


def placed_tile(styles: StyleSheet, tile: Tile, canvas: Canvas, anchor: str) -> str:
    """A tile in its place on the page. If it opens a part, a screen shows a heading first."""
    x, y, width, height = tile.rect
    css = f"left:{pt(x)};top:{pt(y)};{size_css(canvas.size)}"
    if tile.turn:
        # Laid out at the page's corner and then moved, since an engine breaks the page at any
        # box that would run off it before it is turned.
        x, y = (x + width, y) if tile.turn > 0 else (x, y + height)
        css = (
            f"left:0;top:0;{size_css(canvas.size)}"
            f"transform-origin:0 0;transform:translate({pt(x)},{pt(y)}) rotate({tile.turn}deg);"
        )
    name = f' data-name="{_text(tile.card["name"])}"' if tile.card else ""
    heading = f'<h2 id="{anchor}">{_text(tile.opens)}</h2>' if tile.opens else ""
    return heading + styles.tile(canvas, css, tile.kind, name)


def side_html(tiles: Iterable[str]) -> str:
    return f"<section>{''.join(tiles)}</section>\n"


def _print_css(paper: Size) -> str:
    # A side is a little shorter than the paper, so that rounding never spills a blank page.
    side = size_css(Size(paper.width - 1, paper.height - 2))
    return (
        f"{TILE_CSS}"
        f"@page{{size:{pt(paper.width)} {pt(paper.height)};margin:0}}\n"
        "body{margin:0}header,footer,h2,hr{display:none}\n"
        f"section{{position:relative;overflow:hidden;{side}}}\n"
        "section+section{break-before:page}.tile{position:absolute}\n"
    )


def batch_document(paper: Size, css: str, sides: Iterable[str]) -> str:
    """Some of the sides of `whole_document`, without what only a screen shows."""
    body = "".join(sides)
    css = font_css(body + css, embed=False) + _print_css(paper) + css
    return (
        f'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><style>{css}</style>'
        f"<body><main>{body}</main></body></html>"
    )


def whole_document(
    paper: Size,
    css: str,
    sides: Iterable[str],
    *,
    title: str,
    index: Sequence[tuple[str, str]],
    credits: Sequence[str],
) -> str:
    """One self-contained file. `index` holds each part's anchor and title."""
    script, body = _asset("search.js"), "".join(sides)
    return Template(_asset("sheets.html")).substitute(
        title=_text(title),
        print_css=font_css(body + css) + _print_css(paper) + BROWSER_CSS + css,
        screen_css=_asset("screen.css"),
        family=FAMILY,
        index="".join(f'<a href="#{anchor}">{_text(name)}</a>' for anchor, name in index),
        sides=body,
        credits=_text(" · ".join(credits)),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _asset(name: str) -> str:
    return (files("statcards.render") / "assets" / name).read_text(encoding="utf-8")


def _text(text: str) -> str:
    return escape(printable(text))
